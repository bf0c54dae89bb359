#pragma once

#include "engine/audio/signal_line.h"

#include <bitset>
#include <memory>

class CNemuopl;

namespace ww {

/// The YM3812's registers. Those of a channel or an operator are channel 0's.
namespace fm {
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
}  // namespace fm

/// One emulated YM3812, which costs nothing while it is silent.
class FmChip {
public:
    explicit FmChip(int sampleRate);
    ~FmChip();

    void write(std::uint8_t address, std::uint8_t value);
    [[nodiscard]] SliceFrames run(const Slice& slice);

private:
    [[nodiscard]] int nextLevel();

    std::unique_ptr<CNemuopl> m_emulator;
    DeviceClock m_clock;
    SignalLine m_line;
    std::bitset<fm::kChannels + 1> m_keysDown;  ///< The last stands for any drum.
    int m_pulsesUntilSleep = 0;
};

/// The card's one chip, with music and effects on separate outputs so that each can have a volume. Channel 0 runs on
/// an emulator of its own, but both still write to it, so a track can spoil an effect as it does in the game.
class FmCard {
public:
    enum class Writer : std::uint8_t { Music, Effect };

    explicit FmCard(int sampleRate) : m_channelZero(sampleRate), m_otherChannels(sampleRate) {}

    void write(Writer writer, std::uint8_t address, std::uint8_t value);
    /// Who last started a note on channel 0.
    [[nodiscard]] Writer channelZeroUser() const { return m_channelZeroUser; }

    [[nodiscard]] SliceFrames runChannelZero(const Slice& slice) { return m_channelZero.run(slice); }
    [[nodiscard]] SliceFrames runOtherChannels(const Slice& slice) { return m_otherChannels.run(slice); }

private:
    FmChip m_channelZero;
    FmChip m_otherChannels;
    Writer m_channelZeroUser = Writer::Effect;
    std::uint8_t m_depths = 0;
};

}  // namespace ww
