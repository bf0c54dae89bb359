#pragma once

#include "tools/ecwolf/mod.h"

namespace ww {

/// A mod as ECWolf is to be given it.
struct PublishedMod {
    FileContents lumps;
    std::map<int, LevelHome> homes;
    std::vector<std::string> errors;  ///< What ECWolf's scripts cannot say.
    std::vector<std::string> warnings;
};

struct PublishOptions {
    std::string title;
    bool isWholeGame = false;  ///< It has no base game.
    bool asUwmf = false;       ///< Every level, and not only those that need it.
};

/// Writes out all in which a mod differs from what ECWolf knows. `mod` is the mod's own reading if it is an ECWolf
/// mod, and otherwise that of no lumps at all over its base game.
[[nodiscard]] Result<PublishedMod> publish(const EcWolfMod& mod, const ModContent& content, const Definitions& game,
                                           const PublishOptions& options);

}  // namespace ww
