#pragma once

#include "formats/ecwolf/script_files.h"

namespace ww {

struct SoundInfo {
    /// The lumps of each logical name, in capitals: sampled, AdLib and speaker. Names are in small letters.
    std::map<std::string, std::vector<std::string>> lumps;
    /// The names that an alias or a random sound stands for.
    std::map<std::string, std::vector<std::string>> choices;
    std::map<std::string, std::string> musicAliases;
};

[[nodiscard]] SoundInfo readSoundInfo(ScriptFiles& files);

}  // namespace ww
