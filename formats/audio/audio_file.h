#pragma once

#include "formats/audio/sounds.h"
#include "formats/base/blob.h"

namespace ww {

/// AUDIOHED and AUDIOT. Getters give nothing for a number that is out of range or has nothing to play.
struct AudioFile {
    /// As stored: speaker effects, AdLib effects, as many unused chunks, then music.
    std::vector<Blob> chunks;
    int effectCount = 0;
    Blob trailer;  ///< What follows the last chunk.

    /// Empty chunks, with the marks by which engines and editors find the sections.
    [[nodiscard]] static AudioFile blank(int effectCount, int musicCount);

    [[nodiscard]] int firstMusicChunk() const { return 3 * effectCount; }
    [[nodiscard]] int musicCount() const { return static_cast<int>(chunks.size()) - firstMusicChunk(); }

    /// These decode on each call.
    [[nodiscard]] std::optional<SpeakerEffect> speakerEffect(int index) const;
    [[nodiscard]] std::optional<AdLibEffect> adLibEffect(int index) const;
    [[nodiscard]] std::optional<Music> music(int track) const;

    /// Setters add empty effects or tracks as needed, and keep the section marks.
    void setSpeakerEffect(int index, const SpeakerEffect& effect);
    void setAdLibEffect(int index, const AdLibEffect& effect);
    [[nodiscard]] Result<> setMusic(int track, const Music& music);
    /// Adds or drops effects at the end of each section.
    void setEffectCount(int count);

    bool operator==(const AudioFile&) const = default;
};

}  // namespace ww
