#pragma once

#include "engine/audio/signal_line.h"

#include <optional>

namespace ww {

/// The PC speaker, moved either by the timer chip's square wave or directly. It rests half way between in and out,
/// where a real one rests in: that leaves out the thump with which each sound would start and end.
class Speaker {
public:
    explicit Speaker(int sampleRate) : m_line(sampleRate) {}

    /// A byte of an effect: 0 for silence, otherwise a sixtieth of the timer's divisor. A repeat keeps the phase.
    void setTone(std::uint8_t tone);
    /// Moves the cone at the start of the next slice.
    void setCone(bool isOut);
    void rest();

    [[nodiscard]] SliceFrames run(const Slice& slice);

private:
    SignalLine m_line;
    std::uint8_t m_tone = 0;
    std::optional<DeviceClock> m_halfWaves;
    int m_cone = 0;  ///< -1 is in and 1 is out.
};

}  // namespace ww
