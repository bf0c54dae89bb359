#pragma once

#include "formats/gameset/game_set.h"
#include "tools/check/finding.h"
#include "tools/content/assets.h"
#include "tools/project/target.h"

namespace ww {

/// The most bytes that the DOS game can hold of one asset.
[[nodiscard]] std::size_t dosByteLimit(AssetKind kind);
/// An instrument with no sustain or release stops the DOS game.
[[nodiscard]] bool hasBadInstrument(ByteView adLibEffect);

/// What the target cannot load, and the art and sound that would hang or stop it. They are errors of the whole set, and
/// of no one map.
[[nodiscard]] std::vector<Finding> findAssetFaults(const GameSet& set, const Target& target);

/// The pages of walls and doors in the game as it was sold.
[[nodiscard]] int stockWallPages(Edition edition);
[[nodiscard]] bool isTooLargeFor(const Target& target, const Asset& picture);

}  // namespace ww
