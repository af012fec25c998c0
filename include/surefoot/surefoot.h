// Surefoot for C99, and for any language that can call C. See docs/c.md.
//
// Errors. A function gives `SF_OK`, or else a code, and then `sf_error_message` says why. A call
// that is refused changes nothing. A pointer may be null only where it is marked `SF_NULLABLE`, or
// for a list of no items. None is kept after the call.
//
// Handles. Each is made by a `create` and ended by a `destroy`, in any order. One that is zero, was
// destroyed or is of another kind is refused.
//
// Structs. One that starts with `size` can grow in a later release. Start one that you hand in from
// its `default` function, and set the `size` of one that you hand over to be filled. In a list, the
// first `size` holds for all. A struct inside another grows into its `spare` words: leave them be.
//
// Optional fields. A number is absent while it is `SF_UNSET`, and a vector while all its parts are.
// A struct is absent while it is all zeros, and its `default` function turns it on.
//
// Lists that come back. The function fills up to `capacity` items. A `count` above that means that
// there are more: call again with at least that much room.
//
// Threads. Calls that share no object may run at once, and so may queries of one world while
// nothing changes it. Any thread may use a shape.
//
// Units are metres, seconds, kilograms and radians. The C++ header of each name has its full range.
#ifndef SUREFOOT_H
#define SUREFOOT_H

// NOLINTBEGIN
#include <stdbool.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SF_EXPORTS)
#define SF_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SF_API __attribute__((visibility("default")))
#else
#define SF_API
#endif

#ifndef SF_NULLABLE
#define SF_NULLABLE
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Errors and versions ------------------------------------------------------------------------

/// What kind of error it is. A later release may add codes.
typedef int32_t SfErrorCode;
enum {
    SF_ERROR_CODE_NONE,           ///< The call was accepted.
    SF_ERROR_CODE_BAD_VALUE,      ///< An argument is null, not finite or out of range.
    SF_ERROR_CODE_STALE_ID,       ///< A handle or an id names nothing.
    SF_ERROR_CODE_WRONG_STATE,    ///< The call does not suit its object, as that is at present.
    SF_ERROR_CODE_PAST_LIMIT,     ///< There would be more of something than the stated limit.
    SF_ERROR_CODE_BAD_BYTES,      ///< Encoded bytes or a packet are damaged.
    SF_ERROR_CODE_NEWER_VERSION,  ///< Encoded bytes or a struct need a later release.
    SF_ERROR_CODE_MISSING_FILE,   ///< A file does not exist.
    SF_ERROR_CODE_FILE_ACCESS,    ///< A file could not be read or written.
    SF_ERROR_CODE_OUT_OF_MEMORY,  ///< Memory ran out. The objects may be left half changed.
    SF_ERROR_CODE_CANCELLED       ///< The game's own callback stopped the call.
};
#define SF_OK SF_ERROR_CODE_NONE

/// Why this thread's last refused call was refused. The text lasts until its next refusal.
SF_API const char* sf_error_message(void);
/// The library's version: "1.2.3".
SF_API const char* sf_version(void);
/// The instructions that the controller runs on, such as "AVX2". All give the same bits.
SF_API const char* sf_vector_path(void);

// ---- Handles, ids and plain values --------------------------------------------------------------

/// An immutable shape, which can serve any number of colliders and worlds.
typedef struct SfShape { uint32_t id; } SfShape;
/// The level, the bodies that move in it, and all that can be asked of them.
typedef struct SfWorld { uint32_t id; } SfWorld;
/// A capsule that walks, with the locomotion that steers it.
typedef struct SfCharacter { uint32_t id; } SfCharacter;
/// All of a world at one moment, for rolling back. Characters are saved apart.
typedef struct SfSnapshot { uint32_t id; } SfSnapshot;
/// Where a world's moving bodies were on one tick: all that a replay of a character needs.
typedef struct SfMoment { uint32_t id; } SfMoment;
/// Turns frames of any length into steps of one length.
typedef struct SfClock { uint32_t id; } SfClock;
/// A third-person camera that keeps out of the level.
typedef struct SfCameraBoom { uint32_t id; } SfCameraBoom;
/// Takes steps and snaps out of a camera's motion and eases them back in, so that stairs glide.
typedef struct SfViewSmoother { uint32_t id; } SfViewSmoother;
/// Steps a world and moves the players in it. It makes and takes packets, which the game carries.
typedef struct SfNetServer { uint32_t id; } SfNetServer;
/// Steps a world, predicts one player in it, and shows the rest as the server tells.
typedef struct SfNetClient { uint32_t id; } SfNetClient;
/// One direction of a bad connection, for trying online play on one machine.
typedef struct SfSimulatedLink { uint32_t id; } SfSimulatedLink;

/// Names a body in one world. Zero names none.
typedef uint64_t SfBodyId;
/// Names a collider in one world. Zero names none.
typedef uint64_t SfColliderId;
/// Names a hinge in one world. Zero names none.
typedef uint64_t SfHingeId;
/// Names a player, alike on the server and on every client. Zero names none.
typedef uint32_t SfPlayerId;

/// An optional number that is absent.
static const float SF_UNSET = -3e38F;
/// The part of a shape that has only one.
static const uint32_t SF_NO_PART = 0xFFFFFFFF;
/// Every one of the 64 layers.
static const uint64_t SF_ALL_LAYERS = 0xFFFFFFFFFFFFFFFF;
enum {
    /// No packet is longer than this, in bytes.
    SF_MAX_PACKET_SIZE = 1200
};

/// A position, a direction or a velocity. Each part is finite, and within 1e8.
typedef struct SfVec3 {
    float x;  ///< Along the first axis.
    float y;  ///< Along the second axis, which is up by default.
    float z;  ///< Along the third axis.
} SfVec3;

/// A pair of lengths.
typedef struct SfVec2 {
    float x;  ///< The first.
    float y;  ///< The second.
} SfVec2;

/// A position in double precision.
typedef struct SfDoubleVec3 {
    double x;  ///< Along the first axis.
    double y;  ///< Along the second axis.
    double z;  ///< Along the third axis.
} SfDoubleVec3;

/// A rotation, as a quaternion of unit length. No rotation is (0, 0, 0, 1).
typedef struct SfQuat {
    float x;  ///< The first imaginary part.
    float y;  ///< The second imaginary part.
    float z;  ///< The third imaginary part.
    float w;  ///< The real part.
} SfQuat;

/// A matrix of three columns.
typedef struct SfMat3 {
    SfVec3 x;  ///< The first column.
    SfVec3 y;  ///< The second column.
    SfVec3 z;  ///< The third column.
} SfMat3;

/// Where something is: it is turned first, then moved.
typedef struct SfPose {
    SfVec3 position;  ///< In metres.
    SfQuat rotation;  ///< Of unit length, to within a hundredth.
} SfPose;

/// A box along the axes.
typedef struct SfAabb {
    SfVec3 min;  ///< The lowest corner.
    SfVec3 max;  ///< The highest corner.
} SfAabb;

/// Two things meet when each one's mask has a bit of the other's group.
typedef struct SfLayers {
    uint64_t group;  ///< The layers that it is on, one bit each.
    uint64_t mask;   ///< The layers that it meets.
} SfLayers;

/// Which piece of the world was met.
typedef struct SfTarget {
    SfBodyId body;          ///< Its body.
    SfColliderId collider;  ///< Its collider.
    uint32_t part;          ///< The triangle or the child of a compound, or `SF_NO_PART`.
    uint32_t material;      ///< The surface's material at that place.
    uint64_t tag;           ///< The game's own number for the collider.
} SfTarget;

// ---- Shapes -------------------------------------------------------------------------------------

/// What a collider, or one material of a mesh, is like to touch.
typedef struct SfSurface {
    uint32_t size;
    float friction;     ///< Grip over load, zero or more.
    float bounce;       ///< Parting speed over closing speed, from 0 to 1.
    uint32_t material;  ///< The game's own number for it. Ladders are told by this.
    SfVec3 conveyor;    ///< The velocity of a belt or of a current, in the collider's axes.
    SfVec3 one_way;     ///< The direction in which it can be passed through. Zero blocks all.
    float max_slope;    ///< Optional. Replaces a character's steepest slope here, in radians.
    bool steppable;     ///< False makes its ledges walls to a character, however low.
    float rolling_resistance;  ///< What brakes a body that rolls on it, from 0 to 1.
    uint32_t spare[8];
} SfSurface;
/// A hard floor.
SF_API SfErrorCode sf_surface_default(SfSurface* surface, uint32_t size);

/// What a shape is. A cylinder is a hull.
typedef int32_t SfShapeType;
enum {
    SF_SHAPE_TYPE_NONE,         ///< No shape.
    SF_SHAPE_TYPE_SPHERE,       ///< A ball.
    SF_SHAPE_TYPE_CAPSULE,      ///< A segment with a radius.
    SF_SHAPE_TYPE_BOX,          ///< A box.
    SF_SHAPE_TYPE_HULL,         ///< A convex solid.
    SF_SHAPE_TYPE_MESH,         ///< Triangles.
    SF_SHAPE_TYPE_HEIGHTFIELD,  ///< A grid of heights.
    SF_SHAPE_TYPE_COMPOUND      ///< Several shapes as one.
};

/// Three places in a list of vertices.
typedef struct SfTriangle {
    uint32_t a;  ///< The first corner.
    uint32_t b;  ///< The second corner.
    uint32_t c;  ///< The third corner.
} SfTriangle;

/// Triangles that block from both sides, so their winding does not matter. The lists are copied.
typedef struct SfMeshParams {
    uint32_t size;
    const SfVec3* vertices;           ///< In metres.
    uint32_t vertices_count;          ///< How many vertices.
    const SfTriangle* triangles;      ///< A hit's part is a place in this list.
    uint32_t triangles_count;         ///< From 1 to 2^26.
    const SfSurface* surfaces;        ///< With none, the collider's surface holds everywhere.
    uint32_t surfaces_count;          ///< Up to 65,536.
    const uint32_t* surface_indices;  ///< For each triangle, a place in the list of surfaces.
    uint32_t surface_indices_count;   ///< Zero when there are no surfaces.
} SfMeshParams;
/// Empty lists.
SF_API SfErrorCode sf_mesh_params_default(SfMeshParams* params, uint32_t size);

/// A grid of heights along y, with columns along x and rows along z. The lists are copied.
typedef struct SfHeightfieldParams {
    uint32_t size;
    uint32_t columns;                 ///< Samples along x, from 2 to 16,385.
    uint32_t rows;                    ///< Samples along z, from 2 to 16,385.
    const float* heights;             ///< Row after row, in metres.
    uint32_t heights_count;           ///< Columns times rows.
    SfVec2 spacing;                   ///< Between samples, along x and along z.
    const uint32_t* holes;            ///< The cells left out, as row * (columns - 1) + column.
    uint32_t holes_count;             ///< How many holes.
    const SfSurface* surfaces;        ///< With none, the collider's surface holds everywhere.
    uint32_t surfaces_count;          ///< Up to 65,536.
    const uint32_t* surface_indices;  ///< For each cell, a place in the list of surfaces.
    uint32_t surface_indices_count;   ///< Zero when there are no surfaces.
} SfHeightfieldParams;
/// Empty lists, and a spacing of one metre.
SF_API SfErrorCode sf_heightfield_params_default(SfHeightfieldParams* params, uint32_t size);

