#pragma once

#include "engine/session/session.h"
#include "tools/play/player_arguments.h"
#include "tools/project/project.h"

namespace ww {

/// What the command line names, read and checked before any window opens.
struct PlayerSetup {
    PlayerArguments arguments;
    Project project;
    Path settingsFile;  ///< Empty if settings are not to be kept.
    PlaySettings stored;
    PlaySettings settings;               ///< With the command line's options laid over them.
    std::optional<PlayRequest> request;  ///< What to start with, instead of the menu.
};

[[nodiscard]] Result<PlayerSetup> preparePlayer(PlayerArguments arguments);

/// Stores what the player has changed. An option that only the command line set is not kept.
[[nodiscard]] Result<> storeSettings(const PlayerSetup& setup, const PlaySettings& current);

}  // namespace ww
