#include "engine/audio/filters.h"

#include <numbers>

namespace ww {

LowPass::LowPass(double hertz, int sampleRate) {
    const double warped = std::tan(std::numbers::pi * hertz / sampleRate);
    const double squared = warped * warped;
    double poleAngle = std::numbers::pi / 8;
    for (Section& section : m_sections) {
        const double damping = 2 * std::cos(poleAngle) * warped;
        const double scale = 1 / (1 + damping + squared);
        section.gain = static_cast<float>(squared * scale);
        section.feedback = {static_cast<float>(2 * (squared - 1) * scale),
                            static_cast<float>((1 - damping + squared) * scale)};
        poleAngle += std::numbers::pi / 4;
    }
}

float LowPass::next(float input) {
    float level = input;
    for (auto& [gain, feedback, memory] : m_sections) {
        if (level == 0 && zeroIfInaudible(std::abs(memory[0]) + std::abs(memory[1])) == 0) {
            memory = {};
            continue;
        }
        const float scaled = gain * level;
        level = scaled + memory[0];
        memory = {2 * scaled - feedback[0] * level + memory[1], scaled - feedback[1] * level};
    }
    return level;
}

Limiter::Limiter(int sampleRate) : m_recoveryPerFrame(2.0F / static_cast<float>(sampleRate)) {}

Stereo Limiter::next(Stereo input) {
    // A cut is held for as long as its peak is in the delay line, so the mean of the cuts is deep enough when it
    // leaves.
    if (const float peak = std::max(std::abs(input.left), std::abs(input.right)); peak * (1 - m_cut) > kCeiling) {
        m_cut = 1 - kCeiling / peak;
        m_framesToHold = kLookAhead;
    } else if (peak * (1 - m_cut + m_recoveryPerFrame * kLookAhead) > kCeiling) {
        m_framesToHold = kLookAhead;
    } else if (m_framesToHold > 0) {
        --m_framesToHold;
    } else {
        m_cut = std::max(0.0F, m_cut - m_recoveryPerFrame);
    }
    m_sumOfCuts += static_cast<double>(m_cut) - m_cuts[m_cursor];
    m_cuts[m_cursor] = m_cut;
    m_delayed[m_cursor] = input;
    m_cursor = (m_cursor + 1) % kLookAhead;
    return m_delayed[m_cursor] * static_cast<float>(1 - m_sumOfCuts / kLookAhead);
}

}  // namespace ww
