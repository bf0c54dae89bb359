#pragma once

#include "engine/audio/audio_settings.h"
#include "engine/audio/sample_voices.h"
#include "engine/audio/signal_line.h"

namespace ww {

/// The Disney Sound Source's queue, which the timer fills in bursts and the device empties at its own steady rate.
class SoundSourceFifo {
public:
    static constexpr int kCapacity = 16;

    /// Pushes until the queue is full or the samples run out.
    void fillFrom(SampleVoices& voices);
    [[nodiscard]] std::optional<Stereo> pop();

private:
    std::array<Stereo, kCapacity> m_levels{};
    int m_first = 0;
    int m_count = 0;
};

/// The digital-to-analogue converter of a Sound Blaster or a Sound Source, and the filter after it.
class SampleConverter {
public:
    using Frames = std::array<Stereo, kMaxSliceFrames>;

    explicit SampleConverter(int sampleRate);

    /// With any other device than those two, the converter falls silent.
    void setDevice(SampleDevice device);
    /// The timer's job, 700 times a second.
    void feedSoundSource(SampleVoices& voices);
    [[nodiscard]] Frames run(const Slice& slice, SampleVoices& voices);

private:
    void setLevel(double position, Stereo level);

    SampleDevice m_device = SampleDevice::Off;
    DeviceClock m_blasterClock;
    SoundSourceFifo m_fifo;
    SignalLine m_left;
    SignalLine m_right;
    LowPass m_leftFilter;
    LowPass m_rightFilter;
};

}  // namespace ww
