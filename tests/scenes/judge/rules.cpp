#include "scenes/judge/rules.hpp"

#include "scenes/judge/report_rules.hpp"

#include <algorithm>

namespace surefoot::judge {
namespace {

// What is in force on one tick.
struct Asked {
    Vector velocity{0.0};
    bool flying = false;
    bool jump = false;
    bool teleport = false;
    double height = 0;
};

std::vector<Asked> asked_by_tick(const io::Scene& scene, const io::SceneRun& run) {
    std::vector<Asked> ticks = {{.height = scene.character.height}};
    while (ticks.size() <= tick_at(run.seconds, scene)) {
        Asked asked = ticks.back();
        asked.jump = asked.teleport = false;
        for (const io::SceneInput& input : run.inputs) {
            if (tick_at(input.from, scene) + 1 != ticks.size()) continue;
            if (input.walk || input.fly) {
                asked.velocity = input.fly ? *input.fly : *input.walk;
                asked.flying = input.fly.has_value();
            }
            if (input.jump) asked.jump = *input.jump != 0;
            if (input.teleport) asked.teleport = true;
            if (input.height) asked.height = *input.height;
        }
        ticks.push_back(asked);
    }
    return ticks;
}

class Rules {
public:
    Rules(const io::Scene& scene, const io::SceneRun& run, const Trace& trace, Obstacles& obstacles)
        : scene_(scene), who_(scene.character), up_(up_of(scene)),
          asked_(asked_by_tick(scene, run)), rows_(trace.character), obstacles_(obstacles) {}

    Faults check(const RuleParams& params) {
        const auto is_finite = [](const CharacterRow& row) {
            return std::isfinite(glm::length(row.feet) + row.height);
        };
        if (rows_.size() != asked_.size() || !std::all_of(rows_.begin(), rows_.end(), is_finite))
            return {{"trace", "there must be " + std::to_string(asked_.size()) + " finite rows"}};
        if (!params.clear_from) return {};

        const bool loose = std::ranges::any_of(scene_.bodies, [](const io::SceneBody& body) {
            return body.dynamics.mass.has_value();
        });
        obstacles_.rewind();
        for (tick_ = 1; tick_ < rows_.size(); ++tick_) {
            obstacles_.advance();
            const bool exempt = tick_ <= tick_at(*params.clear_from, scene_) || asked().teleport;
            steady_ = !exempt && input_is_unchanged() ? steady_ + 1 : 0;
            if (row().told && row().told->disturbed) steady_ = 0;
            if (row().told && !asked().teleport)
                faults_.merge(check_report(scene_, rows_, tick_, steady_ > 0 && !asked().flying));
            if (exempt) continue;
            overlap(params.may_be_crushed && row().crushed ? Among::static_bodies : Among::all);
            if (!loose) hover();
            if (!row().told || !row().told->disturbed) check_motion();
        }
        return faults_;
    }

private:
    [[nodiscard]] const Asked& asked() const { return asked_[tick_]; }
    [[nodiscard]] const CharacterRow& row(std::size_t back = 0) const {
        return rows_[tick_ - back];
    }
    [[nodiscard]] Vector moved(std::size_t back = 0) const {
        const Vector carried =
            row(back).told ? Vector(row(back).told->report.carried) : Vector(0.0);
        return row(back).feet - row(back + 1).feet - carried;
    }
    [[nodiscard]] double pace() const { return glm::length(asked().velocity) / scene_.hz; }

    [[nodiscard]] bool input_is_unchanged() const {
        const Asked& before = asked_[tick_ - 1];
        return asked().velocity == before.velocity && asked().height == before.height &&
               !asked().jump;
    }

    // A length for a radius of 0.3 m near the origin, at this size and with the floats' spacing
    // here.
    [[nodiscard]] double scaled(double metres) const {
        return metres * who_.radius / 0.3 +
               2 * std::numeric_limits<float>::epsilon() * glm::length(row().feet);
    }

    void fault(const char* kind, double figure) {
        if (!faults_.contains(kind)) faults_[kind] = figure_at(figure, tick_, row().feet);
    }

    void check_motion() {
        if (asked().flying) {
            tunnel();
            return;
        }
        boost();
        pop();
        jitter();
        snag();
        hang();
        flicker();
    }

    void overlap(Among among) {
        const double depth = obstacles_.depth(row().feet, row().height, among);
        if (depth > scaled(0.005)) fault("overlap", depth);
    }

