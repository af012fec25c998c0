// Jolt's CharacterVirtual, set up as in tests/bench/walk_jolt.cpp: Surefoot's default size and limits,
// its costly options off, no filter written in JavaScript, and no allocation in a tick.
import type JoltModule from "jolt-physics";
import { CharacterParams } from "surefoot";
import { dt, gravity, type Level, type Walker } from "./courses.ts";

type Jolt = typeof JoltModule;

function engineOf(Jolt: Jolt): JoltModule.JoltInterface {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  pairs.EnableCollision(0, 0);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  const settings = new Jolt.JoltSettings();
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    1,
    pairs,
    1,
  );
  return new Jolt.JoltInterface(settings);
}

function addLevel(Jolt: Jolt, system: JoltModule.PhysicsSystem, level: Level): void {
  const add = (
    shape: JoltModule.ShapeSettings,
    position: JoltModule.RVec3,
    rotation: JoltModule.Quat,
  ) => {
    const body = new Jolt.BodyCreationSettings(
      shape.Create().Get(),
      position,
      rotation,
      Jolt.EMotionType_Static,
      0,
    );
    system.GetBodyInterface().CreateAndAddBody(body, Jolt.EActivation_DontActivate);
  };
  const { vertices: v, triangles: t } = level;
  const mesh = new Jolt.MeshShapeSettings();
  for (let i = 0; i < v.length; i += 3)
    mesh.mTriangleVertices.push_back(new Jolt.Float3(v[i], v[i + 1], v[i + 2]));
  for (let i = 0; i < t.length; i += 3)
    mesh.mIndexedTriangles.push_back(new Jolt.IndexedTriangle(t[i], t[i + 1], t[i + 2], 0));
  add(mesh, new Jolt.RVec3(0, 0, 0), new Jolt.Quat(0, 0, 0, 1));

  for (const { position: at, rotation: turn, half, points } of level.props) {
    const hull = new Jolt.ConvexHullShapeSettings();
    for (let i = 0; points && i < points.length; i += 3)
      hull.mPoints.push_back(new Jolt.Vec3(points[i], points[i + 1], points[i + 2]));
    const shape = points ? hull : new Jolt.BoxShapeSettings(new Jolt.Vec3(half.x, half.y, half.z));
    add(shape, new Jolt.RVec3(at.x, at.y, at.z), new Jolt.Quat(turn.x, turn.y, turn.z, turn.w));
  }
  system.OptimizeBroadPhase();
}

export function joltWalker(Jolt: Jolt, level: Level): Walker {
  const engine = engineOf(Jolt);
  addLevel(Jolt, engine.GetPhysicsSystem(), level);
  const { radius, height, skin, maxSlope, stepHeight, snapDistance } = new CharacterParams();
  const settings = new Jolt.CharacterVirtualSettings();
  settings.mShape = new Jolt.CapsuleShape(height / 2 - radius, radius);
  settings.mShapeOffset = new Jolt.Vec3(0, height / 2, 0);
  settings.mSupportingVolume = new Jolt.Plane(new Jolt.Vec3(0, 1, 0), -radius);
  settings.mMaxSlopeAngle = maxSlope;
  settings.mCharacterPadding = skin;
  settings.mEnhancedInternalEdgeRemoval = false;
  const hero = new Jolt.CharacterVirtual(
    settings,
    new Jolt.RVec3(0, 0, 0),
    new Jolt.Quat(0, 0, 0, 1),
    engine.GetPhysicsSystem(),
  );
  const update = new Jolt.ExtendedUpdateSettings();
  update.mStickToFloorStepDown = new Jolt.Vec3(0, -snapDistance, 0);
  // Its round base rolls over a ledge that is a little taller than it is lifted.
  update.mWalkStairsStepUp = new Jolt.Vec3(0, stepHeight - radius / 5, 0);

  const broad = new Jolt.DefaultBroadPhaseLayerFilter(engine.GetObjectVsBroadPhaseLayerFilter(), 0);
  const [layer, body, shape] = [
    new Jolt.ObjectLayerFilter(),
    new Jolt.BodyFilter(),
    new Jolt.ShapeFilter(),
  ];
  const scratch = engine.GetTempAllocator();
  const [velocity, pull] = [new Jolt.Vec3(), new Jolt.Vec3(0, -gravity, 0)];
  const state = { rise: 0 };
  return {
    start(feet) {
      hero.SetPosition(new Jolt.RVec3(feet.x, feet.y, feet.z));
      hero.RefreshContacts(broad, layer, body, shape, scratch);
      state.rise = 0;
    },
    tick(stick, feet) {
      if (state.rise < 0.1 && hero.GetGroundState() === Jolt.EGroundState_OnGround)
        state.rise = stick.jump;
      state.rise -= gravity * dt;
      velocity.Set(stick.x, state.rise, stick.z);
      hero.SetLinearVelocity(velocity);
      hero.ExtendedUpdate(dt, pull, update, broad, layer, body, shape, scratch);
      const at = hero.GetPosition();
      feet.set(at.GetX(), at.GetY(), at.GetZ());
    },
  };
}
