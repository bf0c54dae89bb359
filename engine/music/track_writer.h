#pragma once

#include "formats/audio/sounds.h"

namespace ww {

/// The most that the length at the start of a track can count.
constexpr std::size_t kMostTrackEvents = 16'383;

[[nodiscard]] std::int64_t musicTickAt(double seconds);

/// Turns writes to the chip into a track, leaving out those that change nothing. Every register's first write is kept,
/// since a track starts, and repeats, with whatever was left in the chip.
class TrackWriter {
public:
    /// Ticks never go back.
    void write(std::int64_t tick, int address, int value);
    /// What was last written, if anything.
    [[nodiscard]] std::optional<int> valueOf(int address) const { return m_registers[address]; }
    /// Lets go of every key in the last tick, so that one pass takes exactly `ticks`.
    [[nodiscard]] Music finish(std::int64_t ticks) &&;

private:
    void waitUntil(std::int64_t tick);

    Music m_music{.events = {MusicEvent()}};
    std::int64_t m_tick = 0;
    std::array<std::optional<int>, 256> m_registers;
};

}  // namespace ww
