#pragma once

#include "formats/audio/sounds.h"

#include <span>

namespace ww {

class FmCard;

/// Steps through an IMF track, and repeats it.
class MusicPlayer {
public:
    /// `events` must outlive their playing.
    void start(std::span<const MusicEvent> events);
    /// The timer's job, 700 times a second.
    void tick(FmCard& card);

private:
    std::span<const MusicEvent> m_events;
    std::size_t m_next = 0;
    int m_ticksToWait = 0;
};

/// Lets go of the music's keys, so that its notes die away.
void releaseMusicNotes(FmCard& card);

/// The length of one pass through a track. The game ignores the last event's delay.
[[nodiscard]] std::int64_t loopTicks(std::span<const MusicEvent> events);

}  // namespace ww
