#include "tools/definitions/field_edits.h"

#include "engine/rules/definition_names.h"
#include "tools/definitions/entry_json.h"
#include "tools/definitions/field_rows.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ww {
namespace {

void eraseFields(FileJson& file, const EntryKey& key, std::initializer_list<const char*> fields) {
    for (FileJson* entry : entriesFor(file, key)) {
        for (const char* field : fields)
            entry->erase(field);
    }
}

/// Stating a kind drops all else, so this restates what still makes sense and adds what the kind cannot do without.
void prepareObjectKind(FileJson& entry, const Subject& subject, ObjectKind kind) {
    const auto& was = subject.as<ObjectDef>();
    for (const char* field :
         {"blocking", "pickup", "actor", "state", "facing", "facings", "leastSkill", "to", "secret", "sound", "sprite"})
        entry.erase(field);
    const ObjectDef now{.kind = kind};
    const bool showsSprite = now.isItem() || now.isPad() || now.isActor();
    if (was.isDefined() && was.category != defaultCategory(was.kind) &&
        was.category != defaultCategory(ObjectKind::Crash))
        entry["category"] = was.category;
    else
        entry.erase("category");
    if (showsSprite && was.sprite >= 0 && (!was.isActor() || was.hasOwnSprite))
        entry["sprite"] = was.sprite;
    if (kind == ObjectKind::Enemy)
        entry["actor"] = subject.game.of(ActorKind::Guard).id;
    if (kind == ObjectKind::Pickup)
        entry["pickup"] = subject.game.of(Pickup::Cross).id;
    if (kind == ObjectKind::Enemy || kind == ObjectKind::Start || kind == ObjectKind::TurnPoint)
        entry["facing"] = nameOf(was.facing == Direction::None ? Direction::East : was.facing);
    if (kind == ObjectKind::Teleporter || kind == ObjectKind::Switch) {
        const ObjectKind end = kind == ObjectKind::Switch ? ObjectKind::Remote : ObjectKind::Destination;
        entry["to"] = subject.game.findObject([end](const ObjectDef& other) { return other.kind == end; })
                          .value_or(subject.key.number);
    }
}

void prepareObject(FileJson& entry, const Subject& subject, const std::string& field, const FieldValue& value) {
    const auto& object = subject.as<ObjectDef>();
    const Cast& cast = subject.game.cast;
    if (!object.isDefined())
        entry["name"] = fmt::format("Object {}", subject.key.number);
    // The original's accidental scenery is no fault once a mod has said what it is.
    if (object.kind == ObjectKind::Scenery && object.category == defaultCategory(ObjectKind::Crash))
        entry["category"] = defaultCategory(object.kind);
    if (field == "kind") {
        const auto* name = std::ranges::find(kObjectKindNames, std::get<std::string>(value));
        entry["kind"] = jsonOfValue(value);
        prepareObjectKind(entry, subject, static_cast<ObjectKind>(name - kObjectKindNames.begin()));
    }
    if ((field == "actor" || field == "state") && object.hasOwnSprite)
        entry["sprite"] = object.sprite;
    if (field == "actor") {
        const auto actor = std::ranges::find(cast.actors, std::get<std::string>(value), &ActorInfo::id);
        entry.erase("state");
        if (actor != cast.actors.end() && actor->findState(object.state) != nullptr &&
            actor->states.front().id != object.state)
            entry["state"] = cast.nameOf(object.state);
    }
    if (field == "facings")
        entry.erase("facing");
}

void prepareTile(FileJson& entry, const Subject& subject, const std::string& field, const FieldValue& value) {
    const auto& tile = subject.as<TileDef>();
    if (!tile.isDefined() || field == "kind")
        entry["name"] = tile.isDefined() ? tile.name : fmt::format("Tile {}", subject.key.number);
    if (field != "kind")
        return;
    for (const char* other : {"page", "switch", "becomes", "passage", "style", "keys", "area", "secretExit"})
        entry.erase(other);
    if (tile.category == defaultCategory(tile.kind))
        entry.erase("category");
    if (std::get<std::string>(value) == "floor")
        entry["area"] = std::min(subject.game.areaCount(), kMaxAreas - 1);
}

FileJson& holderOf(FileJson& entry, const Field& field) {
    FileJson* holder = &entry;
    for (const std::string& name : field.within)
        holder = &(*holder)[name];
    return *holder;
}

/// Equipment is stated whole, so the first change must repeat what is inherited.
void restateEquipment(FileJson& entry, const Subject& subject) {
    for (const Field& field : fieldsOf(EntryList::Levels, subject.game)) {
        if (const FileJson value = jsonOfValue(field.get(subject));
            !field.within.empty() && !value.empty() && value != 0)
            holderOf(entry, field)[field.key] = value;
    }
}

/// So that the palette calls an enemy what the editor does.
void renameCodesOfActor(FileJson& file, const ActorInfo& actor, const std::string& name) {
    if (!file.contains("objects") || name.empty() || actor.name.empty())
        return;
    for (FileJson& object : file["objects"]) {
        std::string old = object.value("name", "");
        if (const auto at = old.rfind(actor.name); at != std::string::npos && object.value("actor", "") == actor.id)
            object["name"] = old.replace(at, actor.name.size(), name);
    }
}

/// A weapon is made with a pickup of the same id, which would otherwise go on giving rounds that it cannot fire.
void rearmPickupOfWeapon(FileJson& file, const std::string& weapon, const std::string& ammunition) {
    for (FileJson* pickup : entriesFor(file, {EntryList::Pickups, weapon})) {
        if (ammunition != "none" && pickup->value("weapons", FileJson()) == FileJson::array({weapon}))
            (*pickup)["ammunition"] = ammunition;
    }
}

void writeStepField(FileJson& file, const Subject& subject, const Field& field, const FieldValue& value) {
    FileJson& weapon = entryToWrite(file, subject.game, ownerOf(subject.key));
    if (!weapon.contains("steps"))
        weapon["steps"] = jsonOfSteps(subject.as<WeaponInfo>().steps);
    weapon["steps"][subject.key.number][field.key] = jsonOfValue(value);
}

void writeField(FileJson& file, const Subject& subject, const Field& field, const FieldValue& value) {
    const EntryKey& key = subject.key;
    if (key.list == EntryList::Actors && field.key == "name")
        renameCodesOfActor(file, subject.as<ActorInfo>(), std::get<std::string>(value));
    if (key.list == EntryList::Weapons && field.key == "ammunition")
        rearmPickupOfWeapon(file, key.id, std::get<std::string>(value));
    if (key.list == EntryList::Actors && field.key == "trail")
        eraseFields(file, key, {"trailState"});
    if (key.list == EntryList::States && (field.key == "frame" || field.key == "sprite"))
        eraseFields(file, key, {field.key == "frame" ? "sprite" : "frame"});
    if (key.list == EntryList::Objects && field.key == "facings") {
        const auto end = key.number + std::ssize(std::get<std::vector<std::string>>(value));
        eraseEntriesIf(file, "objects", [&](const FileJson& other) {
            return other.value("code", 0) > key.number && other.value("code", 0) < end;
        });
    }

    FileJson& entry = entryToWrite(file, subject.game, key);
    if (key.list == EntryList::Objects)
        prepareObject(entry, subject, field.key, value);
    if (key.list == EntryList::Tiles)
        prepareTile(entry, subject, field.key, value);
    if (!field.within.empty() && !entry.contains(field.within.front()))
        restateEquipment(entry, subject);
    if (key.list == EntryList::States && field.key == "frame" && std::get<int>(value) < 0)
        entry["sprite"] = subject.as<StateRow>().sprite;
    else
        holderOf(entry, field)[field.key] = jsonOfValue(value);
    if (key.list == EntryList::Objects && entry.contains("facings") && entry["facings"].empty()) {
        entry.erase("facings");
        entry["facing"] = nameOf(subject.as<ObjectDef>().facing);
    }
}

/// Also takes away each object on the way that is left empty.
void eraseWithin(FileJson& holder, std::span<const std::string> path, const std::string& field) {
    if (path.empty()) {
        holder.erase(field);
    } else if (holder.contains(path.front())) {
        eraseWithin(holder[path.front()], path.subspan(1), field);
        if (holder[path.front()].empty())
            holder.erase(path.front());
    }
}

void dropIfBare(FileJson& json, const DefinitionsFile& file, const EntryKey& key) {
    const auto isBare = [](const FileJson* entry) { return entry->size() == 1; };
    // A bare id is enough to add one of the cast.
    if (!std::ranges::all_of(entriesFor(json, key), isBare) || (isOfCast(key.list) && file.adds(key)))
        return;
    FileJson without = json;
    eraseEntries(without, file.game(), key);
    if (key.list == EntryList::States) {
        if (const auto outcome = file.tried(without); !outcome || !isDefined(*outcome, key))
            return;
        dropIfBare(without, file, ownerOf(key));
    }
    json = std::move(without);
}

void resetField(FileJson& json, const DefinitionsFile& file, const EntryKey& key, const Field& field) {
    for (FileJson* entry : entriesFor(json, key)) {
        if (key.list == EntryList::Objects && field.key == "facings" && entry->contains("facings"))
            (*entry)["facing"] = nameOf(Subject{file.game(), key}.as<ObjectDef>().facing);
        eraseWithin(*entry, field.within, field.key);
    }
    dropIfBare(json, file, key);
}

Result<std::string> withSteps(const DefinitionsFile& file, const EntryKey& key, const std::vector<AttackStep>& steps) {
    return withChange(file.text(), [&](FileJson& json) {
        entryToWrite(json, file.game(), ownerOf(key))["steps"] = jsonOfSteps(steps);
    });
}

void removeState(FileJson& json, const DefinitionsFile& file, const EntryKey& key) {
    const Definitions& game = file.game();
    const StateRow& gone = Subject{game, key}.as<StateRow>();
    for (const EntryKey& other : entriesIn(game, EntryList::States, key.id)) {
        if (other != key && Subject{game, other}.as<StateRow>().next == gone.id)
            entryToWrite(json, game, other)["next"] = gone.next == gone.id ? other.state : game.cast.nameOf(gone.next);
    }
    eraseEntries(json, game, key);
    if (const auto outcome = file.tried(json); !outcome || isDefined(*outcome, key))
        entryToWrite(json, game, key)["remove"] = true;
}

}  // namespace

