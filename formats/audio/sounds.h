#pragma once

#include "formats/base/bytes.h"
#include "formats/base/result.h"

#include <array>
#include <optional>

namespace ww {

struct SpeakerEffect {
    int priority = 0;  ///< Higher wins.
    Bytes steps;       ///< One for each 1/140 s: 0 is silence, otherwise the timer's divisor / 60.

    bool operator==(const SpeakerEffect&) const = default;
};

struct AdLibEffect {
    int priority = 0;
    /// Modulator then carrier, for registers 0x20, 0x40, 0x60, 0x80 and 0xE0. The game ignores the last six bytes.
    std::array<std::uint8_t, 16> instrument{};
    int block = 0;  ///< The octave. Only the low 3 bits count.
    Bytes steps;    ///< One for each 1/140 s: 0 is key off, otherwise the low byte of the frequency number.
    Bytes trailer;  ///< Not played: a zero and the instrument's name.

    bool operator==(const AdLibEffect&) const = default;
};

struct MusicEvent {
    std::uint8_t address = 0;  ///< A register of the YM3812.
    std::uint8_t value = 0;
    std::uint16_t delay = 0;  ///< After the write, in 1/700 s.

    bool operator==(const MusicEvent&) const = default;
};

/// An IMF track. The whole of it repeats.
struct Music {
    std::vector<MusicEvent> events;
    Bytes trailer;  ///< Not played: usually the title.

    bool operator==(const Music&) const = default;
};

/// The bytes before an effect's steps.
constexpr std::size_t kSpeakerHeaderBytes = 6;
constexpr std::size_t kAdLibHeaderBytes = 23;

// To and from chunks of AUDIOT. Decoding gives nothing for a chunk with nothing to play.

[[nodiscard]] std::optional<SpeakerEffect> decodeSpeakerEffect(ByteView chunk);
[[nodiscard]] std::optional<AdLibEffect> decodeAdLibEffect(ByteView chunk);
/// With or without the length that editors put before it in AUDIOT.
[[nodiscard]] bool isMidi(ByteView chunk);
/// Reads type 0 and type 1.
[[nodiscard]] std::optional<Music> decodeMusic(ByteView chunk);

[[nodiscard]] Bytes encodeSpeakerEffect(const SpeakerEffect& effect);
[[nodiscard]] Bytes encodeAdLibEffect(const AdLibEffect& effect);
/// Writes type 1, and refuses a track too long for its length word.
[[nodiscard]] Result<Bytes> encodeMusic(const Music& music);

}  // namespace ww
