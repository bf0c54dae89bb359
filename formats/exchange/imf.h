#pragma once

#include "formats/audio/sounds.h"
#include "formats/base/blob.h"

namespace ww {

/// The game's ticks a second. A file does not state its own: Commander Keen's have 560, and Duke Nukem II's 280.
constexpr int kMusicRate = 700;

enum class ImfType : std::uint8_t {
    Bare,     ///< Type 0: events alone.
    Counted,  ///< Type 1: a length, the events and a trailer, as in AUDIOT.
};

/// Reads an IMF or WLF file of either type, with or without the "ADLIB" wrapper. Delays stay as they are.
[[nodiscard]] Result<Music> decodeImf(const NamedBlob& file);
[[nodiscard]] Result<Bytes> encodeImf(const Music& music, ImfType type = ImfType::Counted);

/// The same tune at another number of ticks a second. Rounding does not add up along the track.
[[nodiscard]] Music retimed(const Music& music, int fromRate, int toRate = kMusicRate);

}  // namespace ww
