#include "engine/music/captured_track.h"

#include "engine/music/fm_registers.h"
#include "engine/music/track_writer.h"

#include <algorithm>

namespace ww {
namespace {

constexpr int kRegistersOfChannel = 13;

/// Its key comes last.
int channelRegister(int channel, int index) {
    constexpr std::array kAfterOperators{fm::kFeedback, fm::kFrequency, fm::kKeyAndBlock};
    const auto operators = static_cast<int>(fm::kOperatorRegisters.size());
    return index < operators ? fm::operatorRegister(channel, index) : kAfterOperators[index - operators] + channel;
}

/// Without what only an OPL3 has: its stereo, and its further waveforms.
int valueForYm3812(int address, int value) {
    constexpr int kFirstWaveform = 0xE0;
    return address >= kFirstWaveform ? value & 3 : address >= fm::kFeedback ? value & 15 : value;
}

struct ChannelNotes {
    std::array<int, fm::kChannels> counts{};
    bool hasDrums = false;
};

ChannelNotes countNotes(const Capture& capture) {
    ChannelNotes notes;
    std::array<bool, fm::kChannels> isDown{};
    for (const auto [seconds, address, value] : capture.writes) {
        const bool on = (value & fm::kKeyOn) != 0;
        notes.hasDrums |= address == fm::kDepthAndRhythm && on;
        if (const int channel = address - fm::kKeyAndBlock; channel >= 0 && channel < fm::kChannels)
            notes.counts[channel] += !std::exchange(isDown[channel], on) && on ? 1 : 0;
    }
    return notes;
}

}  // namespace

CapturedTrack trackOfCapture(const Capture& capture, int mostSeconds) {
    constexpr int kFirstDrumChannel = 6;
    const auto [counts, hasDrums] = countNotes(capture);
    const auto candidates = std::span(counts).first(hasDrums ? kFirstDrumChannel : fm::kChannels);
    const auto spare = static_cast<int>(std::ranges::min_element(candidates) - candidates.begin());
    CapturedTrack made{.movedTo = spare > 0 ? std::optional(spare) : std::nullopt, .droppedNotes = counts[spare]};

    // Where each register goes. The timers and the switch for waveforms are the game's.
    std::array<int, 256> targets{};
    std::vector<int> needed{fm::kKeyboardSplit, fm::kDepthAndRhythm};
    for (const int address : needed)
        targets[address] = address;
    for (int channel = 0; channel < fm::kChannels; ++channel) {
        const bool plays = counts[channel] > 0 || (hasDrums && channel >= kFirstDrumChannel);
        for (int index = 0; plays && channel != spare && index < kRegistersOfChannel; ++index) {
            needed.push_back(channelRegister(channel, index));
            targets[needed.back()] = channelRegister(channel == 0 ? spare : channel, index);
        }
    }

    // A capture takes the chip to start with zeros.
    for (const auto [seconds, address, value] : capture.writes) {
        if (seconds == 0)
            std::erase(needed, address);
    }
    TrackWriter track;
    for (const int address : needed)
        track.write(0, targets[address], 0);
    const std::int64_t ticks =
        musicTickAt(mostSeconds > 0 ? std::min<double>(capture.seconds, mostSeconds) : capture.seconds);
    for (const auto [seconds, address, value] : capture.writes) {
        if (targets[address] != 0 && musicTickAt(seconds) < ticks)
            track.write(musicTickAt(seconds), targets[address], valueForYm3812(address, value));
    }
    made.music = std::move(track).finish(ticks);
    return made;
}

}  // namespace ww
