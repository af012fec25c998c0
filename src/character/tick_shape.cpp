// The parts of a tick in which the capsule turns or changes its height.
#include "character/sweep.hpp"
#include "character/tick.hpp"

namespace surefoot::character {

// It turns about the centre of its lower sphere, which therefore stays clear. If its head would
// swing further than a push out can safely undo, it folds into that sphere and `resize` unfolds it.
void Tick::turn_up() {
    const Vec3 up = glm::normalize(*request_.up);
    if (up == state_.up) return;
    turned_ = true;
    base_feet_ = base_feet_ + Double3((state_.up - up) * params_.radius);
    folded_ = capsule_.length * glm::distance(up, state_.up) > gauge_.level_stride;
    if (folded_) capsule_.set_height(state_.height = 2 * params_.radius);
    state_.up = up;
    pushed_out_ = Frame(Vec3(0.0F), up).between(start_feet_, base_feet_);
}

void Tick::resize() {
    const float wanted = std::max(request_.height.value_or(params_.height), 2 * params_.radius);
    float growth = wanted - state_.height;
    if (growth == 0) return;
    const Anchor anchor = request_.anchor;
    float downward = anchor == Anchor::feet || folded_ ? 0
                     : anchor == Anchor::head          ? growth
                                                       : growth / 2;
    if (growth > 0) {
        const float above = sweep(capsule_, centre_, upward(1), growth).distance;
        const bool may_lower = folded_ || anchor != Anchor::feet;
        const float below = may_lower ? sweep(capsule_, centre_, upward(-1), growth).distance : 0;
        report_.no_room = above + below < growth - gauge_.epsilon;
        if (report_.no_room && !folded_) return;
        if (report_.no_room) growth = above + below;
        downward = std::min(std::max(downward, growth - above), below);
    }
    state_.height = report_.no_room ? state_.height + growth : wanted;
    capsule_.set_height(state_.height);
    displace(centre_ - upward(downward), pushed_out_);
}

}  // namespace surefoot::character
