#include "tests/support/listening/test_sounds.h"

#include <cmath>
#include <numbers>

namespace ww::test {
namespace {

/// A silent modulator, and a carrier that sustains at full level with the fastest attack and release.
constexpr std::array<std::uint8_t, 16> kSineInstrument{0x21, 0x21, 0x3F, 0x00, 0x00, 0xF0, 0x0F, 0x0F};

}  // namespace

Effect steadyEffect(std::uint8_t byte, int steps, int priority, int block) {
    const Bytes data(static_cast<std::size_t>(steps), byte);
    return {.speaker = {priority, data}, .adLib = {priority, kSineInstrument, block, data}};
}

/// At half strength, which leaves the limiter idle.
Bytes sineSample(int period, int length) {
    Bytes bytes;
    for (int i = 0; i < length; ++i)
        bytes.push_back(
            static_cast<std::uint8_t>(128 + std::lround(63.5 * std::sin(2 * std::numbers::pi * (i + 0.25) / period))));
    return bytes;
}

void addSampledEffect(SoundBank& bank, int number, Bytes sample, int priority) {
    bank.effects[number] = steadyEffect(100, 14, priority);
    bank.effects[number].sample = static_cast<int>(bank.samples.size());
    bank.samples.push_back(std::move(sample));
}

Music melody(const std::vector<Note>& notes, int channel) {
    Music music;
    const auto write = [&](int address, int value, std::uint16_t delay = 0) {
        music.events.push_back({static_cast<std::uint8_t>(address + channel), static_cast<std::uint8_t>(value), delay});
    };
    for (int i = 0; i < 8; ++i)
        write(0x20 * (1 + i / 2) + 3 * (i % 2), kSineInstrument[i]);
    for (const Note& note : notes) {
        write(0xA0, note.frequencyNumber);
        write(0xB0, 0x20 + 4 * 5, note.ticks);
        write(0xB0, 4 * 5, note.restTicks);
    }
    music.events.push_back({0, 0, 5000});  // The game ignores the last delay.
    return music;
}

}  // namespace ww::test
