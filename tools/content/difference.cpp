#include "tools/content/difference.h"

#include "formats/base/text_file.h"
#include "formats/ecwolf/lumps.h"
#include "formats/gameset/data_files.h"
#include "tools/definitions/definitions_merge.h"

namespace ww {
namespace {

Change changeBetween(bool wasThere, bool isThere) {
    return wasThere == isThere ? Change::Changed : isThere ? Change::Added : Change::Removed;
}

std::vector<CellDifference> changedCells(const Map& before, const Map& after) {
    const TileRect tiles{{0, 0},
                         {std::max(before.width(), after.width()) - 1, std::max(before.height(), after.height()) - 1}};
    std::vector<CellDifference> cells;
    for (int plane = 0; plane < std::max(before.planeCount(), after.planeCount()); ++plane) {
        for (const TilePos tile : tiles) {
            const CellDifference cell{plane, tile, codeOrZero(before, plane, tile), codeOrZero(after, plane, tile)};
            if (cell.before != cell.after)
                cells.push_back(cell);
        }
    }
    return cells;
}

void compareMaps(const MapSet& before, const MapSet& after, std::vector<MapChange>& changes) {
    for (int slot = 0; slot < std::max(std::ssize(before.maps), std::ssize(after.maps)); ++slot) {
        const Map* was = before.find(slot);
        const Map* is = after.find(slot);
        if (!isSameMap(was, is)) {
            changes.push_back({slot, changeBetween(was != nullptr, is != nullptr),
                               was && is ? changedCells(*was, *is) : std::vector<CellDifference>()});
        }
    }
}

void compareAssets(AssetKind kind, const std::vector<Asset>& before, const std::vector<Asset>& after,
                   std::vector<AssetChange>& changes) {
    for (int number = 0; number < std::max(std::ssize(before), std::ssize(after)); ++number) {
        if (number >= std::min(std::ssize(before), std::ssize(after)))
            changes.push_back({kind, number, changeBetween(number < std::ssize(before), number < std::ssize(after))});
        else if (before[number] != after[number])
            changes.push_back({kind, number, changeBetween(!before[number].data.empty(), !after[number].data.empty())});
    }
}

std::vector<std::string> differingSettings(const ModContent& before, const ModContent& after) {
    const ProjectSettings& was = before.settings;
    const ProjectSettings& is = after.settings;
    const auto isSameLink = [&](const auto& one, const auto& other) {
        return one.first == other.first && isSamePath(before, one.second, after, other.second);
    };
    std::vector<std::string> names;
    for (const auto& [name, isSame] : {std::pair{"title", was.title == is.title},
                                       {"author", was.author == is.author},
                                       {"edition", was.edition == is.edition},
                                       {"target", was.target == is.target},
                                       {"silenced", std::ranges::is_permutation(was.silenced, is.silenced)},
                                       {"links", std::ranges::equal(was.links, is.links, isSameLink)},
                                       {"other", was.otherFields == is.otherFields}}) {
        if (!isSame)
            names.emplace_back(name);
    }
    return names;
}

/// Git and editors change line ends.
std::vector<std::string> linesOfWmc(const NamedBlob& wmc) {
    const std::string text = decodeText(asText(wmc.bytes.view()), wmc.name, kWindowsText).value_or("");
    TextLines lines(wmc.name, text);
    std::vector<std::string> all;
    while (const auto line = lines.next())
        all.emplace_back(*line);
    return all;
}

}  // namespace

std::string_view nameOf(Change change) {
    return change == Change::Changed ? "changed" : change == Change::Added ? "added" : "removed";
}

Code codeOrZero(const Map& map, int plane, TilePos tile) {
    return plane < map.planeCount() ? map.planes[plane].valueOr(tile, 0) : Code{0};
}

bool isSameMap(const Map* a, const Map* b) {
    if (!a || !b)
        return a == b;
    return *a == *b || (a->name == b->name && a->tiles() == b->tiles() && changedCells(*a, *b).empty());
}

Difference compareSets(const GameSet& before, const GameSet& after) {
    Difference difference;
    const auto compareFamily = [&](std::string_view fileName, auto family) {
        if ((before.*family).has_value() != (after.*family).has_value())
            difference.families.push_back({fileName, after.*family ? Change::Added : Change::Removed});
    };
    compareFamily("GAMEMAPS", &GameSet::maps);
    compareFamily("VSWAP", &GameSet::swap);
    compareFamily("VGAGRAPH", &GameSet::graphics);
    compareFamily("AUDIOT", &GameSet::audio);
    if (before.maps && after.maps)
        compareMaps(*before.maps, *after.maps, difference.maps);
    for (const AssetKind kind : kAssetKinds) {
        if (holdsKind(before, kind) && holdsKind(after, kind))
            compareAssets(kind, assetsOf(before, kind), assetsOf(after, kind), difference.assets);
    }
    return difference;
}

Difference compareContent(const ModContent& before, const ModContent& after) {
    Difference difference = compareSets(before.set, after.set);
    difference.definitions = differingDefinitions(before.definitionsJson, after.definitionsJson);
    if (linesOfWmc(before.wmc) != linesOfWmc(after.wmc))
        difference.definitions.emplace_back("wmc");
    if (coloursOfPaletteFile(before) != coloursOfPaletteFile(after))
        difference.definitions.emplace_back("palette file");
    if (before.ecWolf && after.ecWolf) {
        // Levels and assets are listed as what they hold.
        for (const std::string& path : differingNames(before.ecWolf->lumps, after.ecWolf->lumps)) {
            if (const LumpSpace space = lumpOf(path, {}).space; space == LumpSpace::Root || space == LumpSpace::Other)
                difference.definitions.push_back(path);
        }
    }
    difference.settings = differingSettings(before, after);
    return difference;
}

}  // namespace ww
