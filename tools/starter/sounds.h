#pragma once

#include "formats/audio/audio_file.h"
#include "formats/base/files.h"

#include <map>

namespace ww::starter {

struct Sounds {
    AudioFile audio;
    std::map<int, Bytes> samples;  ///< By entry of VSWAP's sound list.
};

/// Runs a folder of sound scripts, whose language docs/starter-set.md describes.
[[nodiscard]] Result<Sounds> makeSounds(const Path& folder);

}  // namespace ww::starter
