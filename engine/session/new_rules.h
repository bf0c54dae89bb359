// What a game in progress needs when its definitions are edited.
#pragma once

#include "engine/sim/progress.h"

namespace ww {

/// Whether a game can go on under `b` as it began under `a`. Names, headings and the pictures of walls may differ.
[[nodiscard]] bool haveSameRules(const Definitions& a, const Definitions& b);

/// The same weapons and ammunition in another cast, which may number them differently or lack some.
[[nodiscard]] Inventory carriedOver(const Inventory& inventory, const Cast& from, const Cast& to);

}  // namespace ww
