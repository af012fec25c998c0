// Generated from include/surefoot/surefoot.h by `./dev bindings`. Do not edit.

import { enter, f32, f64, i32, leave, take, u8, u32, wasm } from "../src/memory.js";
import * as values from "../src/values.js";
import { Handle, type Input, type List } from "../src/values.js";

/** Names a body in one world. Zero names none. */
export type BodyId = bigint;
/** Names a collider in one world. Zero names none. */
export type ColliderId = bigint;
/** Names a hinge in one world. Zero names none. */
export type HingeId = bigint;
/** Names a player, alike on the server and on every client. Zero names none. */
export type PlayerId = number;

/** The part of a shape that has only one. */
export const NO_PART = 4294967295;
/** Every one of the 64 layers. */
export const ALL_LAYERS = 18446744073709551615n;
/** No packet is longer than this, in bytes. */
export const MAX_PACKET_SIZE = 1200;
const UNSET = -3.0000000054977558e+38;

/**
 * What kind of error it is. A later release may add codes.
 * - `"none"`: The call was accepted.
 * - `"badValue"`: An argument is null, not finite or out of range.
 * - `"staleId"`: A handle or an id names nothing.
 * - `"wrongState"`: The call does not suit its object, as that is at present.
 * - `"pastLimit"`: There would be more of something than the stated limit.
 * - `"badBytes"`: Encoded bytes or a packet are damaged.
 * - `"newerVersion"`: Encoded bytes or a struct need a later release.
 * - `"missingFile"`: A file does not exist.
 * - `"fileAccess"`: A file could not be read or written.
 * - `"outOfMemory"`: Memory ran out. The objects may be left half changed.
 * - `"cancelled"`: The game's own callback stopped the call.
 */
export type ErrorCode = "none" | "badValue" | "staleId" | "wrongState" | "pastLimit" | "badBytes" | "newerVersion" | "missingFile" | "fileAccess" | "outOfMemory" | "cancelled";
const allErrorCode: readonly ErrorCode[] = ["none", "badValue", "staleId", "wrongState", "pastLimit", "badBytes", "newerVersion", "missingFile", "fileAccess", "outOfMemory", "cancelled"];

/**
 * What a shape is. A cylinder is a hull.
 * - `"none"`: No shape.
 * - `"sphere"`: A ball.
 * - `"capsule"`: A segment with a radius.
 * - `"box"`: A box.
 * - `"hull"`: A convex solid.
 * - `"mesh"`: Triangles.
 * - `"heightfield"`: A grid of heights.
 * - `"compound"`: Several shapes as one.
 */
export type ShapeType = "none" | "sphere" | "capsule" | "box" | "hull" | "mesh" | "heightfield" | "compound";
const allShapeType: readonly ShapeType[] = ["none", "sphere", "capsule", "box", "hull", "mesh", "heightfield", "compound"];

/**
 * What moves a body.
 * - `"staticBody"`: It stays where it is put.
 * - `"kinematic"`: It moves as the game says, and nothing stops it: a platform.
 * - `"dynamic"`: It moves by forces and collisions.
 * - `"character"`: It follows a character.
 */
export type BodyType = "staticBody" | "kinematic" | "dynamic" | "character";
const allBodyType: readonly BodyType[] = ["staticBody", "kinematic", "dynamic", "character"];

/**
 * What a dynamic body never passes through, however fast it is.
 * - `"off"`: It may pass through what is thin.
 * - `"staticBodies"`: No static body.
 * - `"all"`: No body at all.
 */
export type Continuous = "off" | "staticBodies" | "all";
const allContinuous: readonly Continuous[] = ["off", "staticBodies", "all"];

/**
 * A pair of colliders has one enter and, however it ends, one exit.
 * - `"enter"`: They came together.
 * - `"stay"`: They are still together.
 * - `"exit"`: They parted, or one was removed.
 */
export type Phase = "enter" | "stay" | "exit";
const allPhase: readonly Phase[] = ["enter", "stay", "exit"];

/**
 * Whether a query finds triggers.
 * - `"skip"`: It finds solids alone.
 * - `"include"`: It finds both.
 * - `"only"`: It finds triggers alone.
 */
export type Triggers = "skip" | "include" | "only";
const allTriggers: readonly Triggers[] = ["skip", "include", "only"];

/**
 * Which solid a volume is.
 * - `"sphere"`: A radius about the pose's position.
 * - `"capsule"`: A radius about the segment from the pose's position to the end.
 * - `"box"`: Half extents about the pose.
 * - `"shape"`: A convex shape or a compound of them, scaled, at the pose.
 */
export type VolumeKind = "sphere" | "capsule" | "box" | "shape";
const allVolumeKind: readonly VolumeKind[] = ["sphere", "capsule", "box", "shape"];

/**
 * What a walking speed measures on a slope.
 * - `"horizontal"`: The speed across up, so a slope costs no time.
 * - `"alongSurface"`: The speed over the ground, so a slope takes longer.
 */
export type SlopeSpeed = "horizontal" | "alongSurface";
const allSlopeSpeed: readonly SlopeSpeed[] = ["horizontal", "alongSurface"];

/**
 * How much of the ground's velocity a character keeps on leaving it.
 * - `"all"`: All of it.
 * - `"noDescent"`: All but a downward part, so a sinking lift spoils no jump.
 * - `"horizontal"`: The part across up.
 * - `"none"`: None of it.
 */
export type Inherit = "all" | "noDescent" | "horizontal" | "none";
const allInherit: readonly Inherit[] = ["all", "noDescent", "horizontal", "none"];

/**
 * How a character gives way to what meets it.
 * - `"solid"`: By its mass.
 * - `"immovable"`: Not to dynamic bodies or characters: a shopkeeper.
 * - `"soft"`: Other characters pass into it, and the two ease apart.
 */
export type Presence = "solid" | "immovable" | "soft";
const allPresence: readonly Presence[] = ["solid", "immovable", "soft"];

/**
 * Which move a character is making.
 * - `"walk"`: On the ground or in the air, when no other mode is active.
 * - `"fly"`: Flying.
 * - `"vault"`: Crossing an obstacle.
 * - `"mantle"`: Climbing onto a ledge, off a ladder or out of water.
 * - `"ladder"`: On a ladder.
 * - `"hang"`: Hanging from a ledge.
 * - `"swim"`: Swimming.
 * - `"dash"`: Dashing.
 * - `"wallJump"`: Just off a wall.
 * - `"wallRun"`: Running along a wall.
 * - `"wallSlide"`: Sliding down a wall.
 * - `"slide"`: Sliding on the ground.
 * - `"wade"`: Walking in water.
 */
export type ModeId = "walk" | "fly" | "vault" | "mantle" | "ladder" | "hang" | "swim" | "dash" | "wallJump" | "wallRun" | "wallSlide" | "slide" | "wade";
const allModeId: readonly ModeId[] = ["walk", "fly", "vault", "mantle", "ladder", "hang", "swim", "dash", "wallJump", "wallRun", "wallSlide", "slide", "wade"];

/**
 * Whether a move knows of gravity and ground.
 * - `"walk"`: Gravity, ground, slopes and steps.
 * - `"fly"`: None of those: it slides along whatever it meets.
 */
export type MoveMode = "walk" | "fly";
const allMoveMode: readonly MoveMode[] = ["walk", "fly"];

/**
 * The point of the capsule that stays put when its height changes.
 * - `"feet"`: The lowest point.
 * - `"centre"`: The middle.
 * - `"head"`: The highest point.
 */
export type Anchor = "feet" | "centre" | "head";
const allAnchor: readonly Anchor[] = ["feet", "centre", "head"];

/**
 * How a move ended.
 * - `"done"`: As asked.
 * - `"refused"`: In a crowd or on a server: its input was bad, and it stayed put.
 * - `"limited"`: It stopped short at a safe place.
 * - `"stuck"`: It is inside static geometry, and no way out was found.
 */
export type MoveStatus = "done" | "refused" | "limited" | "stuck";
const allMoveStatus: readonly MoveStatus[] = ["done", "refused", "limited", "stuck"];

/**
 * Which side of a character a contact is on.
 * - `"floor"`: Ground that it can stand on.
 * - `"wall"`: A wall or a steep face.
 * - `"ceiling"`: Overhead.
 */
export type ContactKind = "floor" | "wall" | "ceiling";
const allContactKind: readonly ContactKind[] = ["floor", "wall", "ceiling"];

/**
 * What holds a character up.
 * - `"air"`: Nothing.
 * - `"steep"`: A face that it cannot stand on, and slides down.
 * - `"stable"`: Ground on which it can walk and jump.
 */
export type Footing = "air" | "steep" | "stable";
const allFooting: readonly Footing[] = ["air", "steep", "stable"];

/**
 * What a debug line shows.
 * - `"staticSolid"`: An edge of the level.
 * - `"movingSolid"`: An edge of a body that can move.
 * - `"capsuleStable"`: A character that stands.
 * - `"capsuleSteep"`: A character that slides.
 * - `"capsuleInAir"`: A character in the air.
 * - `"floorNormal"`: The normal of a contact with a floor.
 * - `"wallNormal"`: The normal of a contact with a wall.
 * - `"ceilingNormal"`: The normal of a contact with a ceiling.
 * - `"faceNormal"`: A face's normal, where it is not the contact's.
 * - `"contactPoint"`: A ring about a contact.
 * - `"path"`: The way that the feet went.
 * - `"velocity"`: Where it would be in a fifth of a second.
 * - `"push"`: Toward the point of a body that it pushes.
 */
export type DebugKind = "staticSolid" | "movingSolid" | "capsuleStable" | "capsuleSteep" | "capsuleInAir" | "floorNormal" | "wallNormal" | "ceilingNormal" | "faceNormal" | "contactPoint" | "path" | "velocity" | "push";
const allDebugKind: readonly DebugKind[] = ["staticSolid", "movingSolid", "capsuleStable", "capsuleSteep", "capsuleInAir", "floorNormal", "wallNormal", "ceilingNormal", "faceNormal", "contactPoint", "path", "velocity", "push"];

/** A position, a direction or a velocity. Each part is finite, and within 1e8. */
export class Vec3 {
  /** Along the first axis. */
  x: number = 0;
  /** Along the second axis, which is up by default. */
  y: number = 0;
  /** Along the third axis. */
  z: number = 0;
}

/** A pair of lengths. */
export class Vec2 {
  /** The first. */
  x: number = 0;
  /** The second. */
  y: number = 0;
}

/** A position in double precision. */
export class DoubleVec3 {
  /** Along the first axis. */
  x: number = 0;
  /** Along the second axis. */
  y: number = 0;
  /** Along the third axis. */
  z: number = 0;
}

/** A rotation, as a quaternion of unit length. No rotation is (0, 0, 0, 1). */
export class Quat {
  /** The first imaginary part. */
  x: number = 0;
  /** The second imaginary part. */
  y: number = 0;
  /** The third imaginary part. */
  z: number = 0;
  /** The real part. */
  w: number = 1;
}

/** A matrix of three columns. */
export class Mat3 {
  /** The first column. */
  x: Vec3 = new Vec3();
  /** The second column. */
  y: Vec3 = new Vec3();
  /** The third column. */
  z: Vec3 = new Vec3();
}

/** Where something is: it is turned first, then moved. */
export class Pose {
  /** In metres. */
  position: Vec3 = new Vec3();
  /** Of unit length, to within a hundredth. */
  rotation: Quat = new Quat();

  /** The defaults. */
  constructor() {
    readPose(defaultCompoundPart() + 8, this);
  }
}

/** A box along the axes. */
export class Aabb {
  /** The lowest corner. */
  min: Vec3 = new Vec3();
  /** The highest corner. */
  max: Vec3 = new Vec3();
}

/** Two things meet when each one's mask has a bit of the other's group. */
export class Layers {
  /** The layers that it is on, one bit each. */
  group: bigint = 0n;
  /** The layers that it meets. */
  mask: bigint = 0n;

  /** The defaults. */
  constructor() {
    readLayers(defaultBodyParams() + 48, this);
  }
}

/** Which piece of the world was met. */
export class Target {
  /** Its body. */
  body: BodyId = 0n;
  /** Its collider. */
  collider: ColliderId = 0n;
  /** The triangle or the child of a compound, or `NO_PART`. */
  part: number = 0;
  /** The surface's material at that place. */
  material: number = 0;
  /** The game's own number for the collider. */
  tag: bigint = 0n;
}

/** What a collider, or one material of a mesh, is like to touch. */
export class Surface {
  /** Grip over load, zero or more. */
  friction: number = 0;
  /** Parting speed over closing speed, from 0 to 1. */
  bounce: number = 0;
  /** The game's own number for it. Ladders are told by this. */
  material: number = 0;
  /** The velocity of a belt or of a current, in the collider's axes. */
  conveyor: Vec3 = new Vec3();
  /** The direction in which it can be passed through. Zero blocks all. */
  oneWay: Vec3 = new Vec3();
  /** Optional. Replaces a character's steepest slope here, in radians. */
  maxSlope: number | null = null;
  /** False makes its ledges walls to a character, however low. */
  steppable: boolean = false;
  /** What brakes a body that rolls on it, from 0 to 1. */
  rollingResistance: number = 0;

  /** A hard floor. */
  constructor() {
    readSurface(defaultSurface(), this);
  }
}

/** Three places in a list of vertices. */
export class Triangle {
  /** The first corner. */
  a: number = 0;
  /** The second corner. */
  b: number = 0;
  /** The third corner. */
  c: number = 0;
}

/**
 * Triangles that block from both sides, so their winding does not matter. The lists are copied.
 */
export class MeshParams {
  /** In metres. */
  vertices: Vec3[] = [];
  /** A hit's part is a place in this list. */
  triangles: Triangle[] = [];
  /** With none, the collider's surface holds everywhere. */
  surfaces: Surface[] = [];
  /** For each triangle, a place in the list of surfaces. */
  surfaceIndices: number[] = [];

  /** Empty lists. */
  constructor() {
    readMeshParams(defaultMeshParams(), this);
  }
}

/** A grid of heights along y, with columns along x and rows along z. The lists are copied. */
export class HeightfieldParams {
  /** Samples along x, from 2 to 16,385. */
  columns: number = 0;
  /** Samples along z, from 2 to 16,385. */
  rows: number = 0;
  /** Row after row, in metres. */
  heights: number[] = [];
  /** Between samples, along x and along z. */
  spacing: Vec2 = new Vec2();
  /** The cells left out, as row * (columns - 1) + column. */
  holes: number[] = [];
  /** With none, the collider's surface holds everywhere. */
  surfaces: Surface[] = [];
  /** For each cell, a place in the list of surfaces. */
  surfaceIndices: number[] = [];

  /** Empty lists, and a spacing of one metre. */
  constructor() {
    readHeightfieldParams(defaultHeightfieldParams(), this);
  }
}

/** New heights for a rectangle of a heightfield's samples. */
export class HeightEdit {
  /** Of its first sample. */
  column: number = 0;
  /** Of its first sample. */
  row: number = 0;
  /** Samples along x. */
  columns: number = 0;
  /** Samples along z. */
  rows: number = 0;
  /** Row after row, in metres. */
  heights: number[] = [];

  /** The first sample alone. */
  constructor() {
    readHeightEdit(defaultHeightEdit(), this);
  }
}

/** One child of a compound shape. */
export class CompoundPart {
  /** It must be set. */
  shape: Shape | null = null;
  /** In the compound's coordinates. */
  pose: Pose = new Pose();
  /** Applied before the pose. */
  scale: Vec3 = new Vec3();
  /** Optional. Replaces the collider's surface on this part. */
  surface: Surface | null = null;

  /** At the origin, with no shape. */
  constructor() {
    readCompoundPart(defaultCompoundPart(), this);
  }
}

/** How a world moves its bodies. */
export class WorldParams {
  /** In metres a second squared. Characters have their own. */
  gravity: Vec3 = new Vec3();
  /** The solver's substeps a second, from 30 to 10,000. */
  substepRate: number = 0;
  /** A slower body is at rest. Zero turns sleep off. */
  sleepSpeed: number = 0;
  /** How long bodies must be at rest to fall asleep, in seconds. */
  sleepTime: number = 0;
  /** Slower impacts do not bounce. */
  bounceSpeed: number = 0;
  /** No dynamic body moves faster. */
  maxSpeed: number = 0;
  /** No dynamic body spins faster, in radians a second. */
  maxSpin: number = 0;
  /** Scales the world's tolerances and the default density. */
  unitsPerMetre: number = 0;

  /** The earth's gravity along -y, in metres. */
  constructor() {
    readWorldParams(defaultWorldParams(), this);
  }

