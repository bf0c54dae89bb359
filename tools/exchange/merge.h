#pragma once

#include "tools/exchange/assets.h"
#include "tools/project/project.h"

namespace ww {

enum class MergeSide : std::uint8_t { Ours, Theirs };

/// A cell that the two sides set to different codes.
struct CellConflict {
    int slot = 0;
    int plane = 0;
    TilePos tile;
    Code base = 0;
    Code ours = 0;
    Code theirs = 0;

    bool operator==(const CellConflict&) const = default;
};

/// Anything else that they changed in different ways.
struct WholeConflict {
    std::string what;           ///< "map", "name", "definitions", "settings", or the name of a kind of asset.
    std::optional<int> number;  ///< A slot, or the number of an asset.

    bool operator==(const WholeConflict&) const = default;
};

struct MergeReport {
    std::vector<CellConflict> cells;
    std::vector<WholeConflict> wholes;
    /// By slot, tiles where one side changed the wall and the other the object. Both are kept, but may not go together.
    std::vector<std::pair<int, TilePos>> overlaps;

    [[nodiscard]] std::size_t conflictCount() const { return cells.size() + wholes.size(); }
};

/// Adds to `ours` what `theirs` has changed since `base`. In a conflict, `winner` has its way. A side that lacks a
/// family of files has left it as it is in the base.
[[nodiscard]] MergeReport mergeSets(const GameSet& base, GameSet& ours, const GameSet& theirs, MergeSide winner);

/// The same, with the mod's definitions and settings as well.
[[nodiscard]] Result<MergeReport> mergeProjects(const Project& base, Project& ours, const Project& theirs,
                                                MergeSide winner);

}  // namespace ww
