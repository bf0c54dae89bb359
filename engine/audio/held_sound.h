// Mods for the ports keep MIDI, Ogg and WAV files where the game has its own forms of sound.
#pragma once

#include "formats/audio/sounds.h"
#include "formats/base/blob.h"

namespace ww {

/// The Ogg, WAV, FLAC or MP3 file in a chunk, without any length before it. Empty if it holds none.
[[nodiscard]] Blob recordingIn(const Blob& chunk);
/// IMF as it is, or MIDI arranged for the chip. It has no events if the chunk is neither, or is damaged.
[[nodiscard]] Music musicIn(const Blob& chunk);
/// A digitized sound as it is, or a recording in the same form.
[[nodiscard]] Bytes samplesIn(const Blob& chunk);

}  // namespace ww
