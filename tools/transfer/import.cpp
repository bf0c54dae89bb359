#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "formats/exchange/floor_file.h"
#include "formats/exchange/map_wad.h"
#include "formats/exchange/text_map.h"
#include "formats/exchange/tmx.h"
#include "formats/exchange/wdc_map.h"
#include "formats/gameset/data_files.h"
#include "formats/maps/map_codec.h"
#include "formats/maps/map_header.h"
#include "tools/content/difference.h"
#include "tools/definitions/definitions_text.h"
#include "tools/transfer/transfer.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

Result<LevelFormat> formatOfContent(const Path& path, const NamedBlob& file) {
    const std::string_view bytes = asText(file.bytes.view());
    if (bytes.starts_with("WDC"))
        return LevelFormat::Wdc;
    if (bytes.starts_with("PWAD") || bytes.starts_with("IWAD"))
        return LevelFormat::Wad;
    if (bytes.starts_with("PK\x03\x04"))
        return LevelFormat::Pk3;
    if (extensionOfFile(toUtf8(path.filename())) == "LVL")
        return LevelFormat::Floor;
    // MapEdit gives its floors any name, and .map is a likely one.
    const auto named = levelFormatOf(path).map(&LevelFormatInfo::format);
    return bytes.size() == kFloorFileBytes && (!named || named == LevelFormat::Wdc) ? LevelFormat::Floor : named;
}

/// Drops whole characters until the set's name field holds it.
std::string nameThatFits(std::string name, const MapVariant& variant) {
    name.resize(std::min<std::size_t>(name.size(), 4 * static_cast<std::size_t>(variant.nameBytes)));
    while (!name.empty() && !encodeMapName(name, variant))
        name.pop_back();
    return name;
}

Result<Map> mapForSlot(const MapSet& maps, const Level& level, int slot, std::vector<std::string>& notes) {
    Map map = level.map;
    const Map* old = maps.find(slot);
    map.name = level.isNamed ? nameThatFits(map.name, maps.variant) : old ? old->name : fmt::format("Map {}", slot + 1);
    if (level.isNamed && map.name != level.map.name)
        notes.push_back(fmt::format("The name of map {} was shortened to {}.", slot, quotedExcerpt(map.name)));
    while (old && old->tiles() == map.tiles() && map.planeCount() < old->planeCount())
        map.planes.push_back(old->planes[map.planes.size()]);
    if (const auto fits = checkMapFits(map, maps.variant); !fits)
        return fail(fmt::format("nothing was imported: for slot {}, {}", slot, fits.error().cause));
    const bool keepsItsPlanes = maps.variant.layout == MapLayout::Lumps && map.planeCount() > maps.variant.planeCount;
    map.planes.resize(keepsItsPlanes ? map.planeCount() : maps.variant.planeCount,
                      Grid<Code>(map.width(), map.height()));
    return map;
}

}  // namespace

Result<LevelFormatInfo> levelFormatOf(const Path& path) {
    const std::string extension = lowerCased(extensionOfFile(toUtf8(path.filename())));
    std::string known;
    for (const LevelFormatInfo& info : kLevelFormats) {
        if (fmt::format(" {} ", info.extensions).find(fmt::format(" {} ", extension)) != std::string::npos)
            return info;
        known += fmt::format("{}.{} ({})", known.empty() ? "" : ", ",
                             info.extensions.substr(0, info.extensions.find(' ')), info.title);
    }
    return fail(toUtf8(path), "has none of the extensions of a map: " + known);
}

