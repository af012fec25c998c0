// Generated from include/surefoot/surefoot.h by `./dev bindings`. Do not edit.

template <>
inline constexpr int choices<mirror::ErrorCode> = 11;
static_assert(int(mirror::ErrorCode::none) == SF_ERROR_CODE_NONE);
static_assert(int(mirror::ErrorCode::bad_value) == SF_ERROR_CODE_BAD_VALUE);
static_assert(int(mirror::ErrorCode::stale_id) == SF_ERROR_CODE_STALE_ID);
static_assert(int(mirror::ErrorCode::wrong_state) == SF_ERROR_CODE_WRONG_STATE);
static_assert(int(mirror::ErrorCode::past_limit) == SF_ERROR_CODE_PAST_LIMIT);
static_assert(int(mirror::ErrorCode::bad_bytes) == SF_ERROR_CODE_BAD_BYTES);
static_assert(int(mirror::ErrorCode::newer_version) == SF_ERROR_CODE_NEWER_VERSION);
static_assert(int(mirror::ErrorCode::missing_file) == SF_ERROR_CODE_MISSING_FILE);
static_assert(int(mirror::ErrorCode::file_access) == SF_ERROR_CODE_FILE_ACCESS);
static_assert(int(mirror::ErrorCode::out_of_memory) == SF_ERROR_CODE_OUT_OF_MEMORY);
static_assert(int(mirror::ErrorCode::cancelled) == SF_ERROR_CODE_CANCELLED);

template <>
inline constexpr int choices<mirror::ShapeType> = 8;
static_assert(int(mirror::ShapeType::none) == SF_SHAPE_TYPE_NONE);
static_assert(int(mirror::ShapeType::sphere) == SF_SHAPE_TYPE_SPHERE);
static_assert(int(mirror::ShapeType::capsule) == SF_SHAPE_TYPE_CAPSULE);
static_assert(int(mirror::ShapeType::box) == SF_SHAPE_TYPE_BOX);
static_assert(int(mirror::ShapeType::hull) == SF_SHAPE_TYPE_HULL);
static_assert(int(mirror::ShapeType::mesh) == SF_SHAPE_TYPE_MESH);
static_assert(int(mirror::ShapeType::heightfield) == SF_SHAPE_TYPE_HEIGHTFIELD);
static_assert(int(mirror::ShapeType::compound) == SF_SHAPE_TYPE_COMPOUND);

template <>
inline constexpr int choices<mirror::BodyType> = 4;
static_assert(int(mirror::BodyType::static_body) == SF_BODY_TYPE_STATIC_BODY);
static_assert(int(mirror::BodyType::kinematic) == SF_BODY_TYPE_KINEMATIC);
static_assert(int(mirror::BodyType::dynamic) == SF_BODY_TYPE_DYNAMIC);
static_assert(int(mirror::BodyType::character) == SF_BODY_TYPE_CHARACTER);

template <>
inline constexpr int choices<mirror::Continuous> = 3;
static_assert(int(mirror::Continuous::off) == SF_CONTINUOUS_OFF);
static_assert(int(mirror::Continuous::static_bodies) == SF_CONTINUOUS_STATIC_BODIES);
static_assert(int(mirror::Continuous::all) == SF_CONTINUOUS_ALL);

template <>
inline constexpr int choices<mirror::Phase> = 3;
static_assert(int(mirror::Phase::enter) == SF_PHASE_ENTER);
static_assert(int(mirror::Phase::stay) == SF_PHASE_STAY);
static_assert(int(mirror::Phase::exit) == SF_PHASE_EXIT);

template <>
inline constexpr int choices<mirror::Triggers> = 3;
static_assert(int(mirror::Triggers::skip) == SF_TRIGGERS_SKIP);
static_assert(int(mirror::Triggers::include) == SF_TRIGGERS_INCLUDE);
static_assert(int(mirror::Triggers::only) == SF_TRIGGERS_ONLY);

template <>
inline constexpr int choices<mirror::VolumeKind> = 4;
static_assert(int(mirror::VolumeKind::sphere) == SF_VOLUME_KIND_SPHERE);
static_assert(int(mirror::VolumeKind::capsule) == SF_VOLUME_KIND_CAPSULE);
static_assert(int(mirror::VolumeKind::box) == SF_VOLUME_KIND_BOX);
static_assert(int(mirror::VolumeKind::shape) == SF_VOLUME_KIND_SHAPE);

template <>
inline constexpr int choices<mirror::SlopeSpeed> = 2;
static_assert(int(mirror::SlopeSpeed::horizontal) == SF_SLOPE_SPEED_HORIZONTAL);
static_assert(int(mirror::SlopeSpeed::along_surface) == SF_SLOPE_SPEED_ALONG_SURFACE);

template <>
inline constexpr int choices<mirror::Inherit> = 4;
static_assert(int(mirror::Inherit::all) == SF_INHERIT_ALL);
static_assert(int(mirror::Inherit::no_descent) == SF_INHERIT_NO_DESCENT);
static_assert(int(mirror::Inherit::horizontal) == SF_INHERIT_HORIZONTAL);
static_assert(int(mirror::Inherit::none) == SF_INHERIT_NONE);

template <>
inline constexpr int choices<mirror::Presence> = 3;
static_assert(int(mirror::Presence::solid) == SF_PRESENCE_SOLID);
static_assert(int(mirror::Presence::immovable) == SF_PRESENCE_IMMOVABLE);
static_assert(int(mirror::Presence::soft) == SF_PRESENCE_SOFT);

template <>
inline constexpr int choices<mirror::ModeId> = 13;
static_assert(int(mirror::ModeId::walk) == SF_MODE_ID_WALK);
static_assert(int(mirror::ModeId::fly) == SF_MODE_ID_FLY);
static_assert(int(mirror::ModeId::vault) == SF_MODE_ID_VAULT);
static_assert(int(mirror::ModeId::mantle) == SF_MODE_ID_MANTLE);
static_assert(int(mirror::ModeId::ladder) == SF_MODE_ID_LADDER);
static_assert(int(mirror::ModeId::hang) == SF_MODE_ID_HANG);
static_assert(int(mirror::ModeId::swim) == SF_MODE_ID_SWIM);
static_assert(int(mirror::ModeId::dash) == SF_MODE_ID_DASH);
static_assert(int(mirror::ModeId::wall_jump) == SF_MODE_ID_WALL_JUMP);
static_assert(int(mirror::ModeId::wall_run) == SF_MODE_ID_WALL_RUN);
static_assert(int(mirror::ModeId::wall_slide) == SF_MODE_ID_WALL_SLIDE);
static_assert(int(mirror::ModeId::slide) == SF_MODE_ID_SLIDE);
static_assert(int(mirror::ModeId::wade) == SF_MODE_ID_WADE);

template <>
inline constexpr int choices<mirror::MoveMode> = 2;
static_assert(int(mirror::MoveMode::walk) == SF_MOVE_MODE_WALK);
static_assert(int(mirror::MoveMode::fly) == SF_MOVE_MODE_FLY);

template <>
inline constexpr int choices<mirror::Anchor> = 3;
static_assert(int(mirror::Anchor::feet) == SF_ANCHOR_FEET);
static_assert(int(mirror::Anchor::centre) == SF_ANCHOR_CENTRE);
static_assert(int(mirror::Anchor::head) == SF_ANCHOR_HEAD);

template <>
inline constexpr int choices<mirror::MoveStatus> = 4;
static_assert(int(mirror::MoveStatus::done) == SF_MOVE_STATUS_DONE);
static_assert(int(mirror::MoveStatus::refused) == SF_MOVE_STATUS_REFUSED);
static_assert(int(mirror::MoveStatus::limited) == SF_MOVE_STATUS_LIMITED);
static_assert(int(mirror::MoveStatus::stuck) == SF_MOVE_STATUS_STUCK);

template <>
inline constexpr int choices<mirror::ContactKind> = 3;
static_assert(int(mirror::ContactKind::floor) == SF_CONTACT_KIND_FLOOR);
static_assert(int(mirror::ContactKind::wall) == SF_CONTACT_KIND_WALL);
static_assert(int(mirror::ContactKind::ceiling) == SF_CONTACT_KIND_CEILING);

template <>
inline constexpr int choices<mirror::Footing> = 3;
static_assert(int(mirror::Footing::air) == SF_FOOTING_AIR);
static_assert(int(mirror::Footing::steep) == SF_FOOTING_STEEP);
static_assert(int(mirror::Footing::stable) == SF_FOOTING_STABLE);

template <>
inline constexpr int choices<mirror::DebugKind> = 13;
static_assert(int(mirror::DebugKind::static_solid) == SF_DEBUG_KIND_STATIC_SOLID);
static_assert(int(mirror::DebugKind::moving_solid) == SF_DEBUG_KIND_MOVING_SOLID);
static_assert(int(mirror::DebugKind::capsule_stable) == SF_DEBUG_KIND_CAPSULE_STABLE);
static_assert(int(mirror::DebugKind::capsule_steep) == SF_DEBUG_KIND_CAPSULE_STEEP);
static_assert(int(mirror::DebugKind::capsule_in_air) == SF_DEBUG_KIND_CAPSULE_IN_AIR);
static_assert(int(mirror::DebugKind::floor_normal) == SF_DEBUG_KIND_FLOOR_NORMAL);
static_assert(int(mirror::DebugKind::wall_normal) == SF_DEBUG_KIND_WALL_NORMAL);
static_assert(int(mirror::DebugKind::ceiling_normal) == SF_DEBUG_KIND_CEILING_NORMAL);
static_assert(int(mirror::DebugKind::face_normal) == SF_DEBUG_KIND_FACE_NORMAL);
static_assert(int(mirror::DebugKind::contact_point) == SF_DEBUG_KIND_CONTACT_POINT);
static_assert(int(mirror::DebugKind::path) == SF_DEBUG_KIND_PATH);
static_assert(int(mirror::DebugKind::velocity) == SF_DEBUG_KIND_VELOCITY);
static_assert(int(mirror::DebugKind::push) == SF_DEBUG_KIND_PUSH);

