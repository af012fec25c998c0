#include "adapters/cases.hpp"

#include "scenes/judge/expectations.hpp"
#include "scenes/judge/rules.hpp"
#include "support/files.hpp"

namespace surefoot::test {
namespace {

class Playback {
public:
    Playback(EngineName engine, LevelEdits edits, const io::Scene& scene, const io::SceneRun& run)
        : scene_(scene), run_(run), dt_(static_cast<float>(1 / scene.hz)),
          up_(-glm::normalize(scene.gravity)),
          physics_(make_physics(engine, {edits, scene.gravity})),
          hero_(scene.character), wish_{.dt = dt_,
                                        .gravity = glm::length(scene.gravity),
                                        .walk = Vec3(0.0F)} {
        for (const io::SceneBody& body : scene.bodies) {
            bodies_.push_back({physics_->add(body), body.pose.position, body.pose.rotation});
            is_lively_ = is_lively_ || body.type() != BodyType::static_body;
        }
        trace_.bodies.resize(bodies_.size());
        physics_->adapter().add(hero_, io::scene_character).value();
        put(run.start.value());
    }

    judge::Trace play() {
        record({});
        for (std::int64_t tick = 0; tick < scene_.ticks_in(run_.seconds); ++tick) {
            for (std::size_t i = 0; i < bodies_.size(); ++i)
                drive(scene_.bodies[i], bodies_[i], tick);
            if (is_lively_) physics_->step(dt_);
            physics_->adapter().after_step(dt_).value();
            const MoveReport report = physics_->adapter().move(hero_, move_on(tick));
            if (report.error) throw std::runtime_error(report.error.message());
            record(report);
        }
        return trace_;
    }

private:
    struct Body {
        BodyId id;
        glm::dvec3 position;
        glm::dquat rotation;
    };

    void put(Vec3 feet) {
        hero_.state = {.feet = feet, .up = up_, .height = hero_.state.height};
        hero_.place(physics_->adapter(), {.feet = feet});
        physics_->adapter().sync(hero_).value();
    }

    void drive(const io::SceneBody& script, Body& body, std::int64_t tick) {
        if (script.remove_at && scene_.ticks_in(*script.remove_at) == tick) {
            physics_->remove(std::exchange(body.id, BodyId::none));
            physics_->adapter().level_changed();
        }
        if (!script.moves || body.id == BodyId::none) return;
        io::SceneMotion now;
        for (const io::SceneMotion& motion : *script.moves)
            if (scene_.ticks_in(motion.from) <= tick) now = motion;
        body.position += now.velocity / scene_.hz;
        if (const double rate = glm::length(now.spin); rate > 0)
            body.rotation = glm::angleAxis(rate / scene_.hz, now.spin / rate) * body.rotation;
        physics_->move_to(body.id, {Vec3(body.position), Quat(glm::normalize(body.rotation))}, dt_);
    }

    Move move_on(std::int64_t tick) {
        float jump = 0;
        for (const io::SceneInput& input : run_.inputs) {
            if (scene_.ticks_in(input.from) != tick) continue;
            if (input.walk || input.fly) {
                wish_.mode = input.fly ? MoveMode::fly : MoveMode::walk;
                wish_.velocity = input.fly;
                wish_.walk = input.walk;
            }
            if (input.height) wish_.height = input.height;
            if (input.teleport) put(*input.teleport);
            jump = input.jump.value_or(jump);
        }
        Move move = wish_;
        if (jump > 0 && hero_.grounded() && move.mode == MoveMode::walk) {
            move.velocity = up_ * jump;
            move.leave_ground = true;
        }
        return move;
    }

    void record(const MoveReport& report) {
        const auto is_dynamic = [&](BodyId id) {
            const auto body = std::ranges::find(bodies_, id, &Body::id);
            return body != bodies_.end() &&
                   scene_.bodies[static_cast<std::size_t>(body - bodies_.begin())].dynamics.mass;
        };
        trace_.character.push_back(
            {hero_.state.feet, hero_.state.height, hero_.grounded(), report.crush.has_value(),
             judge::told_by(hero_, report, physics_->adapter(), is_dynamic)});
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            if (scene_.bodies[i].type() == BodyType::static_body) continue;
            if (const auto motion = physics_->adapter().motion(bodies_[i].id))
                trace_.bodies[i].push_back({motion->pose});
        }
        trace_.events.emplace_back();
    }

    const io::Scene& scene_;
    const io::SceneRun& run_;
    float dt_;
    Vec3 up_;
    std::unique_ptr<Physics> physics_;
    std::vector<Body> bodies_;
    bool is_lively_ = false;
    Character hero_;
    Move wish_;
    judge::Trace trace_;
};

bool same_path(const judge::Trace& a, const judge::Trace& b) {
    return std::equal(a.character.begin(), a.character.end(), b.character.begin(),
                      b.character.end(),
                      [](const auto& one, const auto& other) { return one.feet == other.feet; });
}

}  // namespace

std::vector<EngineName> engines() {
    return {
#ifdef SUREFOOT_HAS_JOLT
        EngineName::jolt,
#endif
#ifdef SUREFOOT_HAS_BULLET
        EngineName::bullet,
#endif
    };
}

std::unique_ptr<Physics> make_physics(EngineName engine, const PhysicsParams& params) {
#ifdef SUREFOOT_HAS_JOLT
    if (engine == EngineName::jolt) return jolt_physics(params);
#endif
#ifdef SUREFOOT_HAS_BULLET
    if (engine == EngineName::bullet) return bullet_physics(params);
#endif
    throw std::invalid_argument("that engine was not built");
}

judge::Trace play_over(EngineName engine, LevelEdits edits, const io::Scene& scene,
                       const io::SceneRun& run) {
    return Playback(engine, edits, scene, run).play();
}

std::string faults_over(EngineName engine, const std::filesystem::path& file) {
    const io::Scene scene = io::load_scene(file).value();
    const std::vector<judge::Expectations> expected = judge::read_expectations(read_file(file));
    judge::Obstacles obstacles(scene);

    std::string text = scene.runs.empty() ? "the scene has no runs" : "";
    for (std::size_t i = 0; i < scene.runs.size(); ++i) {
        const io::SceneRun& run = scene.runs[i];
        const judge::Trace trace = play_over(engine, LevelEdits::any_time, scene, run);
        judge::Faults faults =
            judge::check_rules(scene, run, trace, obstacles, {expected[i].clear_from});
        if (!faults.contains("trace"))
            faults.merge(judge::check_expectations(scene, expected[i].motions, trace));
        if (!same_path(trace, play_over(engine, LevelEdits::announced, scene, run)))
            faults["cache"] = "reusing what was gathered changed the path";
        if (!faults.empty()) text += "run " + std::to_string(i) + "\n" + judge::describe(faults);
    }
    return text;
}

}  // namespace surefoot::test
