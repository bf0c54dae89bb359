#include "tools/cli/arguments.h"

#include "formats/base/limits.h"
#include "formats/base/text.h"
#include "formats/gameset/set_decoder.h"
#include "tools/cli/output.h"
#include "tools/ecwolf/stock_names.h"

#include <fmt/format.h>

namespace ww::cli {

std::vector<Argument> SetArguments::with(std::vector<Argument> others) {
    others.insert(others.begin(), {"SET", &m_path, "A folder, any one data file in it, a zip, a PK3 or a WAD", true});
    others.push_back({"--base", &m_base, "The base game, for the files that the set lacks"});
    others.push_back({"--salvage", &m_salvage, "Go on with what can be read of a damaged set"});
    return others;
}

OpenOptions SetArguments::options() const {
    return {.base = m_base.empty() ? std::nullopt : std::optional(pathFromUtf8(m_base)), .salvage = m_salvage};
}

Result<Project> SetArguments::open() const {
    WW_TRY(Project project, Project::open(path(), {.base = options().base, .salvage = true}));
    if (auto intact = checkIntact(project.set()); !intact && !m_salvage) {
        intact.error().cause += "\nWith --salvage, the command goes on with what can be read.";
        return Failure(intact.error());
    }
    for (const Error& damage : project.set().report.damage)
        printMessage("warning: " + damage.describe());
    for (const Error& mistake : project.set().report.mistakes)
        printMessage("warning: " + printable(mistake.describe()));
    return project;
}

Argument mapArgument(std::string& target, bool required) {
    return {"--map", &target, "A slot from 0, E1M1, or a lump's name", required};
}

Argument skillArgument(int& target) {
    return {"--skill", &target, "From 0, the easiest, to 3 (the default)", false, {"0", "1", "2", "3"}};
}

Argument jsonArgument(bool& target) {
    return {"--json", &target, "Print JSON"};
}

Argument outputArgument(std::string& target, std::string help, bool required) {
    return {"-o,--output", &target, std::move(help), required};
}

Result<> requireWolfenstein(const Project& project) {
    if (const Release& release = project.set().release; release.isOtherGame)
        return fail(
            project.name(),
            fmt::format("is {} (.{}), which Wolfenstein 3D's rules cannot judge. If it is a Wolfenstein mod after "
                        "all, give its \"edition\" in {}",
                        release.name, project.extension(), kSettingsFileName));
    return {};
}

Result<int> parseSlot(const Project& project, std::string_view text) {
    constexpr int kMapsInAnEpisode = 10;
    const std::string name = upperCased(text);
    std::optional<int> slot = numberIn<int>(text);
    for (const auto& [used, level] : project.definitions().levels) {
        if (!slot && !level.lump.empty() && level.lump == name)
            return used;
    }
    if (!slot && !project.ecWolfMod())
        slot = slotOfStockLevel(name);
    if (const auto middle = name.find('M'); name.starts_with('E') && middle != std::string::npos) {
        const int episode = numberIn<int>(text.substr(1, middle - 1)).value_or(0);
        const int map = numberIn<int>(text.substr(middle + 1)).value_or(0);
        if (episode >= 1 && episode <= kMaxMapSlots && map >= 1 && map <= kMapsInAnEpisode)
            slot = (episode - 1) * kMapsInAnEpisode + map - 1;
    }
    if (!slot || *slot < 0 || *slot >= kMaxMapSlots)
        return fail(fmt::format("\"{}\" is not a map: give a slot from 0, or {}", printable(text),
                                project.ecWolfMod() ? "the name of one of the mod's levels" : "E1M1"));
    return *slot;
}

Result<int> findSlot(const Project& project, std::string_view text) {
    WW_TRY(const int slot, parseSlot(project, text));
    WW_TRY(const auto used, findSlots(project, {}));
    if (!project.set().findMap(slot))
        return fail(project.name(), fmt::format("slot {} is empty; the set has {}, from slot {} to {}", slot,
                                                counted(used.size(), "map"), used.front(), used.back()));
    return slot;
}

Result<std::vector<int>> findSlots(const Project& project, std::string_view text) {
    if (!text.empty()) {
        WW_TRY(const int slot, findSlot(project, text));
        return std::vector{slot};
    }
    auto used = project.set().usedSlots();
    if (used.empty())
        return fail(project.name(), "has no maps");
    return used;
}

Result<TilePos> parseTile(std::string_view text, const Map& map) {
    const auto comma = text.find(',');
    const auto x = numberIn<int>(text.substr(0, comma));
    const auto y = comma == std::string_view::npos ? std::nullopt : numberIn<int>(text.substr(comma + 1));
    if (!x || !y)
        return fail(fmt::format("\"{}\" is not a tile: give X,Y from 0", printable(text)));
    if (!map.contains({*x, *y}))
        return fail(fmt::format("tile {},{} lies outside the {}x{} map", *x, *y, map.width(), map.height()));
    return TilePos{*x, *y};
}

}  // namespace ww::cli
