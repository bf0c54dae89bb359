#include "engine/rules/definition_names.h"
#include "engine/rules/definitions.h"
#include "formats/base/json_file.h"
#include "formats/base/text_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace ww {
namespace {

using Json = nlohmann::json;

constexpr int kLargestNumber = 0xFFFF;

using Names = std::span<const std::string_view>;

template <typename Enum, int Count, typename NameOf>
auto namesOfAll(NameOf nameOfValue) {
    std::array<std::string_view, Count> names;
    for (int value = 0; value < Count; ++value)
        names[value] = nameOfValue(static_cast<Enum>(value));
    return names;
}

/// One object of the file. A field that is absent keeps its value, and a wrong one throws std::invalid_argument.
struct Entry {
    const Json& json;
    std::string place;

    [[noreturn]] void reject(std::string_view key, std::string_view wanted) const {
        throw std::invalid_argument(fmt::format("{}: \"{}\" must be {}", place, key, wanted));
    }
    [[nodiscard]] int numberFrom(const Json& value, const char* key, int least, int most) const {
        if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most)
            reject(key, fmt::format("a whole number from {} to {}", least, most));
        return value.get<int>();
    }
    template <typename Enum>
    [[nodiscard]] Enum choiceFrom(const Json& value, const char* key, Names names) const {
        const auto name = std::ranges::find(names, value.is_string() ? value.get<std::string>() : "");
        if (name == names.end())
            reject(key, fmt::format("one of {}", fmt::join(names, ", ")));
        return static_cast<Enum>(name - names.begin());
    }

    [[nodiscard]] int required(const char* key, int least, int most) const {
        return numberFrom(json.contains(key) ? json[key] : Json(), key, least, most);
    }
    void read(const char* key, int& value, int least, int most) const {
        if (json.contains(key))
            value = required(key, least, most);
    }
    void read(const char* key, bool& value) const {
        if (json.contains(key) && !json[key].is_boolean())
            reject(key, "true or false");
        value = json.value(key, value);
    }
    void read(const char* key, std::string& value) const {
        if (json.contains(key) && !json[key].is_string())
            reject(key, "text");
        value = json.value(key, value);
    }
    template <typename Enum>
    void read(const char* key, Enum& value, Names names) const {
        if (json.contains(key))
            value = choiceFrom<Enum>(json[key], key, names);
    }
    [[nodiscard]] const Json& list(const char* key) const {
        static const Json kEmpty = Json::array();
        if (json.contains(key) && !json[key].is_array())
            reject(key, "a list");
        return json.contains(key) ? json[key] : kEmpty;
    }
    [[nodiscard]] std::vector<Entry> entries(const char* key) const {
        std::vector<Entry> found;
        for (const Json& item : list(key)) {
            if (!item.is_object())
                reject(key, "a list of objects");
            found.push_back({item, fmt::format("entry {} of \"{}\"", found.size() + 1, key)});
        }
        return found;
    }
};

void readTile(const Entry& entry, Definitions& definitions) {
    const auto code = static_cast<Code>(entry.required("code", 1, kLargestNumber));
    TileDef tile = definitions.tile(code);
    auto kind = tile.kind;
    entry.read("kind", kind, kTileKindNames);
    if (kind != tile.kind)
        tile = {.kind = kind, .page = kind == TileKind::Wall ? 2 * (code - 1) : -1};
    entry.read("name", tile.name);
    entry.read("category", tile.category);
    entry.read("page", tile.page, -1, kLargestNumber);
    entry.read("switch", tile.isSwitch);
    entry.read("passage", tile.passage, kPassageNames);
    entry.read("style", tile.style, kDoorStyleNames);
    entry.read("keys", tile.keys, 0, 255);
    if (entry.json.contains("area") || (kind == TileKind::Floor && tile.area == kNoArea))
        tile.area = entry.required("area", 0, kMaxAreas - 1);
    entry.read("secretExit", tile.isSecretExit);
    if (tile.name.empty())
        entry.reject("name", "given for a new code");
    definitions.setTile(code, std::move(tile));
}

