#pragma once

#include "engine/audio/audio_settings.h"
#include "formats/audio/sounds.h"
#include "formats/base/blob.h"

#include <map>
#include <memory>
#include <string>

namespace ww {

class RecordedTrack;

/// One effect in each of its forms. A synthesized form that is absent has no steps.
struct Effect {
    std::string name;
    SpeakerEffect speaker;
    AdLibEffect adLib;
    int sample = -1;  ///< An index into SoundBank::samples.
};

/// Where a request for an effect goes.
struct SoundRoute {
    enum class Voice : std::uint8_t { None, Synthesized, Sample };

    Voice voice = Voice::None;
    const Effect* effect = nullptr;
    ByteView data;  ///< The steps or the sample.
    int priority = 0;
};

/// Everything that a game can play, decoded, so that the mixer only has to read.
struct SoundBank {
    std::map<int, Effect> effects;
    /// The set's own are at their entries in VSWAP's sound list, and those of a fallback come after.
    std::vector<Bytes> samples;
    std::vector<Music> tracks;
    std::map<int, std::shared_ptr<const RecordedTrack>> recordings;  ///< By track, for those that have no events.

    /// These are empty, or null, for any number that has nothing of the kind to play.
    [[nodiscard]] ByteView sample(int index) const;
    [[nodiscard]] std::span<const MusicEvent> track(int number) const;
    [[nodiscard]] const RecordedTrack* recording(int number) const;
    /// The length of one pass through a track of either kind. It prepares a recording.
    [[nodiscard]] double secondsOfTrack(int number) const;

    /// Adds a chunk of AUDIOT as the next track, whichever kind of music it holds.
    void addTrack(const Blob& chunk);

    /// The sample if there is one and a device for it, otherwise the synthesized form.
    [[nodiscard]] SoundRoute route(int sound, const AudioSettings& settings) const;
};

}  // namespace ww
