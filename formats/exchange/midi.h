#pragma once

#include "formats/base/blob.h"
#include "formats/base/result.h"

#include <array>

namespace ww {

constexpr int kMidiChannels = 16;
/// Of any song or capture that is read.
constexpr int kLongestSongMinutes = 30;

struct MidiEvent {
    enum class Kind : std::uint8_t { NoteOff = 8, NoteOn = 9, Controller = 11, Program = 12, Bend = 14 };

    double seconds = 0;
    Kind kind = Kind::NoteOff;
    std::uint8_t channel = 0;
    std::uint8_t first = 0;   ///< A key, a controller, a program, or the low seven bits of a bend.
    std::uint8_t second = 0;  ///< A note that starts has a velocity above 0.

    bool operator==(const MidiEvent&) const = default;
};

/// All the tracks of a MIDI file as one, with its tempos worked in.
struct MidiSong {
    std::vector<MidiEvent> events;  ///< In order of time.
    /// Where it repeats: at the end of the file, or of the last bar with a note in it if that is sooner.
    double seconds = 0;
    double firstBarSeconds = 0;  ///< The start of the first bar with a note in it.
    /// That of the track that plays on each channel, if it plays on no other.
    std::array<std::string, kMidiChannels> trackNames;
};

/// Bare, in a RIFF wrapper, or after the length that AUDIOT gives it.
[[nodiscard]] bool isMidiFile(ByteView bytes);
/// Reads types 0 and 1.
[[nodiscard]] Result<MidiSong> decodeMidi(const NamedBlob& file);

}  // namespace ww
