#include "engine/audio/offline_mix.h"

#include "engine/audio/mixer.h"

namespace ww {
namespace {

/// About -66 dB.
constexpr int kQuietestTail = 16;

/// The number of samples that `count` beats take.
std::size_t samplesFor(std::int64_t count, int beatsPerSecond) {
    return 2 * static_cast<std::size_t>(count * kDefaultSampleRate / beatsPerSecond);
}

template <typename Source>
void renderUpTo(Source& source, StereoSamples& samples, std::size_t size) {
    const std::size_t done = samples.size();
    samples.resize(size);
    source.render(std::span(samples).subspan(done));
}

/// Takes the last 3 ms down to 0, so that a sound that is cut short does not end in a click.
StereoSamples fadedOut(StereoSamples samples) {
    const int length = static_cast<int>(std::min(samples.size(), samplesFor(3, 1000)));
    const auto end = std::span(samples).last(length);
    for (int i = 0; i < length; ++i)
        end[i] = static_cast<std::int16_t>(end[i] * ((length - 1 - i) / 2) / (length / 2));
    return samples;
}

}  // namespace

StereoSamples mixEffect(const SoundBank& bank, const AudioSettings& settings, const SoundEvent& event) {
    constexpr int kNorth = 90;
    Mixer mixer(kDefaultSampleRate);
    mixer.setBank(&bank);
    mixer.setSettings(settings);
    mixer.setListener({.angle = kNorth, .sin = sine(kNorth), .cos = cosine(kNorth)});
    mixer.play(event);

    StereoSamples samples;
    for (int milliseconds = 1; mixer.synthesizedSound() || mixer.isSamplePlaying(); ++milliseconds)
        renderUpTo(mixer, samples, samplesFor(milliseconds, 1000));
    if (samples.empty())
        return samples;

    // A synthesized effect frees its voice as its last step begins.
    const std::size_t shortest = samples.size() + samplesFor(1, kEffectStepsPerSecond);
    renderUpTo(mixer, samples, samples.size() + samplesFor(990, 1000));
    while (samples.size() > shortest && std::abs(samples.back()) < kQuietestTail &&
           std::abs(samples[samples.size() - 2]) < kQuietestTail)
        samples.resize(samples.size() - 2);
    return fadedOut(std::move(samples));
}

StereoSamples mixTrack(const SoundBank& bank, int track, const std::stop_token& stop) {
    const std::size_t size =
        bank.recording(track) != nullptr
            ? samplesFor(std::llround(bank.secondsOfTrack(track) * kDefaultSampleRate), kDefaultSampleRate)
            : samplesFor(loopTicks(bank.track(track)), kMusicTicksPerSecond);
    Mixer mixer(kDefaultSampleRate);
    mixer.setBank(&bank);
    mixer.playMusic(track);
    StereoSamples samples;
    while (samples.size() < size && !stop.stop_requested())
        renderUpTo(mixer, samples, std::min(size, samples.size() + samplesFor(1, 10)));
    return fadedOut(std::move(samples));
}

Soundtrack::Soundtrack(std::shared_ptr<const SoundBank> bank, const AudioSettings& settings, int track) {
    m_system.setBank(std::move(bank));
    m_system.setSettings(settings);
    m_system.playMusic(track);
}

void Soundtrack::addFrame(const GameState& state, const Events& events, int tics) {
    m_system.playFrame(state, events);
    m_tics += tics;
    renderUpTo(m_system, m_samples, samplesFor(m_tics, kTicsPerSecond));
}

StereoSamples Soundtrack::finish() && {
    return fadedOut(std::move(m_samples));
}

}  // namespace ww
