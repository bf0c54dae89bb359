#include "tools/definitions/listed_codes.h"

#include "tools/definitions/listed_names.h"
#include "tools/definitions/listed_objects.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The code of area 0. A mod with more walls than the game moves its floors up.
int firstFloorCode(const Definitions& definitions, const CodeLists& lists) {
    for (const auto& [code, listed] : lists.tiles) {
        const TileDef& known = definitions.tile(code);
        if (listed.type == "S" || (listed.type == "F" && known.kind != TileKind::Ambush))
            return known.kind == TileKind::Floor ? code - known.area : code;
    }
    return 0;
}

TileKind listedTileKind(const ListedCode& listed, const TileDef& known) {
    switch (listed.type.empty() ? ' ' : listed.type.front()) {
    case 'W':
    case 'E': return TileKind::Wall;
    case 'D':
    case 'L': return TileKind::Door;
    case 'A': return TileKind::Ambush;
    case 'S': return TileKind::Floor;
    case 'F': return known.kind == TileKind::Ambush ? TileKind::Ambush : TileKind::Floor;
    default: return known.kind;
    }
}

TileDef listedTile(Code code, const ListedCode& listed, const TileDef& known, int firstFloor) {
    const TileKind kind = listedTileKind(listed, known);
    TileDef tile = kind == known.kind ? known : TileDef{.kind = kind};
    if (listed.picture >= 0 && (kind == TileKind::Wall || kind == TileKind::Door))
        tile.page = listed.picture / 2 * 2;  // The file may name the darker twin.
    tile.isSwitch = tile.isSwitch || listed.type == "E";
    tile.isSecretExit = tile.isSecretExit || listed.type == "S";
    if (kind == TileKind::Door && known.kind != TileKind::Door)
        tile.passage = passageInName(listed.name).value_or(code % 2 == 0 ? Passage::EastWest : Passage::NorthSouth);
    if (listed.type.size() == 2 && listed.type[0] == 'L' && listed.type[1] >= '1' && listed.type[1] <= '8') {
        tile.style = DoorStyle::Locked;
        tile.keys = 1 << (listed.type[1] - '1');
    }
    if (kind == TileKind::Floor && !listed.type.empty()) {
        tile.area = code - firstFloor;
        if (tile.area < 0 || tile.area >= kMaxAreas)
            tile = {};
    }
    if (tile.kind == TileKind::Void || (tile.kind == TileKind::Wall && tile.page < 0 && tile.category.empty()))
        tile.category = "Other";

    const std::string name = kind == TileKind::Door ? withoutPassage(listed.name) : listed.name;
    tile.name = !name.empty() ? name : known.isDefined() ? known.name : fmt::format("Tile {}", code);
    return tile;
}

}  // namespace

void applyCodeLists(Definitions& definitions, const CodeLists& lists) {
    const int firstFloor = firstFloorCode(definitions, lists);
    for (const auto& [code, listed] : lists.tiles)
        definitions.setTile(code, listedTile(code, listed, definitions.tile(code), firstFloor));
    applyListedObjects(definitions, lists.objects);
    for (const auto& [number, name] : lists.soundNames) {
        if (!name.empty())
            definitions.sounds[number].name = name;
    }
    for (const auto& [number, name] : lists.musicNames) {
        if (!name.empty())
            definitions.musicNames[number] = name;
    }
}

}  // namespace ww
