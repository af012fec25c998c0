// A program that is linked with -ffast-math, and many an audio or physics thread, has the processor
// flush subnormal numbers to zero. Whatever dies away would then end on other bits.
#pragma once

#include <cstdint>

namespace surefoot::base {

/// This thread keeps subnormal numbers for as long as one of these lives.
class KeepSubnormals {
public:
    KeepSubnormals();
    KeepSubnormals(const KeepSubnormals&) = delete;
    KeepSubnormals& operator=(const KeepSubnormals&) = delete;
    ~KeepSubnormals() {
        if (cleared_ != 0) restore();
    }

private:
    void restore() const;

    /// The bits of the control register that were found set.
    std::uint32_t cleared_;
};

}  // namespace surefoot::base