/// New heights for a rectangle of a heightfield's samples.
typedef struct SfHeightEdit {
    uint32_t size;
    uint32_t column;         ///< Of its first sample.
    uint32_t row;            ///< Of its first sample.
    uint32_t columns;        ///< Samples along x.
    uint32_t rows;           ///< Samples along z.
    const float* heights;    ///< Row after row, in metres.
    uint32_t heights_count;  ///< Columns times rows.
} SfHeightEdit;
/// The first sample alone.
SF_API SfErrorCode sf_height_edit_default(SfHeightEdit* edit, uint32_t size);

/// One child of a compound shape.
typedef struct SfCompoundPart {
    uint32_t size;
    SfShape shape;      ///< It must be set.
    SfPose pose;        ///< In the compound's coordinates.
    SfVec3 scale;       ///< Applied before the pose.
    SfSurface surface;  ///< Optional. Replaces the collider's surface on this part.
} SfCompoundPart;
/// At the origin, with no shape.
SF_API SfErrorCode sf_compound_part_default(SfCompoundPart* part, uint32_t size);

/// A box about the origin.
SF_API SfErrorCode sf_shape_create_box(SfVec3 half_extents, SfShape* shape);
/// A ball about the origin.
SF_API SfErrorCode sf_shape_create_sphere(float radius, SfShape* shape);
/// Along y, about the origin. The height is from tip to tip.
SF_API SfErrorCode sf_shape_create_capsule(float radius, float height, SfShape* shape);
/// Along y, about the origin, with from 3 to 256 sides.
SF_API SfErrorCode sf_shape_create_cylinder(float radius, float height, uint32_t sides,
                                            SfShape* shape);
/// The smallest convex solid round the points, with at most 4 to 4,096 vertices.
SF_API SfErrorCode sf_shape_create_hull(const SfVec3* points, uint32_t points_count,
                                        uint32_t max_vertices, SfShape* shape);
/// A triangle mesh, for static and kinematic bodies.
SF_API SfErrorCode sf_shape_create_mesh(const SfMeshParams* params, SfShape* shape);
/// Terrain, for static and kinematic bodies.
SF_API SfErrorCode sf_shape_create_heightfield(const SfHeightfieldParams* params, SfShape* shape);
/// From 1 to 65,536 shapes as one. A hit's part is a place in this list.
SF_API SfErrorCode sf_shape_create_compound(const SfCompoundPart* parts, uint32_t parts_count,
                                            SfShape* shape);
/// Makes a new shape: this mesh with its vertices moved, far more cheaply than building it again.
SF_API SfErrorCode sf_shape_refit(SfShape shape, const SfVec3* vertices, uint32_t vertices_count,
                                  SfShape* refitted);
/// Makes a new shape: this heightfield with some of its heights changed. It shares the rest.
SF_API SfErrorCode sf_shape_edit(SfShape shape, const SfHeightEdit* edit, SfShape* edited);
/// Ends the handle. Colliders that use the shape keep it.
SF_API SfErrorCode sf_shape_destroy(SfShape shape);
/// What it is.
SF_API SfErrorCode sf_shape_get_type(SfShape shape, SfShapeType* type);
/// The box round it, in its own coordinates.
SF_API SfErrorCode sf_shape_get_bounds(SfShape shape, SfAabb* bounds);

// ---- Worlds -------------------------------------------------------------------------------------

/// How a world moves its bodies.
typedef struct SfWorldParams {
    uint32_t size;
    SfVec3 gravity;         ///< In metres a second squared. Characters have their own.
    float substep_rate;     ///< The solver's substeps a second, from 30 to 10,000.
    float sleep_speed;      ///< A slower body is at rest. Zero turns sleep off.
    float sleep_time;       ///< How long bodies must be at rest to fall asleep, in seconds.
    float bounce_speed;     ///< Slower impacts do not bounce.
    float max_speed;        ///< No dynamic body moves faster.
    float max_spin;         ///< No dynamic body spins faster, in radians a second.
    float units_per_metre;  ///< Scales the world's tolerances and the default density.
} SfWorldParams;
/// The earth's gravity along -y, in metres.
SF_API SfErrorCode sf_world_params_default(SfWorldParams* params, uint32_t size);
/// The same world in other units: 100 is for a game in centimetres.
SF_API SfErrorCode sf_world_params_scaled(const SfWorldParams* params, float units_per_metre,
                                          SfWorldParams* scaled);

/// What a step did.
typedef struct SfStepReport {
    uint32_t size;
    uint32_t awake_bodies;  ///< The dynamic bodies that it moved.
    uint32_t contacts;      ///< The patches of contact that it solved.
} SfStepReport;

/// An empty world.
SF_API SfErrorCode sf_world_create(const SfWorldParams* SF_NULLABLE params, SfWorld* world);
/// Ends the world and its bodies. Its characters, snapshots and shapes live on.
SF_API SfErrorCode sf_world_destroy(SfWorld world);
/// How it moves its bodies.
SF_API SfErrorCode sf_world_get_params(SfWorld world, SfWorldParams* params);
/// A change of gravity wakes every body.
SF_API SfErrorCode sf_world_set_params(SfWorld world, const SfWorldParams* params);
/// Moves the bodies on by 0 to 1 seconds, and starts a new list of events. On each tick, step the
/// world first and move the characters second.
SF_API SfErrorCode sf_world_step(SfWorld world, float dt, SfStepReport* SF_NULLABLE report);
/// Makes a point the new zero, for all in the world and for these characters.
SF_API SfErrorCode sf_world_shift_origin(SfWorld world, SfVec3 origin,
                                         const SfCharacter* characters, uint32_t characters_count);
/// Where zero is, in the coordinates that the world began with.
SF_API SfErrorCode sf_world_get_origin(SfWorld world, SfDoubleVec3* origin);

// ---- Bodies and colliders -----------------------------------------------------------------------

/// What moves a body.
typedef int32_t SfBodyType;
enum {
    SF_BODY_TYPE_STATIC_BODY,  ///< It stays where it is put.
    SF_BODY_TYPE_KINEMATIC,    ///< It moves as the game says, and nothing stops it: a platform.
    SF_BODY_TYPE_DYNAMIC,      ///< It moves by forces and collisions.
    SF_BODY_TYPE_CHARACTER     ///< It follows a character.
};

/// What a dynamic body never passes through, however fast it is.
typedef int32_t SfContinuous;
enum {
    SF_CONTINUOUS_OFF,            ///< It may pass through what is thin.
    SF_CONTINUOUS_STATIC_BODIES,  ///< No static body.
    SF_CONTINUOUS_ALL             ///< No body at all.
};

/// A choice of the world's axes.
typedef struct SfAxes {
    bool x;  ///< The first axis.
    bool y;  ///< The second axis.
    bool z;  ///< The third axis.
} SfAxes;

/// What a dynamic body cannot do.
typedef struct SfLocks {
    SfAxes move;  ///< The axes that it cannot move along.
    SfAxes turn;  ///< The axes that it cannot turn about.
} SfLocks;

/// How a body behaves while it is dynamic.
typedef struct SfDynamicParams {
    uint32_t size;
    float mass;               ///< Optional. In kilograms. Without it, density times volume.
    float density;            ///< In kilograms a cubic metre.
    SfVec3 centre_of_mass;    ///< Optional. In the body's coordinates.
    SfMat3 inertia;           ///< Optional. About the centre of mass, in the body's axes.
    float gravity_scale;      ///< Multiplies the world's gravity.
    float damping;            ///< The rate at which velocity fades, per second.
    float spin_damping;       ///< The rate at which spin fades, per second.
    SfLocks locks;            ///< The motions that it cannot make.
    SfContinuous continuous;  ///< What it never passes through.
    bool can_sleep;           ///< False keeps it awake, and all that it touches.
    uint32_t spare[8];
} SfDynamicParams;
/// As dense as water, and free to move.
SF_API SfErrorCode sf_dynamic_params_default(SfDynamicParams* params, uint32_t size);

/// A body with one collider.
typedef struct SfBodyParams {
    uint32_t size;
    SfShape shape;             ///< It must be set. A dynamic body's is no mesh or heightfield.
    SfPose pose;               ///< In the world.
    SfVec3 scale;              ///< Applied before the pose. A negative one mirrors the shape.
    SfLayers layers;           ///< What it is, and what it meets.
    SfSurface surface;         ///< What it is like to touch.
    bool trigger;              ///< A trigger notices what enters it, and never blocks.
    uint64_t tag;              ///< The game's own number, handed back in hits and events.
    SfBodyType type;           ///< Static, kinematic or dynamic.
    SfVec3 velocity;           ///< Of the centre of mass, in metres a second.
    SfVec3 spin;               ///< About the world's axes, in radians a second.
    SfDynamicParams dynamics;  ///< Kept whatever the type, for when it is dynamic.
} SfBodyParams;
/// Static, at the origin, with no shape.
SF_API SfErrorCode sf_body_params_default(SfBodyParams* params, uint32_t size);

/// One piece of a body.
typedef struct SfColliderParams {
    uint32_t size;
    SfShape shape;      ///< It is read back as none. In a change, none keeps the shape.
    SfPose pose;        ///< In the body's coordinates.
    SfVec3 scale;       ///< Applied before the pose.
    SfLayers layers;    ///< What it is, and what it meets.
    SfSurface surface;  ///< What it is like to touch.
    bool trigger;       ///< A trigger notices what enters it, and never blocks.
    uint64_t tag;       ///< The game's own number, handed back in hits and events.
    uint32_t spare[8];
} SfColliderParams;
/// Solid, at the body's origin, with no shape.
SF_API SfErrorCode sf_collider_params_default(SfColliderParams* params, uint32_t size);

/// A body as it is now.
typedef struct SfBodyInfo {
    uint32_t size;
    SfBodyType type;           ///< What moves it.
    SfPose pose;               ///< In the world.
    SfVec3 centre_of_mass;     ///< In the world.
    SfVec3 velocity;           ///< Of the centre of mass, in metres a second.
    SfVec3 spin;               ///< About the world's axes, in radians a second.
    float mass;                ///< In kilograms. Zero unless it is dynamic.
    SfMat3 inertia;            ///< In the body's axes. Zero unless it is dynamic.
    bool asleep;               ///< Only a dynamic body sleeps.
    SfDynamicParams dynamics;  ///< As they were given.
} SfBodyInfo;

/// A collider as it is now.
typedef struct SfColliderInfo {
    uint32_t size;
    SfBodyId body;            ///< The body that carries it.
    SfColliderParams params;  ///< What would leave it as it is.
    SfPose pose;              ///< In the world.
    SfAabb bounds;            ///< In the world.
} SfColliderInfo;

/// Acts all through the next step, and then ends.
typedef struct SfForce {
    uint32_t size;
    SfVec3 force;   ///< In the world's axes, in newtons.
    SfVec3 point;   ///< Optional. Where it acts, in the world. Without it, the centre of mass.
    SfVec3 torque;  ///< A further torque, in newton metres.
    bool wake;      ///< False for a force that holds a body at rest, such as a spring's.
} SfForce;
/// No force.
SF_API SfErrorCode sf_force_default(SfForce* force, uint32_t size);

/// Changes a velocity at once.
typedef struct SfImpulse {
    uint32_t size;
    SfVec3 impulse;          ///< In the world's axes, in newton seconds.
    SfVec3 point;            ///< Optional. Where it acts. Without it, the centre of mass.
    SfVec3 angular_impulse;  ///< A further one, in newton metre seconds.
} SfImpulse;
/// No impulse.
SF_API SfErrorCode sf_impulse_default(SfImpulse* impulse, uint32_t size);

