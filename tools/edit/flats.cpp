#include "tools/edit/flats.h"

#include <fmt/format.h>

namespace ww {
namespace {

bool isRoomTile(const Map& map, const Definitions& game, TilePos pos) {
    const TileKind kind = game.tile(map.at(Plane::Walls, pos)).kind;
    return kind != TileKind::Wall && kind != TileKind::Door;
}

/// The floor of these shows once they have opened.
bool isDoorway(const Map& map, const Definitions& game, TilePos pos) {
    const TileKind kind = game.tile(map.at(Plane::Walls, pos)).kind;
    return kind == TileKind::Door ||
           (kind == TileKind::Wall && game.object(map.at(Plane::Objects, pos)).kind == ObjectKind::Pushwall);
}

/// `takes` is given a tile of the room, and the step from it to the doorway.
template <typename Takes>
TileSelection withDoorways(const Map& map, const Definitions& game, const TileSelection& room, Takes takes) {
    TileSelection all = room;
    for (const TilePos pos : room) {
        for (const Direction side : kCardinalDirections) {
            const TilePos step = stepOf(side);
            if (map.contains(pos + step) && isDoorway(map, game, pos + step) && takes(pos, step))
                all.insert(pos + step);
        }
    }
    return all;
}

}  // namespace

TileSelection flatPatch(const Map& map, const Definitions& game, const TileSelection& alike, TilePos origin,
                        bool wholeMap) {
    if (wholeMap) {
        TileSelection seen = alike;
        std::erase_if(seen, [&](TilePos pos) { return !isRoomTile(map, game, pos) && !isDoorway(map, game, pos); });
        return seen;
    }
    if (!isRoomTile(map, game, origin))
        return isDoorway(map, game, origin) ? TileSelection{origin} : TileSelection();
    const TileSelection patch =
        spreadFrom(map, origin, [&](TilePos pos) { return alike.contains(pos) && isRoomTile(map, game, pos); });
    return withDoorways(map, game, patch, [&](TilePos pos, TilePos step) { return alike.contains(pos + step); });
}

TileSelection flatRooms(const Map& map, const Definitions& game, CellPart part, const TileList& path) {
    if (map.planeCount() <= static_cast<int>(Plane::Flats))
        return {};
    TileSelection rooms;
    for (const TilePos origin : path) {
        if (map.contains(origin) && !rooms.contains(origin) && isRoomTile(map, game, origin))
            rooms.merge(spreadFrom(map, origin, [&](TilePos pos) { return isRoomTile(map, game, pos); }));
    }
    const auto pictureAt = [&](TilePos pos) { return codeIn(map.plane(Plane::Flats).valueOr(pos, 0), part); };
    return withDoorways(map, game, rooms, [&](TilePos pos, TilePos step) {
        const Code picture = pictureAt(pos + step);
        const TilePos beyond = pos + step + step;
        return picture == 0 || picture != pictureAt(beyond) || rooms.contains(beyond);
    });
}

FlatNames::FlatNames(const Definitions& game, std::map<int, std::string> listed) : m_listed(std::move(listed)) {
    for (const Code code : game.tileCodes()) {
        if (const TileDef& tile = game.tile(code); tile.kind == TileKind::Wall && tile.page >= 0) {
            m_walls.try_emplace(tile.page, tile.name);
            m_walls.try_emplace(tile.page + 1, tile.name + ", dark");
        }
    }
}

std::string FlatNames::of(Code page) const {
    if (page == 0)
        return "Plain colour";
    if (isListed(page))
        return m_listed.at(page);
    return m_walls.contains(page) ? m_walls.at(page) : fmt::format("Picture {}", page);
}

std::vector<CatalogueEntry> catalogueOfFlats(const FlatNames& names, CellPart part, const std::set<Code>& used,
                                             const std::set<Code>& pages) {
    std::vector<CatalogueEntry> entries;
    std::vector<CatalogueEntry> others;
    for (Code page = 0; page <= largestCodeIn(kFloorByte); ++page) {
        if (page == 0 || used.contains(page) || names.isListed(page))
            entries.push_back({Plane::Flats, page, names.of(page), "Floors and ceilings", part});
        else if (pages.contains(page))
            others.push_back({Plane::Flats, page, names.of(page), "Other pictures", part});
    }
    entries.insert(entries.end(), others.begin(), others.end());
    return entries;
}

}  // namespace ww
