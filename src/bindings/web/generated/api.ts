// Generated from include/surefoot/surefoot.h by `./dev bindings`. Do not edit.

/** An address in the module's memory. Zero is null. */
export type Pointer = number;
/** Names a world, a shape or any other object of the module's. Zero names none. */
export type Handle = number;

/** Names a body in one world. Zero names none. */
export type BodyId = bigint;
/** Names a collider in one world. Zero names none. */
export type ColliderId = bigint;
/** Names a hinge in one world. Zero names none. */
export type HingeId = bigint;
/** Names a player, alike on the server and on every client. Zero names none. */
export type PlayerId = number;

/** An optional number that is absent. */
export const UNSET = -3.0000000054977558e+38;
/** The part of a shape that has only one. */
export const NO_PART = 4294967295;
/** Every one of the 64 layers. */
export const ALL_LAYERS = 18446744073709551615n;
/** No packet is longer than this, in bytes. */
export const MAX_PACKET_SIZE = 1200;

/** What kind of error it is. A later release may add codes. */
export enum ErrorCode {
  /** The call was accepted. */
  None = 0,
  /** An argument is null, not finite or out of range. */
  BadValue = 1,
  /** A handle or an id names nothing. */
  StaleId = 2,
  /** The call does not suit its object, as that is at present. */
  WrongState = 3,
  /** There would be more of something than the stated limit. */
  PastLimit = 4,
  /** Encoded bytes or a packet are damaged. */
  BadBytes = 5,
  /** Encoded bytes or a struct need a later release. */
  NewerVersion = 6,
  /** A file does not exist. */
  MissingFile = 7,
  /** A file could not be read or written. */
  FileAccess = 8,
  /** Memory ran out. The objects may be left half changed. */
  OutOfMemory = 9,
  /** The game's own callback stopped the call. */
  Cancelled = 10,
}

/** What a shape is. A cylinder is a hull. */
export enum ShapeType {
  /** No shape. */
  None = 0,
  /** A ball. */
  Sphere = 1,
  /** A segment with a radius. */
  Capsule = 2,
  /** A box. */
  Box = 3,
  /** A convex solid. */
  Hull = 4,
  /** Triangles. */
  Mesh = 5,
  /** A grid of heights. */
  Heightfield = 6,
  /** Several shapes as one. */
  Compound = 7,
}

/** What moves a body. */
export enum BodyType {
  /** It stays where it is put. */
  StaticBody = 0,
  /** It moves as the game says, and nothing stops it: a platform. */
  Kinematic = 1,
  /** It moves by forces and collisions. */
  Dynamic = 2,
  /** It follows a character. */
  Character = 3,
}

/** What a dynamic body never passes through, however fast it is. */
export enum Continuous {
  /** It may pass through what is thin. */
  Off = 0,
  /** No static body. */
  StaticBodies = 1,
  /** No body at all. */
  All = 2,
}

/** A pair of colliders has one enter and, however it ends, one exit. */
export enum Phase {
  /** They came together. */
  Enter = 0,
  /** They are still together. */
  Stay = 1,
  /** They parted, or one was removed. */
  Exit = 2,
}

/** Whether a query finds triggers. */
export enum Triggers {
  /** It finds solids alone. */
  Skip = 0,
  /** It finds both. */
  Include = 1,
  /** It finds triggers alone. */
  Only = 2,
}

/** Which solid a volume is. */
export enum VolumeKind {
  /** A radius about the pose's position. */
  Sphere = 0,
  /** A radius about the segment from the pose's position to the end. */
  Capsule = 1,
  /** Half extents about the pose. */
  Box = 2,
  /** A convex shape or a compound of them, scaled, at the pose. */
  Shape = 3,
}

/** What a walking speed measures on a slope. */
export enum SlopeSpeed {
  /** The speed across up, so a slope costs no time. */
  Horizontal = 0,
  /** The speed over the ground, so a slope takes longer. */
  AlongSurface = 1,
}

/** How much of the ground's velocity a character keeps on leaving it. */
export enum Inherit {
  /** All of it. */
  All = 0,
  /** All but a downward part, so a sinking lift spoils no jump. */
  NoDescent = 1,
  /** The part across up. */
  Horizontal = 2,
  /** None of it. */
  None = 3,
}

/** How a character gives way to what meets it. */
export enum Presence {
  /** By its mass. */
  Solid = 0,
  /** Not to dynamic bodies or characters: a shopkeeper. */
  Immovable = 1,
  /** Other characters pass into it, and the two ease apart. */
  Soft = 2,
}

/** Which move a character is making. */
export enum ModeId {
  /** On the ground or in the air, when no other mode is active. */
  Walk = 0,
  /** Flying. */
  Fly = 1,
  /** Crossing an obstacle. */
  Vault = 2,
  /** Climbing onto a ledge, off a ladder or out of water. */
  Mantle = 3,
  /** On a ladder. */
  Ladder = 4,
  /** Hanging from a ledge. */
  Hang = 5,
  /** Swimming. */
  Swim = 6,
  /** Dashing. */
  Dash = 7,
  /** Just off a wall. */
  WallJump = 8,
  /** Running along a wall. */
  WallRun = 9,
  /** Sliding down a wall. */
  WallSlide = 10,
  /** Sliding on the ground. */
  Slide = 11,
  /** Walking in water. */
  Wade = 12,
}

/** Whether a move knows of gravity and ground. */
export enum MoveMode {
  /** Gravity, ground, slopes and steps. */
  Walk = 0,
  /** None of those: it slides along whatever it meets. */
  Fly = 1,
}

/** The point of the capsule that stays put when its height changes. */
export enum Anchor {
  /** The lowest point. */
  Feet = 0,
  /** The middle. */
  Centre = 1,
  /** The highest point. */
  Head = 2,
}

/** How a move ended. */
export enum MoveStatus {
  /** As asked. */
  Done = 0,
  /** In a crowd or on a server: its input was bad, and it stayed put. */
  Refused = 1,
  /** It stopped short at a safe place. */
  Limited = 2,
  /** It is inside static geometry, and no way out was found. */
  Stuck = 3,
}

/** Which side of a character a contact is on. */
export enum ContactKind {
  /** Ground that it can stand on. */
  Floor = 0,
  /** A wall or a steep face. */
  Wall = 1,
  /** Overhead. */
  Ceiling = 2,
}

/** What holds a character up. */
export enum Footing {
  /** Nothing. */
  Air = 0,
  /** A face that it cannot stand on, and slides down. */
  Steep = 1,
  /** Ground on which it can walk and jump. */
  Stable = 2,
}

/** What a debug line shows. */
export enum DebugKind {
  /** An edge of the level. */
  StaticSolid = 0,
  /** An edge of a body that can move. */
  MovingSolid = 1,
  /** A character that stands. */
  CapsuleStable = 2,
  /** A character that slides. */
  CapsuleSteep = 3,
  /** A character in the air. */
  CapsuleInAir = 4,
  /** The normal of a contact with a floor. */
  FloorNormal = 5,
  /** The normal of a contact with a wall. */
  WallNormal = 6,
  /** The normal of a contact with a ceiling. */
  CeilingNormal = 7,
  /** A face's normal, where it is not the contact's. */
  FaceNormal = 8,
  /** A ring about a contact. */
  ContactPoint = 9,
  /** The way that the feet went. */
  Path = 10,
  /** Where it would be in a fifth of a second. */
  Velocity = 11,
  /** Toward the point of a body that it pushes. */
  Push = 12,
}

/** A position, a direction or a velocity. Each part is finite, and within 1e8. */
export interface Vec3 {
  /** Along the first axis. */
  x: number;
  /** Along the second axis, which is up by default. */
  y: number;
  /** Along the third axis. */
  z: number;
}

/** A pair of lengths. */
export interface Vec2 {
  /** The first. */
  x: number;
  /** The second. */
  y: number;
}

/** A position in double precision. */
export interface DoubleVec3 {
  /** Along the first axis. */
  x: number;
  /** Along the second axis. */
  y: number;
  /** Along the third axis. */
  z: number;
}

/** A rotation, as a quaternion of unit length. No rotation is (0, 0, 0, 1). */
export interface Quat {
  /** The first imaginary part. */
  x: number;
  /** The second imaginary part. */
  y: number;
  /** The third imaginary part. */
  z: number;
  /** The real part. */
  w: number;
}

/** A matrix of three columns. */
export interface Mat3 {
  /** The first column. */
  x: Vec3;
  /** The second column. */
  y: Vec3;
  /** The third column. */
  z: Vec3;
}

/** Where something is: it is turned first, then moved. */
export interface Pose {
  /** In metres. */
  position: Vec3;
  /** Of unit length, to within a hundredth. */
  rotation: Quat;
}

/** A box along the axes. */
export interface Aabb {
  /** The lowest corner. */
  min: Vec3;
  /** The highest corner. */
  max: Vec3;
}

/** Two things meet when each one's mask has a bit of the other's group. */
export interface Layers {
  /** The layers that it is on, one bit each. */
  group: bigint;
  /** The layers that it meets. */
  mask: bigint;
}

/** Which piece of the world was met. */
export interface Target {
  /** Its body. */
  body: BodyId;
  /** Its collider. */
  collider: ColliderId;
  /** The triangle or the child of a compound, or `NO_PART`. */
  part: number;
  /** The surface's material at that place. */
  material: number;
  /** The game's own number for the collider. */
  tag: bigint;
}

/** What a collider, or one material of a mesh, is like to touch. */
export interface Surface {
  /** Grip over load, zero or more. */
  friction: number;
  /** Parting speed over closing speed, from 0 to 1. */
  bounce: number;
  /** The game's own number for it. Ladders are told by this. */
  material: number;
  /** The velocity of a belt or of a current, in the collider's axes. */
  conveyor: Vec3;
  /** The direction in which it can be passed through. Zero blocks all. */
  oneWay: Vec3;
  /** Replaces a character's steepest slope here, in radians. */
  maxSlope: number | null;
  /** False makes its ledges walls to a character, however low. */
  steppable: boolean;
  /** What brakes a body that rolls on it, from 0 to 1. */
  rollingResistance: number;
}

/** Three places in a list of vertices. */
export interface Triangle {
  /** The first corner. */
  a: number;
  /** The second corner. */
  b: number;
  /** The third corner. */
  c: number;
}

/** Triangles that block from both sides, so their winding does not matter. The lists are copied. */
export interface MeshParams {
  /** In metres. */
  vertices: Vec3[];
  /** A hit's part is a place in this list. */
  triangles: Triangle[];
  /** With none, the collider's surface holds everywhere. */
  surfaces: Surface[];
  /** For each triangle, a place in the list of surfaces. */
  surfaceIndices: number[];
}

/** A grid of heights along y, with columns along x and rows along z. The lists are copied. */
export interface HeightfieldParams {
  /** Samples along x, from 2 to 16,385. */
  columns: number;
  /** Samples along z, from 2 to 16,385. */
  rows: number;
  /** Row after row, in metres. */
  heights: number[];
  /** Between samples, along x and along z. */
  spacing: Vec2;
  /** The cells left out, as row * (columns - 1) + column. */
  holes: number[];
  /** With none, the collider's surface holds everywhere. */
  surfaces: Surface[];
  /** For each cell, a place in the list of surfaces. */
  surfaceIndices: number[];
}

/** New heights for a rectangle of a heightfield's samples. */
export interface HeightEdit {
  /** Of its first sample. */
  column: number;
  /** Of its first sample. */
  row: number;
  /** Samples along x. */
  columns: number;
  /** Samples along z. */
  rows: number;
  /** Row after row, in metres. */
  heights: number[];
}

/** One child of a compound shape. */
export interface CompoundPart {
  /** It must be set. */
  shape: Handle;
  /** In the compound's coordinates. */
  pose: Pose;
  /** Applied before the pose. */
  scale: Vec3;
  /** Replaces the collider's surface on this part. */
  surface: Surface | null;
}

/** How a world moves its bodies. */
export interface WorldParams {
  /** In metres a second squared. Characters have their own. */
  gravity: Vec3;
  /** The solver's substeps a second, from 30 to 10,000. */
  substepRate: number;
  /** A slower body is at rest. Zero turns sleep off. */
  sleepSpeed: number;
  /** How long bodies must be at rest to fall asleep, in seconds. */
  sleepTime: number;
  /** Slower impacts do not bounce. */
  bounceSpeed: number;
  /** No dynamic body moves faster. */
  maxSpeed: number;
  /** No dynamic body spins faster, in radians a second. */
  maxSpin: number;
  /** Scales the world's tolerances and the default density. */
  unitsPerMetre: number;
}

/** What a step did. */
export interface StepReport {
  /** The dynamic bodies that it moved. */
  awakeBodies: number;
  /** The patches of contact that it solved. */
  contacts: number;
}

/** A choice of the world's axes. */
export interface Axes {
  /** The first axis. */
  x: boolean;
  /** The second axis. */
  y: boolean;
  /** The third axis. */
  z: boolean;
}

/** What a dynamic body cannot do. */
export interface Locks {
  /** The axes that it cannot move along. */
  move: Axes;
  /** The axes that it cannot turn about. */
  turn: Axes;
}

/** How a body behaves while it is dynamic. */
export interface DynamicParams {
  /** In kilograms. Without it, density times volume. */
  mass: number | null;
  /** In kilograms a cubic metre. */
  density: number;
  /** In the body's coordinates. */
  centreOfMass: Vec3 | null;
  /** About the centre of mass, in the body's axes. */
  inertia: Mat3 | null;
  /** Multiplies the world's gravity. */
  gravityScale: number;
  /** The rate at which velocity fades, per second. */
  damping: number;
  /** The rate at which spin fades, per second. */
  spinDamping: number;
  /** The motions that it cannot make. */
  locks: Locks;
  /** What it never passes through. */
  continuous: Continuous;
  /** False keeps it awake, and all that it touches. */
  canSleep: boolean;
}

