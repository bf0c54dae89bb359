#include "engine/music/instruments.h"

#include <algorithm>

namespace ww {
namespace {

/// The chip's own numbers. Each step of a rate doubles its speed, and each of the sustain is 3 dB quieter.
struct Envelope {
    int attack = 15;
    int decay = 0;
    int sustain = 0;
    int release = 7;
    int loss = 0;  ///< Of a carrier, in steps of 0.75 dB. It makes tones that last no louder than those that fade.
};

// How the brightness changes.
constexpr Envelope kSteady{15, 0, 0, 3};
constexpr Envelope kSlow{15, 2, 6, 4};
constexpr Envelope kQuick{15, 4, 7, 4};
constexpr Envelope kSnap{15, 8, 12, 8};
constexpr Envelope kBite{15, 6, 3, 5};
constexpr Envelope kSwell{7, 2, 1, 4};
constexpr Envelope kSweep{3, 1, 2, 3};

// How the loudness changes.
constexpr Envelope kPiano{15, 3, 15, 8, 3};
constexpr Envelope kPlucked{15, 4, 15, 8, 2};
constexpr Envelope kChimed{15, 4, 15, 5, 3};
constexpr Envelope kRung{15, 3, 15, 5, 4};
constexpr Envelope kKnocked{15, 6, 15, 6, 0};
constexpr Envelope kTapped{15, 8, 15, 8, 0};
constexpr Envelope kKeyed{13, 0, 0, 10, 9};
constexpr Envelope kDriven{13, 3, 2, 9, 6};
constexpr Envelope kBlown{9, 4, 1, 9, 5};
constexpr Envelope kBowed{8, 0, 0, 7, 8};
constexpr Envelope kPadded{8, 0, 0, 6, 10};

constexpr FmInstrument voiced(std::string_view name, int ratio, int modulatorLevel, int feedback, Envelope tone,
                              Envelope loudness) {
    constexpr int kHolds = 0x20;
    const auto byte = [](int high, int low) { return static_cast<std::uint8_t>(high << 4 | low); };
    return {name,
            {byte(0, kHolds | ratio), byte(0, kHolds | 1), byte(0, modulatorLevel), byte(0, loudness.loss),
             byte(tone.attack, tone.decay), byte(loudness.attack, loudness.decay), byte(tone.sustain, tone.release),
             byte(loudness.sustain, loudness.release)},
            byte(0, feedback << 1)};
}

/// `ratio` is the modulator's pitch over the carrier's, and `mellowness` its attenuation at middle C.
constexpr FmInstrument tuned(std::string_view name, int ratio, int mellowness, int feedback, Envelope tone,
                             Envelope loudness) {
    // Higher notes are modulated less, by 3 dB an octave, which comes to this much at middle C.
    constexpr int kScalesByKey = 0x40;
    constexpr int kLossAtMiddleC = 9;
    return voiced(name, ratio, kScalesByKey | (mellowness - kLossAtMiddleC), feedback, tone, loudness);
}

// clang-format off
constexpr std::array<FmInstrument, kMidiPrograms> kInstruments{
    tuned("Grand piano", 1, 33, 6, kSlow, kPiano),
    tuned("Bright piano", 1, 29, 6, kSlow, kPiano),
    tuned("Electric grand", 3, 38, 5, kSlow, kPiano),
    tuned("Honky-tonk piano", 2, 34, 6, kSlow, kPiano),
    tuned("Electric piano 1", 1, 34, 3, kQuick, kPiano),
    tuned("Electric piano 2", 12, 44, 0, kQuick, kPiano),
    tuned("Harpsichord", 3, 31, 5, kSlow, kPlucked),
    tuned("Clavinet", 5, 30, 6, kSlow, kPlucked),
    tuned("Celesta", 7, 40, 0, kQuick, kChimed),
    tuned("Glockenspiel", 10, 36, 0, kQuick, kChimed),
    tuned("Music box", 6, 38, 0, kQuick, kChimed),
    tuned("Vibraphone", 4, 38, 0, kQuick, kRung),
    tuned("Marimba", 4, 32, 0, kSnap, kKnocked),
    tuned("Xylophone", 3, 26, 0, kSnap, kKnocked),
    tuned("Tubular bells", 7, 33, 2, kSlow, kRung),
    tuned("Dulcimer", 3, 31, 5, kQuick, kChimed),
    tuned("Drawbar organ", 2, 39, 0, kSteady, kKeyed),
    tuned("Percussive organ", 3, 30, 0, kBite, kKeyed),
    tuned("Rock organ", 2, 32, 5, kSteady, kKeyed),
    tuned("Church organ", 4, 38, 4, kSteady, kPadded),
    tuned("Reed organ", 1, 35, 6, kSteady, kBlown),
    tuned("Accordion", 3, 34, 6, kSteady, kBlown),
    tuned("Harmonica", 2, 30, 6, kSwell, kBlown),
    tuned("Tango accordion", 3, 31, 6, kSteady, kBlown),
    tuned("Nylon guitar", 1, 34, 5, kQuick, kPlucked),
    tuned("Steel guitar", 3, 33, 6, kQuick, kPlucked),
    tuned("Jazz guitar", 1, 37, 4, kQuick, kPlucked),
    tuned("Clean guitar", 2, 31, 6, kQuick, kPlucked),
    tuned("Muted guitar", 1, 28, 5, kSnap, kKnocked),
    tuned("Overdriven guitar", 1, 23, 5, kSteady, kDriven),
    tuned("Distortion guitar", 2, 27, 5, kSteady, kDriven),
    tuned("Guitar harmonics", 4, 34, 3, kSlow, kPlucked),
    tuned("Acoustic bass", 1, 38, 3, kQuick, kPlucked),
    tuned("Finger bass", 1, 37, 6, kQuick, kPiano),
    tuned("Pick bass", 1, 30, 6, kBite, kPiano),
    tuned("Fretless bass", 1, 39, 6, kSwell, kPiano),
    tuned("Slap bass 1", 3, 28, 5, kBite, kPlucked),
    tuned("Slap bass 2", 2, 26, 5, kBite, kPlucked),
    tuned("Synth bass 1", 1, 26, 5, kBite, kDriven),
    tuned("Synth bass 2", 2, 32, 6, kBite, kDriven),
    tuned("Violin", 1, 27, 5, kSteady, kBowed),
    tuned("Viola", 1, 33, 6, kSteady, kBowed),
    tuned("Cello", 1, 35, 6, kSteady, kBowed),
    tuned("Contrabass", 1, 38, 7, kSteady, kBowed),
    tuned("Tremolo strings", 1, 34, 6, kSwell, kBowed),
    tuned("Pizzicato strings", 1, 32, 5, kSnap, kKnocked),
    tuned("Harp", 2, 39, 3, kQuick, kChimed),
    tuned("Timpani", 1, 30, 6, kSnap, kChimed),
    tuned("Strings 1", 1, 34, 6, kSteady, kPadded),
    tuned("Strings 2", 1, 36, 6, kSwell, kPadded),
    tuned("Synth strings 1", 1, 33, 6, kSwell, kPadded),
    tuned("Synth strings 2", 2, 36, 6, kSwell, kPadded),
    tuned("Choir", 3, 43, 5, kSwell, kPadded),
    tuned("Voices", 2, 45, 3, kSwell, kPadded),
    tuned("Synth voice", 4, 45, 4, kSwell, kPadded),
    tuned("Orchestra hit", 1, 22, 5, kQuick, kKnocked),
    tuned("Trumpet", 1, 26, 5, kSwell, kBlown),
    tuned("Trombone", 1, 32, 6, kSwell, kBlown),
    tuned("Tuba", 1, 38, 6, kSwell, kBlown),
    tuned("Muted trumpet", 3, 29, 5, kSwell, kBlown),
    tuned("French horn", 1, 38, 5, kSwell, kBowed),
    tuned("Brass section", 1, 27, 5, kSwell, kDriven),
    tuned("Synth brass 1", 1, 24, 5, kBite, kDriven),
    tuned("Synth brass 2", 1, 33, 6, kSwell, kDriven),
    tuned("Soprano sax", 2, 33, 6, kSwell, kBlown),
    tuned("Alto sax", 1, 27, 5, kSwell, kBlown),
    tuned("Tenor sax", 1, 26, 5, kSteady, kBlown),
    tuned("Baritone sax", 1, 28, 5, kSteady, kBlown),
    tuned("Oboe", 3, 33, 2, kSteady, kBlown),
    tuned("English horn", 3, 36, 3, kSteady, kBlown),
    tuned("Bassoon", 1, 33, 4, kSteady, kBlown),
    tuned("Clarinet", 2, 35, 4, kSteady, kBlown),
    tuned("Piccolo", 1, 45, 4, kSwell, kBlown),
    tuned("Flute", 1, 43, 6, kSwell, kBlown),
    tuned("Recorder", 2, 46, 2, kSteady, kBlown),
    tuned("Pan flute", 2, 32, 6, kBite, kBlown),
    tuned("Blown bottle", 2, 36, 6, kSnap, kBowed),
    tuned("Shakuhachi", 1, 31, 6, kBite, kBowed),
    tuned("Whistle", 1, 56, 0, kSteady, kBlown),
    tuned("Ocarina", 2, 52, 0, kSteady, kBlown),
    tuned("Square lead", 2, 32, 6, kSteady, kKeyed),
    tuned("Sawtooth lead", 1, 28, 5, kSteady, kKeyed),
    tuned("Calliope", 2, 42, 6, kBite, kBlown),
    tuned("Chiff lead", 1, 25, 5, kBite, kKeyed),
    tuned("Charang", 3, 31, 5, kSteady, kDriven),
    tuned("Voice lead", 3, 41, 5, kSteady, kBlown),
    tuned("Fifths lead", 3, 34, 6, kSteady, kKeyed),
    tuned("Bass and lead", 1, 25, 5, kSlow, kDriven),
    tuned("New age pad", 7, 41, 3, kSlow, kPadded),
    tuned("Warm pad", 1, 41, 6, kSwell, kPadded),
    tuned("Polysynth", 1, 26, 5, kBite, kPadded),
    tuned("Choir pad", 3, 44, 6, kSwell, kPadded),
    tuned("Bowed pad", 4, 41, 2, kSweep, kPadded),
    tuned("Metallic pad", 5, 35, 5, kSweep, kPadded),
    tuned("Halo pad", 2, 39, 6, kSweep, kPadded),
    tuned("Sweep pad", 1, 26, 5, kSweep, kPadded),
    tuned("Rain", 8, 34, 4, kSnap, kChimed),
    tuned("Soundtrack", 3, 36, 6, kSweep, kPadded),
    tuned("Crystal", 12, 35, 0, kQuick, kRung),
    tuned("Atmosphere", 2, 33, 6, kQuick, kPadded),
    tuned("Brightness", 4, 32, 6, kSlow, kRung),
    tuned("Goblins", 5, 34, 6, kSweep, kPadded),
    tuned("Echoes", 2, 38, 5, kSlow, kPadded),
    tuned("Science fiction", 6, 32, 6, kSweep, kPadded),
    tuned("Sitar", 5, 31, 5, kSlow, kRung),
    tuned("Banjo", 3, 31, 5, kQuick, kChimed),
    tuned("Shamisen", 4, 31, 5, kQuick, kKnocked),
    tuned("Koto", 3, 30, 3, kSnap, kChimed),
    tuned("Kalimba", 5, 34, 0, kSnap, kKnocked),
    tuned("Bagpipe", 3, 31, 5, kSteady, kKeyed),
    tuned("Fiddle", 2, 30, 6, kSteady, kBowed),
    tuned("Shanai", 4, 31, 4, kSteady, kBlown),
    tuned("Tinkle bell", 15, 35, 0, kSlow, kChimed),
    tuned("Agogo", 7, 30, 0, kQuick, kKnocked),
    tuned("Steel drums", 2, 31, 3, kQuick, kChimed),
    tuned("Woodblock", 5, 26, 0, kSnap, kTapped),
    tuned("Taiko", 1, 22, 5, kSnap, kKnocked),
    tuned("Melodic tom", 1, 26, 5, kSnap, kKnocked),
    tuned("Synth drum", 2, 24, 5, kSnap, kKnocked),
    tuned("Reverse cymbal", 15, 9, 7, kSweep, kBowed),
    tuned("Fret noise", 6, 18, 5, kQuick, kTapped),
    tuned("Breath", 8, 9, 7, kSteady, kKnocked),
    tuned("Seashore", 15, 9, 7, kSteady, kPadded),
    tuned("Bird", 1, 50, 0, kSteady, kTapped),
    tuned("Telephone", 5, 32, 0, kSteady, kKeyed),
    tuned("Helicopter", 1, 9, 7, kSteady, kKeyed),
    tuned("Applause", 12, 9, 7, kSteady, kBowed),
    tuned("Gunshot", 10, 9, 7, kSteady, kKnocked),
};
// clang-format on

struct DrumKind {
    int ratio = 1;
    int mellowness = 0;
    int feedback = 0;
    Envelope tone;
    int loss = 0;
};

// Full feedback at a high level is noise, and a modulator that dies at once is the click of a stick.
constexpr DrumKind kSkin{1, 14, 4, {15, 9, 15, 9}, 0};
constexpr DrumKind kWood{5, 22, 0, {15, 10, 15, 10}, 2};
constexpr DrumKind kRattle{12, 4, 7, {15, 4, 15, 4}, 0};
constexpr DrumKind kHiss{15, 0, 7, {15, 0, 0, 0}, 9};
constexpr DrumKind kMetal{7, 20, 6, {15, 3, 15, 3}, 10};

constexpr FmDrum drum(std::string_view name, const DrumKind& kind, int key, int decay) {
    // The time in which the slowest decay but one loses 30 dB.
    constexpr double kSlowestSeconds = 12.3;
    return {voiced(name, kind.ratio, kind.mellowness, kind.feedback, kind.tone, {15, decay, 15, decay, kind.loss}), key,
            kSlowestSeconds / (1 << (decay - 1))};
}

constexpr int kFirstDrumKey = 35;
// clang-format off
constexpr std::array kDrums{
    drum("Low bass drum", kSkin, 31, 7),
    drum("Bass drum", kSkin, 34, 7),
    drum("Side stick", kWood, 72, 9),
    drum("Snare", kRattle, 55, 7),
    drum("Hand clap", kHiss, 62, 8),
    drum("Electric snare", kRattle, 59, 7),
    drum("Low floor tom", kSkin, 41, 6),
    drum("Closed hi-hat", kHiss, 96, 9),
    drum("High floor tom", kSkin, 44, 6),
    drum("Pedal hi-hat", kHiss, 90, 9),
    drum("Low tom", kSkin, 47, 6),
    drum("Open hi-hat", kHiss, 96, 6),
    drum("Low middle tom", kSkin, 50, 6),
    drum("High middle tom", kSkin, 53, 6),
    drum("Crash cymbal", kHiss, 84, 5),
    drum("High tom", kSkin, 56, 6),
    drum("Ride cymbal", kMetal, 91, 6),
    drum("Chinese cymbal", kHiss, 74, 5),
    drum("Ride bell", kMetal, 84, 6),
    drum("Tambourine", kHiss, 100, 8),
    drum("Splash cymbal", kHiss, 92, 6),
    drum("Cowbell", kMetal, 68, 8),
    drum("Second crash cymbal", kHiss, 80, 5),
    drum("Vibraslap", kRattle, 70, 6),
    drum("Second ride cymbal", kMetal, 89, 6),
    drum("High bongo", kSkin, 67, 8),
    drum("Low bongo", kSkin, 62, 8),
    drum("Muted conga", kSkin, 64, 9),
    drum("High conga", kSkin, 61, 7),
    drum("Low conga", kSkin, 56, 7),
    drum("High timbale", kMetal, 62, 7),
    drum("Low timbale", kMetal, 57, 7),
    drum("High agogo", kMetal, 79, 7),
    drum("Low agogo", kMetal, 74, 7),
    drum("Cabasa", kHiss, 88, 8),
    drum("Maracas", kHiss, 102, 9),
    drum("Short whistle", kSkin, 96, 8),
    drum("Long whistle", kSkin, 93, 6),
    drum("Short guiro", kRattle, 76, 9),
    drum("Long guiro", kRattle, 72, 7),
    drum("Claves", kWood, 93, 9),
    drum("High wood block", kWood, 81, 9),
    drum("Low wood block", kWood, 76, 9),
    drum("Muted cuica", kSkin, 74, 8),
    drum("Open cuica", kSkin, 65, 7),
    drum("Muted triangle", kMetal, 100, 8),
    drum("Open triangle", kMetal, 100, 5),
};
// clang-format on

}  // namespace

const FmInstrument& midiInstrument(int program) {
    return kInstruments[std::clamp(program, 0, kMidiPrograms - 1)];
}

const FmDrum& midiDrum(int key) {
    constexpr int kSideStick = 37;
    constexpr int kMaracas = 70;
    const int known = key < kFirstDrumKey ? kSideStick : key >= kFirstDrumKey + std::ssize(kDrums) ? kMaracas : key;
    return kDrums[known - kFirstDrumKey];
}

}  // namespace ww
