#pragma once

#include "tools/assets/shelf.h"
#include "tools/definitions/code_uses.h"

#include <set>

namespace ww {

struct AssetUses {
    /// By slot, the tiles that show or play it. A map that has it as its music has none.
    std::map<int, int> maps;
    std::set<std::pair<Plane, Code>> codes;
    std::set<std::string> actors;  ///< By name, with weapons and pickups.
    std::set<std::string> others;  ///< What needs it whatever the maps hold, such as "The menu".

    /// No player could see or hear it, though a code or an actor that no map has may name it.
    [[nodiscard]] bool isUnused() const { return maps.empty() && others.empty(); }
};

/// By number, for every asset of the shelf.
[[nodiscard]] std::map<int, AssetUses> usesOn(const Project& project, Shelf shelf);

/// Such as "3 maps and the menu". Empty if it is unused.
[[nodiscard]] std::string summaryOf(const AssetUses& uses);
/// A line for the actors, one for the codes, and one for each other use.
[[nodiscard]] std::vector<std::string> describeUsers(const AssetUses& uses);
/// Such as "E1M1 Airlock: 12 tiles".
[[nodiscard]] std::string describeMapUse(const Project& project, int slot, int tiles);

}  // namespace ww
