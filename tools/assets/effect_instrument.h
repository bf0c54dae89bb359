// The settings of an AdLib effect's two operators.
#pragma once

#include "tools/content/assets.h"

namespace ww {

enum class FmOperator : std::uint8_t { Modulator, Carrier };

/// Some bits of an operator's registers, turned so that a larger value means more.
struct InstrumentSetting {
    std::string_view id;
    std::string_view label;
    std::string_view help;
    int pair = 0;  ///< Which two of the instrument's bytes.
    int shift = 0;
    int most = 1;
    bool isInverted = false;
};

[[nodiscard]] std::span<const InstrumentSetting> instrumentSettings();

/// An empty effect has the plain instrument.
[[nodiscard]] int settingOf(const Asset& effect, FmOperator which, const InstrumentSetting& setting);
[[nodiscard]] Asset withSetting(const Asset& effect, FmOperator which, const InstrumentSetting& setting, int value);
/// The effect on one of General MIDI's instruments, as far as that can do without feedback.
[[nodiscard]] Asset withMidiInstrument(const Asset& effect, int program);

}  // namespace ww
