#pragma once

#include "tools/content/merge.h"

// What the parts of a merge share.
namespace ww {

struct Merger {
    MergeRules rules;
    MergeReport report;

    /// Notes a conflict, and returns whether theirs wins it.
    bool conflict(std::string_view what, std::optional<int> number = std::nullopt) {
        if (const WholeConflict found{std::string(what), number};
            report.wholes.empty() || report.wholes.back() != found)
            report.wholes.push_back(found);
        return rules.winner == MergeSide::Theirs;
    }

    template <typename Value>
    Value merged(const Value& base, const Value& ours, const Value& theirs, std::string_view what,
                 std::optional<int> number = std::nullopt) {
        if (ours == theirs || theirs == base)
            return ours;
        return ours == base || conflict(what, number) ? theirs : ours;
    }
};

/// Where the maps of each side have gone in the result.
struct MergedSlots {
    SlotMoves base;
    SlotMoves ours;
    SlotMoves theirs;
};

/// Follows each map wherever a side has moved it, and joins the edits to it cell by cell.
MergedSlots mergeMaps(Merger& merger, const MapSet& base, MapSet& ours, const MapSet& theirs);

}  // namespace ww
