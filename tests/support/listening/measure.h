// Measures rendered sound as an instrument would, knowing nothing of how it was made.
#pragma once

#include "engine/audio/sample_rate.h"

#include <cstdint>
#include <span>
#include <vector>

namespace ww::test {

enum class Side : std::uint8_t { Left, Right };

/// One side of a stereo recording. Times are in seconds, and full scale is 1.
class Signal {
public:
    explicit Signal(std::span<const std::int16_t> stereo, Side side = Side::Left, int sampleRate = kDefaultSampleRate);

    [[nodiscard]] Signal between(double from, double to) const;
    [[nodiscard]] double seconds() const;

    [[nodiscard]] double peak() const;
    [[nodiscard]] double rms() const;
    /// The largest change from one frame to the next.
    [[nodiscard]] double steepestStep() const;
    /// From the rising zero crossings, so it suits one plain tone.
    [[nodiscard]] double hertz() const;
    /// The amplitude of one frequency.
    [[nodiscard]] double strengthAt(double hertz) const;

    /// The moments at which the level passes `threshold` after at least 20 ms under it, or at the start.
    [[nodiscard]] std::vector<double> onsets(double threshold) const;
    /// From the first moment over `threshold` to the last.
    [[nodiscard]] double soundingSeconds(double threshold) const;

private:
    Signal(std::vector<double> levels, int sampleRate) : m_levels(std::move(levels)), m_sampleRate(sampleRate) {}

    std::vector<double> m_levels;
    int m_sampleRate;
};

[[nodiscard]] double decibels(double ratio);

}  // namespace ww::test

#define WW_COMPARE_NEAR(actual, expected, tolerance)                                                      \
    do {                                                                                                  \
        const double wwActual = (actual);                                                                 \
        const double wwExpected = (expected);                                                             \
        QVERIFY2(std::abs(wwActual - wwExpected) <= (tolerance),                                          \
                 qPrintable(QString(#actual " is %1, not %2").arg(wwActual, 0, 'g', 8).arg(wwExpected))); \
    } while (false)
