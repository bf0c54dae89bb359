#include "formats/base/disk.h"
#include "formats/ecwolf/package.h"
#include "formats/exchange/floor_file.h"
#include "formats/exchange/map_wad.h"
#include "formats/exchange/png.h"
#include "formats/exchange/text_map.h"
#include "formats/exchange/wdc_map.h"
#include "formats/gameset/data_files.h"
#include "tools/project/for_ecwolf.h"
#include "tools/transfer/tilesets.h"
#include "tools/transfer/transfer.h"

#include <fmt/format.h>

namespace ww {
namespace {

void noteLostPlanes(const std::vector<Level>& levels, const LevelFormatInfo& info, int planeCount,
                    std::vector<std::string>& notes) {
    const bool losesAny = std::ranges::any_of(levels, [&](const Level& level) {
        const auto& planes = level.map.planes;
        return !std::all_of(planes.begin() + std::min(planeCount, level.map.planeCount()), planes.end(), isBlank);
    });
    if (losesAny)
        notes.push_back(
            fmt::format("The {} format holds {} planes, so the others were left out.", info.title, planeCount));
}

/// Writes the pictures, and gives the map.
Result<Bytes> exportTmx(const Project& project, const Level& level, const Path& path) {
    const WriteGate gate = project.gate();
    const GameArt art(project.definitions(), &project.set());
    std::vector<TmxTileset> tilesets;
    for (int plane = 0; plane < level.map.planeCount(); ++plane) {
        TmxTileset& tileset = tilesets.emplace_back(tilesetFor(project.definitions(), level.map, plane));
        tileset.imageName = fmt::format("{}-{}.png", toUtf8(path.stem()), layerName(plane));
        WW_TRY(const Bytes png, encodePng(drawTileset(art, tileset, plane), art.palette()));
        WW_CHECK(gate.write(path.parent_path() / pathFromUtf8(tileset.imageName), png));
    }
    WW_TRY(const std::string text, encodeTmx(level, tilesets));
    return Bytes(text.begin(), text.end());
}

/// A WAD or PK3 that is there may be a whole mod, so it only gets these levels.
Result<Bytes> encodeForEcWolf(const std::vector<Level>& levels, LevelFormat format, const Path& path) {
    if (factsOf(path).size == 0)
        return format == LevelFormat::Wad ? encodeMapWad(levels) : encodeMapPk3(levels);
    WW_TRY(const NamedBlob file, readNamedFile(path));
    return format == LevelFormat::Wad ? updateMapWad(file, levels) : updateMapPk3(file, levels);
}

Result<Bytes> encodeLevels(const Project& project, const std::vector<Level>& levels, const LevelFormatInfo& info,
                           const Path& path, std::vector<std::string>& notes) {
    switch (info.format) {
    case LevelFormat::Wdc: return encodeWdcMaps(levels, project.set().maps->variant.planeCount);
    case LevelFormat::Tmx: return exportTmx(project, levels.front(), path);
    case LevelFormat::Wad:
    case LevelFormat::Pk3:
        noteLostPlanes(levels, info, kWadPlaneCount, notes);
        return encodeForEcWolf(levels, info.format, path);
    case LevelFormat::Floor: noteLostPlanes(levels, info, 2, notes); return encodeFloorFile(levels.front().map);
    case LevelFormat::Text: break;
    }
    const std::string text = formatTextMap(levels.front().map);
    return Bytes(text.begin(), text.end());
}

}  // namespace

Result<> exportUwmf(const Project& project, const std::vector<int>& chosen, const Path& path,
                    std::vector<std::string>& notes) {
    const std::string name = toUtf8(path);
    if (extensionOfFile(name) != "WAD" && extensionOfFile(name) != "PK3")
        return fail(name, "is neither a .wad nor a .pk3, which are what hold UWMF levels");
    // Only the chosen levels need be expressible.
    Project part = project;
    for (const int slot : project.set().usedSlots()) {
        if (std::ranges::count(chosen, slot) == 0)
            part.set().maps->set(slot, std::nullopt);
        else if (project.ecWolfMod() && !project.isUwmf(slot))
            WW_CHECK(part.convertToUwmf(slot));
    }
    WW_TRY(const PublishedMod published, publishForEcWolf(part, true));
    std::ranges::copy(published.errors, std::back_inserter(notes));
    if (!project.ecWolfMod() &&
        (published.lumps.contains("decorate.txt") || published.lumps.contains("xlat/wolfwright.txt")))
        notes.emplace_back(
            "The level may name classes and pictures of the mod's own, which only a release as a .pk3 holds.");

    // A file that is there may be a whole mod, so it only gets these levels.
    NamedBlob file{name};
    if (isFile(path)) {
        WW_TRY(file, readNamedFile(path));
    }
    WW_TRY(FileContents entries, file.bytes.empty() ? FileContents() : readPackage(file, notes));
    const LumpDirectory there(entries);
    const LumpDirectory made(published.lumps);
    for (const auto& [slot, home] : published.homes) {
        const Lump* old = there.find({LumpSpace::Maps}, home.lump);
        entries[old != nullptr ? old->path : fmt::format("maps/{}.wad", home.lump)] =
            made.find({LumpSpace::Maps}, home.lump)->bytes;
    }
    WW_TRY(const Bytes bytes, packageWith(file, entries));
    return project.gate().write(path, bytes);
}

Result<> exportLevels(const Project& project, const std::vector<int>& chosen, const Path& path,
                      std::vector<std::string>& notes) {
    WW_TRY(const LevelFormatInfo info, levelFormatOf(path));
    const bool hasText = std::ranges::any_of(chosen, [&](int slot) { return project.isUwmf(slot); });
    if (hasText && (info.format == LevelFormat::Wad || info.format == LevelFormat::Pk3))
        return exportUwmf(project, chosen, path, notes);
    if (hasText)
        notes.emplace_back(
            "A UWMF level has no codes of its own. Those from 2000 up mean something only in this mod, as it is now.");
    if (roleOfFile(toUtf8(path.filename())))
        return fail(toUtf8(path), "has the name of one of the game's own files; choose another");
    if (chosen.size() != 1 && !info.holdsSeveral)
        return fail(toUtf8(path),
                    fmt::format("the {} format holds one map, so choose one of the {}", info.title, chosen.size()));
    std::vector<Level> levels;
    for (const int slot : chosen)
        levels.push_back({*project.set().findMap(slot), slot});
    WW_TRY(const Bytes bytes, encodeLevels(project, levels, info, path, notes));
    return project.gate().write(path, bytes);
}

}  // namespace ww
