// The words in which the tables of fields are written.
#pragma once

#include "tools/definitions/fields.h"

#include <span>

namespace ww {

using FieldGetter = std::function<FieldValue(const Subject&)>;
using FieldChoices = std::function<std::vector<Choice>(const Subject&)>;

/// A member as the file spells it.
[[nodiscard]] FieldValue spelt(const Cast& cast, ActorKind actor);
[[nodiscard]] FieldValue spelt(const Cast& cast, std::optional<ActorKind> actor);
[[nodiscard]] FieldValue spelt(const Cast& cast, Pickup pickup);
[[nodiscard]] FieldValue spelt(const Cast& cast, State state);
template <typename Plain>
[[nodiscard]] FieldValue spelt(const Cast& /*cast*/, const Plain& value) {
    return value;
}
[[nodiscard]] std::string ticsInSeconds(int tics);
[[nodiscard]] std::vector<std::string> idsOfWeapons(const Cast& cast, WeaponSet weapons);

template <typename Info, typename Member>
[[nodiscard]] FieldGetter member(Member Info::* which) {
    return [which](const Subject& subject) { return spelt(subject.game.cast, subject.as<Info>().*which); };
}

/// The entries of a list that `suits`, by id or number, after "None" if that is given.
[[nodiscard]] FieldChoices choicesAmong(EntryList list, std::optional<FieldValue> none = {},
                                        std::function<bool(const Subject&)> suits = {});
[[nodiscard]] std::vector<Choice> choicesOfStates(const Cast& cast, const ActorInfo& actor);
[[nodiscard]] std::vector<Choice> choicesOfNames(std::span<const std::string_view> names);
/// Numbers from `first` on.
[[nodiscard]] FieldChoices choicesCounted(int first, const std::vector<std::string>& labels);

/// Gathers a table. Each function adds a row to the group last named, and returns it.
struct FieldRows {
    using Words = const std::string&;

    Field& add(Words key, Words label, FieldType type, FieldGetter get, FieldChoices choices = {});
    Field& number(Words key, Words label, FieldGetter get, int least = 0, int most = 0xFFFF);
    Field& tics(Words key, Words label, FieldGetter get, int least = 0);
    Field& flag(Words key, Words label, FieldGetter get);
    Field& name(FieldGetter get);
    Field& like(EntryList list);
    Field& sprite(Words key, Words label, FieldGetter get);
    Field& sound(Words key, Words label, FieldGetter get);
    Field& keys(Words label, FieldGetter get);
    Field& weapons(FieldGetter get);
    /// The id of an entry of `list`.
    Field& entry(Words key, Words label, FieldGetter get, EntryList list, bool mayBeNone = true,
                 std::function<bool(const Subject&)> suits = {});
    /// `names` must outlive the table.
    template <typename Info, typename Enum>
    Field& named(Words key, Words label, Enum Info::* which, std::span<const std::string_view> names) {
        const auto get = [which, names](const Subject& subject) {
            return std::string(names[static_cast<std::size_t>(subject.as<Info>().*which)]);
        };
        return add(key, label, FieldType::OneOf, get, [names](const Subject&) { return choicesOfNames(names); });
    }

    std::string group;
    std::vector<Field> fields;
};

void addActorFields(FieldRows& rows);
void addStateFields(FieldRows& rows);
void addWeaponFields(FieldRows& rows);
void addStepFields(FieldRows& rows);
void addAmmunitionFields(FieldRows& rows);
void addPickupFields(FieldRows& rows);
void addObjectFields(FieldRows& rows);
void addTileFields(FieldRows& rows);
void addSoundFields(FieldRows& rows);
void addMusicFields(FieldRows& rows);
void addLevelFields(FieldRows& rows, const Cast& cast);

}  // namespace ww
