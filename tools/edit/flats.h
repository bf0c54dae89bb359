// Flats are the pictures on floors and ceilings.
#pragma once

#include "tools/edit/catalogue.h"

namespace ww {

/// What a fill at `origin` paints, among the tiles that have its picture: those joined to it in its room, with the
/// doors and pushwalls beside them, or all on the map that can be seen.
[[nodiscard]] TileSelection flatPatch(const Map& map, const Definitions& game, const TileSelection& alike,
                                      TilePos origin, bool wholeMap);

/// Every room that the path enters, whatever its pictures. A door or pushwall goes with a room unless it has the
/// picture of the room on its other side.
[[nodiscard]] TileSelection flatRooms(const Map& map, const Definitions& game, CellPart part, const TileList& path);

/// What to call the pictures that can be flats.
class FlatNames {
public:
    /// `listed` are the names that the mod gives them. Any other is named after its wall, or else its number.
    FlatNames(const Definitions& game, std::map<int, std::string> listed);

    [[nodiscard]] std::string of(Code page) const;
    [[nodiscard]] bool isListed(Code page) const { return m_listed.contains(page); }

private:
    std::map<int, std::string> m_listed;
    std::map<int, std::string> m_walls;
};

/// The plain colour and the pictures that the mod uses or names as flats, and then the rest of `pages`.
[[nodiscard]] std::vector<CatalogueEntry> catalogueOfFlats(const FlatNames& names, CellPart part,
                                                           const std::set<Code>& used, const std::set<Code>& pages);

}  // namespace ww
