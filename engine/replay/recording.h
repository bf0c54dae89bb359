#pragma once

#include "engine/sim/simulation.h"
#include "formats/graphics/demo.h"

namespace ww {

struct RecordedFrame {
    Input input;
    int tics = kDemoFrameTics;

    bool operator==(const RecordedFrame&) const = default;
};

/// A run through one level: everything needed to play it again exactly.
struct Recording {
    LevelOptions options;
    std::vector<RecordedFrame> frames;

    bool operator==(const Recording&) const = default;
};

/// The text form, described in docs/replays.md.
[[nodiscard]] Result<Recording> parseInputs(std::string_view text, const std::string& fileName);
[[nodiscard]] std::string formatInputs(const Recording& recording);

[[nodiscard]] Recording recordingOf(const Demo& demo);
/// Fails, saying why, unless the run is one that the game can play back: see demoOptions(), and 4 tics a frame.
[[nodiscard]] Result<Demo> demoOf(const Recording& recording);
/// How the game starts a level for a demo.
[[nodiscard]] inline LevelOptions demoOptions(int slot) {
    return {.slot = slot, .isDemo = true};
}

}  // namespace ww
