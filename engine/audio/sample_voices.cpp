#include "engine/audio/sample_voices.h"

#include <utility>

namespace ww {
namespace {

constexpr int kSampleSilence = 128;
/// A sample at its loudest is full scale, which sets it against the music as DOSBox does. The limiter makes room.
constexpr float kSampleGain = 1.0F / 128;
/// For each byte played: a seam fades within about 3 ms, and a change of panning takes about 10.
constexpr float kSeamRetention = 0.85F;
constexpr float kPanningEase = 0.04F;

Stereo levelOf(std::uint8_t byte, Stereo gains) {
    return gains * (static_cast<float>(byte - kSampleSilence) * kSampleGain);
}

}  // namespace

bool SampleVoices::start(ByteView bytes, int priority, std::optional<Point> source, bool mix) {
    Voice& voice = *std::ranges::min_element(
        m_voices, {}, [](const Voice& other) { return std::pair(other.priority, other.remaining.size()); });
    if (bytes.empty() || priority < (mix ? voice.priority : this->priority()))
        return false;
    if (mix)
        end(voice);
    else
        stop();
    const Stereo gains = gainsFor(source);
    voice = {bytes, priority, source, gains, gains, levelOf(bytes.front(), gains)};
    m_seam = m_seam - voice.lastLevel;
    return true;
}

void SampleVoices::end(Voice& voice) {
    m_seam = m_seam + voice.lastLevel;
    voice = {};
}

void SampleVoices::stop() {
    for (Voice& voice : m_voices)
        end(voice);
}

void SampleVoices::clear() {
    m_voices = {};
    m_seam = {};
}

void SampleVoices::setListener(const std::optional<Eye>& listener) {
    m_listener = listener;
    for (Voice& voice : m_voices)
        voice.wantedGains = gainsFor(voice.source);
}

Stereo SampleVoices::gainsFor(const std::optional<Point>& source) const {
    return m_listener && source ? gainsOf(attenuationAt(*m_listener, *source)) : Stereo{1, 1};
}

bool SampleVoices::isPlaying() const {
    return std::ranges::any_of(m_voices, [](const Voice& voice) { return !voice.remaining.empty(); });
}

int SampleVoices::priority() const {
    return std::ranges::max_element(m_voices, {}, &Voice::priority)->priority;
}

SampleVoices::Output SampleVoices::next() {
    Output output{m_seam};
    m_seam = {zeroIfInaudible(m_seam.left * kSeamRetention), zeroIfInaudible(m_seam.right * kSeamRetention)};
    for (Voice& voice : m_voices) {
        if (voice.remaining.empty())
            continue;
        const std::uint8_t byte = voice.remaining.front();
        voice.remaining = voice.remaining.subspan(1);
        voice.gains = voice.gains + (voice.wantedGains - voice.gains) * kPanningEase;
        voice.lastLevel = levelOf(byte, voice.gains);
        output.level = output.level + voice.lastLevel;
        output.raw += byte - kSampleSilence;
        if (voice.remaining.empty())
            end(voice);
    }
    return output;
}

}  // namespace ww
