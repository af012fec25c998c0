// Going back is a rollback: restore the last checkpoint before the tick, and play the recorded
// inputs from there. The same inputs give the same bits, so nothing else needs to be kept.
#include "session.hpp"

#include <surefoot/version.hpp>

#include <algorithm>
#include <bit>
#include <cstdio>

namespace surefoot::scenes {
namespace {

constexpr std::size_t ticks_a_checkpoint = 30;

// Past this many, every other one of the older half goes, so memory is bounded and recent ticks
// stay quick to reach.
constexpr std::size_t most_checkpoints = 128;

// How far outside the venue the character may get, in its own heights.
constexpr float fall_limit = 25;

// Slower collisions, in metres a second, are too many to be news.
constexpr float newsworthy_speed = 1;

io::Tuning tuning_of(const Stage& stage) {
    return {stage.hero.params, stage.legs.params, stage.smoother.params, stage.camera};
}

void set_tuning(Stage& stage, const io::Tuning& tuning) {
    stage.hero.params = tuning.character;
    stage.legs.params = tuning.locomotion;
    stage.smoother.params = tuning.view;
    stage.camera = tuning.camera;
}

bool same(const io::Tuning& a, const io::Tuning& b) {
    const auto fields = io::tuning_fields();
    return std::all_of(fields.begin(), fields.end(),
                       [&](const io::TuningField& field) { return field.get(a) == field.get(b); });
}

// FNV-1a, a word at a time.
void mix(std::uint64_t& hash, Vec3 vector) {
    for (const float part : {vector.x, vector.y, vector.z})
        hash = (hash ^ std::bit_cast<std::uint32_t>(part)) * 0x100000001B3;
}

}  // namespace

std::string fixed(double number, int decimals) {
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%.*f", decimals, number);
    const std::string digits = text.data();
    const bool minus_zero =
        digits[0] == '-' && digits.find_first_not_of("-0.") == std::string::npos;
    return digits.substr(minus_zero ? 1 : 0);
}

io::Loaded<Session> Session::open(const io::Venue& venue, const std::optional<io::Tuning>& tuning,
                                  const Progress& progress) {
    const auto refusal = [&](const Error& error) {
        return io::LoadError{.file = venue.file, .cause = error.message(), .code = error.code};
    };
    Session session;
    Stage& stage = *session.stage_;

    auto script = build_venue(stage, venue, tuning.value_or(io::Tuning{}).character, progress);
    if (!script) return script.error();
    session.own_ = tuning_of(stage);
    if (tuning) set_tuning(stage, *tuning);
    if (const auto good = session.tune(tuning_of(stage)); !good) return refusal(good.error());

    const Aabb bounds = bounds_of(stage.world);
    const float margin = fall_limit * stage.hero.params.height;
    session.limits_ = {glm::min(bounds.min, stage.start) - margin,
                       glm::max(bounds.max, stage.start) + margin};
    stage.respawn();
    if (const auto added = stage.world.add(stage.hero, stage.tag({"you", Colour::orange})); !added)
        return refusal(added.error());

    session.script_ = std::move(script).value();
    session.recording_ = {.venue = venue, .tuning = session.wanted_};
    session.take_sample({});
    return session;
}

io::Loaded<Session> Session::open(const io::Recording& recording, const Progress& progress) {
    auto session = open(recording.venue, recording.tuning, progress);
    if (!session) return session;
    session.value().recording_ = recording;
    if (!recording.changes.empty()) session.value().wanted_ = recording.changes.back().tuning;
    return session;
}

void Session::play(const Input& input) {
    const std::size_t now = tick();
    recording_.inputs.resize(now);
    recording_.inputs.push_back(input);

    // A file keeps one input for a run of equal ones, and -0 equals 0.
    recording_.inputs.back().stick += 0.0F;
    recording_.inputs.back().look += 0.0F;

    auto& changes = recording_.changes;
    while (!changes.empty() && changes.back().tick >= now)
        changes.pop_back();
    if (!same(wanted_, tuning_of(*stage_))) changes.push_back({now, wanted_});
    advance();
}

Result<> Session::tune(const io::Tuning& tuning) {
    const auto checked = io::check_tuning(tuning);
    if (checked) wanted_ = tuning;
    return checked;
}

// It always plays at least one tick after a restore, for the script to put its own things back.
void Session::seek(std::size_t to) {
    to = std::min(std::max<std::size_t>(to, 1), length());
    if (to < tick()) {
        while (checkpoints_.back().moment.tick >= to)
            checkpoints_.pop_back();
        const Checkpoint& checkpoint = checkpoints_.back();
        static_cast<Moment&>(*stage_) = checkpoint.moment;
        stage_->world.restore(checkpoint.world).value();
        script_ = checkpoint.script;
        samples_.resize(tick() + 1);
        while (!news_.empty() && news_.back().tick > tick())
            news_.pop_back();
    }
    while (tick() < to)
        advance();
}

io::Recording Session::recording() const {
    io::Recording played = recording_;
    played.inputs.resize(tick());
    std::erase_if(played.changes,
                  [&](const io::TuningChange& change) { return change.tick >= tick(); });
    played.ending = ending();
    return played;
}

io::Ending Session::ending() const {
    const CharacterState& state = stage_->hero.state;
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const Vec3& part :
         {state.feet, state.up * state.height, state.velocity, state.carried_velocity})
        mix(hash, part);
    for (const BodyId id : stage_->world.bodies()) {
        const BodyInfo body = stage_->world.body(id).value();
        const Quat& facing = body.pose.rotation;
        for (const Vec3& part :
             {body.pose.position, Vec3(facing.x, facing.y, facing.z), body.velocity, body.spin})
            mix(hash, part);
    }
    return {state.feet, hash, std::string(version())};
}

