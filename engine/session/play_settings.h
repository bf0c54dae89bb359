#pragma once

#include "engine/audio/audio_settings.h"
#include "engine/session/controls.h"

namespace ww {

enum class PictureMode : std::uint8_t {
    Authentic,  ///< 320x200, shown at 4:3.
    Window,     ///< The window's own resolution.
};

/// The player's choices, which the editor and wolfwright-play both offer. See playOptions().
struct PlaySettings {
    int skill = kHardestSkill;
    Quirks quirks;
    int frameTics = 1;  ///< Or kAdaptiveFrames.
    bool pauseOnFaults = true;
    PictureMode picture = PictureMode::Window;
    bool interpolate = true;
    bool flats = true;
    AudioSettings audio;
    ControlSettings controls;

    bool operator==(const PlaySettings&) const = default;
};

/// Reads the JSON form. What it leaves out keeps its default, and what this version does not know is ignored.
[[nodiscard]] Result<PlaySettings> parsePlaySettings(std::string_view json, const std::string& fileName);
[[nodiscard]] std::string formatPlaySettings(const PlaySettings& settings);

}  // namespace ww
