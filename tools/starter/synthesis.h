// Turns descriptions of sounds into what the game's three kinds of hardware play.
#pragma once

#include "formats/audio/sounds.h"

#include <map>
#include <string>

namespace ww::starter {

/// An FM patch: modulator then carrier for registers 0x20, 0x40, 0x60, 0x80 and 0xE0, and last the feedback.
using Patch = std::array<std::uint8_t, 11>;

/// An effect's pitch in hertz for each 1/140 s, or 0 for silence.
using PitchCurve = std::vector<double>;

[[nodiscard]] SpeakerEffect speakerEffectOf(const PitchCurve& curve, int priority);
[[nodiscard]] AdLibEffect adLibEffectOf(const PitchCurve& curve, const Patch& patch, int priority);

/// One strand of a digitized sound.
struct Layer {
    /// "sine", "square", "saw", "noise" (cut off at the pitch), or vowels to be spoken, such as "aou".
    std::string wave;
    double start = 0;  ///< In seconds.
    double length = 0;
    double firstHz = 0;
    double lastHz = 0;
    double gain = 1;
    double decay = 0;  ///< How many times it falls by e over its length.
};

/// Unsigned 8-bit samples, at full level.
[[nodiscard]] Bytes mixLayers(const std::vector<Layer>& layers);

struct Note {
    int channel = 1;
    int start = 0;  ///< In 1/700 s.
    int length = 0;
    int key = 0;  ///< As in MIDI: 69 is 440 Hz.
};

struct Song {
    std::map<int, Patch> patches;  ///< By channel.
    std::vector<Note> notes;
    int length = 0;
};

[[nodiscard]] Music musicOf(const Song& song);

}  // namespace ww::starter
