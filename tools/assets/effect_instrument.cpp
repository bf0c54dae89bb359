#include "tools/assets/effect_instrument.h"

#include "engine/music/instruments.h"
#include "tools/assets/pitch_curve.h"

namespace ww {
namespace {

AdLibEffect adLibEffectOf(const Asset& effect) {
    const Asset whole = withPitchCurve(Shelf::AdLibEffects, effect, pitchCurveOf(Shelf::AdLibEffects, effect));
    return decodeAdLibEffect(whole.data.view()).value_or(AdLibEffect());
}

int byteOf(FmOperator which, const InstrumentSetting& setting) {
    return 2 * setting.pair + static_cast<int>(which);
}

}  // namespace

std::span<const InstrumentSetting> instrumentSettings() {
    static constexpr std::array<InstrumentSetting, 12> kSettings{{
        {"level", "Level", "The carrier's is the volume, and the modulator's the brightness", 1, 0, 63, true},
        {"multiplier", "Multiplier", "Its pitch, as a multiple of the effect's. 0 is a half", 0, 0, 15},
        {"attack", "Attack", "How quickly it starts. At 0 it never does", 2, 4, 15},
        {"decay", "Decay", "How quickly it falls to the sustain", 2, 0, 15},
        {"sustain", "Sustain", "The level that it falls to", 3, 4, 15, true},
        {"release", "Release", "How quickly it dies away", 3, 0, 15},
        {"waveform", "Waveform", "A sine, half a sine, a rectified sine, or a pulse", 4, 0, 3},
        {"keyScale", "Key scale", "High notes are quieter by 0, 3, 1.5 or 6 dB an octave", 1, 6, 3},
        {"holds", "Holds", "It stays at the sustain until the note ends", 0, 5},
        {"tremolo", "Tremolo", "Its level wavers", 0, 7},
        {"vibrato", "Vibrato", "Its pitch wavers", 0, 6},
        {"keyRate", "Key rate", "High notes start and fade more quickly", 0, 4},
    }};
    return kSettings;
}

int settingOf(const Asset& effect, FmOperator which, const InstrumentSetting& setting) {
    const int bits = adLibEffectOf(effect).instrument[byteOf(which, setting)] >> setting.shift & setting.most;
    return setting.isInverted ? setting.most - bits : bits;
}

Asset withSetting(const Asset& effect, FmOperator which, const InstrumentSetting& setting, int value) {
    AdLibEffect changed = adLibEffectOf(effect);
    std::uint8_t& byte = changed.instrument[byteOf(which, setting)];
    const int bits = (setting.isInverted ? setting.most - value : value) & setting.most;
    byte = static_cast<std::uint8_t>((byte & ~(setting.most << setting.shift)) | bits << setting.shift);
    return {Blob(encodeAdLibEffect(changed))};
}

Asset withMidiInstrument(const Asset& effect, int program) {
    AdLibEffect changed = adLibEffectOf(effect);
    std::ranges::copy(midiInstrument(program).operators, changed.instrument.begin());
    return {Blob(encodeAdLibEffect(changed))};
}

}  // namespace ww