template <>
struct Fields<SfVec3> : Mirror<mirror::Vec3, 3> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.x, cpp.x, "SfVec3::x");
        visit(c.y, cpp.y, "SfVec3::y");
        visit(c.z, cpp.z, "SfVec3::z");
    }
};

template <>
struct Fields<SfVec2> : Mirror<mirror::Vec2, 2> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.x, cpp.x, "SfVec2::x");
        visit(c.y, cpp.y, "SfVec2::y");
    }
};

template <>
struct Fields<SfDoubleVec3> : Mirror<mirror::DoubleVec3, 3> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.x, cpp.x, "SfDoubleVec3::x");
        visit(c.y, cpp.y, "SfDoubleVec3::y");
        visit(c.z, cpp.z, "SfDoubleVec3::z");
    }
};

template <>
struct Fields<SfQuat> : Mirror<mirror::Quat, 4> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.x, cpp.x, "SfQuat::x");
        visit(c.y, cpp.y, "SfQuat::y");
        visit(c.z, cpp.z, "SfQuat::z");
        visit(c.w, cpp.w, "SfQuat::w");
    }
};

template <>
struct Fields<SfMat3> : Mirror<mirror::Mat3, 3> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.x, cpp.x, "SfMat3::x");
        visit(c.y, cpp.y, "SfMat3::y");
        visit(c.z, cpp.z, "SfMat3::z");
    }
};

template <>
struct Fields<SfPose> : Mirror<mirror::Pose, 2> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.position, cpp.position, "SfPose::position");
        visit(c.rotation, cpp.rotation, "SfPose::rotation");
    }
};

template <>
struct Fields<SfAabb> : Mirror<mirror::Aabb, 2> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.min, cpp.min, "SfAabb::min");
        visit(c.max, cpp.max, "SfAabb::max");
    }
};

template <>
struct Fields<SfLayers> : Mirror<mirror::Layers, 2> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.group, cpp.group, "SfLayers::group");
        visit(c.mask, cpp.mask, "SfLayers::mask");
    }
};

template <>
struct Fields<SfTarget> : Mirror<mirror::Target, 5> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.body, cpp.body, "SfTarget::body");
        visit(c.collider, cpp.collider, "SfTarget::collider");
        visit(c.part, cpp.part, "SfTarget::part");
        visit(c.material, cpp.material, "SfTarget::material");
        visit(c.tag, cpp.tag, "SfTarget::tag");
    }
};

template <>
struct Fields<SfSurface> : Mirror<mirror::Surface, 8> {
    static constexpr Sizing sizing{"SfSurface::size",
                                   sizeof(SfSurface)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.friction, cpp.friction, "SfSurface::friction");
        visit(c.bounce, cpp.bounce, "SfSurface::bounce");
        visit(c.material, cpp.material, "SfSurface::material");
        visit(c.conveyor, cpp.conveyor, "SfSurface::conveyor");
        visit(c.one_way, cpp.one_way, "SfSurface::one_way");
        visit(c.max_slope, cpp.max_slope, "SfSurface::max_slope");
        visit(c.steppable, cpp.steppable, "SfSurface::steppable");
        visit(c.rolling_resistance, cpp.rolling_resistance, "SfSurface::rolling_resistance");
    }
};

template <>
struct Fields<SfTriangle> : Mirror<mirror::Triangle, 3> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.a, cpp.a, "SfTriangle::a");
        visit(c.b, cpp.b, "SfTriangle::b");
        visit(c.c, cpp.c, "SfTriangle::c");
    }
};

template <>
struct Fields<SfMeshParams> : Mirror<mirror::MeshParams, 4> {
    static constexpr Sizing sizing{"SfMeshParams::size",
                                   sizeof(SfMeshParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.list(c.vertices, c.vertices_count, cpp.vertices, "SfMeshParams::vertices");
        visit.list(c.triangles, c.triangles_count, cpp.triangles, "SfMeshParams::triangles");
        visit.list(c.surfaces, c.surfaces_count, cpp.surfaces, "SfMeshParams::surfaces");
        visit.list(c.surface_indices, c.surface_indices_count, cpp.surface_indices, "SfMeshParams::surface_indices");
    }
};

template <>
struct Fields<SfHeightfieldParams> : Mirror<mirror::HeightfieldParams, 7> {
    static constexpr Sizing sizing{"SfHeightfieldParams::size",
                                   sizeof(SfHeightfieldParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.columns, cpp.columns, "SfHeightfieldParams::columns");
        visit(c.rows, cpp.rows, "SfHeightfieldParams::rows");
        visit.list(c.heights, c.heights_count, cpp.heights, "SfHeightfieldParams::heights");
        visit(c.spacing, cpp.spacing, "SfHeightfieldParams::spacing");
        visit.list(c.holes, c.holes_count, cpp.holes, "SfHeightfieldParams::holes");
        visit.list(c.surfaces, c.surfaces_count, cpp.surfaces, "SfHeightfieldParams::surfaces");
        visit.list(c.surface_indices, c.surface_indices_count, cpp.surface_indices, "SfHeightfieldParams::surface_indices");
    }
};

template <>
struct Fields<SfHeightEdit> : Mirror<mirror::HeightEdit, 5> {
    static constexpr Sizing sizing{"SfHeightEdit::size",
                                   sizeof(SfHeightEdit)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.column, cpp.column, "SfHeightEdit::column");
        visit(c.row, cpp.row, "SfHeightEdit::row");
        visit(c.columns, cpp.columns, "SfHeightEdit::columns");
        visit(c.rows, cpp.rows, "SfHeightEdit::rows");
        visit.list(c.heights, c.heights_count, cpp.heights, "SfHeightEdit::heights");
    }
};

template <>
struct Fields<SfCompoundPart> : Mirror<mirror::CompoundPart, 4> {
    static constexpr Sizing sizing{"SfCompoundPart::size",
                                   sizeof(SfCompoundPart)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.shape, cpp.shape, "SfCompoundPart::shape");
        visit(c.pose, cpp.pose, "SfCompoundPart::pose");
        visit(c.scale, cpp.scale, "SfCompoundPart::scale");
        visit(c.surface, cpp.surface, "SfCompoundPart::surface");
    }
};

template <>
struct Fields<SfWorldParams> : Mirror<mirror::WorldParams, 8> {
    static constexpr Sizing sizing{"SfWorldParams::size",
                                   sizeof(SfWorldParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.gravity, cpp.gravity, "SfWorldParams::gravity");
        visit(c.substep_rate, cpp.substep_rate, "SfWorldParams::substep_rate");
        visit(c.sleep_speed, cpp.sleep_speed, "SfWorldParams::sleep_speed");
        visit(c.sleep_time, cpp.sleep_time, "SfWorldParams::sleep_time");
        visit(c.bounce_speed, cpp.bounce_speed, "SfWorldParams::bounce_speed");
        visit(c.max_speed, cpp.max_speed, "SfWorldParams::max_speed");
        visit(c.max_spin, cpp.max_spin, "SfWorldParams::max_spin");
        visit(c.units_per_metre, cpp.units_per_metre, "SfWorldParams::units_per_metre");
    }
};

template <>
struct Fields<SfStepReport> : Mirror<mirror::StepReport, 2> {
    static constexpr Sizing sizing{"SfStepReport::size",
                                   sizeof(SfStepReport)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.awake_bodies, cpp.awake_bodies, "SfStepReport::awake_bodies");
        visit(c.contacts, cpp.contacts, "SfStepReport::contacts");
    }
};

template <>
struct Fields<SfAxes> : Mirror<mirror::Axes, 3> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.x, cpp.x, "SfAxes::x");
        visit(c.y, cpp.y, "SfAxes::y");
        visit(c.z, cpp.z, "SfAxes::z");
    }
};

template <>
struct Fields<SfLocks> : Mirror<mirror::Locks, 2> {
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.move, cpp.move, "SfLocks::move");
        visit(c.turn, cpp.turn, "SfLocks::turn");
    }
};

template <>
struct Fields<SfDynamicParams> : Mirror<mirror::DynamicParams, 10> {
    static constexpr Sizing sizing{"SfDynamicParams::size",
                                   sizeof(SfDynamicParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.mass, cpp.mass, "SfDynamicParams::mass");
        visit(c.density, cpp.density, "SfDynamicParams::density");
        visit(c.centre_of_mass, cpp.centre_of_mass, "SfDynamicParams::centre_of_mass");
        visit(c.inertia, cpp.inertia, "SfDynamicParams::inertia");
        visit(c.gravity_scale, cpp.gravity_scale, "SfDynamicParams::gravity_scale");
        visit(c.damping, cpp.damping, "SfDynamicParams::damping");
        visit(c.spin_damping, cpp.spin_damping, "SfDynamicParams::spin_damping");
        visit(c.locks, cpp.locks, "SfDynamicParams::locks");
        visit.choice(c.continuous, cpp.continuous, "SfDynamicParams::continuous");
        visit(c.can_sleep, cpp.can_sleep, "SfDynamicParams::can_sleep");
    }
};

