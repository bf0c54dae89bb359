#include "tools/definitions/definitions_file.h"

#include "engine/rules/definition_names.h"
#include "formats/base/json_edit.h"
#include "formats/base/json_file.h"
#include "tools/definitions/entry_json.h"

#include <nlohmann/json.hpp>

namespace ww {
namespace {

/// Null if no entry states it.
const FileJson* statedValue(const FileJson& file, const EntryKey& key, std::vector<std::string> path,
                            const std::string& field) {
    path.push_back(field);
    const FileJson* last = nullptr;
    for (const FileJson* part : entriesFor(file, key)) {
        for (const std::string& name : path)
            part = part != nullptr && part->contains(name) ? &part->at(name) : nullptr;
        last = part != nullptr ? part : last;
    }
    return last;
}

bool placesEntry(const Cast& cast, const ObjectDef& object, const EntryKey& key) {
    const PickupInfo& pickup = cast.of(object.pickup);
    const auto gives = [&](const WeaponInfo& weapon) {
        return weapon.id == key.id && (pickup.weapons & setOf(static_cast<Weapon>(&weapon - cast.weapons.data()))) != 0;
    };
    switch (key.list) {
    case EntryList::Actors: return object.isActor() && cast.of(object.actor).id == key.id;
    case EntryList::Weapons: return std::ranges::any_of(cast.weapons, gives);
    case EntryList::Ammunition: return pickup.ammo > 0 && cast.ammunition[pickup.ammunition].id == key.id;
    case EntryList::Pickups: return pickup.id == key.id;
    default: return false;
    }
}

}  // namespace

DefinitionsFile::DefinitionsFile(std::string text, std::shared_ptr<const Definitions> beneath,
                                 std::shared_ptr<const Definitions> game)
    : m_text(std::move(text)),
      m_json(std::make_shared<FileJson>(
          parseOrderedJson(m_text, {}).value_or(FileJson{{"version", kDefinitionsVersion}}))),
      m_beneath(std::move(beneath)),
      m_game(std::move(game)) {}

bool DefinitionsFile::states(const EntryKey& key) const {
    if (key.list == EntryList::Steps)
        return statedValue(json(), ownerOf(key), {}, "steps") != nullptr;
    return !entriesFor(json(), key).empty();
}

bool DefinitionsFile::states(const EntryKey& key, const Field& field) const {
    return statedValue(json(), key, field.within, field.key) != nullptr;
}

bool DefinitionsFile::adds(const EntryKey& key) const {
    return states(key) && !isDefined(beneath(), key);
}

FieldValue DefinitionsFile::valueOf(const EntryKey& key, const Field& field) const {
    if (field.get)
        return field.get({game(), key});
    const FileJson* stated = statedValue(json(), key, field.within, field.key);
    if (field.names)
        return stated != nullptr && stated->is_string() ? stated->get<std::string>() : "none";
    return stated != nullptr ? stated->get<std::vector<std::string>>() : std::vector<std::string>();
}

bool DefinitionsFile::isRelevant(const EntryKey& key, const Field& field) const {
    if (field.key == "facing" && codesOf(key).size() > 1)
        return false;
    return field.applies({game(), key}) || states(key, field);
}

EntryKey DefinitionsFile::leaderOf(const EntryKey& key) const {
    const FileJson* entry = key.list == EntryList::Objects ? entryCovering(json(), key.number) : nullptr;
    if (entry == nullptr)
        return key;
    // Changes to a first code that has a later entry of its own would not reach the others.
    const int first = entry->value("code", 0);
    return entryCovering(json(), first) == entry ? EntryKey{.list = key.list, .number = first} : key;
}

std::vector<Code> DefinitionsFile::codesOf(const EntryKey& key) const {
    std::vector<Code> codes;
    if (key.list == EntryList::Objects || key.list == EntryList::Tiles) {
        const FileJson* facings = statedValue(json(), key, {}, "facings");
        codes.push_back(static_cast<Code>(key.number));
        for (int step = 1; facings != nullptr && step < std::ssize(*facings); ++step) {
            if (leaderOf({.list = key.list, .number = key.number + step}) == key)
                codes.push_back(static_cast<Code>(key.number + step));
        }
        return codes;
    }
    std::ranges::copy_if(game().objectCodes(), std::back_inserter(codes),
                         [&](Code code) { return placesEntry(game().cast, game().object(code), key); });
    return codes;
}

std::vector<EntryKey> DefinitionsFile::usersOf(const EntryKey& key) const {
    using enum EntryList;
    std::vector<EntryKey> users;
    for (const EntryList list : {Actors, Weapons, Ammunition, Pickups, Objects, Levels}) {
        std::vector<Field> fields = fieldsOf(list, game());
        std::erase_if(fields, [&](const Field& field) { return field.names != key.list; });
        for (const EntryKey& other : entriesIn(game(), list)) {
            const auto namesIt = [&](const Field& field) {
                return includesChoice(valueOf(other, field), key.id) && isRelevant(other, field);
            };
            if (other != key && std::ranges::any_of(fields, namesIt) && leaderOf(other) == other)
                users.push_back(other);
        }
    }
    return users;
}

Result<Definitions> DefinitionsFile::tried(const FileJson& json) const {
    Definitions outcome = beneath();
    WW_CHECK(outcome.applyJson(printedJson(json), {}));
    return outcome;
}

}  // namespace ww