/// Adds a body with one collider.
SF_API SfErrorCode sf_world_add_body(SfWorld world, const SfBodyParams* params,
                                     SfBodyId* SF_NULLABLE body);
/// Removes a body, with its colliders and hinges.
SF_API SfErrorCode sf_world_remove_body(SfWorld world, SfBodyId body);
/// Whether the id names a body here.
SF_API SfErrorCode sf_world_has_body(SfWorld world, SfBodyId body, bool* exists);
/// A body as it is now.
SF_API SfErrorCode sf_world_get_body(SfWorld world, SfBodyId body, SfBodyInfo* info);
/// Where to draw a body: as it was before the last step at a blend of 0, and as it is now at 1.
SF_API SfErrorCode sf_world_get_pose(SfWorld world, SfBodyId body, float blend, SfPose* pose);
/// Puts a body somewhere without moving it there. It keeps its velocity.
SF_API SfErrorCode sf_world_teleport(SfWorld world, SfBodyId body, const SfPose* pose);
/// Brings a kinematic body to this pose in the next step, with whatever rides it.
SF_API SfErrorCode sf_world_move_to(SfWorld world, SfBodyId body, const SfPose* pose);
/// For a kinematic or a dynamic body, in metres a second.
SF_API SfErrorCode sf_world_set_velocity(SfWorld world, SfBodyId body, SfVec3 velocity);
/// For a kinematic or a dynamic body, in radians a second.
SF_API SfErrorCode sf_world_set_spin(SfWorld world, SfBodyId body, SfVec3 spin);
/// Among static, kinematic and dynamic. It keeps its motion unless it becomes static.
SF_API SfErrorCode sf_world_set_type(SfWorld world, SfBodyId body, SfBodyType type);
/// Changes how a body behaves while it is dynamic.
SF_API SfErrorCode sf_world_set_dynamics(SfWorld world, SfBodyId body,
                                         const SfDynamicParams* params);
/// Changes the layers of all the colliders of a body that is not a character's.
SF_API SfErrorCode sf_world_set_layers(SfWorld world, SfBodyId body, const SfLayers* layers);
/// Changes the shape of a body's oldest collider.
SF_API SfErrorCode sf_world_set_shape(SfWorld world, SfBodyId body, SfShape shape);
/// Pushes a dynamic body all through the next step.
SF_API SfErrorCode sf_world_apply_force(SfWorld world, SfBodyId body, const SfForce* force);
/// Changes a dynamic body's motion at once.
SF_API SfErrorCode sf_world_apply_impulse(SfWorld world, SfBodyId body, const SfImpulse* impulse);
/// Wakes a dynamic body.
SF_API SfErrorCode sf_world_wake(SfWorld world, SfBodyId body);
/// All the bodies, in a fixed order. It allocates.
SF_API SfErrorCode sf_world_bodies(SfWorld world, SfBodyId* bodies, uint32_t capacity,
                                   uint32_t* count);
/// The bodies that the last step moved, and those of the characters that have moved since.
SF_API SfErrorCode sf_world_moved_bodies(SfWorld world, SfBodyId* bodies, uint32_t capacity,
                                         uint32_t* count);

/// Gives a body another collider.
SF_API SfErrorCode sf_world_add_collider(SfWorld world, SfBodyId body,
                                         const SfColliderParams* params,
                                         SfColliderId* SF_NULLABLE collider);
/// Removes a collider from its body.
SF_API SfErrorCode sf_world_remove_collider(SfWorld world, SfColliderId collider);
/// A collider as it is now.
SF_API SfErrorCode sf_world_get_collider(SfWorld world, SfColliderId collider,
                                         SfColliderInfo* info);
/// Changes anything about a collider. It keeps its id.
SF_API SfErrorCode sf_world_set_collider(SfWorld world, SfColliderId collider,
                                         const SfColliderParams* params);
/// A body's colliders, oldest first. It allocates.
SF_API SfErrorCode sf_world_colliders(SfWorld world, SfBodyId body, SfColliderId* colliders,
                                      uint32_t capacity, uint32_t* count);

// ---- Hinges -------------------------------------------------------------------------------------

/// How far a hinge turns. Equal limits lock it.
typedef struct SfHingeLimits {
    uint32_t size;
    float min;  ///< In radians, from -2 pi.
    float max;  ///< In radians, to 2 pi.
    uint32_t spare[4];
} SfHingeLimits;
/// Locked at zero.
SF_API SfErrorCode sf_hinge_limits_default(SfHingeLimits* limits, uint32_t size);

/// What drives a hinge.
typedef struct SfHingeMotor {
    uint32_t size;
    float speed;       ///< The rate that it drives the angle at, in radians a second.
    float max_torque;  ///< The most that it may use, in newton metres. Zero turns it off.
    uint32_t spare[4];
} SfHingeMotor;
/// Off.
SF_API SfErrorCode sf_hinge_motor_default(SfHingeMotor* motor, uint32_t size);

/// All that can change about a hinge once it is made.
typedef struct SfHingeParams {
    uint32_t size;
    SfHingeLimits limits;  ///< Optional. Without them it turns freely.
    SfHingeMotor motor;    ///< What drives it.
    float friction;        ///< The torque that resists turning, in newton metres.
    float break_force;     ///< Optional. It breaks under more than this, in newtons.
    bool collide;          ///< Whether its two bodies still collide with each other.
    uint32_t spare[8];
} SfHingeParams;
/// Free to turn, and unbreakable.
SF_API SfErrorCode sf_hinge_params_default(SfHingeParams* params, uint32_t size);

/// A hinge to add. Its angle is zero as the bodies lie when it is added.
typedef struct SfHinge {
    uint32_t size;
    SfBodyId a;            ///< The body that turns.
    SfBodyId b;            ///< What it hangs on. With none, the world.
    SfVec3 pivot;          ///< In the world.
    SfVec3 axis;           ///< In the world, of any length but zero.
    SfHingeParams params;  ///< Its limits, motor and strength.
} SfHinge;
/// About y at the origin, with no bodies.
SF_API SfErrorCode sf_hinge_default(SfHinge* hinge, uint32_t size);

/// A hinge as it is now.
typedef struct SfHingeInfo {
    uint32_t size;
    SfBodyId a;            ///< The body that turns.
    SfBodyId b;            ///< What it hangs on, or none.
    SfVec3 pivot;          ///< In the world.
    SfVec3 axis;           ///< In the world.
    SfHingeParams params;  ///< As they were given.
    float angle;           ///< The right-handed turn of the first body from the second.
    float speed;           ///< The rate at which the angle grows, in radians a second.
    SfVec3 force;          ///< The mean force on the first body at the pivot, in newtons.
} SfHingeInfo;

/// Joins two bodies, or one to the world.
SF_API SfErrorCode sf_world_add_hinge(SfWorld world, const SfHinge* hinge,
                                      SfHingeId* SF_NULLABLE id);
/// Removes a hinge, and leaves its bodies.
SF_API SfErrorCode sf_world_remove_hinge(SfWorld world, SfHingeId hinge);
/// A hinge as it is now.
SF_API SfErrorCode sf_world_get_hinge(SfWorld world, SfHingeId hinge, SfHingeInfo* info);
/// Changes a hinge's limits, motor and strength.
SF_API SfErrorCode sf_world_set_hinge(SfWorld world, SfHingeId hinge, const SfHingeParams* params);

// ---- Events -------------------------------------------------------------------------------------

/// A pair of colliders has one enter and, however it ends, one exit.
typedef int32_t SfPhase;
enum {
    SF_PHASE_ENTER,  ///< They came together.
    SF_PHASE_STAY,   ///< They are still together.
    SF_PHASE_EXIT    ///< They parted, or one was removed.
};

/// Which events to read.
typedef struct SfEventFilter {
    uint32_t size;
    SfBodyId body;  ///< Only this body's, which then comes first in each collision.
    bool stays;     ///< Whether to add a stay for each pair that is still together.
    bool contacts;  ///< Whether collisions also take in the contacts of characters' moves.
} SfEventFilter;
/// Every enter and exit.
SF_API SfErrorCode sf_event_filter_default(SfEventFilter* filter, uint32_t size);

/// Something entered a trigger, stays in it or left it.
typedef struct SfTriggerEvent {
    uint32_t size;
    SfPhase phase;     ///< Which of the three.
    SfTarget trigger;  ///< The trigger.
    SfTarget visitor;  ///< What came or went.
} SfTriggerEvent;

/// Two solids met, still touch or parted. An exit holds only the two names.
typedef struct SfCollisionEvent {
    uint32_t size;
    SfPhase phase;             ///< Which of the three.
    SfTarget a;                ///< The first.
    SfTarget b;                ///< The second.
    SfVec3 points[4];          ///< Where they touch, in the world: the corners of the patch.
    uint32_t points_count;     ///< How many corners there are.
    SfVec3 normal;             ///< From the second toward the first.
    SfVec3 relative_velocity;  ///< Of the first less that of the second, before the impact.
    SfVec3 impulse;            ///< All that the first took in the step, in newton seconds.
} SfCollisionEvent;

/// A hinge broke, and is gone.
typedef struct SfHingeBreak {
    uint32_t size;
    SfHingeId hinge;  ///< Its id, which is stale.
    SfBodyId a;       ///< The body that turned.
    SfBodyId b;       ///< What it hung on, or none.
    SfVec3 pivot;     ///< Where it was, in the world.
    SfVec3 force;     ///< What it was asked to bear, in newtons.
} SfHingeBreak;

/// What entered and left triggers in the last step, and in the moves since.
SF_API SfErrorCode sf_world_trigger_events(SfWorld world, const SfEventFilter* SF_NULLABLE filter,
                                           SfTriggerEvent* events, uint32_t capacity,
                                           uint32_t* count);
/// What met and parted in the last step, and in the moves since.
SF_API SfErrorCode sf_world_collision_events(SfWorld world, const SfEventFilter* SF_NULLABLE filter,
                                             SfCollisionEvent* events, uint32_t capacity,
                                             uint32_t* count);
/// The hinges that broke in the last step.
SF_API SfErrorCode sf_world_hinge_breaks(SfWorld world, const SfEventFilter* SF_NULLABLE filter,
                                         SfHingeBreak* events, uint32_t capacity, uint32_t* count);

// ---- Queries ------------------------------------------------------------------------------------

/// Whether a query finds triggers.
typedef int32_t SfTriggers;
enum {
    SF_TRIGGERS_SKIP,     ///< It finds solids alone.
    SF_TRIGGERS_INCLUDE,  ///< It finds both.
    SF_TRIGGERS_ONLY      ///< It finds triggers alone.
};

/// Narrows what a query or a move can meet.
typedef struct SfFilter {
    uint32_t size;
    uint64_t mask;                ///< The layers that it meets.
    uint64_t group;               ///< The layers that it is on.
    SfBodyId ignore;              ///< A body to pass through, such as the one that asks.
    const SfBodyId* also_ignore;  ///< More of them. Keep the list alive while the filter is used.
    uint32_t also_ignore_count;   ///< How many more.
    SfTriggers triggers;          ///< For queries. A trigger never blocks a move.
    uint32_t spare[8];
} SfFilter;
/// Every solid.
SF_API SfErrorCode sf_filter_default(SfFilter* filter, uint32_t size);

/// Which solid a volume is.
typedef int32_t SfVolumeKind;
enum {
    SF_VOLUME_KIND_SPHERE,   ///< A radius about the pose's position.
    SF_VOLUME_KIND_CAPSULE,  ///< A radius about the segment from the pose's position to the end.
    SF_VOLUME_KIND_BOX,      ///< Half extents about the pose.
    SF_VOLUME_KIND_SHAPE     ///< A convex shape or a compound of them, scaled, at the pose.
};

