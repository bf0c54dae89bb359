#include "engine/audio/sound_bank.h"

#include "engine/audio/held_sound.h"
#include "engine/audio/music_player.h"
#include "engine/audio/recorded_track.h"
#include "engine/audio/timer.h"
#include "formats/exchange/wav.h"

namespace ww {

ByteView SoundBank::sample(int index) const {
    return index >= 0 && index < std::ssize(samples) ? samples[index] : ByteView();
}

std::span<const MusicEvent> SoundBank::track(int number) const {
    return number >= 0 && number < std::ssize(tracks) ? tracks[number].events : std::span<const MusicEvent>();
}

const RecordedTrack* SoundBank::recording(int number) const {
    const auto found = recordings.find(number);
    return found == recordings.end() ? nullptr : found->second.get();
}

double SoundBank::secondsOfTrack(int number) const {
    const RecordedTrack* recorded = recording(number);
    if (recorded == nullptr)
        return static_cast<double>(loopTicks(track(number))) / kMusicTicksPerSecond;
    recorded->prepare();
    return recorded->wave()->seconds();
}

void SoundBank::addTrack(const Blob& chunk) {
    if (Blob file = recordingIn(chunk); !file.empty())
        recordings[static_cast<int>(tracks.size())] = std::make_shared<const RecordedTrack>(std::move(file));
    tracks.push_back(musicIn(chunk));
}

SoundRoute SoundBank::route(int sound, const AudioSettings& settings) const {
    const auto found = effects.find(sound);
    if (found == effects.end())
        return {};
    const Effect& effect = found->second;
    const bool onSpeaker = settings.effects == EffectDevice::Speaker;

    // A sample has no priority of its own, and borrows that of the synthesized form.
    const bool ranksAsSpeaker = onSpeaker ? !effect.speaker.steps.empty() : effect.adLib.steps.empty();
    const int priority = ranksAsSpeaker ? effect.speaker.priority : effect.adLib.priority;

    if (const ByteView bytes = sample(effect.sample); settings.samples != SampleDevice::Off && !bytes.empty())
        return {SoundRoute::Voice::Sample, &effect, bytes, priority};
    const ByteView steps = onSpeaker ? effect.speaker.steps : effect.adLib.steps;
    if (settings.effects == EffectDevice::Off || steps.empty())
        return {};
    return {SoundRoute::Voice::Synthesized, &effect, steps, priority};
}

}  // namespace ww