/** A body with one collider. */
export interface BodyParams {
  /** It must be set. A dynamic body's is no mesh or heightfield. */
  shape: Handle;
  /** In the world. */
  pose: Pose;
  /** Applied before the pose. A negative one mirrors the shape. */
  scale: Vec3;
  /** What it is, and what it meets. */
  layers: Layers;
  /** What it is like to touch. */
  surface: Surface;
  /** A trigger notices what enters it, and never blocks. */
  trigger: boolean;
  /** The game's own number, handed back in hits and events. */
  tag: bigint;
  /** Static, kinematic or dynamic. */
  type: BodyType;
  /** Of the centre of mass, in metres a second. */
  velocity: Vec3;
  /** About the world's axes, in radians a second. */
  spin: Vec3;
  /** Kept whatever the type, for when it is dynamic. */
  dynamics: DynamicParams;
}

/** One piece of a body. */
export interface ColliderParams {
  /** It is read back as none. In a change, none keeps the shape. */
  shape: Handle;
  /** In the body's coordinates. */
  pose: Pose;
  /** Applied before the pose. */
  scale: Vec3;
  /** What it is, and what it meets. */
  layers: Layers;
  /** What it is like to touch. */
  surface: Surface;
  /** A trigger notices what enters it, and never blocks. */
  trigger: boolean;
  /** The game's own number, handed back in hits and events. */
  tag: bigint;
}

/** A body as it is now. */
export interface BodyInfo {
  /** What moves it. */
  type: BodyType;
  /** In the world. */
  pose: Pose;
  /** In the world. */
  centreOfMass: Vec3;
  /** Of the centre of mass, in metres a second. */
  velocity: Vec3;
  /** About the world's axes, in radians a second. */
  spin: Vec3;
  /** In kilograms. Zero unless it is dynamic. */
  mass: number;
  /** In the body's axes. Zero unless it is dynamic. */
  inertia: Mat3;
  /** Only a dynamic body sleeps. */
  asleep: boolean;
  /** As they were given. */
  dynamics: DynamicParams;
}

/** A collider as it is now. */
export interface ColliderInfo {
  /** The body that carries it. */
  body: BodyId;
  /** What would leave it as it is. */
  params: ColliderParams;
  /** In the world. */
  pose: Pose;
  /** In the world. */
  bounds: Aabb;
}

/** Acts all through the next step, and then ends. */
export interface Force {
  /** In the world's axes, in newtons. */
  force: Vec3;
  /** Where it acts, in the world. Without it, the centre of mass. */
  point: Vec3 | null;
  /** A further torque, in newton metres. */
  torque: Vec3;
  /** False for a force that holds a body at rest, such as a spring's. */
  wake: boolean;
}

/** Changes a velocity at once. */
export interface Impulse {
  /** In the world's axes, in newton seconds. */
  impulse: Vec3;
  /** Where it acts. Without it, the centre of mass. */
  point: Vec3 | null;
  /** A further one, in newton metre seconds. */
  angularImpulse: Vec3;
}

/** How far a hinge turns. Equal limits lock it. */
export interface HingeLimits {
  /** In radians, from -2 pi. */
  min: number;
  /** In radians, to 2 pi. */
  max: number;
}

/** What drives a hinge. */
export interface HingeMotor {
  /** The rate that it drives the angle at, in radians a second. */
  speed: number;
  /** The most that it may use, in newton metres. Zero turns it off. */
  maxTorque: number;
}

/** All that can change about a hinge once it is made. */
export interface HingeParams {
  /** Without them it turns freely. */
  limits: HingeLimits | null;
  /** What drives it. */
  motor: HingeMotor;
  /** The torque that resists turning, in newton metres. */
  friction: number;
  /** It breaks under more than this, in newtons. */
  breakForce: number | null;
  /** Whether its two bodies still collide with each other. */
  collide: boolean;
}

/** A hinge to add. Its angle is zero as the bodies lie when it is added. */
export interface Hinge {
  /** The body that turns. */
  a: BodyId;
  /** What it hangs on. With none, the world. */
  b: BodyId;
  /** In the world. */
  pivot: Vec3;
  /** In the world, of any length but zero. */
  axis: Vec3;
  /** Its limits, motor and strength. */
  params: HingeParams;
}

/** A hinge as it is now. */
export interface HingeInfo {
  /** The body that turns. */
  a: BodyId;
  /** What it hangs on, or none. */
  b: BodyId;
  /** In the world. */
  pivot: Vec3;
  /** In the world. */
  axis: Vec3;
  /** As they were given. */
  params: HingeParams;
  /** The right-handed turn of the first body from the second. */
  angle: number;
  /** The rate at which the angle grows, in radians a second. */
  speed: number;
  /** The mean force on the first body at the pivot, in newtons. */
  force: Vec3;
}

/** Which events to read. */
export interface EventFilter {
  /** Only this body's, which then comes first in each collision. */
  body: BodyId;
  /** Whether to add a stay for each pair that is still together. */
  stays: boolean;
  /** Whether collisions also take in the contacts of characters' moves. */
  contacts: boolean;
}

/** Something entered a trigger, stays in it or left it. */
export interface TriggerEvent {
  /** Which of the three. */
  phase: Phase;
  /** The trigger. */
  trigger: Target;
  /** What came or went. */
  visitor: Target;
}

/** Two solids met, still touch or parted. An exit holds only the two names. */
export interface CollisionEvent {
  /** Which of the three. */
  phase: Phase;
  /** The first. */
  a: Target;
  /** The second. */
  b: Target;
  /** Where they touch, in the world: the corners of the patch. */
  points: Vec3[];
  /** From the second toward the first. */
  normal: Vec3;
  /** Of the first less that of the second, before the impact. */
  relativeVelocity: Vec3;
  /** All that the first took in the step, in newton seconds. */
  impulse: Vec3;
}

/** A hinge broke, and is gone. */
export interface HingeBreak {
  /** Its id, which is stale. */
  hinge: HingeId;
  /** The body that turned. */
  a: BodyId;
  /** What it hung on, or none. */
  b: BodyId;
  /** Where it was, in the world. */
  pivot: Vec3;
  /** What it was asked to bear, in newtons. */
  force: Vec3;
}

/** Narrows what a query or a move can meet. */
export interface Filter {
  /** The layers that it meets. */
  mask: bigint;
  /** The layers that it is on. */
  group: bigint;
  /** A body to pass through, such as the one that asks. */
  ignore: BodyId;
  /** More of them. Keep the list alive while the filter is used. */
  alsoIgnore: BodyId[];
  /** For queries. A trigger never blocks a move. */
  triggers: Triggers;
}

/** A solid to ask with. */
export interface Volume {
  /** Which of the other fields count. */
  kind: VolumeKind;
  /** In the world. */
  pose: Pose;
  /** Of a sphere or a capsule. Zero makes a point or a line. */
  radius: number;
  /** The centre of a capsule's other end, in the world. */
  end: Vec3;
  /** Of a box. */
  halfExtents: Vec3;
  /** For the last kind. */
  shape: Handle;
  /** Of that shape, applied before the pose. */
  scale: Vec3;
}

/** A ray, or a solid that moves without turning. */
export interface Cast {
  /** Where a ray starts, in the world. A volume is shifted by this. */
  origin: Vec3;
  /** Of any length but zero. */
  direction: Vec3;
  /** In metres. By default it has no end. */
  maxDistance: number;
  /** Where it ends, in place of a direction and a distance. */
  to: Vec3 | null;
  /** Without it, this is a ray. */
  volume: Volume | null;
}

/** What a query found. */
export interface Hit {
  /** What was hit. */
  target: Target;
  /** On its surface, in the world. */
  point: Vec3;
  /** Of unit length, out of it and toward what asked. */
  normal: Vec3;
  /** How far the cast went, or how far away the point is. */
  distance: number;
  /** Whether the query began within it. */
  startedInside: boolean;
}

/** The shortest move that takes a volume out of a collider. */
export interface Penetration {
  /** Of unit length. */
  direction: Vec3;
  /** In metres, above zero. */
  depth: number;
  /** The collider's deepest part. */
  part: number;
}

/** Limits and feel of a character. */
export interface CharacterParams {
  /** Of the capsule, in metres. Every tolerance scales with it. */
  radius: number;
  /** Standing, from tip to tip, from 2 to 100 radii. */
  height: number;
  /** The gap kept to every surface, up to one radius. */
  skin: number;
  /** The steepest ground that it stands on, up to 1.55 radians. */
  maxSlope: number;
  /** The tallest ledge walked onto. Zero turns stepping off. */
  stepHeight: number;
  /** The deepest drop followed without leaving the ground. */
  snapDistance: number;
  /** The passes of one collide and slide, from 1 to 64. */
  maxIterations: number;
  /** How fast it is eased out of an overlap. */
  recoverySpeed: number | null;
  /** What a walking speed measures on a slope. */
  slopeSpeed: SlopeSpeed;
  /** Whether a jump glances off a sloping ceiling. */
  slideOnCeilings: boolean;
  /** Whether a steep face turns velocity along itself. */
  surfSteepFaces: boolean;
  /** Whether it also steps onto a ledge in mid-air. */
  stepInAir: boolean;
  /** In kilograms, above zero. */
  mass: number;
  /** The most that its legs push or brace with, in newtons. */
  pushForce: number;
  /** What it meets, and what meets its body. */
  layers: Layers;
  /** What it keeps of the ground's velocity on leaving it. */
  inherit: Inherit;
  /** Whether it stands on a ledge as a cylinder would. */
  flatBase: boolean;
  /** The deepest drop that it walks off. */
  maxDrop: number | null;
  /** How it gives way to what meets it. */
  presence: Presence;
  /** Whether other characters can stand on its head. */
  canBeStoodOn: boolean;
}

/** Steering in the air as in Quake. Only the speed along the stick is capped. */
export interface AirStrafeParams {
  /** The cap, at full stick. */
  speed: number;
  /** Toward the cap. */
  acceleration: number;
}

/** A heading that turns at a limited rate. */
export interface FacingParams {
  /** In radians a second. */
  turnRate: number;
  /** Whether it turns to the aim rather than to the stick. */
  followsAim: boolean;
  /** The share of its speed that it has sideways, while it follows the aim. */
  strafeShare: number;
  /** The same backward. */
  backShare: number;
}

/** Running or sliding over the top of a ramp keeps the rise, and takes off. */
export interface LaunchParams {
  /** Slower than this, it keeps to the ground. */
  minSpeed: number;
  /** By how much the ground must fall away, in radians. */
  minAngle: number;
}

/** Crouching at speed slides: gravity pulls it down slopes, and friction slows it. */
export interface SlideParams {
  /** It starts at this speed or more. */
  startSpeed: number;
  /** It ends under this speed. */
  endSpeed: number;
  /** Braking over weight. */
  friction: number;
  /** How fast the stick bends its course, in radians a second. */
  turnRate: number;
}

/** A burst along the stick, or else the facing, on a press of the dash button. */
export interface DashParams {
  /** During the dash. */
  speed: number;
  /** In seconds. */
  duration: number;
  /** From the end of one to the start of the next. */
  cooldown: number;
  /** On leaving the dash. */
  exitSpeed: number;
  /** How many it can start in the air. */
  airDashes: number;
  /** Whether gravity acts. Otherwise it crosses a gap level. */
  falls: boolean;
  /** Whether it is at crouching height meanwhile. */
  crouches: boolean;
  /** Whether the controls' root motion moves it, in place of the speed. */
  usesRootMotion: boolean;
}

/** Flight while the fly button is down. Jump rises and crouch sinks. */
export interface FlyParams {
  /** At full stick. */
  speed: number;
  /** With the sprint button down. */
  sprintSpeed: number;
  /** Toward that speed. */
  acceleration: number;
  /** Added along up all the while. Zero hovers. */
  climbSpeed: number;
  /** How long it can fly before it must stand again. */
  fuelTime: number | null;
}

/** Climbs onto a ledge that the stick points at while jump is down. */
export interface MantleParams {
  /** Of the ledge above the feet. */
  maxHeight: number;
  /** From the capsule to the wall. */
  reach: number;
  /** Along its path, above zero. */
  speed: number;
}

/** Crosses a low, thin obstacle that the stick points at while jump is down. */
export interface VaultParams {
  /** Of the obstacle's top above the feet. */
  maxHeight: number;
  /** From its near side to its far side. */
  maxDepth: number;
  /** From the capsule to the obstacle. */
  reach: number;
  /** Along its path, above zero. */
  speed: number;
}

/** Catches a ledge that the stick points at while it falls. Crouch drops, and jump climbs up. */
export interface HangParams {
  /** Of the ledge above the hanging feet. */
  height: number;
  /** From the capsule to the wall. */
  reach: number;
  /** Along the ledge. */
  shimmySpeed: number;
  /** Onto the ledge, above zero. */
  climbSpeed: number;
  /** Away from the wall, in a leap. */
  jumpOffSpeed: number;
}

/** Slows a fall beside a wall that the stick points at. */
export interface WallSlideParams {
  /** Down the wall. */
  speed: number;
  /** How quickly it sheds any other speed. */
  braking: number;
}

/** Jumps off a wall that it touches in the air. */
export interface WallJumpParams {
  /** Of the jump. */
  height: number;
  /** Away from the wall. */
  pushSpeed: number;
  /** How long the stick has no say afterward. */
  duration: number;
}

/** Runs along a wall that it touches in the air, while the stick points the way that it goes. */
export interface WallRunParams {
  /** Along the wall, to start. It ends at half of this. */
  minSpeed: number;
  /** The longest run. */
  duration: number;
  /** The share of gravity that pulls it down meanwhile. */
  gravityShare: number;
}

/** Climbs while the stick points at a ladder. Crouch lets go, and jump leaps off. */
export interface LadderParams {
  /** A ladder is any solid whose surface has this material. */
  material: number;
  /** Up and down, above zero. */
  speed: number;
  /** From the capsule to the ladder. */
  reach: number;
  /** Away from the ladder, in a leap. */
  jumpOffSpeed: number;
}