template <>
struct Fields<SfBodyParams> : Mirror<mirror::BodyParams, 11> {
    static constexpr Sizing sizing{"SfBodyParams::size",
                                   sizeof(SfBodyParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.shape, cpp.shape, "SfBodyParams::shape");
        visit(c.pose, cpp.pose, "SfBodyParams::pose");
        visit(c.scale, cpp.scale, "SfBodyParams::scale");
        visit(c.layers, cpp.layers, "SfBodyParams::layers");
        visit(c.surface, cpp.surface, "SfBodyParams::surface");
        visit(c.trigger, cpp.trigger, "SfBodyParams::trigger");
        visit(c.tag, cpp.tag, "SfBodyParams::tag");
        visit.choice(c.type, cpp.type, "SfBodyParams::type");
        visit(c.velocity, cpp.velocity, "SfBodyParams::velocity");
        visit(c.spin, cpp.spin, "SfBodyParams::spin");
        visit(c.dynamics, cpp.dynamics, "SfBodyParams::dynamics");
    }
};

template <>
struct Fields<SfColliderParams> : Mirror<mirror::ColliderParams, 7> {
    static constexpr Sizing sizing{"SfColliderParams::size",
                                   sizeof(SfColliderParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.shape, cpp.shape, "SfColliderParams::shape");
        visit(c.pose, cpp.pose, "SfColliderParams::pose");
        visit(c.scale, cpp.scale, "SfColliderParams::scale");
        visit(c.layers, cpp.layers, "SfColliderParams::layers");
        visit(c.surface, cpp.surface, "SfColliderParams::surface");
        visit(c.trigger, cpp.trigger, "SfColliderParams::trigger");
        visit(c.tag, cpp.tag, "SfColliderParams::tag");
    }
};

template <>
struct Fields<SfBodyInfo> : Mirror<mirror::BodyInfo, 9> {
    static constexpr Sizing sizing{"SfBodyInfo::size",
                                   sizeof(SfBodyInfo)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.type, cpp.type, "SfBodyInfo::type");
        visit(c.pose, cpp.pose, "SfBodyInfo::pose");
        visit(c.centre_of_mass, cpp.centre_of_mass, "SfBodyInfo::centre_of_mass");
        visit(c.velocity, cpp.velocity, "SfBodyInfo::velocity");
        visit(c.spin, cpp.spin, "SfBodyInfo::spin");
        visit(c.mass, cpp.mass, "SfBodyInfo::mass");
        visit(c.inertia, cpp.inertia, "SfBodyInfo::inertia");
        visit(c.asleep, cpp.asleep, "SfBodyInfo::asleep");
        visit(c.dynamics, cpp.dynamics, "SfBodyInfo::dynamics");
    }
};

template <>
struct Fields<SfColliderInfo> : Mirror<mirror::ColliderInfo, 4> {
    static constexpr Sizing sizing{"SfColliderInfo::size",
                                   sizeof(SfColliderInfo)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.body, cpp.body, "SfColliderInfo::body");
        visit(c.params, cpp.params, "SfColliderInfo::params");
        visit(c.pose, cpp.pose, "SfColliderInfo::pose");
        visit(c.bounds, cpp.bounds, "SfColliderInfo::bounds");
    }
};

template <>
struct Fields<SfForce> : Mirror<mirror::Force, 4> {
    static constexpr Sizing sizing{"SfForce::size",
                                   sizeof(SfForce)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.force, cpp.force, "SfForce::force");
        visit(c.point, cpp.point, "SfForce::point");
        visit(c.torque, cpp.torque, "SfForce::torque");
        visit(c.wake, cpp.wake, "SfForce::wake");
    }
};

template <>
struct Fields<SfImpulse> : Mirror<mirror::Impulse, 3> {
    static constexpr Sizing sizing{"SfImpulse::size",
                                   sizeof(SfImpulse)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.impulse, cpp.impulse, "SfImpulse::impulse");
        visit(c.point, cpp.point, "SfImpulse::point");
        visit(c.angular_impulse, cpp.angular_impulse, "SfImpulse::angular_impulse");
    }
};

template <>
struct Fields<SfHingeLimits> : Mirror<mirror::HingeLimits, 2> {
    static constexpr Sizing sizing{"SfHingeLimits::size",
                                   sizeof(SfHingeLimits)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.min, cpp.min, "SfHingeLimits::min");
        visit(c.max, cpp.max, "SfHingeLimits::max");
    }
};

template <>
struct Fields<SfHingeMotor> : Mirror<mirror::HingeMotor, 2> {
    static constexpr Sizing sizing{"SfHingeMotor::size",
                                   sizeof(SfHingeMotor)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.speed, cpp.speed, "SfHingeMotor::speed");
        visit(c.max_torque, cpp.max_torque, "SfHingeMotor::max_torque");
    }
};

template <>
struct Fields<SfHingeParams> : Mirror<mirror::HingeParams, 5> {
    static constexpr Sizing sizing{"SfHingeParams::size",
                                   sizeof(SfHingeParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.limits, cpp.limits, "SfHingeParams::limits");
        visit(c.motor, cpp.motor, "SfHingeParams::motor");
        visit(c.friction, cpp.friction, "SfHingeParams::friction");
        visit(c.break_force, cpp.break_force, "SfHingeParams::break_force");
        visit(c.collide, cpp.collide, "SfHingeParams::collide");
    }
};

template <>
struct Fields<SfHinge> : Mirror<mirror::Hinge, 5> {
    static constexpr Sizing sizing{"SfHinge::size",
                                   sizeof(SfHinge)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.a, cpp.a, "SfHinge::a");
        visit(c.b, cpp.b, "SfHinge::b");
        visit(c.pivot, cpp.pivot, "SfHinge::pivot");
        visit(c.axis, cpp.axis, "SfHinge::axis");
        visit(c.params, cpp.params, "SfHinge::params");
    }
};

template <>
struct Fields<SfHingeInfo> : Mirror<mirror::HingeInfo, 8> {
    static constexpr Sizing sizing{"SfHingeInfo::size",
                                   sizeof(SfHingeInfo)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.a, cpp.a, "SfHingeInfo::a");
        visit(c.b, cpp.b, "SfHingeInfo::b");
        visit(c.pivot, cpp.pivot, "SfHingeInfo::pivot");
        visit(c.axis, cpp.axis, "SfHingeInfo::axis");
        visit(c.params, cpp.params, "SfHingeInfo::params");
        visit(c.angle, cpp.angle, "SfHingeInfo::angle");
        visit(c.speed, cpp.speed, "SfHingeInfo::speed");
        visit(c.force, cpp.force, "SfHingeInfo::force");
    }
};

template <>
struct Fields<SfEventFilter> : Mirror<mirror::EventFilter, 3> {
    static constexpr Sizing sizing{"SfEventFilter::size",
                                   sizeof(SfEventFilter)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.body, cpp.body, "SfEventFilter::body");
        visit(c.stays, cpp.stays, "SfEventFilter::stays");
        visit(c.contacts, cpp.contacts, "SfEventFilter::contacts");
    }
};

template <>
struct Fields<SfTriggerEvent> : Mirror<mirror::TriggerEvent, 3> {
    static constexpr Sizing sizing{"SfTriggerEvent::size",
                                   sizeof(SfTriggerEvent)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.phase, cpp.phase, "SfTriggerEvent::phase");
        visit(c.trigger, cpp.trigger, "SfTriggerEvent::trigger");
        visit(c.visitor, cpp.visitor, "SfTriggerEvent::visitor");
    }
};

template <>
struct Fields<SfCollisionEvent> : Mirror<mirror::CollisionEvent, 7> {
    static constexpr Sizing sizing{"SfCollisionEvent::size",
                                   sizeof(SfCollisionEvent)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.phase, cpp.phase, "SfCollisionEvent::phase");
        visit(c.a, cpp.a, "SfCollisionEvent::a");
        visit(c.b, cpp.b, "SfCollisionEvent::b");
        visit.list(c.points, c.points_count, cpp.points, "SfCollisionEvent::points");
        visit(c.normal, cpp.normal, "SfCollisionEvent::normal");
        visit(c.relative_velocity, cpp.relative_velocity, "SfCollisionEvent::relative_velocity");
        visit(c.impulse, cpp.impulse, "SfCollisionEvent::impulse");
    }
};

template <>
struct Fields<SfHingeBreak> : Mirror<mirror::HingeBreak, 5> {
    static constexpr Sizing sizing{"SfHingeBreak::size",
                                   sizeof(SfHingeBreak)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.hinge, cpp.hinge, "SfHingeBreak::hinge");
        visit(c.a, cpp.a, "SfHingeBreak::a");
        visit(c.b, cpp.b, "SfHingeBreak::b");
        visit(c.pivot, cpp.pivot, "SfHingeBreak::pivot");
        visit(c.force, cpp.force, "SfHingeBreak::force");
    }
};