Result<std::vector<Level>> readLevels(const Path& path, std::vector<std::string>& notes) {
    WW_TRY(const NamedBlob file, readNamedFile(path));
    const auto alone = [](Level level) { return std::vector{std::move(level)}; };
    if (asText(file.bytes.view()).starts_with("CE") && file.bytes.size() != kFloorFileBytes &&
        file.bytes.size() != kFloEditFileBytes)
        return decodeChaosEditLevel(file).map(alone);
    WW_TRY(const LevelFormat format, formatOfContent(path, file));
    const auto loadTileset = [&](const std::string& source) -> std::optional<NamedBlob> {
        const std::string kind = extensionOfFile(source);
        if (kind != "TSX" && kind != "XML" && kind != "TSJ" && kind != "JSON")
            return std::nullopt;
        auto tileset = readNamedFile(absolutePath(path).parent_path() / pathFromUtf8(source));
        return tileset ? std::optional(std::move(*tileset)) : std::nullopt;
    };
    switch (format) {
    case LevelFormat::Wdc: return decodeWdcMaps(file);
    case LevelFormat::Wad: return decodeMapWad(file);
    case LevelFormat::Pk3: return decodeMapPk3(file);
    case LevelFormat::Tmx: return decodeTmx(file, loadTileset, notes).map(alone);
    case LevelFormat::Floor: return decodeFloorFile(file).map(alone);
    case LevelFormat::Text: break;
    }
    WW_TRY(Map map, parseTextMap(file));
    return alone({std::move(map)});
}

std::vector<int> slotsForLevels(const GameSet& set, const std::vector<Level>& levels, std::optional<int> firstSlot) {
    const auto used = set.usedSlots();
    std::set<int> taken(used.begin(), used.end());
    for (const Level& level : levels)
        taken.insert(level.slot.value_or(-1));
    std::vector<int> places;
    int free = 0;
    for (const Level& level : levels) {
        while (taken.contains(free))
            ++free;
        places.push_back(firstSlot ? *firstSlot + static_cast<int>(places.size()) : level.slot ? *level.slot : free++);
    }
    return places;
}

Result<> placeLevels(Project& project, const std::vector<Level>& levels, const std::vector<int>& places,
                     std::vector<std::string>& notes) {
    GameSet& set = project.set();
    MapSet maps = set.maps.value_or(MapSet());
    const int slotCount = std::max(maps.variant.headSlots, MapVariant().headSlots);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (places[index] >= slotCount)
            return fail(fmt::format("nothing was imported: a map would go to slot {}, and the last is {}",
                                    places[index], slotCount - 1));
        WW_TRY(Map map, mapForSlot(maps, levels[index], places[index], notes));
        maps.set(places[index], std::move(map));
    }
    std::erase_if(project.settings().silenced, [&](const SilencedFinding& finding) {
        return finding.slot && std::ranges::count(places, *finding.slot) > 0 &&
               !isSameMap(set.findMap(*finding.slot), maps.find(*finding.slot));
    });
    set.maps = std::move(maps);
    return {};
}

bool isDefinitionsFile(const Path& path) {
    const std::string extension = extensionOfFile(toUtf8(path.filename()));
    return extension == "WMC" || extension == "DEF" ||
           (planeOfMapEditFile(toUtf8(path.filename())) && !levelFormatOf(path));
}

Result<std::string> importDefinitions(Project& project, const Path& path) {
    WW_TRY(const NamedBlob file, readNamedFile(path));
    const bool isWmc = extensionOfFile(toUtf8(path.filename())) == "WMC";
    const auto plane = planeOfMapEditFile(toUtf8(path.filename()));
    if (!isWmc && !plane)
        return fail(file.name, "must be a .wmc, or have MAPDATA (for walls) or OBJDATA (for objects) in its name");
    WW_TRY(const CodeLists lists, isWmc ? parseWmc(file) : parseMapEditCodes(file, *plane));
    WW_TRY(std::string json, withListedCodes(project.definitionsJson(), project.definitions(), lists));
    WW_CHECK(project.setDefinitionsJson(std::move(json)));
    return fmt::format("Defined {} and {}.", counted(lists.tiles.size() - lists.tiles.count(0), "wall code"),
                       counted(lists.objects.size() - lists.objects.count(0), "object code"));
}

}  // namespace ww
