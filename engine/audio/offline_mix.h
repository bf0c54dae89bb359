// The same mix as in play, made as fast as possible instead of by a sound device.
#pragma once

#include "engine/audio/sound_system.h"

#include <stop_token>
#include <vector>

namespace ww {

/// Left and right in turn, at kDefaultSampleRate.
using StereoSamples = std::vector<std::int16_t>;

/// One effect and its tail, of at most a second, for a listener whose eye is at the origin and faces north.
/// Empty if the settings leave nothing to play.
[[nodiscard]] StereoSamples mixEffect(const SoundBank& bank, const AudioSettings& settings, const SoundEvent& event);

/// Exactly one pass through a track. Empty if the bank lacks it, and cut short when asked to stop.
[[nodiscard]] StereoSamples mixTrack(const SoundBank& bank, int track, const std::stop_token& stop = {});

/// The sound of a run through a level, by the game's clock.
class Soundtrack {
public:
    Soundtrack(std::shared_ptr<const SoundBank> bank, const AudioSettings& settings, int track);

    /// Starts a frame's sounds, and then lets its time pass.
    void addFrame(const GameState& state, const Events& events, int tics);
    /// As long as all the frames together.
    [[nodiscard]] StereoSamples finish() &&;

private:
    SoundSystem m_system;
    std::int64_t m_tics = 0;
    StereoSamples m_samples;
};

}  // namespace ww
