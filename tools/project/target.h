#pragma once

#include "engine/rules/definitions.h"

#include <limits>

namespace ww {

class Project;

/// A limit that no map can reach.
constexpr int kUnlimited = std::numeric_limits<int>::max() / 2;

/// The engine that a mod is made for: what it loads, and how it plays.
struct Target {
    EngineTraits traits;
    std::string id;  ///< As the settings and the command line name it.
    std::string name;
    Limits limits;
    bool hasDosMemory = false;  ///< Assets must fit its pages and segments.
    bool takesAnyArtSize = false;
    bool readsPastEmptySlot = true;
    bool quitsAtSpearObjects = false;  ///< Objects 73 and 74, outside Spear of Destiny.
    bool hasClosingRun = true;         ///< The victory tile's, as the original steers it.
    bool needsLowerCaseNames = false;
    bool hasEveryObject = false;        ///< Standing dogs, and Spear of Destiny's objects 71 to 74 in either game.
    bool hasOnlyStockWalls = false;     ///< It names walls and doors by page, and other wall codes are open floor.
    bool needsStockChunkCount = false;  ///< Of VGAGRAPH.
    int mostWallCodes = 0;              ///< 0 for any number.
    int mostSamples = 0;
    std::optional<std::pair<int, int>> largestPicture;  ///< A larger one hides every picture after it.

    bool operator==(const Target&) const = default;
};

/// The mod's own executable, with the limits in `definitions`.
[[nodiscard]] Target ownTarget(const Definitions& definitions);

/// ECWolf with a PK3, whose scripts tell it what the stock game does not know.
[[nodiscard]] Target ecWolfModTarget();

/// DOS, Wolf4SDL, ECWolf, and the mod's own.
[[nodiscard]] std::vector<Target> allTargets(const Definitions& definitions);

/// No id gives the mod's choice. Without one that is DOS, unless the definitions have limits or behaviour of their own,
/// or the files are of a kind that the stock game cannot load. An ECWolf mod has no choice.
[[nodiscard]] Result<Target> findTarget(const Project& project, std::string_view id = {});

/// Definitions as an engine plays them: with its limits and traits, and its own reading of a few codes.
[[nodiscard]] Definitions playedBy(const Target& target, Definitions definitions);
/// The mod's, as its own choice of engine plays them.
[[nodiscard]] Definitions playedDefinitions(const Project& project);

/// Whether the stock game could not load the set, which must then have a program, and so codes, of its own.
[[nodiscard]] bool hasOwnCodes(const Project& project);

}  // namespace ww
