#include "engine/audio/music_player.h"

#include "engine/audio/fm_chip.h"

namespace ww {

void MusicPlayer::start(std::span<const MusicEvent> events) {
    m_events = events;
    m_next = 0;
    m_ticksToWait = 0;
}

void MusicPlayer::tick(FmCard& card) {
    while (m_next < m_events.size() && m_ticksToWait == 0) {
        const MusicEvent& event = m_events[m_next++];
        card.write(FmCard::Writer::Music, event.address, event.value);
        m_ticksToWait = event.delay;
    }
    if (m_next == m_events.size())
        start(m_events);
    else
        --m_ticksToWait;
}

void releaseMusicNotes(FmCard& card) {
    card.write(FmCard::Writer::Music, fm::kDepthAndRhythm, 0);
    // The game leaves channel 0 alone, but then a note that a mod's track plays there would never end.
    const int first = card.channelZeroUser() == FmCard::Writer::Music ? 0 : 1;
    for (int channel = first; channel < fm::kChannels; ++channel)
        card.write(FmCard::Writer::Music, static_cast<std::uint8_t>(fm::kKeyAndBlock + channel), 0);
}

std::int64_t loopTicks(std::span<const MusicEvent> events) {
    if (events.empty())
        return 0;
    std::int64_t ticks = 1;
    for (const MusicEvent& event : events.first(events.size() - 1))
        ticks += event.delay;
    return ticks;
}

}  // namespace ww