  /** The same world in other units: 100 is for a game in centimetres. */
  static scaled(params: Input<WorldParams>, unitsPerMetre: number, out: WorldParams = new WorldParams()): WorldParams {
    const mark = enter();
    try {
      const paramsAt = putWorldParams(take(44), params, "params");
      const scaledAt = values.room(44);
      values.check(wasm.sf_world_params_scaled(paramsAt, unitsPerMetre, scaledAt));
      return readWorldParams(scaledAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** What a step did. */
export class StepReport {
  /** The dynamic bodies that it moved. */
  awakeBodies: number = 0;
  /** The patches of contact that it solved. */
  contacts: number = 0;
}

/** A choice of the world's axes. */
export class Axes {
  /** The first axis. */
  x: boolean = false;
  /** The second axis. */
  y: boolean = false;
  /** The third axis. */
  z: boolean = false;
}

/** What a dynamic body cannot do. */
export class Locks {
  /** The axes that it cannot move along. */
  move: Axes = new Axes();
  /** The axes that it cannot turn about. */
  turn: Axes = new Axes();
}

/** How a body behaves while it is dynamic. */
export class DynamicParams {
  /** Optional. In kilograms. Without it, density times volume. */
  mass: number | null = null;
  /** In kilograms a cubic metre. */
  density: number = 0;
  /** Optional. In the body's coordinates. */
  centreOfMass: Vec3 | null = null;
  /** Optional. About the centre of mass, in the body's axes. */
  inertia: Mat3 | null = null;
  /** Multiplies the world's gravity. */
  gravityScale: number = 0;
  /** The rate at which velocity fades, per second. */
  damping: number = 0;
  /** The rate at which spin fades, per second. */
  spinDamping: number = 0;
  /** The motions that it cannot make. */
  locks: Locks = new Locks();
  /** What it never passes through. */
  continuous: Continuous = "off";
  /** False keeps it awake, and all that it touches. */
  canSleep: boolean = false;

  /** As dense as water, and free to move. */
  constructor() {
    readDynamicParams(defaultDynamicParams(), this);
  }
}

/** A body with one collider. */
export class BodyParams {
  /** It must be set. A dynamic body's is no mesh or heightfield. */
  shape: Shape | null = null;
  /** In the world. */
  pose: Pose = new Pose();
  /** Applied before the pose. A negative one mirrors the shape. */
  scale: Vec3 = new Vec3();
  /** What it is, and what it meets. */
  layers: Layers = new Layers();
  /** What it is like to touch. */
  surface: Surface = new Surface();
  /** A trigger notices what enters it, and never blocks. */
  trigger: boolean = false;
  /** The game's own number, handed back in hits and events. */
  tag: bigint = 0n;
  /** Static, kinematic or dynamic. */
  type: BodyType = "staticBody";
  /** Of the centre of mass, in metres a second. */
  velocity: Vec3 = new Vec3();
  /** About the world's axes, in radians a second. */
  spin: Vec3 = new Vec3();
  /** Kept whatever the type, for when it is dynamic. */
  dynamics: DynamicParams = new DynamicParams();

  /** Static, at the origin, with no shape. */
  constructor() {
    readBodyParams(defaultBodyParams(), this);
  }
}

/** One piece of a body. */
export class ColliderParams {
  /** It is read back as none. In a change, none keeps the shape. */
  shape: Shape | null = null;
  /** In the body's coordinates. */
  pose: Pose = new Pose();
  /** Applied before the pose. */
  scale: Vec3 = new Vec3();
  /** What it is, and what it meets. */
  layers: Layers = new Layers();
  /** What it is like to touch. */
  surface: Surface = new Surface();
  /** A trigger notices what enters it, and never blocks. */
  trigger: boolean = false;
  /** The game's own number, handed back in hits and events. */
  tag: bigint = 0n;

  /** Solid, at the body's origin, with no shape. */
  constructor() {
    readColliderParams(defaultColliderParams(), this);
  }
}

/** A body as it is now. */
export class BodyInfo {
  /** What moves it. */
  type: BodyType = "staticBody";
  /** In the world. */
  pose: Pose = new Pose();
  /** In the world. */
  centreOfMass: Vec3 = new Vec3();
  /** Of the centre of mass, in metres a second. */
  velocity: Vec3 = new Vec3();
  /** About the world's axes, in radians a second. */
  spin: Vec3 = new Vec3();
  /** In kilograms. Zero unless it is dynamic. */
  mass: number = 0;
  /** In the body's axes. Zero unless it is dynamic. */
  inertia: Mat3 = new Mat3();
  /** Only a dynamic body sleeps. */
  asleep: boolean = false;
  /** As they were given. */
  dynamics: DynamicParams = new DynamicParams();
}

/** A collider as it is now. */
export class ColliderInfo {
  /** The body that carries it. */
  body: BodyId = 0n;
  /** What would leave it as it is. */
  params: ColliderParams = new ColliderParams();
  /** In the world. */
  pose: Pose = new Pose();
  /** In the world. */
  bounds: Aabb = new Aabb();
}

/** Acts all through the next step, and then ends. */
export class Force {
  /** In the world's axes, in newtons. */
  force: Vec3 = new Vec3();
  /** Optional. Where it acts, in the world. Without it, the centre of mass. */
  point: Vec3 | null = null;
  /** A further torque, in newton metres. */
  torque: Vec3 = new Vec3();
  /** False for a force that holds a body at rest, such as a spring's. */
  wake: boolean = false;

  /** No force. */
  constructor() {
    readForce(defaultForce(), this);
  }
}

/** Changes a velocity at once. */
export class Impulse {
  /** In the world's axes, in newton seconds. */
  impulse: Vec3 = new Vec3();
  /** Optional. Where it acts. Without it, the centre of mass. */
  point: Vec3 | null = null;
  /** A further one, in newton metre seconds. */
  angularImpulse: Vec3 = new Vec3();

  /** No impulse. */
  constructor() {
    readImpulse(defaultImpulse(), this);
  }
}

/** How far a hinge turns. Equal limits lock it. */
export class HingeLimits {
  /** In radians, from -2 pi. */
  min: number = 0;
  /** In radians, to 2 pi. */
  max: number = 0;

  /** Locked at zero. */
  constructor() {
    readHingeLimits(defaultHingeLimits(), this);
  }
}

/** What drives a hinge. */
export class HingeMotor {
  /** The rate that it drives the angle at, in radians a second. */
  speed: number = 0;
  /** The most that it may use, in newton metres. Zero turns it off. */
  maxTorque: number = 0;

  /** Off. */
  constructor() {
    readHingeMotor(defaultHingeMotor(), this);
  }
}

/** All that can change about a hinge once it is made. */
export class HingeParams {
  /** Optional. Without them it turns freely. */
  limits: HingeLimits | null = null;
  /** What drives it. */
  motor: HingeMotor = new HingeMotor();
  /** The torque that resists turning, in newton metres. */
  friction: number = 0;
  /** Optional. It breaks under more than this, in newtons. */
  breakForce: number | null = null;
  /** Whether its two bodies still collide with each other. */
  collide: boolean = false;

  /** Free to turn, and unbreakable. */
  constructor() {
    readHingeParams(defaultHingeParams(), this);
  }
}

/** A hinge to add. Its angle is zero as the bodies lie when it is added. */
export class Hinge {
  /** The body that turns. */
  a: BodyId = 0n;
  /** What it hangs on. With none, the world. */
  b: BodyId = 0n;
  /** In the world. */
  pivot: Vec3 = new Vec3();
  /** In the world, of any length but zero. */
  axis: Vec3 = new Vec3();
  /** Its limits, motor and strength. */
  params: HingeParams = new HingeParams();

  /** About y at the origin, with no bodies. */
  constructor() {
    readHinge(defaultHinge(), this);
  }
}

/** A hinge as it is now. */
export class HingeInfo {
  /** The body that turns. */
  a: BodyId = 0n;
  /** What it hangs on, or none. */
  b: BodyId = 0n;
  /** In the world. */
  pivot: Vec3 = new Vec3();
  /** In the world. */
  axis: Vec3 = new Vec3();
  /** As they were given. */
  params: HingeParams = new HingeParams();
  /** The right-handed turn of the first body from the second. */
  angle: number = 0;
  /** The rate at which the angle grows, in radians a second. */
  speed: number = 0;
  /** The mean force on the first body at the pivot, in newtons. */
  force: Vec3 = new Vec3();
}

/** Which events to read. */
export class EventFilter {
  /** Only this body's, which then comes first in each collision. */
  body: BodyId = 0n;
  /** Whether to add a stay for each pair that is still together. */
  stays: boolean = false;
  /** Whether collisions also take in the contacts of characters' moves. */
  contacts: boolean = false;

  /** Every enter and exit. */
  constructor() {
    readEventFilter(defaultEventFilter(), this);
  }
}

/** Something entered a trigger, stays in it or left it. */
export class TriggerEvent {
  /** Which of the three. */
  phase: Phase = "enter";
  /** The trigger. */
  trigger: Target = new Target();
  /** What came or went. */
  visitor: Target = new Target();
}

/** Two solids met, still touch or parted. An exit holds only the two names. */
export class CollisionEvent {
  /** Which of the three. */
  phase: Phase = "enter";
  /** The first. */
  a: Target = new Target();
  /** The second. */
  b: Target = new Target();
  /** Where they touch, in the world: the corners of the patch. */
  points: Vec3[] = [];
  /** From the second toward the first. */
  normal: Vec3 = new Vec3();
  /** Of the first less that of the second, before the impact. */
  relativeVelocity: Vec3 = new Vec3();
  /** All that the first took in the step, in newton seconds. */
  impulse: Vec3 = new Vec3();
}

/** A hinge broke, and is gone. */
export class HingeBreak {
  /** Its id, which is stale. */
  hinge: HingeId = 0n;
  /** The body that turned. */
  a: BodyId = 0n;
  /** What it hung on, or none. */
  b: BodyId = 0n;
  /** Where it was, in the world. */
  pivot: Vec3 = new Vec3();
  /** What it was asked to bear, in newtons. */
  force: Vec3 = new Vec3();
}

/** Narrows what a query or a move can meet. */
export class Filter {
  /** The layers that it meets. */
  mask: bigint = 0n;
  /** The layers that it is on. */
  group: bigint = 0n;
  /** A body to pass through, such as the one that asks. */
  ignore: BodyId = 0n;
  /** More of them. */
  alsoIgnore: BodyId[] = [];
  /** For queries. A trigger never blocks a move. */
  triggers: Triggers = "skip";

  /** Every solid. */
  constructor() {
    readFilter(defaultFilter(), this);
  }
}

/** A solid to ask with. */
export class Volume {
  /** Which of the other fields count. */
  kind: VolumeKind = "sphere";
  /** In the world. */
  pose: Pose = new Pose();
  /** Of a sphere or a capsule. Zero makes a point or a line. */
  radius: number = 0;
  /** The centre of a capsule's other end, in the world. */
  end: Vec3 = new Vec3();
  /** Of a box. */
  halfExtents: Vec3 = new Vec3();
  /** For the last kind. */
  shape: Shape | null = null;
  /** Of that shape, applied before the pose. */
  scale: Vec3 = new Vec3();

  /** A point at the origin. */
  constructor() {
    readVolume(defaultVolume(), this);
  }
}

/** A ray, or a solid that moves without turning. */
export class Cast {
  /** Where a ray starts, in the world. A volume is shifted by this. */
  origin: Vec3 = new Vec3();
  /** Of any length but zero. */
  direction: Vec3 = new Vec3();
  /** In metres. By default it has no end. */
  maxDistance: number = 0;
  /** Optional. Where it ends, in place of a direction and a distance. */
  to: Vec3 | null = null;
  /** Optional. Without it, this is a ray. */
  volume: Volume | null = null;

  /** A ray from the origin, with no direction. */
  constructor() {
    readCast(defaultCast(), this);
  }
}

/** What a query found. */
export class Hit {
  /** What was hit. */
  target: Target = new Target();
  /** On its surface, in the world. */
  point: Vec3 = new Vec3();
  /** Of unit length, out of it and toward what asked. */
  normal: Vec3 = new Vec3();
  /** How far the cast went, or how far away the point is. */
  distance: number = 0;
  /** Whether the query began within it. */
  startedInside: boolean = false;
}

/** The shortest move that takes a volume out of a collider. */
export class Penetration {
  /** Of unit length. */
  direction: Vec3 = new Vec3();
  /** In metres, above zero. */
  depth: number = 0;
  /** The collider's deepest part. */
  part: number = 0;
}

/** Limits and feel of a character. */
export class CharacterParams {
  /** Of the capsule, in metres. Every tolerance scales with it. */
  radius: number = 0;
  /** Standing, from tip to tip, from 2 to 100 radii. */
  height: number = 0;
  /** The gap kept to every surface, up to one radius. */
  skin: number = 0;
  /** The steepest ground that it stands on, up to 1.55 radians. */
  maxSlope: number = 0;
  /** The tallest ledge walked onto. Zero turns stepping off. */
  stepHeight: number = 0;
  /** The deepest drop followed without leaving the ground. */
  snapDistance: number = 0;
  /** The passes of one collide and slide, from 1 to 64. */
  maxIterations: number = 0;
  /** Optional. How fast it is eased out of an overlap. */
  recoverySpeed: number | null = null;
  /** What a walking speed measures on a slope. */
  slopeSpeed: SlopeSpeed = "horizontal";
  /** Whether a jump glances off a sloping ceiling. */
  slideOnCeilings: boolean = false;
  /** Whether a steep face turns velocity along itself. */
  surfSteepFaces: boolean = false;
  /** Whether it also steps onto a ledge in mid-air. */
  stepInAir: boolean = false;
  /** In kilograms, above zero. */
  mass: number = 0;
  /** The most that its legs push or brace with, in newtons. */
  pushForce: number = 0;
  /** What it meets, and what meets its body. */
  layers: Layers = new Layers();
  /** What it keeps of the ground's velocity on leaving it. */
  inherit: Inherit = "all";
  /** Whether it stands on a ledge as a cylinder would. */
  flatBase: boolean = false;
  /** Optional. The deepest drop that it walks off. */
  maxDrop: number | null = null;
  /** How it gives way to what meets it. */
  presence: Presence = "solid";
  /** Whether other characters can stand on its head. */
  canBeStoodOn: boolean = false;

  /** An adult human. */
  constructor() {
    readCharacterParams(defaultCharacterParams(), this);
  }

  /** The same character in other units: 100 is for a game in centimetres. */
  static scaled(params: Input<CharacterParams>, unitsPerMetre: number, out: CharacterParams = new CharacterParams()): CharacterParams {
    const mark = enter();
    try {
      const paramsAt = putCharacterParams(take(96), params, "params");
      const scaledAt = values.room(96);
      values.check(wasm.sf_character_params_scaled(paramsAt, unitsPerMetre, scaledAt));
      return readCharacterParams(scaledAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** Steering in the air as in Quake. Only the speed along the stick is capped. */
export class AirStrafeParams {
  /** The cap, at full stick. */
  speed: number = 0;
  /** Toward the cap. */
  acceleration: number = 0;

  /** Quake's own feel. */
  constructor() {
    readAirStrafeParams(defaultAirStrafeParams(), this);
  }
}

/** A heading that turns at a limited rate. */
export class FacingParams {
  /** In radians a second. */
  turnRate: number = 0;
  /** Whether it turns to the aim rather than to the stick. */
  followsAim: boolean = false;
  /** The share of its speed that it has sideways, while it follows the aim. */
  strafeShare: number = 0;
  /** The same backward. */
  backShare: number = 0;

  /** It turns briskly to the stick. */
  constructor() {
    readFacingParams(defaultFacingParams(), this);
  }
}

/** Running or sliding over the top of a ramp keeps the rise, and takes off. */
export class LaunchParams {
  /** Slower than this, it keeps to the ground. */
  minSpeed: number = 0;
  /** By how much the ground must fall away, in radians. */
  minAngle: number = 0;

  /** A sprint takes off, and a walk does not. */
  constructor() {
    readLaunchParams(defaultLaunchParams(), this);
  }
}

/** Crouching at speed slides: gravity pulls it down slopes, and friction slows it. */
export class SlideParams {
  /** It starts at this speed or more. */
  startSpeed: number = 0;
  /** It ends under this speed. */
  endSpeed: number = 0;
  /** Braking over weight. */
  friction: number = 0;
  /** How fast the stick bends its course, in radians a second. */
  turnRate: number = 0;

  /** It starts from a sprint. */
  constructor() {
    readSlideParams(defaultSlideParams(), this);
  }
}

/** A burst along the stick, or else the facing, on a press of the dash button. */
export class DashParams {
  /** During the dash. */
  speed: number = 0;
  /** In seconds. */
  duration: number = 0;
  /** From the end of one to the start of the next. */
  cooldown: number = 0;
  /** On leaving the dash. */
  exitSpeed: number = 0;
  /** How many it can start in the air. */
  airDashes: number = 0;
  /** Whether gravity acts. Otherwise it crosses a gap level. */
  falls: boolean = false;
  /** Whether it is at crouching height meanwhile. */
  crouches: boolean = false;
  /** Whether the controls' root motion moves it, in place of the speed. */
  usesRootMotion: boolean = false;

  /** Short, fast and level. */
  constructor() {
    readDashParams(defaultDashParams(), this);
  }

  /** Slower, low, and from the ground only. */
  static roll(out = new DashParams()): DashParams {
    const mark = enter();
    try {
      const paramsAt = values.room(52);
      values.check(wasm.sf_dash_params_roll(paramsAt, 52));
      return readDashParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** Flight while the fly button is down. Jump rises and crouch sinks. */
export class FlyParams {
  /** At full stick. */
  speed: number = 0;
  /** With the sprint button down. */
  sprintSpeed: number = 0;
  /** Toward that speed. */
  acceleration: number = 0;
  /** Added along up all the while. Zero hovers. */
  climbSpeed: number = 0;
  /** Optional. How long it can fly before it must stand again. */
  fuelTime: number | null = null;

  /** A spectator's flight. */
  constructor() {
    readFlyParams(defaultFlyParams(), this);
  }

  /** It lifts for as long as its fuel lasts. */
  static jetPack(out = new FlyParams()): FlyParams {
    const mark = enter();
    try {
      const paramsAt = values.room(48);
      values.check(wasm.sf_fly_params_jet_pack(paramsAt, 48));
      return readFlyParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** Climbs onto a ledge that the stick points at while jump is down. */
export class MantleParams {
  /** Of the ledge above the feet. */
  maxHeight: number = 0;
  /** From the capsule to the wall. */
  reach: number = 0;
  /** Along its path, above zero. */
  speed: number = 0;

  /** Onto a ledge at the height of the shoulders. */
  constructor() {
    readMantleParams(defaultMantleParams(), this);
  }
}

/** Crosses a low, thin obstacle that the stick points at while jump is down. */
export class VaultParams {
  /** Of the obstacle's top above the feet. */
  maxHeight: number = 0;
  /** From its near side to its far side. */
  maxDepth: number = 0;
  /** From the capsule to the obstacle. */
  reach: number = 0;
  /** Along its path, above zero. */
  speed: number = 0;

  /** Over a fence. */
  constructor() {
    readVaultParams(defaultVaultParams(), this);
  }
}

/** Catches a ledge that the stick points at while it falls. Crouch drops, and jump climbs up. */
export class HangParams {
  /** Of the ledge above the hanging feet. */
  height: number = 0;
  /** From the capsule to the wall. */
  reach: number = 0;
  /** Along the ledge. */
  shimmySpeed: number = 0;
  /** Onto the ledge, above zero. */
  climbSpeed: number = 0;
  /** Away from the wall, in a leap. */
  jumpOffSpeed: number = 0;

  /** At the length of an adult's arms. */
  constructor() {
    readHangParams(defaultHangParams(), this);
  }
}

/** Slows a fall beside a wall that the stick points at. */
export class WallSlideParams {
  /** Down the wall. */
  speed: number = 0;
  /** How quickly it sheds any other speed. */
  braking: number = 0;

  /** Down at a walking pace. */
  constructor() {
    readWallSlideParams(defaultWallSlideParams(), this);
  }
}

/** Jumps off a wall that it touches in the air. */
export class WallJumpParams {
  /** Of the jump. */
  height: number = 0;
  /** Away from the wall. */
  pushSpeed: number = 0;
  /** How long the stick has no say afterward. */
  duration: number = 0;

  /** As high as a jump from the ground. */
  constructor() {
    readWallJumpParams(defaultWallJumpParams(), this);
  }
}

/** Runs along a wall that it touches in the air, while the stick points the way that it goes. */
export class WallRunParams {
  /** Along the wall, to start. It ends at half of this. */
  minSpeed: number = 0;
  /** The longest run. */
  duration: number = 0;
  /** The share of gravity that pulls it down meanwhile. */
  gravityShare: number = 0;

  /** It starts from a sprint. */
  constructor() {
    readWallRunParams(defaultWallRunParams(), this);
  }
}

/** Climbs while the stick points at a ladder. Crouch lets go, and jump leaps off. */
export class LadderParams {
  /** A ladder is any solid whose surface has this material. */
  material: number = 0;
  /** Up and down, above zero. */
  speed: number = 0;
  /** From the capsule to the ladder. */
  reach: number = 0;
  /** Away from the ladder, in a leap. */
  jumpOffSpeed: number = 0;

  /** Ladders have material 1. */
  constructor() {
    readLadderParams(defaultLadderParams(), this);
  }
}

/** Wades and swims. Jump rises and climbs out, and crouch dives. */
export class WaterParams {
  /** Water is any trigger on these layers. */
  layers: bigint = 0n;
  /** The share of its height that is under when it starts to swim. */
  swimDepth: number = 0;
  /** The share that is under when it floats. */
  floatDepth: number = 0;
  /** The share of its walking speed left just before it swims. */
  wadeShare: number = 0;
  /** Through the water, above zero. */
  speed: number = 0;
  /** Toward that speed. */
  acceleration: number = 0;
  /** How fast it comes up when left alone. */
  floatSpeed: number = 0;
  /** Of the highest bank that it climbs onto, above the surface. */
  climbOutHeight: number = 0;

  /** Water is on layer 4, whose bit is 16. */
  constructor() {
    readWaterParams(defaultWaterParams(), this);
  }
}

/** How moving feels. Every number is from 0 to 1e6, and a share is at most 1. */
export class LocomotionParams {
  /** At full stick, in metres a second. */
  speed: number = 0;
  /** With the sprint button down. */
  sprintSpeed: number = 0;
  /** While it crouches. */
  crouchSpeed: number = 0;
  /** On the ground, in metres a second squared. */
  acceleration: number = 0;
  /** On the ground, when the stick asks for less. */
  braking: number = 0;
  /** The share of the acceleration that acts in the air. */
  airControl: number = 0;
  /** The share of the braking that acts in the air. */
  airBraking: number = 0;
  /** The character's own pull against up. */
  gravity: number = 0;
  /** Of a jump whose button is held to the top, in metres. */
  jumpHeight: number = 0;
  /** The share of its rise kept when the button is let go. */
  jumpRelease: number = 0;
  /** How long after walking off an edge a jump still works. */
  coyoteTime: number = 0;
  /** How long before landing a press is remembered. */
  jumpBuffer: number = 0;
  /** How many more jumps it can make before it lands. */
  airJumps: number = 0;
  /** A fall gets no faster. */
  maxFallSpeed: number = 0;
  /** The share of the standing height that it crouches to. */
  crouchShare: number = 0;
  /** Ground with less friction than this is slippery. */
  fullGripFriction: number = 0;
  /** How long control takes to come back after a blow. */
  knockBackTime: number = 0;
  /** Whether crouching in the air tucks the legs up. */
  crouchJump: boolean = false;
  /** Optional. Turns air strafing on. */
  airStrafe: AirStrafeParams | null = null;
  /** Optional. Limits how fast it turns. */
  facing: FacingParams | null = null;
  /** Optional. Lets it take off from ramps. */
  launch: LaunchParams | null = null;
  /** Optional. Lets it slide. */
  slide: SlideParams | null = null;
  /** Optional. Lets it dash. */
  dash: DashParams | null = null;
  /** Optional. Lets it fly. */
  fly: FlyParams | null = null;
  /** Optional. Lets it climb onto ledges. */
  mantle: MantleParams | null = null;
  /** Optional. Lets it vault. */
  vault: VaultParams | null = null;
  /** Optional. Lets it hang from ledges. */
  hang: HangParams | null = null;
  /** Optional. Lets it slide down walls. */
  wallSlide: WallSlideParams | null = null;
  /** Optional. Lets it jump off walls. */
  wallJump: WallJumpParams | null = null;
  /** Optional. Lets it run along walls. */
  wallRun: WallRunParams | null = null;
  /** Optional. Lets it climb ladders. */
  ladder: LadderParams | null = null;
  /** Optional. Lets it wade and swim. */
  water: WaterParams | null = null;

  /** It walks, sprints, crouches and jumps, with every other move off. */
  constructor() {
    readLocomotionParams(defaultLocomotionParams(), this);
  }

  /** Quick to start and stop, with one height of jump. */
  static shooter(out = new LocomotionParams()): LocomotionParams {
    const mark = enter();
    try {
      const paramsAt = values.room(704);
      values.check(wasm.sf_locomotion_params_shooter(paramsAt, 704));
      return readLocomotionParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Slower and heavier, to suit an animated body. */
  static thirdPerson(out = new LocomotionParams()): LocomotionParams {
    const mark = enter();
    try {
      const paramsAt = values.room(704);
      values.check(wasm.sf_locomotion_params_third_person(paramsAt, 704));
      return readLocomotionParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** High, steerable and forgiving jumps, with one more in the air. */
  static platformer(out = new LocomotionParams()): LocomotionParams {
    const mark = enter();
    try {
      const paramsAt = values.room(704);
      values.check(wasm.sf_locomotion_params_platformer(paramsAt, 704));
      return readLocomotionParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Fast, with air strafing and bunny hops. */
  static quake(out = new LocomotionParams()): LocomotionParams {
    const mark = enter();
    try {
      const paramsAt = values.room(704);
      values.check(wasm.sf_locomotion_params_quake(paramsAt, 704));
      return readLocomotionParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** The defaults with every move on but air strafing. Its flight is a jet pack. */
  static everyMove(out = new LocomotionParams()): LocomotionParams {
    const mark = enter();
    try {
      const paramsAt = values.room(704);
      values.check(wasm.sf_locomotion_params_every_move(paramsAt, 704));
      return readLocomotionParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** The same feel in other units: 100 is for a game in centimetres. */
  static scaled(params: Input<LocomotionParams>, unitsPerMetre: number, out: LocomotionParams = new LocomotionParams()): LocomotionParams {
    const mark = enter();
    try {
      const paramsAt = putLocomotionParams(take(704), params, "params");
      const scaledAt = values.room(704);
      values.check(wasm.sf_locomotion_params_scaled(paramsAt, unitsPerMetre, scaledAt));
      return readLocomotionParams(scaledAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** What the player asks for on one tick. */
export class Controls {
  /** In seconds. Controls that ask for motion must set it. */
  dt: number = 0;
  /** The stick, in the world. Its length is the share of full speed. */
  direction: Vec3 = new Vec3();
  /** Whether the jump button is down. */
  jump: boolean = false;
  /** Whether the sprint button is down. */
  sprint: boolean = false;
  /** Whether the crouch button is down. */
  crouch: boolean = false;
  /** A blow to add to the velocity on this tick. */
  knockBack: Vec3 = new Vec3();
  /** Optional. A new up, of any length but zero. */
  up: Vec3 | null = null;
  /** The way that the player looks, of any length, or zero. */
  aim: Vec3 = new Vec3();
  /** Whether the dash button is down. */
  dash: boolean = false;
  /** Whether the fly button is down. */
  fly: boolean = false;
  /** How far an animation moves on this tick, for a dash. */
  rootMotion: Vec3 = new Vec3();
  /** The game's own buttons, one bit each. */
  customButtons: number = 0;

  /** Nothing pressed, and no time. */
  constructor() {
    readControls(defaultControls(), this);
  }
}

/** Where the hands go. */
export class HandTargets {
  /** In the world. */
  left: Vec3 = new Vec3();
  /** In the world. */
  right: Vec3 = new Vec3();
  /** Of what they hold. */
  normal: Vec3 = new Vec3();
}

/**
 * What an animation graph needs. Right is facing cross up: in a left-handed game, swap sides.
 */
export class AnimationInfo {
  /** The move that it is making. */
  mode: ModeId = "walk";
  /** In this mode, in seconds. */
  modeTime: number = 0;
  /** Since it last stood or held on, in seconds. */
  airTime: number = 0;
  /** From 0 to 1 through a mantle, a vault or a dash. */
  progress: number = 0;
  /** Level and of unit length, or zero until it is first steered. */
  facing: Vec3 = new Vec3();
  /** The own velocity along the facing. */
  forwardSpeed: number = 0;
  /** The own velocity to its right. */
  rightSpeed: number = 0;
  /** The own velocity along up. */
  riseSpeed: number = 0;
  /** Optional. On a ledge, a ladder or a wall. */
  hands: HandTargets | null = null;
  /** Of the feet under the surface, in metres. */
  waterDepth: number = 0;
}

/** A plane for the feet to stay in. Up must lie in it. */
export class Plane {
  /** Any point of it, in the world. */
  point: Vec3 = new Vec3();
  /** Of any length but zero. */
  normal: Vec3 = new Vec3();

  /** Through the origin, across z. */
  constructor() {
    readPlane(defaultPlane(), this);
  }
}

/** One tick's request, for a game that works out its own velocities. */
export class Move {
  /** In seconds. A move that asks for a velocity must set it. */
  dt: number = 0;
  /** The pull against up, in metres a second squared. */
  gravity: number = 0;
  /** Optional. Replaces the own velocity across up, and lets a fall go on. */
  walk: Vec3 | null = null;
  /** Optional. Replaces the whole own velocity. One that rises is a jump. */
  velocity: Vec3 | null = null;
  /** Further motion that never enters the velocity: root motion. */
  displacement: Vec3 = new Vec3();
  /** Whether it walks or flies. */
  mode: MoveMode = "walk";
  /** Lets go of the ground even if the velocity does not rise from it. */
  leaveGround: boolean = false;
  /** Optional. The height wanted. It grows only when there is room. */
  height: number | null = null;
  /** What stays put when the height changes. */
  anchor: Anchor = "feet";
  /** Passes down through one-way surfaces. */
  dropThrough: boolean = false;
  /** Optional. A new up, of any length but zero. */
  up: Vec3 | null = null;
  /** A body to move with even in the air, in place of the ground. */
  ride: BodyId = 0n;
  /** Optional. For a 2.5D game. */
  plane: Plane | null = null;
  /** Narrows the character's layers for this move. */
  filter: Filter = new Filter();
  /** Whether others move at the same time. A crowd's moves need not say. */
  inCrowd: boolean = false;
  /** Optional. The velocity that it is speeding up toward. */
  wanted: Vec3 | null = null;

  /** The earth's gravity, and no time. */
  constructor() {
    readMove(defaultMove(), this);
  }
}

/** A moving body left no room. The character stays out of the level and inside that body. */
export class Crush {
  /** What presses. */
  by: Target = new Target();
  /** What it is pressed against. */
  against: Target = new Target();
  /** How far the first reaches into the capsule, in metres. */
  depth: number = 0;
}

/** Where a move left a character, and what happened on the way. */
export class MoveReport {
  /** How it ended. */
  status: MoveStatus = "done";
  /** The capsule's lowest point, in the world. */
  feet: Vec3 = new Vec3();
  /** How fast the feet move through the world. */
  worldVelocity: Vec3 = new Vec3();
  /** Of the capsule. It is less while crouching. */
  height: number = 0;
  /** The move that its locomotion is making. */
  mode: ModeId = "walk";
  /** That of the tick before. */
  previousMode: ModeId = "walk";
  /** Whether it stands, and so can jump. */
  grounded: boolean = false;
  /** Whether it came down on ground. */
  landed: boolean = false;
  /** Whether it jumped, flew or walked off the ground. */
  leftGround: boolean = false;
  /** Whether it was asked to grow and had no room. */
  noRoom: boolean = false;
  /** How fast it came down, along up. */
  landingSpeed: number = 0;
  /** How far what it rides turned about up. Add it to the view's yaw. */
  groundTurn: number = 0;
  /** The motion by its own velocity and displacement. */
  walked: Vec3 = new Vec3();
  /** The motion by steps and snaps: what a camera should smooth. */
  stepped: Vec3 = new Vec3();
  /** The motion by the ground, a ridden body or the carried velocity. */
  carried: Vec3 = new Vec3();
  /** The motion by overlaps, moving walls, resizing and turning. */
  pushedOut: Vec3 = new Vec3();
  /** What blows from bodies and characters added to its velocity. */
  knock: Vec3 = new Vec3();
  /** Where it is heading, as others see it. */
  wanted: Vec3 = new Vec3();
  /** How many contacts there are to read. */
  contacts: number = 0;
  /** Whether there were more than that. */
  contactsTruncated: boolean = false;
  /** Optional. What crushes it. */
  crush: Crush | null = null;
}

/** Something that a character touched. */
export class Contact {
  /** Which side it is on. */
  kind: ContactKind = "floor";
  /** What it is. */
  target: Target = new Target();
  /** On the surface, in the world. */
  point: Vec3 = new Vec3();
  /** From that point toward the capsule. */
  normal: Vec3 = new Vec3();
  /** Of the face that was touched, on the capsule's side. */
  faceNormal: Vec3 = new Vec3();
  /** How fast the two were closing along the normal. */
  impactSpeed: number = 0;
}

/** What a character stands on or slides down. In the air, only the footing means anything. */
export class Ground {
  /** What holds it up. */
  footing: Footing = "air";
  /** Whether it rests on an edge or a corner. */
  atEdge: boolean = false;
  /** Of the ground's surface. */
  material: number = 0;
  /** Of the ground's surface. */
  friction: number = 0;
  /** The ground's body. */
  body: BodyId = 0n;
  /** The ground's collider. */
  collider: ColliderId = 0n;
  /** Where it touches, in the world. */
  point: Vec3 = new Vec3();
  /** From that point toward the capsule. It leans at an edge. */
  normal: Vec3 = new Vec3();
  /** Of the face underfoot. Align feet and decals to this. */
  faceNormal: Vec3 = new Vec3();
  /** Of the ground at that point, a conveyor's included. */
  velocity: Vec3 = new Vec3();
  /** The triangle or the child of a compound, or `NO_PART`. */
  part: number = 0;
}

/** The part of a character's state that a game may read and change. */
export class CharacterState {
  /** The capsule's lowest point. A change is a teleport. */
  feet: Vec3 = new Vec3();
  /** Of unit length. */
  up: Vec3 = new Vec3();
  /** From tip to tip. */
  height: number = 0;
  /** Its own: level, and relative to the ground, when it stands. */
  velocity: Vec3 = new Vec3();
  /** What it has besides, from platforms, blows and steep faces. */
  carriedVelocity: Vec3 = new Vec3();
  /** What it stands on. */
  ground: Ground = new Ground();

  /** An adult human at rest, at the origin and in the air. */
  constructor() {
    readCharacterState(defaultCharacterState(), this);
  }
}

/** A spot for a character's capsule. */
export class Place {
  /** In the world. */
  feet: Vec3 = new Vec3();
  /** How far from there it may end up, up to 100 radii. */
  searchDistance: number = 0;
  /** Optional. Without it, as it is now. */
  height: number | null = null;
  /** Optional. Without it, as it is now. */
  up: Vec3 | null = null;
  /** Narrows the character's layers. */
  filter: Filter = new Filter();

  /** The origin, and no other spot. */
  constructor() {
    readPlace(defaultPlace(), this);
  }
}

/** A straight motion of a character's capsule, to be tried but not made. */
export class Sweep {
  /** In metres. */
  motion: Vec3 = new Vec3();
  /** Optional. The feet at the start. Without it, where they are. */
  from: Vec3 | null = null;
  /** Optional. Without it, as it is now. */
  height: number | null = null;
  /** Narrows the character's layers. */
  filter: Filter = new Filter();

  /** No motion. */
  constructor() {
    readSweep(defaultSweep(), this);
  }
}

/** The first thing in a sweep's way. */
export class SweepHit {
  /** How far it gets, in metres. */
  distance: number = 0;
  /** Where its feet are then: one skin short of the surface. */
  feet: Vec3 = new Vec3();
  /** What it meets. */
  contact: Contact = new Contact();
}

/** The reach and feel of a camera boom. */
export class CameraBoomParams {
  /** From the pivot to the camera when nothing is in the way. */
  length: number = 0;
  /** Of the sphere round the camera that is kept clear. */
  radius: number = 0;
  /** The height of the pivot, as a share of the character's. */
  pivotShare: number = 0;
  /** How long it takes to go nine tenths of the way back out. */
  easeTime: number = 0;

  /** Four metres behind the shoulders. */
  constructor() {
    readCameraBoomParams(defaultCameraBoomParams(), this);
  }
}

/** What the game wants of the camera on one frame. */
export class CameraAim {
  /** Since the last call, in seconds. It must be set. */
  dt: number = 0;
  /** The way that the camera looks, of any length but zero. */
  look: Vec3 = new Vec3();
  /** Added to the pivot: a view smoother's, and any shift over the shoulder. */
  offset: Vec3 = new Vec3();
  /** Optional. Where the character is drawn. Without it, where it is. */
  feet: Vec3 | null = null;
  /** Narrows the character's layers. */
  filter: Filter = new Filter();

  /** No time and no direction. */
  constructor() {
    readCameraAim(defaultCameraAim(), this);
  }
}

/** Where a camera goes. Nothing of the level lies between it and the pivot. */
export class CameraPlace {
  /** In the world. */
  position: Vec3 = new Vec3();
  /** What it looks straight at. */
  pivot: Vec3 = new Vec3();
  /** Between the two. Fade the character out when it is short. */
  length: number = 0;
}

/** How closely a smoothed view follows. */
export class ViewSmootherParams {
  /** How long the view takes to make nine tenths of a step. */
  catchUpTime: number = 0;
  /** The furthest that the view trails the character. */
  maxOffset: number = 0;

  /** A quarter of a second behind. */
  constructor() {
    readViewSmootherParams(defaultViewSmootherParams(), this);
  }
}

/** The pace of a fixed loop. */
export class ClockParams {
  /** The length of a step, in seconds, above zero. */
  stepTime: number = 0;
  /** The most steps for one frame. Time beyond them is dropped. */
  maxSteps: number = 0;

  /** Sixty steps a second. */
  constructor() {
    readClockParams(defaultClockParams(), this);
  }
}

/** What to do for one frame. */
export class ClockReport {
  /** How many times to step. */
  steps: number = 0;
  /** How far the frame lies between the last two steps, from 0 to 1. */
  blend: number = 0;
  /** The time given up, in seconds. */
  dropped: number = 0;
}

/** A line for the game to draw. */
export class DebugLine {
  /** In the world. */
  from: Vec3 = new Vec3();
  /** In the world. */
  to: Vec3 = new Vec3();
  /** What it shows. */
  kind: DebugKind = "staticSolid";
}

/** The pace of online play. Give both sides the same. */
export class NetParams {
  /** The length of a tick, in seconds, from 0.002 to 0.1. */
  stepTime: number = 0;
  /** How many ticks lie between two packets, from 1 to 8. */
  sendInterval: number = 0;
  /** Whether players may set the up of their controls. */
  playersTurnUp: boolean = false;
  /** The furthest that a shot looks back, in seconds, up to 1. */
  maxLag: number = 0;
  /** How long the view takes to make up nine tenths of a correction. */
  easeTime: number = 0;

  /** Sixty ticks and twenty packets a second. */
  constructor() {
    readNetParams(defaultNetParams(), this);
  }
}

/** What the server did for one player in the last step. */
export class PlayerTick {
  /** The game's own buttons that went down, even if they came late. */
  pressed: number = 0;
  /** Whether the input had not come, so that the last one stood in for it. */
  guessed: boolean = false;
  /** The feet as the player saw them while giving this input: aim from here. */
  viewFeet: Vec3 = new Vec3();
}

/** Totals since a player was added. */
export class PlayerStats {
  /** Ticks that were played without their input. */
  guessedTicks: number = 0;
  /** Since the last good packet, in seconds. */
  silence: number = 0;
  /** The packets made for this player. */
  updates: number = 0;
  /** The other players that they told of. */
  otherUpdates: number = 0;
  /** Their bytes for the player's own character and the headers. */
  ownBytes: number = 0;
  /** Their bytes for other players. */
  otherBytes: number = 0;
  /** Their bytes for bodies. */
  bodyBytes: number = 0;
}

/** Another player, as a client shows them. */
export class RemotePlayer {
  /** Who it is. */
  player: PlayerId = 0;
  /** In the client's world. Draw at its blended pose. */
  body: BodyId = 0n;
  /** In the world. */
  feet: Vec3 = new Vec3();
  /** Over what it rides. */
  velocity: Vec3 = new Vec3();
  /** Of unit length. */
  up: Vec3 = new Vec3();
  /** Of unit length, or zero. */
  aim: Vec3 = new Vec3();
  /** Of unit length, or zero. */
  facing: Vec3 = new Vec3();
  /** Of the capsule. */
  radius: number = 0;
  /** Of the capsule. */
  height: number = 0;
  /** The move that it is making. */
  mode: ModeId = "walk";
  /** Whether it stands. */
  grounded: boolean = false;
  /** The game's own buttons that were down. */
  customButtons: number = 0;
}

/** How well a client predicts. */
export class ClientStats {
  /** How many updates showed the prediction to be right. */
  confirmations: number = 0;
  /** How many led to a replay. */
  corrections: number = 0;
  /** How far the last one moved the player, in metres. */
  lastCorrection: number = 0;
  /** How far all of them did. */
  totalCorrection: number = 0;
  /** How many ticks the replays have made. */
  replayedTicks: number = 0;
  /** How far the prediction is ahead of the last update, in seconds. */
  lead: number = 0;
  /** How far it is ahead of the other players, in seconds. */
  lag: number = 0;
  /** Since the last new update, in seconds. */
  silence: number = 0;
  /** The bodies in the last update that this client has not named. */
  unknownBodies: number = 0;
}

/** How bad a simulated connection is. */
export class LinkParams {
  /** How long a packet takes on average, in seconds, up to 60. */
  delay: number = 0;
  /** Each takes up to this much more or less, and so may overtake. */
  jitter: number = 0;
  /** The share of packets that never arrive. */
  loss: number = 0;
  /** The share of packets that arrive twice. */
  duplication: number = 0;

  /** A perfect connection. */
  constructor() {
    readLinkParams(defaultLinkParams(), this);
  }
}

/** An immutable shape, which can serve any number of colliders and worlds. */
export class Shape extends Handle {
  private constructor(handle: number) {
    super();
    this.handle = handle;
    values.destroyWhenCollected(this, wasm.sf_shape_destroy);
  }

  /** A box about the origin. */
  static box(halfExtents: Input<Vec3>): Shape {
    const mark = enter();
    try {
      const halfExtentsAt = writeVec3(take(12), halfExtents, "halfExtents");
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_box(halfExtentsAt, shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** A ball about the origin. */
  static sphere(radius: number): Shape {
    const mark = enter();
    try {
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_sphere(radius, shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** Along y, about the origin. The height is from tip to tip. */
  static capsule(radius: number, height: number): Shape {
    const mark = enter();
    try {
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_capsule(radius, height, shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** Along y, about the origin, with from 3 to 256 sides. */
  static cylinder(radius: number, height: number, sides: number = 32): Shape {
    const mark = enter();
    try {
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_cylinder(radius, height, values.unsigned(sides, "sides"), shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** The smallest convex solid round the points, with at most 4 to 4,096 vertices. */
  static hull(points: List<Vec3>, maxVertices: number = 1024): Shape {
    const mark = enter();
    try {
      const pointsCount = values.count(points, 3, "points");
      const pointsAt = take(pointsCount * 12);
      values.putList(pointsAt, points, 12, "points", writeVec3, values.putFloat);
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_hull(pointsAt, pointsCount, values.unsigned(maxVertices, "maxVertices"), shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** A triangle mesh, for static and kinematic bodies. */
  static mesh(params: Input<MeshParams>): Shape {
    const mark = enter();
    try {
      const paramsAt = putMeshParams(take(36), params, "params");
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_mesh(paramsAt, shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** Terrain, for static and kinematic bodies. */
  static heightfield(params: Input<HeightfieldParams>): Shape {
    const mark = enter();
    try {
      const paramsAt = putHeightfieldParams(take(52), params, "params");
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_heightfield(paramsAt, shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** From 1 to 65,536 shapes as one. A hit's part is a place in this list. */
  static compound(parts: List<CompoundPart>): Shape {
    const mark = enter();
    try {
      const partsCount = values.count(parts, 1, "parts");
      const partsAt = take(partsCount * 132);
      values.putList(partsAt, parts, 132, "parts", putCompoundPart);
      const shapeAt = take(4);
      values.check(wasm.sf_shape_create_compound(partsAt, partsCount, shapeAt));
      return new Shape(u32[shapeAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /**
   * Makes a new shape: this mesh with its vertices moved, far more cheaply than building it again.
   */
  refit(vertices: List<Vec3>): Shape {
    const mark = enter();
    try {
      const verticesCount = values.count(vertices, 3, "vertices");
      const verticesAt = take(verticesCount * 12);
      values.putList(verticesAt, vertices, 12, "vertices", writeVec3, values.putFloat);
      const refittedAt = take(4);
      values.check(wasm.sf_shape_refit(this.handle, verticesAt, verticesCount, refittedAt));
      return new Shape(u32[refittedAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** Makes a new shape: this heightfield with some of its heights changed. It shares the rest. */
  edit(edit: Input<HeightEdit>): Shape {
    const mark = enter();
    try {
      const editAt = putHeightEdit(take(28), edit, "edit");
      const editedAt = take(4);
      values.check(wasm.sf_shape_edit(this.handle, editAt, editedAt));
      return new Shape(u32[editedAt >> 2]);
    } finally {
      leave(mark);
    }
  }

  /** Ends the handle. Colliders that use the shape keep it. */
  destroy(): void {
    values.check(wasm.sf_shape_destroy(this.handle));
  }

  /** What it is. */
  getType(): ShapeType {
    const mark = enter();
    try {
      const typeAt = take(4);
      values.check(wasm.sf_shape_get_type(this.handle, typeAt));
      return allShapeType[i32[typeAt >> 2]];
    } finally {
      leave(mark);
    }
  }

  /** The box round it, in its own coordinates. */
  getBounds(out: Aabb = new Aabb()): Aabb {
    const mark = enter();
    try {
      const boundsAt = take(24);
      values.check(wasm.sf_shape_get_bounds(this.handle, boundsAt));
      return readAabb(boundsAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** The level, the bodies that move in it, and all that can be asked of them. */
export class World extends Handle {

  /** An empty world. */
  constructor(params?: Input<WorldParams> | null) {
    super();
    const mark = enter();
    try {
      const paramsAt = params == null ? 0 : putWorldParams(take(44), params, "params");
      const worldAt = take(4);
      values.check(wasm.sf_world_create(paramsAt, worldAt));
      this.handle = u32[worldAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the world and its bodies. Its characters, snapshots and shapes live on. */
  destroy(): void {
    values.check(wasm.sf_world_destroy(this.handle));
  }

  /** How it moves its bodies. */
  getParams(out: WorldParams = new WorldParams()): WorldParams {
    const mark = enter();
    try {
      const paramsAt = values.room(44);
      values.check(wasm.sf_world_get_params(this.handle, paramsAt));
      return readWorldParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** A change of gravity wakes every body. Other fields stay. */
  setParams(params: Input<WorldParams>): void {
    const mark = enter();
    try {
      const present = values.room(44);
      values.check(wasm.sf_world_get_params(this.handle, present));
      const paramsAt = writeWorldParams(present, params, "params");
      values.check(wasm.sf_world_set_params(this.handle, paramsAt));
    } finally {
      leave(mark);
    }
  }

  #step?: StepReport;
  /**
   * Moves the bodies on by 0 to 1 seconds, and starts a new list of events. On each tick, step the
   * world first and move the characters second. The next call overwrites the result, unless you give
   * an `out`.
   */
  step(dt: number, out: StepReport = (this.#step ??= new StepReport())): StepReport {
    const mark = enter();
    try {
      const reportAt = values.room(12);
      values.check(wasm.sf_world_step(this.handle, dt, reportAt));
      return readStepReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Makes a point the new zero, for all in the world and for these characters. */
  shiftOrigin(origin: Input<Vec3>, characters: List<Character>): void {
    const mark = enter();
    try {
      const originAt = writeVec3(take(12), origin, "origin");
      const charactersCount = values.count(characters, 1, "characters");
      const charactersAt = take(charactersCount * 4);
      values.putList(charactersAt, characters, 4, "characters", values.putHandle);
      values.check(wasm.sf_world_shift_origin(this.handle, originAt, charactersAt, charactersCount));
    } finally {
      leave(mark);
    }
  }

  /** Where zero is, in the coordinates that the world began with. */
  getOrigin(out: DoubleVec3 = new DoubleVec3()): DoubleVec3 {
    const mark = enter();
    try {
      const originAt = take(24);
      values.check(wasm.sf_world_get_origin(this.handle, originAt));
      return readDoubleVec3(originAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Adds a body with one collider. */
  addBody(params: Input<BodyParams>): BodyId {
    const mark = enter();
    try {
      const paramsAt = putBodyParams(take(312), params, "params");
      const bodyAt = take(8);
      values.check(wasm.sf_world_add_body(this.handle, paramsAt, bodyAt));
      return values.readLong(bodyAt);
    } finally {
      leave(mark);
    }
  }

  /** Removes a body, with its colliders and hinges. */
  removeBody(body: BodyId): void {
    values.check(wasm.sf_world_remove_body(this.handle, values.long(body, "body")));
  }

  /** Whether the id names a body here. */
  hasBody(body: BodyId): boolean {
    const mark = enter();
    try {
      const existsAt = take(1);
      values.check(wasm.sf_world_has_body(this.handle, values.long(body, "body"), existsAt));
      return u8[existsAt] !== 0;
    } finally {
      leave(mark);
    }
  }

  /** A body as it is now. */
  getBody(body: BodyId, out: BodyInfo = new BodyInfo()): BodyInfo {
    const mark = enter();
    try {
      const infoAt = values.room(236);
      values.check(wasm.sf_world_get_body(this.handle, values.long(body, "body"), infoAt));
      return readBodyInfo(infoAt, out);
    } finally {
      leave(mark);
    }
  }

  /**
   * Where to draw a body: as it was before the last step at a blend of 0, and as it is now at 1.
   */
  getPose(body: BodyId, blend: number = 1, out: Pose = new Pose()): Pose {
    const mark = enter();
    try {
      const poseAt = take(28);
      values.check(wasm.sf_world_get_pose(this.handle, values.long(body, "body"), blend, poseAt));
      return readPose(poseAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Puts a body somewhere without moving it there. It keeps its velocity. */
  teleport(body: BodyId, pose: Input<Pose>): void {
    const mark = enter();
    try {
      const poseAt = putPose(take(28), pose, "pose");
      values.check(wasm.sf_world_teleport(this.handle, values.long(body, "body"), poseAt));
    } finally {
      leave(mark);
    }
  }

  /** Brings a kinematic body to this pose in the next step, with whatever rides it. */
  moveTo(body: BodyId, pose: Input<Pose>): void {
    const mark = enter();
    try {
      const poseAt = putPose(take(28), pose, "pose");
      values.check(wasm.sf_world_move_to(this.handle, values.long(body, "body"), poseAt));
    } finally {
      leave(mark);
    }
  }

  /** For a kinematic or a dynamic body, in metres a second. Other fields stay. */
  setVelocity(body: BodyId, velocity: Input<Vec3>): void {
    const mark = enter();
    try {
      const present = values.room(236);
      values.check(wasm.sf_world_get_body(this.handle, values.long(body, "body"), present));
      const velocityAt = writeVec3(present + 36, velocity, "velocity");
      values.check(wasm.sf_world_set_velocity(this.handle, values.long(body, "body"), velocityAt));
    } finally {
      leave(mark);
    }
  }

  /** For a kinematic or a dynamic body, in radians a second. Other fields stay. */
  setSpin(body: BodyId, spin: Input<Vec3>): void {
    const mark = enter();
    try {
      const present = values.room(236);
      values.check(wasm.sf_world_get_body(this.handle, values.long(body, "body"), present));
      const spinAt = writeVec3(present + 36, spin, "spin");
      values.check(wasm.sf_world_set_spin(this.handle, values.long(body, "body"), spinAt));
    } finally {
      leave(mark);
    }
  }

  /** Among static, kinematic and dynamic. It keeps its motion unless it becomes static. */
  setType(body: BodyId, type: BodyType): void {
    values.check(wasm.sf_world_set_type(this.handle, values.long(body, "body"), values.choice(allBodyType, type, "type")));
  }

  /** Changes how a body behaves while it is dynamic. Other fields stay. */
  setDynamics(body: BodyId, params: Input<DynamicParams>): void {
    const mark = enter();
    try {
      const present = values.room(236);
      values.check(wasm.sf_world_get_body(this.handle, values.long(body, "body"), present));
      const paramsAt = writeDynamicParams(present + 116, params, "params");
      values.check(wasm.sf_world_set_dynamics(this.handle, values.long(body, "body"), paramsAt));
    } finally {
      leave(mark);
    }
  }

  /** Changes the layers of all the colliders of a body that is not a character's. */
  setLayers(body: BodyId, layers: Input<Layers>): void {
    const mark = enter();
    try {
      const layersAt = putLayers(take(16), layers, "layers");
      values.check(wasm.sf_world_set_layers(this.handle, values.long(body, "body"), layersAt));
    } finally {
      leave(mark);
    }
  }

  /** Changes the shape of a body's oldest collider. */
  setShape(body: BodyId, shape: Shape): void {
    values.check(wasm.sf_world_set_shape(this.handle, values.long(body, "body"), values.handleOf(shape, "shape")));
  }

  /** Pushes a dynamic body all through the next step. */
  applyForce(body: BodyId, force: Input<Force>): void {
    const mark = enter();
    try {
      const forceAt = putForce(take(44), force, "force");
      values.check(wasm.sf_world_apply_force(this.handle, values.long(body, "body"), forceAt));
    } finally {
      leave(mark);
    }
  }

  /** Changes a dynamic body's motion at once. */
  applyImpulse(body: BodyId, impulse: Input<Impulse>): void {
    const mark = enter();
    try {
      const impulseAt = putImpulse(take(40), impulse, "impulse");
      values.check(wasm.sf_world_apply_impulse(this.handle, values.long(body, "body"), impulseAt));
    } finally {
      leave(mark);
    }
  }

  /** Wakes a dynamic body. */
  wake(body: BodyId): void {
    values.check(wasm.sf_world_wake(this.handle, values.long(body, "body")));
  }

  /** All the bodies, in a fixed order. It allocates. */
  bodies(out: BodyId[] = []): BodyId[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let bodiesAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        bodiesAt = take(8 * capacity);
        values.check(wasm.sf_world_bodies(this.handle, bodiesAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readNumbers(bodiesAt, count, 8, out, values.readLong);
    } finally {
      leave(mark);
    }
  }

  #movedBodies?: BodyId[];
  /**
   * The bodies that the last step moved, and those of the characters that have moved since. The next
   * call overwrites the result, unless you give an `out`.
   */
  movedBodies(out: BodyId[] = (this.#movedBodies ??= [])): BodyId[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let bodiesAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        bodiesAt = take(8 * capacity);
        values.check(wasm.sf_world_moved_bodies(this.handle, bodiesAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readNumbers(bodiesAt, count, 8, out, values.readLong);
    } finally {
      leave(mark);
    }
  }

  /** Gives a body another collider. */
  addCollider(body: BodyId, params: Input<ColliderParams>): ColliderId {
    const mark = enter();
    try {
      const paramsAt = putColliderParams(take(192), params, "params");
      const colliderAt = take(8);
      values.check(wasm.sf_world_add_collider(this.handle, values.long(body, "body"), paramsAt, colliderAt));
      return values.readLong(colliderAt);
    } finally {
      leave(mark);
    }
  }

  /** Removes a collider from its body. */
  removeCollider(collider: ColliderId): void {
    values.check(wasm.sf_world_remove_collider(this.handle, values.long(collider, "collider")));
  }

  /** A collider as it is now. */
  getCollider(collider: ColliderId, out: ColliderInfo = new ColliderInfo()): ColliderInfo {
    const mark = enter();
    try {
      const infoAt = values.room(264);
      values.check(wasm.sf_world_get_collider(this.handle, values.long(collider, "collider"), infoAt));
      return readColliderInfo(infoAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Changes anything about a collider. It keeps its id. Other fields stay. */
  setCollider(collider: ColliderId, params: Input<ColliderParams>): void {
    const mark = enter();
    try {
      const present = values.room(264);
      values.check(wasm.sf_world_get_collider(this.handle, values.long(collider, "collider"), present));
      const paramsAt = writeColliderParams(present + 16, params, "params");
      values.check(wasm.sf_world_set_collider(this.handle, values.long(collider, "collider"), paramsAt));
    } finally {
      leave(mark);
    }
  }

  /** A body's colliders, oldest first. It allocates. */
  colliders(body: BodyId, out: ColliderId[] = []): ColliderId[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let collidersAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        collidersAt = take(8 * capacity);
        values.check(wasm.sf_world_colliders(this.handle, values.long(body, "body"), collidersAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readNumbers(collidersAt, count, 8, out, values.readLong);
    } finally {
      leave(mark);
    }
  }

  /** Joins two bodies, or one to the world. */
  addHinge(hinge: Input<Hinge>): HingeId {
    const mark = enter();
    try {
      const hingeAt = putHinge(take(152), hinge, "hinge");
      const idAt = take(8);
      values.check(wasm.sf_world_add_hinge(this.handle, hingeAt, idAt));
      return values.readLong(idAt);
    } finally {
      leave(mark);
    }
  }

  /** Removes a hinge, and leaves its bodies. */
  removeHinge(hinge: HingeId): void {
    values.check(wasm.sf_world_remove_hinge(this.handle, values.long(hinge, "hinge")));
  }

  /** A hinge as it is now. */
  getHinge(hinge: HingeId, out: HingeInfo = new HingeInfo()): HingeInfo {
    const mark = enter();
    try {
      const infoAt = values.room(176);
      values.check(wasm.sf_world_get_hinge(this.handle, values.long(hinge, "hinge"), infoAt));
      return readHingeInfo(infoAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Changes a hinge's limits, motor and strength. Other fields stay. */
  setHinge(hinge: HingeId, params: Input<HingeParams>): void {
    const mark = enter();
    try {
      const present = values.room(176);
      values.check(wasm.sf_world_get_hinge(this.handle, values.long(hinge, "hinge"), present));
      const paramsAt = writeHingeParams(present + 48, params, "params");
      values.check(wasm.sf_world_set_hinge(this.handle, values.long(hinge, "hinge"), paramsAt));
    } finally {
      leave(mark);
    }
  }

  #triggerEvents?: TriggerEvent[];
  /**
   * What entered and left triggers in the last step, and in the moves since. The next call overwrites
   * the result, unless you give an `out`.
   */
  triggerEvents(filter?: Input<EventFilter> | null, out: TriggerEvent[] = (this.#triggerEvents ??= [])): TriggerEvent[] {
    const mark = enter();
    try {
      const filterAt = filter == null ? 0 : putEventFilter(take(24), filter, "filter");
      const countAt = take(4);
      let eventsAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        eventsAt = values.room(72, capacity);
        values.check(wasm.sf_world_trigger_events(this.handle, filterAt, eventsAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(eventsAt, count, 72, out, readTriggerEvent, TriggerEvent);
    } finally {
      leave(mark);
    }
  }

  #collisionEvents?: CollisionEvent[];
  /**
   * What met and parted in the last step, and in the moves since. The next call overwrites the
   * result, unless you give an `out`.
   */
  collisionEvents(filter?: Input<EventFilter> | null, out: CollisionEvent[] = (this.#collisionEvents ??= [])): CollisionEvent[] {
    const mark = enter();
    try {
      const filterAt = filter == null ? 0 : putEventFilter(take(24), filter, "filter");
      const countAt = take(4);
      let eventsAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        eventsAt = values.room(160, capacity);
        values.check(wasm.sf_world_collision_events(this.handle, filterAt, eventsAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(eventsAt, count, 160, out, readCollisionEvent, CollisionEvent);
    } finally {
      leave(mark);
    }
  }

  #hingeBreaks?: HingeBreak[];
  /**
   * The hinges that broke in the last step. The next call overwrites the result, unless you give an
   * `out`.
   */
  hingeBreaks(filter?: Input<EventFilter> | null, out: HingeBreak[] = (this.#hingeBreaks ??= [])): HingeBreak[] {
    const mark = enter();
    try {
      const filterAt = filter == null ? 0 : putEventFilter(take(24), filter, "filter");
      const countAt = take(4);
      let eventsAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        eventsAt = values.room(56, capacity);
        values.check(wasm.sf_world_hinge_breaks(this.handle, filterAt, eventsAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(eventsAt, count, 56, out, readHingeBreak, HingeBreak);
    } finally {
      leave(mark);
    }
  }

  /** Finds the closest hit. */
  cast(cast: Input<Cast>, filter?: Input<Filter> | null, out: Hit = new Hit()): Hit | null {
    const mark = enter();
    try {
      const castAt = putCast(take(140), cast, "cast");
      const filterAt = filter == null ? 0 : putFilter(take(80), filter, "filter");
      const foundAt = take(1);
      const hitAt = values.room(72);
      values.check(wasm.sf_world_cast(this.handle, castAt, filterAt, foundAt, hitAt));
      if (u8[foundAt] === 0) return null;
      return readHit(hitAt, out);
    } finally {
      leave(mark);
    }
  }

  /** The hits in order, one for each solid or triangle. It allocates only to give over 256. */
  castAll(cast: Input<Cast>, filter?: Input<Filter> | null, out: Hit[] = []): Hit[] {
    const mark = enter();
    try {
      const castAt = putCast(take(140), cast, "cast");
      const filterAt = filter == null ? 0 : putFilter(take(80), filter, "filter");
      const countAt = take(4);
      let hitsAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        hitsAt = values.room(72, capacity);
        values.check(wasm.sf_world_cast_all(this.handle, castAt, filterAt, hitsAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(hitsAt, count, 72, out, readHit, Hit);
    } finally {
      leave(mark);
    }
  }

  /**
   * Each collider that overlaps the volume, in order of id. It allocates only to give over 256.
   */
  overlap(volume: Input<Volume>, filter?: Input<Filter> | null, out: Target[] = []): Target[] {
    const mark = enter();
    try {
      const volumeAt = putVolume(take(96), volume, "volume");
      const filterAt = filter == null ? 0 : putFilter(take(80), filter, "filter");
      const countAt = take(4);
      let targetsAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        targetsAt = take(32 * capacity);
        values.check(wasm.sf_world_overlap(this.handle, volumeAt, filterAt, targetsAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(targetsAt, count, 32, out, readTarget, Target);
    } finally {
      leave(mark);
    }
  }

  /** Finds the closest point of the world within a distance. */
  closestPoint(point: Input<Vec3>, maxDistance: number, filter?: Input<Filter> | null, out: Hit = new Hit()): Hit | null {
    const mark = enter();
    try {
      const pointAt = writeVec3(take(12), point, "point");
      const filterAt = filter == null ? 0 : putFilter(take(80), filter, "filter");
      const foundAt = take(1);
      const hitAt = values.room(72);
      values.check(wasm.sf_world_closest_point(this.handle, pointAt, maxDistance, filterAt, foundAt, hitAt));
      if (u8[foundAt] === 0) return null;
      return readHit(hitAt, out);
    } finally {
      leave(mark);
    }
  }

  /**
   * Finds how to take a volume out of a collider. It may allocate, and its last bits may differ
   * between platforms.
   */
  penetration(volume: Input<Volume>, collider: ColliderId, out: Penetration = new Penetration()): Penetration | null {
    const mark = enter();
    try {
      const volumeAt = putVolume(take(96), volume, "volume");
      const foundAt = take(1);
      const penetrationAt = values.room(24);
      values.check(wasm.sf_world_penetration(this.handle, volumeAt, values.long(collider, "collider"), foundAt, penetrationAt));
      if (u8[foundAt] === 0) return null;
      return readPenetration(penetrationAt, out);
    } finally {
      leave(mark);
    }
  }

  /**
   * Gives a character that has none a body, for rays, triggers, props and other characters to meet.
   */
  addCharacter(character: Character, tag: bigint | number = 0n): BodyId {
    const mark = enter();
    try {
      const bodyAt = take(8);
      values.check(wasm.sf_world_add_character(this.handle, values.handleOf(character, "character"), values.long(tag, "tag"), bodyAt));
      return values.readLong(bodyAt);
    } finally {
      leave(mark);
    }
  }

  /** Removes a character's body. It can still move, and nothing meets it. */
  removeCharacter(character: Character): void {
    values.check(wasm.sf_world_remove_character(this.handle, values.handleOf(character, "character")));
  }

  /**
   * Gives a character that has none a character's body that is already there, as in a decoded world.
   */
  attachCharacter(character: Character, body: BodyId): void {
    values.check(wasm.sf_world_attach_character(this.handle, values.handleOf(character, "character"), values.long(body, "body")));
  }

  #tickCrowd?: MoveReport[];
  /**
   * One tick of many characters at once, each with the controls at its index. If one move is refused
   * the others are still made, and the error is the first. The next call overwrites the result,
   * unless you give an `out`.
   */
  tickCrowd(characters: List<Character>, controls: List<Controls>, out: MoveReport[] = (this.#tickCrowd ??= [])): MoveReport[] {
    const mark = enter();
    try {
      const charactersCount = values.count(characters, 1, "characters");
      const charactersAt = take(charactersCount * 4);
      values.putList(charactersAt, characters, 4, "characters", values.putHandle);
      const controlsCount = values.count(controls, 1, "controls");
      const controlsAt = take(controlsCount * 80);
      values.putList(controlsAt, controls, 80, "controls", putControls);
      const reportsAt = values.room(224, charactersCount);
      values.check(wasm.sf_world_tick_crowd(this.handle, charactersAt, charactersCount, controlsAt, controlsCount, reportsAt, charactersCount));
      return values.readStructs(reportsAt, charactersCount, 224, out, readMoveReport, MoveReport);
    } finally {
      leave(mark);
    }
  }

  #moveCrowd?: MoveReport[];
  /**
   * The same as a crowd's tick, with moves in place of controls. The next call overwrites the result,
   * unless you give an `out`.
   */
  moveCrowd(characters: List<Character>, moves: List<Move>, out: MoveReport[] = (this.#moveCrowd ??= [])): MoveReport[] {
    const mark = enter();
    try {
      const charactersCount = values.count(characters, 1, "characters");
      const charactersAt = take(charactersCount * 4);
      values.putList(charactersAt, characters, 4, "characters", values.putHandle);
      const movesCount = values.count(moves, 1, "moves");
      const movesAt = take(movesCount * 224);
      values.putList(movesAt, moves, 224, "moves", putMove);
      const reportsAt = values.room(224, charactersCount);
      values.check(wasm.sf_world_move_crowd(this.handle, charactersAt, charactersCount, movesAt, movesCount, reportsAt, charactersCount));
      return values.readStructs(reportsAt, charactersCount, 224, out, readMoveReport, MoveReport);
    } finally {
      leave(mark);
    }
  }

  /** The edges of the solids that may touch a box, as a character on these layers meets them. */
  debugLines(box: Input<Aabb>, layers?: Input<Layers> | null, out: DebugLine[] = []): DebugLine[] {
    const mark = enter();
    try {
      const boxAt = putAabb(take(24), box, "box");
      const layersAt = layers == null ? 0 : putLayers(take(16), layers, "layers");
      const countAt = take(4);
      let linesAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        linesAt = values.room(32, capacity);
        values.check(wasm.sf_world_debug_lines(this.handle, boxAt, layersAt, linesAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(linesAt, count, 32, out, readDebugLine, DebugLine);
    } finally {
      leave(mark);
    }
  }

  /** Replaces what the snapshot holds. The cost follows what changed since the last save. */
  save(snapshot: Snapshot): void {
    values.check(wasm.sf_world_save(this.handle, values.handleOf(snapshot, "snapshot")));
  }

  /** Makes this world what the saved one was, ids and events included. */
  restore(snapshot: Snapshot): void {
    values.check(wasm.sf_world_restore(this.handle, values.handleOf(snapshot, "snapshot")));
  }

  /** Call it just before the move that may be replayed. */
  saveMoment(moment: Moment): void {
    values.check(wasm.sf_world_save_moment(this.handle, values.handleOf(moment, "moment")));
  }

  /**
   * Shows queries and replays the moving bodies as they were. Until it resumes, changes are refused.
   */
  rewind(moment: Moment): void {
    values.check(wasm.sf_world_rewind(this.handle, values.handleOf(moment, "moment")));
  }

  /** Comes back from any number of rewinds, to the bit. */
  resume(): void {
    values.check(wasm.sf_world_resume(this.handle));
  }

  /**
   * All that a snapshot would hold, as bytes that open on any machine and in every later release. A
   * shape of the level, which may be empty, is named by its place there and not sent.
   */
  encode(level: List<Shape> = []): Uint8Array<ArrayBuffer> {
    const mark = enter();
    try {
      const levelCount = values.count(level, 1, "level");
      const levelAt = take(levelCount * 4);
      values.putList(levelAt, level, 4, "level", values.putHandle);
      const countAt = take(4);
      let bytesAt, capacity, count = 4096;
      do {
        capacity = count;
        bytesAt = take(1 * capacity);
        values.check(wasm.sf_world_encode(this.handle, levelAt, levelCount, bytesAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return u8.slice(bytesAt, bytesAt + count);
    } finally {
      leave(mark);
    }
  }

  /**
   * Makes this world what the encoded one was, and gives how many bytes it took. The level has shapes
   * that were made alike, in the same places.
   */
  decode(bytes: Uint8Array | ArrayBuffer, level: List<Shape> = []): number {
    const mark = enter();
    try {
      const bytesAt = values.putBytes(bytes, "bytes");
      const bytesCount = bytes.byteLength;
      const levelCount = values.count(level, 1, "level");
      const levelAt = take(levelCount * 4);
      values.putList(levelAt, level, 4, "level", values.putHandle);
      const takenAt = take(4);
      values.check(wasm.sf_world_decode(this.handle, bytesAt, bytesCount, levelAt, levelCount, takenAt));
      return u32[takenAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /**
   * For spotting a desync: a hash of its bodies, colliders and hinges. Compare within one release.
   */
  hash(): bigint {
    const mark = enter();
    try {
      const hashAt = take(8);
      values.check(wasm.sf_world_hash(this.handle, hashAt));
      return values.readLong(hashAt);
    } finally {
      leave(mark);
    }
  }

  /** The hash of one body, to find the one that differs. */
  hashBody(body: BodyId): bigint {
    const mark = enter();
    try {
      const hashAt = take(8);
      values.check(wasm.sf_world_hash_body(this.handle, values.long(body, "body"), hashAt));
      return values.readLong(hashAt);
    } finally {
      leave(mark);
    }
  }
}

/** A capsule that walks, with the locomotion that steers it. */
export class Character extends Handle {

  /** A character at rest with its feet at a point. It has no body until a world adds it. */
  constructor(feet: Input<Vec3>, params?: Input<CharacterParams> | null, locomotion?: Input<LocomotionParams> | null) {
    super();
    const mark = enter();
    try {
      const feetAt = writeVec3(take(12), feet, "feet");
      const paramsAt = params == null ? 0 : putCharacterParams(take(96), params, "params");
      const locomotionAt = locomotion == null ? 0 : putLocomotionParams(take(704), locomotion, "locomotion");
      const characterAt = take(4);
      values.check(wasm.sf_character_create(feetAt, paramsAt, locomotionAt, characterAt));
      this.handle = u32[characterAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the character, and removes its body or its player. */
  destroy(): void {
    values.check(wasm.sf_character_destroy(this.handle));
  }

  /** Its body, or none. */
  getBody(): BodyId {
    const mark = enter();
    try {
      const bodyAt = take(8);
      values.check(wasm.sf_character_get_body(this.handle, bodyAt));
      return values.readLong(bodyAt);
    } finally {
      leave(mark);
    }
  }

  /** Its size and limits. */
  getParams(out: CharacterParams = new CharacterParams()): CharacterParams {
    const mark = enter();
    try {
      const paramsAt = values.room(96);
      values.check(wasm.sf_character_get_params(this.handle, paramsAt));
      return readCharacterParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** They may change between any two moves. Other fields stay. */
  setParams(params: Input<CharacterParams>): void {
    const mark = enter();
    try {
      const present = values.room(96);
      values.check(wasm.sf_character_get_params(this.handle, present));
      const paramsAt = writeCharacterParams(present, params, "params");
      values.check(wasm.sf_character_set_params(this.handle, paramsAt));
    } finally {
      leave(mark);
    }
  }

  /** How it is steered, and which moves it has. */
  getLocomotion(out: LocomotionParams = new LocomotionParams()): LocomotionParams {
    const mark = enter();
    try {
      const paramsAt = values.room(704);
      values.check(wasm.sf_character_get_locomotion(this.handle, paramsAt));
      return readLocomotionParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** They may change between any two ticks. Other fields stay. */
  setLocomotion(params: Input<LocomotionParams>): void {
    const mark = enter();
    try {
      const present = values.room(704);
      values.check(wasm.sf_character_get_locomotion(this.handle, present));
      const paramsAt = writeLocomotionParams(present, params, "params");
      values.check(wasm.sf_character_set_locomotion(this.handle, paramsAt));
    } finally {
      leave(mark);
    }
  }

  /** Where it is, how it moves and what it stands on. */
  getState(out: CharacterState = new CharacterState()): CharacterState {
    const mark = enter();
    try {
      const stateAt = values.room(176);
      values.check(wasm.sf_character_get_state(this.handle, stateAt));
      return readCharacterState(stateAt, out);
    } finally {
      leave(mark);
    }
  }

  /**
   * This is no rollback, as a character remembers more: copy or encode it for that. Other fields
   * stay.
   */
  setState(state: Input<CharacterState>): void {
    const mark = enter();
    try {
      const present = values.room(176);
      values.check(wasm.sf_character_get_state(this.handle, present));
      const stateAt = writeCharacterState(present, state, "state");
      values.check(wasm.sf_character_set_state(this.handle, stateAt));
    } finally {
      leave(mark);
    }
  }

  /** The way that it faces: level and of unit length, or zero until it is first steered. */
  getFacing(out: Vec3 = new Vec3()): Vec3 {
    const mark = enter();
    try {
      const facingAt = take(12);
      values.check(wasm.sf_character_get_facing(this.handle, facingAt));
      return readVec3(facingAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Turns it at once. Other fields stay. */
  setFacing(facing: Input<Vec3>): void {
    const mark = enter();
    try {
      const present = values.room(176);
      values.check(wasm.sf_character_get_state(this.handle, present));
      const facingAt = writeVec3(present + 4, facing, "facing");
      values.check(wasm.sf_character_set_facing(this.handle, facingAt));
    } finally {
      leave(mark);
    }
  }

  #tick?: MoveReport;
  /**
   * One whole tick: steers by the controls, moves, and applies the move to the world. The next call
   * overwrites the result, unless you give an `out`.
   */
  tick(world: World, controls: Input<Controls>, filter?: Input<Filter> | null, out: MoveReport = (this.#tick ??= new MoveReport())): MoveReport {
    const mark = enter();
    try {
      const controlsAt = putControls(take(80), controls, "controls");
      const filterAt = filter == null ? 0 : putFilter(take(80), filter, "filter");
      const reportAt = values.room(224);
      values.check(wasm.sf_character_tick(this.handle, values.handleOf(world, "world"), controlsAt, filterAt, reportAt));
      return readMoveReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  #steer?: Move;
  /**
   * The first part of a tick: the move that the controls ask for, which the game may add to. The next
   * call overwrites the result, unless you give an `out`.
   */
  steer(world: World, controls: Input<Controls>, filter?: Input<Filter> | null, out: Move = (this.#steer ??= new Move())): Move {
    const mark = enter();
    try {
      const controlsAt = putControls(take(80), controls, "controls");
      const filterAt = filter == null ? 0 : putFilter(take(80), filter, "filter");
      const moveAt = values.room(224);
      values.check(wasm.sf_character_steer(this.handle, values.handleOf(world, "world"), controlsAt, filterAt, moveAt));
      return readMove(moveAt, out);
    } finally {
      leave(mark);
    }
  }

  #move?: MoveReport;
  /**
   * The rest of a tick: makes a move, and applies it to the world. The next call overwrites the
   * result, unless you give an `out`.
   */
  move(world: World, move: Input<Move>, out: MoveReport = (this.#move ??= new MoveReport())): MoveReport {
    const mark = enter();
    try {
      const moveAt = putMove(take(224), move, "move");
      const reportAt = values.room(224);
      values.check(wasm.sf_character_move(this.handle, values.handleOf(world, "world"), moveAt, reportAt));
      return readMoveReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  #replay?: MoveReport;
  /**
   * Makes a move and leaves the world alone, as a replay in a rewound world must. The next call
   * overwrites the result, unless you give an `out`.
   */
  replay(world: World, move: Input<Move>, out: MoveReport = (this.#replay ??= new MoveReport())): MoveReport {
    const mark = enter();
    try {
      const moveAt = putMove(take(224), move, "move");
      const reportAt = values.room(224);
      values.check(wasm.sf_character_replay(this.handle, values.handleOf(world, "world"), moveAt, reportAt));
      return readMoveReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Brings its body to where it is, after a replay, a rollback or a change of its state. */
  sync(world: World): void {
    values.check(wasm.sf_character_sync(this.handle, values.handleOf(world, "world")));
  }

  /** The report of its last move, with where it is now. */
  getReport(out: MoveReport = new MoveReport()): MoveReport {
    const mark = enter();
    try {
      const reportAt = values.room(224);
      values.check(wasm.sf_character_get_report(this.handle, reportAt));
      return readMoveReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  #contacts?: Contact[];
  /**
   * What its last move ran into, in order, and then the ground that it ended on. The next call
   * overwrites the result, unless you give an `out`.
   */
  contacts(out: Contact[] = (this.#contacts ??= [])): Contact[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let contactsAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        contactsAt = values.room(104, capacity);
        values.check(wasm.sf_character_contacts(this.handle, contactsAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(contactsAt, count, 104, out, readContact, Contact);
    } finally {
      leave(mark);
    }
  }

  /** The feet at the start of its last move, at each turn, and at the end. */
  path(out: Vec3[] = []): Vec3[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let pointsAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        pointsAt = take(12 * capacity);
        values.check(wasm.sf_character_path(this.handle, pointsAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(pointsAt, count, 12, out, readVec3, Vec3);
    } finally {
      leave(mark);
    }
  }

  /** What an animation graph needs, after the move. */
  getAnimation(world: World, out: AnimationInfo = new AnimationInfo()): AnimationInfo {
    const mark = enter();
    try {
      const infoAt = values.room(120);
      values.check(wasm.sf_character_get_animation(this.handle, values.handleOf(world, "world"), infoAt));
      return readAnimationInfo(infoAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Spawns or teleports it and its body to the nearest free spot, at rest, if there is one. */
  place(world: World, place: Input<Place>): boolean {
    const mark = enter();
    try {
      const placeAt = putPlace(take(120), place, "place");
      const placedAt = take(1);
      values.check(wasm.sf_character_place(this.handle, values.handleOf(world, "world"), placeAt, placedAt));
      return u8[placedAt] !== 0;
    } finally {
      leave(mark);
    }
  }

  /** Whether there is room to place it. */
  fits(world: World, place: Input<Place>): boolean {
    const mark = enter();
    try {
      const placeAt = putPlace(take(120), place, "place");
      const fitsAt = take(1);
      values.check(wasm.sf_character_fits(this.handle, values.handleOf(world, "world"), placeAt, fitsAt));
      return u8[fitsAt] !== 0;
    } finally {
      leave(mark);
    }
  }

  /** Finds the first thing in the way of its capsule. */
  sweep(world: World, sweep: Input<Sweep>, out: SweepHit = new SweepHit()): SweepHit | null {
    const mark = enter();
    try {
      const sweepAt = putSweep(take(112), sweep, "sweep");
      const foundAt = take(1);
      const hitAt = values.room(128);
      values.check(wasm.sf_character_sweep(this.handle, values.handleOf(world, "world"), sweepAt, foundAt, hitAt));
      if (u8[foundAt] === 0) return null;
      return readSweepHit(hitAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Its capsule and velocity, and the contacts, path and pushes of its last move. */
  debugLines(out: DebugLine[] = []): DebugLine[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let linesAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        linesAt = values.room(32, capacity);
        values.check(wasm.sf_character_debug_lines(this.handle, linesAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(linesAt, count, 32, out, readDebugLine, DebugLine);
    } finally {
      leave(mark);
    }
  }

  /**
   * Takes another character's parameters, state and last report, and keeps its own body. A spare
   * character is thus a saved one.
   */
  copyFrom(other: Character): void {
    values.check(wasm.sf_character_copy_from(this.handle, values.handleOf(other, "other")));
  }

  /**
   * Its state and its locomotion's, as bytes that open on any machine and in every later release.
   */
  encode(): Uint8Array<ArrayBuffer> {
    const mark = enter();
    try {
      const countAt = take(4);
      let bytesAt, capacity, count = 4096;
      do {
        capacity = count;
        bytesAt = take(1 * capacity);
        values.check(wasm.sf_character_encode(this.handle, bytesAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return u8.slice(bytesAt, bytesAt + count);
    } finally {
      leave(mark);
    }
  }

  /** Reads both states from the start of the bytes, and gives how many it took. */
  decode(bytes: Uint8Array | ArrayBuffer): number {
    const mark = enter();
    try {
      const bytesAt = values.putBytes(bytes, "bytes");
      const bytesCount = bytes.byteLength;
      const takenAt = take(4);
      values.check(wasm.sf_character_decode(this.handle, bytesAt, bytesCount, takenAt));
      return u32[takenAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /**
   * Makes a state from another world one of this world. Each body of theirs becomes ours at the same
   * index, and it lets go of any other. With empty lists, bodies keep their ids.
   */
  adopt(world: World, theirs: List<BodyId> = [], ours: List<BodyId> = []): void {
    const mark = enter();
    try {
      const theirsCount = values.count(theirs, 1, "theirs");
      const theirsAt = take(theirsCount * 8);
      values.putList(theirsAt, theirs, 8, "theirs", values.putLong);
      const oursCount = values.count(ours, 1, "ours");
      const oursAt = take(oursCount * 8);
      values.putList(oursAt, ours, 8, "ours", values.putLong);
      values.check(wasm.sf_character_adopt(this.handle, values.handleOf(world, "world"), theirsAt, theirsCount, oursAt, oursCount));
    } finally {
      leave(mark);
    }
  }

  /** For spotting a desync: a hash of its state, without ids. Compare within one release. */
  hash(): bigint {
    const mark = enter();
    try {
      const hashAt = take(8);
      values.check(wasm.sf_character_hash(this.handle, hashAt));
      return values.readLong(hashAt);
    } finally {
      leave(mark);
    }
  }

  /** The hash of its locomotion's state. */
  hashLocomotion(): bigint {
    const mark = enter();
    try {
      const hashAt = take(8);
      values.check(wasm.sf_character_hash_locomotion(this.handle, hashAt));
      return values.readLong(hashAt);
    } finally {
      leave(mark);
    }
  }
}

/** All of a world at one moment, for rolling back. Characters are saved apart. */
export class Snapshot extends Handle {

  /** A snapshot that holds nothing. */
  constructor() {
    super();
    const mark = enter();
    try {
      const snapshotAt = take(4);
      values.check(wasm.sf_snapshot_create(snapshotAt));
      this.handle = u32[snapshotAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the snapshot. */
  destroy(): void {
    values.check(wasm.sf_snapshot_destroy(this.handle));
  }
}

/** Where a world's moving bodies were on one tick: all that a replay of a character needs. */
export class Moment extends Handle {

  /** A moment that holds nothing. */
  constructor() {
    super();
    const mark = enter();
    try {
      const momentAt = take(4);
      values.check(wasm.sf_moment_create(momentAt));
      this.handle = u32[momentAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the moment. */
  destroy(): void {
    values.check(wasm.sf_moment_destroy(this.handle));
  }
}

/** Turns frames of any length into steps of one length. */
export class Clock extends Handle {

  /** A clock that owes no time. */
  constructor(params?: Input<ClockParams> | null) {
    super();
    const mark = enter();
    try {
      const paramsAt = params == null ? 0 : putClockParams(take(12), params, "params");
      const clockAt = take(4);
      values.check(wasm.sf_clock_create(paramsAt, clockAt));
      this.handle = u32[clockAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the clock. */
  destroy(): void {
    values.check(wasm.sf_clock_destroy(this.handle));
  }

  #advance?: ClockReport;
  /**
   * Takes the seconds since the last frame. The next call overwrites the result, unless you give an
   * `out`.
   */
  advance(frameTime: number, out: ClockReport = (this.#advance ??= new ClockReport())): ClockReport {
    const mark = enter();
    try {
      const reportAt = values.room(24);
      values.check(wasm.sf_clock_advance(this.handle, frameTime, reportAt));
      return readClockReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** A third-person camera that keeps out of the level. */
export class CameraBoom extends Handle {

  /** A boom at its full length. */
  constructor(params?: Input<CameraBoomParams> | null) {
    super();
    const mark = enter();
    try {
      const paramsAt = params == null ? 0 : putCameraBoomParams(take(20), params, "params");
      const boomAt = take(4);
      values.check(wasm.sf_camera_boom_create(paramsAt, boomAt));
      this.handle = u32[boomAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the boom. */
  destroy(): void {
    values.check(wasm.sf_camera_boom_destroy(this.handle));
  }

  /** Its reach and feel. */
  getParams(out: CameraBoomParams = new CameraBoomParams()): CameraBoomParams {
    const mark = enter();
    try {
      const paramsAt = values.room(20);
      values.check(wasm.sf_camera_boom_get_params(this.handle, paramsAt));
      return readCameraBoomParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** They may change at any time. Other fields stay. */
  setParams(params: Input<CameraBoomParams>): void {
    const mark = enter();
    try {
      const present = values.room(20);
      values.check(wasm.sf_camera_boom_get_params(this.handle, present));
      const paramsAt = writeCameraBoomParams(present, params, "params");
      values.check(wasm.sf_camera_boom_set_params(this.handle, paramsAt));
    } finally {
      leave(mark);
    }
  }

  #follow?: CameraPlace;
  /**
   * Call it after the character's move, on each tick or on each frame. The next call overwrites the
   * result, unless you give an `out`.
   */
  follow(world: World, character: Character, aim: Input<CameraAim>, out: CameraPlace = (this.#follow ??= new CameraPlace())): CameraPlace {
    const mark = enter();
    try {
      const aimAt = putCameraAim(take(128), aim, "aim");
      const placeAt = values.room(32);
      values.check(wasm.sf_camera_boom_follow(this.handle, values.handleOf(world, "world"), values.handleOf(character, "character"), aimAt, placeAt));
      return readCameraPlace(placeAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Forgets how far it was pulled in. Call it after a teleport. */
  reset(): void {
    values.check(wasm.sf_camera_boom_reset(this.handle));
  }
}

/**
 * Takes steps and snaps out of a camera's motion and eases them back in, so that stairs glide.
 */
export class ViewSmoother extends Handle {

  /** A smoother with no offset. */
  constructor(params?: Input<ViewSmootherParams> | null) {
    super();
    const mark = enter();
    try {
      const paramsAt = params == null ? 0 : putViewSmootherParams(take(12), params, "params");
      const smootherAt = take(4);
      values.check(wasm.sf_view_smoother_create(paramsAt, smootherAt));
      this.handle = u32[smootherAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the smoother. */
  destroy(): void {
    values.check(wasm.sf_view_smoother_destroy(this.handle));
  }

  #follow?: Vec3;
  /**
   * Call it after each move, with the move's time. Gives what to add to the camera's position. The
   * next call overwrites the result, unless you give an `out`.
   */
  follow(character: Character, dt: number, out: Vec3 = (this.#follow ??= new Vec3())): Vec3 {
    const mark = enter();
    try {
      const offsetAt = take(12);
      values.check(wasm.sf_view_smoother_follow(this.handle, values.handleOf(character, "character"), dt, offsetAt));
      return readVec3(offsetAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Forgets its offset. Call it after a teleport. */
  reset(): void {
    values.check(wasm.sf_view_smoother_reset(this.handle));
  }
}

/**
 * Steps a world and moves the players in it. It makes and takes packets, which the game carries.
 */
export class NetServer extends Handle {

  /** A server over a world. Once that is destroyed, the server can only be destroyed too. */
  constructor(world: World, params?: Input<NetParams> | null) {
    super();
    const mark = enter();
    try {
      const paramsAt = params == null ? 0 : putNetParams(take(24), params, "params");
      const serverAt = take(4);
      values.check(wasm.sf_net_server_create(values.handleOf(world, "world"), paramsAt, serverAt));
      this.handle = u32[serverAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the server, and removes its players. */
  destroy(): void {
    values.check(wasm.sf_net_server_destroy(this.handle));
  }

  /**
   * Names a moving body that both sides have. A scripted one is moved by both sides themselves.
   */
  name(body: BodyId, name: string, scripted: boolean = false): void {
    values.check(wasm.sf_net_server_name(this.handle, values.long(body, "body"), values.putText(name, "name"), scripted ? 1 : 0));
  }

  /**
   * Makes a player of a character that has no body. The server alone moves it, and the handle reads
   * and changes it. When the player is removed, the character goes back to what it was before.
   */
  add(character: Character, tag: bigint | number = 0n): PlayerId {
    const mark = enter();
    try {
      const playerAt = take(4);
      values.check(wasm.sf_net_server_add(this.handle, values.handleOf(character, "character"), values.long(tag, "tag"), playerAt));
      return u32[playerAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Removes a player, with its body. */
  remove(player: PlayerId): void {
    values.check(wasm.sf_net_server_remove(this.handle, values.unsigned(player, "player")));
  }

  /** Takes a packet from this player's client. A damaged one is refused, and a late one is not. */
  receive(player: PlayerId, packet: Uint8Array | ArrayBuffer): void {
    const mark = enter();
    try {
      const packetAt = values.putBytes(packet, "packet");
      const packetCount = packet.byteLength;
      values.check(wasm.sf_net_server_receive(this.handle, values.unsigned(player, "player"), packetAt, packetCount));
    } finally {
      leave(mark);
    }
  }

  #step?: StepReport;
  /**
   * Makes one tick: steps the world, and moves each player by one input. The next call overwrites the
   * result, unless you give an `out`.
   */
  step(out: StepReport = (this.#step ??= new StepReport())): StepReport {
    const mark = enter();
    try {
      const reportAt = values.room(12);
      values.check(wasm.sf_net_server_step(this.handle, reportAt));
      return readStepReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  /** What to send to this player after a step, once, if any. */
  packet(player: PlayerId): Uint8Array<ArrayBuffer> | null {
    const mark = enter();
    try {
      const countAt = take(4);
      let packetAt, capacity, count = 4096;
      do {
        capacity = count;
        packetAt = take(1 * capacity);
        values.check(wasm.sf_net_server_packet(this.handle, values.unsigned(player, "player"), packetAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      if (count === 0) return null;
      return u8.slice(packetAt, packetAt + count);
    } finally {
      leave(mark);
    }
  }

  /** The number of the tick that the next step makes. The first is 1. */
  getNextTick(): number {
    const mark = enter();
    try {
      const tickAt = take(4);
      values.check(wasm.sf_net_server_get_next_tick(this.handle, tickAt));
      return u32[tickAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** The players, oldest first. */
  players(out: PlayerId[] = []): PlayerId[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let playersAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        playersAt = take(4 * capacity);
        values.check(wasm.sf_net_server_players(this.handle, playersAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readNumbers(playersAt, count, 4, out, values.readUnsigned);
    } finally {
      leave(mark);
    }
  }

  /** Whose body this is, or none. */
  playerOf(body: BodyId): PlayerId {
    const mark = enter();
    try {
      const playerAt = take(4);
      values.check(wasm.sf_net_server_player_of(this.handle, values.long(body, "body"), playerAt));
      return u32[playerAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** What the last step did for a player. The character has the report of its move. */
  getLastTick(player: PlayerId, out: PlayerTick = new PlayerTick()): PlayerTick {
    const mark = enter();
    try {
      const tickAt = values.room(24);
      values.check(wasm.sf_net_server_get_last_tick(this.handle, values.unsigned(player, "player"), tickAt));
      return readPlayerTick(tickAt, out);
    } finally {
      leave(mark);
    }
  }

  /** A player's controls, as the last step played them. */
  getControls(player: PlayerId, out: Controls = new Controls()): Controls {
    const mark = enter();
    try {
      const controlsAt = values.room(80);
      values.check(wasm.sf_net_server_get_controls(this.handle, values.unsigned(player, "player"), controlsAt));
      return readControls(controlsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** For a player with no client, such as a bot. The controls hold until they are set again. */
  setControls(player: PlayerId, controls: Input<Controls>): void {
    const mark = enter();
    try {
      const controlsAt = putControls(take(80), controls, "controls");
      values.check(wasm.sf_net_server_set_controls(this.handle, values.unsigned(player, "player"), controlsAt));
    } finally {
      leave(mark);
    }
  }

  /** A player's totals. */
  getStats(player: PlayerId, out: PlayerStats = new PlayerStats()): PlayerStats {
    const mark = enter();
    try {
      const statsAt = values.room(48);
      values.check(wasm.sf_net_server_get_stats(this.handle, values.unsigned(player, "player"), statsAt));
      return readPlayerStats(statsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Adds a blow to the player's next tick, in metres a second. */
  knockBack(player: PlayerId, velocity: Input<Vec3>): void {
    const mark = enter();
    try {
      const velocityAt = writeVec3(take(12), velocity, "velocity");
      values.check(wasm.sf_net_server_knock_back(this.handle, values.unsigned(player, "player"), velocityAt));
    } finally {
      leave(mark);
    }
  }

  /** Finds the closest hit in the world as the shooter saw it. Unlike a tick, it allocates. */
  cast(shooter: PlayerId, cast: Input<Cast>, filter?: Input<Filter> | null, out: Hit = new Hit()): Hit | null {
    const mark = enter();
    try {
      const castAt = putCast(take(140), cast, "cast");
      const filterAt = filter == null ? 0 : putFilter(take(80), filter, "filter");
      const foundAt = take(1);
      const hitAt = values.room(72);
      values.check(wasm.sf_net_server_cast(this.handle, values.unsigned(shooter, "shooter"), castAt, filterAt, foundAt, hitAt));
      if (u8[foundAt] === 0) return null;
      return readHit(hitAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** Steps a world, predicts one player in it, and shows the rest as the server tells. */
export class NetClient extends Handle {

  /**
   * A client over a world that holds the server's level. It alone moves the character, which has no
   * body and the server's parameters, and whose handle then reads the prediction.
   */
  constructor(world: World, character: Character, params?: Input<NetParams> | null) {
    super();
    const mark = enter();
    try {
      const paramsAt = params == null ? 0 : putNetParams(take(24), params, "params");
      const clientAt = take(4);
      values.check(wasm.sf_net_client_create(values.handleOf(world, "world"), values.handleOf(character, "character"), paramsAt, clientAt));
      this.handle = u32[clientAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /**
   * Ends the client and removes every player's body. The character goes back to what it was before.
   */
  destroy(): void {
    values.check(wasm.sf_net_client_destroy(this.handle));
  }

  /** Names a moving body as the server does. Unless it is scripted, the client then moves it. */
  name(body: BodyId, name: string, scripted: boolean = false): void {
    values.check(wasm.sf_net_client_name(this.handle, values.long(body, "body"), values.putText(name, "name"), scripted ? 1 : 0));
  }

  /** Takes a packet from the server. A damaged one is refused, and a late one is not. */
  receive(packet: Uint8Array | ArrayBuffer): void {
    const mark = enter();
    try {
      const packetAt = values.putBytes(packet, "packet");
      const packetCount = packet.byteLength;
      values.check(wasm.sf_net_client_receive(this.handle, packetAt, packetCount));
    } finally {
      leave(mark);
    }
  }

  #advance?: ClockReport;
  /**
   * Call it once a frame. It makes any correction, and says how many times to step. The next call
   * overwrites the result, unless you give an `out`.
   */
  advance(frameTime: number, out: ClockReport = (this.#advance ??= new ClockReport())): ClockReport {
    const mark = enter();
    try {
      const reportAt = values.room(24);
      values.check(wasm.sf_net_client_advance(this.handle, frameTime, reportAt));
      return readClockReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  #step?: MoveReport;
  /**
   * Makes one tick: steps the world, and moves the player. The time in the controls is not read. The
   * next call overwrites the result, unless you give an `out`.
   */
  step(controls: Input<Controls>, out: MoveReport = (this.#step ??= new MoveReport())): MoveReport {
    const mark = enter();
    try {
      const controlsAt = putControls(take(80), controls, "controls");
      const reportAt = values.room(224);
      values.check(wasm.sf_net_client_step(this.handle, controlsAt, reportAt));
      return readMoveReport(reportAt, out);
    } finally {
      leave(mark);
    }
  }

  /** What to send after a step, once, if any. */
  packet(): Uint8Array<ArrayBuffer> | null {
    const mark = enter();
    try {
      const countAt = take(4);
      let packetAt, capacity, count = 4096;
      do {
        capacity = count;
        packetAt = take(1 * capacity);
        values.check(wasm.sf_net_client_packet(this.handle, packetAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      if (count === 0) return null;
      return u8.slice(packetAt, packetAt + count);
    } finally {
      leave(mark);
    }
  }

  #viewFeet?: Vec3;
  /**
   * Where to draw the player's feet at a blend, with corrections eased in. The next call overwrites
   * the result, unless you give an `out`.
   */
  viewFeet(blend: number = 1, out: Vec3 = (this.#viewFeet ??= new Vec3())): Vec3 {
    const mark = enter();
    try {
      const feetAt = take(12);
      values.check(wasm.sf_net_client_view_feet(this.handle, blend, feetAt));
      return readVec3(feetAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Whether the player is in the server's game, which takes a round trip and a half. */
  getJoined(): boolean {
    const mark = enter();
    try {
      const joinedAt = take(1);
      values.check(wasm.sf_net_client_get_joined(this.handle, joinedAt));
      return u8[joinedAt] !== 0;
    } finally {
      leave(mark);
    }
  }

  /** Its player, or none until the first update. */
  getPlayer(): PlayerId {
    const mark = enter();
    try {
      const playerAt = take(4);
      values.check(wasm.sf_net_client_get_player(this.handle, playerAt));
      return u32[playerAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** The server's number for the tick that the next step makes, once it has joined. */
  getNextTick(): number {
    const mark = enter();
    try {
      const tickAt = take(4);
      values.check(wasm.sf_net_client_get_next_tick(this.handle, tickAt));
      return u32[tickAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** The player's state on the server as of the last update. */
  getConfirmed(out: CharacterState = new CharacterState()): CharacterState {
    const mark = enter();
    try {
      const stateAt = values.room(176);
      values.check(wasm.sf_net_client_get_confirmed(this.handle, stateAt));
      return readCharacterState(stateAt, out);
    } finally {
      leave(mark);
    }
  }

  #others?: RemotePlayer[];
  /**
   * The other players, oldest first. The next call overwrites the result, unless you give an `out`.
   */
  others(out: RemotePlayer[] = (this.#others ??= [])): RemotePlayer[] {
    const mark = enter();
    try {
      const countAt = take(4);
      let othersAt, capacity, count = out.length + 32;
      do {
        capacity = count;
        othersAt = values.room(96, capacity);
        values.check(wasm.sf_net_client_others(this.handle, othersAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      return values.readStructs(othersAt, count, 96, out, readRemotePlayer, RemotePlayer);
    } finally {
      leave(mark);
    }
  }

  /** How well it predicts. */
  getStats(out: ClientStats = new ClientStats()): ClientStats {
    const mark = enter();
    try {
      const statsAt = values.room(48);
      values.check(wasm.sf_net_client_get_stats(this.handle, statsAt));
      return readClientStats(statsAt, out);
    } finally {
      leave(mark);
    }
  }
}

/** One direction of a bad connection, for trying online play on one machine. */
export class SimulatedLink extends Handle {

  /** The same seed and calls give the same fates on every platform. */
  constructor(params: Input<LinkParams>, seed: number = 1) {
    super();
    const mark = enter();
    try {
      const paramsAt = putLinkParams(take(20), params, "params");
      const linkAt = take(4);
      values.check(wasm.sf_simulated_link_create(paramsAt, values.unsigned(seed, "seed"), linkAt));
      this.handle = u32[linkAt >> 2];
    } finally {
      leave(mark);
    }
  }

  /** Ends the link, and loses what is on its way. */
  destroy(): void {
    values.check(wasm.sf_simulated_link_destroy(this.handle));
  }

  /** How bad it is. */
  getParams(out: LinkParams = new LinkParams()): LinkParams {
    const mark = enter();
    try {
      const paramsAt = values.room(20);
      values.check(wasm.sf_simulated_link_get_params(this.handle, paramsAt));
      return readLinkParams(paramsAt, out);
    } finally {
      leave(mark);
    }
  }

  /** Packets that are on their way are not affected. Other fields stay. */
  setParams(params: Input<LinkParams>): void {
    const mark = enter();
    try {
      const present = values.room(20);
      values.check(wasm.sf_simulated_link_get_params(this.handle, present));
      const paramsAt = writeLinkParams(present, params, "params");
      values.check(wasm.sf_simulated_link_set_params(this.handle, paramsAt));
    } finally {
      leave(mark);
    }
  }

  /** Copies a packet of up to `MAX_PACKET_SIZE` bytes. An empty one is not sent. */
  send(packet: Uint8Array | ArrayBuffer): void {
    const mark = enter();
    try {
      const packetAt = values.putBytes(packet, "packet");
      const packetCount = packet.byteLength;
      values.check(wasm.sf_simulated_link_send(this.handle, packetAt, packetCount));
    } finally {
      leave(mark);
    }
  }

  /** Lets seconds pass. */
  advance(time: number): void {
    values.check(wasm.sf_simulated_link_advance(this.handle, time));
  }

  /** The next packet that has arrived, if any. */
  receive(): Uint8Array<ArrayBuffer> | null {
    const mark = enter();
    try {
      const countAt = take(4);
      let packetAt, capacity, count = 4096;
      do {
        capacity = count;
        packetAt = take(1 * capacity);
        values.check(wasm.sf_simulated_link_receive(this.handle, packetAt, capacity, countAt));
        count = u32[countAt >> 2];
      } while (count > capacity);
      if (count === 0) return null;
      return u8.slice(packetAt, packetAt + count);
    } finally {
      leave(mark);
    }
  }
}

function readVec3(at: number, out: Vec3): Vec3 {
  const x = f32[at >> 2], y = f32[(at + 4) >> 2], z = f32[(at + 8) >> 2];
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

function writeVec3(at: number, value: Input<Vec3>, name: string): number {
  const rule = "must be {x, y, z} or 3 numbers";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const numbers = value as ArrayLike<number>;
    if (numbers.length !== 3) values.refuse(name, value, rule);
    f32[at >> 2] = numbers[0];
    f32[(at + 4) >> 2] = numbers[1];
    f32[(at + 8) >> 2] = numbers[2];
  } else {
    const parts = value as Vec3;
    if (parts == null || typeof parts.x !== "number") values.refuse(name, value, rule);
    f32[at >> 2] = parts.x;
    f32[(at + 4) >> 2] = parts.y;
    f32[(at + 8) >> 2] = parts.z;
  }
  return at;
}

function readVec2(at: number, out: Vec2): Vec2 {
  const x = f32[at >> 2], y = f32[(at + 4) >> 2];
  out.x = x;
  out.y = y;
  return out;
}

function writeVec2(at: number, value: Input<Vec2>, name: string): number {
  const rule = "must be {x, y} or 2 numbers";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const numbers = value as ArrayLike<number>;
    if (numbers.length !== 2) values.refuse(name, value, rule);
    f32[at >> 2] = numbers[0];
    f32[(at + 4) >> 2] = numbers[1];
  } else {
    const parts = value as Vec2;
    if (parts == null || typeof parts.x !== "number") values.refuse(name, value, rule);
    f32[at >> 2] = parts.x;
    f32[(at + 4) >> 2] = parts.y;
  }
  return at;
}

function readDoubleVec3(at: number, out: DoubleVec3): DoubleVec3 {
  out.x = f64[at >> 3];
  out.y = f64[(at + 8) >> 3];
  out.z = f64[(at + 16) >> 3];
  return out;
}

function readQuat(at: number, out: Quat): Quat {
  const x = f32[at >> 2], y = f32[(at + 4) >> 2], z = f32[(at + 8) >> 2], w = f32[(at + 12) >> 2];
  out.x = x;
  out.y = y;
  out.z = z;
  out.w = w;
  return out;
}

function writeQuat(at: number, value: Input<Quat>, name: string): number {
  const rule = "must be {x, y, z, w} or 4 numbers";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const numbers = value as ArrayLike<number>;
    if (numbers.length !== 4) values.refuse(name, value, rule);
    f32[at >> 2] = numbers[0];
    f32[(at + 4) >> 2] = numbers[1];
    f32[(at + 8) >> 2] = numbers[2];
    f32[(at + 12) >> 2] = numbers[3];
  } else {
    const parts = value as Quat;
    if (parts == null || typeof parts.x !== "number") values.refuse(name, value, rule);
    f32[at >> 2] = parts.x;
    f32[(at + 4) >> 2] = parts.y;
    f32[(at + 8) >> 2] = parts.z;
    f32[(at + 12) >> 2] = parts.w;
  }
  return at;
}

function readMat3(at: number, out: Mat3): Mat3 {
  readVec3(at, out.x);
  readVec3(at + 12, out.y);
  readVec3(at + 24, out.z);
  return out;
}

function writeMat3(at: number, value: Input<Mat3>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "x": {
        const item = value.x;
        if (item === undefined) break;
        writeVec3(at, item, "x");
        break;
      }
      case "y": {
        const item = value.y;
        if (item === undefined) break;
        writeVec3(at + 12, item, "y");
        break;
      }
      case "z": {
        const item = value.z;
        if (item === undefined) break;
        writeVec3(at + 24, item, "z");
        break;
      }
      default:
        values.refuseField(name, key, new Mat3());
    }
  }
  return at;
}

function readPose(at: number, out: Pose): Pose {
  readVec3(at, out.position);
  readQuat(at + 12, out.rotation);
  return out;
}

function writePose(at: number, value: Input<Pose>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "position": {
        const item = value.position;
        if (item === undefined) break;
        writeVec3(at, item, "position");
        break;
      }
      case "rotation": {
        const item = value.rotation;
        if (item === undefined) break;
        writeQuat(at + 12, item, "rotation");
        break;
      }
      default:
        values.refuseField(name, key, new Pose());
    }
  }
  return at;
}

function putPose(at: number, value: Input<Pose>, name: string): number {
  wasm.memcpy(at, defaultCompoundPart() + 8, 28);
  return writePose(at, value, name);
}

function readAabb(at: number, out: Aabb): Aabb {
  readVec3(at, out.min);
  readVec3(at + 12, out.max);
  return out;
}

function writeAabb(at: number, value: Input<Aabb>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "min": {
        const item = value.min;
        if (item === undefined) break;
        writeVec3(at, item, "min");
        break;
      }
      case "max": {
        const item = value.max;
        if (item === undefined) break;
        writeVec3(at + 12, item, "max");
        break;
      }
      default:
        values.refuseField(name, key, new Aabb());
    }
  }
  return at;
}

function putAabb(at: number, value: Input<Aabb>, name: string): number {
  values.fill(at, 24, 0);
  return writeAabb(at, value, name);
}

function readLayers(at: number, out: Layers): Layers {
  out.group = values.readLong(at);
  out.mask = values.readLong(at + 8);
  return out;
}

function writeLayers(at: number, value: Input<Layers>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "group": {
        const item = value.group;
        if (item === undefined) break;
        values.putLong(at, item, "group");
        break;
      }
      case "mask": {
        const item = value.mask;
        if (item === undefined) break;
        values.putLong(at + 8, item, "mask");
        break;
      }
      default:
        values.refuseField(name, key, new Layers());
    }
  }
  return at;
}

function putLayers(at: number, value: Input<Layers>, name: string): number {
  wasm.memcpy(at, defaultBodyParams() + 48, 16);
  return writeLayers(at, value, name);
}

function readTarget(at: number, out: Target): Target {
  out.body = values.readLong(at);
  out.collider = values.readLong(at + 8);
  out.part = u32[(at + 16) >> 2];
  out.material = u32[(at + 20) >> 2];
  out.tag = values.readLong(at + 24);
  return out;
}

function readSurface(at: number, out: Surface): Surface {
  out.friction = f32[(at + 4) >> 2];
  out.bounce = f32[(at + 8) >> 2];
  out.material = u32[(at + 12) >> 2];
  readVec3(at + 16, out.conveyor);
  readVec3(at + 28, out.oneWay);
  out.maxSlope = f32[(at + 40) >> 2] === UNSET ? null : f32[(at + 40) >> 2];
  out.steppable = u8[at + 44] !== 0;
  out.rollingResistance = f32[(at + 48) >> 2];
  return out;
}

let surfaceDefaults = 0;
function defaultSurface(): number {
  return (surfaceDefaults ||= values.keepDefaults(84, wasm.sf_surface_default));
}

function writeSurface(at: number, value: Input<Surface>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "friction": {
        const item = value.friction;
        if (item === undefined) break;
        if (item === null) values.refuse("friction", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "bounce": {
        const item = value.bounce;
        if (item === undefined) break;
        if (item === null) values.refuse("bounce", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "material": {
        const item = value.material;
        if (item === undefined) break;
        values.putUnsigned(at + 12, item, "material");
        break;
      }
      case "conveyor": {
        const item = value.conveyor;
        if (item === undefined) break;
        writeVec3(at + 16, item, "conveyor");
        break;
      }
      case "oneWay": {
        const item = value.oneWay;
        if (item === undefined) break;
        writeVec3(at + 28, item, "oneWay");
        break;
      }
      case "maxSlope": {
        const item = value.maxSlope;
        if (item === undefined) break;
        if (item === null) values.fill(at + 40, 4, UNSET);
        else f32[(at + 40) >> 2] = item;
        break;
      }
      case "steppable": {
        const item = value.steppable;
        if (item === undefined) break;
        values.putFlag(at + 44, item, "steppable");
        break;
      }
      case "rollingResistance": {
        const item = value.rollingResistance;
        if (item === undefined) break;
        if (item === null) values.refuse("rollingResistance", item, "must be a number");
        f32[(at + 48) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new Surface());
    }
  }
  return at;
}

function putSurface(at: number, value: Input<Surface>, name: string): number {
  wasm.memcpy(at, defaultSurface(), 84);
  return writeSurface(at, value, name);
}

function readTriangle(at: number, out: Triangle): Triangle {
  const a = u32[at >> 2], b = u32[(at + 4) >> 2], c = u32[(at + 8) >> 2];
  out.a = a;
  out.b = b;
  out.c = c;
  return out;
}

function writeTriangle(at: number, value: Input<Triangle>, name: string): number {
  const rule = "must be {a, b, c} or 3 numbers";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const numbers = value as ArrayLike<number>;
    if (numbers.length !== 3) values.refuse(name, value, rule);
    values.putUnsigned(at, numbers[0], name);
    values.putUnsigned(at + 4, numbers[1], name);
    values.putUnsigned(at + 8, numbers[2], name);
  } else {
    const parts = value as Triangle;
    if (parts == null || typeof parts.a !== "number") values.refuse(name, value, rule);
    values.putUnsigned(at, parts.a, name);
    values.putUnsigned(at + 4, parts.b, name);
    values.putUnsigned(at + 8, parts.c, name);
  }
  return at;
}

function readMeshParams(at: number, out: MeshParams): MeshParams {
  values.readStructs(u32[(at + 4) >> 2], u32[(at + 8) >> 2], 12, out.vertices, readVec3, Vec3);
  values.readStructs(u32[(at + 12) >> 2], u32[(at + 16) >> 2], 12, out.triangles, readTriangle, Triangle);
  values.readStructs(u32[(at + 20) >> 2], u32[(at + 24) >> 2], 84, out.surfaces, readSurface, Surface);
  values.readNumbers(u32[(at + 28) >> 2], u32[(at + 32) >> 2], 4, out.surfaceIndices, values.readUnsigned);
  return out;
}

let meshParamsDefaults = 0;
function defaultMeshParams(): number {
  return (meshParamsDefaults ||= values.keepDefaults(36, wasm.sf_mesh_params_default));
}

function writeMeshParams(at: number, value: Input<MeshParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "vertices": {
        const item = value.vertices;
        if (item === undefined) break;
        const verticesCount = values.count(item, 3, "vertices");
        const verticesAt = take(verticesCount * 12);
        values.putList(verticesAt, item, 12, "vertices", writeVec3, values.putFloat);
        u32[(at + 4) >> 2] = verticesAt;
        u32[(at + 8) >> 2] = verticesCount;
        break;
      }
      case "triangles": {
        const item = value.triangles;
        if (item === undefined) break;
        const trianglesCount = values.count(item, 3, "triangles");
        const trianglesAt = take(trianglesCount * 12);
        values.putList(trianglesAt, item, 12, "triangles", writeTriangle, values.putUnsigned);
        u32[(at + 12) >> 2] = trianglesAt;
        u32[(at + 16) >> 2] = trianglesCount;
        break;
      }
      case "surfaces": {
        const item = value.surfaces;
        if (item === undefined) break;
        const surfacesCount = values.count(item, 1, "surfaces");
        const surfacesAt = take(surfacesCount * 84);
        values.putList(surfacesAt, item, 84, "surfaces", putSurface);
        u32[(at + 20) >> 2] = surfacesAt;
        u32[(at + 24) >> 2] = surfacesCount;
        break;
      }
      case "surfaceIndices": {
        const item = value.surfaceIndices;
        if (item === undefined) break;
        const surfaceIndicesCount = values.count(item, 1, "surfaceIndices");
        const surfaceIndicesAt = take(surfaceIndicesCount * 4);
        values.putList(surfaceIndicesAt, item, 4, "surfaceIndices", values.putUnsigned);
        u32[(at + 28) >> 2] = surfaceIndicesAt;
        u32[(at + 32) >> 2] = surfaceIndicesCount;
        break;
      }
      default:
        values.refuseField(name, key, new MeshParams());
    }
  }
  return at;
}

function putMeshParams(at: number, value: Input<MeshParams>, name: string): number {
  wasm.memcpy(at, defaultMeshParams(), 36);
  return writeMeshParams(at, value, name);
}

function readHeightfieldParams(at: number, out: HeightfieldParams): HeightfieldParams {
  out.columns = u32[(at + 4) >> 2];
  out.rows = u32[(at + 8) >> 2];
  values.readNumbers(u32[(at + 12) >> 2], u32[(at + 16) >> 2], 4, out.heights, values.readFloat);
  readVec2(at + 20, out.spacing);
  values.readNumbers(u32[(at + 28) >> 2], u32[(at + 32) >> 2], 4, out.holes, values.readUnsigned);
  values.readStructs(u32[(at + 36) >> 2], u32[(at + 40) >> 2], 84, out.surfaces, readSurface, Surface);
  values.readNumbers(u32[(at + 44) >> 2], u32[(at + 48) >> 2], 4, out.surfaceIndices, values.readUnsigned);
  return out;
}

let heightfieldParamsDefaults = 0;
function defaultHeightfieldParams(): number {
  return (heightfieldParamsDefaults ||= values.keepDefaults(52, wasm.sf_heightfield_params_default));
}

function writeHeightfieldParams(at: number, value: Input<HeightfieldParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "columns": {
        const item = value.columns;
        if (item === undefined) break;
        values.putUnsigned(at + 4, item, "columns");
        break;
      }
      case "rows": {
        const item = value.rows;
        if (item === undefined) break;
        values.putUnsigned(at + 8, item, "rows");
        break;
      }
      case "heights": {
        const item = value.heights;
        if (item === undefined) break;
        const heightsCount = values.count(item, 1, "heights");
        const heightsAt = take(heightsCount * 4);
        values.putList(heightsAt, item, 4, "heights", values.putFloat);
        u32[(at + 12) >> 2] = heightsAt;
        u32[(at + 16) >> 2] = heightsCount;
        break;
      }
      case "spacing": {
        const item = value.spacing;
        if (item === undefined) break;
        writeVec2(at + 20, item, "spacing");
        break;
      }
      case "holes": {
        const item = value.holes;
        if (item === undefined) break;
        const holesCount = values.count(item, 1, "holes");
        const holesAt = take(holesCount * 4);
        values.putList(holesAt, item, 4, "holes", values.putUnsigned);
        u32[(at + 28) >> 2] = holesAt;
        u32[(at + 32) >> 2] = holesCount;
        break;
      }
      case "surfaces": {
        const item = value.surfaces;
        if (item === undefined) break;
        const surfacesCount = values.count(item, 1, "surfaces");
        const surfacesAt = take(surfacesCount * 84);
        values.putList(surfacesAt, item, 84, "surfaces", putSurface);
        u32[(at + 36) >> 2] = surfacesAt;
        u32[(at + 40) >> 2] = surfacesCount;
        break;
      }
      case "surfaceIndices": {
        const item = value.surfaceIndices;
        if (item === undefined) break;
        const surfaceIndicesCount = values.count(item, 1, "surfaceIndices");
        const surfaceIndicesAt = take(surfaceIndicesCount * 4);
        values.putList(surfaceIndicesAt, item, 4, "surfaceIndices", values.putUnsigned);
        u32[(at + 44) >> 2] = surfaceIndicesAt;
        u32[(at + 48) >> 2] = surfaceIndicesCount;
        break;
      }
      default:
        values.refuseField(name, key, new HeightfieldParams());
    }
  }
  return at;
}

function putHeightfieldParams(at: number, value: Input<HeightfieldParams>, name: string): number {
  wasm.memcpy(at, defaultHeightfieldParams(), 52);
  return writeHeightfieldParams(at, value, name);
}

function readHeightEdit(at: number, out: HeightEdit): HeightEdit {
  out.column = u32[(at + 4) >> 2];
  out.row = u32[(at + 8) >> 2];
  out.columns = u32[(at + 12) >> 2];
  out.rows = u32[(at + 16) >> 2];
  values.readNumbers(u32[(at + 20) >> 2], u32[(at + 24) >> 2], 4, out.heights, values.readFloat);
  return out;
}

let heightEditDefaults = 0;
function defaultHeightEdit(): number {
  return (heightEditDefaults ||= values.keepDefaults(28, wasm.sf_height_edit_default));
}

function writeHeightEdit(at: number, value: Input<HeightEdit>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "column": {
        const item = value.column;
        if (item === undefined) break;
        values.putUnsigned(at + 4, item, "column");
        break;
      }
      case "row": {
        const item = value.row;
        if (item === undefined) break;
        values.putUnsigned(at + 8, item, "row");
        break;
      }
      case "columns": {
        const item = value.columns;
        if (item === undefined) break;
        values.putUnsigned(at + 12, item, "columns");
        break;
      }
      case "rows": {
        const item = value.rows;
        if (item === undefined) break;
        values.putUnsigned(at + 16, item, "rows");
        break;
      }
      case "heights": {
        const item = value.heights;
        if (item === undefined) break;
        const heightsCount = values.count(item, 1, "heights");
        const heightsAt = take(heightsCount * 4);
        values.putList(heightsAt, item, 4, "heights", values.putFloat);
        u32[(at + 20) >> 2] = heightsAt;
        u32[(at + 24) >> 2] = heightsCount;
        break;
      }
      default:
        values.refuseField(name, key, new HeightEdit());
    }
  }
  return at;
}

function putHeightEdit(at: number, value: Input<HeightEdit>, name: string): number {
  wasm.memcpy(at, defaultHeightEdit(), 28);
  return writeHeightEdit(at, value, name);
}

function readCompoundPart(at: number, out: CompoundPart): CompoundPart {
  out.shape = null;
  readPose(at + 8, out.pose);
  readVec3(at + 36, out.scale);
  out.surface = u32[(at + 48) >> 2] === 0 ? null : readSurface(at + 48, out.surface ?? new Surface());
  return out;
}

let compoundPartDefaults = 0;
function defaultCompoundPart(): number {
  return (compoundPartDefaults ||= values.keepDefaults(132, wasm.sf_compound_part_default));
}

function writeCompoundPart(at: number, value: Input<CompoundPart>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "shape": {
        const item = value.shape;
        if (item === undefined) break;
        values.putHandle(at + 4, item, "shape");
        break;
      }
      case "pose": {
        const item = value.pose;
        if (item === undefined) break;
        writePose(at + 8, item, "pose");
        break;
      }
      case "scale": {
        const item = value.scale;
        if (item === undefined) break;
        writeVec3(at + 36, item, "scale");
        break;
      }
      case "surface": {
        const item = value.surface;
        if (item === undefined) break;
        if (item === null) values.fill(at + 48, 84, 0);
        else if (u32[(at + 48) >> 2] === 0) putSurface(at + 48, item, "surface");
        else writeSurface(at + 48, item, "surface");
        break;
      }
      default:
        values.refuseField(name, key, new CompoundPart());
    }
  }
  return at;
}

function putCompoundPart(at: number, value: Input<CompoundPart>, name: string): number {
  wasm.memcpy(at, defaultCompoundPart(), 132);
  return writeCompoundPart(at, value, name);
}

function readWorldParams(at: number, out: WorldParams): WorldParams {
  readVec3(at + 4, out.gravity);
  out.substepRate = f32[(at + 16) >> 2];
  out.sleepSpeed = f32[(at + 20) >> 2];
  out.sleepTime = f32[(at + 24) >> 2];
  out.bounceSpeed = f32[(at + 28) >> 2];
  out.maxSpeed = f32[(at + 32) >> 2];
  out.maxSpin = f32[(at + 36) >> 2];
  out.unitsPerMetre = f32[(at + 40) >> 2];
  return out;
}

let worldParamsDefaults = 0;
function defaultWorldParams(): number {
  return (worldParamsDefaults ||= values.keepDefaults(44, wasm.sf_world_params_default));
}

function writeWorldParams(at: number, value: Input<WorldParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "gravity": {
        const item = value.gravity;
        if (item === undefined) break;
        writeVec3(at + 4, item, "gravity");
        break;
      }
      case "substepRate": {
        const item = value.substepRate;
        if (item === undefined) break;
        if (item === null) values.refuse("substepRate", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "sleepSpeed": {
        const item = value.sleepSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("sleepSpeed", item, "must be a number");
        f32[(at + 20) >> 2] = item;
        break;
      }
      case "sleepTime": {
        const item = value.sleepTime;
        if (item === undefined) break;
        if (item === null) values.refuse("sleepTime", item, "must be a number");
        f32[(at + 24) >> 2] = item;
        break;
      }
      case "bounceSpeed": {
        const item = value.bounceSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("bounceSpeed", item, "must be a number");
        f32[(at + 28) >> 2] = item;
        break;
      }
      case "maxSpeed": {
        const item = value.maxSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("maxSpeed", item, "must be a number");
        f32[(at + 32) >> 2] = item;
        break;
      }
      case "maxSpin": {
        const item = value.maxSpin;
        if (item === undefined) break;
        if (item === null) values.refuse("maxSpin", item, "must be a number");
        f32[(at + 36) >> 2] = item;
        break;
      }
      case "unitsPerMetre": {
        const item = value.unitsPerMetre;
        if (item === undefined) break;
        if (item === null) values.refuse("unitsPerMetre", item, "must be a number");
        f32[(at + 40) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new WorldParams());
    }
  }
  return at;
}

function putWorldParams(at: number, value: Input<WorldParams>, name: string): number {
  wasm.memcpy(at, defaultWorldParams(), 44);
  return writeWorldParams(at, value, name);
}

function readStepReport(at: number, out: StepReport): StepReport {
  out.awakeBodies = u32[(at + 4) >> 2];
  out.contacts = u32[(at + 8) >> 2];
  return out;
}

function readAxes(at: number, out: Axes): Axes {
  out.x = u8[at] !== 0;
  out.y = u8[at + 1] !== 0;
  out.z = u8[at + 2] !== 0;
  return out;
}

function writeAxes(at: number, value: Input<Axes>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "x": {
        const item = value.x;
        if (item === undefined) break;
        values.putFlag(at, item, "x");
        break;
      }
      case "y": {
        const item = value.y;
        if (item === undefined) break;
        values.putFlag(at + 1, item, "y");
        break;
      }
      case "z": {
        const item = value.z;
        if (item === undefined) break;
        values.putFlag(at + 2, item, "z");
        break;
      }
      default:
        values.refuseField(name, key, new Axes());
    }
  }
  return at;
}

function readLocks(at: number, out: Locks): Locks {
  readAxes(at, out.move);
  readAxes(at + 3, out.turn);
  return out;
}

function writeLocks(at: number, value: Input<Locks>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "move": {
        const item = value.move;
        if (item === undefined) break;
        writeAxes(at, item, "move");
        break;
      }
      case "turn": {
        const item = value.turn;
        if (item === undefined) break;
        writeAxes(at + 3, item, "turn");
        break;
      }
      default:
        values.refuseField(name, key, new Locks());
    }
  }
  return at;
}

function readDynamicParams(at: number, out: DynamicParams): DynamicParams {
  out.mass = f32[(at + 4) >> 2] === UNSET ? null : f32[(at + 4) >> 2];
  out.density = f32[(at + 8) >> 2];
  out.centreOfMass = f32[(at + 12) >> 2] === UNSET ? null : readVec3(at + 12, out.centreOfMass ?? new Vec3());
  out.inertia = f32[(at + 24) >> 2] === UNSET ? null : readMat3(at + 24, out.inertia ?? new Mat3());
  out.gravityScale = f32[(at + 60) >> 2];
  out.damping = f32[(at + 64) >> 2];
  out.spinDamping = f32[(at + 68) >> 2];
  readLocks(at + 72, out.locks);
  out.continuous = allContinuous[i32[(at + 80) >> 2]];
  out.canSleep = u8[at + 84] !== 0;
  return out;
}

let dynamicParamsDefaults = 0;
function defaultDynamicParams(): number {
  return (dynamicParamsDefaults ||= values.keepDefaults(120, wasm.sf_dynamic_params_default));
}

function writeDynamicParams(at: number, value: Input<DynamicParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "mass": {
        const item = value.mass;
        if (item === undefined) break;
        if (item === null) values.fill(at + 4, 4, UNSET);
        else f32[(at + 4) >> 2] = item;
        break;
      }
      case "density": {
        const item = value.density;
        if (item === undefined) break;
        if (item === null) values.refuse("density", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "centreOfMass": {
        const item = value.centreOfMass;
        if (item === undefined) break;
        if (item === null) values.fill(at + 12, 12, UNSET);
        else writeVec3(at + 12, item, "centreOfMass");
        break;
      }
      case "inertia": {
        const item = value.inertia;
        if (item === undefined) break;
        if (item === null) values.fill(at + 24, 36, UNSET);
        else writeMat3(at + 24, item, "inertia");
        break;
      }
      case "gravityScale": {
        const item = value.gravityScale;
        if (item === undefined) break;
        if (item === null) values.refuse("gravityScale", item, "must be a number");
        f32[(at + 60) >> 2] = item;
        break;
      }
      case "damping": {
        const item = value.damping;
        if (item === undefined) break;
        if (item === null) values.refuse("damping", item, "must be a number");
        f32[(at + 64) >> 2] = item;
        break;
      }
      case "spinDamping": {
        const item = value.spinDamping;
        if (item === undefined) break;
        if (item === null) values.refuse("spinDamping", item, "must be a number");
        f32[(at + 68) >> 2] = item;
        break;
      }
      case "locks": {
        const item = value.locks;
        if (item === undefined) break;
        writeLocks(at + 72, item, "locks");
        break;
      }
      case "continuous": {
        const item = value.continuous;
        if (item === undefined) break;
        i32[(at + 80) >> 2] = values.choice(allContinuous, item, "continuous");
        break;
      }
      case "canSleep": {
        const item = value.canSleep;
        if (item === undefined) break;
        values.putFlag(at + 84, item, "canSleep");
        break;
      }
      default:
        values.refuseField(name, key, new DynamicParams());
    }
  }
  return at;
}

function putDynamicParams(at: number, value: Input<DynamicParams>, name: string): number {
  wasm.memcpy(at, defaultDynamicParams(), 120);
  return writeDynamicParams(at, value, name);
}

function readBodyParams(at: number, out: BodyParams): BodyParams {
  out.shape = null;
  readPose(at + 8, out.pose);
  readVec3(at + 36, out.scale);
  readLayers(at + 48, out.layers);
  readSurface(at + 64, out.surface);
  out.trigger = u8[at + 148] !== 0;
  out.tag = values.readLong(at + 152);
  out.type = allBodyType[i32[(at + 160) >> 2]];
  readVec3(at + 164, out.velocity);
  readVec3(at + 176, out.spin);
  readDynamicParams(at + 188, out.dynamics);
  return out;
}

let bodyParamsDefaults = 0;
function defaultBodyParams(): number {
  return (bodyParamsDefaults ||= values.keepDefaults(312, wasm.sf_body_params_default));
}

function writeBodyParams(at: number, value: Input<BodyParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "shape": {
        const item = value.shape;
        if (item === undefined) break;
        values.putHandle(at + 4, item, "shape");
        break;
      }
      case "pose": {
        const item = value.pose;
        if (item === undefined) break;
        writePose(at + 8, item, "pose");
        break;
      }
      case "scale": {
        const item = value.scale;
        if (item === undefined) break;
        writeVec3(at + 36, item, "scale");
        break;
      }
      case "layers": {
        const item = value.layers;
        if (item === undefined) break;
        writeLayers(at + 48, item, "layers");
        break;
      }
      case "surface": {
        const item = value.surface;
        if (item === undefined) break;
        writeSurface(at + 64, item, "surface");
        break;
      }
      case "trigger": {
        const item = value.trigger;
        if (item === undefined) break;
        values.putFlag(at + 148, item, "trigger");
        break;
      }
      case "tag": {
        const item = value.tag;
        if (item === undefined) break;
        values.putLong(at + 152, item, "tag");
        break;
      }
      case "type": {
        const item = value.type;
        if (item === undefined) break;
        i32[(at + 160) >> 2] = values.choice(allBodyType, item, "type");
        break;
      }
      case "velocity": {
        const item = value.velocity;
        if (item === undefined) break;
        writeVec3(at + 164, item, "velocity");
        break;
      }
      case "spin": {
        const item = value.spin;
        if (item === undefined) break;
        writeVec3(at + 176, item, "spin");
        break;
      }
      case "dynamics": {
        const item = value.dynamics;
        if (item === undefined) break;
        writeDynamicParams(at + 188, item, "dynamics");
        break;
      }
      default:
        values.refuseField(name, key, new BodyParams());
    }
  }
  return at;
}

function putBodyParams(at: number, value: Input<BodyParams>, name: string): number {
  wasm.memcpy(at, defaultBodyParams(), 312);
  return writeBodyParams(at, value, name);
}

function readColliderParams(at: number, out: ColliderParams): ColliderParams {
  out.shape = null;
  readPose(at + 8, out.pose);
  readVec3(at + 36, out.scale);
  readLayers(at + 48, out.layers);
  readSurface(at + 64, out.surface);
  out.trigger = u8[at + 148] !== 0;
  out.tag = values.readLong(at + 152);
  return out;
}

let colliderParamsDefaults = 0;
function defaultColliderParams(): number {
  return (colliderParamsDefaults ||= values.keepDefaults(192, wasm.sf_collider_params_default));
}

function writeColliderParams(at: number, value: Input<ColliderParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "shape": {
        const item = value.shape;
        if (item === undefined) break;
        values.putHandle(at + 4, item, "shape");
        break;
      }
      case "pose": {
        const item = value.pose;
        if (item === undefined) break;
        writePose(at + 8, item, "pose");
        break;
      }
      case "scale": {
        const item = value.scale;
        if (item === undefined) break;
        writeVec3(at + 36, item, "scale");
        break;
      }
      case "layers": {
        const item = value.layers;
        if (item === undefined) break;
        writeLayers(at + 48, item, "layers");
        break;
      }
      case "surface": {
        const item = value.surface;
        if (item === undefined) break;
        writeSurface(at + 64, item, "surface");
        break;
      }
      case "trigger": {
        const item = value.trigger;
        if (item === undefined) break;
        values.putFlag(at + 148, item, "trigger");
        break;
      }
      case "tag": {
        const item = value.tag;
        if (item === undefined) break;
        values.putLong(at + 152, item, "tag");
        break;
      }
      default:
        values.refuseField(name, key, new ColliderParams());
    }
  }
  return at;
}

function putColliderParams(at: number, value: Input<ColliderParams>, name: string): number {
  wasm.memcpy(at, defaultColliderParams(), 192);
  return writeColliderParams(at, value, name);
}

function readBodyInfo(at: number, out: BodyInfo): BodyInfo {
  out.type = allBodyType[i32[(at + 4) >> 2]];
  readPose(at + 8, out.pose);
  readVec3(at + 36, out.centreOfMass);
  readVec3(at + 48, out.velocity);
  readVec3(at + 60, out.spin);
  out.mass = f32[(at + 72) >> 2];
  readMat3(at + 76, out.inertia);
  out.asleep = u8[at + 112] !== 0;
  readDynamicParams(at + 116, out.dynamics);
  return out;
}

function readColliderInfo(at: number, out: ColliderInfo): ColliderInfo {
  out.body = values.readLong(at + 8);
  readColliderParams(at + 16, out.params);
  readPose(at + 208, out.pose);
  readAabb(at + 236, out.bounds);
  return out;
}

function readForce(at: number, out: Force): Force {
  readVec3(at + 4, out.force);
  out.point = f32[(at + 16) >> 2] === UNSET ? null : readVec3(at + 16, out.point ?? new Vec3());
  readVec3(at + 28, out.torque);
  out.wake = u8[at + 40] !== 0;
  return out;
}

let forceDefaults = 0;
function defaultForce(): number {
  return (forceDefaults ||= values.keepDefaults(44, wasm.sf_force_default));
}

function writeForce(at: number, value: Input<Force>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "force": {
        const item = value.force;
        if (item === undefined) break;
        writeVec3(at + 4, item, "force");
        break;
      }
      case "point": {
        const item = value.point;
        if (item === undefined) break;
        if (item === null) values.fill(at + 16, 12, UNSET);
        else writeVec3(at + 16, item, "point");
        break;
      }
      case "torque": {
        const item = value.torque;
        if (item === undefined) break;
        writeVec3(at + 28, item, "torque");
        break;
      }
      case "wake": {
        const item = value.wake;
        if (item === undefined) break;
        values.putFlag(at + 40, item, "wake");
        break;
      }
      default:
        values.refuseField(name, key, new Force());
    }
  }
  return at;
}

function putForce(at: number, value: Input<Force>, name: string): number {
  wasm.memcpy(at, defaultForce(), 44);
  return writeForce(at, value, name);
}

function readImpulse(at: number, out: Impulse): Impulse {
  readVec3(at + 4, out.impulse);
  out.point = f32[(at + 16) >> 2] === UNSET ? null : readVec3(at + 16, out.point ?? new Vec3());
  readVec3(at + 28, out.angularImpulse);
  return out;
}

let impulseDefaults = 0;
function defaultImpulse(): number {
  return (impulseDefaults ||= values.keepDefaults(40, wasm.sf_impulse_default));
}

function writeImpulse(at: number, value: Input<Impulse>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "impulse": {
        const item = value.impulse;
        if (item === undefined) break;
        writeVec3(at + 4, item, "impulse");
        break;
      }
      case "point": {
        const item = value.point;
        if (item === undefined) break;
        if (item === null) values.fill(at + 16, 12, UNSET);
        else writeVec3(at + 16, item, "point");
        break;
      }
      case "angularImpulse": {
        const item = value.angularImpulse;
        if (item === undefined) break;
        writeVec3(at + 28, item, "angularImpulse");
        break;
      }
      default:
        values.refuseField(name, key, new Impulse());
    }
  }
  return at;
}

function putImpulse(at: number, value: Input<Impulse>, name: string): number {
  wasm.memcpy(at, defaultImpulse(), 40);
  return writeImpulse(at, value, name);
}

function readHingeLimits(at: number, out: HingeLimits): HingeLimits {
  out.min = f32[(at + 4) >> 2];
  out.max = f32[(at + 8) >> 2];
  return out;
}

let hingeLimitsDefaults = 0;
function defaultHingeLimits(): number {
  return (hingeLimitsDefaults ||= values.keepDefaults(28, wasm.sf_hinge_limits_default));
}

function writeHingeLimits(at: number, value: Input<HingeLimits>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "min": {
        const item = value.min;
        if (item === undefined) break;
        if (item === null) values.refuse("min", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "max": {
        const item = value.max;
        if (item === undefined) break;
        if (item === null) values.refuse("max", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new HingeLimits());
    }
  }
  return at;
}

function putHingeLimits(at: number, value: Input<HingeLimits>, name: string): number {
  wasm.memcpy(at, defaultHingeLimits(), 28);
  return writeHingeLimits(at, value, name);
}

function readHingeMotor(at: number, out: HingeMotor): HingeMotor {
  out.speed = f32[(at + 4) >> 2];
  out.maxTorque = f32[(at + 8) >> 2];
  return out;
}

let hingeMotorDefaults = 0;
function defaultHingeMotor(): number {
  return (hingeMotorDefaults ||= values.keepDefaults(28, wasm.sf_hinge_motor_default));
}

function writeHingeMotor(at: number, value: Input<HingeMotor>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "maxTorque": {
        const item = value.maxTorque;
        if (item === undefined) break;
        if (item === null) values.refuse("maxTorque", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new HingeMotor());
    }
  }
  return at;
}

function putHingeMotor(at: number, value: Input<HingeMotor>, name: string): number {
  wasm.memcpy(at, defaultHingeMotor(), 28);
  return writeHingeMotor(at, value, name);
}

function readHingeParams(at: number, out: HingeParams): HingeParams {
  out.limits = u32[(at + 4) >> 2] === 0 ? null : readHingeLimits(at + 4, out.limits ?? new HingeLimits());
  readHingeMotor(at + 32, out.motor);
  out.friction = f32[(at + 60) >> 2];
  out.breakForce = f32[(at + 64) >> 2] === UNSET ? null : f32[(at + 64) >> 2];
  out.collide = u8[at + 68] !== 0;
  return out;
}

let hingeParamsDefaults = 0;
function defaultHingeParams(): number {
  return (hingeParamsDefaults ||= values.keepDefaults(104, wasm.sf_hinge_params_default));
}

function writeHingeParams(at: number, value: Input<HingeParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "limits": {
        const item = value.limits;
        if (item === undefined) break;
        if (item === null) values.fill(at + 4, 28, 0);
        else if (u32[(at + 4) >> 2] === 0) putHingeLimits(at + 4, item, "limits");
        else writeHingeLimits(at + 4, item, "limits");
        break;
      }
      case "motor": {
        const item = value.motor;
        if (item === undefined) break;
        writeHingeMotor(at + 32, item, "motor");
        break;
      }
      case "friction": {
        const item = value.friction;
        if (item === undefined) break;
        if (item === null) values.refuse("friction", item, "must be a number");
        f32[(at + 60) >> 2] = item;
        break;
      }
      case "breakForce": {
        const item = value.breakForce;
        if (item === undefined) break;
        if (item === null) values.fill(at + 64, 4, UNSET);
        else f32[(at + 64) >> 2] = item;
        break;
      }
      case "collide": {
        const item = value.collide;
        if (item === undefined) break;
        values.putFlag(at + 68, item, "collide");
        break;
      }
      default:
        values.refuseField(name, key, new HingeParams());
    }
  }
  return at;
}

function putHingeParams(at: number, value: Input<HingeParams>, name: string): number {
  wasm.memcpy(at, defaultHingeParams(), 104);
  return writeHingeParams(at, value, name);
}

function readHinge(at: number, out: Hinge): Hinge {
  out.a = values.readLong(at + 8);
  out.b = values.readLong(at + 16);
  readVec3(at + 24, out.pivot);
  readVec3(at + 36, out.axis);
  readHingeParams(at + 48, out.params);
  return out;
}

let hingeDefaults = 0;
function defaultHinge(): number {
  return (hingeDefaults ||= values.keepDefaults(152, wasm.sf_hinge_default));
}

function writeHinge(at: number, value: Input<Hinge>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "a": {
        const item = value.a;
        if (item === undefined) break;
        values.putLong(at + 8, item, "a");
        break;
      }
      case "b": {
        const item = value.b;
        if (item === undefined) break;
        values.putLong(at + 16, item, "b");
        break;
      }
      case "pivot": {
        const item = value.pivot;
        if (item === undefined) break;
        writeVec3(at + 24, item, "pivot");
        break;
      }
      case "axis": {
        const item = value.axis;
        if (item === undefined) break;
        writeVec3(at + 36, item, "axis");
        break;
      }
      case "params": {
        const item = value.params;
        if (item === undefined) break;
        writeHingeParams(at + 48, item, "params");
        break;
      }
      default:
        values.refuseField(name, key, new Hinge());
    }
  }
  return at;
}

function putHinge(at: number, value: Input<Hinge>, name: string): number {
  wasm.memcpy(at, defaultHinge(), 152);
  return writeHinge(at, value, name);
}

function readHingeInfo(at: number, out: HingeInfo): HingeInfo {
  out.a = values.readLong(at + 8);
  out.b = values.readLong(at + 16);
  readVec3(at + 24, out.pivot);
  readVec3(at + 36, out.axis);
  readHingeParams(at + 48, out.params);
  out.angle = f32[(at + 152) >> 2];
  out.speed = f32[(at + 156) >> 2];
  readVec3(at + 160, out.force);
  return out;
}

function readEventFilter(at: number, out: EventFilter): EventFilter {
  out.body = values.readLong(at + 8);
  out.stays = u8[at + 16] !== 0;
  out.contacts = u8[at + 17] !== 0;
  return out;
}

let eventFilterDefaults = 0;
function defaultEventFilter(): number {
  return (eventFilterDefaults ||= values.keepDefaults(24, wasm.sf_event_filter_default));
}

function writeEventFilter(at: number, value: Input<EventFilter>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "body": {
        const item = value.body;
        if (item === undefined) break;
        values.putLong(at + 8, item, "body");
        break;
      }
      case "stays": {
        const item = value.stays;
        if (item === undefined) break;
        values.putFlag(at + 16, item, "stays");
        break;
      }
      case "contacts": {
        const item = value.contacts;
        if (item === undefined) break;
        values.putFlag(at + 17, item, "contacts");
        break;
      }
      default:
        values.refuseField(name, key, new EventFilter());
    }
  }
  return at;
}

function putEventFilter(at: number, value: Input<EventFilter>, name: string): number {
  wasm.memcpy(at, defaultEventFilter(), 24);
  return writeEventFilter(at, value, name);
}

function readTriggerEvent(at: number, out: TriggerEvent): TriggerEvent {
  out.phase = allPhase[i32[(at + 4) >> 2]];
  readTarget(at + 8, out.trigger);
  readTarget(at + 40, out.visitor);
  return out;
}

function readCollisionEvent(at: number, out: CollisionEvent): CollisionEvent {
  out.phase = allPhase[i32[(at + 4) >> 2]];
  readTarget(at + 8, out.a);
  readTarget(at + 40, out.b);
  values.readStructs(at + 72, u32[(at + 120) >> 2], 12, out.points, readVec3, Vec3);
  readVec3(at + 124, out.normal);
  readVec3(at + 136, out.relativeVelocity);
  readVec3(at + 148, out.impulse);
  return out;
}

function readHingeBreak(at: number, out: HingeBreak): HingeBreak {
  out.hinge = values.readLong(at + 8);
  out.a = values.readLong(at + 16);
  out.b = values.readLong(at + 24);
  readVec3(at + 32, out.pivot);
  readVec3(at + 44, out.force);
  return out;
}

function readFilter(at: number, out: Filter): Filter {
  out.mask = values.readLong(at + 8);
  out.group = values.readLong(at + 16);
  out.ignore = values.readLong(at + 24);
  values.readNumbers(u32[(at + 32) >> 2], u32[(at + 36) >> 2], 8, out.alsoIgnore, values.readLong);
  out.triggers = allTriggers[i32[(at + 40) >> 2]];
  return out;
}

let filterDefaults = 0;
function defaultFilter(): number {
  return (filterDefaults ||= values.keepDefaults(80, wasm.sf_filter_default));
}

function writeFilter(at: number, value: Input<Filter>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "mask": {
        const item = value.mask;
        if (item === undefined) break;
        values.putLong(at + 8, item, "mask");
        break;
      }
      case "group": {
        const item = value.group;
        if (item === undefined) break;
        values.putLong(at + 16, item, "group");
        break;
      }
      case "ignore": {
        const item = value.ignore;
        if (item === undefined) break;
        values.putLong(at + 24, item, "ignore");
        break;
      }
      case "alsoIgnore": {
        const item = value.alsoIgnore;
        if (item === undefined) break;
        const alsoIgnoreCount = values.count(item, 1, "alsoIgnore");
        const alsoIgnoreAt = take(alsoIgnoreCount * 8);
        values.putList(alsoIgnoreAt, item, 8, "alsoIgnore", values.putLong);
        u32[(at + 32) >> 2] = alsoIgnoreAt;
        u32[(at + 36) >> 2] = alsoIgnoreCount;
        break;
      }
      case "triggers": {
        const item = value.triggers;
        if (item === undefined) break;
        i32[(at + 40) >> 2] = values.choice(allTriggers, item, "triggers");
        break;
      }
      default:
        values.refuseField(name, key, new Filter());
    }
  }
  return at;
}

function putFilter(at: number, value: Input<Filter>, name: string): number {
  wasm.memcpy(at, defaultFilter(), 80);
  return writeFilter(at, value, name);
}

function readVolume(at: number, out: Volume): Volume {
  out.kind = allVolumeKind[i32[(at + 4) >> 2]];
  readPose(at + 8, out.pose);
  out.radius = f32[(at + 36) >> 2];
  readVec3(at + 40, out.end);
  readVec3(at + 52, out.halfExtents);
  out.shape = null;
  readVec3(at + 68, out.scale);
  return out;
}

let volumeDefaults = 0;
function defaultVolume(): number {
  return (volumeDefaults ||= values.keepDefaults(96, wasm.sf_volume_default));
}

function writeVolume(at: number, value: Input<Volume>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "kind": {
        const item = value.kind;
        if (item === undefined) break;
        i32[(at + 4) >> 2] = values.choice(allVolumeKind, item, "kind");
        break;
      }
      case "pose": {
        const item = value.pose;
        if (item === undefined) break;
        writePose(at + 8, item, "pose");
        break;
      }
      case "radius": {
        const item = value.radius;
        if (item === undefined) break;
        if (item === null) values.refuse("radius", item, "must be a number");
        f32[(at + 36) >> 2] = item;
        break;
      }
      case "end": {
        const item = value.end;
        if (item === undefined) break;
        writeVec3(at + 40, item, "end");
        break;
      }
      case "halfExtents": {
        const item = value.halfExtents;
        if (item === undefined) break;
        writeVec3(at + 52, item, "halfExtents");
        break;
      }
      case "shape": {
        const item = value.shape;
        if (item === undefined) break;
        values.putHandle(at + 64, item, "shape");
        break;
      }
      case "scale": {
        const item = value.scale;
        if (item === undefined) break;
        writeVec3(at + 68, item, "scale");
        break;
      }
      default:
        values.refuseField(name, key, new Volume());
    }
  }
  return at;
}

function putVolume(at: number, value: Input<Volume>, name: string): number {
  wasm.memcpy(at, defaultVolume(), 96);
  return writeVolume(at, value, name);
}

function readCast(at: number, out: Cast): Cast {
  readVec3(at + 4, out.origin);
  readVec3(at + 16, out.direction);
  out.maxDistance = f32[(at + 28) >> 2];
  out.to = f32[(at + 32) >> 2] === UNSET ? null : readVec3(at + 32, out.to ?? new Vec3());
  out.volume = u32[(at + 44) >> 2] === 0 ? null : readVolume(at + 44, out.volume ?? new Volume());
  return out;
}

let castDefaults = 0;
function defaultCast(): number {
  return (castDefaults ||= values.keepDefaults(140, wasm.sf_cast_default));
}

function writeCast(at: number, value: Input<Cast>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "origin": {
        const item = value.origin;
        if (item === undefined) break;
        writeVec3(at + 4, item, "origin");
        break;
      }
      case "direction": {
        const item = value.direction;
        if (item === undefined) break;
        writeVec3(at + 16, item, "direction");
        break;
      }
      case "maxDistance": {
        const item = value.maxDistance;
        if (item === undefined) break;
        if (item === null) values.refuse("maxDistance", item, "must be a number");
        f32[(at + 28) >> 2] = item;
        break;
      }
      case "to": {
        const item = value.to;
        if (item === undefined) break;
        if (item === null) values.fill(at + 32, 12, UNSET);
        else writeVec3(at + 32, item, "to");
        break;
      }
      case "volume": {
        const item = value.volume;
        if (item === undefined) break;
        if (item === null) values.fill(at + 44, 96, 0);
        else if (u32[(at + 44) >> 2] === 0) putVolume(at + 44, item, "volume");
        else writeVolume(at + 44, item, "volume");
        break;
      }
      default:
        values.refuseField(name, key, new Cast());
    }
  }
  return at;
}

function putCast(at: number, value: Input<Cast>, name: string): number {
  wasm.memcpy(at, defaultCast(), 140);
  return writeCast(at, value, name);
}

function readHit(at: number, out: Hit): Hit {
  readTarget(at + 8, out.target);
  readVec3(at + 40, out.point);
  readVec3(at + 52, out.normal);
  out.distance = f32[(at + 64) >> 2];
  out.startedInside = u8[at + 68] !== 0;
  return out;
}

function readPenetration(at: number, out: Penetration): Penetration {
  readVec3(at + 4, out.direction);
  out.depth = f32[(at + 16) >> 2];
  out.part = u32[(at + 20) >> 2];
  return out;
}

function readCharacterParams(at: number, out: CharacterParams): CharacterParams {
  out.radius = f32[(at + 4) >> 2];
  out.height = f32[(at + 8) >> 2];
  out.skin = f32[(at + 12) >> 2];
  out.maxSlope = f32[(at + 16) >> 2];
  out.stepHeight = f32[(at + 20) >> 2];
  out.snapDistance = f32[(at + 24) >> 2];
  out.maxIterations = i32[(at + 28) >> 2];
  out.recoverySpeed = f32[(at + 32) >> 2] === UNSET ? null : f32[(at + 32) >> 2];
  out.slopeSpeed = allSlopeSpeed[i32[(at + 36) >> 2]];
  out.slideOnCeilings = u8[at + 40] !== 0;
  out.surfSteepFaces = u8[at + 41] !== 0;
  out.stepInAir = u8[at + 42] !== 0;
  out.mass = f32[(at + 44) >> 2];
  out.pushForce = f32[(at + 48) >> 2];
  readLayers(at + 56, out.layers);
  out.inherit = allInherit[i32[(at + 72) >> 2]];
  out.flatBase = u8[at + 76] !== 0;
  out.maxDrop = f32[(at + 80) >> 2] === UNSET ? null : f32[(at + 80) >> 2];
  out.presence = allPresence[i32[(at + 84) >> 2]];
  out.canBeStoodOn = u8[at + 88] !== 0;
  return out;
}

let characterParamsDefaults = 0;
function defaultCharacterParams(): number {
  return (characterParamsDefaults ||= values.keepDefaults(96, wasm.sf_character_params_default));
}

function writeCharacterParams(at: number, value: Input<CharacterParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "radius": {
        const item = value.radius;
        if (item === undefined) break;
        if (item === null) values.refuse("radius", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "height": {
        const item = value.height;
        if (item === undefined) break;
        if (item === null) values.refuse("height", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "skin": {
        const item = value.skin;
        if (item === undefined) break;
        if (item === null) values.refuse("skin", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "maxSlope": {
        const item = value.maxSlope;
        if (item === undefined) break;
        if (item === null) values.refuse("maxSlope", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "stepHeight": {
        const item = value.stepHeight;
        if (item === undefined) break;
        if (item === null) values.refuse("stepHeight", item, "must be a number");
        f32[(at + 20) >> 2] = item;
        break;
      }
      case "snapDistance": {
        const item = value.snapDistance;
        if (item === undefined) break;
        if (item === null) values.refuse("snapDistance", item, "must be a number");
        f32[(at + 24) >> 2] = item;
        break;
      }
      case "maxIterations": {
        const item = value.maxIterations;
        if (item === undefined) break;
        values.putSigned(at + 28, item, "maxIterations");
        break;
      }
      case "recoverySpeed": {
        const item = value.recoverySpeed;
        if (item === undefined) break;
        if (item === null) values.fill(at + 32, 4, UNSET);
        else f32[(at + 32) >> 2] = item;
        break;
      }
      case "slopeSpeed": {
        const item = value.slopeSpeed;
        if (item === undefined) break;
        i32[(at + 36) >> 2] = values.choice(allSlopeSpeed, item, "slopeSpeed");
        break;
      }
      case "slideOnCeilings": {
        const item = value.slideOnCeilings;
        if (item === undefined) break;
        values.putFlag(at + 40, item, "slideOnCeilings");
        break;
      }
      case "surfSteepFaces": {
        const item = value.surfSteepFaces;
        if (item === undefined) break;
        values.putFlag(at + 41, item, "surfSteepFaces");
        break;
      }
      case "stepInAir": {
        const item = value.stepInAir;
        if (item === undefined) break;
        values.putFlag(at + 42, item, "stepInAir");
        break;
      }
      case "mass": {
        const item = value.mass;
        if (item === undefined) break;
        if (item === null) values.refuse("mass", item, "must be a number");
        f32[(at + 44) >> 2] = item;
        break;
      }
      case "pushForce": {
        const item = value.pushForce;
        if (item === undefined) break;
        if (item === null) values.refuse("pushForce", item, "must be a number");
        f32[(at + 48) >> 2] = item;
        break;
      }
      case "layers": {
        const item = value.layers;
        if (item === undefined) break;
        writeLayers(at + 56, item, "layers");
        break;
      }
      case "inherit": {
        const item = value.inherit;
        if (item === undefined) break;
        i32[(at + 72) >> 2] = values.choice(allInherit, item, "inherit");
        break;
      }
      case "flatBase": {
        const item = value.flatBase;
        if (item === undefined) break;
        values.putFlag(at + 76, item, "flatBase");
        break;
      }
      case "maxDrop": {
        const item = value.maxDrop;
        if (item === undefined) break;
        if (item === null) values.fill(at + 80, 4, UNSET);
        else f32[(at + 80) >> 2] = item;
        break;
      }
      case "presence": {
        const item = value.presence;
        if (item === undefined) break;
        i32[(at + 84) >> 2] = values.choice(allPresence, item, "presence");
        break;
      }
      case "canBeStoodOn": {
        const item = value.canBeStoodOn;
        if (item === undefined) break;
        values.putFlag(at + 88, item, "canBeStoodOn");
        break;
      }
      default:
        values.refuseField(name, key, new CharacterParams());
    }
  }
  return at;
}

function putCharacterParams(at: number, value: Input<CharacterParams>, name: string): number {
  wasm.memcpy(at, defaultCharacterParams(), 96);
  return writeCharacterParams(at, value, name);
}

function readAirStrafeParams(at: number, out: AirStrafeParams): AirStrafeParams {
  out.speed = f32[(at + 4) >> 2];
  out.acceleration = f32[(at + 8) >> 2];
  return out;
}

let airStrafeParamsDefaults = 0;
function defaultAirStrafeParams(): number {
  return (airStrafeParamsDefaults ||= values.keepDefaults(36, wasm.sf_air_strafe_params_default));
}

function writeAirStrafeParams(at: number, value: Input<AirStrafeParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "acceleration": {
        const item = value.acceleration;
        if (item === undefined) break;
        if (item === null) values.refuse("acceleration", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new AirStrafeParams());
    }
  }
  return at;
}

function putAirStrafeParams(at: number, value: Input<AirStrafeParams>, name: string): number {
  wasm.memcpy(at, defaultAirStrafeParams(), 36);
  return writeAirStrafeParams(at, value, name);
}

function readFacingParams(at: number, out: FacingParams): FacingParams {
  out.turnRate = f32[(at + 4) >> 2];
  out.followsAim = u8[at + 8] !== 0;
  out.strafeShare = f32[(at + 12) >> 2];
  out.backShare = f32[(at + 16) >> 2];
  return out;
}

let facingParamsDefaults = 0;
function defaultFacingParams(): number {
  return (facingParamsDefaults ||= values.keepDefaults(44, wasm.sf_facing_params_default));
}

function writeFacingParams(at: number, value: Input<FacingParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "turnRate": {
        const item = value.turnRate;
        if (item === undefined) break;
        if (item === null) values.refuse("turnRate", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "followsAim": {
        const item = value.followsAim;
        if (item === undefined) break;
        values.putFlag(at + 8, item, "followsAim");
        break;
      }
      case "strafeShare": {
        const item = value.strafeShare;
        if (item === undefined) break;
        if (item === null) values.refuse("strafeShare", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "backShare": {
        const item = value.backShare;
        if (item === undefined) break;
        if (item === null) values.refuse("backShare", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new FacingParams());
    }
  }
  return at;
}

function putFacingParams(at: number, value: Input<FacingParams>, name: string): number {
  wasm.memcpy(at, defaultFacingParams(), 44);
  return writeFacingParams(at, value, name);
}

function readLaunchParams(at: number, out: LaunchParams): LaunchParams {
  out.minSpeed = f32[(at + 4) >> 2];
  out.minAngle = f32[(at + 8) >> 2];
  return out;
}

let launchParamsDefaults = 0;
function defaultLaunchParams(): number {
  return (launchParamsDefaults ||= values.keepDefaults(36, wasm.sf_launch_params_default));
}

function writeLaunchParams(at: number, value: Input<LaunchParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "minSpeed": {
        const item = value.minSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("minSpeed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "minAngle": {
        const item = value.minAngle;
        if (item === undefined) break;
        if (item === null) values.refuse("minAngle", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new LaunchParams());
    }
  }
  return at;
}

function putLaunchParams(at: number, value: Input<LaunchParams>, name: string): number {
  wasm.memcpy(at, defaultLaunchParams(), 36);
  return writeLaunchParams(at, value, name);
}

function readSlideParams(at: number, out: SlideParams): SlideParams {
  out.startSpeed = f32[(at + 4) >> 2];
  out.endSpeed = f32[(at + 8) >> 2];
  out.friction = f32[(at + 12) >> 2];
  out.turnRate = f32[(at + 16) >> 2];
  return out;
}

let slideParamsDefaults = 0;
function defaultSlideParams(): number {
  return (slideParamsDefaults ||= values.keepDefaults(44, wasm.sf_slide_params_default));
}

function writeSlideParams(at: number, value: Input<SlideParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "startSpeed": {
        const item = value.startSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("startSpeed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "endSpeed": {
        const item = value.endSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("endSpeed", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "friction": {
        const item = value.friction;
        if (item === undefined) break;
        if (item === null) values.refuse("friction", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "turnRate": {
        const item = value.turnRate;
        if (item === undefined) break;
        if (item === null) values.refuse("turnRate", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new SlideParams());
    }
  }
  return at;
}

function putSlideParams(at: number, value: Input<SlideParams>, name: string): number {
  wasm.memcpy(at, defaultSlideParams(), 44);
  return writeSlideParams(at, value, name);
}

function readDashParams(at: number, out: DashParams): DashParams {
  out.speed = f32[(at + 4) >> 2];
  out.duration = f32[(at + 8) >> 2];
  out.cooldown = f32[(at + 12) >> 2];
  out.exitSpeed = f32[(at + 16) >> 2];
  out.airDashes = i32[(at + 20) >> 2];
  out.falls = u8[at + 24] !== 0;
  out.crouches = u8[at + 25] !== 0;
  out.usesRootMotion = u8[at + 26] !== 0;
  return out;
}

let dashParamsDefaults = 0;
function defaultDashParams(): number {
  return (dashParamsDefaults ||= values.keepDefaults(52, wasm.sf_dash_params_default));
}

function writeDashParams(at: number, value: Input<DashParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "duration": {
        const item = value.duration;
        if (item === undefined) break;
        if (item === null) values.refuse("duration", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "cooldown": {
        const item = value.cooldown;
        if (item === undefined) break;
        if (item === null) values.refuse("cooldown", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "exitSpeed": {
        const item = value.exitSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("exitSpeed", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "airDashes": {
        const item = value.airDashes;
        if (item === undefined) break;
        values.putSigned(at + 20, item, "airDashes");
        break;
      }
      case "falls": {
        const item = value.falls;
        if (item === undefined) break;
        values.putFlag(at + 24, item, "falls");
        break;
      }
      case "crouches": {
        const item = value.crouches;
        if (item === undefined) break;
        values.putFlag(at + 25, item, "crouches");
        break;
      }
      case "usesRootMotion": {
        const item = value.usesRootMotion;
        if (item === undefined) break;
        values.putFlag(at + 26, item, "usesRootMotion");
        break;
      }
      default:
        values.refuseField(name, key, new DashParams());
    }
  }
  return at;
}

function putDashParams(at: number, value: Input<DashParams>, name: string): number {
  wasm.memcpy(at, defaultDashParams(), 52);
  return writeDashParams(at, value, name);
}

function readFlyParams(at: number, out: FlyParams): FlyParams {
  out.speed = f32[(at + 4) >> 2];
  out.sprintSpeed = f32[(at + 8) >> 2];
  out.acceleration = f32[(at + 12) >> 2];
  out.climbSpeed = f32[(at + 16) >> 2];
  out.fuelTime = f32[(at + 20) >> 2] === UNSET ? null : f32[(at + 20) >> 2];
  return out;
}

let flyParamsDefaults = 0;
function defaultFlyParams(): number {
  return (flyParamsDefaults ||= values.keepDefaults(48, wasm.sf_fly_params_default));
}

function writeFlyParams(at: number, value: Input<FlyParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "sprintSpeed": {
        const item = value.sprintSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("sprintSpeed", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "acceleration": {
        const item = value.acceleration;
        if (item === undefined) break;
        if (item === null) values.refuse("acceleration", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "climbSpeed": {
        const item = value.climbSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("climbSpeed", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "fuelTime": {
        const item = value.fuelTime;
        if (item === undefined) break;
        if (item === null) values.fill(at + 20, 4, UNSET);
        else f32[(at + 20) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new FlyParams());
    }
  }
  return at;
}

function putFlyParams(at: number, value: Input<FlyParams>, name: string): number {
  wasm.memcpy(at, defaultFlyParams(), 48);
  return writeFlyParams(at, value, name);
}

function readMantleParams(at: number, out: MantleParams): MantleParams {
  out.maxHeight = f32[(at + 4) >> 2];
  out.reach = f32[(at + 8) >> 2];
  out.speed = f32[(at + 12) >> 2];
  return out;
}

let mantleParamsDefaults = 0;
function defaultMantleParams(): number {
  return (mantleParamsDefaults ||= values.keepDefaults(40, wasm.sf_mantle_params_default));
}

function writeMantleParams(at: number, value: Input<MantleParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "maxHeight": {
        const item = value.maxHeight;
        if (item === undefined) break;
        if (item === null) values.refuse("maxHeight", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "reach": {
        const item = value.reach;
        if (item === undefined) break;
        if (item === null) values.refuse("reach", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new MantleParams());
    }
  }
  return at;
}

function putMantleParams(at: number, value: Input<MantleParams>, name: string): number {
  wasm.memcpy(at, defaultMantleParams(), 40);
  return writeMantleParams(at, value, name);
}

function readVaultParams(at: number, out: VaultParams): VaultParams {
  out.maxHeight = f32[(at + 4) >> 2];
  out.maxDepth = f32[(at + 8) >> 2];
  out.reach = f32[(at + 12) >> 2];
  out.speed = f32[(at + 16) >> 2];
  return out;
}

let vaultParamsDefaults = 0;
function defaultVaultParams(): number {
  return (vaultParamsDefaults ||= values.keepDefaults(44, wasm.sf_vault_params_default));
}

function writeVaultParams(at: number, value: Input<VaultParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "maxHeight": {
        const item = value.maxHeight;
        if (item === undefined) break;
        if (item === null) values.refuse("maxHeight", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "maxDepth": {
        const item = value.maxDepth;
        if (item === undefined) break;
        if (item === null) values.refuse("maxDepth", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "reach": {
        const item = value.reach;
        if (item === undefined) break;
        if (item === null) values.refuse("reach", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new VaultParams());
    }
  }
  return at;
}

function putVaultParams(at: number, value: Input<VaultParams>, name: string): number {
  wasm.memcpy(at, defaultVaultParams(), 44);
  return writeVaultParams(at, value, name);
}

function readHangParams(at: number, out: HangParams): HangParams {
  out.height = f32[(at + 4) >> 2];
  out.reach = f32[(at + 8) >> 2];
  out.shimmySpeed = f32[(at + 12) >> 2];
  out.climbSpeed = f32[(at + 16) >> 2];
  out.jumpOffSpeed = f32[(at + 20) >> 2];
  return out;
}

let hangParamsDefaults = 0;
function defaultHangParams(): number {
  return (hangParamsDefaults ||= values.keepDefaults(48, wasm.sf_hang_params_default));
}

function writeHangParams(at: number, value: Input<HangParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "height": {
        const item = value.height;
        if (item === undefined) break;
        if (item === null) values.refuse("height", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "reach": {
        const item = value.reach;
        if (item === undefined) break;
        if (item === null) values.refuse("reach", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "shimmySpeed": {
        const item = value.shimmySpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("shimmySpeed", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "climbSpeed": {
        const item = value.climbSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("climbSpeed", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "jumpOffSpeed": {
        const item = value.jumpOffSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("jumpOffSpeed", item, "must be a number");
        f32[(at + 20) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new HangParams());
    }
  }
  return at;
}

function putHangParams(at: number, value: Input<HangParams>, name: string): number {
  wasm.memcpy(at, defaultHangParams(), 48);
  return writeHangParams(at, value, name);
}

function readWallSlideParams(at: number, out: WallSlideParams): WallSlideParams {
  out.speed = f32[(at + 4) >> 2];
  out.braking = f32[(at + 8) >> 2];
  return out;
}

let wallSlideParamsDefaults = 0;
function defaultWallSlideParams(): number {
  return (wallSlideParamsDefaults ||= values.keepDefaults(36, wasm.sf_wall_slide_params_default));
}

function writeWallSlideParams(at: number, value: Input<WallSlideParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "braking": {
        const item = value.braking;
        if (item === undefined) break;
        if (item === null) values.refuse("braking", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new WallSlideParams());
    }
  }
  return at;
}

function putWallSlideParams(at: number, value: Input<WallSlideParams>, name: string): number {
  wasm.memcpy(at, defaultWallSlideParams(), 36);
  return writeWallSlideParams(at, value, name);
}

function readWallJumpParams(at: number, out: WallJumpParams): WallJumpParams {
  out.height = f32[(at + 4) >> 2];
  out.pushSpeed = f32[(at + 8) >> 2];
  out.duration = f32[(at + 12) >> 2];
  return out;
}

let wallJumpParamsDefaults = 0;
function defaultWallJumpParams(): number {
  return (wallJumpParamsDefaults ||= values.keepDefaults(40, wasm.sf_wall_jump_params_default));
}

function writeWallJumpParams(at: number, value: Input<WallJumpParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "height": {
        const item = value.height;
        if (item === undefined) break;
        if (item === null) values.refuse("height", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "pushSpeed": {
        const item = value.pushSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("pushSpeed", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "duration": {
        const item = value.duration;
        if (item === undefined) break;
        if (item === null) values.refuse("duration", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new WallJumpParams());
    }
  }
  return at;
}

function putWallJumpParams(at: number, value: Input<WallJumpParams>, name: string): number {
  wasm.memcpy(at, defaultWallJumpParams(), 40);
  return writeWallJumpParams(at, value, name);
}

function readWallRunParams(at: number, out: WallRunParams): WallRunParams {
  out.minSpeed = f32[(at + 4) >> 2];
  out.duration = f32[(at + 8) >> 2];
  out.gravityShare = f32[(at + 12) >> 2];
  return out;
}

let wallRunParamsDefaults = 0;
function defaultWallRunParams(): number {
  return (wallRunParamsDefaults ||= values.keepDefaults(40, wasm.sf_wall_run_params_default));
}

function writeWallRunParams(at: number, value: Input<WallRunParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "minSpeed": {
        const item = value.minSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("minSpeed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "duration": {
        const item = value.duration;
        if (item === undefined) break;
        if (item === null) values.refuse("duration", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "gravityShare": {
        const item = value.gravityShare;
        if (item === undefined) break;
        if (item === null) values.refuse("gravityShare", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new WallRunParams());
    }
  }
  return at;
}

function putWallRunParams(at: number, value: Input<WallRunParams>, name: string): number {
  wasm.memcpy(at, defaultWallRunParams(), 40);
  return writeWallRunParams(at, value, name);
}

function readLadderParams(at: number, out: LadderParams): LadderParams {
  out.material = u32[(at + 4) >> 2];
  out.speed = f32[(at + 8) >> 2];
  out.reach = f32[(at + 12) >> 2];
  out.jumpOffSpeed = f32[(at + 16) >> 2];
  return out;
}

let ladderParamsDefaults = 0;
function defaultLadderParams(): number {
  return (ladderParamsDefaults ||= values.keepDefaults(44, wasm.sf_ladder_params_default));
}

function writeLadderParams(at: number, value: Input<LadderParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "material": {
        const item = value.material;
        if (item === undefined) break;
        values.putUnsigned(at + 4, item, "material");
        break;
      }
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "reach": {
        const item = value.reach;
        if (item === undefined) break;
        if (item === null) values.refuse("reach", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "jumpOffSpeed": {
        const item = value.jumpOffSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("jumpOffSpeed", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new LadderParams());
    }
  }
  return at;
}

function putLadderParams(at: number, value: Input<LadderParams>, name: string): number {
  wasm.memcpy(at, defaultLadderParams(), 44);
  return writeLadderParams(at, value, name);
}

function readWaterParams(at: number, out: WaterParams): WaterParams {
  out.layers = values.readLong(at + 8);
  out.swimDepth = f32[(at + 16) >> 2];
  out.floatDepth = f32[(at + 20) >> 2];
  out.wadeShare = f32[(at + 24) >> 2];
  out.speed = f32[(at + 28) >> 2];
  out.acceleration = f32[(at + 32) >> 2];
  out.floatSpeed = f32[(at + 36) >> 2];
  out.climbOutHeight = f32[(at + 40) >> 2];
  return out;
}

let waterParamsDefaults = 0;
function defaultWaterParams(): number {
  return (waterParamsDefaults ||= values.keepDefaults(72, wasm.sf_water_params_default));
}

function writeWaterParams(at: number, value: Input<WaterParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "layers": {
        const item = value.layers;
        if (item === undefined) break;
        values.putLong(at + 8, item, "layers");
        break;
      }
      case "swimDepth": {
        const item = value.swimDepth;
        if (item === undefined) break;
        if (item === null) values.refuse("swimDepth", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "floatDepth": {
        const item = value.floatDepth;
        if (item === undefined) break;
        if (item === null) values.refuse("floatDepth", item, "must be a number");
        f32[(at + 20) >> 2] = item;
        break;
      }
      case "wadeShare": {
        const item = value.wadeShare;
        if (item === undefined) break;
        if (item === null) values.refuse("wadeShare", item, "must be a number");
        f32[(at + 24) >> 2] = item;
        break;
      }
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 28) >> 2] = item;
        break;
      }
      case "acceleration": {
        const item = value.acceleration;
        if (item === undefined) break;
        if (item === null) values.refuse("acceleration", item, "must be a number");
        f32[(at + 32) >> 2] = item;
        break;
      }
      case "floatSpeed": {
        const item = value.floatSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("floatSpeed", item, "must be a number");
        f32[(at + 36) >> 2] = item;
        break;
      }
      case "climbOutHeight": {
        const item = value.climbOutHeight;
        if (item === undefined) break;
        if (item === null) values.refuse("climbOutHeight", item, "must be a number");
        f32[(at + 40) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new WaterParams());
    }
  }
  return at;
}

function putWaterParams(at: number, value: Input<WaterParams>, name: string): number {
  wasm.memcpy(at, defaultWaterParams(), 72);
  return writeWaterParams(at, value, name);
}

function readLocomotionParams(at: number, out: LocomotionParams): LocomotionParams {
  out.speed = f32[(at + 4) >> 2];
  out.sprintSpeed = f32[(at + 8) >> 2];
  out.crouchSpeed = f32[(at + 12) >> 2];
  out.acceleration = f32[(at + 16) >> 2];
  out.braking = f32[(at + 20) >> 2];
  out.airControl = f32[(at + 24) >> 2];
  out.airBraking = f32[(at + 28) >> 2];
  out.gravity = f32[(at + 32) >> 2];
  out.jumpHeight = f32[(at + 36) >> 2];
  out.jumpRelease = f32[(at + 40) >> 2];
  out.coyoteTime = f32[(at + 44) >> 2];
  out.jumpBuffer = f32[(at + 48) >> 2];
  out.airJumps = i32[(at + 52) >> 2];
  out.maxFallSpeed = f32[(at + 56) >> 2];
  out.crouchShare = f32[(at + 60) >> 2];
  out.fullGripFriction = f32[(at + 64) >> 2];
  out.knockBackTime = f32[(at + 68) >> 2];
  out.crouchJump = u8[at + 72] !== 0;
  out.airStrafe = u32[(at + 76) >> 2] === 0 ? null : readAirStrafeParams(at + 76, out.airStrafe ?? new AirStrafeParams());
  out.facing = u32[(at + 112) >> 2] === 0 ? null : readFacingParams(at + 112, out.facing ?? new FacingParams());
  out.launch = u32[(at + 156) >> 2] === 0 ? null : readLaunchParams(at + 156, out.launch ?? new LaunchParams());
  out.slide = u32[(at + 192) >> 2] === 0 ? null : readSlideParams(at + 192, out.slide ?? new SlideParams());
  out.dash = u32[(at + 236) >> 2] === 0 ? null : readDashParams(at + 236, out.dash ?? new DashParams());
  out.fly = u32[(at + 288) >> 2] === 0 ? null : readFlyParams(at + 288, out.fly ?? new FlyParams());
  out.mantle = u32[(at + 336) >> 2] === 0 ? null : readMantleParams(at + 336, out.mantle ?? new MantleParams());
  out.vault = u32[(at + 376) >> 2] === 0 ? null : readVaultParams(at + 376, out.vault ?? new VaultParams());
  out.hang = u32[(at + 420) >> 2] === 0 ? null : readHangParams(at + 420, out.hang ?? new HangParams());
  out.wallSlide = u32[(at + 468) >> 2] === 0 ? null : readWallSlideParams(at + 468, out.wallSlide ?? new WallSlideParams());
  out.wallJump = u32[(at + 504) >> 2] === 0 ? null : readWallJumpParams(at + 504, out.wallJump ?? new WallJumpParams());
  out.wallRun = u32[(at + 544) >> 2] === 0 ? null : readWallRunParams(at + 544, out.wallRun ?? new WallRunParams());
  out.ladder = u32[(at + 584) >> 2] === 0 ? null : readLadderParams(at + 584, out.ladder ?? new LadderParams());
  out.water = u32[(at + 632) >> 2] === 0 ? null : readWaterParams(at + 632, out.water ?? new WaterParams());
  return out;
}

let locomotionParamsDefaults = 0;
function defaultLocomotionParams(): number {
  return (locomotionParamsDefaults ||= values.keepDefaults(704, wasm.sf_locomotion_params_default));
}

function writeLocomotionParams(at: number, value: Input<LocomotionParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "speed": {
        const item = value.speed;
        if (item === undefined) break;
        if (item === null) values.refuse("speed", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "sprintSpeed": {
        const item = value.sprintSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("sprintSpeed", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "crouchSpeed": {
        const item = value.crouchSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("crouchSpeed", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "acceleration": {
        const item = value.acceleration;
        if (item === undefined) break;
        if (item === null) values.refuse("acceleration", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "braking": {
        const item = value.braking;
        if (item === undefined) break;
        if (item === null) values.refuse("braking", item, "must be a number");
        f32[(at + 20) >> 2] = item;
        break;
      }
      case "airControl": {
        const item = value.airControl;
        if (item === undefined) break;
        if (item === null) values.refuse("airControl", item, "must be a number");
        f32[(at + 24) >> 2] = item;
        break;
      }
      case "airBraking": {
        const item = value.airBraking;
        if (item === undefined) break;
        if (item === null) values.refuse("airBraking", item, "must be a number");
        f32[(at + 28) >> 2] = item;
        break;
      }
      case "gravity": {
        const item = value.gravity;
        if (item === undefined) break;
        if (item === null) values.refuse("gravity", item, "must be a number");
        f32[(at + 32) >> 2] = item;
        break;
      }
      case "jumpHeight": {
        const item = value.jumpHeight;
        if (item === undefined) break;
        if (item === null) values.refuse("jumpHeight", item, "must be a number");
        f32[(at + 36) >> 2] = item;
        break;
      }
      case "jumpRelease": {
        const item = value.jumpRelease;
        if (item === undefined) break;
        if (item === null) values.refuse("jumpRelease", item, "must be a number");
        f32[(at + 40) >> 2] = item;
        break;
      }
      case "coyoteTime": {
        const item = value.coyoteTime;
        if (item === undefined) break;
        if (item === null) values.refuse("coyoteTime", item, "must be a number");
        f32[(at + 44) >> 2] = item;
        break;
      }
      case "jumpBuffer": {
        const item = value.jumpBuffer;
        if (item === undefined) break;
        if (item === null) values.refuse("jumpBuffer", item, "must be a number");
        f32[(at + 48) >> 2] = item;
        break;
      }
      case "airJumps": {
        const item = value.airJumps;
        if (item === undefined) break;
        values.putSigned(at + 52, item, "airJumps");
        break;
      }
      case "maxFallSpeed": {
        const item = value.maxFallSpeed;
        if (item === undefined) break;
        if (item === null) values.refuse("maxFallSpeed", item, "must be a number");
        f32[(at + 56) >> 2] = item;
        break;
      }
      case "crouchShare": {
        const item = value.crouchShare;
        if (item === undefined) break;
        if (item === null) values.refuse("crouchShare", item, "must be a number");
        f32[(at + 60) >> 2] = item;
        break;
      }
      case "fullGripFriction": {
        const item = value.fullGripFriction;
        if (item === undefined) break;
        if (item === null) values.refuse("fullGripFriction", item, "must be a number");
        f32[(at + 64) >> 2] = item;
        break;
      }
      case "knockBackTime": {
        const item = value.knockBackTime;
        if (item === undefined) break;
        if (item === null) values.refuse("knockBackTime", item, "must be a number");
        f32[(at + 68) >> 2] = item;
        break;
      }
      case "crouchJump": {
        const item = value.crouchJump;
        if (item === undefined) break;
        values.putFlag(at + 72, item, "crouchJump");
        break;
      }
      case "airStrafe": {
        const item = value.airStrafe;
        if (item === undefined) break;
        if (item === null) values.fill(at + 76, 36, 0);
        else if (u32[(at + 76) >> 2] === 0) putAirStrafeParams(at + 76, item, "airStrafe");
        else writeAirStrafeParams(at + 76, item, "airStrafe");
        break;
      }
      case "facing": {
        const item = value.facing;
        if (item === undefined) break;
        if (item === null) values.fill(at + 112, 44, 0);
        else if (u32[(at + 112) >> 2] === 0) putFacingParams(at + 112, item, "facing");
        else writeFacingParams(at + 112, item, "facing");
        break;
      }
      case "launch": {
        const item = value.launch;
        if (item === undefined) break;
        if (item === null) values.fill(at + 156, 36, 0);
        else if (u32[(at + 156) >> 2] === 0) putLaunchParams(at + 156, item, "launch");
        else writeLaunchParams(at + 156, item, "launch");
        break;
      }
      case "slide": {
        const item = value.slide;
        if (item === undefined) break;
        if (item === null) values.fill(at + 192, 44, 0);
        else if (u32[(at + 192) >> 2] === 0) putSlideParams(at + 192, item, "slide");
        else writeSlideParams(at + 192, item, "slide");
        break;
      }
      case "dash": {
        const item = value.dash;
        if (item === undefined) break;
        if (item === null) values.fill(at + 236, 52, 0);
        else if (u32[(at + 236) >> 2] === 0) putDashParams(at + 236, item, "dash");
        else writeDashParams(at + 236, item, "dash");
        break;
      }
      case "fly": {
        const item = value.fly;
        if (item === undefined) break;
        if (item === null) values.fill(at + 288, 48, 0);
        else if (u32[(at + 288) >> 2] === 0) putFlyParams(at + 288, item, "fly");
        else writeFlyParams(at + 288, item, "fly");
        break;
      }
      case "mantle": {
        const item = value.mantle;
        if (item === undefined) break;
        if (item === null) values.fill(at + 336, 40, 0);
        else if (u32[(at + 336) >> 2] === 0) putMantleParams(at + 336, item, "mantle");
        else writeMantleParams(at + 336, item, "mantle");
        break;
      }
      case "vault": {
        const item = value.vault;
        if (item === undefined) break;
        if (item === null) values.fill(at + 376, 44, 0);
        else if (u32[(at + 376) >> 2] === 0) putVaultParams(at + 376, item, "vault");
        else writeVaultParams(at + 376, item, "vault");
        break;
      }
      case "hang": {
        const item = value.hang;
        if (item === undefined) break;
        if (item === null) values.fill(at + 420, 48, 0);
        else if (u32[(at + 420) >> 2] === 0) putHangParams(at + 420, item, "hang");
        else writeHangParams(at + 420, item, "hang");
        break;
      }
      case "wallSlide": {
        const item = value.wallSlide;
        if (item === undefined) break;
        if (item === null) values.fill(at + 468, 36, 0);
        else if (u32[(at + 468) >> 2] === 0) putWallSlideParams(at + 468, item, "wallSlide");
        else writeWallSlideParams(at + 468, item, "wallSlide");
        break;
      }
      case "wallJump": {
        const item = value.wallJump;
        if (item === undefined) break;
        if (item === null) values.fill(at + 504, 40, 0);
        else if (u32[(at + 504) >> 2] === 0) putWallJumpParams(at + 504, item, "wallJump");
        else writeWallJumpParams(at + 504, item, "wallJump");
        break;
      }
      case "wallRun": {
        const item = value.wallRun;
        if (item === undefined) break;
        if (item === null) values.fill(at + 544, 40, 0);
        else if (u32[(at + 544) >> 2] === 0) putWallRunParams(at + 544, item, "wallRun");
        else writeWallRunParams(at + 544, item, "wallRun");
        break;
      }
      case "ladder": {
        const item = value.ladder;
        if (item === undefined) break;
        if (item === null) values.fill(at + 584, 44, 0);
        else if (u32[(at + 584) >> 2] === 0) putLadderParams(at + 584, item, "ladder");
        else writeLadderParams(at + 584, item, "ladder");
        break;
      }
      case "water": {
        const item = value.water;
        if (item === undefined) break;
        if (item === null) values.fill(at + 632, 72, 0);
        else if (u32[(at + 632) >> 2] === 0) putWaterParams(at + 632, item, "water");
        else writeWaterParams(at + 632, item, "water");
        break;
      }
      default:
        values.refuseField(name, key, new LocomotionParams());
    }
  }
  return at;
}

function putLocomotionParams(at: number, value: Input<LocomotionParams>, name: string): number {
  wasm.memcpy(at, defaultLocomotionParams(), 704);
  return writeLocomotionParams(at, value, name);
}

function readControls(at: number, out: Controls): Controls {
  out.dt = f32[(at + 4) >> 2];
  readVec3(at + 8, out.direction);
  out.jump = u8[at + 20] !== 0;
  out.sprint = u8[at + 21] !== 0;
  out.crouch = u8[at + 22] !== 0;
  readVec3(at + 24, out.knockBack);
  out.up = f32[(at + 36) >> 2] === UNSET ? null : readVec3(at + 36, out.up ?? new Vec3());
  readVec3(at + 48, out.aim);
  out.dash = u8[at + 60] !== 0;
  out.fly = u8[at + 61] !== 0;
  readVec3(at + 64, out.rootMotion);
  out.customButtons = u32[(at + 76) >> 2];
  return out;
}

let controlsDefaults = 0;
function defaultControls(): number {
  return (controlsDefaults ||= values.keepDefaults(80, wasm.sf_controls_default));
}

function writeControls(at: number, value: Input<Controls>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "dt": {
        const item = value.dt;
        if (item === undefined) break;
        if (item === null) values.refuse("dt", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "direction": {
        const item = value.direction;
        if (item === undefined) break;
        writeVec3(at + 8, item, "direction");
        break;
      }
      case "jump": {
        const item = value.jump;
        if (item === undefined) break;
        values.putFlag(at + 20, item, "jump");
        break;
      }
      case "sprint": {
        const item = value.sprint;
        if (item === undefined) break;
        values.putFlag(at + 21, item, "sprint");
        break;
      }
      case "crouch": {
        const item = value.crouch;
        if (item === undefined) break;
        values.putFlag(at + 22, item, "crouch");
        break;
      }
      case "knockBack": {
        const item = value.knockBack;
        if (item === undefined) break;
        writeVec3(at + 24, item, "knockBack");
        break;
      }
      case "up": {
        const item = value.up;
        if (item === undefined) break;
        if (item === null) values.fill(at + 36, 12, UNSET);
        else writeVec3(at + 36, item, "up");
        break;
      }
      case "aim": {
        const item = value.aim;
        if (item === undefined) break;
        writeVec3(at + 48, item, "aim");
        break;
      }
      case "dash": {
        const item = value.dash;
        if (item === undefined) break;
        values.putFlag(at + 60, item, "dash");
        break;
      }
      case "fly": {
        const item = value.fly;
        if (item === undefined) break;
        values.putFlag(at + 61, item, "fly");
        break;
      }
      case "rootMotion": {
        const item = value.rootMotion;
        if (item === undefined) break;
        writeVec3(at + 64, item, "rootMotion");
        break;
      }
      case "customButtons": {
        const item = value.customButtons;
        if (item === undefined) break;
        values.putUnsigned(at + 76, item, "customButtons");
        break;
      }
      default:
        values.refuseField(name, key, new Controls());
    }
  }
  return at;
}

function putControls(at: number, value: Input<Controls>, name: string): number {
  wasm.memcpy(at, defaultControls(), 80);
  return writeControls(at, value, name);
}

function readHandTargets(at: number, out: HandTargets): HandTargets {
  readVec3(at + 4, out.left);
  readVec3(at + 16, out.right);
  readVec3(at + 28, out.normal);
  return out;
}

function readAnimationInfo(at: number, out: AnimationInfo): AnimationInfo {
  out.mode = allModeId[i32[(at + 4) >> 2]];
  out.modeTime = f32[(at + 8) >> 2];
  out.airTime = f32[(at + 12) >> 2];
  out.progress = f32[(at + 16) >> 2];
  readVec3(at + 20, out.facing);
  out.forwardSpeed = f32[(at + 32) >> 2];
  out.rightSpeed = f32[(at + 36) >> 2];
  out.riseSpeed = f32[(at + 40) >> 2];
  out.hands = u32[(at + 44) >> 2] === 0 ? null : readHandTargets(at + 44, out.hands ?? new HandTargets());
  out.waterDepth = f32[(at + 116) >> 2];
  return out;
}

function readPlane(at: number, out: Plane): Plane {
  readVec3(at + 4, out.point);
  readVec3(at + 16, out.normal);
  return out;
}

let planeDefaults = 0;
function defaultPlane(): number {
  return (planeDefaults ||= values.keepDefaults(36, wasm.sf_plane_default));
}

function writePlane(at: number, value: Input<Plane>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "point": {
        const item = value.point;
        if (item === undefined) break;
        writeVec3(at + 4, item, "point");
        break;
      }
      case "normal": {
        const item = value.normal;
        if (item === undefined) break;
        writeVec3(at + 16, item, "normal");
        break;
      }
      default:
        values.refuseField(name, key, new Plane());
    }
  }
  return at;
}

function putPlane(at: number, value: Input<Plane>, name: string): number {
  wasm.memcpy(at, defaultPlane(), 36);
  return writePlane(at, value, name);
}

function readMove(at: number, out: Move): Move {
  out.dt = f32[(at + 4) >> 2];
  out.gravity = f32[(at + 8) >> 2];
  out.walk = f32[(at + 12) >> 2] === UNSET ? null : readVec3(at + 12, out.walk ?? new Vec3());
  out.velocity = f32[(at + 24) >> 2] === UNSET ? null : readVec3(at + 24, out.velocity ?? new Vec3());
  readVec3(at + 36, out.displacement);
  out.mode = allMoveMode[i32[(at + 48) >> 2]];
  out.leaveGround = u8[at + 52] !== 0;
  out.height = f32[(at + 56) >> 2] === UNSET ? null : f32[(at + 56) >> 2];
  out.anchor = allAnchor[i32[(at + 60) >> 2]];
  out.dropThrough = u8[at + 64] !== 0;
  out.up = f32[(at + 68) >> 2] === UNSET ? null : readVec3(at + 68, out.up ?? new Vec3());
  out.ride = values.readLong(at + 80);
  out.plane = u32[(at + 88) >> 2] === 0 ? null : readPlane(at + 88, out.plane ?? new Plane());
  readFilter(at + 128, out.filter);
  out.inCrowd = u8[at + 208] !== 0;
  out.wanted = f32[(at + 212) >> 2] === UNSET ? null : readVec3(at + 212, out.wanted ?? new Vec3());
  return out;
}

let moveDefaults = 0;
function defaultMove(): number {
  return (moveDefaults ||= values.keepDefaults(224, wasm.sf_move_default));
}

function writeMove(at: number, value: Input<Move>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "dt": {
        const item = value.dt;
        if (item === undefined) break;
        if (item === null) values.refuse("dt", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "gravity": {
        const item = value.gravity;
        if (item === undefined) break;
        if (item === null) values.refuse("gravity", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "walk": {
        const item = value.walk;
        if (item === undefined) break;
        if (item === null) values.fill(at + 12, 12, UNSET);
        else writeVec3(at + 12, item, "walk");
        break;
      }
      case "velocity": {
        const item = value.velocity;
        if (item === undefined) break;
        if (item === null) values.fill(at + 24, 12, UNSET);
        else writeVec3(at + 24, item, "velocity");
        break;
      }
      case "displacement": {
        const item = value.displacement;
        if (item === undefined) break;
        writeVec3(at + 36, item, "displacement");
        break;
      }
      case "mode": {
        const item = value.mode;
        if (item === undefined) break;
        i32[(at + 48) >> 2] = values.choice(allMoveMode, item, "mode");
        break;
      }
      case "leaveGround": {
        const item = value.leaveGround;
        if (item === undefined) break;
        values.putFlag(at + 52, item, "leaveGround");
        break;
      }
      case "height": {
        const item = value.height;
        if (item === undefined) break;
        if (item === null) values.fill(at + 56, 4, UNSET);
        else f32[(at + 56) >> 2] = item;
        break;
      }
      case "anchor": {
        const item = value.anchor;
        if (item === undefined) break;
        i32[(at + 60) >> 2] = values.choice(allAnchor, item, "anchor");
        break;
      }
      case "dropThrough": {
        const item = value.dropThrough;
        if (item === undefined) break;
        values.putFlag(at + 64, item, "dropThrough");
        break;
      }
      case "up": {
        const item = value.up;
        if (item === undefined) break;
        if (item === null) values.fill(at + 68, 12, UNSET);
        else writeVec3(at + 68, item, "up");
        break;
      }
      case "ride": {
        const item = value.ride;
        if (item === undefined) break;
        values.putLong(at + 80, item, "ride");
        break;
      }
      case "plane": {
        const item = value.plane;
        if (item === undefined) break;
        if (item === null) values.fill(at + 88, 36, 0);
        else if (u32[(at + 88) >> 2] === 0) putPlane(at + 88, item, "plane");
        else writePlane(at + 88, item, "plane");
        break;
      }
      case "filter": {
        const item = value.filter;
        if (item === undefined) break;
        writeFilter(at + 128, item, "filter");
        break;
      }
      case "inCrowd": {
        const item = value.inCrowd;
        if (item === undefined) break;
        values.putFlag(at + 208, item, "inCrowd");
        break;
      }
      case "wanted": {
        const item = value.wanted;
        if (item === undefined) break;
        if (item === null) values.fill(at + 212, 12, UNSET);
        else writeVec3(at + 212, item, "wanted");
        break;
      }
      default:
        values.refuseField(name, key, new Move());
    }
  }
  return at;
}

function putMove(at: number, value: Input<Move>, name: string): number {
  wasm.memcpy(at, defaultMove(), 224);
  return writeMove(at, value, name);
}

function readCrush(at: number, out: Crush): Crush {
  readTarget(at + 8, out.by);
  readTarget(at + 40, out.against);
  out.depth = f32[(at + 72) >> 2];
  return out;
}

function readMoveReport(at: number, out: MoveReport): MoveReport {
  out.status = allMoveStatus[i32[(at + 4) >> 2]];
  readVec3(at + 8, out.feet);
  readVec3(at + 20, out.worldVelocity);
  out.height = f32[(at + 32) >> 2];
  out.mode = allModeId[i32[(at + 36) >> 2]];
  out.previousMode = allModeId[i32[(at + 40) >> 2]];
  out.grounded = u8[at + 44] !== 0;
  out.landed = u8[at + 45] !== 0;
  out.leftGround = u8[at + 46] !== 0;
  out.noRoom = u8[at + 47] !== 0;
  out.landingSpeed = f32[(at + 48) >> 2];
  out.groundTurn = f32[(at + 52) >> 2];
  readVec3(at + 56, out.walked);
  readVec3(at + 68, out.stepped);
  readVec3(at + 80, out.carried);
  readVec3(at + 92, out.pushedOut);
  readVec3(at + 104, out.knock);
  readVec3(at + 116, out.wanted);
  out.contacts = u32[(at + 128) >> 2];
  out.contactsTruncated = u8[at + 132] !== 0;
  out.crush = u32[(at + 136) >> 2] === 0 ? null : readCrush(at + 136, out.crush ?? new Crush());
  return out;
}

function readContact(at: number, out: Contact): Contact {
  out.kind = allContactKind[i32[(at + 4) >> 2]];
  readTarget(at + 8, out.target);
  readVec3(at + 40, out.point);
  readVec3(at + 52, out.normal);
  readVec3(at + 64, out.faceNormal);
  out.impactSpeed = f32[(at + 76) >> 2];
  return out;
}

function readGround(at: number, out: Ground): Ground {
  out.footing = allFooting[i32[(at + 4) >> 2]];
  out.atEdge = u8[at + 8] !== 0;
  out.material = u32[(at + 12) >> 2];
  out.friction = f32[(at + 16) >> 2];
  out.body = values.readLong(at + 24);
  out.collider = values.readLong(at + 32);
  readVec3(at + 40, out.point);
  readVec3(at + 52, out.normal);
  readVec3(at + 64, out.faceNormal);
  readVec3(at + 76, out.velocity);
  out.part = u32[(at + 88) >> 2];
  return out;
}

function writeGround(at: number, value: Input<Ground>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "footing": {
        const item = value.footing;
        if (item === undefined) break;
        i32[(at + 4) >> 2] = values.choice(allFooting, item, "footing");
        break;
      }
      case "atEdge": {
        const item = value.atEdge;
        if (item === undefined) break;
        values.putFlag(at + 8, item, "atEdge");
        break;
      }
      case "material": {
        const item = value.material;
        if (item === undefined) break;
        values.putUnsigned(at + 12, item, "material");
        break;
      }
      case "friction": {
        const item = value.friction;
        if (item === undefined) break;
        if (item === null) values.refuse("friction", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "body": {
        const item = value.body;
        if (item === undefined) break;
        values.putLong(at + 24, item, "body");
        break;
      }
      case "collider": {
        const item = value.collider;
        if (item === undefined) break;
        values.putLong(at + 32, item, "collider");
        break;
      }
      case "point": {
        const item = value.point;
        if (item === undefined) break;
        writeVec3(at + 40, item, "point");
        break;
      }
      case "normal": {
        const item = value.normal;
        if (item === undefined) break;
        writeVec3(at + 52, item, "normal");
        break;
      }
      case "faceNormal": {
        const item = value.faceNormal;
        if (item === undefined) break;
        writeVec3(at + 64, item, "faceNormal");
        break;
      }
      case "velocity": {
        const item = value.velocity;
        if (item === undefined) break;
        writeVec3(at + 76, item, "velocity");
        break;
      }
      case "part": {
        const item = value.part;
        if (item === undefined) break;
        values.putUnsigned(at + 88, item, "part");
        break;
      }
      default:
        values.refuseField(name, key, new Ground());
    }
  }
  return at;
}

function readCharacterState(at: number, out: CharacterState): CharacterState {
  readVec3(at + 4, out.feet);
  readVec3(at + 16, out.up);
  out.height = f32[(at + 28) >> 2];
  readVec3(at + 32, out.velocity);
  readVec3(at + 44, out.carriedVelocity);
  readGround(at + 56, out.ground);
  return out;
}

let characterStateDefaults = 0;
function defaultCharacterState(): number {
  return (characterStateDefaults ||= values.keepDefaults(176, wasm.sf_character_state_default));
}

function writeCharacterState(at: number, value: Input<CharacterState>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "feet": {
        const item = value.feet;
        if (item === undefined) break;
        writeVec3(at + 4, item, "feet");
        break;
      }
      case "up": {
        const item = value.up;
        if (item === undefined) break;
        writeVec3(at + 16, item, "up");
        break;
      }
      case "height": {
        const item = value.height;
        if (item === undefined) break;
        if (item === null) values.refuse("height", item, "must be a number");
        f32[(at + 28) >> 2] = item;
        break;
      }
      case "velocity": {
        const item = value.velocity;
        if (item === undefined) break;
        writeVec3(at + 32, item, "velocity");
        break;
      }
      case "carriedVelocity": {
        const item = value.carriedVelocity;
        if (item === undefined) break;
        writeVec3(at + 44, item, "carriedVelocity");
        break;
      }
      case "ground": {
        const item = value.ground;
        if (item === undefined) break;
        writeGround(at + 56, item, "ground");
        break;
      }
      default:
        values.refuseField(name, key, new CharacterState());
    }
  }
  return at;
}

function putCharacterState(at: number, value: Input<CharacterState>, name: string): number {
  wasm.memcpy(at, defaultCharacterState(), 176);
  return writeCharacterState(at, value, name);
}

function readPlace(at: number, out: Place): Place {
  readVec3(at + 4, out.feet);
  out.searchDistance = f32[(at + 16) >> 2];
  out.height = f32[(at + 20) >> 2] === UNSET ? null : f32[(at + 20) >> 2];
  out.up = f32[(at + 24) >> 2] === UNSET ? null : readVec3(at + 24, out.up ?? new Vec3());
  readFilter(at + 40, out.filter);
  return out;
}

let placeDefaults = 0;
function defaultPlace(): number {
  return (placeDefaults ||= values.keepDefaults(120, wasm.sf_place_default));
}

function writePlace(at: number, value: Input<Place>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "feet": {
        const item = value.feet;
        if (item === undefined) break;
        writeVec3(at + 4, item, "feet");
        break;
      }
      case "searchDistance": {
        const item = value.searchDistance;
        if (item === undefined) break;
        if (item === null) values.refuse("searchDistance", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "height": {
        const item = value.height;
        if (item === undefined) break;
        if (item === null) values.fill(at + 20, 4, UNSET);
        else f32[(at + 20) >> 2] = item;
        break;
      }
      case "up": {
        const item = value.up;
        if (item === undefined) break;
        if (item === null) values.fill(at + 24, 12, UNSET);
        else writeVec3(at + 24, item, "up");
        break;
      }
      case "filter": {
        const item = value.filter;
        if (item === undefined) break;
        writeFilter(at + 40, item, "filter");
        break;
      }
      default:
        values.refuseField(name, key, new Place());
    }
  }
  return at;
}

function putPlace(at: number, value: Input<Place>, name: string): number {
  wasm.memcpy(at, defaultPlace(), 120);
  return writePlace(at, value, name);
}

function readSweep(at: number, out: Sweep): Sweep {
  readVec3(at + 4, out.motion);
  out.from = f32[(at + 16) >> 2] === UNSET ? null : readVec3(at + 16, out.from ?? new Vec3());
  out.height = f32[(at + 28) >> 2] === UNSET ? null : f32[(at + 28) >> 2];
  readFilter(at + 32, out.filter);
  return out;
}

let sweepDefaults = 0;
function defaultSweep(): number {
  return (sweepDefaults ||= values.keepDefaults(112, wasm.sf_sweep_default));
}

function writeSweep(at: number, value: Input<Sweep>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "motion": {
        const item = value.motion;
        if (item === undefined) break;
        writeVec3(at + 4, item, "motion");
        break;
      }
      case "from": {
        const item = value.from;
        if (item === undefined) break;
        if (item === null) values.fill(at + 16, 12, UNSET);
        else writeVec3(at + 16, item, "from");
        break;
      }
      case "height": {
        const item = value.height;
        if (item === undefined) break;
        if (item === null) values.fill(at + 28, 4, UNSET);
        else f32[(at + 28) >> 2] = item;
        break;
      }
      case "filter": {
        const item = value.filter;
        if (item === undefined) break;
        writeFilter(at + 32, item, "filter");
        break;
      }
      default:
        values.refuseField(name, key, new Sweep());
    }
  }
  return at;
}

function putSweep(at: number, value: Input<Sweep>, name: string): number {
  wasm.memcpy(at, defaultSweep(), 112);
  return writeSweep(at, value, name);
}

function readSweepHit(at: number, out: SweepHit): SweepHit {
  out.distance = f32[(at + 4) >> 2];
  readVec3(at + 8, out.feet);
  readContact(at + 24, out.contact);
  return out;
}

function readCameraBoomParams(at: number, out: CameraBoomParams): CameraBoomParams {
  out.length = f32[(at + 4) >> 2];
  out.radius = f32[(at + 8) >> 2];
  out.pivotShare = f32[(at + 12) >> 2];
  out.easeTime = f32[(at + 16) >> 2];
  return out;
}

let cameraBoomParamsDefaults = 0;
function defaultCameraBoomParams(): number {
  return (cameraBoomParamsDefaults ||= values.keepDefaults(20, wasm.sf_camera_boom_params_default));
}

function writeCameraBoomParams(at: number, value: Input<CameraBoomParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "length": {
        const item = value.length;
        if (item === undefined) break;
        if (item === null) values.refuse("length", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "radius": {
        const item = value.radius;
        if (item === undefined) break;
        if (item === null) values.refuse("radius", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "pivotShare": {
        const item = value.pivotShare;
        if (item === undefined) break;
        if (item === null) values.refuse("pivotShare", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "easeTime": {
        const item = value.easeTime;
        if (item === undefined) break;
        if (item === null) values.refuse("easeTime", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new CameraBoomParams());
    }
  }
  return at;
}

function putCameraBoomParams(at: number, value: Input<CameraBoomParams>, name: string): number {
  wasm.memcpy(at, defaultCameraBoomParams(), 20);
  return writeCameraBoomParams(at, value, name);
}

function readCameraAim(at: number, out: CameraAim): CameraAim {
  out.dt = f32[(at + 4) >> 2];
  readVec3(at + 8, out.look);
  readVec3(at + 20, out.offset);
  out.feet = f32[(at + 32) >> 2] === UNSET ? null : readVec3(at + 32, out.feet ?? new Vec3());
  readFilter(at + 48, out.filter);
  return out;
}

let cameraAimDefaults = 0;
function defaultCameraAim(): number {
  return (cameraAimDefaults ||= values.keepDefaults(128, wasm.sf_camera_aim_default));
}

function writeCameraAim(at: number, value: Input<CameraAim>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "dt": {
        const item = value.dt;
        if (item === undefined) break;
        if (item === null) values.refuse("dt", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "look": {
        const item = value.look;
        if (item === undefined) break;
        writeVec3(at + 8, item, "look");
        break;
      }
      case "offset": {
        const item = value.offset;
        if (item === undefined) break;
        writeVec3(at + 20, item, "offset");
        break;
      }
      case "feet": {
        const item = value.feet;
        if (item === undefined) break;
        if (item === null) values.fill(at + 32, 12, UNSET);
        else writeVec3(at + 32, item, "feet");
        break;
      }
      case "filter": {
        const item = value.filter;
        if (item === undefined) break;
        writeFilter(at + 48, item, "filter");
        break;
      }
      default:
        values.refuseField(name, key, new CameraAim());
    }
  }
  return at;
}

function putCameraAim(at: number, value: Input<CameraAim>, name: string): number {
  wasm.memcpy(at, defaultCameraAim(), 128);
  return writeCameraAim(at, value, name);
}

function readCameraPlace(at: number, out: CameraPlace): CameraPlace {
  readVec3(at + 4, out.position);
  readVec3(at + 16, out.pivot);
  out.length = f32[(at + 28) >> 2];
  return out;
}

function readViewSmootherParams(at: number, out: ViewSmootherParams): ViewSmootherParams {
  out.catchUpTime = f32[(at + 4) >> 2];
  out.maxOffset = f32[(at + 8) >> 2];
  return out;
}

let viewSmootherParamsDefaults = 0;
function defaultViewSmootherParams(): number {
  return (viewSmootherParamsDefaults ||= values.keepDefaults(12, wasm.sf_view_smoother_params_default));
}

function writeViewSmootherParams(at: number, value: Input<ViewSmootherParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "catchUpTime": {
        const item = value.catchUpTime;
        if (item === undefined) break;
        if (item === null) values.refuse("catchUpTime", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "maxOffset": {
        const item = value.maxOffset;
        if (item === undefined) break;
        if (item === null) values.refuse("maxOffset", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new ViewSmootherParams());
    }
  }
  return at;
}

function putViewSmootherParams(at: number, value: Input<ViewSmootherParams>, name: string): number {
  wasm.memcpy(at, defaultViewSmootherParams(), 12);
  return writeViewSmootherParams(at, value, name);
}

function readClockParams(at: number, out: ClockParams): ClockParams {
  out.stepTime = f32[(at + 4) >> 2];
  out.maxSteps = i32[(at + 8) >> 2];
  return out;
}

let clockParamsDefaults = 0;
function defaultClockParams(): number {
  return (clockParamsDefaults ||= values.keepDefaults(12, wasm.sf_clock_params_default));
}

function writeClockParams(at: number, value: Input<ClockParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "stepTime": {
        const item = value.stepTime;
        if (item === undefined) break;
        if (item === null) values.refuse("stepTime", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "maxSteps": {
        const item = value.maxSteps;
        if (item === undefined) break;
        values.putSigned(at + 8, item, "maxSteps");
        break;
      }
      default:
        values.refuseField(name, key, new ClockParams());
    }
  }
  return at;
}

function putClockParams(at: number, value: Input<ClockParams>, name: string): number {
  wasm.memcpy(at, defaultClockParams(), 12);
  return writeClockParams(at, value, name);
}

function readClockReport(at: number, out: ClockReport): ClockReport {
  out.steps = i32[(at + 4) >> 2];
  out.blend = f32[(at + 8) >> 2];
  out.dropped = f64[(at + 16) >> 3];
  return out;
}

function readDebugLine(at: number, out: DebugLine): DebugLine {
  readVec3(at + 4, out.from);
  readVec3(at + 16, out.to);
  out.kind = allDebugKind[i32[(at + 28) >> 2]];
  return out;
}

function readNetParams(at: number, out: NetParams): NetParams {
  out.stepTime = f32[(at + 4) >> 2];
  out.sendInterval = i32[(at + 8) >> 2];
  out.playersTurnUp = u8[at + 12] !== 0;
  out.maxLag = f32[(at + 16) >> 2];
  out.easeTime = f32[(at + 20) >> 2];
  return out;
}

let netParamsDefaults = 0;
function defaultNetParams(): number {
  return (netParamsDefaults ||= values.keepDefaults(24, wasm.sf_net_params_default));
}

function writeNetParams(at: number, value: Input<NetParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "stepTime": {
        const item = value.stepTime;
        if (item === undefined) break;
        if (item === null) values.refuse("stepTime", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "sendInterval": {
        const item = value.sendInterval;
        if (item === undefined) break;
        values.putSigned(at + 8, item, "sendInterval");
        break;
      }
      case "playersTurnUp": {
        const item = value.playersTurnUp;
        if (item === undefined) break;
        values.putFlag(at + 12, item, "playersTurnUp");
        break;
      }
      case "maxLag": {
        const item = value.maxLag;
        if (item === undefined) break;
        if (item === null) values.refuse("maxLag", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      case "easeTime": {
        const item = value.easeTime;
        if (item === undefined) break;
        if (item === null) values.refuse("easeTime", item, "must be a number");
        f32[(at + 20) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new NetParams());
    }
  }
  return at;
}

function putNetParams(at: number, value: Input<NetParams>, name: string): number {
  wasm.memcpy(at, defaultNetParams(), 24);
  return writeNetParams(at, value, name);
}

function readPlayerTick(at: number, out: PlayerTick): PlayerTick {
  out.pressed = u32[(at + 4) >> 2];
  out.guessed = u8[at + 8] !== 0;
  readVec3(at + 12, out.viewFeet);
  return out;
}

function readPlayerStats(at: number, out: PlayerStats): PlayerStats {
  out.guessedTicks = u32[(at + 4) >> 2];
  out.silence = f32[(at + 8) >> 2];
  out.updates = u32[(at + 12) >> 2];
  out.otherUpdates = u32[(at + 16) >> 2];
  out.ownBytes = f64[(at + 24) >> 3];
  out.otherBytes = f64[(at + 32) >> 3];
  out.bodyBytes = f64[(at + 40) >> 3];
  return out;
}

function readRemotePlayer(at: number, out: RemotePlayer): RemotePlayer {
  out.player = u32[(at + 4) >> 2];
  out.body = values.readLong(at + 8);
  readVec3(at + 16, out.feet);
  readVec3(at + 28, out.velocity);
  readVec3(at + 40, out.up);
  readVec3(at + 52, out.aim);
  readVec3(at + 64, out.facing);
  out.radius = f32[(at + 76) >> 2];
  out.height = f32[(at + 80) >> 2];
  out.mode = allModeId[i32[(at + 84) >> 2]];
  out.grounded = u8[at + 88] !== 0;
  out.customButtons = u32[(at + 92) >> 2];
  return out;
}

function readClientStats(at: number, out: ClientStats): ClientStats {
  out.confirmations = u32[(at + 4) >> 2];
  out.corrections = u32[(at + 8) >> 2];
  out.lastCorrection = f32[(at + 12) >> 2];
  out.totalCorrection = f64[(at + 16) >> 3];
  out.replayedTicks = u32[(at + 24) >> 2];
  out.lead = f32[(at + 28) >> 2];
  out.lag = f32[(at + 32) >> 2];
  out.silence = f32[(at + 36) >> 2];
  out.unknownBodies = u32[(at + 40) >> 2];
  return out;
}

function readLinkParams(at: number, out: LinkParams): LinkParams {
  out.delay = f32[(at + 4) >> 2];
  out.jitter = f32[(at + 8) >> 2];
  out.loss = f32[(at + 12) >> 2];
  out.duplication = f32[(at + 16) >> 2];
  return out;
}

let linkParamsDefaults = 0;
function defaultLinkParams(): number {
  return (linkParamsDefaults ||= values.keepDefaults(20, wasm.sf_link_params_default));
}

function writeLinkParams(at: number, value: Input<LinkParams>, name: string): number {
  values.checkStruct(value, name);
  for (const key in value) {
    switch (key) {
      case "delay": {
        const item = value.delay;
        if (item === undefined) break;
        if (item === null) values.refuse("delay", item, "must be a number");
        f32[(at + 4) >> 2] = item;
        break;
      }
      case "jitter": {
        const item = value.jitter;
        if (item === undefined) break;
        if (item === null) values.refuse("jitter", item, "must be a number");
        f32[(at + 8) >> 2] = item;
        break;
      }
      case "loss": {
        const item = value.loss;
        if (item === undefined) break;
        if (item === null) values.refuse("loss", item, "must be a number");
        f32[(at + 12) >> 2] = item;
        break;
      }
      case "duplication": {
        const item = value.duplication;
        if (item === undefined) break;
        if (item === null) values.refuse("duplication", item, "must be a number");
        f32[(at + 16) >> 2] = item;
        break;
      }
      default:
        values.refuseField(name, key, new LinkParams());
    }
  }
  return at;
}

function putLinkParams(at: number, value: Input<LinkParams>, name: string): number {
  wasm.memcpy(at, defaultLinkParams(), 20);
  return writeLinkParams(at, value, name);
}

/** @internal */
export const errorCodes = allErrorCode;

/** @internal The functions of the C API, as the WebAssembly module exports them. */
export interface Exports {
  sf_error_message(): number;
  sf_version(): number;
  sf_vector_path(): number;
  sf_surface_default(surface: number, size: number): number;
  sf_mesh_params_default(params: number, size: number): number;
  sf_heightfield_params_default(params: number, size: number): number;
  sf_height_edit_default(edit: number, size: number): number;
  sf_compound_part_default(part: number, size: number): number;
  sf_shape_create_box(halfExtents: number, shape: number): number;
  sf_shape_create_sphere(radius: number, shape: number): number;
  sf_shape_create_capsule(radius: number, height: number, shape: number): number;
  sf_shape_create_cylinder(radius: number, height: number, sides: number, shape: number): number;
  sf_shape_create_hull(points: number, pointsCount: number, maxVertices: number, shape: number): number;
  sf_shape_create_mesh(params: number, shape: number): number;
  sf_shape_create_heightfield(params: number, shape: number): number;
  sf_shape_create_compound(parts: number, partsCount: number, shape: number): number;
  sf_shape_refit(shape: number, vertices: number, verticesCount: number, refitted: number): number;
  sf_shape_edit(shape: number, edit: number, edited: number): number;
  sf_shape_destroy(shape: number): number;
  sf_shape_get_type(shape: number, type: number): number;
  sf_shape_get_bounds(shape: number, bounds: number): number;
  sf_world_params_default(params: number, size: number): number;
  sf_world_params_scaled(params: number, unitsPerMetre: number, scaled: number): number;
  sf_world_create(params: number, world: number): number;
  sf_world_destroy(world: number): number;
  sf_world_get_params(world: number, params: number): number;
  sf_world_set_params(world: number, params: number): number;
  sf_world_step(world: number, dt: number, report: number): number;
  sf_world_shift_origin(world: number, origin: number, characters: number, charactersCount: number): number;
  sf_world_get_origin(world: number, origin: number): number;
  sf_dynamic_params_default(params: number, size: number): number;
  sf_body_params_default(params: number, size: number): number;
  sf_collider_params_default(params: number, size: number): number;
  sf_force_default(force: number, size: number): number;
  sf_impulse_default(impulse: number, size: number): number;
  sf_world_add_body(world: number, params: number, body: number): number;
  sf_world_remove_body(world: number, body: bigint): number;
  sf_world_has_body(world: number, body: bigint, exists: number): number;
  sf_world_get_body(world: number, body: bigint, info: number): number;
  sf_world_get_pose(world: number, body: bigint, blend: number, pose: number): number;
  sf_world_teleport(world: number, body: bigint, pose: number): number;
  sf_world_move_to(world: number, body: bigint, pose: number): number;
  sf_world_set_velocity(world: number, body: bigint, velocity: number): number;
  sf_world_set_spin(world: number, body: bigint, spin: number): number;
  sf_world_set_type(world: number, body: bigint, type: number): number;
  sf_world_set_dynamics(world: number, body: bigint, params: number): number;
  sf_world_set_layers(world: number, body: bigint, layers: number): number;
  sf_world_set_shape(world: number, body: bigint, shape: number): number;
  sf_world_apply_force(world: number, body: bigint, force: number): number;
  sf_world_apply_impulse(world: number, body: bigint, impulse: number): number;
  sf_world_wake(world: number, body: bigint): number;
  sf_world_bodies(world: number, bodies: number, capacity: number, count: number): number;
  sf_world_moved_bodies(world: number, bodies: number, capacity: number, count: number): number;
  sf_world_add_collider(world: number, body: bigint, params: number, collider: number): number;
  sf_world_remove_collider(world: number, collider: bigint): number;
  sf_world_get_collider(world: number, collider: bigint, info: number): number;
  sf_world_set_collider(world: number, collider: bigint, params: number): number;
  sf_world_colliders(world: number, body: bigint, colliders: number, capacity: number, count: number): number;
  sf_hinge_limits_default(limits: number, size: number): number;
  sf_hinge_motor_default(motor: number, size: number): number;
  sf_hinge_params_default(params: number, size: number): number;
  sf_hinge_default(hinge: number, size: number): number;
  sf_world_add_hinge(world: number, hinge: number, id: number): number;
  sf_world_remove_hinge(world: number, hinge: bigint): number;
  sf_world_get_hinge(world: number, hinge: bigint, info: number): number;
  sf_world_set_hinge(world: number, hinge: bigint, params: number): number;
  sf_event_filter_default(filter: number, size: number): number;
  sf_world_trigger_events(world: number, filter: number, events: number, capacity: number, count: number): number;
  sf_world_collision_events(world: number, filter: number, events: number, capacity: number, count: number): number;
  sf_world_hinge_breaks(world: number, filter: number, events: number, capacity: number, count: number): number;
  sf_filter_default(filter: number, size: number): number;
  sf_volume_default(volume: number, size: number): number;
  sf_cast_default(cast: number, size: number): number;
  sf_world_cast(world: number, cast: number, filter: number, found: number, hit: number): number;
  sf_world_cast_all(world: number, cast: number, filter: number, hits: number, capacity: number, count: number): number;
  sf_world_overlap(world: number, volume: number, filter: number, targets: number, capacity: number, count: number): number;
  sf_world_closest_point(world: number, point: number, maxDistance: number, filter: number, found: number, hit: number): number;
  sf_world_penetration(world: number, volume: number, collider: bigint, found: number, penetration: number): number;
  sf_character_params_default(params: number, size: number): number;
  sf_character_params_scaled(params: number, unitsPerMetre: number, scaled: number): number;
  sf_air_strafe_params_default(params: number, size: number): number;
  sf_facing_params_default(params: number, size: number): number;
  sf_launch_params_default(params: number, size: number): number;
  sf_slide_params_default(params: number, size: number): number;
  sf_dash_params_default(params: number, size: number): number;
  sf_dash_params_roll(params: number, size: number): number;
  sf_fly_params_default(params: number, size: number): number;
  sf_fly_params_jet_pack(params: number, size: number): number;
  sf_mantle_params_default(params: number, size: number): number;
  sf_vault_params_default(params: number, size: number): number;
  sf_hang_params_default(params: number, size: number): number;
  sf_wall_slide_params_default(params: number, size: number): number;
  sf_wall_jump_params_default(params: number, size: number): number;
  sf_wall_run_params_default(params: number, size: number): number;
  sf_ladder_params_default(params: number, size: number): number;
  sf_water_params_default(params: number, size: number): number;
  sf_locomotion_params_default(params: number, size: number): number;
  sf_locomotion_params_shooter(params: number, size: number): number;
  sf_locomotion_params_third_person(params: number, size: number): number;
  sf_locomotion_params_platformer(params: number, size: number): number;
  sf_locomotion_params_quake(params: number, size: number): number;
  sf_locomotion_params_every_move(params: number, size: number): number;
  sf_locomotion_params_scaled(params: number, unitsPerMetre: number, scaled: number): number;
  sf_controls_default(controls: number, size: number): number;
  sf_plane_default(plane: number, size: number): number;
  sf_move_default(move: number, size: number): number;
  sf_character_state_default(state: number, size: number): number;
  sf_place_default(place: number, size: number): number;
  sf_sweep_default(sweep: number, size: number): number;
  sf_character_create(feet: number, params: number, locomotion: number, character: number): number;
  sf_character_destroy(character: number): number;
  sf_world_add_character(world: number, character: number, tag: bigint, body: number): number;
  sf_world_remove_character(world: number, character: number): number;
  sf_world_attach_character(world: number, character: number, body: bigint): number;
  sf_character_get_body(character: number, body: number): number;
  sf_character_get_params(character: number, params: number): number;
  sf_character_set_params(character: number, params: number): number;
  sf_character_get_locomotion(character: number, params: number): number;
  sf_character_set_locomotion(character: number, params: number): number;
  sf_character_get_state(character: number, state: number): number;
  sf_character_set_state(character: number, state: number): number;
  sf_character_get_facing(character: number, facing: number): number;
  sf_character_set_facing(character: number, facing: number): number;
  sf_character_tick(character: number, world: number, controls: number, filter: number, report: number): number;
  sf_character_steer(character: number, world: number, controls: number, filter: number, move: number): number;
  sf_character_move(character: number, world: number, move: number, report: number): number;
  sf_character_replay(character: number, world: number, move: number, report: number): number;
  sf_character_sync(character: number, world: number): number;
  sf_character_get_report(character: number, report: number): number;
  sf_character_contacts(character: number, contacts: number, capacity: number, count: number): number;
  sf_character_path(character: number, points: number, capacity: number, count: number): number;
  sf_character_get_animation(character: number, world: number, info: number): number;
  sf_character_place(character: number, world: number, place: number, placed: number): number;
  sf_character_fits(character: number, world: number, place: number, fits: number): number;
  sf_character_sweep(character: number, world: number, sweep: number, found: number, hit: number): number;
  sf_world_set_parallel_for(world: number, parallelFor: number, context: number): number;
  sf_world_tick_crowd(world: number, characters: number, charactersCount: number, controls: number, controlsCount: number, reports: number, reportsCount: number): number;
  sf_world_move_crowd(world: number, characters: number, charactersCount: number, moves: number, movesCount: number, reports: number, reportsCount: number): number;
  sf_camera_boom_params_default(params: number, size: number): number;
  sf_camera_aim_default(aim: number, size: number): number;
  sf_camera_boom_create(params: number, boom: number): number;
  sf_camera_boom_destroy(boom: number): number;
  sf_camera_boom_get_params(boom: number, params: number): number;
  sf_camera_boom_set_params(boom: number, params: number): number;
  sf_camera_boom_follow(boom: number, world: number, character: number, aim: number, place: number): number;
  sf_camera_boom_reset(boom: number): number;
  sf_view_smoother_params_default(params: number, size: number): number;
  sf_view_smoother_create(params: number, smoother: number): number;
  sf_view_smoother_destroy(smoother: number): number;
  sf_view_smoother_follow(smoother: number, character: number, dt: number, offset: number): number;
  sf_view_smoother_reset(smoother: number): number;
  sf_clock_params_default(params: number, size: number): number;
  sf_clock_create(params: number, clock: number): number;
  sf_clock_destroy(clock: number): number;
  sf_clock_advance(clock: number, frameTime: number, report: number): number;
  sf_character_debug_lines(character: number, lines: number, capacity: number, count: number): number;
  sf_world_debug_lines(world: number, box: number, layers: number, lines: number, capacity: number, count: number): number;
  sf_snapshot_create(snapshot: number): number;
  sf_snapshot_destroy(snapshot: number): number;
  sf_world_save(world: number, snapshot: number): number;
  sf_world_restore(world: number, snapshot: number): number;
  sf_moment_create(moment: number): number;
  sf_moment_destroy(moment: number): number;
  sf_world_save_moment(world: number, moment: number): number;
  sf_world_rewind(world: number, moment: number): number;
  sf_world_resume(world: number): number;
  sf_character_copy_from(character: number, other: number): number;
  sf_character_encode(character: number, bytes: number, capacity: number, count: number): number;
  sf_character_decode(character: number, bytes: number, bytesCount: number, taken: number): number;
  sf_character_adopt(character: number, world: number, theirs: number, theirsCount: number, ours: number, oursCount: number): number;
  sf_world_encode(world: number, level: number, levelCount: number, bytes: number, capacity: number, count: number): number;
  sf_world_decode(world: number, bytes: number, bytesCount: number, level: number, levelCount: number, taken: number): number;
  sf_world_hash(world: number, hash: number): number;
  sf_world_hash_body(world: number, body: bigint, hash: number): number;
  sf_character_hash(character: number, hash: number): number;
  sf_character_hash_locomotion(character: number, hash: number): number;
  sf_net_params_default(params: number, size: number): number;
  sf_net_server_create(world: number, params: number, server: number): number;
  sf_net_server_destroy(server: number): number;
  sf_net_server_name(server: number, body: bigint, name: number, scripted: number): number;
  sf_net_server_add(server: number, character: number, tag: bigint, player: number): number;
  sf_net_server_remove(server: number, player: number): number;
  sf_net_server_receive(server: number, player: number, packet: number, packetCount: number): number;
  sf_net_server_step(server: number, report: number): number;
  sf_net_server_packet(server: number, player: number, packet: number, capacity: number, count: number): number;
  sf_net_server_get_next_tick(server: number, tick: number): number;
  sf_net_server_players(server: number, players: number, capacity: number, count: number): number;
  sf_net_server_player_of(server: number, body: bigint, player: number): number;
  sf_net_server_get_last_tick(server: number, player: number, tick: number): number;
  sf_net_server_get_controls(server: number, player: number, controls: number): number;
  sf_net_server_set_controls(server: number, player: number, controls: number): number;
  sf_net_server_get_stats(server: number, player: number, stats: number): number;
  sf_net_server_knock_back(server: number, player: number, velocity: number): number;
  sf_net_server_cast(server: number, shooter: number, cast: number, filter: number, found: number, hit: number): number;
  sf_net_client_create(world: number, character: number, params: number, client: number): number;
  sf_net_client_destroy(client: number): number;
  sf_net_client_name(client: number, body: bigint, name: number, scripted: number): number;
  sf_net_client_receive(client: number, packet: number, packetCount: number): number;
  sf_net_client_advance(client: number, frameTime: number, report: number): number;
  sf_net_client_step(client: number, controls: number, report: number): number;
  sf_net_client_packet(client: number, packet: number, capacity: number, count: number): number;
  sf_net_client_view_feet(client: number, blend: number, feet: number): number;
  sf_net_client_get_joined(client: number, joined: number): number;
  sf_net_client_get_player(client: number, player: number): number;
  sf_net_client_get_next_tick(client: number, tick: number): number;
  sf_net_client_get_confirmed(client: number, state: number): number;
  sf_net_client_others(client: number, others: number, capacity: number, count: number): number;
  sf_net_client_get_stats(client: number, stats: number): number;
  sf_link_params_default(params: number, size: number): number;
  sf_simulated_link_create(params: number, seed: number, link: number): number;
  sf_simulated_link_destroy(link: number): number;
  sf_simulated_link_get_params(link: number, params: number): number;
  sf_simulated_link_set_params(link: number, params: number): number;
  sf_simulated_link_send(link: number, packet: number, packetCount: number): number;
  sf_simulated_link_advance(link: number, time: number): number;
  sf_simulated_link_receive(link: number, packet: number, capacity: number, count: number): number;
}
