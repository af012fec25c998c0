#include "adapters/impacts.hpp"

#include "adapters/handover.hpp"
#include "adapters/state.hpp"
#include "base/body_finder.hpp"
#include "character/solve/slide.hpp"

namespace surefoot::adapters {
namespace {

using character::CapsuleQuery;
using character::Collision;
using character::Float3;
using geometry::Convex;
using geometry::DVec3;

// Speeds, in radii a second. A faster body is met late, and a slower one is at rest.
constexpr float max_speed_radii = 400;
constexpr float rest_speed_radii = 0.02F;

// The body gives way this much faster to a heavier one, which may be gaining speed in the step.
constexpr float slack_speed_radii = 1;

// A body that is this many radii away touches.
constexpr float touch_radii = 0.1F;

// A light body is small up to this many radii.
constexpr float small_radii = 2;

// Such as the clutter that it has kicked. At most a corner may spin into the capsule, which the
// engine will stop with a blow too slight to feel.
bool is_small_and_leaving(const GatheredCollider& piece, const Proxy& proxy, Vec3 ground) {
    const BodyMotion& motion = piece.motion;
    if (!base::is_light(motion.mass, proxy.mass) || motion.radius == 0 ||
        motion.radius > small_radii * proxy.shape.radius)
        return false;
    const Vec3 velocity =
        motion.velocity + glm::cross(motion.spin, piece.pose.position - motion.pose.position);
    const Vec3 offset = piece.pose.position - proxy.pose.position;
    const float half = proxy.shape.half_length;
    const Vec3 away = offset - proxy.up * std::clamp(glm::dot(offset, proxy.up), -half, half);
    return glm::dot(velocity - ground, away) > 0;
}

// Where one body, which is all that the query sees, is about to meet the capsule.
std::optional<Collision> foresee(const CapsuleQuery& query, Float3 centre, Float3 travel) {
    const float touch = touch_radii * query.metrics.radius;
    const float distance = length_of(travel);
    const std::span<character::ContactPlane> near = query.contacts(centre, touch + distance);
    if (near.empty()) return std::nullopt;
    const auto nearest = std::ranges::min_element(near, query.primitives().nearer());
    const Collision collision = query.collision(*nearest);
    if (nearest->gap <= touch) return collision;
    if (distance == 0) return std::nullopt;
    return character::sweep(query, centre, travel / -distance, distance + touch).collision;
}

// A world without its level, which would cost far more to read than the bodies.
class WithoutLevel final : public Surroundings {
public:
    explicit WithoutLevel(const Surroundings& world) : world_(world) {}

    void gather(const Gather& request, Gatherer& out) const override {
        if (request.bodies != Gather::Bodies::static_bodies) world_.gather(request, out);
    }
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const override {
        return world_.motion(body);
    }

private:
    const Surroundings& world_;
};

// A gather that calls `visit(solid)` for each piece of one body, in the world.
template <class Visit>
class SolidFinder final : public Gatherer {
public:
    SolidFinder(BodyId body, const Aabb& box, Visit visit)
        : body_(body), box_(box), visit_(visit) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        if (collider.body != body_) return std::nullopt;
        frame_ = geometry::Frame(collider.pose);
        scale_ = collider.scale;
        return geometry::to_local(box_, collider.pose, collider.scale);
    }
    void surface(const Surface& /*surface*/) override {}
    void triangles(std::span<const GatheredTriangle> triangles) override {
        for (const GatheredTriangle& it : triangles)
            visit_(Convex::triangle(placed(it.corners[0]), placed(it.corners[1]),
                                    placed(it.corners[2])));
    }
    void box(const GatheredBox& box) override {
        visit_(Convex::box(frame_, glm::abs(DVec3(box.half_extents) * scale_)));
    }
    void capsule(const GatheredCapsule& capsule) override {
        visit_(Convex::capsule(placed(capsule.a), placed(capsule.b),
                               capsule.radius * std::abs(scale_.x)));
    }
    void hull(const GatheredHull& hull) override {
        DVec3 middle(0.0);
        for (const Vec3 vertex : hull.vertices)
            middle += DVec3(vertex) / static_cast<double>(hull.vertices.size());
        visit_(
            Convex::hull(frame_, scale_, hull.vertices, middle, std::numeric_limits<float>::min()));
    }

private:
    [[nodiscard]] DVec3 placed(Vec3 point) const { return frame_.to_world(DVec3(point) * scale_); }