template <>
struct Fields<SfFilter> : Mirror<mirror::Filter, 5> {
    static constexpr Sizing sizing{"SfFilter::size",
                                   sizeof(SfFilter)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.mask, cpp.mask, "SfFilter::mask");
        visit(c.group, cpp.group, "SfFilter::group");
        visit(c.ignore, cpp.ignore, "SfFilter::ignore");
        visit.list(c.also_ignore, c.also_ignore_count, cpp.also_ignore, "SfFilter::also_ignore");
        visit.choice(c.triggers, cpp.triggers, "SfFilter::triggers");
    }
};

template <>
struct Fields<SfVolume> : Mirror<mirror::Volume, 7> {
    static constexpr Sizing sizing{"SfVolume::size",
                                   sizeof(SfVolume)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.kind, cpp.kind, "SfVolume::kind");
        visit(c.pose, cpp.pose, "SfVolume::pose");
        visit(c.radius, cpp.radius, "SfVolume::radius");
        visit(c.end, cpp.end, "SfVolume::end");
        visit(c.half_extents, cpp.half_extents, "SfVolume::half_extents");
        visit(c.shape, cpp.shape, "SfVolume::shape");
        visit(c.scale, cpp.scale, "SfVolume::scale");
    }
};

template <>
struct Fields<SfCast> : Mirror<mirror::Cast, 5> {
    static constexpr Sizing sizing{"SfCast::size",
                                   sizeof(SfCast)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.origin, cpp.origin, "SfCast::origin");
        visit(c.direction, cpp.direction, "SfCast::direction");
        visit(c.max_distance, cpp.max_distance, "SfCast::max_distance");
        visit(c.to, cpp.to, "SfCast::to");
        visit(c.volume, cpp.volume, "SfCast::volume");
    }
};

template <>
struct Fields<SfHit> : Mirror<mirror::Hit, 5> {
    static constexpr Sizing sizing{"SfHit::size",
                                   sizeof(SfHit)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.target, cpp.target, "SfHit::target");
        visit(c.point, cpp.point, "SfHit::point");
        visit(c.normal, cpp.normal, "SfHit::normal");
        visit(c.distance, cpp.distance, "SfHit::distance");
        visit(c.started_inside, cpp.started_inside, "SfHit::started_inside");
    }
};

template <>
struct Fields<SfPenetration> : Mirror<mirror::Penetration, 3> {
    static constexpr Sizing sizing{"SfPenetration::size",
                                   sizeof(SfPenetration)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.direction, cpp.direction, "SfPenetration::direction");
        visit(c.depth, cpp.depth, "SfPenetration::depth");
        visit(c.part, cpp.part, "SfPenetration::part");
    }
};

template <>
struct Fields<SfCharacterParams> : Mirror<mirror::CharacterParams, 20> {
    static constexpr Sizing sizing{"SfCharacterParams::size",
                                   sizeof(SfCharacterParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.radius, cpp.radius, "SfCharacterParams::radius");
        visit(c.height, cpp.height, "SfCharacterParams::height");
        visit(c.skin, cpp.skin, "SfCharacterParams::skin");
        visit(c.max_slope, cpp.max_slope, "SfCharacterParams::max_slope");
        visit(c.step_height, cpp.step_height, "SfCharacterParams::step_height");
        visit(c.snap_distance, cpp.snap_distance, "SfCharacterParams::snap_distance");
        visit(c.max_iterations, cpp.max_iterations, "SfCharacterParams::max_iterations");
        visit(c.recovery_speed, cpp.recovery_speed, "SfCharacterParams::recovery_speed");
        visit.choice(c.slope_speed, cpp.slope_speed, "SfCharacterParams::slope_speed");
        visit(c.slide_on_ceilings, cpp.slide_on_ceilings, "SfCharacterParams::slide_on_ceilings");
        visit(c.surf_steep_faces, cpp.surf_steep_faces, "SfCharacterParams::surf_steep_faces");
        visit(c.step_in_air, cpp.step_in_air, "SfCharacterParams::step_in_air");
        visit(c.mass, cpp.mass, "SfCharacterParams::mass");
        visit(c.push_force, cpp.push_force, "SfCharacterParams::push_force");
        visit(c.layers, cpp.layers, "SfCharacterParams::layers");
        visit.choice(c.inherit, cpp.inherit, "SfCharacterParams::inherit");
        visit(c.flat_base, cpp.flat_base, "SfCharacterParams::flat_base");
        visit(c.max_drop, cpp.max_drop, "SfCharacterParams::max_drop");
        visit.choice(c.presence, cpp.presence, "SfCharacterParams::presence");
        visit(c.can_be_stood_on, cpp.can_be_stood_on, "SfCharacterParams::can_be_stood_on");
    }
};

template <>
struct Fields<SfAirStrafeParams> : Mirror<mirror::AirStrafeParams, 2> {
    static constexpr Sizing sizing{"SfAirStrafeParams::size",
                                   sizeof(SfAirStrafeParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.speed, cpp.speed, "SfAirStrafeParams::speed");
        visit(c.acceleration, cpp.acceleration, "SfAirStrafeParams::acceleration");
    }
};

template <>
struct Fields<SfFacingParams> : Mirror<mirror::FacingParams, 4> {
    static constexpr Sizing sizing{"SfFacingParams::size",
                                   sizeof(SfFacingParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.turn_rate, cpp.turn_rate, "SfFacingParams::turn_rate");
        visit(c.follows_aim, cpp.follows_aim, "SfFacingParams::follows_aim");
        visit(c.strafe_share, cpp.strafe_share, "SfFacingParams::strafe_share");
        visit(c.back_share, cpp.back_share, "SfFacingParams::back_share");
    }
};

template <>
struct Fields<SfLaunchParams> : Mirror<mirror::LaunchParams, 2> {
    static constexpr Sizing sizing{"SfLaunchParams::size",
                                   sizeof(SfLaunchParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.min_speed, cpp.min_speed, "SfLaunchParams::min_speed");
        visit(c.min_angle, cpp.min_angle, "SfLaunchParams::min_angle");
    }
};

template <>
struct Fields<SfSlideParams> : Mirror<mirror::SlideParams, 4> {
    static constexpr Sizing sizing{"SfSlideParams::size",
                                   sizeof(SfSlideParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.start_speed, cpp.start_speed, "SfSlideParams::start_speed");
        visit(c.end_speed, cpp.end_speed, "SfSlideParams::end_speed");
        visit(c.friction, cpp.friction, "SfSlideParams::friction");
        visit(c.turn_rate, cpp.turn_rate, "SfSlideParams::turn_rate");
    }
};

template <>
struct Fields<SfDashParams> : Mirror<mirror::DashParams, 8> {
    static constexpr Sizing sizing{"SfDashParams::size",
                                   sizeof(SfDashParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.speed, cpp.speed, "SfDashParams::speed");
        visit(c.duration, cpp.duration, "SfDashParams::duration");
        visit(c.cooldown, cpp.cooldown, "SfDashParams::cooldown");
        visit(c.exit_speed, cpp.exit_speed, "SfDashParams::exit_speed");
        visit(c.air_dashes, cpp.air_dashes, "SfDashParams::air_dashes");
        visit(c.falls, cpp.falls, "SfDashParams::falls");
        visit(c.crouches, cpp.crouches, "SfDashParams::crouches");
        visit(c.uses_root_motion, cpp.uses_root_motion, "SfDashParams::uses_root_motion");
    }
};

template <>
struct Fields<SfFlyParams> : Mirror<mirror::FlyParams, 5> {
    static constexpr Sizing sizing{"SfFlyParams::size",
                                   sizeof(SfFlyParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.speed, cpp.speed, "SfFlyParams::speed");
        visit(c.sprint_speed, cpp.sprint_speed, "SfFlyParams::sprint_speed");
        visit(c.acceleration, cpp.acceleration, "SfFlyParams::acceleration");
        visit(c.climb_speed, cpp.climb_speed, "SfFlyParams::climb_speed");
        visit(c.fuel_time, cpp.fuel_time, "SfFlyParams::fuel_time");
    }
};

template <>
struct Fields<SfMantleParams> : Mirror<mirror::MantleParams, 3> {
    static constexpr Sizing sizing{"SfMantleParams::size",
                                   sizeof(SfMantleParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.max_height, cpp.max_height, "SfMantleParams::max_height");
        visit(c.reach, cpp.reach, "SfMantleParams::reach");
        visit(c.speed, cpp.speed, "SfMantleParams::speed");
    }
};

template <>
struct Fields<SfVaultParams> : Mirror<mirror::VaultParams, 4> {
    static constexpr Sizing sizing{"SfVaultParams::size",
                                   sizeof(SfVaultParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.max_height, cpp.max_height, "SfVaultParams::max_height");
        visit(c.max_depth, cpp.max_depth, "SfVaultParams::max_depth");
        visit(c.reach, cpp.reach, "SfVaultParams::reach");
        visit(c.speed, cpp.speed, "SfVaultParams::speed");
    }
};

template <>
struct Fields<SfHangParams> : Mirror<mirror::HangParams, 5> {
    static constexpr Sizing sizing{"SfHangParams::size",
                                   sizeof(SfHangParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.height, cpp.height, "SfHangParams::height");
        visit(c.reach, cpp.reach, "SfHangParams::reach");
        visit(c.shimmy_speed, cpp.shimmy_speed, "SfHangParams::shimmy_speed");
        visit(c.climb_speed, cpp.climb_speed, "SfHangParams::climb_speed");
        visit(c.jump_off_speed, cpp.jump_off_speed, "SfHangParams::jump_off_speed");
    }
};

