#include "engine/audio/recorded_track.h"

#include "formats/exchange/wav.h"

namespace ww {

void RecordedTrack::prepare(const RecordedTrack* earlier) const {
    std::call_once(m_decoding, [&] {
        const bool isKnown = earlier != nullptr && earlier->wave() != nullptr && earlier->m_file == m_file;
        m_wave = isKnown ? earlier->m_wave
                         : std::make_shared<const Wave>(decodeWav(m_file.view(), {}).value_or(Wave{.sampleRate = 1}));
        m_ready = m_wave.get();
    });
}

void RecordingPlayer::start(const Wave* wave) {
    m_wave = wave != nullptr && wave->frameCount() > 0 ? wave : nullptr;
    m_position = 0;
}

Stereo RecordingPlayer::frameAt(std::size_t frame) const {
    // Recordings are made as loud as can be, and the chip's music is not.
    constexpr float kGain = 0.4F / 32768;
    const std::size_t left = frame % m_wave->frameCount() * m_wave->channels;
    const std::size_t right = left + (m_wave->channels > 1 ? 1 : 0);
    return Stereo{static_cast<float>(m_wave->samples[left]), static_cast<float>(m_wave->samples[right])} * kGain;
}

Stereo RecordingPlayer::next() {
    const auto frame = static_cast<std::size_t>(m_position / m_sampleRate);
    const float share = static_cast<float>(m_position % m_sampleRate) / static_cast<float>(m_sampleRate);
    m_position = (m_position + m_wave->sampleRate) % (static_cast<std::int64_t>(m_wave->frameCount()) * m_sampleRate);
    return frameAt(frame) * (1 - share) + frameAt(frame + 1) * share;
}

}  // namespace ww