void readObject(const Entry& entry, Definitions& definitions) {
    static const auto kPickupNames = namesOfAll<Pickup, kPickupCount>([](Pickup pickup) { return infoOf(pickup).id; });
    static const auto kActorNames =
        namesOfAll<ActorKind, kActorKindCount>([](ActorKind kind) { return infoOf(kind).id; });
    static const auto kStateNames = namesOfAll<State, kStateCount>([](State state) { return nameOf(state); });

    const Json& facings = entry.list("facings");
    int code = entry.required("code", 1, kLargestNumber);
    ObjectDef object = definitions.object(static_cast<Code>(code));
    if (entry.json.contains("kind"))
        object = {.name = object.name};
    if (entry.json.contains("actor") || entry.json.contains("state"))
        object.sprite = -1;
    entry.read("name", object.name);
    entry.read("category", object.category);
    entry.read("kind", object.kind, kObjectKindNames);
    entry.read("sprite", object.sprite, -1, kLargestNumber);
    entry.read("blocking", object.blocking);
    entry.read("pickup", object.pickup, kPickupNames);
    entry.read("actor", object.actor, kActorNames);
    if (entry.json.contains("actor"))
        object.state = statesOf(object.actor).front().id;
    entry.read("state", object.state, kStateNames);
    entry.read("facing", object.facing, kDirectionNames);
    entry.read("leastSkill", object.leastSkill, 0, kHardestSkill);
    if (object.name.empty())
        entry.reject("name", "given for a new code");
    if (object.isActor() && findState(object.actor, object.state) == nullptr)
        entry.reject("state", fmt::format("a state of the actor \"{}\"", infoOf(object.actor).id));
    if (code + std::ssize(facings) - 1 > kLargestNumber)
        entry.reject("code", "low enough to leave a code for each facing");

    if (facings.empty())
        definitions.setObject(static_cast<Code>(code), object);
    for (const Json& facing : facings) {
        object.facing = entry.choiceFrom<Direction>(facing, "facings", kDirectionNames);
        definitions.setObject(static_cast<Code>(code++), object);
    }
}

void readColours(const Entry& entry, Palette& palette) {
    const auto first = static_cast<std::size_t>(entry.required("first", 0, 255));
    const Json& values = entry.list("rgb");
    if (values.size() % 3 != 0 || first + values.size() / 3 > palette.size())
        entry.reject("rgb", "three numbers for each colour, up to colour 255");
    const auto component = [&](std::size_t at) {
        return static_cast<std::uint8_t>(entry.numberFrom(values[at], "rgb", 0, 63) * 255 / 63);
    };
    for (std::size_t at = 0; at < values.size(); at += 3)
        palette[first + at / 3] = {component(at), component(at + 1), component(at + 2)};
}

void readLimits(const Entry& entry, Limits& limits) {
    for (const auto& [name, field] : kLimitFields)
        entry.read(name, limits.*field, 0, kLargestNumber);
}

void readDefinitions(const Entry& file, Definitions& definitions) {
    if (const int version = file.required("version", 1, kLargestNumber); version > kDefinitionsVersion)
        throw std::invalid_argument(fmt::format("version {} needs a newer Wolfwright", version));
    for (const Entry& entry : file.entries("tiles"))
        readTile(entry, definitions);
    for (const Entry& entry : file.entries("objects"))
        readObject(entry, definitions);
    for (const Entry& entry : file.entries("palette"))
        readColours(entry, definitions.palette);
    for (const Entry& entry : file.entries("levels")) {
        LevelDef& level = definitions.levels[entry.required("slot", 0, kLargestNumber)];
        entry.read("music", level.music, 0, kLargestNumber);
        entry.read("ceiling", level.ceiling, 0, 255);
        entry.read("parSeconds", level.parSeconds, 0, kLargestNumber);
    }
    for (const Entry& entry : file.entries("sounds")) {
        SoundDef& sound = definitions.sounds[entry.required("number", 0, kLargestNumber)];
        entry.read("name", sound.name);
        entry.read("sample", sound.sample, -1, kLargestNumber);
    }
    for (const Entry& entry : file.entries("music"))
        entry.read("name", definitions.musicNames[entry.required("number", 0, kLargestNumber)]);
    if (file.json.contains("limits"))
        readLimits({file.json["limits"], "\"limits\""}, definitions.limits);
}

}  // namespace

Result<> Definitions::applyJson(std::string_view json, const std::string& fileName) {
    WW_TRY(const Json file, parseJsonFile({fileName, Blob(asBytes(json))}, kMaxTextFileBytes));
    Definitions changed = *this;
    try {
        readDefinitions({file, "the top level"}, changed);
    } catch (const std::exception& error) {
        return fail(fileName, error.what());
    }
    *this = std::move(changed);
    return {};
}

}  // namespace ww
