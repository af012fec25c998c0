#pragma once

#include "io/refusal.hpp"

#include <algorithm>
#include <functional>

namespace surefoot::io {

/// Tells a game how far a load is, and cancels the load if the game asks. Cheap to call often.
class Progress {
public:
    explicit Progress(std::function<bool(float)> listener = {}) : listener_(std::move(listener)) {}

    /// Starts the next stage of the work, which ends at this share of the whole.
    void begin_stage(float end) {
        start_ = end_;
        end_ = end;
        tell(start_);
    }

    /// Within the stage.
    void reach(std::size_t done, std::size_t total) {
        if (!listener_ || total == 0) return;
        const float part = static_cast<float>(std::min(done, total)) / static_cast<float>(total);
        const float share = std::min(start_ + (end_ - start_) * part, end_);
        if (share >= told_ + least_news) tell(share);
    }

    void finish() { tell(1); }

private:
    // A bar shows no finer step than this.
    static constexpr float least_news = 0.005F;

    void tell(float share) {
        told_ = share;
        if (listener_ && !listener_(share))
            refuse(0, "loading was cancelled", ErrorCode::cancelled);
    }

    std::function<bool(float)> listener_;
    float start_ = 0;
    float end_ = 0;
    float told_ = 0;
};

}  // namespace surefoot::io
