#include "engine/audio/signal_line.h"

#include "engine/audio/filters.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ww {
namespace {

constexpr double kCouplingHertz = 20;

/// A sinc that cuts off a little below half the rate, in a Blackman window; `offset` is in frames from its middle.
double windowedSinc(double offset) {
    constexpr double kCutoff = 0.42;
    const double turn = 2 * std::numbers::pi * offset;
    const double window =
        0.42 + 0.5 * std::cos(turn / SignalLine::kTaps) + 0.08 * std::cos(2 * turn / SignalLine::kTaps);
    return offset == 0 ? window : window * std::sin(kCutoff * turn) / (kCutoff * turn);
}

}  // namespace

const SignalLine::Impulses& SignalLine::impulses() {
    static const Impulses table = [] {
        constexpr int kMiddle = kTaps / 2 - 1;
        Impulses rows{};
        for (int phase = 0; phase <= kPhases; ++phase) {
            auto& row = rows[phase];
            for (int tap = 0; tap < kTaps; ++tap)
                row[tap] = static_cast<float>(windowedSinc(tap - kMiddle - static_cast<double>(phase) / kPhases));
            const float sum = std::accumulate(row.begin(), row.end(), 0.0F);
            for (float& weight : row)
                weight /= sum;
        }
        return rows;
    }();
    return table;
}

SignalLine::SignalLine(int sampleRate)
    : m_impulses(impulses()),
      m_retention(static_cast<float>(std::exp(-2 * std::numbers::pi * kCouplingHertz / sampleRate))) {}

void SignalLine::setLevel(double position, float level) {
    const float change = level - m_level;
    if (change == 0)
        return;
    m_level = level;
    const int finePosition = static_cast<int>(position * kPhases);
    const float late = change * static_cast<float>(position * kPhases - finePosition);
    const auto& before = m_impulses[finePosition % kPhases];
    const auto& after = m_impulses[finePosition % kPhases + 1];
    float* const changes = &m_changes[finePosition / kPhases];
    for (int tap = 0; tap < kTaps; ++tap)
        changes[tap] += (change - late) * before[tap] + late * after[tap];
}

SliceFrames SignalLine::take(const Slice& slice) {
    SliceFrames frames{};
    for (int i = 0; i < slice.frames; ++i)
        frames[i] = m_output = m_output * m_retention + m_changes[i];
    m_output = zeroIfInaudible(m_output);
    std::fill(std::shift_left(m_changes.begin(), m_changes.end(), slice.frames), m_changes.end(), 0.0F);
    return frames;
}

}  // namespace ww
