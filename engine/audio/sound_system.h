#pragma once

#include "engine/audio/audio_settings.h"
#include "engine/audio/sample_rate.h"
#include "engine/sim/events.h"

#include <memory>
#include <span>

namespace ww {

struct SoundBank;

/// The game's sound: requests go in on one thread, and a stereo mix comes out of render() on that or one other.
/// No call waits for the other thread, and all are safe when nothing ever renders.
class SoundSystem {
public:
    explicit SoundSystem(int sampleRate = kDefaultSampleRate);
    ~SoundSystem();
    SoundSystem(const SoundSystem&) = delete;
    SoundSystem& operator=(const SoundSystem&) = delete;

    /// See makeSoundBank(). A different bank stops the effects and starts the track again. Null is silence.
    void setBank(std::shared_ptr<const SoundBank> bank);
    /// May be called while playing. Whatever was sounding on a device that is changed stops.
    void setSettings(const AudioSettings& settings);
    [[nodiscard]] const AudioSettings& settings() const;

    /// Where the player stands and faces. Samples that are already playing follow.
    void setListener(Point player, int angle);
    /// Asks for an effect, which the priorities may refuse. A number that the bank lacks is ignored.
    void play(const SoundEvent& event);
    /// The listener and the sounds of one frame.
    void playFrame(const GameState& state, const Events& events);
    /// Plays an entry of VSWAP's sound list on the sample device, whether or not an effect uses it.
    void playSample(int entry);
    void stopEffects();

    /// Starts a track from its beginning, unpaused, and repeats it.
    void playMusic(int track);
    void stopMusic();
    /// Resuming goes on from the same place.
    void setMusicPaused(bool paused);

    /// Whether the synthesized voice is busy, or about to be. Always false while nothing renders.
    [[nodiscard]] bool isVoiceBusy() const;
    /// For how many tics an effect would hold the synthesized voice under the present settings, so that the game can
    /// wait for it by its own clock. 0 if it would play as a sample.
    [[nodiscard]] int voiceTics(int sound) const;

    /// Fills `samples` with left and right in turn. Takes no lock and allocates nothing.
    void render(std::span<std::int16_t> samples);
    /// Starts afresh for another output, keeping bank, settings and track. Not to be called during render().
    void reset(int sampleRate);
    [[nodiscard]] int sampleRate() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace ww
