#include "engine/audio/fm_chip.h"

#include <adplug/nemuopl.h>

#include <algorithm>
#include <cstdlib>

namespace ww {
namespace {

constexpr int kFmCrystalHertz = 3579545;
constexpr int kFmCrystalDivisor = 72;
/// At this rate the emulator gives its own samples, without resampling them.
constexpr int kFmNativeRate = 49716;
/// One channel at its loudest gives about 4096, which this makes a quarter of full scale.
constexpr float kFmGain = 1.0F / 16384;
/// A silent chip still flickers by 1 for each operator.
constexpr int kFmNoiseFloor = 12;
/// Longer than it takes the emulator to work through a full queue of writes.
constexpr int kFmPulsesBeforeSleep = kFmNativeRate / 10;

bool belongsToChannelZero(std::uint8_t address) {
    return address == fm::kFrequency || address == fm::kKeyAndBlock || address == fm::kFeedback ||
           std::ranges::find(fm::kOperatorRegisters, address) != fm::kOperatorRegisters.end();
}

}  // namespace

FmChip::FmChip(int sampleRate)
    : m_emulator(std::make_unique<CNemuopl>(kFmNativeRate)),
      m_clock(kFmCrystalHertz, kFmCrystalDivisor),
      m_line(sampleRate) {
    // The emulator starts with every register at 0, which is the rest of the game's set-up.
    constexpr int kAllowWaveforms = 0x20;
    m_emulator->init();
    m_emulator->write(fm::kWaveformSwitch, kAllowWaveforms);
}

FmChip::~FmChip() = default;

void FmChip::write(std::uint8_t address, std::uint8_t value) {
    constexpr int kDrumKeys = 0x1F;
    if (address >= fm::kKeyAndBlock && address < fm::kKeyAndBlock + fm::kChannels)
        m_keysDown[address - fm::kKeyAndBlock] = (value & fm::kKeyOn) != 0;
    else if (address == fm::kDepthAndRhythm)
        m_keysDown[fm::kChannels] = (value & kDrumKeys) != 0;
    m_emulator->write(address, value);
    m_pulsesUntilSleep = kFmPulsesBeforeSleep;
}

int FmChip::nextLevel() {
    std::array<short, 2> sides{};
    m_emulator->update(sides.data(), 1);
    const bool isSounding = m_keysDown.any() || std::abs(sides[0]) > kFmNoiseFloor;
    m_pulsesUntilSleep = isSounding ? kFmPulsesBeforeSleep : m_pulsesUntilSleep - 1;
    return sides[0];
}

SliceFrames FmChip::run(const Slice& slice) {
    if (m_pulsesUntilSleep > 0)
        m_clock.run(slice,
                    [&](double position) { m_line.setLevel(position, static_cast<float>(nextLevel()) * kFmGain); });
    return m_line.take(slice);
}

void FmCard::write(Writer writer, std::uint8_t address, std::uint8_t value) {
    if (belongsToChannelZero(address)) {
        if (address == fm::kKeyAndBlock && (value & fm::kKeyOn) != 0)
            m_channelZeroUser = writer;
        m_channelZero.write(address, value);
        return;
    }
    m_otherChannels.write(address, value);

    // Settings of the whole chip reach channel 0 too.
    constexpr std::uint8_t kDepthBits = 0xC0;
    if (address == fm::kKeyboardSplit) {
        m_channelZero.write(address, value);
    } else if (address == fm::kDepthAndRhythm && (value & kDepthBits) != m_depths) {
        m_depths = value & kDepthBits;
        m_channelZero.write(address, m_depths);
    }
}

}  // namespace ww
