#pragma once

#include "formats/audio/sounds.h"

#include <cmath>

namespace ww::test {

/// A note as the chip's registers have it.
struct ChipNote {
    int channel = 0;
    double start = 0;
    double end = -1;
    double key = 0;      ///< MIDI's, with any fraction.
    double lastKey = 0;  ///< Just before it ends.
    int loss = 0;        ///< Of the carrier, in steps of 0.75 dB.
    int lastLoss = 0;
};

[[nodiscard]] inline std::vector<ChipNote> chipNotesOf(const Music& music) {
    std::array<int, 256> chip{};
    std::array<std::optional<std::size_t>, 9> sounding;
    std::vector<ChipNote> notes;
    int tick = 0;
    for (const MusicEvent event : music.events) {
        chip[event.address] = event.value;
        for (int channel = 0; channel < 9; ++channel) {
            const int carrier = channel / 3 * 8 + channel % 3 + 3;
            const int high = chip[0xB0 + channel];
            const double hertz = std::ldexp(((high & 3) << 8 | chip[0xA0 + channel]) * 49716.0, (high >> 2 & 7) - 20);
            const double key = 69 + 12 * std::log2(hertz * (chip[0x20 + carrier] & 15) / 440);
            const int loss = chip[0x40 + carrier] & 63;
            auto& note = sounding[channel];
            if ((high & 0x20) == 0 && note) {
                notes[*std::exchange(note, std::nullopt)].end = tick / 700.0;
            } else if ((high & 0x20) != 0 && !note) {
                note = notes.size();
                notes.push_back({channel, tick / 700.0, -1, key, key, loss, loss});
            } else if (note) {
                notes[*note].lastKey = key;
                notes[*note].lastLoss = loss;
            }
        }
        tick += event.delay;
    }
    return notes;
}

}  // namespace ww::test
