#include "online.hpp"

#include "camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace surefoot::playground {
namespace {

using scenes::Stage;

// With the same ids, and without the player's body.
Stage copy_of(const Stage& stage) {
    Stage copy;
    static_cast<scenes::Moment&>(copy) = stage;
    copy.world.restore(stage.world.save()).value();
    copy.world.remove(std::exchange(copy.hero.body, BodyId::none)).value();
    copy.dt = stage.dt;
    copy.start = stage.start;
    copy.start_up = stage.start_up;
    copy.framing = stage.framing;
    copy.looks = stage.looks;
    copy.signs = stage.signs;
    return copy;
}

NetParams params_of(const Stage& stage) {
    const int interval = std::clamp(static_cast<int>(std::lround(0.05F / stage.dt)), 1, 8);
    return {.step_time = stage.dt, .send_interval = interval, .players_turn_up = true};
}

std::uint64_t hero_tag(const Stage& stage) {
    return stage.world.collider(stage.world.colliders(stage.hero.body).front())->params.tag;
}

}  // namespace

std::string Online::obstacle(const Stage& stage) {
    World empty;
    if (const Error error = NetServer(empty, params_of(stage)).step().error) return error.message();
    if (stage.framing.vehicle != BodyId::none) return "A car cannot be driven online.";
    std::size_t moving = 0;
    for (const BodyId body : stage.world.bodies()) {
        const BodyType type = stage.world.body(body)->type;
        if (type == BodyType::character && body != stage.hero.body)
            return "This scene's crowd cannot be played online.";
        if (type == BodyType::kinematic || type == BodyType::dynamic) ++moving;
    }
    return moving > max_named_bodies ? "This scene has too many bodies to be played online." : "";
}

Online::Online(const scenes::Session& session)
    : served_(copy_of(session.stage())), shown_(copy_of(session.stage())),
      script_(session.script()), limits_(session.limits()),
      server_(served_.world, params_of(served_)),
      client_(shown_.world, shown_.hero, shown_.legs, params_of(shown_), hero_tag(session.stage())),
      player_(server_.add(served_.hero, served_.legs, hero_tag(session.stage())).value()),
      clock_({.step_time = served_.dt, .max_steps = 1000}) {
    shown_.hero = client_.character();
    served_.hero = *server_.character(player_);
    for (const BodyId body : served_.world.bodies()) {
        const BodyType type = served_.world.body(body)->type;
        if (type != BodyType::character) level_.push_back(body);
        if (type != BodyType::kinematic && type != BodyType::dynamic) continue;
        const std::string name = std::to_string(static_cast<std::uint64_t>(body));
        server_.name({body, name}).value();
        client_.name({body, name}).value();
    }
    served_.relay = {
        .step =
            [this] {
                server_.step();
                served_.report = server_.last_tick(player_)->report;
                served_.hero = *server_.character(player_);
                served_.legs = *server_.legs(player_);
            },
        .knock_back = [this](Vec3 blow) { server_.knock_back(player_, blow).value(); }};
}

// The script has only the buttons that no `Controls` holds, and has them without delay.
void Online::serve(const scenes::Input& input) {
    served_.show = {};
    script_(served_, input);
    const Vec3 feet = served_.hero.state.feet;
    if ((input.respawn && !served_.last_input.respawn) ||
        feet != glm::clamp(feet, limits_.min, limits_.max))
        served_.respawn();
    served_.last_input = input;
    ++served_.tick;
    if (served_.show.teleported) {
        server_.character(player_)->state = served_.hero.state;
        server_.legs(player_)->state = {};
    }
    down_.send(server_.packet(player_)).value();
}

void Online::predict(scenes::Input input) {
    if (shown_.framing.fixed) input.stick.y = 0;
    Controls controls = shown_.controls(input);
    if (shown_.framing.in_space) controls.up = shown_.hero.state.feet;
    shown_.report = client_.step(controls);
    shown_.hero = client_.character();
    shown_.legs = client_.legs();
    if (!shown_.report.refused()) shown_.smoother.follow(shown_.report, shown_.dt).value();
    up_.send(client_.packet()).value();
}

void Online::decorate(float blend) {
    // A real game would send word of what it removes.
    std::erase_if(level_, [&](BodyId body) {
        return !served_.world.body(body) && shown_.world.remove(body);
    });
    shown_.view_feet = client_.view_feet(blend);
    shown_.show = served_.show;

    const CharacterState& confirmed = client_.confirmed();
    const float radius = 1.03F * shown_.hero.params.radius;  // Or the two would flicker at rest.
    const float height = std::max(1.01F * confirmed.height, 2 * radius);
    if (glm::distance(ghost_.bounds().max, Vec3(radius, height / 2, radius)) > radius / 100)
        ghost_ = Shape::capsule({radius, height}).value();
    shown_.show.props.push_back({.shape = ghost_,
                                 .pose = {confirmed.feet + confirmed.up * (confirmed.height / 2),
                                          turn_between(scenes::y_axis, confirmed.up)},
                                 .colour = scenes::Colour::blue,
                                 .see_through = true});
}

ClockReport Online::frame(const scenes::Input& input, const LinkParams& link,
                          const io::Tuning& tuning, float seconds,
                          const std::function<void()>& on_tick) {
    client_.character().params = server_.character(player_)->params = tuning.character;
    client_.legs().params = server_.legs(player_)->params = tuning.locomotion;
    shown_.smoother.params = tuning.view;
    shown_.camera = tuning.camera;
    up_.params = down_.params = link;
    up_.advance(seconds).value();
    down_.advance(seconds).value();

    // The link damages no packet, but a long enough delay makes one too old to take.
    for (auto packet = down_.receive(); !packet.empty(); packet = down_.receive())
        static_cast<void>(client_.receive(packet));
    const ClockReport due = client_.advance(seconds).value();
    for (int i = 0; i < due.steps; ++i) {
        predict(input);
        on_tick();
    }
    for (auto packet = up_.receive(); !packet.empty(); packet = up_.receive())
        static_cast<void>(server_.receive(player_, packet));
    for (int steps = clock_.advance(seconds).value().steps; steps > 0; --steps)
        serve(input);
    decorate(due.blend);
    return due;
}

}  // namespace surefoot::playground
