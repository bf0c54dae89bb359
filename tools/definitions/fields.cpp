#include "tools/definitions/fields.h"

#include "formats/base/text.h"
#include "tools/definitions/field_rows.h"

#include <fmt/ranges.h>

#include <cassert>

namespace ww {
namespace {

template <typename Info>
const Info& infoWithId(const std::vector<Info>& infos, const std::string& id) {
    const auto found = std::ranges::find(infos, id, &Info::id);
    assert(found != infos.end());
    return *found;
}

template <typename Info>
std::vector<EntryKey> keysOfInfos(EntryList list, const std::vector<Info>& infos) {
    std::vector<EntryKey> keys;
    for (const Info& info : infos) {
        if (info.id != "none")
            keys.push_back({list, info.id});
    }
    return keys;
}

template <typename Numbers>
std::vector<EntryKey> keysOfNumbers(EntryList list, const Numbers& numbers) {
    std::vector<EntryKey> keys;
    for (const int number : numbers)
        keys.push_back({.list = list, .number = number});
    return keys;
}

std::vector<EntryKey> keysOfParts(const Cast& cast, EntryList list, const std::string& owner) {
    std::vector<EntryKey> keys;
    const auto actor = std::ranges::find(cast.actors, owner, &ActorInfo::id);
    const auto weapon = std::ranges::find(cast.weapons, owner, &WeaponInfo::id);
    if (list == EntryList::States && actor != cast.actors.end()) {
        for (const StateRow& row : actor->states)
            keys.push_back({list, owner, 0, cast.nameOf(row.id)});
    } else if (list == EntryList::Steps && weapon != cast.weapons.end()) {
        for (int step = 0; step < std::ssize(weapon->steps); ++step)
            keys.push_back({list, owner, step});
    }
    return keys;
}

/// A pickup has no name, so a built-in one goes by that of its usual object.
std::string titleOfPickup(const Definitions& game, std::string id) {
    const auto givesIt = [&](const ObjectDef& object) { return game.of(object.pickup).id == id; };
    if (const auto code = Definitions::builtIn(game.edition()).findObject(givesIt); code && givesIt(game.object(*code)))
        return game.object(*code).name;
    std::ranges::replace(id, '-', ' ');
    return capitalized(id);
}

template <typename Item>
void toggleIn(std::vector<Item>& items, const FieldValue& choice) {
    if (std::erase(items, std::get<Item>(choice)) == 0)
        items.push_back(std::get<Item>(choice));
}

}  // namespace

template <>
const ActorInfo& Subject::as() const {
    return infoWithId(game.cast.actors, key.id);
}

template <>
const WeaponInfo& Subject::as() const {
    return infoWithId(game.cast.weapons, key.id);
}

template <>
const AmmunitionInfo& Subject::as() const {
    return infoWithId(game.cast.ammunition, key.id);
}

template <>
const PickupInfo& Subject::as() const {
    return infoWithId(game.cast.pickups, key.id);
}

template <>
const StateRow& Subject::as() const {
    const std::vector<std::string>& names = game.cast.stateNames;
    return as<ActorInfo>().row(static_cast<State>(std::ranges::find(names, key.state) - names.begin()));
}

template <>
const AttackStep& Subject::as() const {
    return as<WeaponInfo>().steps[key.number];
}

template <>
const ObjectDef& Subject::as() const {
    return game.object(static_cast<Code>(key.number));
}

template <>
const TileDef& Subject::as() const {
    return game.tile(static_cast<Code>(key.number));
}

template <>
const SoundDef& Subject::as() const {
    static const SoundDef kUnnamed;
    const auto found = game.sounds.find(key.number);
    return found == game.sounds.end() ? kUnnamed : found->second;
}

template <>
const LevelDef& Subject::as() const {
    return game.level(key.number);
}

EntryKey keyOfCode(Plane plane, Code code) {
    return {.list = plane == Plane::Walls ? EntryList::Tiles : EntryList::Objects, .number = code};
}

Plane planeOf(EntryList list) {
    return list == EntryList::Tiles ? Plane::Walls : Plane::Objects;
}

std::vector<EntryKey> entriesIn(const Definitions& game, EntryList list, const std::string& owner) {
    switch (list) {
    case EntryList::Actors: return keysOfInfos(list, game.cast.actors);
    case EntryList::Weapons: return keysOfInfos(list, game.cast.weapons);
    case EntryList::Ammunition: return keysOfInfos(list, game.cast.ammunition);
    case EntryList::Pickups: return keysOfInfos(list, game.cast.pickups);
    case EntryList::Objects: return keysOfNumbers(list, game.objectCodes());
    case EntryList::Tiles: return keysOfNumbers(list, game.tileCodes());
    case EntryList::Sounds: return keysOfNumbers(list, std::views::keys(game.sounds));
    case EntryList::Music: return keysOfNumbers(list, std::views::keys(game.musicNames));
    case EntryList::Levels: return keysOfNumbers(list, std::views::keys(game.levels));
    case EntryList::States:
    case EntryList::Steps: break;
    }
    return keysOfParts(game.cast, list, owner);
}

bool isDefined(const Definitions& game, const EntryKey& key) {
    if (key.list == EntryList::Objects)
        return Subject{game, key}.as<ObjectDef>().isDefined();
    if (key.list == EntryList::Tiles)
        return Subject{game, key}.as<TileDef>().isDefined();
    return std::ranges::count(entriesIn(game, key.list, key.id), key) > 0;
}

std::string titleOf(const Definitions& game, const EntryKey& key) {
    const Subject subject{game, key};
    const auto orNumber = [&](const std::string& name, std::string_view noun) {
        return name.empty() ? fmt::format("{} {}", noun, key.number) : name;
    };
    switch (key.list) {
    case EntryList::Actors: return subject.as<ActorInfo>().name;
    case EntryList::Weapons: return subject.as<WeaponInfo>().name;
    case EntryList::Ammunition: return subject.as<AmmunitionInfo>().name;
    case EntryList::Pickups: return titleOfPickup(game, key.id);
    case EntryList::Objects: return game.describeObject(static_cast<Code>(key.number));
    case EntryList::Tiles: return game.describeTile(static_cast<Code>(key.number));
    case EntryList::Sounds: return orNumber(subject.as<SoundDef>().name, "Sound");
    case EntryList::Music:
        return orNumber(game.musicNames.contains(key.number) ? game.musicNames.at(key.number) : "", "Track");
    case EntryList::Levels: return game.slotName(key.number);
    case EntryList::States: return key.state;
    case EntryList::Steps: break;
    }
    return fmt::format("Step {}", key.number + 1);
}

Field& Field::meaning(std::string sentence) {
    help = std::move(sentence);
    return *this;
}

Field& Field::when(std::function<bool(const Subject&)> condition) {
    applies = std::move(condition);
    return *this;
}

Field& Field::noted(std::function<std::string(const Subject&, int)> words) {
    note = std::move(words);
    return *this;
}

Field& Field::inside(std::vector<std::string> objects) {
    within = std::move(objects);
    return *this;
}

std::vector<Field> fieldsOf(EntryList list, const Definitions& game) {
    FieldRows rows;
    switch (list) {
    case EntryList::Actors: addActorFields(rows); break;
    case EntryList::Weapons: addWeaponFields(rows); break;
    case EntryList::Ammunition: addAmmunitionFields(rows); break;
    case EntryList::Pickups: addPickupFields(rows); break;
    case EntryList::Objects: addObjectFields(rows); break;
    case EntryList::Tiles: addTileFields(rows); break;
    case EntryList::Sounds: addSoundFields(rows); break;
    case EntryList::Music: addMusicFields(rows); break;
    case EntryList::Levels: addLevelFields(rows, game.cast); break;
    case EntryList::States: addStateFields(rows); break;
    case EntryList::Steps: addStepFields(rows); break;
    }
    return std::move(rows.fields);
}

bool includesChoice(const FieldValue& value, const FieldValue& choice) {
    if (const auto* numbers = std::get_if<std::vector<int>>(&value))
        return std::ranges::count(*numbers, std::get<int>(choice)) > 0;
    if (const auto* ids = std::get_if<std::vector<std::string>>(&value))
        return std::ranges::count(*ids, std::get<std::string>(choice)) > 0;
    if (const int* bits = std::get_if<int>(&value))
        return (*bits & std::get<int>(choice)) != 0;
    return value == choice;
}

FieldValue withChoiceToggled(FieldValue value, const FieldValue& choice) {
    if (auto* numbers = std::get_if<std::vector<int>>(&value))
        toggleIn(*numbers, choice);
    else if (auto* ids = std::get_if<std::vector<std::string>>(&value))
        toggleIn(*ids, choice);
    else
        std::get<int>(value) ^= std::get<int>(choice);
    return value;
}

std::string describeValue(const Field& field, const FieldValue& value, const std::vector<Choice>& choices) {
    std::vector<std::string> labels;
    for (const Choice& choice : choices) {
        if (field.type == FieldType::SomeOf ? includesChoice(value, choice.value) : value == choice.value)
            labels.push_back(choice.label);
    }
    if (!labels.empty())
        return fmt::format("{}", fmt::join(labels, ", "));
    if (field.type == FieldType::SomeOf)
        return "None";
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? "Yes" : "No";
    if (const int* number = std::get_if<int>(&value))
        return *number < 0 ? "None" : std::to_string(*number);
    if (const auto* numbers = std::get_if<std::vector<int>>(&value))
        return fmt::format("{}", fmt::join(*numbers, ", "));
    if (const auto* words = std::get_if<std::vector<std::string>>(&value))
        return fmt::format("{}", fmt::join(*words, ", "));
    return std::get<std::string>(value);
}

}  // namespace ww