    BodyId body_;
    Aabb box_;
    Visit visit_;
    geometry::Frame frame_;
    DVec3 scale_{1.0};
};

// How far a body comes in the step, as seen from the character's ground.
Vec3 travel_of(const Outlook& outlook, Vec3 relative, float fastest) {
    const float speed =
        std::max(glm::length(relative), rest_speed_radii * outlook.proxy.shape.radius);
    return relative * (std::min(1.0F, fastest / speed) * outlook.dt);
}

// Gives the speed along the normal at which the character's body is to give way.
float share_with(const Outlook& outlook, const Push& at, float mass) {
    Engine& engine = *outlook.state.engine;
    Proxy& proxy = outlook.proxy;
    const Vec3 normal = -at.direction;
    const dynamics::Bearing& bearing = proxy.bearing;

    // What the character runs into is for its move to push.
    const float ground_speed = glm::dot(bearing.ground_velocity, normal);
    float speed = std::max(glm::dot(bearing.velocity + proxy.coming_knock, normal), ground_speed);
    const std::optional<Lever> lever = engine.lever(at);
    const float radius = proxy.shape.radius;
    if (!lever || lever->is_asleep || -lever->speed - ground_speed < rest_speed_radii * radius)
        return ground_speed;
    if (bearing.presence == Presence::immovable) return speed;

    const float response = base::response_along(normal, proxy.mass, proxy.up, bearing.is_grounded);
    const float closing = -lever->speed - speed;
    if (closing > 0 && response + lever->response > 0) {
        // A light one is left to bounce off, so it still comes on when it is looked at again.
        const bool is_light = base::is_light(mass, proxy.mass);
        if (is_light && !outlook.state.bounces.emplace(outlook.body, at.body).second) return speed;
        const float impulse = closing / (response + lever->response);
        proxy.coming_knock += normal * (impulse / proxy.mass);
        speed += impulse * response;
        if (is_light) return speed;
        engine.apply(at, impulse);

        // The ground may stop the turn that slowed this point, and the rest then comes on faster.
        const Vec3 whole = engine.motion(at.body).value_or(BodyMotion{}).velocity;
        speed = std::max(speed, glm::dot(whole, normal));
    }
    const float slack = mass > proxy.mass ? slack_speed_radii * radius : 0;
    return std::min(speed, -lever->speed) + slack * response * proxy.mass;
}

}  // namespace

Vec3 Impacts::share(const Outlook& outlook, Vec3 ground) {
    const detail::AdapterState& state = outlook.state;
    if (outlook.dt == 0 || state.top_speeds.dynamic == 0) return ground;
    const float fastest = std::min(state.top_speeds.dynamic + glm::length(ground),
                                   max_speed_radii * outlook.proxy.shape.radius);
    incoming_.clear();
    meet_capsule(outlook, ground, fastest);
    for (const Carried& carried : state.carried.of(outlook.body))
        if (!carried.params.trigger) meet_carried(outlook, carried, ground, fastest);

    Vec3 velocity = ground;
    for (const Incoming& body : incoming_) {
        if (!body.met) continue;
        const Vec3 normal = -body.met->direction;
        velocity +=
            normal *
            std::max(share_with(outlook, *body.met, body.mass) - glm::dot(velocity, normal), 0.0F);
    }
    return velocity;
}