/// A solid to ask with.
typedef struct SfVolume {
    uint32_t size;
    SfVolumeKind kind;    ///< Which of the other fields count.
    SfPose pose;          ///< In the world.
    float radius;         ///< Of a sphere or a capsule. Zero makes a point or a line.
    SfVec3 end;           ///< The centre of a capsule's other end, in the world.
    SfVec3 half_extents;  ///< Of a box.
    SfShape shape;        ///< For the last kind.
    SfVec3 scale;         ///< Of that shape, applied before the pose.
    uint32_t spare[4];
} SfVolume;
/// A point at the origin.
SF_API SfErrorCode sf_volume_default(SfVolume* volume, uint32_t size);

/// A ray, or a solid that moves without turning.
typedef struct SfCast {
    uint32_t size;
    SfVec3 origin;       ///< Where a ray starts, in the world. A volume is shifted by this.
    SfVec3 direction;    ///< Of any length but zero.
    float max_distance;  ///< In metres. By default it has no end.
    SfVec3 to;           ///< Optional. Where it ends, in place of a direction and a distance.
    SfVolume volume;     ///< Optional. Without it, this is a ray.
} SfCast;
/// A ray from the origin, with no direction.
SF_API SfErrorCode sf_cast_default(SfCast* cast, uint32_t size);

/// What a query found.
typedef struct SfHit {
    uint32_t size;
    SfTarget target;      ///< What was hit.
    SfVec3 point;         ///< On its surface, in the world.
    SfVec3 normal;        ///< Of unit length, out of it and toward what asked.
    float distance;       ///< How far the cast went, or how far away the point is.
    bool started_inside;  ///< Whether the query began within it.
} SfHit;

/// The shortest move that takes a volume out of a collider.
typedef struct SfPenetration {
    uint32_t size;
    SfVec3 direction;  ///< Of unit length.
    float depth;       ///< In metres, above zero.
    uint32_t part;     ///< The collider's deepest part.
} SfPenetration;

/// Finds the closest hit. Without a place for the hit it is quicker: a line of sight.
SF_API SfErrorCode sf_world_cast(SfWorld world, const SfCast* cast,
                                 const SfFilter* SF_NULLABLE filter, bool* found,
                                 SfHit* SF_NULLABLE hit);
/// The hits in order, one for each solid or triangle. It allocates only to give over 256.
SF_API SfErrorCode sf_world_cast_all(SfWorld world, const SfCast* cast,
                                     const SfFilter* SF_NULLABLE filter, SfHit* hits,
                                     uint32_t capacity, uint32_t* count);
/// Each collider that overlaps the volume, in order of id. It allocates only to give over 256.
SF_API SfErrorCode sf_world_overlap(SfWorld world, const SfVolume* volume,
                                    const SfFilter* SF_NULLABLE filter, SfTarget* targets,
                                    uint32_t capacity, uint32_t* count);
/// Finds the closest point of the world within a distance.
SF_API SfErrorCode sf_world_closest_point(SfWorld world, SfVec3 point, float max_distance,
                                          const SfFilter* SF_NULLABLE filter, bool* found,
                                          SfHit* hit);
/// Finds how to take a volume out of a collider. It may allocate, and its last bits may differ
/// between platforms.
SF_API SfErrorCode sf_world_penetration(SfWorld world, const SfVolume* volume,
                                        SfColliderId collider, bool* found,
                                        SfPenetration* penetration);

// ---- A character's size and limits --------------------------------------------------------------

/// What a walking speed measures on a slope.
typedef int32_t SfSlopeSpeed;
enum {
    SF_SLOPE_SPEED_HORIZONTAL,    ///< The speed across up, so a slope costs no time.
    SF_SLOPE_SPEED_ALONG_SURFACE  ///< The speed over the ground, so a slope takes longer.
};

/// How much of the ground's velocity a character keeps on leaving it.
typedef int32_t SfInherit;
enum {
    SF_INHERIT_ALL,         ///< All of it.
    SF_INHERIT_NO_DESCENT,  ///< All but a downward part, so a sinking lift spoils no jump.
    SF_INHERIT_HORIZONTAL,  ///< The part across up.
    SF_INHERIT_NONE         ///< None of it.
};

/// How a character gives way to what meets it.
typedef int32_t SfPresence;
enum {
    SF_PRESENCE_SOLID,      ///< By its mass.
    SF_PRESENCE_IMMOVABLE,  ///< Not to dynamic bodies or characters: a shopkeeper.
    SF_PRESENCE_SOFT        ///< Other characters pass into it, and the two ease apart.
};

/// Limits and feel of a character.
typedef struct SfCharacterParams {
    uint32_t size;
    float radius;              ///< Of the capsule, in metres. Every tolerance scales with it.
    float height;              ///< Standing, from tip to tip, from 2 to 100 radii.
    float skin;                ///< The gap kept to every surface, up to one radius.
    float max_slope;           ///< The steepest ground that it stands on, up to 1.55 radians.
    float step_height;         ///< The tallest ledge walked onto. Zero turns stepping off.
    float snap_distance;       ///< The deepest drop followed without leaving the ground.
    int32_t max_iterations;    ///< The passes of one collide and slide, from 1 to 64.
    float recovery_speed;      ///< Optional. How fast it is eased out of an overlap.
    SfSlopeSpeed slope_speed;  ///< What a walking speed measures on a slope.
    bool slide_on_ceilings;    ///< Whether a jump glances off a sloping ceiling.
    bool surf_steep_faces;     ///< Whether a steep face turns velocity along itself.
    bool step_in_air;          ///< Whether it also steps onto a ledge in mid-air.
    float mass;                ///< In kilograms, above zero.
    float push_force;          ///< The most that its legs push or brace with, in newtons.
    SfLayers layers;           ///< What it meets, and what meets its body.
    SfInherit inherit;         ///< What it keeps of the ground's velocity on leaving it.
    bool flat_base;            ///< Whether it stands on a ledge as a cylinder would.
    float max_drop;            ///< Optional. The deepest drop that it walks off.
    SfPresence presence;       ///< How it gives way to what meets it.
    bool can_be_stood_on;      ///< Whether other characters can stand on its head.
} SfCharacterParams;
/// An adult human.
SF_API SfErrorCode sf_character_params_default(SfCharacterParams* params, uint32_t size);
/// The same character in other units: 100 is for a game in centimetres.
SF_API SfErrorCode sf_character_params_scaled(const SfCharacterParams* params,
                                              float units_per_metre, SfCharacterParams* scaled);

// ---- Locomotion and its moves -------------------------------------------------------------------

/// Steering in the air as in Quake. Only the speed along the stick is capped.
typedef struct SfAirStrafeParams {
    uint32_t size;
    float speed;         ///< The cap, at full stick.
    float acceleration;  ///< Toward the cap.
    uint32_t spare[6];
} SfAirStrafeParams;
/// Quake's own feel.
SF_API SfErrorCode sf_air_strafe_params_default(SfAirStrafeParams* params, uint32_t size);

/// A heading that turns at a limited rate.
typedef struct SfFacingParams {
    uint32_t size;
    float turn_rate;     ///< In radians a second.
    bool follows_aim;    ///< Whether it turns to the aim rather than to the stick.
    float strafe_share;  ///< The share of its speed that it has sideways, while it follows the aim.
    float back_share;    ///< The same backward.
    uint32_t spare[6];
} SfFacingParams;
/// It turns briskly to the stick.
SF_API SfErrorCode sf_facing_params_default(SfFacingParams* params, uint32_t size);

/// Running or sliding over the top of a ramp keeps the rise, and takes off.
typedef struct SfLaunchParams {
    uint32_t size;
    float min_speed;  ///< Slower than this, it keeps to the ground.
    float min_angle;  ///< By how much the ground must fall away, in radians.
    uint32_t spare[6];
} SfLaunchParams;
/// A sprint takes off, and a walk does not.
SF_API SfErrorCode sf_launch_params_default(SfLaunchParams* params, uint32_t size);

/// Crouching at speed slides: gravity pulls it down slopes, and friction slows it.
typedef struct SfSlideParams {
    uint32_t size;
    float start_speed;  ///< It starts at this speed or more.
    float end_speed;    ///< It ends under this speed.
    float friction;     ///< Braking over weight.
    float turn_rate;    ///< How fast the stick bends its course, in radians a second.
    uint32_t spare[6];
} SfSlideParams;
/// It starts from a sprint.
SF_API SfErrorCode sf_slide_params_default(SfSlideParams* params, uint32_t size);

/// A burst along the stick, or else the facing, on a press of the dash button.
typedef struct SfDashParams {
    uint32_t size;
    float speed;            ///< During the dash.
    float duration;         ///< In seconds.
    float cooldown;         ///< From the end of one to the start of the next.
    float exit_speed;       ///< On leaving the dash.
    int32_t air_dashes;     ///< How many it can start in the air.
    bool falls;             ///< Whether gravity acts. Otherwise it crosses a gap level.
    bool crouches;          ///< Whether it is at crouching height meanwhile.
    bool uses_root_motion;  ///< Whether the controls' root motion moves it, in place of the speed.
    uint32_t spare[6];
} SfDashParams;
/// Short, fast and level.
SF_API SfErrorCode sf_dash_params_default(SfDashParams* params, uint32_t size);
/// Slower, low, and from the ground only.
SF_API SfErrorCode sf_dash_params_roll(SfDashParams* params, uint32_t size);

/// Flight while the fly button is down. Jump rises and crouch sinks.
typedef struct SfFlyParams {
    uint32_t size;
    float speed;         ///< At full stick.
    float sprint_speed;  ///< With the sprint button down.
    float acceleration;  ///< Toward that speed.
    float climb_speed;   ///< Added along up all the while. Zero hovers.
    float fuel_time;     ///< Optional. How long it can fly before it must stand again.
    uint32_t spare[6];
} SfFlyParams;
/// A spectator's flight.
SF_API SfErrorCode sf_fly_params_default(SfFlyParams* params, uint32_t size);
/// It lifts for as long as its fuel lasts.
SF_API SfErrorCode sf_fly_params_jet_pack(SfFlyParams* params, uint32_t size);

/// Climbs onto a ledge that the stick points at while jump is down.
typedef struct SfMantleParams {
    uint32_t size;
    float max_height;  ///< Of the ledge above the feet.
    float reach;       ///< From the capsule to the wall.
    float speed;       ///< Along its path, above zero.
    uint32_t spare[6];
} SfMantleParams;
/// Onto a ledge at the height of the shoulders.
SF_API SfErrorCode sf_mantle_params_default(SfMantleParams* params, uint32_t size);

/// Crosses a low, thin obstacle that the stick points at while jump is down.
typedef struct SfVaultParams {
    uint32_t size;
    float max_height;  ///< Of the obstacle's top above the feet.
    float max_depth;   ///< From its near side to its far side.
    float reach;       ///< From the capsule to the obstacle.
    float speed;       ///< Along its path, above zero.
    uint32_t spare[6];
} SfVaultParams;
/// Over a fence.
SF_API SfErrorCode sf_vault_params_default(SfVaultParams* params, uint32_t size);

