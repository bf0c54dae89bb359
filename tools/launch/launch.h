// Starting a map in another engine. This prepares the files and the arguments; the caller runs the program.
#pragma once

#include "tools/project/project.h"

namespace ww {

enum class OtherEngine : std::uint8_t { DosBox, Wolf4Sdl, EcWolf };

struct OtherEngineInfo {
    OtherEngine engine;
    std::string_view name;
    std::string_view program;  ///< What it is usually called on the search path.
};

constexpr std::array<OtherEngineInfo, 3> kOtherEngines{{
    {OtherEngine::DosBox, "DOSBox", "dosbox"},
    {OtherEngine::Wolf4Sdl, "Wolf4SDL", "wolf4sdl"},
    {OtherEngine::EcWolf, "ECWolf", "ecwolf"},
}};

/// Writes the project as it is now, base game included, to the empty `folder`, and returns the arguments with which
/// the engine starts the map in `slot` when it is run in that folder. The project's own files are only read.
[[nodiscard]] Result<std::vector<std::string>> prepareLaunch(OtherEngine engine, const Project& project, int slot,
                                                             int skill, const Path& folder);

/// What the game said as it stopped with an error, for an engine that does not tell by its exit status. Empty if it did
/// not. `folder` is where it ran.
[[nodiscard]] std::string failureLeftIn(const Path& folder);

}  // namespace ww