Result<std::string> withField(const DefinitionsFile& file, const EntryKey& key, const Field& field,
                              const FieldValue& value) {
    if (field.key == "name" && key.list != EntryList::Levels && value == FieldValue(std::string()))
        return fail("it needs a name");
    const auto write = key.list == EntryList::Steps ? writeStepField : writeField;
    return withChange(file.text(), [&](FileJson& json) { write(json, {file.game(), key}, field, value); });
}

Result<std::string> withoutField(const DefinitionsFile& file, const EntryKey& key, const Field& field) {
    return withChange(file.text(), [&](FileJson& json) { resetField(json, file, key, field); });
}

std::optional<FieldValue> inheritedValue(const DefinitionsFile& file, const EntryKey& key, const Field& field) {
    FileJson json = file.json();
    resetField(json, file, key, field);
    const auto outcome = file.tried(json);
    if (!outcome || field.key == "like")
        return std::nullopt;
    return field.get ? field.get({*outcome, key}) : std::vector<std::string>();
}

Result<std::string> withPartCopied(const DefinitionsFile& file, const EntryKey& key, const std::string& stateName) {
    if (!isDefined(file.game(), key))
        return fail("what was to be copied is no longer there");
    const Subject model{file.game(), key};
    if (key.list == EntryList::Steps) {
        std::vector<AttackStep> steps = model.as<WeaponInfo>().steps;
        for (AttackStep& step : steps)
            step.repeatFrom += step.repeatFrom > key.number + 1 ? 1 : 0;
        steps.insert(steps.begin() + key.number + 1, steps[key.number]);
        steps[key.number].repeatFrom = 0;
        return withSteps(file, key, steps);
    }
    const EntryKey copy{key.list, key.id, 0, stateName};
    if (isDefined(file.game(), copy))
        return fail(fmt::format("it already has a state \"{}\"", stateName));
    return withChange(file.text(), [&](FileJson& json) {
        // An entry that removed a state of this name now changes it instead.
        FileJson& entry = entryToWrite(json, file.game(), copy);
        entry.erase("remove");
        for (const Field& field : fieldsOf(key.list, file.game())) {
            if (field.key != (model.as<StateRow>().frame < 0 ? "frame" : "sprite") && field.applies(model))
                entry[field.key] = jsonOfValue(field.get(model));
        }
    });
}

