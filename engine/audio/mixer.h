#pragma once

#include "engine/audio/effect_voice.h"
#include "engine/audio/fm_chip.h"
#include "engine/audio/music_player.h"
#include "engine/audio/recorded_track.h"
#include "engine/audio/sample_converter.h"
#include "engine/audio/speaker.h"
#include "engine/sim/events.h"

namespace ww {

/// The game's sound driver and all its devices, on one thread. Only the constructor allocates, and the output does
/// not depend on how it is divided among calls of render(). SoundSystem documents the calls that the two share.
class Mixer {
public:
    explicit Mixer(int sampleRate);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Stops everything, without reading the old bank again. The new one must outlive its use; null is silence.
    void setBank(const SoundBank* bank);
    void setSettings(const AudioSettings& settings);
    void setListener(const Eye& listener);

    void play(const SoundEvent& event);
    void playSample(int entry);
    void stopEffects();

    /// A track that the bank lacks is silence, and so is a recording that has not been prepared.
    void playMusic(int track);
    void setMusicPaused(bool paused);

    /// The effect on the synthesized voice.
    [[nodiscard]] std::optional<int> synthesizedSound() const { return m_effectVoice.sound(); }
    [[nodiscard]] bool isSamplePlaying() const { return m_samples.isPlaying(); }
    [[nodiscard]] InterruptTimer::Rate timerRate() const;

    void render(std::span<std::int16_t> samples);

private:
    [[nodiscard]] bool isMusicRunning() const { return m_settings.music && !m_musicPaused; }
    [[nodiscard]] bool sharesSpeaker() const;
    void startSynthesized(int sound, const SoundRoute& route);
    void startSample(ByteView bytes, int priority, std::optional<Point> source);
    void serveInterrupt();
    void updateFaders();
    void mixSlice();

    int m_sampleRate;
    const SoundBank* m_bank = nullptr;
    AudioSettings m_settings;
    Eye m_listener;
    bool m_musicPaused = false;

    InterruptTimer m_timer;
    FmCard m_card;
    Speaker m_speaker;
    SampleConverter m_converter;
    MusicPlayer m_music;
    RecordingPlayer m_recording;
    EffectVoice m_effectVoice;
    SampleVoices m_samples;
    bool m_sampleHoldsCone = false;

    Fader m_musicFader;
    Fader m_effectFader;
    Fader m_channelZeroFader;
    Limiter m_limiter;

    bool m_hasRendered = false;
    int m_frameFraction = 0;  ///< How far into a frame the next slice starts, in parts of kSlicesPerSecond.
    std::array<std::int16_t, std::size_t{2} * kMaxSliceFrames> m_mixed{};
    std::span<const std::int16_t> m_unread;  ///< The end of m_mixed, left over from the last call.
};

}  // namespace ww
