// Colliders from three.js objects. It names only the members that it uses, so that the package needs
// neither three.js nor its types.
import { Shape } from "../generated/api.js";
import type { BodyId, BodyParams, Quat, Vec3, World } from "../generated/api.js";
import { SurefootError } from "./error.js";
import type { Input } from "./values.js";

interface Matrix {
  elements: ArrayLike<number>;
  clone(): this;
  invert(): this;
  multiply(other: this): this;
  compose(position: never, rotation: never, scale: never): this;
}

interface Vector extends Vec3 {
  clone(): this;
  setScalar(value: number): this;
  applyMatrix4(matrix: never): this;
}

/** A `THREE.Object3D`: a mesh, a group or a whole scene. */
export interface ThreeObject {
  name: string;
  position: Vector;
  quaternion: Quat & { clone(): Quat };
  matrixWorld: Matrix;
  updateWorldMatrix(parents: boolean, children: boolean): void;
  getWorldPosition(target: never): Vec3;
  getWorldQuaternion(target: never): Quat;
  traverse(visit: (object: ThreeObject) => void): void;
}

interface ThreeMesh extends ThreeObject {
  isMesh?: boolean;
  isInstancedMesh?: boolean;
  isBatchedMesh?: boolean;
  count: number;
  geometry: {
    attributes: { position?: { count: number } };
    index: { count: number; getX(i: number): number } | null;
    drawRange: { start: number; count: number };
  };
  getMatrixAt(instance: number, target: Matrix): void;
  getVertexPosition(index: number, target: Vector): Vector;
}

/** One mesh, or one instance of it. */
interface Piece {
  vertices: Float32Array;
  triangles: Uint32Array;
}

// A mirrored or sheared object's rotation is not quite of unit length.
function poseOf(object: ThreeObject): { position: Vec3; rotation: Quat } {
  const position = object.getWorldPosition(object.position.clone() as never);
  const rotation = object.getWorldQuaternion(object.quaternion.clone() as never);
  const length = Math.hypot(rotation.x, rotation.y, rotation.z, rotation.w);
  for (const part of ["x", "y", "z", "w"] as const) rotation[part] /= length;
  return { position, rotation };
}

function pieceOf(mesh: ThreeMesh, vertexCount: number, matrix: Matrix): Piece {
  const vertices = new Float32Array(3 * vertexCount);
  const point = mesh.position.clone();
  for (let i = 0; i < vertexCount; i++) {
    mesh.getVertexPosition(i, point).applyMatrix4(matrix as never);
    vertices[3 * i] = point.x;
    vertices[3 * i + 1] = point.y;
    vertices[3 * i + 2] = point.z;
  }
  const { index, drawRange } = mesh.geometry;
  const corners = Math.min(drawRange.count, (index?.count ?? vertexCount) - drawRange.start);
  const triangles = new Uint32Array(Math.max(0, corners - (corners % 3))).map((_, i) => {
    const corner = index ? index.getX(drawRange.start + i) : drawRange.start + i;
    if (corner < vertexCount) return corner;
    const rule = `must be under its ${vertexCount} vertices`;
    throw new SurefootError(
      "badValue",
      `an index of the mesh "${mesh.name}" is ${corner}: ${rule}`,
    );
  });
  return { vertices, triangles };
}

// In the frame of the object's position and rotation in the world, with every scale applied.
function piecesOf(object: ThreeObject): Piece[] {
  object.updateWorldMatrix(true, true);
  const { position, rotation } = poseOf(object);
  const unit = object.position.clone().setScalar(1);
  const toLocal = object.matrixWorld.clone();
  toLocal.compose(position as never, rotation as never, unit as never).invert();

  const pieces: Piece[] = [];
  object.traverse((child) => {
    const mesh = child as ThreeMesh;
    const vertexCount = mesh.isMesh ? mesh.geometry.attributes.position?.count : 0;
    if (!vertexCount) return;
    if (mesh.isBatchedMesh)
      throw new SurefootError("badValue", `"${mesh.name}" is a BatchedMesh: add its sources`);
    const matrix = toLocal.clone().multiply(mesh.matrixWorld);
    if (!mesh.isInstancedMesh) pieces.push(pieceOf(mesh, vertexCount, matrix));
    for (let i = 0; mesh.isInstancedMesh && i < mesh.count; i++) {
      const instance = matrix.clone();
      mesh.getMatrixAt(i, instance);
      pieces.push(pieceOf(mesh, vertexCount, matrix.clone().multiply(instance)));
    }
  });
  const solid = pieces.filter(({ triangles }) => triangles.length > 0);
  if (solid.length > 0) return solid;
  throw new SurefootError("badValue", "the object has no triangles: it must be or hold a mesh");
}

function meshOf(pieces: Piece[]): Shape {
  const total = (part: keyof Piece) => pieces.reduce((sum, piece) => sum + piece[part].length, 0);
  const vertices = new Float32Array(total("vertices"));
  const triangles = new Uint32Array(total("triangles"));
  let numbers = 0;
  let corners = 0;
  for (const piece of pieces) {
    vertices.set(piece.vertices, numbers);
    for (const corner of piece.triangles) triangles[corners++] = corner + numbers / 3;
    numbers += piece.vertices.length;
  }
  return Shape.mesh({ vertices, triangles });
}

function hullsOf(pieces: Piece[]): Shape {
  const hulls = pieces.map(({ vertices }) => Shape.hull(vertices));
  return hulls.length === 1 ? hulls[0] : Shape.compound(hulls.map((shape) => ({ shape })));
}

/**
 * The shape of a three.js object and all the meshes under it, visible or not, about its own position
 * and rotation and at its size in the world: its triangles, or a convex hull for each mesh.
 */
export function shapeOf(object: ThreeObject, kind: "mesh" | "hulls" = "mesh"): Shape {
  const pieces = piecesOf(object);
  return kind === "hulls" ? hullsOf(pieces) : meshOf(pieces);
}

/**
 * Adds a body where a three.js object is, with its shape. A dynamic body or a trigger needs an
 * inside, so it gets a convex hull for each mesh. Any other gets the triangles.
 */
export function addObject(
  world: World,
  object: ThreeObject,
  params: Input<BodyParams> = {},
): BodyId {
  const isSolid = params.type === "dynamic" || params.trigger;
  const shape = params.shape ?? shapeOf(object, isSolid ? "hulls" : "mesh");
  try {
    return world.addBody({ pose: poseOf(object), ...params, shape });
  } finally {
    if (shape !== params.shape) shape.destroy();
  }
}
