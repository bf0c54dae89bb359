// Playing a MIDI song on the eight channels of the YM3812 that the game leaves to music.
#pragma once

#include "engine/music/performance.h"
#include "formats/audio/sounds.h"

#include <bitset>
#include <map>

namespace ww {

struct Arranging {
    std::bitset<kMidiChannels> muted;
    std::map<int, int> programs;    ///< By channel, instead of the song's own. Each may be kDrumKit.
    bool skipsOpeningRest = false;  ///< Starts at the first bar that has a note.
    int mostSeconds = 0;            ///< 0 for the whole song. This also cuts a capture.

    bool operator==(const Arranging&) const = default;
};

struct Arrangement {
    Music music;                  ///< It may have more events than a track can hold.
    std::vector<SongNote> notes;  ///< As they were played, by the track's clock.
    double seconds = 0;
};

[[nodiscard]] Arrangement arrange(const MidiSong& song, const Arranging& choices = {});

}  // namespace ww
