#include "tools/sources/git.h"

#include "formats/base/json_edit.h"
#include "formats/base/json_file.h"
#include "formats/base/text_file.h"
#include "formats/exchange/text_map.h"
#include "tools/sources/sources.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utility>

namespace ww {
namespace {

using ManifestJson = nlohmann::ordered_json;

Result<ModContent> contentOfMap(const NamedBlob& file) {
    ModContent content{.set = {.maps = MapSet()}};
    if (!file.bytes.empty()) {
        WW_TRY(Map map, parseTextMap(file));
        content.set.maps->set(0, std::move(map));
    }
    return content;
}

Result<ModContent> contentOfSettings(const NamedBlob& file) {
    ModContent content;
    if (!file.bytes.empty()) {
        WW_TRY(content.settings, parseSettings(asText(file.bytes.view()), file.name));
    }
    return content;
}

Result<ModContent> contentOfDefinitions(const NamedBlob& file) {
    return ModContent{.definitionsJson = std::string(asText(file.bytes.view()))};
}

std::vector<std::string> describeConflicts(const MergeReport& report) {
    std::vector<std::string> lines;
    for (const CellConflict& cell : report.cells)
        lines.push_back(fmt::format("{} at {},{}: base {}, ours {}, theirs {}", layerName(cell.plane), cell.tile.x,
                                    cell.tile.y, cell.base, cell.ours, cell.theirs));
    for (const WholeConflict& whole : report.wholes)
        lines.push_back(fmt::format("the {}: changed on both sides", whole.what));
    return lines;
}

/// The comments that they added are kept too, at the end.
std::string withTheirComments(std::string text, std::string_view base, std::string_view theirs, bool isJson) {
    std::vector<std::string> comments = isJson ? commentsOfJson(theirs) : std::vector<std::string>();
    const std::string lines = isJson ? "" : decodeText(theirs, {}).value_or("");
    for (TextLines reader({}, lines); const auto line = reader.next();) {
        if (const std::size_t sign = line->find('#');
            sign != std::string_view::npos && line->substr(0, sign).find('"') == std::string_view::npos)
            comments.emplace_back(line->substr(sign));
    }
    for (const std::string& comment : comments) {
        if (base.find(comment) == std::string_view::npos && text.find(comment) == std::string::npos)
            text += comment + (text.ends_with("\r\n") ? "\r\n" : "\n");
    }
    return text;
}

/// Lists are merged by position, since that is an asset's number in the game.
ManifestJson mergedValue(const ManifestJson& base, const ManifestJson& ours, const ManifestJson& theirs,
                         const std::string& place, std::vector<std::string>& conflicts) {
    if (ours == theirs || theirs == base)
        return ours;
    if (ours == base)
        return theirs;
    if (base.is_array() && ours.is_array() && theirs.is_array() && ours.size() == base.size() &&
        theirs.size() == base.size()) {
        ManifestJson list = ours;
        for (std::size_t index = 0; index < list.size(); ++index)
            list[index] =
                mergedValue(base[index], ours[index], theirs[index], fmt::format("{} {}", place, index), conflicts);
        return list;
    }
    conflicts.push_back(place + ": changed on both sides");
    return ours;
}

/// With the maps and the companions as fields of their own, since their order means nothing.
Result<ManifestJson> fieldsOfManifest(const NamedBlob& file) {
    if (file.bytes.empty())
        return ManifestJson::object();
    WW_TRY(const Manifest manifest, parseManifest(file));
    ManifestJson json = orderedJsonFrom(formatManifest(manifest));
    json.erase("maps");
    json.erase("companions");
    for (const auto& [slot, name] : manifest.maps)
        json["map " + name].push_back(slot);
    for (const std::string& name : manifest.companions)
        json["companion " + name] = true;
    return json;
}

Result<MergedFile> mergeManifests(const NamedBlob& base, const NamedBlob& ours, const NamedBlob& theirs) {
    WW_TRY(ManifestJson was, fieldsOfManifest(base));
    WW_TRY(ManifestJson mine, fieldsOfManifest(ours));
    WW_TRY(ManifestJson yours, fieldsOfManifest(theirs));
    ManifestJson all = mine;
    all.update(yours);
    MergedFile merged;
    ManifestJson json{{"maps", ManifestJson::array()}, {"companions", ManifestJson::array()}};
    std::map<int, std::string> maps;
    std::vector<std::string> homeless;
    for (const auto& [key, either] : all.items()) {
        const ManifestJson value = mergedValue(was[key], mine[key], yours[key], key, merged.conflicts);
        const std::string name = key.substr(key.find(' ') + 1);
        if (value.is_null())
            continue;
        if (key.starts_with("companion "))
            json["companions"].push_back(name);
        else if (!key.starts_with("map "))
            json[key] = value;
        for (const int slot : key.starts_with("map ") ? value.get<std::vector<int>>() : std::vector<int>()) {
            if (const auto [taken, isFree] = maps.try_emplace(slot, name); !isFree)
                homeless.push_back(value == mine[key] ? std::exchange(taken->second, name) : name);
        }
    }
    for (const std::string& name : homeless) {
        int slot = 0;
        while (!maps.try_emplace(slot, name).second)
            ++slot;
        merged.conflicts.push_back(
            fmt::format("{} was given a slot that another map has, and is now in slot {}", name, slot));
    }
    for (const auto& [slot, name] : maps)
        json["maps"].push_back({{"slot", slot}, {"file", name}});
    WW_TRY(Manifest manifest, parseManifest({ours.name, Blob(asBytes(printedJson(json)))}));
    std::ranges::sort(manifest.companions);
    merged.text = formatManifest(manifest, asText(ours.bytes.view()));
    return merged;
}

}  // namespace

std::string withGitAttributes(std::string_view before) {
    // The first two only look like text, and must not have their line ends changed.
    constexpr std::array kLines{"*.bin binary", "*.wlf binary", "maps/*.txt diff=wolfwright merge=wolfwright",
                                "manifest.json merge=wolfwright", "wolfwright*.json merge=wolfwright"};
    std::string text(before);
    for (const char* line : kLines) {
        if (before.find(line) == std::string_view::npos)
            text += fmt::format("{}{}\n", text.empty() || text.ends_with('\n') ? "" : "\n", line);
    }
    return text;
}

Result<MergedFile> mergeSourceFile(const std::string& name, const Blob& base, const Blob& ours, const Blob& theirs) {
    const std::string file = toUtf8(pathFromUtf8(name).filename());
    const std::string_view oldText = asText(base.view());
    const std::string_view ourText = asText(ours.view());
    const std::string_view theirText = asText(theirs.view());
    if (file == kManifestFileName) {
        WW_TRY(MergedFile merged, mergeManifests({name, base}, {name, ours}, {name, theirs}));
        merged.text = withTheirComments(merged.text, oldText, theirText, true);
        return merged;
    }
    const auto read = file == kSettingsFileName      ? contentOfSettings
                      : file == kDefinitionsFileName ? contentOfDefinitions
                                                     : contentOfMap;
    WW_TRY(const ModContent was, read({name, base}));
    WW_TRY(ModContent mine, read({name, ours}));
    WW_TRY(const ModContent yours, read({name, theirs}));
    WW_TRY(const MergeReport report, mergeContent(was, mine, yours, {.isOneMod = true}));
    MergedFile merged{mine.definitionsJson, describeConflicts(report)};
    if (file == kSettingsFileName) {
        if (mine.settings.base == was.settings.base)
            mine.settings.base = yours.settings.base;
        else if (yours.settings.base != was.settings.base && yours.settings.base != mine.settings.base)
            merged.conflicts.emplace_back("the base game: changed on both sides");
        merged.text = withTheirComments(settingsText(mine.settings, ourText), oldText, theirText, true);
    } else if (mine.set.maps) {
        // Two maps that want one file cannot both have it. Theirs is still in git.
        if (mine.set.usedSlots() != std::vector{0})
            return MergedFile{std::string(ourText), {"the map: changed on both sides"}};
        merged.text = withTheirComments(formatTextMap(*mine.set.findMap(0), ourText), oldText, theirText, false);
    }
    return merged;
}

}  // namespace ww
