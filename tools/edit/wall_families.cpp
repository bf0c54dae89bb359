#include "tools/edit/wall_families.h"

namespace ww {
namespace {

std::string_view familyName(std::string_view name) {
    name = name.substr(0, name.find(','));
    return name.substr(0, name.find_last_not_of("0123456789 ") + 1);
}

bool canHaveVariants(const TileDef& tile) {
    return tile.kind == TileKind::Wall && tile.isDefined() && !tile.isSwitch;
}

}  // namespace

bool isDecorated(const TileDef& wall) {
    return wall.kind == TileKind::Wall && wall.name.find(',') != std::string::npos;
}

bool areOfOneFamily(const Definitions& game, Code one, Code other) {
    return one == other || (canHaveVariants(game.tile(one)) && canHaveVariants(game.tile(other)) &&
                            familyName(game.tile(one).name) == familyName(game.tile(other).name));
}

WallFamily familyOf(const Definitions& game, Code wall) {
    if (!canHaveVariants(game.tile(wall)))
        return {{wall}, {}};
    WallFamily family;
    for (const Code code : game.tileCodes()) {
        if (areOfOneFamily(game, code, wall))
            (isDecorated(game.tile(code)) ? family.decorated : family.plain).push_back(code);
    }
    return family;
}

}  // namespace ww