/// Catches a ledge that the stick points at while it falls. Crouch drops, and jump climbs up.
typedef struct SfHangParams {
    uint32_t size;
    float height;          ///< Of the ledge above the hanging feet.
    float reach;           ///< From the capsule to the wall.
    float shimmy_speed;    ///< Along the ledge.
    float climb_speed;     ///< Onto the ledge, above zero.
    float jump_off_speed;  ///< Away from the wall, in a leap.
    uint32_t spare[6];
} SfHangParams;
/// At the length of an adult's arms.
SF_API SfErrorCode sf_hang_params_default(SfHangParams* params, uint32_t size);

/// Slows a fall beside a wall that the stick points at.
typedef struct SfWallSlideParams {
    uint32_t size;
    float speed;    ///< Down the wall.
    float braking;  ///< How quickly it sheds any other speed.
    uint32_t spare[6];
} SfWallSlideParams;
/// Down at a walking pace.
SF_API SfErrorCode sf_wall_slide_params_default(SfWallSlideParams* params, uint32_t size);

/// Jumps off a wall that it touches in the air.
typedef struct SfWallJumpParams {
    uint32_t size;
    float height;      ///< Of the jump.
    float push_speed;  ///< Away from the wall.
    float duration;    ///< How long the stick has no say afterward.
    uint32_t spare[6];
} SfWallJumpParams;
/// As high as a jump from the ground.
SF_API SfErrorCode sf_wall_jump_params_default(SfWallJumpParams* params, uint32_t size);

/// Runs along a wall that it touches in the air, while the stick points the way that it goes.
typedef struct SfWallRunParams {
    uint32_t size;
    float min_speed;      ///< Along the wall, to start. It ends at half of this.
    float duration;       ///< The longest run.
    float gravity_share;  ///< The share of gravity that pulls it down meanwhile.
    uint32_t spare[6];
} SfWallRunParams;
/// It starts from a sprint.
SF_API SfErrorCode sf_wall_run_params_default(SfWallRunParams* params, uint32_t size);

/// Climbs while the stick points at a ladder. Crouch lets go, and jump leaps off.
typedef struct SfLadderParams {
    uint32_t size;
    uint32_t material;     ///< A ladder is any solid whose surface has this material.
    float speed;           ///< Up and down, above zero.
    float reach;           ///< From the capsule to the ladder.
    float jump_off_speed;  ///< Away from the ladder, in a leap.
    uint32_t spare[6];
} SfLadderParams;
/// Ladders have material 1.
SF_API SfErrorCode sf_ladder_params_default(SfLadderParams* params, uint32_t size);

/// Wades and swims. Jump rises and climbs out, and crouch dives.
typedef struct SfWaterParams {
    uint32_t size;
    uint64_t layers;         ///< Water is any trigger on these layers.
    float swim_depth;        ///< The share of its height that is under when it starts to swim.
    float float_depth;       ///< The share that is under when it floats.
    float wade_share;        ///< The share of its walking speed left just before it swims.
    float speed;             ///< Through the water, above zero.
    float acceleration;      ///< Toward that speed.
    float float_speed;       ///< How fast it comes up when left alone.
    float climb_out_height;  ///< Of the highest bank that it climbs onto, above the surface.
    uint32_t spare[7];
} SfWaterParams;
/// Water is on layer 4, whose bit is 16.
SF_API SfErrorCode sf_water_params_default(SfWaterParams* params, uint32_t size);

/// How moving feels. Every number is from 0 to 1e6, and a share is at most 1.
typedef struct SfLocomotionParams {
    uint32_t size;
    float speed;                   ///< At full stick, in metres a second.
    float sprint_speed;            ///< With the sprint button down.
    float crouch_speed;            ///< While it crouches.
    float acceleration;            ///< On the ground, in metres a second squared.
    float braking;                 ///< On the ground, when the stick asks for less.
    float air_control;             ///< The share of the acceleration that acts in the air.
    float air_braking;             ///< The share of the braking that acts in the air.
    float gravity;                 ///< The character's own pull against up.
    float jump_height;             ///< Of a jump whose button is held to the top, in metres.
    float jump_release;            ///< The share of its rise kept when the button is let go.
    float coyote_time;             ///< How long after walking off an edge a jump still works.
    float jump_buffer;             ///< How long before landing a press is remembered.
    int32_t air_jumps;             ///< How many more jumps it can make before it lands.
    float max_fall_speed;          ///< A fall gets no faster.
    float crouch_share;            ///< The share of the standing height that it crouches to.
    float full_grip_friction;      ///< Ground with less friction than this is slippery.
    float knock_back_time;         ///< How long control takes to come back after a blow.
    bool crouch_jump;              ///< Whether crouching in the air tucks the legs up.
    SfAirStrafeParams air_strafe;  ///< Optional. Turns air strafing on.
    SfFacingParams facing;         ///< Optional. Limits how fast it turns.
    SfLaunchParams launch;         ///< Optional. Lets it take off from ramps.
    SfSlideParams slide;           ///< Optional. Lets it slide.
    SfDashParams dash;             ///< Optional. Lets it dash.
    SfFlyParams fly;               ///< Optional. Lets it fly.
    SfMantleParams mantle;         ///< Optional. Lets it climb onto ledges.
    SfVaultParams vault;           ///< Optional. Lets it vault.
    SfHangParams hang;             ///< Optional. Lets it hang from ledges.
    SfWallSlideParams wall_slide;  ///< Optional. Lets it slide down walls.
    SfWallJumpParams wall_jump;    ///< Optional. Lets it jump off walls.
    SfWallRunParams wall_run;      ///< Optional. Lets it run along walls.
    SfLadderParams ladder;         ///< Optional. Lets it climb ladders.
    SfWaterParams water;           ///< Optional. Lets it wade and swim.
} SfLocomotionParams;
/// It walks, sprints, crouches and jumps, with every other move off.
SF_API SfErrorCode sf_locomotion_params_default(SfLocomotionParams* params, uint32_t size);
/// Quick to start and stop, with one height of jump.
SF_API SfErrorCode sf_locomotion_params_shooter(SfLocomotionParams* params, uint32_t size);
/// Slower and heavier, to suit an animated body.
SF_API SfErrorCode sf_locomotion_params_third_person(SfLocomotionParams* params, uint32_t size);
/// High, steerable and forgiving jumps, with one more in the air.
SF_API SfErrorCode sf_locomotion_params_platformer(SfLocomotionParams* params, uint32_t size);
/// Fast, with air strafing and bunny hops.
SF_API SfErrorCode sf_locomotion_params_quake(SfLocomotionParams* params, uint32_t size);
/// The defaults with every move on but air strafing. Its flight is a jet pack.
SF_API SfErrorCode sf_locomotion_params_every_move(SfLocomotionParams* params, uint32_t size);
/// The same feel in other units: 100 is for a game in centimetres.
SF_API SfErrorCode sf_locomotion_params_scaled(const SfLocomotionParams* params,
                                               float units_per_metre, SfLocomotionParams* scaled);

/// What the player asks for on one tick.
typedef struct SfControls {
    uint32_t size;
    float dt;                 ///< In seconds. Controls that ask for motion must set it.
    SfVec3 direction;         ///< The stick, in the world. Its length is the share of full speed.
    bool jump;                ///< Whether the jump button is down.
    bool sprint;              ///< Whether the sprint button is down.
    bool crouch;              ///< Whether the crouch button is down.
    SfVec3 knock_back;        ///< A blow to add to the velocity on this tick.
    SfVec3 up;                ///< Optional. A new up, of any length but zero.
    SfVec3 aim;               ///< The way that the player looks, of any length, or zero.
    bool dash;                ///< Whether the dash button is down.
    bool fly;                 ///< Whether the fly button is down.
    SfVec3 root_motion;       ///< How far an animation moves on this tick, for a dash.
    uint32_t custom_buttons;  ///< The game's own buttons, one bit each.
} SfControls;
/// Nothing pressed, and no time.
SF_API SfErrorCode sf_controls_default(SfControls* controls, uint32_t size);

/// Which move a character is making.
typedef int32_t SfModeId;
enum {
    SF_MODE_ID_WALK,        ///< On the ground or in the air, when no other mode is active.
    SF_MODE_ID_FLY,         ///< Flying.
    SF_MODE_ID_VAULT,       ///< Crossing an obstacle.
    SF_MODE_ID_MANTLE,      ///< Climbing onto a ledge, off a ladder or out of water.
    SF_MODE_ID_LADDER,      ///< On a ladder.
    SF_MODE_ID_HANG,        ///< Hanging from a ledge.
    SF_MODE_ID_SWIM,        ///< Swimming.
    SF_MODE_ID_DASH,        ///< Dashing.
    SF_MODE_ID_WALL_JUMP,   ///< Just off a wall.
    SF_MODE_ID_WALL_RUN,    ///< Running along a wall.
    SF_MODE_ID_WALL_SLIDE,  ///< Sliding down a wall.
    SF_MODE_ID_SLIDE,       ///< Sliding on the ground.
    SF_MODE_ID_WADE         ///< Walking in water.
};

/// Where the hands go.
typedef struct SfHandTargets {
    uint32_t size;
    SfVec3 left;    ///< In the world.
    SfVec3 right;   ///< In the world.
    SfVec3 normal;  ///< Of what they hold.
    uint32_t spare[8];
} SfHandTargets;

/// What an animation graph needs. Right is facing cross up: in a left-handed game, swap sides.
typedef struct SfAnimationInfo {
    uint32_t size;
    SfModeId mode;        ///< The move that it is making.
    float mode_time;      ///< In this mode, in seconds.
    float air_time;       ///< Since it last stood or held on, in seconds.
    float progress;       ///< From 0 to 1 through a mantle, a vault or a dash.
    SfVec3 facing;        ///< Level and of unit length, or zero until it is first steered.
    float forward_speed;  ///< The own velocity along the facing.
    float right_speed;    ///< The own velocity to its right.
    float rise_speed;     ///< The own velocity along up.
    SfHandTargets hands;  ///< Optional. On a ledge, a ladder or a wall.
    float water_depth;    ///< Of the feet under the surface, in metres.
} SfAnimationInfo;

// ---- Moves and their reports --------------------------------------------------------------------

/// Whether a move knows of gravity and ground.
typedef int32_t SfMoveMode;
enum {
    SF_MOVE_MODE_WALK,  ///< Gravity, ground, slopes and steps.
    SF_MOVE_MODE_FLY    ///< None of those: it slides along whatever it meets.
};

/// The point of the capsule that stays put when its height changes.
typedef int32_t SfAnchor;
enum {
    SF_ANCHOR_FEET,    ///< The lowest point.
    SF_ANCHOR_CENTRE,  ///< The middle.
    SF_ANCHOR_HEAD     ///< The highest point.
};

/// A plane for the feet to stay in. Up must lie in it.
typedef struct SfPlane {
    uint32_t size;
    SfVec3 point;   ///< Any point of it, in the world.
    SfVec3 normal;  ///< Of any length but zero.
    uint32_t spare[2];
} SfPlane;
/// Through the origin, across z.
SF_API SfErrorCode sf_plane_default(SfPlane* plane, uint32_t size);

