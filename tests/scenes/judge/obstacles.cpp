#include "scenes/judge/obstacles.hpp"

namespace surefoot::judge {

Frame::Frame(const Pose& pose)
    : position(pose.position), rotation(glm::normalize(glm::dquat(pose.rotation))) {}

Vector Frame::to_local(Vector point) const {
    return glm::conjugate(rotation) * (point - position);
}

Vector Frame::to_world(Vector point) const {
    return position + rotation * point;
}

Frame advanced(Frame frame, const io::SceneBody& body, const io::Scene& scene, std::size_t tick) {
    if (!body.moves) return frame;
    io::SceneMotion motion;
    for (const io::SceneMotion& entry : *body.moves)
        if (tick_at(entry.from, scene) + 1 <= tick) motion = entry;
    frame.position += motion.velocity / scene.hz;
    if (const double rate = glm::length(motion.spin); rate > 0)
        frame.rotation =
            glm::normalize(glm::angleAxis(rate / scene.hz, motion.spin / rate) * frame.rotation);
    return frame;
}

std::size_t tick_at(double seconds, const io::Scene& scene) {
    return static_cast<std::size_t>(std::llround(seconds * scene.hz));
}

Vector up_of(const io::Scene& scene) {
    return -glm::normalize(Vector(scene.gravity));
}

Obstacles::Obstacles(const io::Scene& scene) : scene_(scene) {
    for (const io::SceneBody& body : scene.bodies) {
        if (body.trigger || body.dynamics.mass || !meet(body.layers, scene.character.layers))
            continue;
        if (body.shape.kind != io::SceneShapeKind::parts)
            obstacles_.push_back({&body, Solid(body.shape), Frame(), Frame(body.pose)});
        for (const io::ScenePart& part : body.parts)
            obstacles_.push_back({&body, Solid(part.shape), Frame(part.pose), Frame(body.pose)});
    }
    for (Obstacle& obstacle : obstacles_)
        obstacle.extent = glm::length(obstacle.in_body.position) + obstacle.solid.extent();
}

void Obstacles::rewind() {
    tick_ = 0;
    for (Obstacle& obstacle : obstacles_)
        obstacle.body_frame = Frame(obstacle.body->pose);
}

void Obstacles::advance() {
    ++tick_;
    for (Obstacle& obstacle : obstacles_)
        if (obstacle.body->moves)
            obstacle.body_frame = advanced(obstacle.body_frame, *obstacle.body, scene_, tick_);
}

double Obstacles::distance_to(const Segment& segment, double reach, Among among) const {
    const Vector middle = (segment.from + segment.to) / 2.0;
    const double all_round = glm::distance(middle, segment.to) + reach;
    double least = reach;
    for (const Obstacle& obstacle : obstacles_) {
        const Vector way = obstacle.body_frame.position - middle;
        const double farthest = all_round + obstacle.extent;
        if (glm::dot(way, way) > farthest * farthest) continue;
        const io::SceneBody& body = *obstacle.body;
        if (among == Among::static_bodies && body.moves) continue;
        if (body.remove_at && tick_ > tick_at(*body.remove_at, scene_)) continue;
        const auto local = [&](Vector point) {
            return obstacle.in_body.to_local(obstacle.body_frame.to_local(point));
        };
        least = std::min(
            least, obstacle.solid.distance_to({local(segment.from), local(segment.to)}, reach));
    }
    return least;
}

Segment Obstacles::axis(Vector feet, double height) const {
    const double radius = scene_.character.radius;
    const Vector up = up_of(scene_);
    return {feet + up * radius, feet + up * (height - radius)};
}

double Obstacles::clearance(Vector feet, double height) const {
    const double radius = scene_.character.radius;
    return distance_to(axis(feet, height), 2 * radius) - radius;
}

double Obstacles::depth(Vector feet, double height, Among among) const {
    const double radius = scene_.character.radius;
    return radius - distance_to(axis(feet, height), radius, among);
}

std::vector<Triangle> Obstacles::triangles() const {
    std::vector<Triangle> all;
    for (const Obstacle& obstacle : obstacles_) {
        for (Triangle triangle : obstacle.solid.triangles()) {
            for (Vector& corner : triangle)
                corner = Frame(obstacle.body->pose).to_world(obstacle.in_body.to_world(corner));
            all.push_back(triangle);
        }
    }
    return all;
}

}  // namespace surefoot::judge
