#pragma once

#include "engine/session/play_settings.h"

#include <span>

namespace ww {

/// The command line of wolfwright-play. Text that is empty was not given.
struct PlayerArguments {
    std::string set;
    std::string base;
    std::string map;
    std::string demo;
    std::string inputs;
    std::string record;
    std::string settingsFile;
    int width = 960;
    int height = 720;
    bool fullScreen = false;
    std::string answer;                                        ///< For --help and --version: print this and do no more.
    std::vector<std::pair<std::string, std::string>> options;  ///< The ids of play options and their choices.

    /// Lays the options over stored settings.
    [[nodiscard]] Result<> applyTo(PlaySettings& settings) const;
};

/// `words` leaves out the program's name.
[[nodiscard]] Result<PlayerArguments> parsePlayerArguments(std::span<const std::string> words);

}  // namespace ww
