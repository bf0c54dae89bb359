#include "tools/assets/map_codes.h"

#include "engine/art/door_pages.h"
#include "engine/art/sprite_numbers.h"
#include "formats/base/text.h"
#include "tools/definitions/definitions_text.h"
#include "tools/project/project.h"

namespace ww {
namespace {

Result<> defineTiles(Project& project, const std::map<Code, ListedCode>& tiles) {
    if (tiles.empty())
        return {};
    WW_TRY(std::string json, withListedCodes(project.definitionsJson(), project.definitions(), {.tiles = tiles}));
    return project.setDefinitionsJson(std::move(json));
}

std::optional<Code> codeOfWallPage(const Project& project, int page) {
    const Definitions& game = project.definitions();
    const int light = page - page % 2;
    const bool isWallsPage = light < firstDoorPage(project.set());
    const auto shows = [&](const TileDef& tile) {
        return tile.page == light && (isWallsPage || tile.kind == TileKind::Door);
    };
    if (const auto code = game.findTile(shows))
        return code;
    const auto usual = static_cast<Code>(light / 2 + 1);
    const bool isFree = game.tile(usual).kind == TileKind::Wall && !game.tile(usual).isDefined();
    return isWallsPage && isFree ? std::optional(usual) : std::nullopt;
}

}  // namespace

std::optional<Brush> brushShowing(const Project& project, AssetPlace place) {
    const Definitions& game = project.definitions();
    if (const auto code = place.shelf == Shelf::Walls ? codeOfWallPage(project, place.number) : std::nullopt)
        return Brush{Plane::Walls, *code};
    const auto shows = [&](const ObjectDef& object) {
        return object.sprite >= 0 && spriteIndexIn(project.set(), game.edition(), object.sprite) == place.number;
    };
    if (const auto code = place.shelf == Shelf::Sprites ? game.findObject(shows) : std::nullopt)
        return Brush{Plane::Objects, *code};
    return std::nullopt;
}

int firstDoorPage(const GameSet& set) {
    const int count = set.swap ? set.swap->wallCount() : 0;
    return count < kDoorPages ? count : count - kDoorPages;
}

Result<> nameWall(Project& project, int page, const Path& file) {
    const auto code = codeOfWallPage(project, page);
    if (!code)
        return {};
    const Definitions& game = project.definitions();
    if (game.tile(*code).name != Definitions::builtIn(game.edition()).tile(*code).name)
        return {};
    std::string name = toUtf8(file.stem());
    std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
    return defineTiles(project, {{*code, {capitalized(name), "W", page}}});
}

}  // namespace ww
