#pragma once

#include "engine/audio/signal_line.h"
#include "engine/music/fm_registers.h"

#include <bitset>
#include <memory>

class CNemuopl;

namespace ww {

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
