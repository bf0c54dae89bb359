#include "tools/ecwolf/saving.h"

#include "formats/base/byte_io.h"
#include "formats/exchange/wad.h"
#include "formats/exchange/wdc_map.h"
#include "tools/ecwolf/asset_lumps.h"
#include "tools/ecwolf/stock_names.h"

#include <fmt/format.h>

namespace ww {
namespace {

Result<Code> storedFlatsFor(const LevelWriting& level, Code cell) {
    for (const CellPart part : {kFloorByte, kCeilingByte}) {
        const std::string name = flatNameOf(level.legend, part, codeIn(cell, part));
        const std::vector<std::string>& names =
            part == kFloorByte ? level.translated.floors : level.translated.ceilings;
        const auto byte = std::ranges::find(names, name) - names.begin();
        if (name == flatNameOf(level.translated, part, codeIn(cell, part)))
            continue;
        if (byte == std::ssize(names) && !name.empty())
            return fail("the flat " + name);
        cell = withCodeIn(cell, part, static_cast<Code>(byte));
    }
    return cell;
}

/// With the codes of the level's own translator. `old` has those of the lump that is there.
Result<Map> mapAsStored(const LevelWriting& level, const Map* old, const Definitions& game) {
    const Codebook translated(level.translated);
    Map map = level.map;
    for (const Plane plane : {Plane::Walls, Plane::Objects, Plane::Flats}) {
        for (const TilePos tile : static_cast<int>(plane) < map.planeCount() ? map.tiles() : TileRect()) {
            const Code code = map.at(plane, tile);
            if (old != nullptr && old->tiles() == map.tiles() && level.stored->map.at(plane, tile) == code) {
                map.set(plane, tile, old->atOrZero(plane, tile));
                continue;
            }
            const auto own =
                plane == Plane::Flats ? std::nullopt : storedCodeFor(translated, level.legend, plane, code);
            const Result<Code> stored =
                plane == Plane::Flats ? storedFlatsFor(level, code)
                : own                 ? Result<Code>(*own)
                      : fail(plane == Plane::Walls ? game.describeTile(code) : game.describeObject(code));
            if (!stored)
                return fail(level.home.lump,
                            fmt::format("is a binary level, whose translator has no code for what is at {},{} ({}); "
                                        "take that away, give it a code, or convert the level to UWMF",
                                        tile.x, tile.y, stored.error().cause));
            map.set(plane, tile, *stored);
        }
    }
    return map;
}

Result<Blob> planesOfLevel(const LevelWriting& level, const Blob& oldLump, bool isRenamed, const Definitions& game) {
    constexpr std::size_t kPlaneCountAt = 10;
    MapAllowance allowance;
    const auto old = decodeFirstWdcMap({"", oldLump}, allowance);
    WW_TRY(Map map, mapAsStored(level, old ? &old->map : nullptr, game));
    const int hadPlanes = old ? std::min<int>(old->map.planeCount(), wordAt(oldLump.view(), kPlaneCountAt)) : 3;
    while (map.planeCount() > std::max(hadPlanes, 2) && isBlank(map.planes.back()))
        map.planes.pop_back();
    map.name = old && !isRenamed ? old->map.name : map.name;
    const int planes = std::max(map.planeCount(), hadPlanes);
    const Level whole{map};
    Bytes bytes = encodeWdcMaps({&whole, 1}, planes);
    const std::size_t cellBytes = sizeof(Code) * planes * map.width() * map.height();
    const bool isSameShape =
        old && old->map.tiles() == map.tiles() && planes == hadPlanes && asText(oldLump.view()).starts_with("WDC3.1");
    if (!isSameShape || isRenamed)
        return Blob(std::move(bytes));
    // Its header, its name and anything after its planes stay as they are.
    constexpr std::size_t kFixedHeaderBytes = 18;
    Bytes kept(oldLump.view().begin(), oldLump.view().end());
    std::ranges::copy(ByteView(bytes).last(cellBytes),
                      kept.begin() + kFixedHeaderBytes + wordAt(kept, kPlaneCountAt + 2));
    return Blob(std::move(kept));
}

Result<Blob> textOfLevel(const LevelWriting& level, const Blob& oldLump, bool isRenamed, const ClassTable& classes,
                         const Definitions& game) {
    for (const TilePos tile : level.map.tiles()) {
        for (const Plane plane : {Plane::Walls, Plane::Objects}) {
            const Code code = level.map.at(plane, tile);
            const bool isOwn = plane == Plane::Walls ? game.tile(code).isDefined() : game.object(code).isDefined();
            if (findMeaning(level.legend, plane, code) == nullptr && (isOwn || (code != 0 && plane == Plane::Objects)))
                return fail(level.home.lump,
                            fmt::format("is a UWMF level, and code {} at {},{} is in none of the mod's scripts; take "
                                        "it away, or give it a meaning in the translator",
                                        code, tile.x, tile.y));
        }
    }
    Codebook codes(level.legend);
    WW_TRY(const Map map, inTermsOfUwmf(level.map, game, codes).map_error([&](const Error& error) {
        return Error{level.home.lump, error.cause};
    }));
    WW_TRY(const UwmfLevel stored, oldLump.empty() ? UwmfLevel() : parseUwmf(asText(oldLump.view()), level.home.lump));
    UwmfLevel wanted =
        uwmfOfMap(map, stored, oldLump.empty() ? map : level.stored->map, level.colours, classes, codes.legend());
    if (oldLump.empty() || isRenamed)
        wanted.name = map.name;
    WW_TRY(const std::string text, editedUwmf(asText(oldLump.view()), wanted, level.home.lump));
    return Blob(asBytes(text));
}

/// Later titles first, so that the places of the earlier ones stay right.
void putTitles(const EcWolfMod& mod, const std::map<std::string, std::string>& titles, FileContents& lumps) {
    std::vector<MapInfoLevel> levels = mod.mapInfo().levels;
    std::ranges::sort(levels, std::greater(), &MapInfoLevel::titleBegin);
    for (const MapInfoLevel& level : levels) {
        if (const auto title = titles.find(level.lump); title != titles.end()) {
            std::string text(asText(lumps[level.file].view()));
            lumps[level.file] = Blob(asBytes(
                text.replace(level.titleBegin, level.titleEnd - level.titleBegin, ' ' + scriptString(title->second))));
        }
    }
}

}  // namespace

std::map<int, LevelHome> homesFor(const EcWolfMod& mod, const ModContent& content) {
    const LumpDirectory lumps(content.ecWolf->lumps);
    std::map<int, LevelHome> homes = content.ecWolf->homes;
    std::erase_if(homes, [&](const auto& home) { return content.set.findMap(home.first) == nullptr; });
    for (const int slot : content.set.usedSlots()) {
        for (int number = slot; !homes.contains(slot); ++number) {
            const std::string lump = stockLevelName(number);
            const auto isThis = [&](const auto& home) { return home.second.lump == lump; };
            // A level that could not be read still has its lump.
            if (std::ranges::none_of(homes, isThis) &&
                (mod.findLevel(lump) != nullptr || lumps.find({LumpSpace::Maps}, lump) == nullptr))
                homes[slot] = {lump, content.set.findMap(slot)->planeCount() >= kTextLevelPlanes};
        }
    }
    return homes;
}

std::optional<Code> storedCodeFor(const Codebook& translated, const CodeLegend& legend, Plane plane, Code code) {
    const Meaning* meaning = findMeaning(legend, plane, code);
    const Meaning* own = findMeaning(translated.legend(), plane, code);
    return meaning == nullptr || (own != nullptr && *own == *meaning) ? code : translated.find(plane, *meaning);
}

Result<Blob> wadOfLevel(const LevelWriting& level, const ClassTable& classes, const Definitions& game) {
    const bool isThere = level.stored != nullptr && !level.stored->path.empty();
    std::vector<WadLump> parts{{level.home.lump, Blob()}, {"", Blob()}};
    if (isThere) {
        WW_TRY(parts, readWholeWad({level.stored->path, level.stored->wad}));
    }
    const bool isSameForm = isThere && level.stored->isText == level.home.isText;
    if (!isSameForm) {
        std::erase_if(parts, [](const WadLump& part) { return upperCased(part.name) == "ENDMAP"; });
        parts[1] = {level.home.isText ? "TEXTMAP" : "PLANES", Blob()};
        if (level.home.isText)
            parts.insert(parts.begin() + 2, {"ENDMAP", Blob()});
    }
    const bool isRenamed = isThere && level.stored->map.name != level.map.name;
    WW_TRY(parts[1].bytes, level.home.isText ? textOfLevel(level, *parts[1].bytes, isRenamed, classes, game)
                                             : planesOfLevel(level, *parts[1].bytes, isRenamed, game));
    return Blob(encodeWad(isThere ? asText(level.stored->wad.view()).substr(0, 4) : "PWAD", parts));
}

void appendToScript(FileContents& lumps, std::string_view name, std::string_view text) {
    const LumpDirectory directory(lumps);
    const Lump* last = directory.find({LumpSpace::Root}, name);
    Blob& script = lumps[last != nullptr ? last->path : lowerCased(name) + ".txt"];
    std::string whole(asText(script.view()));
    const std::string_view lineEnd = whole.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    whole += whole.empty() || whole.ends_with('\n') ? "" : lineEnd;
    for (const char letter : text.substr(whole.empty() && text.starts_with('\n') ? 1 : 0))
        whole += letter == '\n' ? lineEnd : std::string_view(&letter, 1);
    script = Blob(asBytes(whole));
}

Result<FileContents> lumpsWithEdits(const EcWolfMod& mod, const ModContent& content, const Definitions& game) {
    FileContents lumps = content.ecWolf->lumps;
    const std::map<int, LevelHome> homes = homesFor(mod, content);
    for (const auto& [lump, stored] : mod.levels()) {
        if (std::ranges::count(homes, lump, [](const auto& home) { return home.second.lump; }) == 0)
            lumps.erase(stored.path);
    }
    std::map<std::string, std::string> titles;
    std::string newBlocks;
    for (const auto& [slot, home] : homes) {
        Map map = *content.set.findMap(slot);
        const StoredLevel* stored = mod.findLevel(home.lump);
        const MapInfoLevel* info = mod.mapInfo().find(home.lump);
        if (info != nullptr && (stored == nullptr || !info->title.empty()) &&
            map.name != (stored != nullptr ? stored->map.name : info->title)) {
            titles[home.lump] = map.name;
            map.name = stored != nullptr ? stored->map.name : map.name;
        }
        if (stored != nullptr && stored->map == map && stored->isText == home.isText)
            continue;
        const bool hasPath = stored != nullptr && !stored->path.empty();
        WW_TRY(
            lumps[hasPath ? stored->path : fmt::format("maps/{}.wad", lowerCased(home.lump))],
            wadOfLevel({map, home, stored, *content.ecWolf->legend, mod.codesOf(home.lump), mod.coloursOf(home.lump)},
                       mod.classes(), game));
        if (stored == nullptr && info == nullptr && !mod.mapInfo().levels.empty())
            newBlocks += formatMapInfoBlock(fmt::format("map {} {}", scriptString(home.lump), scriptString(map.name)),
                                            {{"next", {scriptString("EndTitle")}}});
    }
    putTitles(mod, titles, lumps);
    if (!newBlocks.empty())
        appendToScript(lumps, "MAPINFO", newBlocks);
    WW_TRY(const std::vector<std::string> leftOut, putChangedAssets(mod.shelf(), content.set, game, lumps));
    if (!leftOut.empty())
        return fail("a change to the art cannot be saved in an ECWolf mod, so undo it. " + leftOut.front());
    return lumps;
}

}  // namespace ww