template <>
struct Fields<SfWallSlideParams> : Mirror<mirror::WallSlideParams, 2> {
    static constexpr Sizing sizing{"SfWallSlideParams::size",
                                   sizeof(SfWallSlideParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.speed, cpp.speed, "SfWallSlideParams::speed");
        visit(c.braking, cpp.braking, "SfWallSlideParams::braking");
    }
};

template <>
struct Fields<SfWallJumpParams> : Mirror<mirror::WallJumpParams, 3> {
    static constexpr Sizing sizing{"SfWallJumpParams::size",
                                   sizeof(SfWallJumpParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.height, cpp.height, "SfWallJumpParams::height");
        visit(c.push_speed, cpp.push_speed, "SfWallJumpParams::push_speed");
        visit(c.duration, cpp.duration, "SfWallJumpParams::duration");
    }
};

template <>
struct Fields<SfWallRunParams> : Mirror<mirror::WallRunParams, 3> {
    static constexpr Sizing sizing{"SfWallRunParams::size",
                                   sizeof(SfWallRunParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.min_speed, cpp.min_speed, "SfWallRunParams::min_speed");
        visit(c.duration, cpp.duration, "SfWallRunParams::duration");
        visit(c.gravity_share, cpp.gravity_share, "SfWallRunParams::gravity_share");
    }
};

template <>
struct Fields<SfLadderParams> : Mirror<mirror::LadderParams, 4> {
    static constexpr Sizing sizing{"SfLadderParams::size",
                                   sizeof(SfLadderParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.material, cpp.material, "SfLadderParams::material");
        visit(c.speed, cpp.speed, "SfLadderParams::speed");
        visit(c.reach, cpp.reach, "SfLadderParams::reach");
        visit(c.jump_off_speed, cpp.jump_off_speed, "SfLadderParams::jump_off_speed");
    }
};

template <>
struct Fields<SfWaterParams> : Mirror<mirror::WaterParams, 8> {
    static constexpr Sizing sizing{"SfWaterParams::size",
                                   sizeof(SfWaterParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.layers, cpp.layers, "SfWaterParams::layers");
        visit(c.swim_depth, cpp.swim_depth, "SfWaterParams::swim_depth");
        visit(c.float_depth, cpp.float_depth, "SfWaterParams::float_depth");
        visit(c.wade_share, cpp.wade_share, "SfWaterParams::wade_share");
        visit(c.speed, cpp.speed, "SfWaterParams::speed");
        visit(c.acceleration, cpp.acceleration, "SfWaterParams::acceleration");
        visit(c.float_speed, cpp.float_speed, "SfWaterParams::float_speed");
        visit(c.climb_out_height, cpp.climb_out_height, "SfWaterParams::climb_out_height");
    }
};

template <>
struct Fields<SfLocomotionParams> : Mirror<mirror::LocomotionParams, 32> {
    static constexpr Sizing sizing{"SfLocomotionParams::size",
                                   sizeof(SfLocomotionParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.speed, cpp.speed, "SfLocomotionParams::speed");
        visit(c.sprint_speed, cpp.sprint_speed, "SfLocomotionParams::sprint_speed");
        visit(c.crouch_speed, cpp.crouch_speed, "SfLocomotionParams::crouch_speed");
        visit(c.acceleration, cpp.acceleration, "SfLocomotionParams::acceleration");
        visit(c.braking, cpp.braking, "SfLocomotionParams::braking");
        visit(c.air_control, cpp.air_control, "SfLocomotionParams::air_control");
        visit(c.air_braking, cpp.air_braking, "SfLocomotionParams::air_braking");
        visit(c.gravity, cpp.gravity, "SfLocomotionParams::gravity");
        visit(c.jump_height, cpp.jump_height, "SfLocomotionParams::jump_height");
        visit(c.jump_release, cpp.jump_release, "SfLocomotionParams::jump_release");
        visit(c.coyote_time, cpp.coyote_time, "SfLocomotionParams::coyote_time");
        visit(c.jump_buffer, cpp.jump_buffer, "SfLocomotionParams::jump_buffer");
        visit(c.air_jumps, cpp.air_jumps, "SfLocomotionParams::air_jumps");
        visit(c.max_fall_speed, cpp.max_fall_speed, "SfLocomotionParams::max_fall_speed");
        visit(c.crouch_share, cpp.crouch_share, "SfLocomotionParams::crouch_share");
        visit(c.full_grip_friction, cpp.full_grip_friction, "SfLocomotionParams::full_grip_friction");
        visit(c.knock_back_time, cpp.knock_back_time, "SfLocomotionParams::knock_back_time");
        visit(c.crouch_jump, cpp.crouch_jump, "SfLocomotionParams::crouch_jump");
        visit(c.air_strafe, cpp.air_strafe, "SfLocomotionParams::air_strafe");
        visit(c.facing, cpp.facing, "SfLocomotionParams::facing");
        visit(c.launch, cpp.launch, "SfLocomotionParams::launch");
        visit(c.slide, cpp.slide, "SfLocomotionParams::slide");
        visit(c.dash, cpp.dash, "SfLocomotionParams::dash");
        visit(c.fly, cpp.fly, "SfLocomotionParams::fly");
        visit(c.mantle, cpp.mantle, "SfLocomotionParams::mantle");
        visit(c.vault, cpp.vault, "SfLocomotionParams::vault");
        visit(c.hang, cpp.hang, "SfLocomotionParams::hang");
        visit(c.wall_slide, cpp.wall_slide, "SfLocomotionParams::wall_slide");
        visit(c.wall_jump, cpp.wall_jump, "SfLocomotionParams::wall_jump");
        visit(c.wall_run, cpp.wall_run, "SfLocomotionParams::wall_run");
        visit(c.ladder, cpp.ladder, "SfLocomotionParams::ladder");
        visit(c.water, cpp.water, "SfLocomotionParams::water");
    }
};

template <>
struct Fields<SfControls> : Mirror<mirror::Controls, 12> {
    static constexpr Sizing sizing{"SfControls::size",
                                   sizeof(SfControls)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.dt, cpp.dt, "SfControls::dt");
        visit(c.direction, cpp.direction, "SfControls::direction");
        visit(c.jump, cpp.jump, "SfControls::jump");
        visit(c.sprint, cpp.sprint, "SfControls::sprint");
        visit(c.crouch, cpp.crouch, "SfControls::crouch");
        visit(c.knock_back, cpp.knock_back, "SfControls::knock_back");
        visit(c.up, cpp.up, "SfControls::up");
        visit(c.aim, cpp.aim, "SfControls::aim");
        visit(c.dash, cpp.dash, "SfControls::dash");
        visit(c.fly, cpp.fly, "SfControls::fly");
        visit(c.root_motion, cpp.root_motion, "SfControls::root_motion");
        visit(c.custom_buttons, cpp.custom_buttons, "SfControls::custom_buttons");
    }
};

template <>
struct Fields<SfHandTargets> : Mirror<mirror::HandTargets, 3> {
    static constexpr Sizing sizing{"SfHandTargets::size",
                                   sizeof(SfHandTargets)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.left, cpp.left, "SfHandTargets::left");
        visit(c.right, cpp.right, "SfHandTargets::right");
        visit(c.normal, cpp.normal, "SfHandTargets::normal");
    }
};

template <>
struct Fields<SfAnimationInfo> : Mirror<mirror::AnimationInfo, 10> {
    static constexpr Sizing sizing{"SfAnimationInfo::size",
                                   sizeof(SfAnimationInfo)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.mode, cpp.mode, "SfAnimationInfo::mode");
        visit(c.mode_time, cpp.mode_time, "SfAnimationInfo::mode_time");
        visit(c.air_time, cpp.air_time, "SfAnimationInfo::air_time");
        visit(c.progress, cpp.progress, "SfAnimationInfo::progress");
        visit(c.facing, cpp.facing, "SfAnimationInfo::facing");
        visit(c.forward_speed, cpp.forward_speed, "SfAnimationInfo::forward_speed");
        visit(c.right_speed, cpp.right_speed, "SfAnimationInfo::right_speed");
        visit(c.rise_speed, cpp.rise_speed, "SfAnimationInfo::rise_speed");
        visit(c.hands, cpp.hands, "SfAnimationInfo::hands");
        visit(c.water_depth, cpp.water_depth, "SfAnimationInfo::water_depth");
    }
};

template <>
struct Fields<SfPlane> : Mirror<mirror::Plane, 2> {
    static constexpr Sizing sizing{"SfPlane::size",
                                   sizeof(SfPlane)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.point, cpp.point, "SfPlane::point");
        visit(c.normal, cpp.normal, "SfPlane::normal");
    }
};

