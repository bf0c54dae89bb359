#include "formats/base/disk.h"
#include "formats/exchange/png.h"
#include "formats/storage/file_operations.h"
#include "tools/assets/asset_uses.h"
#include "tools/assets/exporting.h"
#include "tools/assets/figures.h"
#include "tools/assets/listing.h"
#include "tools/cli/asset_verbs.h"
#include "tools/cli/output.h"
#include "tools/project/project.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

Json jsonOfUses(const AssetUses& uses) {
    Json json{{"unused", uses.isUnused()}, {"maps", Json::array()}, {"codes", Json::array()}};
    for (const auto& [slot, tiles] : uses.maps)
        json["maps"].push_back({{"map", slot}, {"tiles", tiles}});
    for (const auto& [plane, code] : uses.codes)
        json["codes"].push_back({{"plane", static_cast<int>(plane)}, {"code", code}});
    json["actors"] = uses.actors;
    json["others"] = uses.others;
    return json;
}

void listFigures(const Project& project, bool asJson) {
    Json rows = Json::array();
    for (const Figure& figure : figuresOf(project)) {
        const std::vector<int> sprites = figure.sprites();
        rows.push_back({{"id", figure.key.id}, {"name", figure.name}, {"sprites", sprites}});
        if (!asJson)
            fmt::print("{:<14} {} (sprites {} to {})\n", printable(figure.key.id), printable(figure.name),
                       sprites.front(), sprites.back());
    }
    if (asJson)
        printJson({{"actors", rows}});
}

Result<> exportFigure(const AssetCall& call, const Path& path) {
    if (call.words.empty() || extensionOf(path) != "png")
        return fail("an actor is exported as a sheet: give its id, and a name that ends in .png");
    WW_TRY(const Figure figure, findFigure(call.project, call.words.front()));
    WW_TRY(const Bytes png, encodePng(sheetOfFigure(call.project, figure), call.project.definitions().palette));
    return call.project.gate().write(path, png);
}

}  // namespace

Result<> listAssets(AssetCall& call, const AssetFlags& flags) {
    if (!call.shelf) {
        listFigures(call.project, flags.json);
        return {};
    }
    const std::map<int, AssetUses> uses = usesOn(call.project, *call.shelf);
    Json rows = Json::array();
    for (const auto& [place, name, asset] : listShelf(call.project, *call.shelf)) {
        const AssetUses& use = uses.at(place.number);
        if (flags.unused && (!use.isUnused() || isVacant(place.shelf, asset)))
            continue;
        rows.push_back({{"number", place.number}, {"name", name}, {"bytes", asset.data.size()}});
        rows.back().update(jsonOfUses(use));
        if (!flags.json)
            fmt::print("{:>4}  {:<40} {}; {}\n", place.number, printable(name),
                       summaryOf(call.project, place.shelf, asset),
                       use.isUnused() ? "unused" : "used by " + summaryOf(use));
    }
    if (flags.json)
        printJson({{"assets", rows}});
    return {};
}

Result<> printAssetUses(AssetCall& call, const AssetFlags& flags) {
    WW_TRY(const AssetPlace place, call.place());
    const AssetUses uses = usesOn(call.project, place.shelf).at(place.number);
    if (flags.json) {
        printJson(jsonOfUses(uses));
        return {};
    }
    for (const std::string& line : describeUsers(uses))
        fmt::print("{}\n", printable(line));
    for (const auto& [slot, tiles] : uses.maps)
        fmt::print("{}\n", printable(describeMapUse(call.project, slot, tiles)));
    if (uses.isUnused())
        fmt::print("It is unused.\n");
    return {};
}

Result<> exportAssets(AssetCall& call, const AssetFlags& flags) {
    if (flags.output.empty())
        return fail("name the file or folder to export to with -o");
    const Path path = pathFromUtf8(flags.output);
    if (!call.shelf)
        return exportFigure(call, path);
    const WriteGate gate = call.project.gate();
    if (!call.words.empty()) {
        WW_TRY(const AssetPlace place, call.place());
        return exportTo(gate, path, call.project, place);
    }
    if (!isFolder(path) && (isThere(path) || path.has_extension()))
        return fail(flags.output, "is not a folder; give N to export one asset to a file");
    WW_CHECK(FileOperations().makeFolder(path));
    for (const auto& [number, asset] : assetsOn(call.project.set(), *call.shelf)) {
        const AssetPlace place{*call.shelf, number};
        if (!isVacant(place.shelf, asset))
            WW_CHECK(exportTo(gate, path / exportName(place, hasContent(place.shelf, asset) ? "" : kRawExtension),
                              call.project, place));
    }
    return {};
}

}  // namespace ww::cli
