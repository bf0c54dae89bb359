#include "tools/definitions/definitions_text.h"

#include "engine/rules/definition_names.h"
#include "formats/base/json_edit.h"
#include "formats/base/json_file.h"
#include "tools/definitions/entry_json.h"
#include "tools/definitions/listed_codes.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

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
    if (tile.becomes != 0)
        entry["becomes"] = tile.becomes;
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

DefinitionsJson entryOf(int code, const ObjectDef& object, const Cast& cast) {
    DefinitionsJson entry{{"code", code},
                          {"name", object.name},
                          {"category", object.category},
                          {"kind", spelling(kObjectKindNames, object.kind)}};
    if (object.isActor() ? object.hasOwnSprite : object.sprite >= 0)
        entry["sprite"] = object.sprite;
    if (object.blocking)
        entry["blocking"] = true;
    if (object.pickup != Pickup::None)
        entry["pickup"] = cast.of(object.pickup).id;
    if (object.isActor())
        entry.update({{"actor", cast.of(object.actor).id}, {"state", cast.nameOf(object.state)}});
    if (object.facing != Direction::None)
        entry["facing"] = nameOf(object.facing);
    if (object.leastSkill > 0)
        entry["leastSkill"] = object.leastSkill;
    if (object.to != 0)
        entry["to"] = object.to;
    if (object.isSecret)
        entry["secret"] = true;
    if (object.sound >= 0)
        entry["sound"] = object.sound;
    return entry;
}

/// Later entries win, so an old one that also covers other codes can stay. `entryFor` gives null for no entry.
template <typename Listed, typename EntryFor>
void replaceEntries(DefinitionsJson& file, const char* list, const char* key, Listed listed, EntryFor entryFor) {
    if (listed.empty())
        return;
    const auto numberOf = [&](const DefinitionsJson& entry) { return entry.at(key).get<typename Listed::key_type>(); };
    const Listed all = listed;
    DefinitionsJson& old = file[list];
    auto entries = DefinitionsJson::array();
    std::size_t lastRange = 0;
    for (std::size_t at = 0; at < old.size(); ++at)
        lastRange = old[at].contains("facings") ? at : lastRange;
    for (std::size_t at = 0; at < old.size(); ++at) {
        // In the place of the old one if it can be, which keeps it by its comments.
        if (old[at].contains("facings") || !all.contains(numberOf(old[at])))
            entries.push_back(std::move(old[at]));
        else if (at >= lastRange && listed.erase(numberOf(old[at])) > 0)
            entries.push_back(entryFor(numberOf(old[at])));
    }
    for (const auto& [number, value] : listed) {
        if (DefinitionsJson entry = entryFor(number); !entry.is_null())
            entries.push_back(std::move(entry));
    }
    old = std::move(entries);
}

Result<DefinitionsJson> parseDefinitionsText(std::string_view json) {
    if (json.empty())
        return DefinitionsJson{{"version", kDefinitionsVersion}};
    return parseOrderedJson(json, "the mod's definitions");
}

/// Changes a mod's definitions file, which may be empty, and keeps its comments and layout.
template <typename Change>
Result<std::string> rewriteDefinitions(std::string_view json, Change change) {
    WW_TRY(DefinitionsJson file, parseDefinitionsText(json));
    try {
        change(file);
        return json.empty() ? oneEntryALine(file) : editedJson(json, file);
    } catch (const DefinitionsJson::exception& error) {
        return fail(fmt::format("the mod's definitions cannot be added to: {}", error.what()));
    }
}

}  // namespace

Result<std::string> withChange(std::string_view json, const std::function<void(FileJson&)>& change) {
    return rewriteDefinitions(json, [&](DefinitionsJson& file) {
        change(file);
        if (file.value("version", 0) < 2 && needsVersion2(file))
            file["version"] = 2;
    });
}

FileJson entryOfTile(int code, const TileDef& tile) {
    return entryOf(code, tile);
}

FileJson entryOfObject(int code, const ObjectDef& object, const Cast& cast) {
    return entryOf(code, object, cast);
}

