// Starting a map in another engine. This prepares the files and the arguments; the caller runs the program.
#pragma once

#include "tools/project/project.h"

namespace ww {

enum class OtherEngine : std::uint8_t { DosBox, Wolf4Sdl, EcWolf, Own };

struct OtherEngineInfo {
    OtherEngine engine;
    std::string_view id;
    std::string_view name;     ///< Of the program that is run.
    std::string_view program;  ///< What that is usually called on the search path. If empty, the first argument is run.
};

#ifdef _WIN32
constexpr OtherEngineInfo kOwnEngine{OtherEngine::Own, "own", "The mod's program", ""};
#else
constexpr OtherEngineInfo kOwnEngine{OtherEngine::Own, "own", "Wine", "wine"};
#endif

constexpr std::array<OtherEngineInfo, 4> kOtherEngines{{
    {OtherEngine::DosBox, "dosbox", "DOSBox", "dosbox"},
    {OtherEngine::Wolf4Sdl, "wolf4sdl", "Wolf4SDL", "wolf4sdl"},
    {OtherEngine::EcWolf, "ecwolf", "ECWolf", "ecwolf"},
    kOwnEngine,
}};

/// Writes the project as it is now, base game included, to the empty `folder`, and returns the arguments with which
/// the engine starts the map in `slot` when it is run in that folder. The project's own files are only read.
[[nodiscard]] Result<std::vector<std::string>> prepareLaunch(OtherEngine engine, const Project& project, int slot,
                                                             int skill, const Path& folder);

/// What the game said as it stopped with an error, for an engine that does not tell by its exit status. Empty if it did
/// not. `folder` is where it ran.
[[nodiscard]] std::string failureLeftIn(const Path& folder);

/// Call when the engine has ended. On Windows it holds its folder for a moment longer, and this waits for that.
void removeLaunchFolder(const Path& folder);

}  // namespace ww