/// One tick's request, for a game that works out its own velocities.
typedef struct SfMove {
    uint32_t size;
    float dt;             ///< In seconds. A move that asks for a velocity must set it.
    float gravity;        ///< The pull against up, in metres a second squared.
    SfVec3 walk;          ///< Optional. Replaces the own velocity across up, and lets a fall go on.
    SfVec3 velocity;      ///< Optional. Replaces the whole own velocity. One that rises is a jump.
    SfVec3 displacement;  ///< Further motion that never enters the velocity: root motion.
    SfMoveMode mode;      ///< Whether it walks or flies.
    bool leave_ground;    ///< Lets go of the ground even if the velocity does not rise from it.
    float height;         ///< Optional. The height wanted. It grows only when there is room.
    SfAnchor anchor;      ///< What stays put when the height changes.
    bool drop_through;    ///< Passes down through one-way surfaces.
    SfVec3 up;            ///< Optional. A new up, of any length but zero.
    SfBodyId ride;        ///< A body to move with even in the air, in place of the ground.
    SfPlane plane;        ///< Optional. For a 2.5D game.
    SfFilter filter;      ///< Narrows the character's layers for this move.
    bool in_crowd;        ///< Whether others move at the same time. A crowd's moves need not say.
    SfVec3 wanted;        ///< Optional. The velocity that it is speeding up toward.
} SfMove;
/// The earth's gravity, and no time.
SF_API SfErrorCode sf_move_default(SfMove* move, uint32_t size);

/// How a move ended.
typedef int32_t SfMoveStatus;
enum {
    SF_MOVE_STATUS_DONE,     ///< As asked.
    SF_MOVE_STATUS_REFUSED,  ///< In a crowd or on a server: its input was bad, and it stayed put.
    SF_MOVE_STATUS_LIMITED,  ///< It stopped short at a safe place.
    SF_MOVE_STATUS_STUCK     ///< It is inside static geometry, and no way out was found.
};

/// A moving body left no room. The character stays out of the level and inside that body.
typedef struct SfCrush {
    uint32_t size;
    SfTarget by;       ///< What presses.
    SfTarget against;  ///< What it is pressed against.
    float depth;       ///< How far the first reaches into the capsule, in metres.
    uint32_t spare[3];
} SfCrush;

/// Where a move left a character, and what happened on the way.
typedef struct SfMoveReport {
    uint32_t size;
    SfMoveStatus status;      ///< How it ended.
    SfVec3 feet;              ///< The capsule's lowest point, in the world.
    SfVec3 world_velocity;    ///< How fast the feet move through the world.
    float height;             ///< Of the capsule. It is less while crouching.
    SfModeId mode;            ///< The move that its locomotion is making.
    SfModeId previous_mode;   ///< That of the tick before.
    bool grounded;            ///< Whether it stands, and so can jump.
    bool landed;              ///< Whether it came down on ground.
    bool left_ground;         ///< Whether it jumped, flew or walked off the ground.
    bool no_room;             ///< Whether it was asked to grow and had no room.
    float landing_speed;      ///< How fast it came down, along up.
    float ground_turn;        ///< How far what it rides turned about up. Add it to the view's yaw.
    SfVec3 walked;            ///< The motion by its own velocity and displacement.
    SfVec3 stepped;           ///< The motion by steps and snaps: what a camera should smooth.
    SfVec3 carried;           ///< The motion by the ground, a ridden body or the carried velocity.
    SfVec3 pushed_out;        ///< The motion by overlaps, moving walls, resizing and turning.
    SfVec3 knock;             ///< What blows from bodies and characters added to its velocity.
    SfVec3 wanted;            ///< Where it is heading, as others see it.
    uint32_t contacts;        ///< How many contacts there are to read.
    bool contacts_truncated;  ///< Whether there were more than that.
    SfCrush crush;            ///< Optional. What crushes it.
} SfMoveReport;

/// Which side of a character a contact is on.
typedef int32_t SfContactKind;
enum {
    SF_CONTACT_KIND_FLOOR,   ///< Ground that it can stand on.
    SF_CONTACT_KIND_WALL,    ///< A wall or a steep face.
    SF_CONTACT_KIND_CEILING  ///< Overhead.
};

/// Something that a character touched.
typedef struct SfContact {
    uint32_t size;
    SfContactKind kind;  ///< Which side it is on.
    SfTarget target;     ///< What it is.
    SfVec3 point;        ///< On the surface, in the world.
    SfVec3 normal;       ///< From that point toward the capsule.
    SfVec3 face_normal;  ///< Of the face that was touched, on the capsule's side.
    float impact_speed;  ///< How fast the two were closing along the normal.
    uint32_t spare[6];
} SfContact;

/// What holds a character up.
typedef int32_t SfFooting;
enum {
    SF_FOOTING_AIR,    ///< Nothing.
    SF_FOOTING_STEEP,  ///< A face that it cannot stand on, and slides down.
    SF_FOOTING_STABLE  ///< Ground on which it can walk and jump.
};

/// What a character stands on or slides down. In the air, only the footing means anything.
typedef struct SfGround {
    uint32_t size;
    SfFooting footing;      ///< What holds it up.
    bool at_edge;           ///< Whether it rests on an edge or a corner.
    uint32_t material;      ///< Of the ground's surface.
    float friction;         ///< Of the ground's surface.
    SfBodyId body;          ///< The ground's body.
    SfColliderId collider;  ///< The ground's collider.
    SfVec3 point;           ///< Where it touches, in the world.
    SfVec3 normal;          ///< From that point toward the capsule. It leans at an edge.
    SfVec3 face_normal;     ///< Of the face underfoot. Align feet and decals to this.
    SfVec3 velocity;        ///< Of the ground at that point, a conveyor's included.
    uint32_t part;          ///< The triangle or the child of a compound, or `SF_NO_PART`.
    uint32_t spare[7];
} SfGround;

/// The part of a character's state that a game may read and change.
typedef struct SfCharacterState {
    uint32_t size;
    SfVec3 feet;              ///< The capsule's lowest point. A change is a teleport.
    SfVec3 up;                ///< Of unit length.
    float height;             ///< From tip to tip.
    SfVec3 velocity;          ///< Its own: level, and relative to the ground, when it stands.
    SfVec3 carried_velocity;  ///< What it has besides, from platforms, blows and steep faces.
    SfGround ground;          ///< What it stands on.
} SfCharacterState;
/// An adult human at rest, at the origin and in the air.
SF_API SfErrorCode sf_character_state_default(SfCharacterState* state, uint32_t size);

/// A spot for a character's capsule.
typedef struct SfPlace {
    uint32_t size;
    SfVec3 feet;            ///< In the world.
    float search_distance;  ///< How far from there it may end up, up to 100 radii.
    float height;           ///< Optional. Without it, as it is now.
    SfVec3 up;              ///< Optional. Without it, as it is now.
    SfFilter filter;        ///< Narrows the character's layers.
} SfPlace;
/// The origin, and no other spot.
SF_API SfErrorCode sf_place_default(SfPlace* place, uint32_t size);

/// A straight motion of a character's capsule, to be tried but not made.
typedef struct SfSweep {
    uint32_t size;
    SfVec3 motion;    ///< In metres.
    SfVec3 from;      ///< Optional. The feet at the start. Without it, where they are.
    float height;     ///< Optional. Without it, as it is now.
    SfFilter filter;  ///< Narrows the character's layers.
} SfSweep;
/// No motion.
SF_API SfErrorCode sf_sweep_default(SfSweep* sweep, uint32_t size);

/// The first thing in a sweep's way.
typedef struct SfSweepHit {
    uint32_t size;
    float distance;     ///< How far it gets, in metres.
    SfVec3 feet;        ///< Where its feet are then: one skin short of the surface.
    SfContact contact;  ///< What it meets.
} SfSweepHit;

// ---- Characters and crowds ----------------------------------------------------------------------

/// A character at rest with its feet at a point. It has no body until a world adds it.
SF_API SfErrorCode sf_character_create(SfVec3 feet, const SfCharacterParams* SF_NULLABLE params,
                                       const SfLocomotionParams* SF_NULLABLE locomotion,
                                       SfCharacter* character);
/// Ends the character, and removes its body or its player.
SF_API SfErrorCode sf_character_destroy(SfCharacter character);
/// Gives a character that has none a body, for rays, triggers, props and other characters to meet.
SF_API SfErrorCode sf_world_add_character(SfWorld world, SfCharacter character, uint64_t tag,
                                          SfBodyId* SF_NULLABLE body);
/// Removes a character's body. It can still move, and nothing meets it.
SF_API SfErrorCode sf_world_remove_character(SfWorld world, SfCharacter character);
/// Gives a character that has none a character's body that is already there, as in a decoded world.
SF_API SfErrorCode sf_world_attach_character(SfWorld world, SfCharacter character, SfBodyId body);
/// Its body, or none.
SF_API SfErrorCode sf_character_get_body(SfCharacter character, SfBodyId* body);
/// Its size and limits.
SF_API SfErrorCode sf_character_get_params(SfCharacter character, SfCharacterParams* params);
/// They may change between any two moves.
SF_API SfErrorCode sf_character_set_params(SfCharacter character, const SfCharacterParams* params);
/// How it is steered, and which moves it has.
SF_API SfErrorCode sf_character_get_locomotion(SfCharacter character, SfLocomotionParams* params);
/// They may change between any two ticks.
SF_API SfErrorCode sf_character_set_locomotion(SfCharacter character,
                                               const SfLocomotionParams* params);
/// Where it is, how it moves and what it stands on.
SF_API SfErrorCode sf_character_get_state(SfCharacter character, SfCharacterState* state);
/// This is no rollback, as a character remembers more: copy or encode it for that.
SF_API SfErrorCode sf_character_set_state(SfCharacter character, const SfCharacterState* state);
/// The way that it faces: level and of unit length, or zero until it is first steered.
SF_API SfErrorCode sf_character_get_facing(SfCharacter character, SfVec3* facing);
/// Turns it at once.
SF_API SfErrorCode sf_character_set_facing(SfCharacter character, SfVec3 facing);

/// One whole tick: steers by the controls, moves, and applies the move to the world.
SF_API SfErrorCode sf_character_tick(SfCharacter character, SfWorld world,
                                     const SfControls* controls, const SfFilter* SF_NULLABLE filter,
                                     SfMoveReport* SF_NULLABLE report);
/// The first part of a tick: the move that the controls ask for, which the game may add to.
SF_API SfErrorCode sf_character_steer(SfCharacter character, SfWorld world,
                                      const SfControls* controls,
                                      const SfFilter* SF_NULLABLE filter, SfMove* move);
/// The rest of a tick: makes a move, and applies it to the world.
SF_API SfErrorCode sf_character_move(SfCharacter character, SfWorld world, const SfMove* move,
                                     SfMoveReport* SF_NULLABLE report);
/// Makes a move and leaves the world alone, as a replay in a rewound world must.
SF_API SfErrorCode sf_character_replay(SfCharacter character, SfWorld world, const SfMove* move,
                                       SfMoveReport* SF_NULLABLE report);
/// Brings its body to where it is, after a replay, a rollback or a change of its state.
SF_API SfErrorCode sf_character_sync(SfCharacter character, SfWorld world);
/// The report of its last move, with where it is now.
SF_API SfErrorCode sf_character_get_report(SfCharacter character, SfMoveReport* report);
/// What its last move ran into, in order, and then the ground that it ended on.
SF_API SfErrorCode sf_character_contacts(SfCharacter character, SfContact* contacts,
                                         uint32_t capacity, uint32_t* count);
/// The feet at the start of its last move, at each turn, and at the end.
SF_API SfErrorCode sf_character_path(SfCharacter character, SfVec3* points, uint32_t capacity,
                                     uint32_t* count);
/// What an animation graph needs, after the move.
SF_API SfErrorCode sf_character_get_animation(SfCharacter character, SfWorld world,
                                              SfAnimationInfo* info);
/// Spawns or teleports it and its body to the nearest free spot, at rest, if there is one.
SF_API SfErrorCode sf_character_place(SfCharacter character, SfWorld world, const SfPlace* place,
                                      bool* placed);
