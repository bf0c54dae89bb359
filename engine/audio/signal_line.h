#pragma once

#include "engine/audio/sample_rate.h"
#include "engine/audio/timer.h"

#include <array>

namespace ww {

constexpr int kMaxSliceFrames = kHighestSampleRate / kSlicesPerSecond + 1;

/// One channel's frames for one slice. Full scale is 1.
using SliceFrames = std::array<float, kMaxSliceFrames>;

/// The wire from a device to the amplifier. Every device holds a level and changes it at moments of its own; this
/// turns those steps into output frames without aliasing, and blocks DC as a coupling capacitor does.
class SignalLine {
public:
    static constexpr int kTaps = 32;

    explicit SignalLine(int sampleRate);

    /// `position` is within the present slice. The step is heard kTaps / 2 frames later.
    void setLevel(double position, float level);
    /// Leaves the level to drain away, which is silent where a step to 0 would click.
    void release() { m_level = 0; }
    /// Ends the slice.
    [[nodiscard]] SliceFrames take(const Slice& slice);

private:
    static constexpr int kPhases = 64;
    /// A low-pass impulse for each position between two frames, both ends included.
    using Impulses = std::array<std::array<float, kTaps>, kPhases + 1>;

    [[nodiscard]] static const Impulses& impulses();

    const Impulses& m_impulses;
    float m_retention;
    float m_level = 0;
    float m_output = 0;
    std::array<float, kMaxSliceFrames + kTaps + 1> m_changes{};
};

}  // namespace ww