template <>
struct Fields<SfMove> : Mirror<mirror::Move, 16> {
    static constexpr Sizing sizing{"SfMove::size",
                                   sizeof(SfMove)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.dt, cpp.dt, "SfMove::dt");
        visit(c.gravity, cpp.gravity, "SfMove::gravity");
        visit(c.walk, cpp.walk, "SfMove::walk");
        visit(c.velocity, cpp.velocity, "SfMove::velocity");
        visit(c.displacement, cpp.displacement, "SfMove::displacement");
        visit.choice(c.mode, cpp.mode, "SfMove::mode");
        visit(c.leave_ground, cpp.leave_ground, "SfMove::leave_ground");
        visit(c.height, cpp.height, "SfMove::height");
        visit.choice(c.anchor, cpp.anchor, "SfMove::anchor");
        visit(c.drop_through, cpp.drop_through, "SfMove::drop_through");
        visit(c.up, cpp.up, "SfMove::up");
        visit(c.ride, cpp.ride, "SfMove::ride");
        visit(c.plane, cpp.plane, "SfMove::plane");
        visit(c.filter, cpp.filter, "SfMove::filter");
        visit(c.in_crowd, cpp.in_crowd, "SfMove::in_crowd");
        visit(c.wanted, cpp.wanted, "SfMove::wanted");
    }
};

template <>
struct Fields<SfCrush> : Mirror<mirror::Crush, 3> {
    static constexpr Sizing sizing{"SfCrush::size",
                                   sizeof(SfCrush)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.by, cpp.by, "SfCrush::by");
        visit(c.against, cpp.against, "SfCrush::against");
        visit(c.depth, cpp.depth, "SfCrush::depth");
    }
};

template <>
struct Fields<SfMoveReport> : Mirror<mirror::MoveReport, 21> {
    static constexpr Sizing sizing{"SfMoveReport::size",
                                   sizeof(SfMoveReport)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.status, cpp.status, "SfMoveReport::status");
        visit(c.feet, cpp.feet, "SfMoveReport::feet");
        visit(c.world_velocity, cpp.world_velocity, "SfMoveReport::world_velocity");
        visit(c.height, cpp.height, "SfMoveReport::height");
        visit.choice(c.mode, cpp.mode, "SfMoveReport::mode");
        visit.choice(c.previous_mode, cpp.previous_mode, "SfMoveReport::previous_mode");
        visit(c.grounded, cpp.grounded, "SfMoveReport::grounded");
        visit(c.landed, cpp.landed, "SfMoveReport::landed");
        visit(c.left_ground, cpp.left_ground, "SfMoveReport::left_ground");
        visit(c.no_room, cpp.no_room, "SfMoveReport::no_room");
        visit(c.landing_speed, cpp.landing_speed, "SfMoveReport::landing_speed");
        visit(c.ground_turn, cpp.ground_turn, "SfMoveReport::ground_turn");
        visit(c.walked, cpp.walked, "SfMoveReport::walked");
        visit(c.stepped, cpp.stepped, "SfMoveReport::stepped");
        visit(c.carried, cpp.carried, "SfMoveReport::carried");
        visit(c.pushed_out, cpp.pushed_out, "SfMoveReport::pushed_out");
        visit(c.knock, cpp.knock, "SfMoveReport::knock");
        visit(c.wanted, cpp.wanted, "SfMoveReport::wanted");
        visit(c.contacts, cpp.contacts, "SfMoveReport::contacts");
        visit(c.contacts_truncated, cpp.contacts_truncated, "SfMoveReport::contacts_truncated");
        visit(c.crush, cpp.crush, "SfMoveReport::crush");
    }
};

template <>
struct Fields<SfContact> : Mirror<mirror::Contact, 6> {
    static constexpr Sizing sizing{"SfContact::size",
                                   sizeof(SfContact)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.kind, cpp.kind, "SfContact::kind");
        visit(c.target, cpp.target, "SfContact::target");
        visit(c.point, cpp.point, "SfContact::point");
        visit(c.normal, cpp.normal, "SfContact::normal");
        visit(c.face_normal, cpp.face_normal, "SfContact::face_normal");
        visit(c.impact_speed, cpp.impact_speed, "SfContact::impact_speed");
    }
};

template <>
struct Fields<SfGround> : Mirror<mirror::Ground, 11> {
    static constexpr Sizing sizing{"SfGround::size",
                                   sizeof(SfGround)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit.choice(c.footing, cpp.footing, "SfGround::footing");
        visit(c.at_edge, cpp.at_edge, "SfGround::at_edge");
        visit(c.material, cpp.material, "SfGround::material");
        visit(c.friction, cpp.friction, "SfGround::friction");
        visit(c.body, cpp.body, "SfGround::body");
        visit(c.collider, cpp.collider, "SfGround::collider");
        visit(c.point, cpp.point, "SfGround::point");
        visit(c.normal, cpp.normal, "SfGround::normal");
        visit(c.face_normal, cpp.face_normal, "SfGround::face_normal");
        visit(c.velocity, cpp.velocity, "SfGround::velocity");
        visit(c.part, cpp.part, "SfGround::part");
    }
};

template <>
struct Fields<SfCharacterState> : Mirror<mirror::CharacterState, 6> {
    static constexpr Sizing sizing{"SfCharacterState::size",
                                   sizeof(SfCharacterState)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.feet, cpp.feet, "SfCharacterState::feet");
        visit(c.up, cpp.up, "SfCharacterState::up");
        visit(c.height, cpp.height, "SfCharacterState::height");
        visit(c.velocity, cpp.velocity, "SfCharacterState::velocity");
        visit(c.carried_velocity, cpp.carried_velocity, "SfCharacterState::carried_velocity");
        visit(c.ground, cpp.ground, "SfCharacterState::ground");
    }
};

template <>
struct Fields<SfPlace> : Mirror<mirror::Place, 5> {
    static constexpr Sizing sizing{"SfPlace::size",
                                   sizeof(SfPlace)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.feet, cpp.feet, "SfPlace::feet");
        visit(c.search_distance, cpp.search_distance, "SfPlace::search_distance");
        visit(c.height, cpp.height, "SfPlace::height");
        visit(c.up, cpp.up, "SfPlace::up");
        visit(c.filter, cpp.filter, "SfPlace::filter");
    }
};

template <>
struct Fields<SfSweep> : Mirror<mirror::Sweep, 4> {
    static constexpr Sizing sizing{"SfSweep::size",
                                   sizeof(SfSweep)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.motion, cpp.motion, "SfSweep::motion");
        visit(c.from, cpp.from, "SfSweep::from");
        visit(c.height, cpp.height, "SfSweep::height");
        visit(c.filter, cpp.filter, "SfSweep::filter");
    }
};

template <>
struct Fields<SfSweepHit> : Mirror<mirror::SweepHit, 3> {
    static constexpr Sizing sizing{"SfSweepHit::size",
                                   sizeof(SfSweepHit)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.distance, cpp.distance, "SfSweepHit::distance");
        visit(c.feet, cpp.feet, "SfSweepHit::feet");
        visit(c.contact, cpp.contact, "SfSweepHit::contact");
    }
};

template <>
struct Fields<SfCameraBoomParams> : Mirror<mirror::CameraBoomParams, 4> {
    static constexpr Sizing sizing{"SfCameraBoomParams::size",
                                   sizeof(SfCameraBoomParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.length, cpp.length, "SfCameraBoomParams::length");
        visit(c.radius, cpp.radius, "SfCameraBoomParams::radius");
        visit(c.pivot_share, cpp.pivot_share, "SfCameraBoomParams::pivot_share");
        visit(c.ease_time, cpp.ease_time, "SfCameraBoomParams::ease_time");
    }
};

template <>
struct Fields<SfCameraAim> : Mirror<mirror::CameraAim, 5> {
    static constexpr Sizing sizing{"SfCameraAim::size",
                                   sizeof(SfCameraAim)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.dt, cpp.dt, "SfCameraAim::dt");
        visit(c.look, cpp.look, "SfCameraAim::look");
        visit(c.offset, cpp.offset, "SfCameraAim::offset");
        visit(c.feet, cpp.feet, "SfCameraAim::feet");
        visit(c.filter, cpp.filter, "SfCameraAim::filter");
    }
};

template <>
struct Fields<SfCameraPlace> : Mirror<mirror::CameraPlace, 3> {
    static constexpr Sizing sizing{"SfCameraPlace::size",
                                   sizeof(SfCameraPlace)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.position, cpp.position, "SfCameraPlace::position");
        visit(c.pivot, cpp.pivot, "SfCameraPlace::pivot");
        visit(c.length, cpp.length, "SfCameraPlace::length");
    }
};

template <>
struct Fields<SfViewSmootherParams> : Mirror<mirror::ViewSmootherParams, 2> {
    static constexpr Sizing sizing{"SfViewSmootherParams::size",
                                   sizeof(SfViewSmootherParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.catch_up_time, cpp.catch_up_time, "SfViewSmootherParams::catch_up_time");
        visit(c.max_offset, cpp.max_offset, "SfViewSmootherParams::max_offset");
    }
};

template <>
struct Fields<SfClockParams> : Mirror<mirror::ClockParams, 2> {
    static constexpr Sizing sizing{"SfClockParams::size",
                                   sizeof(SfClockParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.step_time, cpp.step_time, "SfClockParams::step_time");
        visit(c.max_steps, cpp.max_steps, "SfClockParams::max_steps");
    }
};

template <>
struct Fields<SfClockReport> : Mirror<mirror::ClockReport, 3> {
    static constexpr Sizing sizing{"SfClockReport::size",
                                   sizeof(SfClockReport)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.steps, cpp.steps, "SfClockReport::steps");
        visit(c.blend, cpp.blend, "SfClockReport::blend");
        visit(c.dropped, cpp.dropped, "SfClockReport::dropped");
    }
};

