#include "tools/definitions/field_rows.h"

#include "formats/base/text.h"

#include <fmt/format.h>

namespace ww {

FieldValue spelt(const Cast& cast, ActorKind actor) {
    return cast.of(actor).id;
}

FieldValue spelt(const Cast& cast, std::optional<ActorKind> actor) {
    return actor ? cast.of(*actor).id : "none";
}

FieldValue spelt(const Cast& cast, Pickup pickup) {
    return cast.of(pickup).id;
}

FieldValue spelt(const Cast& cast, State state) {
    return cast.nameOf(state);
}

std::string ticsInSeconds(int tics) {
    return fmt::format("{:.2f} s", static_cast<double>(tics) / kTicsPerSecond);
}

std::vector<std::string> idsOfWeapons(const Cast& cast, WeaponSet weapons) {
    std::vector<std::string> ids;
    for (std::size_t number = 0; number < cast.weapons.size(); ++number) {
        if ((weapons & setOf(static_cast<Weapon>(number))) != 0)
            ids.push_back(cast.weapons[number].id);
    }
    return ids;
}

FieldChoices choicesAmong(EntryList list, std::optional<FieldValue> none, std::function<bool(const Subject&)> suits) {
    return [list, none = std::move(none), suits = std::move(suits)](const Subject& subject) {
        std::vector<Choice> choices;
        if (none)
            choices.push_back({*none, "None"});
        for (const EntryKey& key : entriesIn(subject.game, list)) {
            const std::string title = titleOf(subject.game, key);
            if (suits && !suits({subject.game, key}))
                continue;
            if (isOfCast(list))
                choices.push_back({key.id, title});
            else
                choices.push_back({key.number, fmt::format("{} ({})", capitalized(title), key.number)});
        }
        return choices;
    };
}

std::vector<Choice> choicesOfStates(const Cast& cast, const ActorInfo& actor) {
    std::vector<Choice> choices;
    choices.reserve(actor.states.size());
    for (const StateRow& row : actor.states)
        choices.push_back({cast.nameOf(row.id), cast.nameOf(row.id)});
    return choices;
}

std::vector<Choice> choicesOfNames(std::span<const std::string_view> names) {
    std::vector<Choice> choices;
    for (const std::string_view name : names)
        choices.push_back({std::string(name), capitalized(name)});
    return choices;
}

FieldChoices choicesCounted(int first, const std::vector<std::string>& labels) {
    std::vector<Choice> choices;
    choices.reserve(labels.size());
    for (const std::string& label : labels)
        choices.push_back({first++, label});
    return [choices](const Subject&) { return choices; };
}

Field& FieldRows::add(Words key, Words label, FieldType type, FieldGetter get, FieldChoices choices) {
    return fields.emplace_back(Field{.key = key,
                                     .label = label,
                                     .type = type,
                                     .get = std::move(get),
                                     .choices = std::move(choices),
                                     .group = group});
}

Field& FieldRows::number(Words key, Words label, FieldGetter get, int least, int most) {
    Field& field = add(key, label, FieldType::Number, std::move(get));
    field.least = least;
    field.most = most;
    return field;
}

Field& FieldRows::tics(Words key, Words label, FieldGetter get, int least) {
    return number(key, label, std::move(get), least).noted([](const Subject&, int count) {
        return ticsInSeconds(count);
    });
}

Field& FieldRows::flag(Words key, Words label, FieldGetter get) {
    return add(key, label, FieldType::Flag, std::move(get));
}

Field& FieldRows::name(FieldGetter get) {
    return add("name", "Name", FieldType::Text, std::move(get)).meaning("What the editor calls it.");
}

Field& FieldRows::like(EntryList list) {
    return entry("like", "Like", {}, list, false)
        .when([](const Subject&) { return false; })
        .meaning("It takes from this one whatever it does not state itself.");
}

Field& FieldRows::sprite(Words key, Words label, FieldGetter get) {
    Field& field = number(key, label, std::move(get), -1);
    field.type = FieldType::Sprite;
    return field;
}

Field& FieldRows::sound(Words key, Words label, FieldGetter get) {
    return add(key, label, FieldType::OneOf, std::move(get), choicesAmong(EntryList::Sounds, -1));
}

Field& FieldRows::keys(Words label, FieldGetter get) {
    return add("keys", label, FieldType::SomeOf, std::move(get), [](const Subject&) {
        std::vector<Choice> choices;
        for (const char* key : {"Gold", "Silver", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"})
            choices.push_back({1 << choices.size(), key});
        return choices;
    });
}

Field& FieldRows::weapons(FieldGetter get) {
    Field& field = add("weapons", "Weapons", FieldType::SomeOf, std::move(get), choicesAmong(EntryList::Weapons));
    field.names = EntryList::Weapons;
    return field;
}

Field& FieldRows::entry(Words key, Words label, FieldGetter get, EntryList list, bool mayBeNone,
                        std::function<bool(const Subject&)> suits) {
    const auto none = mayBeNone ? std::optional<FieldValue>(std::string("none")) : std::nullopt;
    Field& field = add(key, label, FieldType::OneOf, std::move(get), choicesAmong(list, none, std::move(suits)));
    field.names = list;
    return field;
}

}  // namespace ww