/** Wades and swims. Jump rises and climbs out, and crouch dives. */
export interface WaterParams {
  /** Water is any trigger on these layers. */
  layers: bigint;
  /** The share of its height that is under when it starts to swim. */
  swimDepth: number;
  /** The share that is under when it floats. */
  floatDepth: number;
  /** The share of its walking speed left just before it swims. */
  wadeShare: number;
  /** Through the water, above zero. */
  speed: number;
  /** Toward that speed. */
  acceleration: number;
  /** How fast it comes up when left alone. */
  floatSpeed: number;
  /** Of the highest bank that it climbs onto, above the surface. */
  climbOutHeight: number;
}

/** How moving feels. Every number is from 0 to 1e6, and a share is at most 1. */
export interface LocomotionParams {
  /** At full stick, in metres a second. */
  speed: number;
  /** With the sprint button down. */
  sprintSpeed: number;
  /** While it crouches. */
  crouchSpeed: number;
  /** On the ground, in metres a second squared. */
  acceleration: number;
  /** On the ground, when the stick asks for less. */
  braking: number;
  /** The share of the acceleration that acts in the air. */
  airControl: number;
  /** The share of the braking that acts in the air. */
  airBraking: number;
  /** The character's own pull against up. */
  gravity: number;
  /** Of a jump whose button is held to the top, in metres. */
  jumpHeight: number;
  /** The share of its rise kept when the button is let go. */
  jumpRelease: number;
  /** How long after walking off an edge a jump still works. */
  coyoteTime: number;
  /** How long before landing a press is remembered. */
  jumpBuffer: number;
  /** How many more jumps it can make before it lands. */
  airJumps: number;
  /** A fall gets no faster. */
  maxFallSpeed: number;
  /** The share of the standing height that it crouches to. */
  crouchShare: number;
  /** Ground with less friction than this is slippery. */
  fullGripFriction: number;
  /** How long control takes to come back after a blow. */
  knockBackTime: number;
  /** Whether crouching in the air tucks the legs up. */
  crouchJump: boolean;
  /** Turns air strafing on. */
  airStrafe: AirStrafeParams | null;
  /** Limits how fast it turns. */
  facing: FacingParams | null;
  /** Lets it take off from ramps. */
  launch: LaunchParams | null;
  /** Lets it slide. */
  slide: SlideParams | null;
  /** Lets it dash. */
  dash: DashParams | null;
  /** Lets it fly. */
  fly: FlyParams | null;
  /** Lets it climb onto ledges. */
  mantle: MantleParams | null;
  /** Lets it vault. */
  vault: VaultParams | null;
  /** Lets it hang from ledges. */
  hang: HangParams | null;
  /** Lets it slide down walls. */
  wallSlide: WallSlideParams | null;
  /** Lets it jump off walls. */
  wallJump: WallJumpParams | null;
  /** Lets it run along walls. */
  wallRun: WallRunParams | null;
  /** Lets it climb ladders. */
  ladder: LadderParams | null;
  /** Lets it wade and swim. */
  water: WaterParams | null;
}

/** What the player asks for on one tick. */
export interface Controls {
  /** In seconds. Controls that ask for motion must set it. */
  dt: number;
  /** The stick, in the world. Its length is the share of full speed. */
  direction: Vec3;
  /** Whether the jump button is down. */
  jump: boolean;
  /** Whether the sprint button is down. */
  sprint: boolean;
  /** Whether the crouch button is down. */
  crouch: boolean;
  /** A blow to add to the velocity on this tick. */
  knockBack: Vec3;
  /** A new up, of any length but zero. */
  up: Vec3 | null;
  /** The way that the player looks, of any length, or zero. */
  aim: Vec3;
  /** Whether the dash button is down. */
  dash: boolean;
  /** Whether the fly button is down. */
  fly: boolean;
  /** How far an animation moves on this tick, for a dash. */
  rootMotion: Vec3;
  /** The game's own buttons, one bit each. */
  customButtons: number;
}

/** Where the hands go. */
export interface HandTargets {
  /** In the world. */
  left: Vec3;
  /** In the world. */
  right: Vec3;
  /** Of what they hold. */
  normal: Vec3;
}

/** What an animation graph needs. Right is facing cross up: in a left-handed game, swap sides. */
export interface AnimationInfo {
  /** The move that it is making. */
  mode: ModeId;
  /** In this mode, in seconds. */
  modeTime: number;
  /** Since it last stood or held on, in seconds. */
  airTime: number;
  /** From 0 to 1 through a mantle, a vault or a dash. */
  progress: number;
  /** Level and of unit length, or zero until it is first steered. */
  facing: Vec3;
  /** The own velocity along the facing. */
  forwardSpeed: number;
  /** The own velocity to its right. */
  rightSpeed: number;
  /** The own velocity along up. */
  riseSpeed: number;
  /** On a ledge, a ladder or a wall. */
  hands: HandTargets | null;
  /** Of the feet under the surface, in metres. */
  waterDepth: number;
}

/** A plane for the feet to stay in. Up must lie in it. */
export interface Plane {
  /** Any point of it, in the world. */
  point: Vec3;
  /** Of any length but zero. */
  normal: Vec3;
}

/** One tick's request, for a game that works out its own velocities. */
export interface Move {
  /** In seconds. A move that asks for a velocity must set it. */
  dt: number;
  /** The pull against up, in metres a second squared. */
  gravity: number;
  /** Replaces the own velocity across up, and lets a fall go on. */
  walk: Vec3 | null;
  /** Replaces the whole own velocity. One that rises is a jump. */
  velocity: Vec3 | null;
  /** Further motion that never enters the velocity: root motion. */
  displacement: Vec3;
  /** Whether it walks or flies. */
  mode: MoveMode;
  /** Lets go of the ground even if the velocity does not rise from it. */
  leaveGround: boolean;
  /** The height wanted. It grows only when there is room. */
  height: number | null;
  /** What stays put when the height changes. */
  anchor: Anchor;
  /** Passes down through one-way surfaces. */
  dropThrough: boolean;
  /** A new up, of any length but zero. */
  up: Vec3 | null;
  /** A body to move with even in the air, in place of the ground. */
  ride: BodyId;
  /** For a 2.5D game. */
  plane: Plane | null;
  /** Narrows the character's layers for this move. */
  filter: Filter;
  /** Whether others move at the same time. A crowd's moves need not say. */
  inCrowd: boolean;
  /** The velocity that it is speeding up toward. */
  wanted: Vec3 | null;
}

/** A moving body left no room. The character stays out of the level and inside that body. */
export interface Crush {
  /** What presses. */
  by: Target;
  /** What it is pressed against. */
  against: Target;
  /** How far the first reaches into the capsule, in metres. */
  depth: number;
}

/** Where a move left a character, and what happened on the way. */
export interface MoveReport {
  /** How it ended. */
  status: MoveStatus;
  /** The capsule's lowest point, in the world. */
  feet: Vec3;
  /** How fast the feet move through the world. */
  worldVelocity: Vec3;
  /** Of the capsule. It is less while crouching. */
  height: number;
  /** The move that its locomotion is making. */
  mode: ModeId;
  /** That of the tick before. */
  previousMode: ModeId;
  /** Whether it stands, and so can jump. */
  grounded: boolean;
  /** Whether it came down on ground. */
  landed: boolean;
  /** Whether it jumped, flew or walked off the ground. */
  leftGround: boolean;
  /** Whether it was asked to grow and had no room. */
  noRoom: boolean;
  /** How fast it came down, along up. */
  landingSpeed: number;
  /** How far what it rides turned about up. Add it to the view's yaw. */
  groundTurn: number;
  /** The motion by its own velocity and displacement. */
  walked: Vec3;
  /** The motion by steps and snaps: what a camera should smooth. */
  stepped: Vec3;
  /** The motion by the ground, a ridden body or the carried velocity. */
  carried: Vec3;
  /** The motion by overlaps, moving walls, resizing and turning. */
  pushedOut: Vec3;
  /** What blows from bodies and characters added to its velocity. */
  knock: Vec3;
  /** Where it is heading, as others see it. */
  wanted: Vec3;
  /** How many contacts there are to read. */
  contacts: number;
  /** Whether there were more than that. */
  contactsTruncated: boolean;
  /** What crushes it. */
  crush: Crush | null;
}

/** Something that a character touched. */
export interface Contact {
  /** Which side it is on. */
  kind: ContactKind;
  /** What it is. */
  target: Target;
  /** On the surface, in the world. */
  point: Vec3;
  /** From that point toward the capsule. */
  normal: Vec3;
  /** Of the face that was touched, on the capsule's side. */
  faceNormal: Vec3;
  /** How fast the two were closing along the normal. */
  impactSpeed: number;
}

/** What a character stands on or slides down. In the air, only the footing means anything. */
export interface Ground {
  /** What holds it up. */
  footing: Footing;
  /** Whether it rests on an edge or a corner. */
  atEdge: boolean;
  /** Of the ground's surface. */
  material: number;
  /** Of the ground's surface. */
  friction: number;
  /** The ground's body. */
  body: BodyId;
  /** The ground's collider. */
  collider: ColliderId;
  /** Where it touches, in the world. */
  point: Vec3;
  /** From that point toward the capsule. It leans at an edge. */
  normal: Vec3;
  /** Of the face underfoot. Align feet and decals to this. */
  faceNormal: Vec3;
  /** Of the ground at that point, a conveyor's included. */
  velocity: Vec3;
  /** The triangle or the child of a compound, or `NO_PART`. */
  part: number;
}

/** The part of a character's state that a game may read and change. */
export interface CharacterState {
  /** The capsule's lowest point. A change is a teleport. */
  feet: Vec3;
  /** Of unit length. */
  up: Vec3;
  /** From tip to tip. */
  height: number;
  /** Its own: level, and relative to the ground, when it stands. */
  velocity: Vec3;
  /** What it has besides, from platforms, blows and steep faces. */
  carriedVelocity: Vec3;
  /** What it stands on. */
  ground: Ground;
}

/** A spot for a character's capsule. */
export interface Place {
  /** In the world. */
  feet: Vec3;
  /** How far from there it may end up, up to 100 radii. */
  searchDistance: number;
  /** Without it, as it is now. */
  height: number | null;
  /** Without it, as it is now. */
  up: Vec3 | null;
  /** Narrows the character's layers. */
  filter: Filter;
}

/** A straight motion of a character's capsule, to be tried but not made. */
export interface Sweep {
  /** In metres. */
  motion: Vec3;
  /** The feet at the start. Without it, where they are. */
  from: Vec3 | null;
  /** Without it, as it is now. */
  height: number | null;
  /** Narrows the character's layers. */
  filter: Filter;
}

/** The first thing in a sweep's way. */
export interface SweepHit {
  /** How far it gets, in metres. */
  distance: number;
  /** Where its feet are then: one skin short of the surface. */
  feet: Vec3;
  /** What it meets. */
  contact: Contact;
}

/** The reach and feel of a camera boom. */
export interface CameraBoomParams {
  /** From the pivot to the camera when nothing is in the way. */
  length: number;
  /** Of the sphere round the camera that is kept clear. */
  radius: number;
  /** The height of the pivot, as a share of the character's. */
  pivotShare: number;
  /** How long it takes to go nine tenths of the way back out. */
  easeTime: number;
}

/** What the game wants of the camera on one frame. */
export interface CameraAim {
  /** Since the last call, in seconds. It must be set. */
  dt: number;
  /** The way that the camera looks, of any length but zero. */
  look: Vec3;
  /** Added to the pivot: a view smoother's, and any shift over the shoulder. */
  offset: Vec3;
  /** Where the character is drawn. Without it, where it is. */
  feet: Vec3 | null;
  /** Narrows the character's layers. */
  filter: Filter;
}

/** Where a camera goes. Nothing of the level lies between it and the pivot. */
export interface CameraPlace {
  /** In the world. */
  position: Vec3;
  /** What it looks straight at. */
  pivot: Vec3;
  /** Between the two. Fade the character out when it is short. */
  length: number;
}

/** How closely a smoothed view follows. */
export interface ViewSmootherParams {
  /** How long the view takes to make nine tenths of a step. */
  catchUpTime: number;
  /** The furthest that the view trails the character. */
  maxOffset: number;
}

/** The pace of a fixed loop. */
export interface ClockParams {
  /** The length of a step, in seconds, above zero. */
  stepTime: number;
  /** The most steps for one frame. Time beyond them is dropped. */
  maxSteps: number;
}

/** What to do for one frame. */
export interface ClockReport {
  /** How many times to step. */
  steps: number;
  /** How far the frame lies between the last two steps, from 0 to 1. */
  blend: number;
  /** The time given up, in seconds. */
  dropped: number;
}

/** A line for the game to draw. */
export interface DebugLine {
  /** In the world. */
  from: Vec3;
  /** In the world. */
  to: Vec3;
  /** What it shows. */
  kind: DebugKind;
}

/** The pace of online play. Give both sides the same. */
export interface NetParams {
  /** The length of a tick, in seconds, from 0.002 to 0.1. */
  stepTime: number;
  /** How many ticks lie between two packets, from 1 to 8. */
  sendInterval: number;
  /** Whether players may set the up of their controls. */
  playersTurnUp: boolean;
  /** The furthest that a shot looks back, in seconds, up to 1. */
  maxLag: number;
  /** How long the view takes to make up nine tenths of a correction. */
  easeTime: number;
}

/** What the server did for one player in the last step. */
export interface PlayerTick {
  /** The game's own buttons that went down, even if they came late. */
  pressed: number;
  /** Whether the input had not come, so that the last one stood in for it. */
  guessed: boolean;
  /** The feet as the player saw them while giving this input: aim from here. */
  viewFeet: Vec3;
}

