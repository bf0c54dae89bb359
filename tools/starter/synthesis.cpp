#include "tools/starter/synthesis.h"

#include "formats/swap/swap_file.h"
#include "tools/starter/noise.h"

#include <algorithm>

namespace ww::starter {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;

/// The YM3812's frequency number for a pitch.
int frequencyNumber(double hertz, int block) {
    return static_cast<int>(std::lround(hertz * (1 << (20 - block)) / 49716));
}

int lowestBlockFor(double hertz, int largestNumber) {
    int block = 0;
    while (block < 7 && frequencyNumber(hertz, block) > largestNumber)
        ++block;
    return block;
}

Bytes stepsOf(const PitchCurve& curve, const auto& encode) {
    Bytes steps;
    for (const double hertz : curve)
        steps.push_back(static_cast<std::uint8_t>(hertz == 0 ? 0 : std::clamp<int>(encode(hertz), 1, 254)));
    return steps;
}

struct Resonator {
    double last = 0;
    double beforeLast = 0;

    double pass(double input, double hertz) {
        constexpr double kRing = 0.94;
        const double angle = kFullTurn * hertz / kDigitizedSampleRate;
        const double output =
            0.2 * std::sin(angle) * input + 2 * kRing * std::cos(angle) * last - kRing * kRing * beforeLast;
        beforeLast = std::exchange(last, output);
        return output;
    }
};

/// The first or second formant, part of the way through some vowels.
double formantAt(const std::string& vowels, double progress, int which) {
    constexpr std::string_view kVowels = "aeiou";
    constexpr std::array<std::array<double, 2>, 5> kFormants{
        {{750, 1200}, {500, 1850}, {300, 2300}, {480, 850}, {320, 750}}};
    const auto of = [&](std::size_t index) {
        return kFormants[kVowels.find(vowels[std::min(index, vowels.size() - 1)]) % kVowels.size()][which];
    };
    const double place = progress * static_cast<double>(vowels.size() - 1);
    return std::lerp(of(static_cast<std::size_t>(place)), of(static_cast<std::size_t>(place) + 1),
                     place - std::floor(place));
}

void addLayer(std::vector<double>& mix, const Layer& layer) {
    constexpr double kFadeSamples = 20;
    const int first = static_cast<int>(layer.start * kDigitizedSampleRate);
    const int count = static_cast<int>(layer.length * kDigitizedSampleRate);
    mix.resize(std::max<std::size_t>(mix.size(), first + count));
    double phase = 0;
    double muffled = 0;
    std::array<Resonator, 2> throat;
    for (int index = 0; index < count; ++index) {
        const double progress = 1.0 * index / count;
        const double cycles = layer.firstHz * std::pow(layer.lastHz / layer.firstHz, progress) / kDigitizedSampleRate;
        phase = std::fmod(phase + cycles, 1);
        double value = 2 * phase - 1;
        if (layer.wave == "sine")
            value = std::sin(kFullTurn * phase);
        else if (layer.wave == "square")
            value = phase < 0.5 ? 0.6 : -0.6;
        else if (layer.wave == "noise")
            value =
                2 * (muffled = std::lerp(muffled, scatter(first + index, count), 1 - std::exp(-kFullTurn * cycles)));
        else if (layer.wave != "saw")
            value = throat[0].pass(value, formantAt(layer.wave, progress, 0)) * 2 +
                    throat[1].pass(value, formantAt(layer.wave, progress, 1)) * 3;
        const double edges = std::min({1.0, index / kFadeSamples, (count - 1 - index) / (4 * kFadeSamples)});
        mix[first + index] += value * layer.gain * edges * std::exp(-layer.decay * progress);
    }
}

}  // namespace

SpeakerEffect speakerEffectOf(const PitchCurve& curve, int priority) {
    return {priority,
            stepsOf(curve, [](double hertz) { return static_cast<int>(std::lround(1193182 / (60 * hertz))); })};
}

AdLibEffect adLibEffectOf(const PitchCurve& curve, const Patch& patch, int priority) {
    AdLibEffect effect{.priority = priority, .block = lowestBlockFor(std::ranges::max(curve), 254)};
    std::ranges::copy(patch, effect.instrument.begin());
    effect.steps = stepsOf(curve, [&](double hertz) { return frequencyNumber(hertz, effect.block); });
    return effect;
}

Bytes mixLayers(const std::vector<Layer>& layers) {
    // Eight bits need all the level that they can get, so peaks are rounded off.
    constexpr double kDrive = 1.5;
    std::vector<double> mix;
    for (const Layer& layer : layers)
        addLayer(mix, layer);
    const auto [least, most] = std::ranges::minmax(mix);
    Bytes samples;
    for (const double value : mix)
        samples.push_back(static_cast<std::uint8_t>(
            std::lround(128 + 120 * std::tanh(kDrive * value / std::max(most, -least)) / std::tanh(kDrive))));
    return samples;
}

Music musicOf(const Song& song) {
    constexpr std::array kOperatorRegisters{0x20, 0x40, 0x60, 0x80, 0xE0};
    constexpr int kKeyOn = 0x20;
    constexpr int kBreathTicks = 8;
    std::multimap<int, MusicEvent> timeline;
    const auto write = [&](int time, int address, int value) {
        timeline.emplace(time, MusicEvent{static_cast<std::uint8_t>(address), static_cast<std::uint8_t>(value)});
    };

    write(0, 0, 0);
    for (const auto& [channel, patch] : song.patches) {
        const int modulator = channel / 3 * 8 + channel % 3;
        for (int index = 0; index < 10; ++index)
            write(0, kOperatorRegisters[index / 2] + modulator + index % 2 * 3, patch[index]);
        write(0, 0xC0 + channel, patch.back());
    }
    for (const Note& note : song.notes) {
        const double hertz = 440 * std::exp2((note.key - 69) / 12.0);
        const int block = lowestBlockFor(hertz, 1023);
        const int number = frequencyNumber(hertz, block);
        write(note.start, 0xA0 + note.channel, number);
        write(note.start, 0xB0 + note.channel, kKeyOn | block << 2 | number >> 8);
        write(note.start + note.length - kBreathTicks, 0xB0 + note.channel, block << 2 | number >> 8);
    }
    // The game starts again one tick after the last event, whatever its delay.
    write(song.length - 1, 0, 0);

    Music music;
    int lastTime = 0;
    for (const auto& [time, event] : timeline) {
        if (!music.events.empty())
            music.events.back().delay = static_cast<std::uint16_t>(time - std::exchange(lastTime, time));
        music.events.push_back(event);
    }
    return music;
}

}  // namespace ww::starter
