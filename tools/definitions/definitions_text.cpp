#include "tools/definitions/definitions_text.h"

#include "engine/rules/definition_names.h"
#include "formats/base/json_file.h"
#include "formats/base/text_file.h"
#include "tools/definitions/listed_codes.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww {
namespace {

using DefinitionsJson = nlohmann::ordered_json;

template <typename Names, typename Enum>
std::string_view spelling(const Names& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

DefinitionsJson entryOf(int code, const TileDef& tile) {
    DefinitionsJson entry{{"code", code},
                          {"name", tile.name},
                          {"category", tile.category},
                          {"kind", spelling(kTileKindNames, tile.kind)}};
    if (tile.kind == TileKind::Wall)
        entry.update({{"page", tile.page}, {"switch", tile.isSwitch}});
    if (tile.kind == TileKind::Floor)
        entry.update({{"area", tile.area}, {"secretExit", tile.isSecretExit}});
    if (tile.kind == TileKind::Door) {
        entry.update({{"page", tile.page},
                      {"passage", spelling(kPassageNames, tile.passage)},
                      {"style", spelling(kDoorStyleNames, tile.style)},
                      {"keys", tile.keys}});
    }
    return entry;
}

DefinitionsJson entryOf(int code, const ObjectDef& object) {
    DefinitionsJson entry{{"code", code},
                          {"name", object.name},
                          {"category", object.category},
                          {"kind", spelling(kObjectKindNames, object.kind)}};
    if (object.sprite >= 0)
        entry["sprite"] = object.sprite;
    if (object.blocking)
        entry["blocking"] = true;
    if (object.pickup != Pickup::None)
        entry["pickup"] = infoOf(object.pickup).id;
    if (object.isActor())
        entry.update({{"actor", infoOf(object.actor).id}, {"state", nameOf(object.state)}});
    if (object.facing != Direction::None)
        entry["facing"] = nameOf(object.facing);
    if (object.leastSkill > 0)
        entry["leastSkill"] = object.leastSkill;
    return entry;
}

/// Later entries win, so an old one that also covers other codes can stay. `entryFor` gives null for no entry.
template <typename Listed, typename EntryFor>
void replaceEntries(DefinitionsJson& file, const char* list, const char* key, const Listed& listed, EntryFor entryFor) {
    if (listed.empty())
        return;
    auto entries = DefinitionsJson::array();
    for (DefinitionsJson& old : file[list]) {
        if (old.contains("facings") || !listed.contains(old.at(key).get<typename Listed::key_type>()))
            entries.push_back(std::move(old));
    }
    for (const auto& [number, value] : listed) {
        if (DefinitionsJson entry = entryFor(number); !entry.is_null())
            entries.push_back(std::move(entry));
    }
    file[list] = std::move(entries);
}

/// Changes a mod's definitions file, which may be empty, and keeps the order of its fields.
template <typename Change>
Result<std::string> rewriteDefinitions(std::string_view json, Change change) {
    if (!json.empty())
        WW_CHECK(parseJsonFile({"the mod's definitions", Blob(asBytes(json))}, kMaxTextFileBytes));
    try {
        auto file = json.empty() ? DefinitionsJson{{"version", kDefinitionsVersion}}
                                 : DefinitionsJson::parse(jsonTextOf(json), nullptr, true, true);
        change(file);
        return oneEntryALine(file);
    } catch (const DefinitionsJson::exception& error) {
        return fail(fmt::format("the mod's definitions cannot be added to: {}", error.what()));
    }
}

}  // namespace

std::string oneEntryALine(const DefinitionsJson& file) {
    const auto dump = [](const DefinitionsJson& value) {
        return value.dump(-1, ' ', false, DefinitionsJson::error_handler_t::replace);
    };
    std::string text;
    for (const auto& [key, value] : file.items()) {
        std::string lines;
        for (std::size_t at = 0; value.is_array() && at < value.size(); ++at)
            lines += fmt::format("{}\n    {}", at == 0 ? "[" : ",", dump(value[at]));
        text += fmt::format("{}\n  {}: {}", text.empty() ? "{" : ",", dump(key),
                            lines.empty() ? dump(value) : lines + "\n  ]");
    }
    return text + "\n}\n";
}

Result<std::string> withListedCodes(std::string_view json, Definitions current, const CodeLists& lists) {
    applyCodeLists(current, lists);
    return rewriteDefinitions(json, [&](DefinitionsJson& file) {
        replaceEntries(file, "tiles", "code", lists.tiles,
                       [&](Code code) { return code == 0 ? DefinitionsJson() : entryOf(code, current.tile(code)); });
        replaceEntries(file, "objects", "code", lists.objects,
                       [&](Code code) { return code == 0 ? DefinitionsJson() : entryOf(code, current.object(code)); });
        replaceEntries(file, "sounds", "number", lists.soundNames, [&](int number) {
            const SoundDef& sound = current.sounds[number];
            return DefinitionsJson{{"number", number}, {"name", sound.name}, {"sample", sound.sample}};
        });
        replaceEntries(file, "music", "number", lists.musicNames, [&](int number) {
            return DefinitionsJson{{"number", number}, {"name", current.musicNames[number]}};
        });
    });
}

Result<std::string> withLimits(std::string_view json, const Limits& limits) {
    return rewriteDefinitions(json, [&](DefinitionsJson& file) {
        for (const auto& [name, field] : kLimitFields)
            file["limits"][name] = limits.*field;
    });
}

}  // namespace ww