/** Totals since a player was added. */
export interface PlayerStats {
  /** Ticks that were played without their input. */
  guessedTicks: number;
  /** Since the last good packet, in seconds. */
  silence: number;
  /** The packets made for this player. */
  updates: number;
  /** The other players that they told of. */
  otherUpdates: number;
  /** Their bytes for the player's own character and the headers. */
  ownBytes: number;
  /** Their bytes for other players. */
  otherBytes: number;
  /** Their bytes for bodies. */
  bodyBytes: number;
}

/** Another player, as a client shows them. */
export interface RemotePlayer {
  /** Who it is. */
  player: PlayerId;
  /** In the client's world. Draw at its blended pose. */
  body: BodyId;
  /** In the world. */
  feet: Vec3;
  /** Over what it rides. */
  velocity: Vec3;
  /** Of unit length. */
  up: Vec3;
  /** Of unit length, or zero. */
  aim: Vec3;
  /** Of unit length, or zero. */
  facing: Vec3;
  /** Of the capsule. */
  radius: number;
  /** Of the capsule. */
  height: number;
  /** The move that it is making. */
  mode: ModeId;
  /** Whether it stands. */
  grounded: boolean;
  /** The game's own buttons that were down. */
  customButtons: number;
}

/** How well a client predicts. */
export interface ClientStats {
  /** How many updates showed the prediction to be right. */
  confirmations: number;
  /** How many led to a replay. */
  corrections: number;
  /** How far the last one moved the player, in metres. */
  lastCorrection: number;
  /** How far all of them did. */
  totalCorrection: number;
  /** How many ticks the replays have made. */
  replayedTicks: number;
  /** How far the prediction is ahead of the last update, in seconds. */
  lead: number;
  /** How far it is ahead of the other players, in seconds. */
  lag: number;
  /** Since the last new update, in seconds. */
  silence: number;
  /** The bodies in the last update that this client has not named. */
  unknownBodies: number;
}

/** How bad a simulated connection is. */
export interface LinkParams {
  /** How long a packet takes on average, in seconds, up to 60. */
  delay: number;
  /** Each takes up to this much more or less, and so may overtake. */
  jitter: number;
  /** The share of packets that never arrive. */
  loss: number;
  /** The share of packets that arrive twice. */
  duplication: number;
}

// Layouts on wasm32, in bytes. A struct that is `sized` starts with its size, as a u32.

export const Vec3Layout = {
  size: 12,
  sized: false,
  fields: {
    x: { offset: 0, type: "f32" },
    y: { offset: 4, type: "f32" },
    z: { offset: 8, type: "f32" },
  },
} as const;

export const Vec2Layout = {
  size: 8,
  sized: false,
  fields: {
    x: { offset: 0, type: "f32" },
    y: { offset: 4, type: "f32" },
  },
} as const;

export const DoubleVec3Layout = {
  size: 24,
  sized: false,
  fields: {
    x: { offset: 0, type: "f64" },
    y: { offset: 8, type: "f64" },
    z: { offset: 16, type: "f64" },
  },
} as const;

export const QuatLayout = {
  size: 16,
  sized: false,
  fields: {
    x: { offset: 0, type: "f32" },
    y: { offset: 4, type: "f32" },
    z: { offset: 8, type: "f32" },
    w: { offset: 12, type: "f32" },
  },
} as const;

export const Mat3Layout = {
  size: 36,
  sized: false,
  fields: {
    x: { offset: 0, type: "Vec3" },
    y: { offset: 12, type: "Vec3" },
    z: { offset: 24, type: "Vec3" },
  },
} as const;

export const PoseLayout = {
  size: 28,
  sized: false,
  fields: {
    position: { offset: 0, type: "Vec3" },
    rotation: { offset: 12, type: "Quat" },
  },
} as const;

export const AabbLayout = {
  size: 24,
  sized: false,
  fields: {
    min: { offset: 0, type: "Vec3" },
    max: { offset: 12, type: "Vec3" },
  },
} as const;

export const LayersLayout = {
  size: 16,
  sized: false,
  fields: {
    group: { offset: 0, type: "u64" },
    mask: { offset: 8, type: "u64" },
  },
} as const;

export const TargetLayout = {
  size: 32,
  sized: false,
  fields: {
    body: { offset: 0, type: "u64" },
    collider: { offset: 8, type: "u64" },
    part: { offset: 16, type: "u32" },
    material: { offset: 20, type: "u32" },
    tag: { offset: 24, type: "u64" },
  },
} as const;

export const SurfaceLayout = {
  size: 84,
  sized: true,
  fields: {
    friction: { offset: 4, type: "f32" },
    bounce: { offset: 8, type: "f32" },
    material: { offset: 12, type: "u32" },
    conveyor: { offset: 16, type: "Vec3" },
    oneWay: { offset: 28, type: "Vec3" },
    maxSlope: { offset: 40, type: "f32", optional: true },
    steppable: { offset: 44, type: "bool" },
    rollingResistance: { offset: 48, type: "f32" },
  },
} as const;

export const TriangleLayout = {
  size: 12,
  sized: false,
  fields: {
    a: { offset: 0, type: "u32" },
    b: { offset: 4, type: "u32" },
    c: { offset: 8, type: "u32" },
  },
} as const;

export const MeshParamsLayout = {
  size: 36,
  sized: true,
  fields: {
    vertices: { offset: 4, type: "Vec3", pointer: true, countOffset: 8 },
    triangles: { offset: 12, type: "Triangle", pointer: true, countOffset: 16 },
    surfaces: { offset: 20, type: "Surface", pointer: true, countOffset: 24 },
    surfaceIndices: { offset: 28, type: "u32", pointer: true, countOffset: 32 },
  },
} as const;

export const HeightfieldParamsLayout = {
  size: 52,
  sized: true,
  fields: {
    columns: { offset: 4, type: "u32" },
    rows: { offset: 8, type: "u32" },
    heights: { offset: 12, type: "f32", pointer: true, countOffset: 16 },
    spacing: { offset: 20, type: "Vec2" },
    holes: { offset: 28, type: "u32", pointer: true, countOffset: 32 },
    surfaces: { offset: 36, type: "Surface", pointer: true, countOffset: 40 },
    surfaceIndices: { offset: 44, type: "u32", pointer: true, countOffset: 48 },
  },
} as const;

export const HeightEditLayout = {
  size: 28,
  sized: true,
  fields: {
    column: { offset: 4, type: "u32" },
    row: { offset: 8, type: "u32" },
    columns: { offset: 12, type: "u32" },
    rows: { offset: 16, type: "u32" },
    heights: { offset: 20, type: "f32", pointer: true, countOffset: 24 },
  },
} as const;

export const CompoundPartLayout = {
  size: 132,
  sized: true,
  fields: {
    shape: { offset: 4, type: "handle" },
    pose: { offset: 8, type: "Pose" },
    scale: { offset: 36, type: "Vec3" },
    surface: { offset: 48, type: "Surface", optional: true },
  },
} as const;

export const WorldParamsLayout = {
  size: 44,
  sized: true,
  fields: {
    gravity: { offset: 4, type: "Vec3" },
    substepRate: { offset: 16, type: "f32" },
    sleepSpeed: { offset: 20, type: "f32" },
    sleepTime: { offset: 24, type: "f32" },
    bounceSpeed: { offset: 28, type: "f32" },
    maxSpeed: { offset: 32, type: "f32" },
    maxSpin: { offset: 36, type: "f32" },
    unitsPerMetre: { offset: 40, type: "f32" },
  },
} as const;

export const StepReportLayout = {
  size: 12,
  sized: true,
  fields: {
    awakeBodies: { offset: 4, type: "u32" },
    contacts: { offset: 8, type: "u32" },
  },
} as const;

export const AxesLayout = {
  size: 3,
  sized: false,
  fields: {
    x: { offset: 0, type: "bool" },
    y: { offset: 1, type: "bool" },
    z: { offset: 2, type: "bool" },
  },
} as const;

export const LocksLayout = {
  size: 6,
  sized: false,
  fields: {
    move: { offset: 0, type: "Axes" },
    turn: { offset: 3, type: "Axes" },
  },
} as const;

export const DynamicParamsLayout = {
  size: 120,
  sized: true,
  fields: {
    mass: { offset: 4, type: "f32", optional: true },
    density: { offset: 8, type: "f32" },
    centreOfMass: { offset: 12, type: "Vec3", optional: true },
    inertia: { offset: 24, type: "Mat3", optional: true },
    gravityScale: { offset: 60, type: "f32" },
    damping: { offset: 64, type: "f32" },
    spinDamping: { offset: 68, type: "f32" },
    locks: { offset: 72, type: "Locks" },
    continuous: { offset: 80, type: "i32" },
    canSleep: { offset: 84, type: "bool" },
  },
} as const;

export const BodyParamsLayout = {
  size: 312,
  sized: true,
  fields: {
    shape: { offset: 4, type: "handle" },
    pose: { offset: 8, type: "Pose" },
    scale: { offset: 36, type: "Vec3" },
    layers: { offset: 48, type: "Layers" },
    surface: { offset: 64, type: "Surface" },
    trigger: { offset: 148, type: "bool" },
    tag: { offset: 152, type: "u64" },
    type: { offset: 160, type: "i32" },
    velocity: { offset: 164, type: "Vec3" },
    spin: { offset: 176, type: "Vec3" },
    dynamics: { offset: 188, type: "DynamicParams" },
  },
} as const;

export const ColliderParamsLayout = {
  size: 192,
  sized: true,
  fields: {
    shape: { offset: 4, type: "handle" },
    pose: { offset: 8, type: "Pose" },
    scale: { offset: 36, type: "Vec3" },
    layers: { offset: 48, type: "Layers" },
    surface: { offset: 64, type: "Surface" },
    trigger: { offset: 148, type: "bool" },
    tag: { offset: 152, type: "u64" },
  },
} as const;

export const BodyInfoLayout = {
  size: 236,
  sized: true,
  fields: {
    type: { offset: 4, type: "i32" },
    pose: { offset: 8, type: "Pose" },
    centreOfMass: { offset: 36, type: "Vec3" },
    velocity: { offset: 48, type: "Vec3" },
    spin: { offset: 60, type: "Vec3" },
    mass: { offset: 72, type: "f32" },
    inertia: { offset: 76, type: "Mat3" },
    asleep: { offset: 112, type: "bool" },
    dynamics: { offset: 116, type: "DynamicParams" },
  },
} as const;

export const ColliderInfoLayout = {
  size: 264,
  sized: true,
  fields: {
    body: { offset: 8, type: "u64" },
    params: { offset: 16, type: "ColliderParams" },
    pose: { offset: 208, type: "Pose" },
    bounds: { offset: 236, type: "Aabb" },
  },
} as const;

export const ForceLayout = {
  size: 44,
  sized: true,
  fields: {
    force: { offset: 4, type: "Vec3" },
    point: { offset: 16, type: "Vec3", optional: true },
    torque: { offset: 28, type: "Vec3" },
    wake: { offset: 40, type: "bool" },
  },
} as const;

export const ImpulseLayout = {
  size: 40,
  sized: true,
  fields: {
    impulse: { offset: 4, type: "Vec3" },
    point: { offset: 16, type: "Vec3", optional: true },
    angularImpulse: { offset: 28, type: "Vec3" },
  },
} as const;

export const HingeLimitsLayout = {
  size: 28,
  sized: true,
  fields: {
    min: { offset: 4, type: "f32" },
    max: { offset: 8, type: "f32" },
  },
} as const;

export const HingeMotorLayout = {
  size: 28,
  sized: true,
  fields: {
    speed: { offset: 4, type: "f32" },
    maxTorque: { offset: 8, type: "f32" },
  },
} as const;

export const HingeParamsLayout = {
  size: 104,
  sized: true,
  fields: {
    limits: { offset: 4, type: "HingeLimits", optional: true },
    motor: { offset: 32, type: "HingeMotor" },
    friction: { offset: 60, type: "f32" },
    breakForce: { offset: 64, type: "f32", optional: true },
    collide: { offset: 68, type: "bool" },
  },
} as const;

export const HingeLayout = {
  size: 152,
  sized: true,
  fields: {
    a: { offset: 8, type: "u64" },
    b: { offset: 16, type: "u64" },
    pivot: { offset: 24, type: "Vec3" },
    axis: { offset: 36, type: "Vec3" },
    params: { offset: 48, type: "HingeParams" },
  },
} as const;

export const HingeInfoLayout = {
  size: 176,
  sized: true,
  fields: {
    a: { offset: 8, type: "u64" },
    b: { offset: 16, type: "u64" },
    pivot: { offset: 24, type: "Vec3" },
    axis: { offset: 36, type: "Vec3" },
    params: { offset: 48, type: "HingeParams" },
    angle: { offset: 152, type: "f32" },
    speed: { offset: 156, type: "f32" },
    force: { offset: 160, type: "Vec3" },
  },
} as const;

export const EventFilterLayout = {
  size: 24,
  sized: true,
  fields: {
    body: { offset: 8, type: "u64" },
    stays: { offset: 16, type: "bool" },
    contacts: { offset: 17, type: "bool" },
  },
} as const;

export const TriggerEventLayout = {
  size: 72,
  sized: true,
  fields: {
    phase: { offset: 4, type: "i32" },
    trigger: { offset: 8, type: "Target" },
    visitor: { offset: 40, type: "Target" },
  },
} as const;

export const CollisionEventLayout = {
  size: 160,
  sized: true,
  fields: {
    phase: { offset: 4, type: "i32" },
    a: { offset: 8, type: "Target" },
    b: { offset: 40, type: "Target" },
    points: { offset: 72, type: "Vec3", countOffset: 120 },
    normal: { offset: 124, type: "Vec3" },
    relativeVelocity: { offset: 136, type: "Vec3" },
    impulse: { offset: 148, type: "Vec3" },
  },
} as const;

