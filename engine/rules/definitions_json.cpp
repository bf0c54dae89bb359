#include "engine/rules/cast_json.h"
#include "engine/rules/definition_names.h"
#include "engine/rules/definitions.h"
#include "formats/base/json_file.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace ww {
namespace {

constexpr int kLargestNumber = JsonEntry::kLargestNumber;

void readCode(const JsonEntry& entry, const char* key, Code& code) {
    if (entry.has(key))
        code = static_cast<Code>(entry.required(key, 0, kLargestNumber));
}

void readTile(const JsonEntry& entry, Definitions& definitions) {
    const auto code = static_cast<Code>(entry.required("code", 1, kLargestNumber));
    TileDef tile = definitions.tile(code);
    auto kind = tile.kind;
    entry.read("kind", kind, kTileKindNames);
    if (kind != tile.kind)
        tile = {.kind = kind, .page = kind == TileKind::Wall ? 2 * (code - 1) : -1};
    entry.read("name", tile.name);
    entry.read("category", tile.category);
    // What an ECWolf mod's scripts say of a code gives way to what is stated here.
    if (entry.has("page"))
        tile.faces.reset();
    if (entry.has("switch") || entry.has("keys") || entry.has("passage"))
        tile.triggers.clear();
    entry.read("page", tile.page, -1, kLargestNumber);
    entry.read("switch", tile.isSwitch);
    readCode(entry, "becomes", tile.becomes);
    entry.read("passage", tile.passage, kPassageNames);
    entry.read("style", tile.style, kDoorStyleNames);
    entry.read("keys", tile.keys, 0, kEveryKey);
    if (entry.has("area") || (kind == TileKind::Floor && tile.area == kNoArea))
        tile.area = entry.required("area", 0, kMaxAreas - 1);
    entry.read("secretExit", tile.isSecretExit);
    if (tile.name.empty())
        entry.reject("name", "given for a new code");
    definitions.setTile(code, std::move(tile));
}

void readActorOfObject(const JsonEntry& entry, const Cast& cast, ObjectDef& object) {
    if (entry.has("kind") && object.kind == ObjectKind::Breakable)
        object.actor = ActorKind::Breakable;
    if (entry.has("actor"))
        entry.read("actor", object.actor, idsOf(cast.actors));
    const ActorInfo& actor = cast.of(object.actor);
    if (entry.has("actor"))
        object.state = actor.states.front().id;
    if (object.isActor())
        readStateOf(entry, "state", cast, actor, object.state);
    if (object.kind == ObjectKind::Breakable && actor.role != Role::Scenery)
        entry.reject("actor", "one whose role is \"scenery\"");
}

void readObject(const JsonEntry& entry, Definitions& definitions) {
    const std::vector<int> facings = entry.choices("facings", kDirectionNames);
    int code = entry.required("code", 1, kLargestNumber);
    ObjectDef object = definitions.object(static_cast<Code>(code));
    if (entry.has("kind"))
        object = {.name = object.name};
    if (entry.has("actor") || entry.has("state"))
        object.sprite = -1;
    entry.read("name", object.name);
    entry.read("category", object.category);
    entry.read("kind", object.kind, kObjectKindNames);
    entry.read("sprite", object.sprite, -1, kLargestNumber);
    object.hasOwnSprite = object.hasOwnSprite || entry.has("sprite");
    entry.read("blocking", object.blocking);
    if (entry.has("pickup"))
        entry.read("pickup", object.pickup, idsOf(definitions.cast.pickups));
    readActorOfObject(entry, definitions.cast, object);
    entry.read("facing", object.facing, kDirectionNames);
    entry.read("leastSkill", object.leastSkill, 0, kHardestSkill);
    readCode(entry, "to", object.to);
    entry.read("secret", object.isSecret);
    entry.read("sound", object.sound, -1);
    if (object.name.empty())
        entry.reject("name", "given for a new code");
    if (object.to == 0 && (object.kind == ObjectKind::Teleporter || object.kind == ObjectKind::Switch))
        entry.reject("to", "the code of the object that it leads to or opens");
    if (code + std::ssize(facings) - 1 > kLargestNumber)
        entry.reject("code", "low enough to leave a code for each facing");

    if (facings.empty())
        definitions.setObject(static_cast<Code>(code), object);
    for (const int facing : facings) {
        object.facing = static_cast<Direction>(facing);
        definitions.setObject(static_cast<Code>(code++), object);
    }
}

void readColours(const JsonEntry& entry, Palette& palette) {
    const auto first = static_cast<std::size_t>(entry.required("first", 0, 255));
    const std::vector<int> values = entry.numbers("rgb", 0, 63);
    if (values.size() % 3 != 0 || first + values.size() / 3 > palette.size())
        entry.reject("rgb", "three numbers for each colour, up to colour 255");
    const auto component = [&](std::size_t at) { return static_cast<std::uint8_t>(values[at] * 255 / 63); };
    for (std::size_t at = 0; at < values.size(); at += 3)
        palette[first + at / 3] = {component(at), component(at + 1), component(at + 2)};
}

Equipment readEquipment(const JsonEntry& entry, const Cast& cast) {
    Equipment equipment;
    readWeaponSet(entry, cast, equipment.weapons);
    if (entry.has("ammo")) {
        const JsonEntry ammo = entry.part("ammo");
        for (std::size_t kind = 0; kind < cast.ammunition.size(); ++kind)
            ammo.read(cast.ammunition[kind].id.c_str(), equipment.ammo[kind], 0, cast.ammunition[kind].most);
        ammo.rejectOtherFields();
    }
    entry.read("health", equipment.health, 0, kMaxHealth);
    entry.read("keys", equipment.keys, 0, kEveryKey);
    entry.rejectOtherFields();
    return equipment;
}

void readLevel(const JsonEntry& entry, Definitions& definitions) {
    LevelDef& level = definitions.levels[entry.required("slot", 0, kLargestNumber)];
    entry.read("name", level.name);
    entry.read("music", level.music, 0);
    entry.read("ceiling", level.ceiling, 0, 255);
    entry.read("floor", level.floor, 0, 255);
    entry.read("parSeconds", level.parSeconds, 0);
    for (const auto& [key, slot] : {std::pair{"next", &level.next}, {"secretNext", &level.secretNext}}) {
        if (entry.has(key))
            *slot = entry.required(key, 0, kLargestNumber);
    }
    if (entry.has("equipment"))
        level.equipment = readEquipment(entry.part("equipment"), definitions.cast);
}

/// Version 2 only adds to version 1, so a file of either is read alike.
void readDefinitions(const JsonEntry& file, Definitions& definitions) {
    if (const int version = file.required("version", 1, kLargestNumber); version > kDefinitionsVersion)
        throw std::invalid_argument(fmt::format("version {} needs a newer Wolfwright", version));
    readCast(file, definitions.cast);
    // Codes follow their actors' sprites and states.
    for (const Code code : file.has("actors") ? definitions.objectCodes() : std::vector<Code>())
        definitions.setObject(code, definitions.object(code));
    for (const JsonEntry& entry : file.entries("tiles"))
        readTile(entry, definitions);
    for (const JsonEntry& entry : file.entries("objects"))
        readObject(entry, definitions);
    for (const JsonEntry& entry : file.entries("palette"))
        readColours(entry, definitions.palette);
    for (const JsonEntry& entry : file.entries("levels"))
        readLevel(entry, definitions);
    for (const JsonEntry& entry : file.entries("sounds")) {
        SoundDef& sound = definitions.sounds[entry.required("number", 0, kLargestNumber)];
        entry.read("name", sound.name);
        entry.read("sample", sound.sample, -1, kLargestNumber);
    }
    for (const JsonEntry& entry : file.entries("music"))
        entry.read("name", definitions.musicNames[entry.required("number", 0, kLargestNumber)]);
    for (const auto& [list, names] : kAssetNameLists) {
        for (const JsonEntry& entry : file.entries(list))
            entry.read("name", (definitions.assetNames.*names)[entry.required("number", 0, kLargestNumber)]);
    }
    if (file.has("limits")) {
        definitions.hasStatedLimits = true;
        const JsonEntry limits = file.part("limits");
        for (const auto& [name, field] : kLimitFields)
            limits.read(name, definitions.limits.*field, 0);
    }
}

}  // namespace

Result<> Definitions::applyJson(std::string_view json, const std::string& fileName) {
    WW_TRY(const nlohmann::json file, parseJsonFile({fileName, Blob(asBytes(json))}, kMaxTextFileBytes));
    Definitions changed = *this;
    try {
        readDefinitions({file, ""}, changed);
    } catch (const std::exception& error) {
        return fail(fileName, error.what());
    }
    *this = std::move(changed);
    return {};
}

}  // namespace ww