template <>
struct Fields<SfDebugLine> : Mirror<mirror::DebugLine, 3> {
    static constexpr Sizing sizing{"SfDebugLine::size",
                                   sizeof(SfDebugLine)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.from, cpp.from, "SfDebugLine::from");
        visit(c.to, cpp.to, "SfDebugLine::to");
        visit.choice(c.kind, cpp.kind, "SfDebugLine::kind");
    }
};

template <>
struct Fields<SfNetParams> : Mirror<mirror::NetParams, 5> {
    static constexpr Sizing sizing{"SfNetParams::size",
                                   sizeof(SfNetParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.step_time, cpp.step_time, "SfNetParams::step_time");
        visit(c.send_interval, cpp.send_interval, "SfNetParams::send_interval");
        visit(c.players_turn_up, cpp.players_turn_up, "SfNetParams::players_turn_up");
        visit(c.max_lag, cpp.max_lag, "SfNetParams::max_lag");
        visit(c.ease_time, cpp.ease_time, "SfNetParams::ease_time");
    }
};

template <>
struct Fields<SfPlayerTick> : Mirror<mirror::PlayerTick, 3> {
    static constexpr Sizing sizing{"SfPlayerTick::size",
                                   sizeof(SfPlayerTick)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.pressed, cpp.pressed, "SfPlayerTick::pressed");
        visit(c.guessed, cpp.guessed, "SfPlayerTick::guessed");
        visit(c.view_feet, cpp.view_feet, "SfPlayerTick::view_feet");
    }
};

template <>
struct Fields<SfPlayerStats> : Mirror<mirror::PlayerStats, 7> {
    static constexpr Sizing sizing{"SfPlayerStats::size",
                                   sizeof(SfPlayerStats)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.guessed_ticks, cpp.guessed_ticks, "SfPlayerStats::guessed_ticks");
        visit(c.silence, cpp.silence, "SfPlayerStats::silence");
        visit(c.updates, cpp.updates, "SfPlayerStats::updates");
        visit(c.other_updates, cpp.other_updates, "SfPlayerStats::other_updates");
        visit(c.own_bytes, cpp.own_bytes, "SfPlayerStats::own_bytes");
        visit(c.other_bytes, cpp.other_bytes, "SfPlayerStats::other_bytes");
        visit(c.body_bytes, cpp.body_bytes, "SfPlayerStats::body_bytes");
    }
};

template <>
struct Fields<SfRemotePlayer> : Mirror<mirror::RemotePlayer, 12> {
    static constexpr Sizing sizing{"SfRemotePlayer::size",
                                   sizeof(SfRemotePlayer)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.player, cpp.player, "SfRemotePlayer::player");
        visit(c.body, cpp.body, "SfRemotePlayer::body");
        visit(c.feet, cpp.feet, "SfRemotePlayer::feet");
        visit(c.velocity, cpp.velocity, "SfRemotePlayer::velocity");
        visit(c.up, cpp.up, "SfRemotePlayer::up");
        visit(c.aim, cpp.aim, "SfRemotePlayer::aim");
        visit(c.facing, cpp.facing, "SfRemotePlayer::facing");
        visit(c.radius, cpp.radius, "SfRemotePlayer::radius");
        visit(c.height, cpp.height, "SfRemotePlayer::height");
        visit.choice(c.mode, cpp.mode, "SfRemotePlayer::mode");
        visit(c.grounded, cpp.grounded, "SfRemotePlayer::grounded");
        visit(c.custom_buttons, cpp.custom_buttons, "SfRemotePlayer::custom_buttons");
    }
};

template <>
struct Fields<SfClientStats> : Mirror<mirror::ClientStats, 9> {
    static constexpr Sizing sizing{"SfClientStats::size",
                                   sizeof(SfClientStats)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.confirmations, cpp.confirmations, "SfClientStats::confirmations");
        visit(c.corrections, cpp.corrections, "SfClientStats::corrections");
        visit(c.last_correction, cpp.last_correction, "SfClientStats::last_correction");
        visit(c.total_correction, cpp.total_correction, "SfClientStats::total_correction");
        visit(c.replayed_ticks, cpp.replayed_ticks, "SfClientStats::replayed_ticks");
        visit(c.lead, cpp.lead, "SfClientStats::lead");
        visit(c.lag, cpp.lag, "SfClientStats::lag");
        visit(c.silence, cpp.silence, "SfClientStats::silence");
        visit(c.unknown_bodies, cpp.unknown_bodies, "SfClientStats::unknown_bodies");
    }
};

template <>
struct Fields<SfLinkParams> : Mirror<mirror::LinkParams, 4> {
    static constexpr Sizing sizing{"SfLinkParams::size",
                                   sizeof(SfLinkParams)};
    static void each(auto& c, auto& cpp, auto& visit) {
        visit(c.delay, cpp.delay, "SfLinkParams::delay");
        visit(c.jitter, cpp.jitter, "SfLinkParams::jitter");
        visit(c.loss, cpp.loss, "SfLinkParams::loss");
        visit(c.duplication, cpp.duplication, "SfLinkParams::duplication");
    }
};

#define SF_EACH_SIZED_STRUCT(X) \
    X(SfSurface) \
    X(SfMeshParams) \
    X(SfHeightfieldParams) \
    X(SfHeightEdit) \
    X(SfCompoundPart) \
    X(SfWorldParams) \
    X(SfStepReport) \
    X(SfDynamicParams) \
    X(SfBodyParams) \
    X(SfColliderParams) \
    X(SfBodyInfo) \
    X(SfColliderInfo) \
    X(SfForce) \
    X(SfImpulse) \
    X(SfHingeLimits) \
    X(SfHingeMotor) \
    X(SfHingeParams) \
    X(SfHinge) \
    X(SfHingeInfo) \
    X(SfEventFilter) \
    X(SfTriggerEvent) \
    X(SfCollisionEvent) \
    X(SfHingeBreak) \
    X(SfFilter) \
    X(SfVolume) \
    X(SfCast) \
    X(SfHit) \
    X(SfPenetration) \
    X(SfCharacterParams) \
    X(SfAirStrafeParams) \
    X(SfFacingParams) \
    X(SfLaunchParams) \
    X(SfSlideParams) \
    X(SfDashParams) \
    X(SfFlyParams) \
    X(SfMantleParams) \
    X(SfVaultParams) \
    X(SfHangParams) \
    X(SfWallSlideParams) \
    X(SfWallJumpParams) \
    X(SfWallRunParams) \
    X(SfLadderParams) \
    X(SfWaterParams) \
    X(SfLocomotionParams) \
    X(SfControls) \
    X(SfHandTargets) \
    X(SfAnimationInfo) \
    X(SfPlane) \
    X(SfMove) \
    X(SfCrush) \
    X(SfMoveReport) \
    X(SfContact) \
    X(SfGround) \
    X(SfCharacterState) \
    X(SfPlace) \
    X(SfSweep) \
    X(SfSweepHit) \
    X(SfCameraBoomParams) \
    X(SfCameraAim) \
    X(SfCameraPlace) \
    X(SfViewSmootherParams) \
    X(SfClockParams) \
    X(SfClockReport) \
    X(SfDebugLine) \
    X(SfNetParams) \
    X(SfPlayerTick) \
    X(SfPlayerStats) \
    X(SfRemotePlayer) \
    X(SfClientStats) \
    X(SfLinkParams)

#define SF_EACH_DEFAULT(X) \
    X(sf_surface_default, SfSurface, surface) \
    X(sf_mesh_params_default, SfMeshParams, params) \
    X(sf_heightfield_params_default, SfHeightfieldParams, params) \
    X(sf_height_edit_default, SfHeightEdit, edit) \
    X(sf_compound_part_default, SfCompoundPart, part) \
    X(sf_world_params_default, SfWorldParams, params) \
    X(sf_dynamic_params_default, SfDynamicParams, params) \
    X(sf_body_params_default, SfBodyParams, params) \
    X(sf_collider_params_default, SfColliderParams, params) \
    X(sf_force_default, SfForce, force) \
    X(sf_impulse_default, SfImpulse, impulse) \
    X(sf_hinge_limits_default, SfHingeLimits, limits) \
    X(sf_hinge_motor_default, SfHingeMotor, motor) \
    X(sf_hinge_params_default, SfHingeParams, params) \
    X(sf_hinge_default, SfHinge, hinge) \
    X(sf_event_filter_default, SfEventFilter, filter) \
    X(sf_filter_default, SfFilter, filter) \
    X(sf_volume_default, SfVolume, volume) \
    X(sf_cast_default, SfCast, cast) \
    X(sf_character_params_default, SfCharacterParams, params) \
    X(sf_air_strafe_params_default, SfAirStrafeParams, params) \
    X(sf_facing_params_default, SfFacingParams, params) \
    X(sf_launch_params_default, SfLaunchParams, params) \
    X(sf_slide_params_default, SfSlideParams, params) \
    X(sf_dash_params_default, SfDashParams, params) \
    X(sf_fly_params_default, SfFlyParams, params) \
    X(sf_mantle_params_default, SfMantleParams, params) \
    X(sf_vault_params_default, SfVaultParams, params) \
    X(sf_hang_params_default, SfHangParams, params) \
    X(sf_wall_slide_params_default, SfWallSlideParams, params) \
    X(sf_wall_jump_params_default, SfWallJumpParams, params) \
    X(sf_wall_run_params_default, SfWallRunParams, params) \
    X(sf_ladder_params_default, SfLadderParams, params) \
    X(sf_water_params_default, SfWaterParams, params) \
    X(sf_locomotion_params_default, SfLocomotionParams, params) \
    X(sf_controls_default, SfControls, controls) \
    X(sf_plane_default, SfPlane, plane) \
    X(sf_move_default, SfMove, move) \
    X(sf_character_state_default, SfCharacterState, state) \
    X(sf_place_default, SfPlace, place) \
    X(sf_sweep_default, SfSweep, sweep) \
    X(sf_camera_boom_params_default, SfCameraBoomParams, params) \
    X(sf_camera_aim_default, SfCameraAim, aim) \
    X(sf_view_smoother_params_default, SfViewSmootherParams, params) \
    X(sf_clock_params_default, SfClockParams, params) \
    X(sf_net_params_default, SfNetParams, params) \
    X(sf_link_params_default, SfLinkParams, params)

