#include "tools/content/settings.h"

#include "engine/rules/edition.h"
#include "formats/base/disk.h"
#include "formats/base/json_edit.h"
#include "formats/base/json_file.h"
#include "formats/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>

namespace ww {
namespace {

using SettingsJson = nlohmann::json;

constexpr int kSettingsVersion = 1;

/// Removes a field and gives its value, or `absent` if it is missing or null. Throws if it has another type.
template <typename T>
T takeField(SettingsJson& object, const char* name, T absent = {}) {
    const SettingsJson value = object.value(name, SettingsJson());
    object.erase(name);
    if (std::is_same_v<T, int> && value.is_number() && std::abs(value.get<double>()) > std::numeric_limits<int>::max())
        throw std::invalid_argument(fmt::format("\"{}\" is out of range", name));
    try {
        return value.is_null() ? absent : value.get<T>();
    } catch (const SettingsJson::type_error&) {
        throw std::invalid_argument(fmt::format("\"{}\" cannot be this {}", name, value.type_name()));
    }
}

SilencedFinding parseSilenced(SettingsJson entry) {
    SilencedFinding silenced{.rule = entry.is_object() ? takeField<std::string>(entry, "rule") : ""};
    if (silenced.rule.empty())
        throw std::invalid_argument("each entry of \"silenced\" needs a \"rule\"");
    if (const int slot = takeField(entry, "map", -1); slot >= 0)
        silenced.slot = slot;
    if (const TilePos place{takeField(entry, "x", -1), takeField(entry, "y", -1)}; place.x >= 0 && place.y >= 0)
        silenced.place = place;
    return silenced;
}

ProjectSettings settingsFrom(SettingsJson json) {
    if (!json.is_object())
        throw std::invalid_argument("the settings must be a JSON object");
    if (const int version = takeField(json, "version", kSettingsVersion); version > kSettingsVersion)
        throw std::invalid_argument(fmt::format("version {} needs a newer Wolfwright", version));
    ProjectSettings settings;
    settings.base = takeField<std::string>(json, "base");
    if (const auto name = takeField<std::string>(json, "edition"); !name.empty()) {
        const auto found = std::ranges::find(kEditionNames, lowerCased(name));
        if (found == kEditionNames.end())
            throw std::invalid_argument("\"edition\" must be shareware, registered or spear");
        settings.edition = static_cast<Edition>(found - kEditionNames.begin());
    }
    settings.target = takeField<std::string>(json, "target");
    for (const SettingsJson& entry : takeField<std::vector<SettingsJson>>(json, "silenced"))
        settings.silenced.push_back(parseSilenced(entry));
    settings.links = takeField<std::map<std::string, std::string>>(json, "links");
    for (const auto& [name, text] : {std::pair{"title", &settings.title}, {"author", &settings.author}}) {
        if (json.contains(name) && json[name].is_string())
            *text = takeField<std::string>(json, name);
    }
    if (!json.empty())
        settings.otherFields = printedJson(json);
    return settings;
}

}  // namespace

bool ProjectSettings::isSilenced(std::optional<int> slot, std::string_view rule, std::optional<TilePos> place) const {
    return std::ranges::any_of(silenced, [&](const SilencedFinding& entry) {
        return entry.rule == rule && (!entry.slot || entry.slot == slot) && (!entry.place || entry.place == place);
    });
}

Result<ProjectSettings> parseSettings(std::string_view json, const std::string& fileName) {
    WW_TRY(SettingsJson file, parseJsonFile({fileName, Blob(asBytes(json))}));
    try {
        return settingsFrom(std::move(file));
    } catch (const std::exception& error) {
        return fail(fileName, error.what());
    }
}

std::string formatSettings(const ProjectSettings& settings) {
    nlohmann::ordered_json json{{"version", kSettingsVersion}};
    if (!settings.title.empty())
        json["title"] = settings.title;
    if (!settings.author.empty())
        json["author"] = settings.author;
    if (!settings.base.empty())
        json["base"] = settings.base;
    if (settings.edition)
        json["edition"] = kEditionNames[static_cast<std::size_t>(*settings.edition)];
    if (!settings.target.empty())
        json["target"] = settings.target;
    for (const SilencedFinding& silenced : settings.silenced) {
        nlohmann::ordered_json entry{{"rule", silenced.rule}};
        if (silenced.slot)
            entry["map"] = *silenced.slot;
        if (silenced.place)
            entry.update({{"x", silenced.place->x}, {"y", silenced.place->y}});
        json["silenced"].push_back(std::move(entry));
    }
    if (!settings.links.empty())
        json["links"] = settings.links;
    // Appended, since setting a field by its name searches through all before it.
    if (const auto others = jsonFrom(settings.otherFields); others.is_object()) {
        for (const auto& [name, value] : others.items()) {
            if ((name != "title" && name != "author") || !json.contains(name))
                json.get_ref<nlohmann::ordered_json::object_t&>().emplace_back(name, value);
        }
    }
    return printedJson(json, 2) + '\n';
}

std::string settingsText(const ProjectSettings& settings, std::string_view before) {
    const auto old = before.empty() ? Result<ProjectSettings>(fail("")) : parseSettings(before, "");
    if (old == settings)
        return std::string(before);
    if (old && !commentsOfJson(before).empty())
        return editedJson(before, orderedJsonFrom(formatSettings(settings)));
    return settings == ProjectSettings() ? std::string() : formatSettings(settings);
}

std::string movedPath(const std::string& path, const Path& from, const Path& to) {
    if (path.empty() || from.empty() || from == to || pathFromUtf8(path).has_root_directory() || isSameFile(from, to))
        return path;
    const Path whole = pathFrom(from, path);
    return toUtf8(to.empty() ? whole : whole.lexically_proximate(realPath(to)));
}

ProjectSettings movedSettings(ProjectSettings settings, const Path& from, const Path& to) {
    settings.base = movedPath(settings.base, from, to);
    for (auto& [asset, source] : settings.links)
        source = movedPath(source, from, to);
    return settings;
}

}  // namespace ww