    void hover() {
        if (!row().grounded) return;
        const Vector centre = row().feet + up_ * double{who_.radius};
        const double most = who_.radius + who_.skin + scaled(0.03);
        if (obstacles_.distance_to({centre, centre}, most) < most) return;
        fault("hover", obstacles_.distance_to({centre, centre}, 3 * who_.radius) - who_.radius);
    }

    void tunnel() {
        const bool unhindered =
            glm::distance(moved(), asked().velocity / scene_.hz) <= 0.001 * pace();
        if (!unhindered || pace() < who_.radius) return;
        const Vector to_middle = up_ * row().height / 2.0;
        if (obstacles_.distance_to({row(1).feet + to_middle, row().feet + to_middle},
                                   who_.radius) <= 0)
            fault("tunnel", pace());
    }

    void boost() {
        const double extra = glm::length(across(moved(), up_)) - 1.1 * pace();
        if (row().grounded && row(1).grounded && !asked().jump && extra > scaled(0.005))
            fault("boost", extra);
    }

    void pop() {
        const double rise = glm::dot(moved(), up_);
        const double most =
            who_.step_height + pace() * std::tan(double{who_.max_slope}) + scaled(0.03);
        if (row(1).grounded && !asked().jump && rise > most) fault("pop", rise);
    }

    void jitter() {
        constexpr std::size_t reversals = 5;
        if (steady_ <= reversals) return;
        for (std::size_t back = 0; back < reversals; ++back) {
            const double now = glm::length(moved(back));
            const double before = glm::length(moved(back + 1));
            const bool reversed = glm::dot(moved(back), moved(back + 1)) <= -0.5 * now * before;
            if (now < scaled(0.001) || !reversed) return;
        }
        fault("jitter", glm::length(moved()));
    }

    void snag() {
        const std::size_t window = std::max<std::size_t>(2, tick_at(0.1, scene_));
        if (steady_ < window || pace() == 0 || !row().grounded) return;
        Vector way(0.0);
        double gone = 0;
        for (std::size_t back = 0; back < window; ++back)
            gone = std::max(gone, glm::length(way += moved(back)));
        if (gone > 0.1 * static_cast<double>(window) * pace()) return;

        // The way must have been free when this tick began. A ledge that is over the step height is
        // in the way, however low.
        const double lift = std::clamp(double{who_.step_height}, scaled(0.003), scaled(0.03));
        constexpr int samples = 12;
        const Vector step = glm::normalize(asked().velocity) * (double{who_.radius} / samples);
        for (int i = 0; i <= samples; ++i) {
            const Vector ahead = row().feet - moved() + up_ * lift + step * static_cast<double>(i);
            if (obstacles_.clearance(ahead, row().height) < who_.skin + scaled(0.002)) return;
        }
        fault("snag", gone);
    }

    void hang() {
        const std::size_t window = tick_at(0.5, scene_);
        if (steady_ < window) return;
        for (std::size_t back = 0; back <= window; ++back)
            if (row(back).grounded || glm::distance(row(back).feet, row().feet) > scaled(0.002))
                return;
        fault("hang", 0.5);
    }

    // A blink is a moment in the air, with no jump, that ends where a snap should have led.
    void flicker() {
        if (!row().grounded || row(1).grounded) return;
        std::size_t air = 1;
        while (air < tick_ && !row(air + 1).grounded)
            ++air;
        if (air >= steady_ || air > std::max<std::size_t>(1, tick_at(0.05, scene_))) return;
        if (glm::dot(row(air + 1).feet - row().feet, up_) > who_.snap_distance) return;
        blinks_.push_back(tick_);
        if (blinks_.size() >= 3 && tick_ - blinks_[blinks_.size() - 3] <= tick_at(0.5, scene_))
            fault("flicker", 3);
    }

    const io::Scene& scene_;
    const CharacterParams& who_;
    Vector up_;
    std::vector<Asked> asked_;
    const std::vector<CharacterRow>& rows_;
    Obstacles& obstacles_;
    Faults faults_;
    std::size_t tick_ = 0;

    // Ticks since the input last changed.
    std::size_t steady_ = 0;

    // The tick on which each ended.
    std::vector<std::size_t> blinks_;
};

}  // namespace

Faults check_rules(const io::Scene& scene, const io::SceneRun& run, const Trace& trace,
                   Obstacles& obstacles, const RuleParams& params) {
    return Rules(scene, run, trace, obstacles).check(params);
}

}  // namespace surefoot::judge
