// The mixer's time. Everything is counted in whole numbers, so nothing drifts however long it runs.
#pragma once

#include <cstdint>

namespace ww {

constexpr int kEffectStepsPerSecond = 140;
constexpr int kMusicTicksPerSecond = 700;
/// The mixer works in slices as long as the shortest time between two interrupts.
constexpr int kSlicesPerSecond = 7000;

/// The game's one timer interrupt, which runs only as fast as the sounds in play need.
class InterruptTimer {
public:
    enum class Rate : std::uint16_t {
        Effects = kEffectStepsPerSecond,
        Music = kMusicTicksPerSecond,
        SpeakerSamples = kSlicesPerSecond,
    };

    /// The jobs that are due at the start of a slice.
    struct Work {
        bool speakerSample = false;
        bool effectStep = false;
        bool musicTick = false;  ///< The Sound Source is fed at the same time.
    };

    /// Moves on one slice. The slower jobs keep their beat when the rate changes.
    [[nodiscard]] Work advance(Rate rate) {
        const auto isDue = [&](Rate job) {
            return rate >= job && m_slice % (kSlicesPerSecond / static_cast<int>(job)) == 0;
        };
        const Work work{isDue(Rate::SpeakerSamples), isDue(Rate::Effects), isDue(Rate::Music)};
        m_slice = (m_slice + 1) % kSlicesPerSecond;
        return work;
    }

private:
    int m_slice = 0;
};

/// Where one slice lies in the output, measured in frames from the first frame that it completes.
struct Slice {
    double start = 0;  ///< Less than 1.
    double length = 0;
    int frames = 0;  ///< How many it completes.
};

/// A device's own oscillator, divided down.
class DeviceClock {
public:
    /// The first pulse is at the start of the next slice.
    DeviceClock(int hertz, int divisor) : m_hertz(hertz), m_period(std::int64_t{divisor} * kSlicesPerSecond) {}

    /// Calls `pulse(double position)` for each pulse within the slice.
    template <typename Pulse>
    void run(const Slice& slice, Pulse&& pulse) {
        const double framesPerUnit = slice.length / static_cast<double>(m_hertz);
        for (; m_next < m_hertz; m_next += m_period)
            pulse(slice.start + static_cast<double>(m_next) * framesPerUnit);
        m_next -= m_hertz;
    }

private:
    // Times are in units of which a slice has `m_hertz`.
    std::int64_t m_hertz;
    std::int64_t m_period;
    std::int64_t m_next = 0;
};

}  // namespace ww
