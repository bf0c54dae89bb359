#include "tools/project/settings.h"

#include "engine/rules/edition.h"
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
    if (!json.empty())
        settings.otherFields = json.dump();
    return settings;
}

}  // namespace

bool ProjectSettings::isSilenced(int slot, std::string_view rule, std::optional<TilePos> place) const {
    return std::ranges::any_of(silenced, [&](const SilencedFinding& entry) {
        return entry.rule == rule && entry.slot.value_or(slot) == slot && (!entry.place || entry.place == place);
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
    if (const auto others = SettingsJson::parse(settings.otherFields, nullptr, false); others.is_object()) {
        for (const auto& [name, value] : others.items())
            json.get_ref<nlohmann::ordered_json::object_t&>().emplace_back(name, value);
    }
    return json.dump(2, ' ', false, SettingsJson::error_handler_t::replace) + '\n';
}

}  // namespace ww