/// Whether there is room to place it.
SF_API SfErrorCode sf_character_fits(SfCharacter character, SfWorld world, const SfPlace* place,
                                     bool* fits);
/// Finds the first thing in the way of its capsule.
SF_API SfErrorCode sf_character_sweep(SfCharacter character, SfWorld world, const SfSweep* sweep,
                                      bool* found, SfSweepHit* hit);

/// One share of a job, by its number.
typedef void (*SfTask)(void* job, uint32_t index);
/// The game's job system. It calls the task once with each index under the count, on any threads,
/// and returns when all those calls have. It must call nothing else of Surefoot's.
typedef void (*SfParallelFor)(void* context, uint32_t count, SfTask task, void* job);

/// Runs steps and crowds on the game's threads, with the same bits. The world keeps both pointers.
SF_API SfErrorCode sf_world_set_parallel_for(SfWorld world, SfParallelFor SF_NULLABLE parallel_for,
                                             void* SF_NULLABLE context);
/// One tick of many characters at once, each with the controls at its index. There are as many
/// reports, or none. If one move is refused the others are still made, and the error is the first.
SF_API SfErrorCode sf_world_tick_crowd(SfWorld world, const SfCharacter* characters,
                                       uint32_t characters_count, const SfControls* controls,
                                       uint32_t controls_count, SfMoveReport* reports,
                                       uint32_t reports_count);
/// The same as a crowd's tick, with moves in place of controls.
SF_API SfErrorCode sf_world_move_crowd(SfWorld world, const SfCharacter* characters,
                                       uint32_t characters_count, const SfMove* moves,
                                       uint32_t moves_count, SfMoveReport* reports,
                                       uint32_t reports_count);

// ---- Cameras, the clock and debug lines ---------------------------------------------------------

/// The reach and feel of a camera boom.
typedef struct SfCameraBoomParams {
    uint32_t size;
    float length;       ///< From the pivot to the camera when nothing is in the way.
    float radius;       ///< Of the sphere round the camera that is kept clear.
    float pivot_share;  ///< The height of the pivot, as a share of the character's.
    float ease_time;    ///< How long it takes to go nine tenths of the way back out.
} SfCameraBoomParams;
/// Four metres behind the shoulders.
SF_API SfErrorCode sf_camera_boom_params_default(SfCameraBoomParams* params, uint32_t size);

/// What the game wants of the camera on one frame.
typedef struct SfCameraAim {
    uint32_t size;
    float dt;         ///< Since the last call, in seconds. It must be set.
    SfVec3 look;      ///< The way that the camera looks, of any length but zero.
    SfVec3 offset;    ///< Added to the pivot: a view smoother's, and any shift over the shoulder.
    SfVec3 feet;      ///< Optional. Where the character is drawn. Without it, where it is.
    SfFilter filter;  ///< Narrows the character's layers.
} SfCameraAim;
/// No time and no direction.
SF_API SfErrorCode sf_camera_aim_default(SfCameraAim* aim, uint32_t size);

/// Where a camera goes. Nothing of the level lies between it and the pivot.
typedef struct SfCameraPlace {
    uint32_t size;
    SfVec3 position;  ///< In the world.
    SfVec3 pivot;     ///< What it looks straight at.
    float length;     ///< Between the two. Fade the character out when it is short.
} SfCameraPlace;

/// A boom at its full length.
SF_API SfErrorCode sf_camera_boom_create(const SfCameraBoomParams* SF_NULLABLE params,
                                         SfCameraBoom* boom);
/// Ends the boom.
SF_API SfErrorCode sf_camera_boom_destroy(SfCameraBoom boom);
/// Its reach and feel.
SF_API SfErrorCode sf_camera_boom_get_params(SfCameraBoom boom, SfCameraBoomParams* params);
/// They may change at any time.
SF_API SfErrorCode sf_camera_boom_set_params(SfCameraBoom boom, const SfCameraBoomParams* params);
/// Call it after the character's move, on each tick or on each frame.
SF_API SfErrorCode sf_camera_boom_follow(SfCameraBoom boom, SfWorld world, SfCharacter character,
                                         const SfCameraAim* aim, SfCameraPlace* place);
/// Forgets how far it was pulled in. Call it after a teleport.
SF_API SfErrorCode sf_camera_boom_reset(SfCameraBoom boom);

/// How closely a smoothed view follows.
typedef struct SfViewSmootherParams {
    uint32_t size;
    float catch_up_time;  ///< How long the view takes to make nine tenths of a step.
    float max_offset;     ///< The furthest that the view trails the character.
} SfViewSmootherParams;
/// A quarter of a second behind.
SF_API SfErrorCode sf_view_smoother_params_default(SfViewSmootherParams* params, uint32_t size);

/// A smoother with no offset.
SF_API SfErrorCode sf_view_smoother_create(const SfViewSmootherParams* SF_NULLABLE params,
                                           SfViewSmoother* smoother);
/// Ends the smoother.
SF_API SfErrorCode sf_view_smoother_destroy(SfViewSmoother smoother);
/// Call it after each move, with the move's time. Gives what to add to the camera's position.
SF_API SfErrorCode sf_view_smoother_follow(SfViewSmoother smoother, SfCharacter character, float dt,
                                           SfVec3* offset);
/// Forgets its offset. Call it after a teleport.
SF_API SfErrorCode sf_view_smoother_reset(SfViewSmoother smoother);

/// The pace of a fixed loop.
typedef struct SfClockParams {
    uint32_t size;
    float step_time;    ///< The length of a step, in seconds, above zero.
    int32_t max_steps;  ///< The most steps for one frame. Time beyond them is dropped.
} SfClockParams;
/// Sixty steps a second.
SF_API SfErrorCode sf_clock_params_default(SfClockParams* params, uint32_t size);

/// What to do for one frame.
typedef struct SfClockReport {
    uint32_t size;
    int32_t steps;   ///< How many times to step.
    float blend;     ///< How far the frame lies between the last two steps, from 0 to 1.
    double dropped;  ///< The time given up, in seconds.
} SfClockReport;

/// A clock that owes no time.
SF_API SfErrorCode sf_clock_create(const SfClockParams* SF_NULLABLE params, SfClock* clock);
/// Ends the clock.
SF_API SfErrorCode sf_clock_destroy(SfClock clock);
/// Takes the seconds since the last frame.
SF_API SfErrorCode sf_clock_advance(SfClock clock, double frame_time, SfClockReport* report);

/// What a debug line shows.
typedef int32_t SfDebugKind;
enum {
    SF_DEBUG_KIND_STATIC_SOLID,    ///< An edge of the level.
    SF_DEBUG_KIND_MOVING_SOLID,    ///< An edge of a body that can move.
    SF_DEBUG_KIND_CAPSULE_STABLE,  ///< A character that stands.
    SF_DEBUG_KIND_CAPSULE_STEEP,   ///< A character that slides.
    SF_DEBUG_KIND_CAPSULE_IN_AIR,  ///< A character in the air.
    SF_DEBUG_KIND_FLOOR_NORMAL,    ///< The normal of a contact with a floor.
    SF_DEBUG_KIND_WALL_NORMAL,     ///< The normal of a contact with a wall.
    SF_DEBUG_KIND_CEILING_NORMAL,  ///< The normal of a contact with a ceiling.
    SF_DEBUG_KIND_FACE_NORMAL,     ///< A face's normal, where it is not the contact's.
    SF_DEBUG_KIND_CONTACT_POINT,   ///< A ring about a contact.
    SF_DEBUG_KIND_PATH,            ///< The way that the feet went.
    SF_DEBUG_KIND_VELOCITY,        ///< Where it would be in a fifth of a second.
    SF_DEBUG_KIND_PUSH             ///< Toward the point of a body that it pushes.
};

/// A line for the game to draw.
typedef struct SfDebugLine {
    uint32_t size;
    SfVec3 from;       ///< In the world.
    SfVec3 to;         ///< In the world.
    SfDebugKind kind;  ///< What it shows.
} SfDebugLine;

/// Its capsule and velocity, and the contacts, path and pushes of its last move.
SF_API SfErrorCode sf_character_debug_lines(SfCharacter character, SfDebugLine* lines,
                                            uint32_t capacity, uint32_t* count);
/// The edges of the solids that may touch a box, as a character on these layers meets them.
SF_API SfErrorCode sf_world_debug_lines(SfWorld world, const SfAabb* box,
                                        const SfLayers* SF_NULLABLE layers, SfDebugLine* lines,
                                        uint32_t capacity, uint32_t* count);

// ---- Snapshots, bytes and hashes ----------------------------------------------------------------

/// A snapshot that holds nothing.
SF_API SfErrorCode sf_snapshot_create(SfSnapshot* snapshot);
/// Ends the snapshot.
SF_API SfErrorCode sf_snapshot_destroy(SfSnapshot snapshot);
/// Replaces what the snapshot holds. The cost follows what changed since the last save.
SF_API SfErrorCode sf_world_save(SfWorld world, SfSnapshot snapshot);
/// Makes this world what the saved one was, ids and events included.
SF_API SfErrorCode sf_world_restore(SfWorld world, SfSnapshot snapshot);

/// A moment that holds nothing.
SF_API SfErrorCode sf_moment_create(SfMoment* moment);
/// Ends the moment.
SF_API SfErrorCode sf_moment_destroy(SfMoment moment);
/// Call it just before the move that may be replayed.
SF_API SfErrorCode sf_world_save_moment(SfWorld world, SfMoment moment);
/// Shows queries and replays the moving bodies as they were. Until it resumes, changes are refused.
SF_API SfErrorCode sf_world_rewind(SfWorld world, SfMoment moment);
/// Comes back from any number of rewinds, to the bit.
SF_API SfErrorCode sf_world_resume(SfWorld world);

/// Takes another character's parameters, state and last report, and keeps its own body. A spare
/// character is thus a saved one.
SF_API SfErrorCode sf_character_copy_from(SfCharacter character, SfCharacter other);
/// Its state and its locomotion's, as bytes that open on any machine and in every later release.
SF_API SfErrorCode sf_character_encode(SfCharacter character, uint8_t* bytes, uint32_t capacity,
                                       uint32_t* count);
/// Reads both states from the start of the bytes, and gives how many it took.
SF_API SfErrorCode sf_character_decode(SfCharacter character, const uint8_t* bytes,
                                       uint32_t bytes_count, uint32_t* SF_NULLABLE taken);
/// Makes a state from another world one of this world. Each body of theirs becomes ours at the same
/// index, and it lets go of any other. With empty lists, bodies keep their ids.
SF_API SfErrorCode sf_character_adopt(SfCharacter character, SfWorld world, const SfBodyId* theirs,
                                      uint32_t theirs_count, const SfBodyId* ours,
                                      uint32_t ours_count);
/// All that a snapshot would hold, as bytes that open on any machine and in every later release. A
/// shape of the level, which may be empty, is named by its place there and not sent.
SF_API SfErrorCode sf_world_encode(SfWorld world, const SfShape* level, uint32_t level_count,
                                   uint8_t* bytes, uint32_t capacity, uint32_t* count);
/// Makes this world what the encoded one was, and gives how many bytes it took. The level has
/// shapes that were made alike, in the same places.
SF_API SfErrorCode sf_world_decode(SfWorld world, const uint8_t* bytes, uint32_t bytes_count,
                                   const SfShape* level, uint32_t level_count,
                                   uint32_t* SF_NULLABLE taken);

