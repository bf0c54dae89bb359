#include "tools/edit/catalogue.h"

#include "formats/base/text.h"
#include "tools/edit/doors.h"
#include "tools/edit/objects.h"

#include <sstream>
#include <tuple>

namespace ww {
namespace {

constexpr std::string_view kUnnamedCategory = "No definition";

/// Where a category goes in the palette: what is drawn most comes first, and faults last.
int categoryRank(const Definitions& game, const CatalogueEntry& entry) {
    constexpr std::array kTileOrder{TileKind::Wall, TileKind::Door, TileKind::Ambush, TileKind::Floor};
    constexpr std::array kObjectOrder{ObjectKind::Enemy, ObjectKind::Start, ObjectKind::Pickup, ObjectKind::Scenery};
    if (entry.category == kUnnamedCategory)
        return static_cast<int>(kObjectOrder.size()) + 1;
    if (entry.plane == Plane::Walls)
        return static_cast<int>(std::ranges::find(kTileOrder, game.tile(entry.code).kind) - kTileOrder.begin());
    return static_cast<int>(std::ranges::find(kObjectOrder, game.object(entry.code).kind) - kObjectOrder.begin());
}

CatalogueEntry entryFor(const Definitions& game, Plane plane, Code code, Assistance assistance) {
    CatalogueEntry entry{plane, code, describeBrush(game, {plane, code}), std::string(kUnnamedCategory)};
    const bool byKind = assistance == Assistance::Assisted;
    if (byKind && isOpenFloor(game, {plane, code})) {
        entry.category = defaultCategory(TileKind::Floor);
    } else if (const TileDef& tile = game.tile(code); plane == Plane::Walls) {
        if (tile.isDefined() || tile.kind == TileKind::Wall)
            entry.category = tile.category;
        if (tile.isDefined() && byKind)
            entry.name = tile.name;
    } else if (plane != Plane::Objects) {
        entry.category = "Codes";
    } else if (game.object(code).isDefined()) {
        entry.category = game.object(code).category;
        if (const auto enemy = enemyOf(game, code); enemy && byKind)
            entry.name = enemy->kind;
    }
    return entry;
}

}  // namespace

Code catalogueCode(const Definitions& game, Plane plane, Code code, Assistance assistance) {
    if (assistance == Assistance::Raw)
        return code;
    if (plane == Plane::Walls)
        return doorWithPassage(game, code, Passage::EastWest).value_or(code);
    const auto enemy = plane == Plane::Objects ? enemyOf(game, code) : std::nullopt;
    return enemy ? closestEnemyCode(game, {enemy->kind, Direction::South}).value_or(code) : code;
}

Brush listedBrush(const Definitions& game, const Brush& brush, Assistance assistance) {
    return brush.part == CellPart::Whole ? Brush{brush.plane, catalogueCode(game, brush.plane, brush.code, assistance)}
                                         : brush;
}

std::vector<CatalogueEntry> catalogueOf(const Definitions& game, Plane plane, const std::set<Code>& extraCodes,
                                        Assistance assistance) {
    std::set<Code> codes = extraCodes;
    if (plane == Plane::Walls || plane == Plane::Objects) {
        const std::vector<Code> defined = plane == Plane::Walls ? game.tileCodes() : game.objectCodes();
        codes.insert(defined.begin(), defined.end());
    }
    codes.insert(0);

    std::vector<CatalogueEntry> entries;
    std::map<std::string, std::pair<int, Code>> placeOfCategory;
    for (const Code code : codes) {
        if (catalogueCode(game, plane, code, assistance) != code)
            continue;
        entries.push_back(entryFor(game, plane, code, assistance));
        placeOfCategory.try_emplace(entries.back().category, categoryRank(game, entries.back()), code);
    }
    std::ranges::sort(entries, {}, [&](const CatalogueEntry& entry) {
        return std::pair(placeOfCategory.at(entry.category), entry.code);
    });
    return entries;
}

bool matchesSearch(const CatalogueEntry& entry, std::string_view search) {
    const std::string text = lowerCased(entry.name + ' ' + entry.category);
    std::istringstream words(lowerCased(search));
    for (std::string word; words >> word;) {
        if (word != std::to_string(entry.code) && text.find(word) == std::string::npos)
            return false;
    }
    return true;
}

const CatalogueEntry* bestMatch(const std::vector<CatalogueEntry>& entries, std::string_view search) {
    const std::string wanted = lowerCased(search);
    const auto fit = [&](const CatalogueEntry& entry) {
        const std::string name = lowerCased(entry.name);
        return std::tuple(matchesSearch(entry, search), name == wanted || std::to_string(entry.code) == wanted,
                          name.starts_with(wanted));
    };
    const auto best = std::ranges::max_element(entries, {}, fit);
    return best != entries.end() && matchesSearch(*best, search) ? &*best : nullptr;
}

}  // namespace ww
