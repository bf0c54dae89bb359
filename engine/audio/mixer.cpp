#include "engine/audio/mixer.h"

#include "engine/rules/sounds.h"

#include <limits>

namespace ww {
namespace {

/// Squared, so that half way sounds about half as loud.
float gainOfVolume(int volume) {
    const float share = static_cast<float>(std::clamp(volume, 0, kFullVolume)) / kFullVolume;
    return share * share;
}

std::int16_t toSixteenBits(float level) {
    const float scaled = level * std::numeric_limits<std::int16_t>::max();
    return static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
}

}  // namespace

Mixer::Mixer(int sampleRate)
    : m_sampleRate(sampleRate),
      m_listener(Eye::behind({}, 0)),
      m_card(sampleRate),
      m_speaker(sampleRate),
      m_converter(sampleRate),
      m_recording(sampleRate),
      m_effectVoice(m_card, m_speaker),
      m_musicFader(sampleRate),
      m_effectFader(sampleRate),
      m_channelZeroFader(sampleRate),
      m_limiter(sampleRate) {
    m_converter.setDevice(m_settings.samples);
    setListener(m_listener);
}

void Mixer::setBank(const SoundBank* bank) {
    m_bank = bank;
    stopEffects();
    playMusic(-1);
}

void Mixer::setSettings(const AudioSettings& settings) {
    if (settings.effects != m_settings.effects)
        m_effectVoice.stop();
    if (settings.samples != m_settings.samples) {
        m_samples.clear();
        m_converter.setDevice(settings.samples);
    }
    if (isMusicRunning() && !settings.music)
        releaseMusicNotes(m_card);
    m_settings = settings;
    setListener(m_listener);
}

void Mixer::setListener(const Eye& listener) {
    m_listener = listener;
    m_samples.setListener(m_settings.samples == SampleDevice::SoundBlasterPro ? std::optional(listener) : std::nullopt);
}

void Mixer::play(const SoundEvent& event) {
    // The game asks for a bump only when the voice reports no number, which a bump's 0 passes for.
    if (!m_bank || (event.sound == sound::kBump && synthesizedSound().value_or(sound::kBump) != sound::kBump))
        return;
    const SoundRoute route = m_bank->route(event.sound, m_settings);
    if (route.voice == SoundRoute::Voice::Sample)
        startSample(route.data, route.priority, event.source);
    else if (route.voice == SoundRoute::Voice::Synthesized)
        startSynthesized(event.sound, route);
}

void Mixer::playSample(int entry) {
    if (m_bank && m_settings.samples != SampleDevice::Off)
        startSample(m_bank->sample(entry), std::numeric_limits<int>::max(), std::nullopt);
}

bool Mixer::sharesSpeaker() const {
    return m_settings.effects == EffectDevice::Speaker && m_settings.samples == SampleDevice::Speaker;
}

void Mixer::startSynthesized(int sound, const SoundRoute& route) {
    if (route.priority < m_effectVoice.priority() || (sharesSpeaker() && route.priority < m_samples.priority()))
        return;
    if (sharesSpeaker())
        m_samples.stop();
    m_effectVoice.start(sound, route, m_settings.effects);
}

void Mixer::startSample(ByteView bytes, int priority, std::optional<Point> source) {
    if (sharesSpeaker() && priority < m_effectVoice.priority())
        return;
    if (m_samples.start(bytes, priority, source, m_settings.mixSamples) && sharesSpeaker())
        m_effectVoice.stop();
}

void Mixer::stopEffects() {
    m_effectVoice.stop();
    m_samples.stop();
}

void Mixer::playMusic(int track) {
    releaseMusicNotes(m_card);
    m_music.start(m_bank ? m_bank->track(track) : std::span<const MusicEvent>());
    const RecordedTrack* recorded = m_bank ? m_bank->recording(track) : nullptr;
    m_recording.start(recorded != nullptr ? recorded->wave() : nullptr);
}

void Mixer::setMusicPaused(bool paused) {
    if (isMusicRunning() && paused)
        releaseMusicNotes(m_card);
    m_musicPaused = paused;
}

InterruptTimer::Rate Mixer::timerRate() const {
    if (m_settings.samples == SampleDevice::Speaker && m_samples.isPlaying())
        return InterruptTimer::Rate::SpeakerSamples;
    if (m_settings.music || (m_settings.samples == SampleDevice::SoundSource && m_samples.isSounding()))
        return InterruptTimer::Rate::Music;
    return InterruptTimer::Rate::Effects;
}

void Mixer::serveInterrupt() {
    const InterruptTimer::Work work = m_timer.advance(timerRate());
    if (work.speakerSample)
        m_speaker.setCone(m_samples.next().raw >= 0);
    else if (m_sampleHoldsCone)
        m_speaker.rest();
    m_sampleHoldsCone = work.speakerSample;

    if (work.effectStep)
        m_effectVoice.step();
    if (work.musicTick) {
        if (isMusicRunning())
            m_music.tick(m_card);
        m_converter.feedSoundSource(m_samples);
    }
}

void Mixer::updateFaders() {
    const float music = m_settings.muted || !m_settings.music ? 0 : gainOfVolume(m_settings.musicVolume);
    const float effects = m_settings.muted ? 0 : gainOfVolume(m_settings.effectVolume);
    m_musicFader.slideTo(music);
    m_effectFader.slideTo(effects);
    m_channelZeroFader.slideTo(m_card.channelZeroUser() == FmCard::Writer::Music ? music : effects);
    if (!m_hasRendered) {
        for (Fader* fader : {&m_musicFader, &m_effectFader, &m_channelZeroFader})
            fader->arrive();
        m_hasRendered = true;
    }
}

void Mixer::mixSlice() {
    const Slice slice{.start = static_cast<double>(m_frameFraction) / kSlicesPerSecond,
                      .length = static_cast<double>(m_sampleRate) / kSlicesPerSecond,
                      .frames = (m_frameFraction + m_sampleRate) / kSlicesPerSecond};
    m_frameFraction = (m_frameFraction + m_sampleRate) % kSlicesPerSecond;

    serveInterrupt();
    updateFaders();
    const SliceFrames music = m_card.runOtherChannels(slice);
    const SliceFrames channelZero = m_card.runChannelZero(slice);
    const SliceFrames speaker = m_speaker.run(slice);
    const SampleConverter::Frames samples = m_converter.run(slice, m_samples);

    const bool playsRecording = m_recording.isPlaying() && isMusicRunning();
    std::size_t count = 0;
    for (int i = 0; i < slice.frames; ++i) {
        const float effectGain = m_effectFader.next();
        const float musicGain = m_musicFader.next();
        const float centre =
            music[i] * musicGain + channelZero[i] * m_channelZeroFader.next() + speaker[i] * effectGain;
        const Stereo recorded = playsRecording ? m_recording.next() * musicGain : Stereo();
        const Stereo mix = m_limiter.next(samples[i] * effectGain + recorded + Stereo{centre, centre});
        m_mixed[count++] = toSixteenBits(mix.left);
        m_mixed[count++] = toSixteenBits(mix.right);
    }
    m_unread = std::span(m_mixed).first(count);
}

void Mixer::render(std::span<std::int16_t> samples) {
    while (!samples.empty()) {
        if (m_unread.empty())
            mixSlice();
        const std::size_t count = std::min(samples.size(), m_unread.size());
        std::ranges::copy(m_unread.first(count), samples.begin());
        samples = samples.subspan(count);
        m_unread = m_unread.subspan(count);
    }
}

}  // namespace ww