/// For spotting a desync: a hash of its bodies, colliders and hinges. Compare within one release.
SF_API SfErrorCode sf_world_hash(SfWorld world, uint64_t* hash);
/// The hash of one body, to find the one that differs.
SF_API SfErrorCode sf_world_hash_body(SfWorld world, SfBodyId body, uint64_t* hash);
/// For spotting a desync: a hash of its state, without ids. Compare within one release.
SF_API SfErrorCode sf_character_hash(SfCharacter character, uint64_t* hash);
/// The hash of its locomotion's state.
SF_API SfErrorCode sf_character_hash_locomotion(SfCharacter character, uint64_t* hash);

// ---- Online play --------------------------------------------------------------------------------

/// The pace of online play. Give both sides the same.
typedef struct SfNetParams {
    uint32_t size;
    float step_time;        ///< The length of a tick, in seconds, from 0.002 to 0.1.
    int32_t send_interval;  ///< How many ticks lie between two packets, from 1 to 8.
    bool players_turn_up;   ///< Whether players may set the up of their controls.
    float max_lag;          ///< The furthest that a shot looks back, in seconds, up to 1.
    float ease_time;        ///< How long the view takes to make up nine tenths of a correction.
} SfNetParams;
/// Sixty ticks and twenty packets a second.
SF_API SfErrorCode sf_net_params_default(SfNetParams* params, uint32_t size);

/// What the server did for one player in the last step.
typedef struct SfPlayerTick {
    uint32_t size;
    uint32_t pressed;  ///< The game's own buttons that went down, even if they came late.
    bool guessed;      ///< Whether the input had not come, so that the last one stood in for it.
    SfVec3 view_feet;  ///< The feet as the player saw them while giving this input: aim from here.
} SfPlayerTick;

/// Totals since a player was added.
typedef struct SfPlayerStats {
    uint32_t size;
    uint32_t guessed_ticks;  ///< Ticks that were played without their input.
    float silence;           ///< Since the last good packet, in seconds.
    uint32_t updates;        ///< The packets made for this player.
    uint32_t other_updates;  ///< The other players that they told of.
    double own_bytes;        ///< Their bytes for the player's own character and the headers.
    double other_bytes;      ///< Their bytes for other players.
    double body_bytes;       ///< Their bytes for bodies.
} SfPlayerStats;

/// A server over a world. Once that is destroyed, the server can only be destroyed too.
SF_API SfErrorCode sf_net_server_create(SfWorld world, const SfNetParams* SF_NULLABLE params,
                                        SfNetServer* server);
/// Ends the server, and removes its players.
SF_API SfErrorCode sf_net_server_destroy(SfNetServer server);
/// Names a moving body that both sides have. A scripted one is moved by both sides themselves.
SF_API SfErrorCode sf_net_server_name(SfNetServer server, SfBodyId body, const char* name,
                                      bool scripted);
/// Makes a player of a character that has no body. The server alone moves it, and the handle reads
/// and changes it. When the player is removed, the character goes back to what it was before.
SF_API SfErrorCode sf_net_server_add(SfNetServer server, SfCharacter character, uint64_t tag,
                                     SfPlayerId* player);
/// Removes a player, with its body.
SF_API SfErrorCode sf_net_server_remove(SfNetServer server, SfPlayerId player);
/// Takes a packet from this player's client. A damaged one is refused, and a late one is not.
SF_API SfErrorCode sf_net_server_receive(SfNetServer server, SfPlayerId player,
                                         const uint8_t* packet, uint32_t packet_count);
/// Makes one tick: steps the world, and moves each player by one input.
SF_API SfErrorCode sf_net_server_step(SfNetServer server, SfStepReport* SF_NULLABLE report);
/// What to send to this player after a step, once, if any. It needs room for `SF_MAX_PACKET_SIZE`.
SF_API SfErrorCode sf_net_server_packet(SfNetServer server, SfPlayerId player, uint8_t* packet,
                                        uint32_t capacity, uint32_t* count);
/// The number of the tick that the next step makes. The first is 1.
SF_API SfErrorCode sf_net_server_get_next_tick(SfNetServer server, uint32_t* tick);
/// The players, oldest first.
SF_API SfErrorCode sf_net_server_players(SfNetServer server, SfPlayerId* players, uint32_t capacity,
                                         uint32_t* count);
/// Whose body this is, or none.
SF_API SfErrorCode sf_net_server_player_of(SfNetServer server, SfBodyId body, SfPlayerId* player);
/// What the last step did for a player. The character has the report of its move.
SF_API SfErrorCode sf_net_server_get_last_tick(SfNetServer server, SfPlayerId player,
                                               SfPlayerTick* tick);
/// A player's controls, as the last step played them.
SF_API SfErrorCode sf_net_server_get_controls(SfNetServer server, SfPlayerId player,
                                              SfControls* controls);
/// For a player with no client, such as a bot. The controls hold until they are set again.
SF_API SfErrorCode sf_net_server_set_controls(SfNetServer server, SfPlayerId player,
                                              const SfControls* controls);
/// A player's totals.
SF_API SfErrorCode sf_net_server_get_stats(SfNetServer server, SfPlayerId player,
                                           SfPlayerStats* stats);
/// Adds a blow to the player's next tick, in metres a second.
SF_API SfErrorCode sf_net_server_knock_back(SfNetServer server, SfPlayerId player, SfVec3 velocity);
/// Finds the closest hit in the world as the shooter saw it. Unlike a tick, it allocates.
SF_API SfErrorCode sf_net_server_cast(SfNetServer server, SfPlayerId shooter, const SfCast* cast,
                                      const SfFilter* SF_NULLABLE filter, bool* found, SfHit* hit);

/// Another player, as a client shows them.
typedef struct SfRemotePlayer {
    uint32_t size;
    SfPlayerId player;        ///< Who it is.
    SfBodyId body;            ///< In the client's world. Draw at its blended pose.
    SfVec3 feet;              ///< In the world.
    SfVec3 velocity;          ///< Over what it rides.
    SfVec3 up;                ///< Of unit length.
    SfVec3 aim;               ///< Of unit length, or zero.
    SfVec3 facing;            ///< Of unit length, or zero.
    float radius;             ///< Of the capsule.
    float height;             ///< Of the capsule.
    SfModeId mode;            ///< The move that it is making.
    bool grounded;            ///< Whether it stands.
    uint32_t custom_buttons;  ///< The game's own buttons that were down.
} SfRemotePlayer;

/// How well a client predicts.
typedef struct SfClientStats {
    uint32_t size;
    uint32_t confirmations;   ///< How many updates showed the prediction to be right.
    uint32_t corrections;     ///< How many led to a replay.
    float last_correction;    ///< How far the last one moved the player, in metres.
    double total_correction;  ///< How far all of them did.
    uint32_t replayed_ticks;  ///< How many ticks the replays have made.
    float lead;               ///< How far the prediction is ahead of the last update, in seconds.
    float lag;                ///< How far it is ahead of the other players, in seconds.
    float silence;            ///< Since the last new update, in seconds.
    uint32_t unknown_bodies;  ///< The bodies in the last update that this client has not named.
} SfClientStats;

/// A client over a world that holds the server's level. It alone moves the character, which has no
/// body and the server's parameters, and whose handle then reads the prediction.
SF_API SfErrorCode sf_net_client_create(SfWorld world, SfCharacter character,
                                        const SfNetParams* SF_NULLABLE params, SfNetClient* client);
/// Ends the client and removes every player's body. The character goes back to what it was before.
SF_API SfErrorCode sf_net_client_destroy(SfNetClient client);
/// Names a moving body as the server does. Unless it is scripted, the client then moves it.
SF_API SfErrorCode sf_net_client_name(SfNetClient client, SfBodyId body, const char* name,
                                      bool scripted);
/// Takes a packet from the server. A damaged one is refused, and a late one is not.
SF_API SfErrorCode sf_net_client_receive(SfNetClient client, const uint8_t* packet,
                                         uint32_t packet_count);
/// Call it once a frame. It makes any correction, and says how many times to step.
SF_API SfErrorCode sf_net_client_advance(SfNetClient client, double frame_time,
                                         SfClockReport* report);
/// Makes one tick: steps the world, and moves the player. The time in the controls is not read.
SF_API SfErrorCode sf_net_client_step(SfNetClient client, const SfControls* controls,
                                      SfMoveReport* SF_NULLABLE report);
/// What to send after a step, once, if any. It needs room for `SF_MAX_PACKET_SIZE`.
SF_API SfErrorCode sf_net_client_packet(SfNetClient client, uint8_t* packet, uint32_t capacity,
                                        uint32_t* count);
/// Where to draw the player's feet at a blend, with corrections eased in.
SF_API SfErrorCode sf_net_client_view_feet(SfNetClient client, float blend, SfVec3* feet);
/// Whether the player is in the server's game, which takes a round trip and a half.
SF_API SfErrorCode sf_net_client_get_joined(SfNetClient client, bool* joined);
/// Its player, or none until the first update.
SF_API SfErrorCode sf_net_client_get_player(SfNetClient client, SfPlayerId* player);
/// The server's number for the tick that the next step makes, once it has joined.
SF_API SfErrorCode sf_net_client_get_next_tick(SfNetClient client, uint32_t* tick);
/// The player's state on the server as of the last update.
SF_API SfErrorCode sf_net_client_get_confirmed(SfNetClient client, SfCharacterState* state);
/// The other players, oldest first.
SF_API SfErrorCode sf_net_client_others(SfNetClient client, SfRemotePlayer* others,
                                        uint32_t capacity, uint32_t* count);
/// How well it predicts.
SF_API SfErrorCode sf_net_client_get_stats(SfNetClient client, SfClientStats* stats);

/// How bad a simulated connection is.
typedef struct SfLinkParams {
    uint32_t size;
    float delay;        ///< How long a packet takes on average, in seconds, up to 60.
    float jitter;       ///< Each takes up to this much more or less, and so may overtake.
    float loss;         ///< The share of packets that never arrive.
    float duplication;  ///< The share of packets that arrive twice.
} SfLinkParams;
/// A perfect connection.
SF_API SfErrorCode sf_link_params_default(SfLinkParams* params, uint32_t size);

/// The same seed and calls give the same fates on every platform.
SF_API SfErrorCode sf_simulated_link_create(const SfLinkParams* params, uint32_t seed,
                                            SfSimulatedLink* link);
/// Ends the link, and loses what is on its way.
SF_API SfErrorCode sf_simulated_link_destroy(SfSimulatedLink link);
/// How bad it is.
SF_API SfErrorCode sf_simulated_link_get_params(SfSimulatedLink link, SfLinkParams* params);
/// Packets that are on their way are not affected.
SF_API SfErrorCode sf_simulated_link_set_params(SfSimulatedLink link, const SfLinkParams* params);
/// Copies a packet of up to `SF_MAX_PACKET_SIZE` bytes. An empty one is not sent.
SF_API SfErrorCode sf_simulated_link_send(SfSimulatedLink link, const uint8_t* packet,
                                          uint32_t packet_count);
/// Lets seconds pass.
SF_API SfErrorCode sf_simulated_link_advance(SfSimulatedLink link, double time);
/// The next packet that has arrived, if any. It needs room for `SF_MAX_PACKET_SIZE`.
SF_API SfErrorCode sf_simulated_link_receive(SfSimulatedLink link, uint8_t* packet,
                                             uint32_t capacity, uint32_t* count);

#ifdef __cplusplus
}
#endif
// NOLINTEND

#endif
