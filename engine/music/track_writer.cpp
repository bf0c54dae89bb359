#include "engine/music/track_writer.h"

#include "engine/music/fm_registers.h"
#include "formats/exchange/imf.h"

#include <cmath>

namespace ww {

std::int64_t musicTickAt(double seconds) {
    return std::llround(seconds * kMusicRate);
}

void TrackWriter::write(std::int64_t tick, int address, int value) {
    if (std::exchange(m_registers[address], value) == value)
        return;
    waitUntil(tick);
    m_music.events.push_back({static_cast<std::uint8_t>(address), static_cast<std::uint8_t>(value)});
}

Music TrackWriter::finish(std::int64_t ticks) && {
    constexpr int kDrumKeys = 0x1F;
    // The game ignores the last event's delay, and starts again in the tick after it.
    const std::int64_t last = std::max(ticks - 1, m_tick);
    for (int address = fm::kKeyAndBlock; address <= fm::kDepthAndRhythm; ++address) {
        if (const auto value = valueOf(address))
            write(last, address, *value & ~(address == fm::kDepthAndRhythm ? kDrumKeys : fm::kKeyOn));
    }
    if (m_tick < last) {
        waitUntil(last);
        m_music.events.emplace_back();
    }
    return std::move(m_music);
}

void TrackWriter::waitUntil(std::int64_t tick) {
    constexpr std::int64_t kLongestDelay = 0xFFFF;
    while (m_tick < tick) {
        const std::int64_t delay = std::min(tick - m_tick, kLongestDelay);
        m_music.events.back().delay = static_cast<std::uint16_t>(delay);
        m_tick += delay;
        if (m_tick < tick)
            m_music.events.emplace_back();
    }
}

}  // namespace ww
