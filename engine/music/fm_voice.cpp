#include "engine/music/fm_voice.h"

#include "engine/music/fm_registers.h"

#include <algorithm>
#include <cmath>

namespace ww {
namespace {

constexpr int kCarrierLevelByte = 3;
constexpr int kLargestFrequency = 1023;
constexpr int kHighestBlock = 7;

/// The nearest that the chip has. It lacks 11, 13 and 14.
int withMultiplierTimes(int character, int factor) {
    return (character & 0xF0) | std::min((character & 15) * factor, 15);
}

}  // namespace

void FmVoice::strike(std::int64_t tick, const FmInstrument& instrument, double key, double level) {
    release(tick);
    m_instrument = &instrument;
    // The first two bytes go with the pitch.
    for (int byte = 2; byte < std::ssize(instrument.operators); ++byte) {
        if (byte != kCarrierLevelByte)
            m_track.write(tick, fm::operatorRegister(m_channel, byte), instrument.operators[byte]);
    }
    m_track.write(tick, fm::kFeedback + m_channel, instrument.feedback);
    writeLevel(tick, level);
    writePitch(tick, key);
}

void FmVoice::follow(std::int64_t tick, double key, double level) {
    constexpr double kLeastSemitones = 0.06;
    writeLevel(tick, level);
    // A bend that comes to rest on a note lands on it exactly.
    if (std::abs(key - m_key) >= kLeastSemitones || key == std::round(key))
        writePitch(tick, key);
}

void FmVoice::release(std::int64_t tick) {
    const int address = fm::kKeyAndBlock + m_channel;
    m_track.write(tick, address, m_track.valueOf(address).value_or(0) & ~fm::kKeyOn);
}

void FmVoice::writeLevel(std::int64_t tick, double level) {
    constexpr double kDecibelsAStep = 0.75;
    constexpr double kQuietest = 63;
    // Eight voices at their loudest would drown the game's sounds.
    constexpr double kHeadroom = 8;
    // General MIDI squares a volume.
    const double loss = level > 0 ? -40 * std::log10(level) / kDecibelsAStep : kQuietest;
    const double steps = std::min(m_instrument->operators[kCarrierLevelByte] + kHeadroom + loss, kQuietest);
    m_track.write(tick, fm::operatorRegister(m_channel, kCarrierLevelByte), static_cast<int>(std::lround(steps)));
}

void FmVoice::writePitch(std::int64_t tick, double key) {
    constexpr int kLargestFactor = 4;
    m_key = key;
    double frequency = std::ldexp(440 * std::exp2((key - 69) / 12) / fm::kSamplesPerSecond, 20);
    // The lowest block that holds it is the most exact. Above the highest, the operators run faster instead.
    int block = 0;
    int factor = 1;
    for (; frequency > kLargestFrequency && factor < kLargestFactor; frequency /= 2) {
        factor *= block == kHighestBlock ? 2 : 1;
        block = std::min(block + 1, kHighestBlock);
    }
    const auto number = static_cast<int>(std::lround(std::min<double>(frequency, kLargestFrequency)));
    for (const int byte : {0, 1})
        m_track.write(tick, fm::operatorRegister(m_channel, byte),
                      withMultiplierTimes(m_instrument->operators[byte], factor));
    m_track.write(tick, fm::kFrequency + m_channel, number & 0xFF);
    m_track.write(tick, fm::kKeyAndBlock + m_channel, fm::kKeyOn | block << 2 | number >> 8);
}

}  // namespace ww