// Those that are heading into the box, as it goes with the ground. The list stays in order of id,
// with each body once.
void Impacts::find_incoming(const Outlook& outlook, Part part, const Aabb& box,
                            const Layers& layers, Vec3 ground, float fastest) {
    base::BodyFinder finder([&](const GatheredCollider& found) {
        const BodyMotion& motion = found.motion;
        if (found.type != BodyType::dynamic || found.body == outlook.proxy.ground ||
            (motion.velocity == Vec3(0.0F) && motion.spin == Vec3(0.0F)) ||
            (part == Part::capsule && is_small_and_leaving(found, outlook.proxy, ground)))
            return;
        const auto place = std::ranges::lower_bound(incoming_, found.body, {}, &Incoming::body);
        if (place == incoming_.end() || place->body != found.body)
            incoming_.insert(place,
                             {found.body, motion.pose.position, motion.velocity, motion.mass});
    });
    // Only the handover reads this request, and for it a time below zero looks ahead.
    const Gather request{.box = geometry::swept(box, ground * outlook.dt, 0),
                         .layers = layers,
                         .bodies = Gather::Bodies::moving_bodies,
                         .look_back = -outlook.dt,
                         .asker = outlook.body};
    Handover handover(outlook.state, request, finder);
    outlook.state.engine->gather(geometry::widened(box, fastest * outlook.dt), handover);
}

void Impacts::meet_capsule(const Outlook& outlook, Vec3 ground, float fastest) {
    const Proxy& proxy = outlook.proxy;
    const float radius = proxy.shape.radius;
    const Vec3 half =
        glm::abs(proxy.up) * proxy.shape.half_length + (radius + proxy.skin) * (1 + touch_radii);
    find_incoming(outlook, Part::capsule, {proxy.pose.position - half, proxy.pose.position + half},
                  proxy.shape.layers, ground, fastest);
    if (incoming_.empty()) return;

    Character who(
        {.radius = radius, .skin = proxy.skin, .mass = proxy.mass, .layers = proxy.shape.layers});
    who.body = outlook.body;
    workspace_.metrics = character::Metrics(who.params);
    const Filter filter;
    const WithoutLevel bodies(outlook.world);
    character::Nearby nearby{bodies, who, filter, workspace_};
    const Float3 centre = nearby.set_frame(character::Double3(proxy.feet), proxy.up);
    const character::Frame& frame = nearby.frame;
    for (Incoming& body : incoming_) {
        const CapsuleQuery query(nearby, 2 * (proxy.shape.half_length + radius),
                                 {.centre = centre, .only_body = body.body});
        const std::optional<Collision> met = foresee(
            query, centre, frame.to_local(travel_of(outlook, body.velocity - ground, fastest)));
        if (!met) continue;

        // An upright face strikes all along the capsule, and so as near its own middle as that
        // reaches.
        Float3 point = met->point;
        const float middle = frame.point_to_local(character::Double3(body.position)).y();
        if (std::abs(met->normal.y()) < character::upright_normal_y)
            point.set_y(
                std::max(point.y(), std::min(middle, centre.y() + 2 * proxy.shape.half_length)));
        body.met = Push{body.body, frame.point_to_world(point), -frame.to_world(met->normal)};
    }
}

// A body is met once, so only those that have struck nothing yet.
void Impacts::meet_carried(const Outlook& outlook, const Carried& carried, Vec3 ground,
                           float fastest) {
    const ColliderParams& params = carried.params;
    const shapes::Piece whole{&shapes::data_of(params.shape), carried.pose_on(outlook.proxy),
                              params.scale};
    const double touch = touch_radii * outlook.proxy.shape.radius;
    const Aabb near = geometry::widened(shapes::bounds_of(whole), static_cast<float>(touch));
    const Gather request{.box = geometry::widened(near, fastest * outlook.dt),
                         .layers = params.layers,
                         .bodies = Gather::Bodies::moving_bodies,
                         .asker = outlook.body};
    find_incoming(outlook, Part::carried, near, params.layers, ground, fastest);
    for (Incoming& body : incoming_) {
        if (body.met) continue;
        const DVec3 travel(travel_of(outlook, body.velocity - ground, fastest));
        const double distance = glm::length(travel);
        double nearest = distance + touch;
        if (distance == 0) continue;
        SolidFinder finder(body.body, request.box, [&](const Convex& solid) {
            for (const shapes::Piece& piece : pieces_of(params, whole.pose)) {
                const Convex own = shapes::convex_of(piece);
                const auto hit =
                    cast(own, solid, {travel / -distance, distance + touch, touch / 100}, nearest);
                if (!hit || hit->distance >= nearest) continue;
                nearest = hit->distance;
                body.met = Push{body.body, Vec3(hit->point), Vec3(-hit->normal)};
            }
        });
        outlook.world.gather(request, finder);
    }
}

}  // namespace surefoot::adapters
