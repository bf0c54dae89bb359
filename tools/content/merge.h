#pragma once

#include "tools/content/content.h"

namespace ww {

enum class MergeSide : std::uint8_t { Ours, Theirs };

struct MergeRules {
    MergeSide winner = MergeSide::Ours;  ///< Who has their way in a conflict.
    /// All three are one mod at different times, so what a side lacks it has removed. Otherwise they are people's
    /// copies, and a side that lacks a family of files has left it as it was.
    bool isOneMod = false;
};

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
    /// "map", "name", "definitions", "wmc", "palette file", "settings", or the name of a kind of asset or of a data
    /// file.
    std::string what;
    std::optional<int> number;  ///< A slot, or the number of an asset.

    bool operator==(const WholeConflict&) const = default;
};

/// Slots are those of the result.
struct MergeReport {
    std::vector<CellConflict> cells;
    std::vector<WholeConflict> wholes;
    /// By slot, tiles where one side changed the wall and the other the object. Both are kept, but may not go together.
    std::vector<std::pair<int, TilePos>> overlaps;

    [[nodiscard]] std::size_t conflictCount() const { return cells.size() + wholes.size(); }
    /// One for each map with cells in conflict, and one for each of the others.
    [[nodiscard]] std::vector<std::string> conflictLines() const;
};

/// Adds to `ours` what `theirs` has changed since `base`. The choice of a base game is left to Project::merge.
[[nodiscard]] Result<MergeReport> mergeContent(ModContent base, ModContent& ours, ModContent theirs, MergeRules rules);

}  // namespace ww
