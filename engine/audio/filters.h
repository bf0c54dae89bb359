#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace ww {

/// Full scale is 1.
struct Stereo {
    float left = 0;
    float right = 0;

    bool operator==(const Stereo&) const = default;
    friend constexpr Stereo operator+(Stereo a, Stereo b) { return {a.left + b.left, a.right + b.right}; }
    friend constexpr Stereo operator-(Stereo a, Stereo b) { return {a.left - b.left, a.right - b.right}; }
    friend constexpr Stereo operator*(Stereo a, float gain) { return {a.left * gain, a.right * gain}; }
};

/// Ends a decay before it reaches subnormal numbers, which are very slow to compute with.
[[nodiscard]] inline float zeroIfInaudible(float level) {
    return std::abs(level) < 1e-6F ? 0 : level;
}

/// A gain that slides to each new value, since a jump would click.
class Fader {
public:
    explicit Fader(int sampleRate) : m_step(100.0F / static_cast<float>(sampleRate)) {}

    void slideTo(float gain) { m_target = gain; }
    void arrive() { m_gain = m_target; }
    /// The gain for one more frame.
    [[nodiscard]] float next() { return m_gain += std::clamp(m_target - m_gain, -m_step, m_step); }

private:
    float m_step;
    float m_target = 1;
    float m_gain = 1;
};

/// A fourth-order Butterworth low-pass filter.
class LowPass {
public:
    LowPass(double hertz, int sampleRate);

    [[nodiscard]] float next(float input);

private:
    struct Section {
        float gain = 0;
        std::array<float, 2> feedback{};
        std::array<float, 2> memory{};
    };

    std::array<Section, 2> m_sections;
};

/// Turns the mix down just before a peak that would clip. Anything quieter passes unchanged, though delayed.
class Limiter {
public:
    static constexpr float kCeiling = 0.97F;
    static constexpr int kLookAhead = 64;

    explicit Limiter(int sampleRate);

    [[nodiscard]] Stereo next(Stereo input);

private:
    float m_recoveryPerFrame;
    float m_cut = 0;  ///< The share of the level to take off.
    int m_framesToHold = 0;
    int m_cursor = 0;
    double m_sumOfCuts = 0;
    std::array<float, kLookAhead> m_cuts{};
    std::array<Stereo, kLookAhead> m_delayed{};
};

}  // namespace ww