export const HingeBreakLayout = {
  size: 56,
  sized: true,
  fields: {
    hinge: { offset: 8, type: "u64" },
    a: { offset: 16, type: "u64" },
    b: { offset: 24, type: "u64" },
    pivot: { offset: 32, type: "Vec3" },
    force: { offset: 44, type: "Vec3" },
  },
} as const;

export const FilterLayout = {
  size: 80,
  sized: true,
  fields: {
    mask: { offset: 8, type: "u64" },
    group: { offset: 16, type: "u64" },
    ignore: { offset: 24, type: "u64" },
    alsoIgnore: { offset: 32, type: "u64", pointer: true, countOffset: 36 },
    triggers: { offset: 40, type: "i32" },
  },
} as const;

export const VolumeLayout = {
  size: 96,
  sized: true,
  fields: {
    kind: { offset: 4, type: "i32" },
    pose: { offset: 8, type: "Pose" },
    radius: { offset: 36, type: "f32" },
    end: { offset: 40, type: "Vec3" },
    halfExtents: { offset: 52, type: "Vec3" },
    shape: { offset: 64, type: "handle" },
    scale: { offset: 68, type: "Vec3" },
  },
} as const;

export const CastLayout = {
  size: 140,
  sized: true,
  fields: {
    origin: { offset: 4, type: "Vec3" },
    direction: { offset: 16, type: "Vec3" },
    maxDistance: { offset: 28, type: "f32" },
    to: { offset: 32, type: "Vec3", optional: true },
    volume: { offset: 44, type: "Volume", optional: true },
  },
} as const;

export const HitLayout = {
  size: 72,
  sized: true,
  fields: {
    target: { offset: 8, type: "Target" },
    point: { offset: 40, type: "Vec3" },
    normal: { offset: 52, type: "Vec3" },
    distance: { offset: 64, type: "f32" },
    startedInside: { offset: 68, type: "bool" },
  },
} as const;

export const PenetrationLayout = {
  size: 24,
  sized: true,
  fields: {
    direction: { offset: 4, type: "Vec3" },
    depth: { offset: 16, type: "f32" },
    part: { offset: 20, type: "u32" },
  },
} as const;

export const CharacterParamsLayout = {
  size: 96,
  sized: true,
  fields: {
    radius: { offset: 4, type: "f32" },
    height: { offset: 8, type: "f32" },
    skin: { offset: 12, type: "f32" },
    maxSlope: { offset: 16, type: "f32" },
    stepHeight: { offset: 20, type: "f32" },
    snapDistance: { offset: 24, type: "f32" },
    maxIterations: { offset: 28, type: "i32" },
    recoverySpeed: { offset: 32, type: "f32", optional: true },
    slopeSpeed: { offset: 36, type: "i32" },
    slideOnCeilings: { offset: 40, type: "bool" },
    surfSteepFaces: { offset: 41, type: "bool" },
    stepInAir: { offset: 42, type: "bool" },
    mass: { offset: 44, type: "f32" },
    pushForce: { offset: 48, type: "f32" },
    layers: { offset: 56, type: "Layers" },
    inherit: { offset: 72, type: "i32" },
    flatBase: { offset: 76, type: "bool" },
    maxDrop: { offset: 80, type: "f32", optional: true },
    presence: { offset: 84, type: "i32" },
    canBeStoodOn: { offset: 88, type: "bool" },
  },
} as const;

export const AirStrafeParamsLayout = {
  size: 36,
  sized: true,
  fields: {
    speed: { offset: 4, type: "f32" },
    acceleration: { offset: 8, type: "f32" },
  },
} as const;

export const FacingParamsLayout = {
  size: 44,
  sized: true,
  fields: {
    turnRate: { offset: 4, type: "f32" },
    followsAim: { offset: 8, type: "bool" },
    strafeShare: { offset: 12, type: "f32" },
    backShare: { offset: 16, type: "f32" },
  },
} as const;

export const LaunchParamsLayout = {
  size: 36,
  sized: true,
  fields: {
    minSpeed: { offset: 4, type: "f32" },
    minAngle: { offset: 8, type: "f32" },
  },
} as const;

export const SlideParamsLayout = {
  size: 44,
  sized: true,
  fields: {
    startSpeed: { offset: 4, type: "f32" },
    endSpeed: { offset: 8, type: "f32" },
    friction: { offset: 12, type: "f32" },
    turnRate: { offset: 16, type: "f32" },
  },
} as const;

export const DashParamsLayout = {
  size: 52,
  sized: true,
  fields: {
    speed: { offset: 4, type: "f32" },
    duration: { offset: 8, type: "f32" },
    cooldown: { offset: 12, type: "f32" },
    exitSpeed: { offset: 16, type: "f32" },
    airDashes: { offset: 20, type: "i32" },
    falls: { offset: 24, type: "bool" },
    crouches: { offset: 25, type: "bool" },
    usesRootMotion: { offset: 26, type: "bool" },
  },
} as const;

export const FlyParamsLayout = {
  size: 48,
  sized: true,
  fields: {
    speed: { offset: 4, type: "f32" },
    sprintSpeed: { offset: 8, type: "f32" },
    acceleration: { offset: 12, type: "f32" },
    climbSpeed: { offset: 16, type: "f32" },
    fuelTime: { offset: 20, type: "f32", optional: true },
  },
} as const;

export const MantleParamsLayout = {
  size: 40,
  sized: true,
  fields: {
    maxHeight: { offset: 4, type: "f32" },
    reach: { offset: 8, type: "f32" },
    speed: { offset: 12, type: "f32" },
  },
} as const;

export const VaultParamsLayout = {
  size: 44,
  sized: true,
  fields: {
    maxHeight: { offset: 4, type: "f32" },
    maxDepth: { offset: 8, type: "f32" },
    reach: { offset: 12, type: "f32" },
    speed: { offset: 16, type: "f32" },
  },
} as const;

export const HangParamsLayout = {
  size: 48,
  sized: true,
  fields: {
    height: { offset: 4, type: "f32" },
    reach: { offset: 8, type: "f32" },
    shimmySpeed: { offset: 12, type: "f32" },
    climbSpeed: { offset: 16, type: "f32" },
    jumpOffSpeed: { offset: 20, type: "f32" },
  },
} as const;

export const WallSlideParamsLayout = {
  size: 36,
  sized: true,
  fields: {
    speed: { offset: 4, type: "f32" },
    braking: { offset: 8, type: "f32" },
  },
} as const;

export const WallJumpParamsLayout = {
  size: 40,
  sized: true,
  fields: {
    height: { offset: 4, type: "f32" },
    pushSpeed: { offset: 8, type: "f32" },
    duration: { offset: 12, type: "f32" },
  },
} as const;

export const WallRunParamsLayout = {
  size: 40,
  sized: true,
  fields: {
    minSpeed: { offset: 4, type: "f32" },
    duration: { offset: 8, type: "f32" },
    gravityShare: { offset: 12, type: "f32" },
  },
} as const;

export const LadderParamsLayout = {
  size: 44,
  sized: true,
  fields: {
    material: { offset: 4, type: "u32" },
    speed: { offset: 8, type: "f32" },
    reach: { offset: 12, type: "f32" },
    jumpOffSpeed: { offset: 16, type: "f32" },
  },
} as const;

export const WaterParamsLayout = {
  size: 72,
  sized: true,
  fields: {
    layers: { offset: 8, type: "u64" },
    swimDepth: { offset: 16, type: "f32" },
    floatDepth: { offset: 20, type: "f32" },
    wadeShare: { offset: 24, type: "f32" },
    speed: { offset: 28, type: "f32" },
    acceleration: { offset: 32, type: "f32" },
    floatSpeed: { offset: 36, type: "f32" },
    climbOutHeight: { offset: 40, type: "f32" },
  },
} as const;

export const LocomotionParamsLayout = {
  size: 704,
  sized: true,
  fields: {
    speed: { offset: 4, type: "f32" },
    sprintSpeed: { offset: 8, type: "f32" },
    crouchSpeed: { offset: 12, type: "f32" },
    acceleration: { offset: 16, type: "f32" },
    braking: { offset: 20, type: "f32" },
    airControl: { offset: 24, type: "f32" },
    airBraking: { offset: 28, type: "f32" },
    gravity: { offset: 32, type: "f32" },
    jumpHeight: { offset: 36, type: "f32" },
    jumpRelease: { offset: 40, type: "f32" },
    coyoteTime: { offset: 44, type: "f32" },
    jumpBuffer: { offset: 48, type: "f32" },
    airJumps: { offset: 52, type: "i32" },
    maxFallSpeed: { offset: 56, type: "f32" },
    crouchShare: { offset: 60, type: "f32" },
    fullGripFriction: { offset: 64, type: "f32" },
    knockBackTime: { offset: 68, type: "f32" },
    crouchJump: { offset: 72, type: "bool" },
    airStrafe: { offset: 76, type: "AirStrafeParams", optional: true },
    facing: { offset: 112, type: "FacingParams", optional: true },
    launch: { offset: 156, type: "LaunchParams", optional: true },
    slide: { offset: 192, type: "SlideParams", optional: true },
    dash: { offset: 236, type: "DashParams", optional: true },
    fly: { offset: 288, type: "FlyParams", optional: true },
    mantle: { offset: 336, type: "MantleParams", optional: true },
    vault: { offset: 376, type: "VaultParams", optional: true },
    hang: { offset: 420, type: "HangParams", optional: true },
    wallSlide: { offset: 468, type: "WallSlideParams", optional: true },
    wallJump: { offset: 504, type: "WallJumpParams", optional: true },
    wallRun: { offset: 544, type: "WallRunParams", optional: true },
    ladder: { offset: 584, type: "LadderParams", optional: true },
    water: { offset: 632, type: "WaterParams", optional: true },
  },
} as const;

export const ControlsLayout = {
  size: 80,
  sized: true,
  fields: {
    dt: { offset: 4, type: "f32" },
    direction: { offset: 8, type: "Vec3" },
    jump: { offset: 20, type: "bool" },
    sprint: { offset: 21, type: "bool" },
    crouch: { offset: 22, type: "bool" },
    knockBack: { offset: 24, type: "Vec3" },
    up: { offset: 36, type: "Vec3", optional: true },
    aim: { offset: 48, type: "Vec3" },
    dash: { offset: 60, type: "bool" },
    fly: { offset: 61, type: "bool" },
    rootMotion: { offset: 64, type: "Vec3" },
    customButtons: { offset: 76, type: "u32" },
  },
} as const;

export const HandTargetsLayout = {
  size: 72,
  sized: true,
  fields: {
    left: { offset: 4, type: "Vec3" },
    right: { offset: 16, type: "Vec3" },
    normal: { offset: 28, type: "Vec3" },
  },
} as const;

export const AnimationInfoLayout = {
  size: 120,
  sized: true,
  fields: {
    mode: { offset: 4, type: "i32" },
    modeTime: { offset: 8, type: "f32" },
    airTime: { offset: 12, type: "f32" },
    progress: { offset: 16, type: "f32" },
    facing: { offset: 20, type: "Vec3" },
    forwardSpeed: { offset: 32, type: "f32" },
    rightSpeed: { offset: 36, type: "f32" },
    riseSpeed: { offset: 40, type: "f32" },
    hands: { offset: 44, type: "HandTargets", optional: true },
    waterDepth: { offset: 116, type: "f32" },
  },
} as const;

export const PlaneLayout = {
  size: 36,
  sized: true,
  fields: {
    point: { offset: 4, type: "Vec3" },
    normal: { offset: 16, type: "Vec3" },
  },
} as const;

export const MoveLayout = {
  size: 224,
  sized: true,
  fields: {
    dt: { offset: 4, type: "f32" },
    gravity: { offset: 8, type: "f32" },
    walk: { offset: 12, type: "Vec3", optional: true },
    velocity: { offset: 24, type: "Vec3", optional: true },
    displacement: { offset: 36, type: "Vec3" },
    mode: { offset: 48, type: "i32" },
    leaveGround: { offset: 52, type: "bool" },
    height: { offset: 56, type: "f32", optional: true },
    anchor: { offset: 60, type: "i32" },
    dropThrough: { offset: 64, type: "bool" },
    up: { offset: 68, type: "Vec3", optional: true },
    ride: { offset: 80, type: "u64" },
    plane: { offset: 88, type: "Plane", optional: true },
    filter: { offset: 128, type: "Filter" },
    inCrowd: { offset: 208, type: "bool" },
    wanted: { offset: 212, type: "Vec3", optional: true },
  },
} as const;

export const CrushLayout = {
  size: 88,
  sized: true,
  fields: {
    by: { offset: 8, type: "Target" },
    against: { offset: 40, type: "Target" },
    depth: { offset: 72, type: "f32" },
  },
} as const;

export const MoveReportLayout = {
  size: 224,
  sized: true,
  fields: {
    status: { offset: 4, type: "i32" },
    feet: { offset: 8, type: "Vec3" },
    worldVelocity: { offset: 20, type: "Vec3" },
    height: { offset: 32, type: "f32" },
    mode: { offset: 36, type: "i32" },
    previousMode: { offset: 40, type: "i32" },
    grounded: { offset: 44, type: "bool" },
    landed: { offset: 45, type: "bool" },
    leftGround: { offset: 46, type: "bool" },
    noRoom: { offset: 47, type: "bool" },
    landingSpeed: { offset: 48, type: "f32" },
    groundTurn: { offset: 52, type: "f32" },
    walked: { offset: 56, type: "Vec3" },
    stepped: { offset: 68, type: "Vec3" },
    carried: { offset: 80, type: "Vec3" },
    pushedOut: { offset: 92, type: "Vec3" },
    knock: { offset: 104, type: "Vec3" },
    wanted: { offset: 116, type: "Vec3" },
    contacts: { offset: 128, type: "u32" },
    contactsTruncated: { offset: 132, type: "bool" },
    crush: { offset: 136, type: "Crush", optional: true },
  },
} as const;