std::string Session::name_of(const Target& target) const {
    return target.tag < stage_->looks.size() ? stage_->looks[target.tag].name : "something";
}

void Session::advance() {
    Stage& stage = *stage_;
    keep_checkpoint();
    const auto change =
        std::partition_point(recording_.changes.begin(), recording_.changes.end(),
                             [&](const io::TuningChange& each) { return each.tick < stage.tick; });
    if (change != recording_.changes.end() && change->tick == stage.tick)
        set_tuning(stage, change->tuning);

    const Input& input = recording_.inputs[stage.tick];
    const Vec3 feet = stage.hero.state.feet;
    const Footing was = stage.hero.state.ground.footing;
    stage.show = {};
    const auto begun = std::chrono::steady_clock::now();
    script_(stage, input);
    const auto spent = std::chrono::steady_clock::now() - begun;
    if ((input.respawn && !stage.last_input.respawn) ||
        feet != glm::clamp(feet, limits_.min, limits_.max))
        stage.respawn();
    stage.last_input = input;
    ++stage.tick;
    take_sample(spent);
    take_news(was);
}

void Session::keep_checkpoint() {
    if (tick() % ticks_a_checkpoint != 0) return;
    if (!checkpoints_.empty() && checkpoints_.back().moment.tick == tick()) return;
    if (checkpoints_.size() == most_checkpoints)
        for (std::ptrdiff_t i = most_checkpoints / 2 - 1; i > 0; i -= 2)
            checkpoints_.erase(checkpoints_.begin() + i);
    checkpoints_.push_back({static_cast<const Moment&>(*stage_), stage_->world.save(), script_});
}

void Session::take_sample(std::chrono::nanoseconds tick_time) {
    using Microseconds = std::chrono::duration<float, std::micro>;
    const Stage& stage = *stage_;
    const Vec3 up = stage.hero.state.up;
    const auto vehicle = stage.world.body(stage.framing.vehicle);
    const Vec3 feet = vehicle ? vehicle->pose.position : stage.hero.state.feet;
    const Vec3 velocity =
        vehicle ? vehicle->velocity : (stage.report.walked + stage.report.carried) / stage.dt;

    // Where up turns, as on a planet, the height is the sum of each tick's rise.
    float height = glm::dot(feet - stage.start, stage.start_up);
    if (up != stage.start_up && !stage.show.teleported) {
        const Sample& last = samples_.back();
        height = last.height + glm::dot(feet - last.feet, (up + last.up) / 2.0F);
    }
    samples_.push_back({feet, up, glm::length(glm::cross(velocity, up)), height,
                        Microseconds(stage.move_time).count(), Microseconds(tick_time).count(),
                        stage.show.teleported});
}

void Session::take_news(Footing was) {
    const Stage& stage = *stage_;
    const MoveReport& report = stage.report;
    const auto tell = [&](std::string text) { news_.push_back({tick(), std::move(text)}); };
    if (report.left_ground) tell("left the ground");
    if (report.landed) tell("landed at " + fixed(report.landing_speed, 1) + " m/s");
    if (stage.hero.state.ground.footing == Footing::steep && was != Footing::steep)
        tell("slid on a steep face");
    if (report.crush)
        tell("crushed by " + name_of(report.crush->by) + " against " +
             name_of(report.crush->against));
    for (const TriggerEvent& event : stage.world.trigger_events())
        tell(name_of(event.visitor) + (event.phase == Phase::enter ? " entered " : " left ") +
             name_of(event.trigger));
    for (const CollisionEvent& event : stage.world.collision_events()) {
        const float speed = -glm::dot(event.relative_velocity, event.normal);
        if (event.phase == Phase::enter && speed > newsworthy_speed)
            tell(name_of(event.a) + " and " + name_of(event.b) + " met at " + fixed(speed, 1) +
                 " m/s");
    }
    for (const std::string& text : stage.show.news)
        tell(text);
}

}  // namespace surefoot::scenes