Result<std::string> withoutPart(const DefinitionsFile& file, const EntryKey& key) {
    if (key.list == EntryList::States)
        return withChange(file.text(), [&](FileJson& json) { removeState(json, file, key); });
    std::vector<AttackStep> steps = Subject{file.game(), key}.as<WeaponInfo>().steps;
    if (steps.size() == 1)
        return fail("an attack needs at least one step");
    steps.erase(steps.begin() + key.number);
    for (AttackStep& step : steps)
        step.repeatFrom -= step.repeatFrom > key.number + 1 ? 1 : 0;
    return withSteps(file, key, steps);
}

Result<std::string> withPartsReverted(const DefinitionsFile& file, const EntryKey& owner) {
    return withChange(file.text(), [&](FileJson& json) {
        eraseFields(json, owner, {"states", "steps"});
        dropIfBare(json, file, owner);
    });
}

Result<std::string> withName(std::string_view json, const char* list, int number, const std::string& name) {
    return withChange(json, [&](FileJson& file) {
        const auto isIt = [number](const FileJson& entry) { return entry.value("number", -1) == number; };
        if (!name.empty() && std::none_of(file[list].begin(), file[list].end(), isIt))
            file[list].push_back({{"number", number}});
        for (std::size_t at = 0; file.contains(list) && at < file[list].size(); ++at) {
            if (FileJson& entry = file[list][at]; isIt(entry) && name.empty())
                entry.erase("name");
            else if (isIt(entry))
                entry["name"] = name;
        }
        eraseEntriesIf(file, list, [&](const FileJson& entry) { return isIt(entry) && entry.size() == 1; });
    });
}

}  // namespace ww