export const ContactLayout = {
  size: 104,
  sized: true,
  fields: {
    kind: { offset: 4, type: "i32" },
    target: { offset: 8, type: "Target" },
    point: { offset: 40, type: "Vec3" },
    normal: { offset: 52, type: "Vec3" },
    faceNormal: { offset: 64, type: "Vec3" },
    impactSpeed: { offset: 76, type: "f32" },
  },
} as const;

export const GroundLayout = {
  size: 120,
  sized: true,
  fields: {
    footing: { offset: 4, type: "i32" },
    atEdge: { offset: 8, type: "bool" },
    material: { offset: 12, type: "u32" },
    friction: { offset: 16, type: "f32" },
    body: { offset: 24, type: "u64" },
    collider: { offset: 32, type: "u64" },
    point: { offset: 40, type: "Vec3" },
    normal: { offset: 52, type: "Vec3" },
    faceNormal: { offset: 64, type: "Vec3" },
    velocity: { offset: 76, type: "Vec3" },
    part: { offset: 88, type: "u32" },
  },
} as const;

export const CharacterStateLayout = {
  size: 176,
  sized: true,
  fields: {
    feet: { offset: 4, type: "Vec3" },
    up: { offset: 16, type: "Vec3" },
    height: { offset: 28, type: "f32" },
    velocity: { offset: 32, type: "Vec3" },
    carriedVelocity: { offset: 44, type: "Vec3" },
    ground: { offset: 56, type: "Ground" },
  },
} as const;

export const PlaceLayout = {
  size: 120,
  sized: true,
  fields: {
    feet: { offset: 4, type: "Vec3" },
    searchDistance: { offset: 16, type: "f32" },
    height: { offset: 20, type: "f32", optional: true },
    up: { offset: 24, type: "Vec3", optional: true },
    filter: { offset: 40, type: "Filter" },
  },
} as const;

export const SweepLayout = {
  size: 112,
  sized: true,
  fields: {
    motion: { offset: 4, type: "Vec3" },
    from: { offset: 16, type: "Vec3", optional: true },
    height: { offset: 28, type: "f32", optional: true },
    filter: { offset: 32, type: "Filter" },
  },
} as const;

export const SweepHitLayout = {
  size: 128,
  sized: true,
  fields: {
    distance: { offset: 4, type: "f32" },
    feet: { offset: 8, type: "Vec3" },
    contact: { offset: 24, type: "Contact" },
  },
} as const;

export const CameraBoomParamsLayout = {
  size: 20,
  sized: true,
  fields: {
    length: { offset: 4, type: "f32" },
    radius: { offset: 8, type: "f32" },
    pivotShare: { offset: 12, type: "f32" },
    easeTime: { offset: 16, type: "f32" },
  },
} as const;

export const CameraAimLayout = {
  size: 128,
  sized: true,
  fields: {
    dt: { offset: 4, type: "f32" },
    look: { offset: 8, type: "Vec3" },
    offset: { offset: 20, type: "Vec3" },
    feet: { offset: 32, type: "Vec3", optional: true },
    filter: { offset: 48, type: "Filter" },
  },
} as const;

export const CameraPlaceLayout = {
  size: 32,
  sized: true,
  fields: {
    position: { offset: 4, type: "Vec3" },
    pivot: { offset: 16, type: "Vec3" },
    length: { offset: 28, type: "f32" },
  },
} as const;

export const ViewSmootherParamsLayout = {
  size: 12,
  sized: true,
  fields: {
    catchUpTime: { offset: 4, type: "f32" },
    maxOffset: { offset: 8, type: "f32" },
  },
} as const;

export const ClockParamsLayout = {
  size: 12,
  sized: true,
  fields: {
    stepTime: { offset: 4, type: "f32" },
    maxSteps: { offset: 8, type: "i32" },
  },
} as const;

export const ClockReportLayout = {
  size: 24,
  sized: true,
  fields: {
    steps: { offset: 4, type: "i32" },
    blend: { offset: 8, type: "f32" },
    dropped: { offset: 16, type: "f64" },
  },
} as const;

export const DebugLineLayout = {
  size: 32,
  sized: true,
  fields: {
    from: { offset: 4, type: "Vec3" },
    to: { offset: 16, type: "Vec3" },
    kind: { offset: 28, type: "i32" },
  },
} as const;

export const NetParamsLayout = {
  size: 24,
  sized: true,
  fields: {
    stepTime: { offset: 4, type: "f32" },
    sendInterval: { offset: 8, type: "i32" },
    playersTurnUp: { offset: 12, type: "bool" },
    maxLag: { offset: 16, type: "f32" },
    easeTime: { offset: 20, type: "f32" },
  },
} as const;

export const PlayerTickLayout = {
  size: 24,
  sized: true,
  fields: {
    pressed: { offset: 4, type: "u32" },
    guessed: { offset: 8, type: "bool" },
    viewFeet: { offset: 12, type: "Vec3" },
  },
} as const;

export const PlayerStatsLayout = {
  size: 48,
  sized: true,
  fields: {
    guessedTicks: { offset: 4, type: "u32" },
    silence: { offset: 8, type: "f32" },
    updates: { offset: 12, type: "u32" },
    otherUpdates: { offset: 16, type: "u32" },
    ownBytes: { offset: 24, type: "f64" },
    otherBytes: { offset: 32, type: "f64" },
    bodyBytes: { offset: 40, type: "f64" },
  },
} as const;

export const RemotePlayerLayout = {
  size: 96,
  sized: true,
  fields: {
    player: { offset: 4, type: "u32" },
    body: { offset: 8, type: "u64" },
    feet: { offset: 16, type: "Vec3" },
    velocity: { offset: 28, type: "Vec3" },
    up: { offset: 40, type: "Vec3" },
    aim: { offset: 52, type: "Vec3" },
    facing: { offset: 64, type: "Vec3" },
    radius: { offset: 76, type: "f32" },
    height: { offset: 80, type: "f32" },
    mode: { offset: 84, type: "i32" },
    grounded: { offset: 88, type: "bool" },
    customButtons: { offset: 92, type: "u32" },
  },
} as const;

export const ClientStatsLayout = {
  size: 48,
  sized: true,
  fields: {
    confirmations: { offset: 4, type: "u32" },
    corrections: { offset: 8, type: "u32" },
    lastCorrection: { offset: 12, type: "f32" },
    totalCorrection: { offset: 16, type: "f64" },
    replayedTicks: { offset: 24, type: "u32" },
    lead: { offset: 28, type: "f32" },
    lag: { offset: 32, type: "f32" },
    silence: { offset: 36, type: "f32" },
    unknownBodies: { offset: 40, type: "u32" },
  },
} as const;

export const LinkParamsLayout = {
  size: 20,
  sized: true,
  fields: {
    delay: { offset: 4, type: "f32" },
    jitter: { offset: 8, type: "f32" },
    loss: { offset: 12, type: "f32" },
    duplication: { offset: 16, type: "f32" },
  },
} as const;

/** Every layout, by the name that a field's `type` gives. */
export const layouts = {
  Vec3: Vec3Layout,
  Vec2: Vec2Layout,
  DoubleVec3: DoubleVec3Layout,
  Quat: QuatLayout,
  Mat3: Mat3Layout,
  Pose: PoseLayout,
  Aabb: AabbLayout,
  Layers: LayersLayout,
  Target: TargetLayout,
  Surface: SurfaceLayout,
  Triangle: TriangleLayout,
  MeshParams: MeshParamsLayout,
  HeightfieldParams: HeightfieldParamsLayout,
  HeightEdit: HeightEditLayout,
  CompoundPart: CompoundPartLayout,
  WorldParams: WorldParamsLayout,
  StepReport: StepReportLayout,
  Axes: AxesLayout,
  Locks: LocksLayout,
  DynamicParams: DynamicParamsLayout,
  BodyParams: BodyParamsLayout,
  ColliderParams: ColliderParamsLayout,
  BodyInfo: BodyInfoLayout,
  ColliderInfo: ColliderInfoLayout,
  Force: ForceLayout,
  Impulse: ImpulseLayout,
  HingeLimits: HingeLimitsLayout,
  HingeMotor: HingeMotorLayout,
  HingeParams: HingeParamsLayout,
  Hinge: HingeLayout,
  HingeInfo: HingeInfoLayout,
  EventFilter: EventFilterLayout,
  TriggerEvent: TriggerEventLayout,
  CollisionEvent: CollisionEventLayout,
  HingeBreak: HingeBreakLayout,
  Filter: FilterLayout,
  Volume: VolumeLayout,
  Cast: CastLayout,
  Hit: HitLayout,
  Penetration: PenetrationLayout,
  CharacterParams: CharacterParamsLayout,
  AirStrafeParams: AirStrafeParamsLayout,
  FacingParams: FacingParamsLayout,
  LaunchParams: LaunchParamsLayout,
  SlideParams: SlideParamsLayout,
  DashParams: DashParamsLayout,
  FlyParams: FlyParamsLayout,
  MantleParams: MantleParamsLayout,
  VaultParams: VaultParamsLayout,
  HangParams: HangParamsLayout,
  WallSlideParams: WallSlideParamsLayout,
  WallJumpParams: WallJumpParamsLayout,
  WallRunParams: WallRunParamsLayout,
  LadderParams: LadderParamsLayout,
  WaterParams: WaterParamsLayout,
  LocomotionParams: LocomotionParamsLayout,
  Controls: ControlsLayout,
  HandTargets: HandTargetsLayout,
  AnimationInfo: AnimationInfoLayout,
  Plane: PlaneLayout,
  Move: MoveLayout,
  Crush: CrushLayout,
  MoveReport: MoveReportLayout,
  Contact: ContactLayout,
  Ground: GroundLayout,
  CharacterState: CharacterStateLayout,
  Place: PlaceLayout,
  Sweep: SweepLayout,
  SweepHit: SweepHitLayout,
  CameraBoomParams: CameraBoomParamsLayout,
  CameraAim: CameraAimLayout,
  CameraPlace: CameraPlaceLayout,
  ViewSmootherParams: ViewSmootherParamsLayout,
  ClockParams: ClockParamsLayout,
  ClockReport: ClockReportLayout,
  DebugLine: DebugLineLayout,
  NetParams: NetParamsLayout,
  PlayerTick: PlayerTickLayout,
  PlayerStats: PlayerStatsLayout,
  RemotePlayer: RemotePlayerLayout,
  ClientStats: ClientStatsLayout,
  LinkParams: LinkParamsLayout,
} as const;

