#include "engine/session/play_settings.h"

#include "engine/session/play_options.h"
#include "formats/base/json_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww {
namespace {

using SettingsJson = nlohmann::json;

constexpr int kPlaySettingsVersion = 1;

Result<> readKeys(const SettingsJson& keys, Bindings& bindings) {
    for (const ControlInfo& info : allControls()) {
        const auto names = keys.find(info.id);
        if (names == keys.end())
            continue;
        if (!names->is_array() || !std::ranges::all_of(*names, &SettingsJson::is_string))
            return fail(fmt::format("the keys of \"{}\" must be a list of names", info.id));
        bindings.clear(info.control);
        for (const SettingsJson& name : *names)
            bindings.bind(info.control, name.get<std::string>());
    }
    return {};
}

Result<PlaySettings> readSettings(const SettingsJson& json) {
    if (!json.is_object())
        return fail("this is not a JSON object");
    if (!json.contains("version") || json["version"] != kPlaySettingsVersion)
        return fail(fmt::format("\"version\" must be {}", kPlaySettingsVersion));
    PlaySettings settings;
    for (const PlayOption& option : playOptions()) {
        if (const auto value = json.find(option.id); value != json.end())
            WW_CHECK(option.choose(settings, value->is_string() ? value->get<std::string>() : printedJson(*value)));
    }
    if (json.contains("keys"))
        WW_CHECK(readKeys(json["keys"], settings.controls.bindings));
    return settings;
}

}  // namespace

Result<PlaySettings> parsePlaySettings(std::string_view json, const std::string& fileName) {
    WW_TRY(const SettingsJson file, parseJsonFile({fileName, Blob(asBytes(json))}));
    auto settings = readSettings(file);
    if (!settings)
        settings.error().file = fileName;
    return settings;
}

std::string formatPlaySettings(const PlaySettings& settings) {
    nlohmann::ordered_json json{{"version", kPlaySettingsVersion}};
    for (const PlayOption& option : playOptions()) {
        if (const auto chosen = option.get(settings))
            json[option.id] = option.choices[*chosen].id;
    }
    for (const ControlInfo& info : allControls())
        json["keys"][std::string(info.id)] = settings.controls.bindings.keysOf(info.control);
    return printedJson(json, 2) + '\n';
}

}  // namespace ww
