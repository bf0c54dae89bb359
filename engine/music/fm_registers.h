#pragma once

#include <array>
#include <cstdint>

/// The YM3812's registers. Those of a channel or an operator are channel 0's.
namespace ww::fm {

constexpr std::uint8_t kWaveformSwitch = 0x01;
constexpr std::uint8_t kKeyboardSplit = 0x08;
constexpr std::uint8_t kFrequency = 0xA0;
constexpr std::uint8_t kKeyAndBlock = 0xB0;
constexpr std::uint8_t kDepthAndRhythm = 0xBD;
constexpr std::uint8_t kFeedback = 0xC0;
/// The modulator's and the carrier's in turn, in the order that an effect stores its instrument.
constexpr std::array<std::uint8_t, 10> kOperatorRegisters{0x20, 0x23, 0x40, 0x43, 0x60, 0x63, 0x80, 0x83, 0xE0, 0xE3};

constexpr std::uint8_t kKeyOn = 0x20;
constexpr int kChannels = 9;
constexpr double kSamplesPerSecond = 49'716;

/// The register that holds one of an instrument's ten bytes for a channel.
[[nodiscard]] constexpr int operatorRegister(int channel, int byte) {
    return kOperatorRegisters[byte] + channel / 3 * 8 + channel % 3;
}

}  // namespace ww::fm
