#include "tools/assets/sound_preview.h"

#include "engine/audio/fm_chip.h"
#include "engine/audio/held_sound.h"
#include "engine/audio/music_player.h"
#include "engine/audio/offline_mix.h"
#include "engine/audio/sound_bank.h"
#include "engine/audio/timer.h"
#include "formats/exchange/midi.h"
#include "formats/exchange/samples.h"
#include "tools/assets/pitch_curve.h"

namespace ww {
namespace {

/// Holds the sound as effect 0 or track 0.
SoundBank bankOfOne(Shelf shelf, const Asset& sound) {
    const ByteView data = sound.data.view();
    SoundBank bank;
    if (shelf == Shelf::Music) {
        bank.addTrack(sound.data);
    } else if (shelf == Shelf::Samples) {
        bank.samples.push_back(samplesIn(sound.data));
        bank.effects[0].sample = 0;
    } else if (shelf == Shelf::AdLibEffects) {
        bank.effects[0].adLib = decodeAdLibEffect(data).value_or(AdLibEffect());
    } else {
        bank.effects[0].speaker = decodeSpeakerEffect(data).value_or(SpeakerEffect());
    }
    return bank;
}

AudioSettings settingsOfDevice(Shelf shelf, int device) {
    if (shelf == Shelf::Samples)
        return settingsFor(kSampleDevices[device + 1].device);
    return shelf == Shelf::Music
               ? AudioSettings()
               : settingsFor(shelf == Shelf::AdLibEffects ? EffectDevice::AdLib : EffectDevice::Speaker);
}

std::vector<float> noteDensity(const Music& music, int count) {
    std::vector<float> notes(count);
    const std::int64_t length = loopTicks(music.events) + 1;
    std::int64_t tick = 0;
    for (const MusicEvent event : music.events) {
        if (event.address >= fm::kKeyAndBlock && event.address < fm::kKeyAndBlock + fm::kChannels &&
            (event.value & fm::kKeyOn) != 0)
            ++notes[tick * count / length];
        tick += event.delay;
    }
    const float most = std::max(std::ranges::max(notes), 1.0F);
    for (float& share : notes)
        share /= most;
    return notes;
}

std::vector<float> peaksOf(const Wave& wave, int count) {
    std::vector<float> peaks(wave.samples.empty() ? 0 : count);
    for (std::size_t index = 0; index < peaks.size(); ++index) {
        const std::size_t first = index * wave.samples.size() / count;
        const std::size_t end = std::max(first + 1, (index + 1) * wave.samples.size() / count);
        int peak = 0;
        for (std::size_t at = first; at < end; ++at)
            peak = std::max(peak, std::abs(wave.samples[at]));
        peaks[index] = static_cast<float>(peak) / 32768;
    }
    return peaks;
}

}  // namespace

std::string_view heldFormOf(Shelf shelf, const Asset& sound) {
    if (shelf == Shelf::Music && isMidiFile(sound.data.view()))
        return "MIDI";
    const Blob file = shelf == Shelf::Music || shelf == Shelf::Samples ? recordingIn(sound.data) : Blob();
    const std::string_view text = asText(file.view());
    return text.empty()               ? ""
           : text.starts_with("Ogg")  ? "Ogg"
           : text.starts_with("RIFF") ? "WAV"
           : text.starts_with("fLaC") ? "FLAC"
                                      : "MP3";
}

double secondsOf(Shelf shelf, const Asset& sound) {
    const std::string_view form = heldFormOf(shelf, sound);
    if (form == "MIDI")
        return decodeMidi({{}, sound.data}).map([](const MidiSong& song) { return song.seconds; }).value_or(0);
    if (!form.empty())
        return statedSeconds(recordingIn(sound.data).view());
    if (!hasContent(shelf, sound))
        return 0;
    if (shelf == Shelf::Samples)
        return static_cast<double>(sound.data.size()) / kDigitizedSampleRate;
    if (shelf == Shelf::Music)
        return static_cast<double>(loopTicks(bankOfOne(shelf, sound).track(0))) / kMusicTicksPerSecond;
    return static_cast<double>(pitchCurveOf(shelf, sound).steps.size()) / kEffectStepsPerSecond;
}

std::vector<std::string_view> devicesOf(Shelf shelf) {
    if (shelf != Shelf::Samples)
        return {nameOf(settingsOfDevice(shelf, 0).effects).label};
    std::vector<std::string_view> labels;
    for (const auto& device : std::span(kSampleDevices).subspan(1))
        labels.push_back(device.label);
    return labels;
}

void startSound(SoundSystem& system, Shelf shelf, const Asset& sound, int device) {
    system.stopMusic();
    system.setBank(std::make_shared<const SoundBank>(bankOfOne(shelf, sound)));
    system.setSettings(settingsOfDevice(shelf, device));
    if (shelf == Shelf::Music)
        system.playMusic(0);
    else
        system.play({0});
}

Wave renderSound(Shelf shelf, const Asset& sound, int device, const std::stop_token& stop) {
    const SoundBank bank = bankOfOne(shelf, sound);
    return {kDefaultSampleRate, 2,
            shelf == Shelf::Music ? mixTrack(bank, 0, stop) : mixEffect(bank, settingsOfDevice(shelf, device), {0})};
}

SoundShape shapeOf(Shelf shelf, const Asset& sound, int device, int count, const std::stop_token& stop) {
    // Only music can be stopped part of the way.
    const double longestSeconds = shelf == Shelf::Music ? 600 : 30;
    if (const double seconds = secondsOf(shelf, sound); seconds > longestSeconds)
        return {outlineOf(shelf, sound, count), seconds};
    const Wave wave = renderSound(shelf, sound, device, stop);
    return {peaksOf(wave, count), wave.seconds()};
}

std::vector<float> outlineOf(Shelf shelf, const Asset& sound, int count) {
    if (!hasContent(shelf, sound))
        return {};
    if (shelf == Shelf::Samples)
        return peaksOf(waveOfSamples(samplesIn(sound.data)), count);
    if (shelf == Shelf::Music)
        return noteDensity(bankOfOne(shelf, sound).tracks.front(), count);
    const Bytes steps = pitchCurveOf(shelf, sound).steps;
    std::vector<float> heights(count);
    for (std::size_t index = 0; index < heights.size(); ++index) {
        const std::uint8_t step = steps[index * steps.size() / count];
        heights[index] = step == 0 ? 0 : static_cast<float>(heightOfStep(shelf, step));
    }
    return heights;
}

}  // namespace ww