#define SF_EACH_FUNCTION(X) \
    X(sf_error_message) \
    X(sf_version) \
    X(sf_vector_path) \
    X(sf_surface_default) \
    X(sf_mesh_params_default) \
    X(sf_heightfield_params_default) \
    X(sf_height_edit_default) \
    X(sf_compound_part_default) \
    X(sf_shape_create_box) \
    X(sf_shape_create_sphere) \
    X(sf_shape_create_capsule) \
    X(sf_shape_create_cylinder) \
    X(sf_shape_create_hull) \
    X(sf_shape_create_mesh) \
    X(sf_shape_create_heightfield) \
    X(sf_shape_create_compound) \
    X(sf_shape_refit) \
    X(sf_shape_edit) \
    X(sf_shape_destroy) \
    X(sf_shape_get_type) \
    X(sf_shape_get_bounds) \
    X(sf_world_params_default) \
    X(sf_world_params_scaled) \
    X(sf_world_create) \
    X(sf_world_destroy) \
    X(sf_world_get_params) \
    X(sf_world_set_params) \
    X(sf_world_step) \
    X(sf_world_shift_origin) \
    X(sf_world_get_origin) \
    X(sf_dynamic_params_default) \
    X(sf_body_params_default) \
    X(sf_collider_params_default) \
    X(sf_force_default) \
    X(sf_impulse_default) \
    X(sf_world_add_body) \
    X(sf_world_remove_body) \
    X(sf_world_has_body) \
    X(sf_world_get_body) \
    X(sf_world_get_pose) \
    X(sf_world_teleport) \
    X(sf_world_move_to) \
    X(sf_world_set_velocity) \
    X(sf_world_set_spin) \
    X(sf_world_set_type) \
    X(sf_world_set_dynamics) \
    X(sf_world_set_layers) \
    X(sf_world_set_shape) \
    X(sf_world_apply_force) \
    X(sf_world_apply_impulse) \
    X(sf_world_wake) \
    X(sf_world_bodies) \
    X(sf_world_moved_bodies) \
    X(sf_world_add_collider) \
    X(sf_world_remove_collider) \
    X(sf_world_get_collider) \
    X(sf_world_set_collider) \
    X(sf_world_colliders) \
    X(sf_hinge_limits_default) \
    X(sf_hinge_motor_default) \
    X(sf_hinge_params_default) \
    X(sf_hinge_default) \
    X(sf_world_add_hinge) \
    X(sf_world_remove_hinge) \
    X(sf_world_get_hinge) \
    X(sf_world_set_hinge) \
    X(sf_event_filter_default) \
    X(sf_world_trigger_events) \
    X(sf_world_collision_events) \
    X(sf_world_hinge_breaks) \
    X(sf_filter_default) \
    X(sf_volume_default) \
    X(sf_cast_default) \
    X(sf_world_cast) \
    X(sf_world_cast_all) \
    X(sf_world_overlap) \
    X(sf_world_closest_point) \
    X(sf_world_penetration) \
    X(sf_character_params_default) \
    X(sf_character_params_scaled) \
    X(sf_air_strafe_params_default) \
    X(sf_facing_params_default) \
    X(sf_launch_params_default) \
    X(sf_slide_params_default) \
    X(sf_dash_params_default) \
    X(sf_dash_params_roll) \
    X(sf_fly_params_default) \
    X(sf_fly_params_jet_pack) \
    X(sf_mantle_params_default) \
    X(sf_vault_params_default) \
    X(sf_hang_params_default) \
    X(sf_wall_slide_params_default) \
    X(sf_wall_jump_params_default) \
    X(sf_wall_run_params_default) \
    X(sf_ladder_params_default) \
    X(sf_water_params_default) \
    X(sf_locomotion_params_default) \
    X(sf_locomotion_params_shooter) \
    X(sf_locomotion_params_third_person) \
    X(sf_locomotion_params_platformer) \
    X(sf_locomotion_params_quake) \
    X(sf_locomotion_params_every_move) \
    X(sf_locomotion_params_scaled) \
    X(sf_controls_default) \
    X(sf_plane_default) \
    X(sf_move_default) \
    X(sf_character_state_default) \
    X(sf_place_default) \
    X(sf_sweep_default) \
    X(sf_character_create) \
    X(sf_character_destroy) \
    X(sf_world_add_character) \
    X(sf_world_remove_character) \
    X(sf_world_attach_character) \
    X(sf_character_get_body) \
    X(sf_character_get_params) \
    X(sf_character_set_params) \
    X(sf_character_get_locomotion) \
    X(sf_character_set_locomotion) \
    X(sf_character_get_state) \
    X(sf_character_set_state) \
    X(sf_character_get_facing) \
    X(sf_character_set_facing) \
    X(sf_character_tick) \
    X(sf_character_steer) \
    X(sf_character_move) \
    X(sf_character_replay) \
    X(sf_character_sync) \
    X(sf_character_get_report) \
    X(sf_character_contacts) \
    X(sf_character_path) \
    X(sf_character_get_animation) \
    X(sf_character_place) \
    X(sf_character_fits) \
    X(sf_character_sweep) \
    X(sf_world_set_parallel_for) \
    X(sf_world_tick_crowd) \
    X(sf_world_move_crowd) \
    X(sf_camera_boom_params_default) \
    X(sf_camera_aim_default) \
    X(sf_camera_boom_create) \
    X(sf_camera_boom_destroy) \
    X(sf_camera_boom_get_params) \
    X(sf_camera_boom_set_params) \
    X(sf_camera_boom_follow) \
    X(sf_camera_boom_reset) \
    X(sf_view_smoother_params_default) \
    X(sf_view_smoother_create) \
    X(sf_view_smoother_destroy) \
    X(sf_view_smoother_follow) \
    X(sf_view_smoother_reset) \
    X(sf_clock_params_default) \
    X(sf_clock_create) \
    X(sf_clock_destroy) \
    X(sf_clock_advance) \
    X(sf_character_debug_lines) \
    X(sf_world_debug_lines) \
    X(sf_snapshot_create) \
    X(sf_snapshot_destroy) \
    X(sf_world_save) \
    X(sf_world_restore) \
    X(sf_moment_create) \
    X(sf_moment_destroy) \
    X(sf_world_save_moment) \
    X(sf_world_rewind) \
    X(sf_world_resume) \
    X(sf_character_copy_from) \
    X(sf_character_encode) \
    X(sf_character_decode) \
    X(sf_character_adopt) \
    X(sf_world_encode) \
    X(sf_world_decode) \
    X(sf_world_hash) \
    X(sf_world_hash_body) \
    X(sf_character_hash) \
    X(sf_character_hash_locomotion) \
    X(sf_net_params_default) \
    X(sf_net_server_create) \
    X(sf_net_server_destroy) \
    X(sf_net_server_name) \
    X(sf_net_server_add) \
    X(sf_net_server_remove) \
    X(sf_net_server_receive) \
    X(sf_net_server_step) \
    X(sf_net_server_packet) \
    X(sf_net_server_get_next_tick) \
    X(sf_net_server_players) \
    X(sf_net_server_player_of) \
    X(sf_net_server_get_last_tick) \
    X(sf_net_server_get_controls) \
    X(sf_net_server_set_controls) \
    X(sf_net_server_get_stats) \
    X(sf_net_server_knock_back) \
    X(sf_net_server_cast) \
    X(sf_net_client_create) \
    X(sf_net_client_destroy) \
    X(sf_net_client_name) \
    X(sf_net_client_receive) \
    X(sf_net_client_advance) \
    X(sf_net_client_step) \
    X(sf_net_client_packet) \
    X(sf_net_client_view_feet) \
    X(sf_net_client_get_joined) \
    X(sf_net_client_get_player) \
    X(sf_net_client_get_next_tick) \
    X(sf_net_client_get_confirmed) \
    X(sf_net_client_others) \
    X(sf_net_client_get_stats) \
    X(sf_link_params_default) \
    X(sf_simulated_link_create) \
    X(sf_simulated_link_destroy) \
    X(sf_simulated_link_get_params) \
    X(sf_simulated_link_set_params) \
    X(sf_simulated_link_send) \
    X(sf_simulated_link_advance) \
    X(sf_simulated_link_receive)
