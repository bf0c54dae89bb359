#pragma once

#include "tools/assets/definition_edits.h"
#include "tools/assets/renumbering.h"

namespace ww {

/// Keeps every map looking as it does once the wall pages are in a new order. Engines work a wall's page out from its
/// code, so this changes the codes in the maps, and gives the fields that must change with them. A wall whose pages
/// are removed looks like the first.
[[nodiscard]] std::vector<WantedField> followWallPages(Project& project, const Renumbering& pages);

}  // namespace ww
