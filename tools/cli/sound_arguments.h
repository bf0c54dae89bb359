#pragma once

#include "engine/audio/offline_mix.h"
#include "formats/gameset/write_gate.h"
#include "tools/cli/command.h"

namespace ww::cli {

/// --device, for settingsForDeviceId(). Start the target at kDefaultDeviceId.
[[nodiscard]] Argument deviceArgument(std::string& target);
constexpr std::string_view kDefaultDeviceId = nameOf(AudioSettings().samples).id;

[[nodiscard]] Result<> writeMix(const WriteGate& gate, const std::string& path, StereoSamples samples);

}  // namespace ww::cli
