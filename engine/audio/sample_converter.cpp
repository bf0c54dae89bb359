#include "engine/audio/sample_converter.h"

namespace ww {
namespace {

/// The game asks for 7000 Hz, but the card counts whole microseconds, which makes 7042.25.
constexpr int kBlasterHertz = 1000000;
constexpr int kBlasterDivisor = kBlasterHertz / 7000;
/// Passes all that a sample can hold, and removes most of the whistle that its steps add.
constexpr double kConverterCutoffHertz = 3800;

}  // namespace

void SoundSourceFifo::fillFrom(SampleVoices& voices) {
    while (m_count < kCapacity && voices.isSounding())
        m_levels[(m_first + m_count++) % kCapacity] = voices.next().level;
}

std::optional<Stereo> SoundSourceFifo::pop() {
    if (m_count == 0)
        return std::nullopt;
    const Stereo level = m_levels[m_first];
    m_first = (m_first + 1) % kCapacity;
    --m_count;
    return level;
}

SampleConverter::SampleConverter(int sampleRate)
    : m_blasterClock(kBlasterHertz, kBlasterDivisor),
      m_left(sampleRate),
      m_right(sampleRate),
      m_leftFilter(kConverterCutoffHertz, sampleRate),
      m_rightFilter(kConverterCutoffHertz, sampleRate) {}

void SampleConverter::setDevice(SampleDevice device) {
    m_device = device;
    m_fifo = {};
    m_left.release();
    m_right.release();
}

void SampleConverter::feedSoundSource(SampleVoices& voices) {
    if (m_device == SampleDevice::SoundSource)
        m_fifo.fillFrom(voices);
}

void SampleConverter::setLevel(double position, Stereo level) {
    m_left.setLevel(position, level.left);
    m_right.setLevel(position, level.right);
}

SampleConverter::Frames SampleConverter::run(const Slice& slice, SampleVoices& voices) {
    if (m_device == SampleDevice::SoundBlaster || m_device == SampleDevice::SoundBlasterPro)
        m_blasterClock.run(slice, [&](double position) { setLevel(position, voices.next().level); });
    else if (const auto level = m_fifo.pop())  // The Sound Source's 7000 Hz is one byte a slice.
        setLevel(slice.start, *level);

    const SliceFrames left = m_left.take(slice);
    const SliceFrames right = m_right.take(slice);
    Frames frames;
    for (int i = 0; i < slice.frames; ++i)
        frames[i] = {m_leftFilter.next(left[i]), m_rightFilter.next(right[i])};
    return frames;
}

}  // namespace ww
