#include "tools/assets/wall_renumbering.h"

#include "formats/maps/cell_part.h"
#include "tools/assets/references.h"
#include "tools/project/project.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

using WallCodeMoves = std::map<Code, Code>;

/// A wall that is nothing but the picture that its code leads to.
bool isPlainWall(const Project& project, Code code) {
    const Definitions& game = project.definitions();
    return game.tile(code).kind == TileKind::Wall && pageOfCode(project, code) == 2 * (code - 1) &&
           !game.tile(code).isSwitch && !game.tile(code - 1).isSwitch;
}

/// Empty if one would land on a code that means more, in which case only the definitions can follow.
WallCodeMoves plainWallMoves(const Project& project, const Renumbering& pages) {
    WallCodeMoves moves;
    for (const Code code : picturedCodes(project)) {
        if (!isPlainWall(project, code))
            continue;
        moves[code] = static_cast<Code>(pages.of(2 * (code - 1)).value_or(0) / 2 + 1);
        if (!isPlainWall(project, moves[code]))
            return {};
    }
    return moves;
}

void followInMap(Map& map, const WallCodeMoves& moves, const Renumbering& pages) {
    for (Code& code : map.plane(Plane::Walls).cells()) {
        if (const auto move = moves.find(code); move != moves.end())
            code = move->second;
    }
    if (flatsOf(map) == nullptr)
        return;
    for (Code& cell : map.plane(Plane::Flats).cells()) {
        for (const CellPart part : {kFloorByte, kCeilingByte}) {
            const int page = codeIn(cell, part) == 0 ? 0 : pages.of(codeIn(cell, part)).value_or(0);
            cell = withCodeIn(cell, part, static_cast<Code>(page <= largestCodeIn(part) ? page : 0));
        }
    }
}

}  // namespace

std::vector<WantedField> followWallPages(Project& project, const Renumbering& pages) {
    const Definitions& game = project.definitions();
    const WallCodeMoves moves = plainWallMoves(project, pages);
    const auto moved = [&](Code code) { return moves.contains(code) ? moves.at(code) : code; };
    std::vector<WantedField> wanted;
    const auto define = [&](Code code, const TileDef& like, int page) {
        const EntryKey key = keyOfCode(Plane::Walls, code);
        if (!like.isDefined() && !game.tile(code).isDefined() && page == 2 * (code - 1))
            return;
        wanted.push_back({key, "name", like.isDefined() ? like.name : fmt::format("Wall {}", code)});
        wanted.push_back({key, "page", page});
        wanted.push_back({key, "becomes", static_cast<int>(moved(like.becomes))});
        if (!like.category.empty())
            wanted.push_back({key, "category", like.category});
    };

    std::set<Code> freed;
    for (const auto& [from, to] : moves)
        freed.insert(from);
    for (const Code code : picturedCodes(project)) {
        const TileDef& tile = game.tile(code);
        const auto page = pages.of(*pageOfCode(project, code));
        if (!moves.contains(code)) {
            define(code, tile, page.value_or(tile.kind == TileKind::Door ? -1 : 0));
        } else if (page) {
            define(moved(code), tile, *page);
            freed.erase(moved(code));
        }
    }
    for (const Code code : freed)
        define(code, Definitions::builtIn(game.edition()).tile(code), 2 * (code - 1));
    for (const int slot : project.set().usedSlots())
        followInMap(*project.set().findMap(slot), moves, pages);
    return wanted;
}

}  // namespace ww
