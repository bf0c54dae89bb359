#pragma once

#include "engine/rules/definitions.h"

#include <limits>

namespace ww {

/// A limit that no map can reach.
constexpr int kUnlimited = std::numeric_limits<int>::max() / 2;

/// The engine that a mod is made for.
struct Target {
    std::string id;  ///< As the settings and the command line name it.
    std::string name;
    Limits limits;
    bool longTravel = true;      ///< A pushwall may go a third tile.
    bool ownExecutable = false;  ///< A code without a definition may still mean something, so it is not blamed.

    bool operator==(const Target&) const = default;
};

/// The mod's own executable, with the limits in `definitions`.
[[nodiscard]] Target ownTarget(const Definitions& definitions);

/// DOS, Wolf4SDL, ECWolf, and the mod's own.
[[nodiscard]] std::vector<Target> allTargets(const Definitions& definitions);

/// No id gives DOS, unless the definitions set limits of their own.
[[nodiscard]] Result<Target> findTarget(const Definitions& definitions, std::string_view id);

}  // namespace ww
