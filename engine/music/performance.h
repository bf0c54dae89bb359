// A MIDI song as whole notes, with its pedals and controllers worked out.
#pragma once

#include "formats/exchange/midi.h"

namespace ww {

/// Counted from 0.
constexpr int kDrumChannel = 9;
/// Stands for General MIDI's drums among the programs.
constexpr int kDrumKit = 128;

struct SongNote {
    enum class Fate : std::uint8_t { Played, CutShort, Dropped, Muted };

    double start = 0;
    double release = 0;  ///< When its key is let go.
    double end = 0;      ///< Later, if the pedal holds it.
    int channel = 0;
    int key = 0;
    int velocity = 0;
    int program = 0;
    Fate fate = Fate::Played;
};

/// How a channel sounds from some moment on.
struct ChannelChange {
    double seconds = 0;
    int channel = 0;
    double semitones = 0;  ///< Its bend and its tuning.
    double level = 0;      ///< From 0 to 1: its volume and its expression.
};

struct Performance {
    std::vector<SongNote> notes;         ///< Like the changes, in order of time.
    std::vector<ChannelChange> changes;  ///< Every channel has one at the start.
};

[[nodiscard]] Performance performanceOf(const MidiSong& song);

}  // namespace ww