/** The functions of the C API, as WebAssembly exports them. */
export interface Exports {
  /** Why this thread's last refused call was refused. The text lasts until its next refusal. */
  sf_error_message(): Pointer;
  /** The library's version: "1.2.3". */
  sf_version(): Pointer;
  /** The instructions that the controller runs on, such as "AVX2". All give the same bits. */
  sf_vector_path(): Pointer;
  /** A hard floor. */
  sf_surface_default(surface: Pointer, size: number): ErrorCode;
  /** Empty lists. */
  sf_mesh_params_default(params: Pointer, size: number): ErrorCode;
  /** Empty lists, and a spacing of one metre. */
  sf_heightfield_params_default(params: Pointer, size: number): ErrorCode;
  /** The first sample alone. */
  sf_height_edit_default(edit: Pointer, size: number): ErrorCode;
  /** At the origin, with no shape. */
  sf_compound_part_default(part: Pointer, size: number): ErrorCode;
  /** A box about the origin. */
  sf_shape_create_box(halfExtents: Pointer, shape: Pointer): ErrorCode;
  /** A ball about the origin. */
  sf_shape_create_sphere(radius: number, shape: Pointer): ErrorCode;
  /** Along y, about the origin. The height is from tip to tip. */
  sf_shape_create_capsule(radius: number, height: number, shape: Pointer): ErrorCode;
  /** Along y, about the origin, with from 3 to 256 sides. */
  sf_shape_create_cylinder(radius: number, height: number, sides: number, shape: Pointer): ErrorCode;
  /** The smallest convex solid round the points, with at most 4 to 4,096 vertices. */
  sf_shape_create_hull(points: Pointer, pointsCount: number, maxVertices: number, shape: Pointer): ErrorCode;
  /** A triangle mesh, for static and kinematic bodies. */
  sf_shape_create_mesh(params: Pointer, shape: Pointer): ErrorCode;
  /** Terrain, for static and kinematic bodies. */
  sf_shape_create_heightfield(params: Pointer, shape: Pointer): ErrorCode;
  /** From 1 to 65,536 shapes as one. A hit's part is a place in this list. */
  sf_shape_create_compound(parts: Pointer, partsCount: number, shape: Pointer): ErrorCode;
  /**
   * Makes a new shape: this mesh with its vertices moved, far more cheaply than building it again.
   */
  sf_shape_refit(shape: Handle, vertices: Pointer, verticesCount: number, refitted: Pointer): ErrorCode;
  /** Makes a new shape: this heightfield with some of its heights changed. It shares the rest. */
  sf_shape_edit(shape: Handle, edit: Pointer, edited: Pointer): ErrorCode;
  /** Ends the handle. Colliders that use the shape keep it. */
  sf_shape_destroy(shape: Handle): ErrorCode;
  /** What it is. */
  sf_shape_get_type(shape: Handle, type: Pointer): ErrorCode;
  /** The box round it, in its own coordinates. */
  sf_shape_get_bounds(shape: Handle, bounds: Pointer): ErrorCode;
  /** The earth's gravity along -y, in metres. */
  sf_world_params_default(params: Pointer, size: number): ErrorCode;
  /** The same world in other units: 100 is for a game in centimetres. */
  sf_world_params_scaled(params: Pointer, unitsPerMetre: number, scaled: Pointer): ErrorCode;
  /** An empty world. */
  sf_world_create(params: Pointer, world: Pointer): ErrorCode;
  /** Ends the world and its bodies. Its characters, snapshots and shapes live on. */
  sf_world_destroy(world: Handle): ErrorCode;
  /** How it moves its bodies. */
  sf_world_get_params(world: Handle, params: Pointer): ErrorCode;
  /** A change of gravity wakes every body. */
  sf_world_set_params(world: Handle, params: Pointer): ErrorCode;
  /**
   * Moves the bodies on by 0 to 1 seconds, and starts a new list of events. On each tick, step the
   * world first and move the characters second.
   */
  sf_world_step(world: Handle, dt: number, report: Pointer): ErrorCode;
  /** Makes a point the new zero, for all in the world and for these characters. */
  sf_world_shift_origin(world: Handle, origin: Pointer, characters: Pointer, charactersCount: number): ErrorCode;
  /** Where zero is, in the coordinates that the world began with. */
  sf_world_get_origin(world: Handle, origin: Pointer): ErrorCode;
  /** As dense as water, and free to move. */
  sf_dynamic_params_default(params: Pointer, size: number): ErrorCode;
  /** Static, at the origin, with no shape. */
  sf_body_params_default(params: Pointer, size: number): ErrorCode;
  /** Solid, at the body's origin, with no shape. */
  sf_collider_params_default(params: Pointer, size: number): ErrorCode;
  /** No force. */
  sf_force_default(force: Pointer, size: number): ErrorCode;
  /** No impulse. */
  sf_impulse_default(impulse: Pointer, size: number): ErrorCode;
  /** Adds a body with one collider. */
  sf_world_add_body(world: Handle, params: Pointer, body: Pointer): ErrorCode;
  /** Removes a body, with its colliders and hinges. */
  sf_world_remove_body(world: Handle, body: BodyId): ErrorCode;
  /** Whether the id names a body here. */
  sf_world_has_body(world: Handle, body: BodyId, exists: Pointer): ErrorCode;
  /** A body as it is now. */
  sf_world_get_body(world: Handle, body: BodyId, info: Pointer): ErrorCode;
  /**
   * Where to draw a body: as it was before the last step at a blend of 0, and as it is now at 1.
   */
  sf_world_get_pose(world: Handle, body: BodyId, blend: number, pose: Pointer): ErrorCode;
  /** Puts a body somewhere without moving it there. It keeps its velocity. */
  sf_world_teleport(world: Handle, body: BodyId, pose: Pointer): ErrorCode;
  /** Brings a kinematic body to this pose in the next step, with whatever rides it. */
  sf_world_move_to(world: Handle, body: BodyId, pose: Pointer): ErrorCode;
  /** For a kinematic or a dynamic body, in metres a second. */
  sf_world_set_velocity(world: Handle, body: BodyId, velocity: Pointer): ErrorCode;
  /** For a kinematic or a dynamic body, in radians a second. */
  sf_world_set_spin(world: Handle, body: BodyId, spin: Pointer): ErrorCode;
  /** Among static, kinematic and dynamic. It keeps its motion unless it becomes static. */
  sf_world_set_type(world: Handle, body: BodyId, type: BodyType): ErrorCode;
  /** Changes how a body behaves while it is dynamic. */
  sf_world_set_dynamics(world: Handle, body: BodyId, params: Pointer): ErrorCode;
  /** Changes the layers of all the colliders of a body that is not a character's. */
  sf_world_set_layers(world: Handle, body: BodyId, layers: Pointer): ErrorCode;
  /** Changes the shape of a body's oldest collider. */
  sf_world_set_shape(world: Handle, body: BodyId, shape: Handle): ErrorCode;
  /** Pushes a dynamic body all through the next step. */
  sf_world_apply_force(world: Handle, body: BodyId, force: Pointer): ErrorCode;
  /** Changes a dynamic body's motion at once. */
  sf_world_apply_impulse(world: Handle, body: BodyId, impulse: Pointer): ErrorCode;
  /** Wakes a dynamic body. */
  sf_world_wake(world: Handle, body: BodyId): ErrorCode;
  /** All the bodies, in a fixed order. It allocates. */
  sf_world_bodies(world: Handle, bodies: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** The bodies that the last step moved, and those of the characters that have moved since. */
  sf_world_moved_bodies(world: Handle, bodies: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Gives a body another collider. */
  sf_world_add_collider(world: Handle, body: BodyId, params: Pointer, collider: Pointer): ErrorCode;
  /** Removes a collider from its body. */
  sf_world_remove_collider(world: Handle, collider: ColliderId): ErrorCode;
  /** A collider as it is now. */
  sf_world_get_collider(world: Handle, collider: ColliderId, info: Pointer): ErrorCode;
  /** Changes anything about a collider. It keeps its id. */
  sf_world_set_collider(world: Handle, collider: ColliderId, params: Pointer): ErrorCode;
  /** A body's colliders, oldest first. It allocates. */
  sf_world_colliders(world: Handle, body: BodyId, colliders: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Locked at zero. */
  sf_hinge_limits_default(limits: Pointer, size: number): ErrorCode;
  /** Off. */
  sf_hinge_motor_default(motor: Pointer, size: number): ErrorCode;
  /** Free to turn, and unbreakable. */
  sf_hinge_params_default(params: Pointer, size: number): ErrorCode;
  /** About y at the origin, with no bodies. */
  sf_hinge_default(hinge: Pointer, size: number): ErrorCode;
  /** Joins two bodies, or one to the world. */
  sf_world_add_hinge(world: Handle, hinge: Pointer, id: Pointer): ErrorCode;
  /** Removes a hinge, and leaves its bodies. */
  sf_world_remove_hinge(world: Handle, hinge: HingeId): ErrorCode;
  /** A hinge as it is now. */
  sf_world_get_hinge(world: Handle, hinge: HingeId, info: Pointer): ErrorCode;
  /** Changes a hinge's limits, motor and strength. */
  sf_world_set_hinge(world: Handle, hinge: HingeId, params: Pointer): ErrorCode;
  /** Every enter and exit. */
  sf_event_filter_default(filter: Pointer, size: number): ErrorCode;
  /** What entered and left triggers in the last step, and in the moves since. */
  sf_world_trigger_events(world: Handle, filter: Pointer, events: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** What met and parted in the last step, and in the moves since. */
  sf_world_collision_events(world: Handle, filter: Pointer, events: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** The hinges that broke in the last step. */
  sf_world_hinge_breaks(world: Handle, filter: Pointer, events: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Every solid. */
  sf_filter_default(filter: Pointer, size: number): ErrorCode;
  /** A point at the origin. */
  sf_volume_default(volume: Pointer, size: number): ErrorCode;
  /** A ray from the origin, with no direction. */
  sf_cast_default(cast: Pointer, size: number): ErrorCode;
  /** Finds the closest hit. Without a place for the hit it is quicker: a line of sight. */
  sf_world_cast(world: Handle, cast: Pointer, filter: Pointer, found: Pointer, hit: Pointer): ErrorCode;
  /** The hits in order, one for each solid or triangle. It allocates only to give over 256. */
  sf_world_cast_all(world: Handle, cast: Pointer, filter: Pointer, hits: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Each collider that overlaps the volume, in order of id. It allocates only to give over 256. */
  sf_world_overlap(world: Handle, volume: Pointer, filter: Pointer, targets: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Finds the closest point of the world within a distance. */
  sf_world_closest_point(world: Handle, point: Pointer, maxDistance: number, filter: Pointer, found: Pointer, hit: Pointer): ErrorCode;
  /**
   * Finds how to take a volume out of a collider. It may allocate, and its last bits may differ
   * between platforms.
   */
  sf_world_penetration(world: Handle, volume: Pointer, collider: ColliderId, found: Pointer, penetration: Pointer): ErrorCode;
  /** An adult human. */
  sf_character_params_default(params: Pointer, size: number): ErrorCode;
  /** The same character in other units: 100 is for a game in centimetres. */
  sf_character_params_scaled(params: Pointer, unitsPerMetre: number, scaled: Pointer): ErrorCode;
  /** Quake's own feel. */
  sf_air_strafe_params_default(params: Pointer, size: number): ErrorCode;
  /** It turns briskly to the stick. */
  sf_facing_params_default(params: Pointer, size: number): ErrorCode;
  /** A sprint takes off, and a walk does not. */
  sf_launch_params_default(params: Pointer, size: number): ErrorCode;
  /** It starts from a sprint. */
  sf_slide_params_default(params: Pointer, size: number): ErrorCode;
  /** Short, fast and level. */
  sf_dash_params_default(params: Pointer, size: number): ErrorCode;
  /** Slower, low, and from the ground only. */
  sf_dash_params_roll(params: Pointer, size: number): ErrorCode;
  /** A spectator's flight. */
  sf_fly_params_default(params: Pointer, size: number): ErrorCode;
  /** It lifts for as long as its fuel lasts. */
  sf_fly_params_jet_pack(params: Pointer, size: number): ErrorCode;
  /** Onto a ledge at the height of the shoulders. */
  sf_mantle_params_default(params: Pointer, size: number): ErrorCode;
  /** Over a fence. */
  sf_vault_params_default(params: Pointer, size: number): ErrorCode;
  /** At the length of an adult's arms. */
  sf_hang_params_default(params: Pointer, size: number): ErrorCode;
  /** Down at a walking pace. */
  sf_wall_slide_params_default(params: Pointer, size: number): ErrorCode;
  /** As high as a jump from the ground. */
  sf_wall_jump_params_default(params: Pointer, size: number): ErrorCode;
  /** It starts from a sprint. */
  sf_wall_run_params_default(params: Pointer, size: number): ErrorCode;
  /** Ladders have material 1. */
  sf_ladder_params_default(params: Pointer, size: number): ErrorCode;
  /** Water is on layer 4, whose bit is 16. */
  sf_water_params_default(params: Pointer, size: number): ErrorCode;
  /** It walks, sprints, crouches and jumps, with every other move off. */
  sf_locomotion_params_default(params: Pointer, size: number): ErrorCode;
  /** Quick to start and stop, with one height of jump. */
  sf_locomotion_params_shooter(params: Pointer, size: number): ErrorCode;
  /** Slower and heavier, to suit an animated body. */
  sf_locomotion_params_third_person(params: Pointer, size: number): ErrorCode;
  /** High, steerable and forgiving jumps, with one more in the air. */
  sf_locomotion_params_platformer(params: Pointer, size: number): ErrorCode;
  /** Fast, with air strafing and bunny hops. */
  sf_locomotion_params_quake(params: Pointer, size: number): ErrorCode;
  /** The defaults with every move on but air strafing. Its flight is a jet pack. */
  sf_locomotion_params_every_move(params: Pointer, size: number): ErrorCode;
  /** The same feel in other units: 100 is for a game in centimetres. */
  sf_locomotion_params_scaled(params: Pointer, unitsPerMetre: number, scaled: Pointer): ErrorCode;
  /** Nothing pressed, and no time. */
  sf_controls_default(controls: Pointer, size: number): ErrorCode;
  /** Through the origin, across z. */
  sf_plane_default(plane: Pointer, size: number): ErrorCode;
  /** The earth's gravity, and no time. */
  sf_move_default(move: Pointer, size: number): ErrorCode;
  /** An adult human at rest, at the origin and in the air. */
  sf_character_state_default(state: Pointer, size: number): ErrorCode;
  /** The origin, and no other spot. */
  sf_place_default(place: Pointer, size: number): ErrorCode;
  /** No motion. */
  sf_sweep_default(sweep: Pointer, size: number): ErrorCode;
  /** A character at rest with its feet at a point. It has no body until a world adds it. */
  sf_character_create(feet: Pointer, params: Pointer, locomotion: Pointer, character: Pointer): ErrorCode;
  /** Ends the character, and removes its body or its player. */
  sf_character_destroy(character: Handle): ErrorCode;
  /**
   * Gives a character that has none a body, for rays, triggers, props and other characters to meet.
   */
  sf_world_add_character(world: Handle, character: Handle, tag: bigint, body: Pointer): ErrorCode;
  /** Removes a character's body. It can still move, and nothing meets it. */
  sf_world_remove_character(world: Handle, character: Handle): ErrorCode;
  /**
   * Gives a character that has none a character's body that is already there, as in a decoded
   * world.
   */
  sf_world_attach_character(world: Handle, character: Handle, body: BodyId): ErrorCode;
  /** Its body, or none. */
  sf_character_get_body(character: Handle, body: Pointer): ErrorCode;
  /** Its size and limits. */
  sf_character_get_params(character: Handle, params: Pointer): ErrorCode;
  /** They may change between any two moves. */
  sf_character_set_params(character: Handle, params: Pointer): ErrorCode;
  /** How it is steered, and which moves it has. */
  sf_character_get_locomotion(character: Handle, params: Pointer): ErrorCode;
  /** They may change between any two ticks. */
  sf_character_set_locomotion(character: Handle, params: Pointer): ErrorCode;
  /** Where it is, how it moves and what it stands on. */
  sf_character_get_state(character: Handle, state: Pointer): ErrorCode;
  /** This is no rollback, as a character remembers more: copy or encode it for that. */
  sf_character_set_state(character: Handle, state: Pointer): ErrorCode;
  /** The way that it faces: level and of unit length, or zero until it is first steered. */
  sf_character_get_facing(character: Handle, facing: Pointer): ErrorCode;
  /** Turns it at once. */
  sf_character_set_facing(character: Handle, facing: Pointer): ErrorCode;
  /** One whole tick: steers by the controls, moves, and applies the move to the world. */
  sf_character_tick(character: Handle, world: Handle, controls: Pointer, filter: Pointer, report: Pointer): ErrorCode;
  /** The first part of a tick: the move that the controls ask for, which the game may add to. */
  sf_character_steer(character: Handle, world: Handle, controls: Pointer, filter: Pointer, move: Pointer): ErrorCode;
  /** The rest of a tick: makes a move, and applies it to the world. */
  sf_character_move(character: Handle, world: Handle, move: Pointer, report: Pointer): ErrorCode;
  /** Makes a move and leaves the world alone, as a replay in a rewound world must. */
  sf_character_replay(character: Handle, world: Handle, move: Pointer, report: Pointer): ErrorCode;
  /** Brings its body to where it is, after a replay, a rollback or a change of its state. */
  sf_character_sync(character: Handle, world: Handle): ErrorCode;
  /** The report of its last move, with where it is now. */
  sf_character_get_report(character: Handle, report: Pointer): ErrorCode;
  /** What its last move ran into, in order, and then the ground that it ended on. */
  sf_character_contacts(character: Handle, contacts: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** The feet at the start of its last move, at each turn, and at the end. */
  sf_character_path(character: Handle, points: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** What an animation graph needs, after the move. */
  sf_character_get_animation(character: Handle, world: Handle, info: Pointer): ErrorCode;
  /** Spawns or teleports it and its body to the nearest free spot, at rest, if there is one. */
  sf_character_place(character: Handle, world: Handle, place: Pointer, placed: Pointer): ErrorCode;
  /** Whether there is room to place it. */
  sf_character_fits(character: Handle, world: Handle, place: Pointer, fits: Pointer): ErrorCode;
  /** Finds the first thing in the way of its capsule. */
  sf_character_sweep(character: Handle, world: Handle, sweep: Pointer, found: Pointer, hit: Pointer): ErrorCode;
  /**
   * Runs steps and crowds on the game's threads, with the same bits. The world keeps both pointers.
   */
  sf_world_set_parallel_for(world: Handle, parallelFor: Pointer, context: Pointer): ErrorCode;
  /**
   * One tick of many characters at once, each with the controls at its index. There are as many
   * reports, or none. If one move is refused the others are still made, and the error is the first.
   */
  sf_world_tick_crowd(world: Handle, characters: Pointer, charactersCount: number, controls: Pointer, controlsCount: number, reports: Pointer, reportsCount: number): ErrorCode;
  /** The same as a crowd's tick, with moves in place of controls. */
  sf_world_move_crowd(world: Handle, characters: Pointer, charactersCount: number, moves: Pointer, movesCount: number, reports: Pointer, reportsCount: number): ErrorCode;
  /** Four metres behind the shoulders. */
  sf_camera_boom_params_default(params: Pointer, size: number): ErrorCode;
  /** No time and no direction. */
  sf_camera_aim_default(aim: Pointer, size: number): ErrorCode;
  /** A boom at its full length. */
  sf_camera_boom_create(params: Pointer, boom: Pointer): ErrorCode;
  /** Ends the boom. */
  sf_camera_boom_destroy(boom: Handle): ErrorCode;
  /** Its reach and feel. */
  sf_camera_boom_get_params(boom: Handle, params: Pointer): ErrorCode;
  /** They may change at any time. */
  sf_camera_boom_set_params(boom: Handle, params: Pointer): ErrorCode;
  /** Call it after the character's move, on each tick or on each frame. */
  sf_camera_boom_follow(boom: Handle, world: Handle, character: Handle, aim: Pointer, place: Pointer): ErrorCode;
  /** Forgets how far it was pulled in. Call it after a teleport. */
  sf_camera_boom_reset(boom: Handle): ErrorCode;
  /** A quarter of a second behind. */
  sf_view_smoother_params_default(params: Pointer, size: number): ErrorCode;
  /** A smoother with no offset. */
  sf_view_smoother_create(params: Pointer, smoother: Pointer): ErrorCode;
  /** Ends the smoother. */
  sf_view_smoother_destroy(smoother: Handle): ErrorCode;
  /** Call it after each move, with the move's time. Gives what to add to the camera's position. */
  sf_view_smoother_follow(smoother: Handle, character: Handle, dt: number, offset: Pointer): ErrorCode;
  /** Forgets its offset. Call it after a teleport. */
  sf_view_smoother_reset(smoother: Handle): ErrorCode;
  /** Sixty steps a second. */
  sf_clock_params_default(params: Pointer, size: number): ErrorCode;
  /** A clock that owes no time. */
  sf_clock_create(params: Pointer, clock: Pointer): ErrorCode;
  /** Ends the clock. */
  sf_clock_destroy(clock: Handle): ErrorCode;
  /** Takes the seconds since the last frame. */
  sf_clock_advance(clock: Handle, frameTime: number, report: Pointer): ErrorCode;
  /** Its capsule and velocity, and the contacts, path and pushes of its last move. */
  sf_character_debug_lines(character: Handle, lines: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** The edges of the solids that may touch a box, as a character on these layers meets them. */
  sf_world_debug_lines(world: Handle, box: Pointer, layers: Pointer, lines: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** A snapshot that holds nothing. */
  sf_snapshot_create(snapshot: Pointer): ErrorCode;
  /** Ends the snapshot. */
  sf_snapshot_destroy(snapshot: Handle): ErrorCode;
  /** Replaces what the snapshot holds. The cost follows what changed since the last save. */
  sf_world_save(world: Handle, snapshot: Handle): ErrorCode;
  /** Makes this world what the saved one was, ids and events included. */
  sf_world_restore(world: Handle, snapshot: Handle): ErrorCode;
  /** A moment that holds nothing. */
  sf_moment_create(moment: Pointer): ErrorCode;
  /** Ends the moment. */
  sf_moment_destroy(moment: Handle): ErrorCode;
  /** Call it just before the move that may be replayed. */
  sf_world_save_moment(world: Handle, moment: Handle): ErrorCode;
  /**
   * Shows queries and replays the moving bodies as they were. Until it resumes, changes are
   * refused.
   */
  sf_world_rewind(world: Handle, moment: Handle): ErrorCode;
  /** Comes back from any number of rewinds, to the bit. */
  sf_world_resume(world: Handle): ErrorCode;
  /**
   * Takes another character's parameters, state and last report, and keeps its own body. A spare
   * character is thus a saved one.
   */
  sf_character_copy_from(character: Handle, other: Handle): ErrorCode;
  /**
   * Its state and its locomotion's, as bytes that open on any machine and in every later release.
   */
  sf_character_encode(character: Handle, bytes: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Reads both states from the start of the bytes, and gives how many it took. */
  sf_character_decode(character: Handle, bytes: Pointer, bytesCount: number, taken: Pointer): ErrorCode;
  /**
   * Makes a state from another world one of this world. Each body of theirs becomes ours at the
   * same index, and it lets go of any other. With empty lists, bodies keep their ids.
   */
  sf_character_adopt(character: Handle, world: Handle, theirs: Pointer, theirsCount: number, ours: Pointer, oursCount: number): ErrorCode;
  /**
   * All that a snapshot would hold, as bytes that open on any machine and in every later release. A
   * shape of the level, which may be empty, is named by its place there and not sent.
   */
  sf_world_encode(world: Handle, level: Pointer, levelCount: number, bytes: Pointer, capacity: number, count: Pointer): ErrorCode;
  /**
   * Makes this world what the encoded one was, and gives how many bytes it took. The level has
   * shapes that were made alike, in the same places.
   */
  sf_world_decode(world: Handle, bytes: Pointer, bytesCount: number, level: Pointer, levelCount: number, taken: Pointer): ErrorCode;
  /**
   * For spotting a desync: a hash of its bodies, colliders and hinges. Compare within one release.
   */
  sf_world_hash(world: Handle, hash: Pointer): ErrorCode;
  /** The hash of one body, to find the one that differs. */
  sf_world_hash_body(world: Handle, body: BodyId, hash: Pointer): ErrorCode;
  /** For spotting a desync: a hash of its state, without ids. Compare within one release. */
  sf_character_hash(character: Handle, hash: Pointer): ErrorCode;
  /** The hash of its locomotion's state. */
  sf_character_hash_locomotion(character: Handle, hash: Pointer): ErrorCode;
  /** Sixty ticks and twenty packets a second. */
  sf_net_params_default(params: Pointer, size: number): ErrorCode;
  /** A server over a world. Once that is destroyed, the server can only be destroyed too. */
  sf_net_server_create(world: Handle, params: Pointer, server: Pointer): ErrorCode;
  /** Ends the server, and removes its players. */
  sf_net_server_destroy(server: Handle): ErrorCode;
  /** Names a moving body that both sides have. A scripted one is moved by both sides themselves. */
  sf_net_server_name(server: Handle, body: BodyId, name: Pointer, scripted: 0 | 1): ErrorCode;
  /**
   * Makes a player of a character that has no body. The server alone moves it, and the handle reads
   * and changes it. When the player is removed, the character goes back to what it was before.
   */
  sf_net_server_add(server: Handle, character: Handle, tag: bigint, player: Pointer): ErrorCode;
  /** Removes a player, with its body. */
  sf_net_server_remove(server: Handle, player: PlayerId): ErrorCode;
  /** Takes a packet from this player's client. A damaged one is refused, and a late one is not. */
  sf_net_server_receive(server: Handle, player: PlayerId, packet: Pointer, packetCount: number): ErrorCode;
  /** Makes one tick: steps the world, and moves each player by one input. */
  sf_net_server_step(server: Handle, report: Pointer): ErrorCode;
  /**
   * What to send to this player after a step, once, if any. It needs room for `MAX_PACKET_SIZE`.
   */
  sf_net_server_packet(server: Handle, player: PlayerId, packet: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** The number of the tick that the next step makes. The first is 1. */
  sf_net_server_get_next_tick(server: Handle, tick: Pointer): ErrorCode;
  /** The players, oldest first. */
  sf_net_server_players(server: Handle, players: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Whose body this is, or none. */
  sf_net_server_player_of(server: Handle, body: BodyId, player: Pointer): ErrorCode;
  /** What the last step did for a player. The character has the report of its move. */
  sf_net_server_get_last_tick(server: Handle, player: PlayerId, tick: Pointer): ErrorCode;
  /** A player's controls, as the last step played them. */
  sf_net_server_get_controls(server: Handle, player: PlayerId, controls: Pointer): ErrorCode;
  /** For a player with no client, such as a bot. The controls hold until they are set again. */
  sf_net_server_set_controls(server: Handle, player: PlayerId, controls: Pointer): ErrorCode;
  /** A player's totals. */
  sf_net_server_get_stats(server: Handle, player: PlayerId, stats: Pointer): ErrorCode;
  /** Adds a blow to the player's next tick, in metres a second. */
  sf_net_server_knock_back(server: Handle, player: PlayerId, velocity: Pointer): ErrorCode;
  /** Finds the closest hit in the world as the shooter saw it. Unlike a tick, it allocates. */
  sf_net_server_cast(server: Handle, shooter: PlayerId, cast: Pointer, filter: Pointer, found: Pointer, hit: Pointer): ErrorCode;
  /**
   * A client over a world that holds the server's level. It alone moves the character, which has no
   * body and the server's parameters, and whose handle then reads the prediction.
   */
  sf_net_client_create(world: Handle, character: Handle, params: Pointer, client: Pointer): ErrorCode;
  /**
   * Ends the client and removes every player's body. The character goes back to what it was before.
   */
  sf_net_client_destroy(client: Handle): ErrorCode;
  /** Names a moving body as the server does. Unless it is scripted, the client then moves it. */
  sf_net_client_name(client: Handle, body: BodyId, name: Pointer, scripted: 0 | 1): ErrorCode;
  /** Takes a packet from the server. A damaged one is refused, and a late one is not. */
  sf_net_client_receive(client: Handle, packet: Pointer, packetCount: number): ErrorCode;
  /** Call it once a frame. It makes any correction, and says how many times to step. */
  sf_net_client_advance(client: Handle, frameTime: number, report: Pointer): ErrorCode;
  /**
   * Makes one tick: steps the world, and moves the player. The time in the controls is not read.
   */
  sf_net_client_step(client: Handle, controls: Pointer, report: Pointer): ErrorCode;
  /** What to send after a step, once, if any. It needs room for `MAX_PACKET_SIZE`. */
  sf_net_client_packet(client: Handle, packet: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** Where to draw the player's feet at a blend, with corrections eased in. */
  sf_net_client_view_feet(client: Handle, blend: number, feet: Pointer): ErrorCode;
  /** Whether the player is in the server's game, which takes a round trip and a half. */
  sf_net_client_get_joined(client: Handle, joined: Pointer): ErrorCode;
  /** Its player, or none until the first update. */
  sf_net_client_get_player(client: Handle, player: Pointer): ErrorCode;
  /** The server's number for the tick that the next step makes, once it has joined. */
  sf_net_client_get_next_tick(client: Handle, tick: Pointer): ErrorCode;
  /** The player's state on the server as of the last update. */
  sf_net_client_get_confirmed(client: Handle, state: Pointer): ErrorCode;
  /** The other players, oldest first. */
  sf_net_client_others(client: Handle, others: Pointer, capacity: number, count: Pointer): ErrorCode;
  /** How well it predicts. */
  sf_net_client_get_stats(client: Handle, stats: Pointer): ErrorCode;
  /** A perfect connection. */
  sf_link_params_default(params: Pointer, size: number): ErrorCode;
  /** The same seed and calls give the same fates on every platform. */
  sf_simulated_link_create(params: Pointer, seed: number, link: Pointer): ErrorCode;
  /** Ends the link, and loses what is on its way. */
  sf_simulated_link_destroy(link: Handle): ErrorCode;
  /** How bad it is. */
  sf_simulated_link_get_params(link: Handle, params: Pointer): ErrorCode;
  /** Packets that are on their way are not affected. */
  sf_simulated_link_set_params(link: Handle, params: Pointer): ErrorCode;
  /** Copies a packet of up to `MAX_PACKET_SIZE` bytes. An empty one is not sent. */
  sf_simulated_link_send(link: Handle, packet: Pointer, packetCount: number): ErrorCode;
  /** Lets seconds pass. */
  sf_simulated_link_advance(link: Handle, time: number): ErrorCode;
  /** The next packet that has arrived, if any. It needs room for `MAX_PACKET_SIZE`. */
  sf_simulated_link_receive(link: Handle, packet: Pointer, capacity: number, count: Pointer): ErrorCode;
}
