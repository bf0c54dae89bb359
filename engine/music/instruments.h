// General MIDI's instruments and drums, for the YM3812.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ww {

constexpr int kMidiPrograms = 128;

struct FmInstrument {
    std::string_view name;
    /// The modulator's and the carrier's in turn, for registers 0x20, 0x40, 0x60, 0x80 and 0xE0.
    std::array<std::uint8_t, 10> operators{};
    std::uint8_t feedback = 0;  ///< Register 0xC0. The modulator is never heard by itself.
};

struct FmDrum {
    FmInstrument instrument;
    int key = 0;         ///< The pitch that it is played at.
    double seconds = 0;  ///< How long it rings.
};

/// Each sounds at the pitch that it is given, and starts within a few milliseconds.
[[nodiscard]] const FmInstrument& midiInstrument(int program);
/// Keys beyond those of General MIDI get the drum that is most like the usual one there.
[[nodiscard]] const FmDrum& midiDrum(int key);

}  // namespace ww