std::string oneEntryALine(const DefinitionsJson& file) {
    std::string text;
    for (const auto& [key, value] : file.items()) {
        std::string lines;
        for (std::size_t at = 0; value.is_array() && at < value.size(); ++at)
            lines += fmt::format("{}\n    {}", at == 0 ? "[" : ",", printedJson(value[at]));
        text += fmt::format("{}\n  {}: {}", text.empty() ? "{" : ",", printedJson(DefinitionsJson(key)),
                            lines.empty() ? printedJson(value) : lines + "\n  ]");
    }
    return text + "\n}\n";
}

Result<std::string> withListedCodes(std::string_view json, Definitions current, const CodeLists& lists) {
    applyCodeLists(current, lists);
    return rewriteDefinitions(json, [&](DefinitionsJson& file) {
        replaceEntries(file, "tiles", "code", lists.tiles,
                       [&](Code code) { return code == 0 ? DefinitionsJson() : entryOf(code, current.tile(code)); });
        replaceEntries(file, "objects", "code", lists.objects, [&](Code code) {
            return code == 0 ? DefinitionsJson() : entryOf(code, current.object(code), current.cast);
        });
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

Result<std::string> withPalette(std::string_view json, const Palette& palette) {
    constexpr std::size_t kColoursALine = 8;
    auto entries = DefinitionsJson::array();
    for (std::size_t index = 0; index < palette.size(); ++index) {
        if (index % kColoursALine == 0)
            entries.push_back({{"first", index}, {"rgb", DefinitionsJson::array()}});
        for (const int level : {palette[index].red, palette[index].green, palette[index].blue})
            entries.back()["rgb"].push_back(level / 4);
    }
    return rewriteDefinitions(json, [&](DefinitionsJson& file) { file["palette"] = entries; });
}

Result<std::string> withLevelsMoved(std::string_view json, const SlotMoves& moves) {
    if (json.empty() || moves.empty())
        return std::string(json);
    return rewriteDefinitions(json, [&](DefinitionsJson& file) {
        if (!file.contains("levels"))
            return;
        std::set<std::optional<int>> arrivals;
        for (const DefinitionsJson& level : file["levels"]) {
            if (const auto move = moves.find(level.at("slot").get<int>()); move != moves.end())
                arrivals.insert(move->second);
        }
        auto levels = DefinitionsJson::array();
        for (DefinitionsJson& level : file["levels"]) {
            const int slot = level.at("slot").get<int>();
            const auto move = moves.find(slot);
            // An entry for an empty slot gives way to that of a map which moves in.
            if (move == moves.end() ? arrivals.contains(slot) : !move->second)
                continue;
            level["slot"] = move == moves.end() ? slot : *move->second;
            for (const char* way : {"next", "secretNext"}) {
                const auto led = level.contains(way) ? moves.find(level[way].get<int>()) : moves.end();
                if (led != moves.end() && led->second)
                    level[way] = *led->second;
            }
            levels.push_back(std::move(level));
        }
        file["levels"] = std::move(levels);
    });
}

Result<std::string> joinedDefinitions(std::string_view lower, std::string_view upper) {
    if (lower.empty() || upper.empty())
        return std::string(lower.empty() ? upper : lower);
    WW_TRY(const DefinitionsJson beneath, parseDefinitionsText(lower));
    return rewriteDefinitions(upper, [&](DefinitionsJson& file) {
        for (const auto& [name, value] : beneath.items()) {
            DefinitionsJson joined = value;
            if (file.contains(name) && value.is_array() && file[name].is_array())
                joined.insert(joined.end(), file[name].begin(), file[name].end());
            else if (file.contains(name) && value.is_object() && file[name].is_object())
                joined.update(file[name]);
            else if (name == "version")
                joined = std::max(value, file[name]);
            else if (file.contains(name))
                continue;
            file[name] = std::move(joined);
        }
    });
}

Result<std::string> castAlone(std::string_view json) {
    WW_TRY(const DefinitionsJson file, parseDefinitionsText(json));
    DefinitionsJson cast{{"version", kDefinitionsVersion}};
    for (const char* list : {"ammunition", "weapons", "pickups", "actors"}) {
        if (file.contains(list))
            cast[list] = file[list];
    }
    return printedJson(cast);
}

}  // namespace ww
