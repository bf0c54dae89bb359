// The fields of a definitions file as a table, from which forms are built.
#pragma once

#include "engine/rules/definitions.h"

#include <functional>
#include <variant>

namespace ww {

/// States belong to an actor, and steps to a weapon.
enum class EntryList : std::uint8_t {
    Actors,
    Weapons,
    Ammunition,
    Pickups,
    Objects,
    Tiles,
    Sounds,
    Music,
    Levels,
    States,
    Steps,
};

/// Names one entry, however the lists are reordered.
struct EntryKey {
    EntryList list = EntryList::Actors;
    std::string id;  ///< In the lists of the cast. For a state or step, its owner's.
    int number = 0;  ///< A code, slot, sound or track, or a step counted from 0.
    std::string state;

    bool operator==(const EntryKey&) const = default;
};

[[nodiscard]] inline bool isOfCast(EntryList list) {
    return list <= EntryList::Pickups;
}
[[nodiscard]] EntryKey keyOfCode(Plane plane, Code code);
[[nodiscard]] Plane planeOf(EntryList list);
/// Those that are defined. `owner` is the id of the actor or weapon, for states and steps.
[[nodiscard]] std::vector<EntryKey> entriesIn(const Definitions& game, EntryList list, const std::string& owner = {});
[[nodiscard]] bool isDefined(const Definitions& game, const EntryKey& key);
/// Such as "Guard" or "Unknown object 300".
[[nodiscard]] std::string titleOf(const Definitions& game, const EntryKey& key);

/// An entry under some definitions. One of the cast, a state or a step must be defined there.
struct Subject {
    const Definitions& game;
    const EntryKey& key;

    /// Any of the structures that Definitions holds.
    template <typename Info>
    [[nodiscard]] const Info& as() const;
};

template <>
const ActorInfo& Subject::as() const;
template <>
const WeaponInfo& Subject::as() const;
template <>
const AmmunitionInfo& Subject::as() const;
template <>
const PickupInfo& Subject::as() const;
template <>
const StateRow& Subject::as() const;
template <>
const AttackStep& Subject::as() const;
template <>
const ObjectDef& Subject::as() const;
template <>
const TileDef& Subject::as() const;
template <>
const SoundDef& Subject::as() const;
template <>
const LevelDef& Subject::as() const;

/// As the file holds it.
using FieldValue = std::variant<int, bool, std::string, std::vector<int>, std::vector<std::string>>;

struct Choice {
    FieldValue value;
    std::string label;

    bool operator==(const Choice&) const = default;
};

enum class FieldType : std::uint8_t {
    Text,
    Number,
    Flag,
    OneOf,
    SomeOf,  ///< A list of the choices' values, or a number with their bits.
    BySkill,
    Sprite,
    WallPage,
    Colour,
};

struct Field {
    std::string key;
    std::string label;
    FieldType type = FieldType::Number;
    /// Empty for a field that only the file remembers, such as "like".
    std::function<FieldValue(const Subject&)> get;
    std::function<std::vector<Choice>(const Subject&)> choices;
    int least = 0;
    int most = 0xFFFF;
    std::string group;
    std::string help;
    std::vector<std::string> within;  ///< The objects of the entry that hold it, outermost first.
    std::optional<EntryList> names;   ///< The list whose ids it holds.
    std::function<bool(const Subject&)> applies = [](const Subject&) { return true; };
    /// Puts a number in other terms, such as tics in seconds.
    std::function<std::string(const Subject&, int)> note;

    // These return the field, so that a row of the table is one expression.
    Field& meaning(std::string sentence);
    Field& when(std::function<bool(const Subject&)> condition);
    Field& noted(std::function<std::string(const Subject&, int)> words);
    Field& inside(std::vector<std::string> objects);
};

/// In the order of a form.
[[nodiscard]] std::vector<Field> fieldsOf(EntryList list, const Definitions& game);

/// Whether a value is a choice's, or includes it.
[[nodiscard]] bool includesChoice(const FieldValue& value, const FieldValue& choice);
/// The value of a SomeOf field, with a choice added or taken away.
[[nodiscard]] FieldValue withChoiceToggled(FieldValue value, const FieldValue& choice);
/// A value in words, by the labels of its choices where it has them.
[[nodiscard]] std::string describeValue(const Field& field, const FieldValue& value,
                                        const std::vector<Choice>& choices);

}  // namespace ww
