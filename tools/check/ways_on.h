#pragma once

#include "engine/rules/definitions.h"

#include <set>

namespace ww {

/// Where a level may lead.
struct WaysOn {
    std::set<int> next;  ///< Slots.
    bool ends = false;   ///< It may end the episode.
};

/// Takes every exit that the map has for one within reach, so it errs on the side of too many.
[[nodiscard]] WaysOn waysOnFrom(const Definitions& definitions, const Map& map, int slot);

/// Whether every way on from `slot` goes round for ever, and one of them comes back to it. A way to an empty slot or to
/// a level with no exit has a finding of its own, and counts as a way out here.
[[nodiscard]] bool isOnEndlessLoop(const std::map<int, WaysOn>& levels, int slot);

/// Where a trigger that ends the level leads.
[[nodiscard]] int slotAfter(const Definitions& definitions, int slot, const Trigger& exit);

}  // namespace ww
