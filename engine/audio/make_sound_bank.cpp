#include "engine/audio/make_sound_bank.h"

#include "engine/audio/held_sound.h"
#include "engine/audio/sound_bank.h"
#include "engine/rules/definitions.h"
#include "formats/gameset/game_set.h"

#include <algorithm>

namespace ww {
namespace {

void addSynthesized(SoundBank& bank, const AudioFile& audio) {
    for (int number = 0; number < audio.effectCount; ++number) {
        Effect& effect = bank.effects[number];
        effect.speaker = audio.speakerEffect(number).value_or(SpeakerEffect());
        effect.adLib = audio.adLibEffect(number).value_or(AdLibEffect());
    }
    for (int track = 0; track < audio.musicCount(); ++track)
        bank.addTrack(audio.chunks[audio.firstMusicChunk() + track]);
}

void addSamples(SoundBank& bank, const SwapFile& swap) {
    for (const DigitizedSound& sound : swap.sounds)
        bank.samples.push_back(samplesIn(sound.samples));
}

/// Some ports play recordings from AUDIOT's third section, which the original leaves empty.
void addRecordedEffects(SoundBank& bank, const AudioFile& audio) {
    for (int number = 0; number < audio.effectCount; ++number) {
        if (const Blob file = recordingIn(audio.chunks[2 * audio.effectCount + number]); !file.empty()) {
            bank.effects[number].sample = static_cast<int>(bank.samples.size());
            bank.samples.push_back(samplesIn(file));
        }
    }
}

/// The two games number their effects differently, so a name is the better guide.
const Effect* findStandIn(const SoundBank& fallback, int number, const std::string& name) {
    const auto numbered = fallback.effects.find(number);
    const Effect* sameNumber = numbered != fallback.effects.end() ? &numbered->second : nullptr;
    if (name.empty() || (sameNumber && sameNumber->name == name))
        return sameNumber;
    const auto named =
        std::ranges::find_if(fallback.effects, [&](const auto& entry) { return entry.second.name == name; });
    return named != fallback.effects.end() ? &named->second : sameNumber;
}

void fillGaps(SoundBank& bank, const SoundBank& fallback) {
    for (auto& [number, effect] : bank.effects) {
        const Effect* standIn = findStandIn(fallback, number, effect.name);
        if (!standIn)
            continue;
        const bool isMissing = effect.sample < 0 && effect.speaker.steps.empty() && effect.adLib.steps.empty();
        if (const ByteView bytes = fallback.sample(standIn->sample); isMissing && !bytes.empty()) {
            effect.sample = static_cast<int>(bank.samples.size());
            bank.samples.emplace_back(bytes.begin(), bytes.end());
        }
        if (effect.speaker.steps.empty())
            effect.speaker = standIn->speaker;
        if (effect.adLib.steps.empty())
            effect.adLib = standIn->adLib;
    }
    bank.tracks.resize(std::max(bank.tracks.size(), fallback.tracks.size()));
    for (std::size_t track = 0; track < fallback.tracks.size(); ++track) {
        if (bank.tracks[track].events.empty() && bank.recording(static_cast<int>(track)) == nullptr)
            bank.tracks[track] = fallback.tracks[track];
    }
}

}  // namespace

std::shared_ptr<const SoundBank> makeSoundBank(const GameSet& set, const Definitions& definitions,
                                               const SoundBank* fallback) {
    auto bank = std::make_shared<SoundBank>();
    if (set.audio)
        addSynthesized(*bank, *set.audio);
    if (set.swap)
        addSamples(*bank, *set.swap);
    for (const auto& [number, sound] : definitions.sounds) {
        Effect& effect = bank->effects[number];
        effect.name = sound.name;
        if (!bank->sample(sound.sample).empty())
            effect.sample = sound.sample;
    }
    if (set.audio)
        addRecordedEffects(*bank, *set.audio);
    if (fallback)
        fillGaps(*bank, *fallback);
    return bank;
}

}  // namespace ww
