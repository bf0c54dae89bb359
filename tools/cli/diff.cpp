#include "formats/base/text.h"
#include "formats/exchange/level.h"
#include "formats/gameset/identify.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/diff_picture.h"
#include "tools/cli/output.h"
#include "tools/exchange/sources.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

Result<Project> openSetOrSources(const Path& path, const OpenOptions& options) {
    std::error_code error;
    const auto isDataFile = [](const Path& entry) { return roleOfFile(toUtf8(entry.filename())).has_value(); };
    if (!std::filesystem::exists(path / kManifestFileName, error) || std::ranges::any_of(entriesOf(path), isDataFile))
        return Project::open(path, options);
    WW_TRY(Sources sources, readSources(path));
    sources.set.release = identifyRelease(sources.set, sources.manifest.extension);
    return Project::untitled(std::move(sources.set));
}

std::string describedCode(const Project& project, int plane, Code code) {
    if (plane > 1)
        return std::to_string(code);
    const Definitions& definitions = project.definitions();
    return fmt::format("{} ({})", code,
                       printable(plane == 0 ? definitions.describeTile(code) : definitions.describeObject(code)));
}

void printMapChange(const Project& before, const Project& after, const MapChange& change) {
    const Map* was = before.set().findMap(change.slot);
    const Map* is = after.set().findMap(change.slot);
    fmt::print(
        "map {} ({}): {}\n", change.slot, after.definitions().slotName(change.slot),
        change.cells.empty() ? std::string(nameOf(change.change)) : counted(change.cells.size(), "cell") + " changed");
    if (was && is && was->name != is->name)
        fmt::print("  name: \"{}\" -> \"{}\"\n", printable(was->name), printable(is->name));
    if (was && is && was->tiles() != is->tiles())
        fmt::print("  size: {}x{} -> {}x{}\n", was->width(), was->height(), is->width(), is->height());
    for (const CellDifference& cell : change.cells) {
        fmt::print("  {} at {},{}: {} -> {}\n", layerName(cell.plane), cell.tile.x, cell.tile.y,
                   describedCode(before, cell.plane, cell.before), describedCode(after, cell.plane, cell.after));
    }
}

void printDifference(const Project& before, const Project& after, const Difference& difference) {
    for (const FamilyChange& family : difference.families)
        fmt::print("{}: only in {}\n", family.fileName, family.change == Change::Added ? "B" : "A");
    for (const MapChange& map : difference.maps)
        printMapChange(before, after, map);
    for (const AssetChange& asset : difference.assets)
        fmt::print("{} {}: {}\n", assetKindName(asset.kind), asset.number, nameOf(asset.change));
}

Json differenceAsJson(const Project& before, const Project& after, const Difference& difference) {
    const auto outline = [](const Map* map) {
        return map ? Json{{"name", map->name}, {"width", map->width()}, {"height", map->height()}} : Json();
    };
    Json json{{"files", Json::array()}, {"maps", Json::array()}, {"assets", Json::array()}};
    for (const FamilyChange& family : difference.families)
        json["files"].push_back({{"file", family.fileName}, {"change", nameOf(family.change)}});
    for (const MapChange& map : difference.maps) {
        Json cells = Json::array();
        for (const CellDifference& cell : map.cells)
            cells.push_back(
                {{"plane", cell.plane}, {"x", cell.tile.x}, {"y", cell.tile.y}, {"a", cell.before}, {"b", cell.after}});
        json["maps"].push_back({{"map", map.slot},
                                {"change", nameOf(map.change)},
                                {"a", outline(before.set().findMap(map.slot))},
                                {"b", outline(after.set().findMap(map.slot))},
                                {"cells", std::move(cells)}});
    }
    for (const AssetChange& asset : difference.assets)
        json["assets"].push_back(
            {{"kind", assetKindName(asset.kind)}, {"number", asset.number}, {"change", nameOf(asset.change)}});
    return json;
}

class DiffCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "diff"; }
    [[nodiscard]] std::string summary() const override { return "List the cells and assets in which two sets differ"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"A", &m_before, "A set, or a folder of sources", true},
                {"B", &m_after, "Another", true},
                mapArgument(m_map, false),
                outputArgument(m_picture, "Also draw the changes, as a PNG picture", false),
                {"--base", &m_baseGame, "The base game, for the files that the sets lack"},
                jsonArgument(m_json)};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        const OpenOptions options{.base = m_baseGame.empty() ? std::nullopt : std::optional(pathFromUtf8(m_baseGame))};
        WW_TRY(const Project before, openSetOrSources(pathFromUtf8(m_before), options));
        WW_TRY(const Project after, openSetOrSources(pathFromUtf8(m_after), options));
        Difference difference = compareSets(before.set(), after.set());
        if (!m_map.empty()) {
            WW_TRY(const int slot,
                   findSlot(before, m_map).or_else([&](const Error&) { return findSlot(after, m_map); }));
            std::erase_if(difference.maps, [&](const MapChange& map) { return map.slot != slot; });
            std::erase_if(difference.families,
                          [](const FamilyChange& family) { return family.fileName != "GAMEMAPS"; });
            difference.assets.clear();
        }
        if (!m_picture.empty())
            WW_CHECK(drawDifference(before, after, difference, pathFromUtf8(m_picture)));
        if (m_json)
            printJson(differenceAsJson(before, after, difference));
        else
            printDifference(before, after, difference);
        return difference.empty() ? ExitStatus::Done : ExitStatus::No;
    }

private:
    std::string m_before;
    std::string m_after;
    std::string m_map;
    std::string m_picture;
    std::string m_baseGame;
    bool m_json = false;
};

}  // namespace

std::unique_ptr<Command> makeDiffCommand() {
    return std::make_unique<DiffCommand>();
}

}  // namespace ww::cli
