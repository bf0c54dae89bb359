#include "formats/base/text.h"
#include "formats/exchange/level.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/diff_picture.h"
#include "tools/cli/map_changes.h"
#include "tools/cli/output.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww::cli {
namespace {

void printDifference(const Project& before, const Project& after, const Difference& difference) {
    for (const FamilyChange& family : difference.families)
        fmt::print("{}: only in {}\n", family.fileName, family.change == Change::Added ? "B" : "A");
    for (const MapChange& change : difference.maps) {
        fmt::print("map {} ({}): {}\n", change.slot, after.definitions().slotName(change.slot),
                   change.cells.empty() ? std::string(nameOf(change.change))
                                        : counted(change.cells.size(), "cell") + " changed");
        printMapDetails(before, after, change);
    }
    for (const AssetChange& asset : difference.assets)
        fmt::print("{} {}: {}\n", assetKindName(asset.kind), asset.number, nameOf(asset.change));
    for (const std::string& part : difference.definitions)
        fmt::print("definitions: {}: differs\n", printable(part));
    for (const std::string& field : difference.settings)
        fmt::print("settings: {}: differs\n", field);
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
    json["definitions"] = difference.definitions;
    json["settings"] = difference.settings;
    return json;
}

class DiffCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "diff"; }
    [[nodiscard]] std::string summary() const override { return "List all in which two mods differ"; }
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
        WW_TRY(const Project before, Project::open(pathFromUtf8(m_before), options));
        WW_TRY(const Project after, Project::open(pathFromUtf8(m_after), options));
        WW_TRY(const ModContent was, before.selfContained());
        WW_TRY(const ModContent is, after.selfContained());
        Difference difference = compareContent(was, is);
        if (!m_map.empty()) {
            WW_TRY(const int slot,
                   findSlot(before, m_map).or_else([&](const Error&) { return findSlot(after, m_map); }));
            std::erase_if(difference.maps, [&](const MapChange& map) { return map.slot != slot; });
            std::erase_if(difference.families,
                          [](const FamilyChange& family) { return family.fileName != "GAMEMAPS"; });
            difference = {.families = difference.families, .maps = difference.maps};
        }
        if (!m_picture.empty()) {
            WriteGate gate = before.gate();
            gate.add(after.gate());
            WW_TRY(const Bytes png, drawDifference(before, after, difference));
            WW_CHECK(gate.write(pathFromUtf8(m_picture), png));
        }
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
