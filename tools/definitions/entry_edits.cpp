#include "tools/definitions/entry_edits.h"

#include "formats/base/text.h"
#include "tools/definitions/entry_json.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <set>

namespace ww {
namespace {

/// Clear of the codes of both games.
constexpr int kFirstOwnObjectCode = 300;
constexpr int kLastPicturedWallCode = 63;
constexpr int kFirstOwnTileCode = 144;

/// Adds entries to a file, at codes that neither the definitions nor the maps have.
class EntryMaker {
public:
    EntryMaker(FileJson& json, const DefinitionsFile& file, const CodeUses& uses)
        : m_json(json), m_file(file), m_game(file.game()), m_uses(uses) {}

    EntryKey addLike(const EntryKey& model, const std::string& name) {
        const Subject subject{m_game, model};
        if (model.list == EntryList::Tiles)
            return addTileLike(model, name);
        if (model.list == EntryList::Objects)
            return addObjectLike(model, name);
        const EntryKey key{model.list, freeId(model.list, name)};
        FileJson entry{{"id", key.id}, {"name", name}, {"like", model.id}};
        if (model.list == EntryList::Pickups)
            entry.erase("name");
        m_json[nameInFile(model.list)].push_back(std::move(entry));
        if (model.list == EntryList::Actors)
            addCodesOfActor(model, key.id, name);
        if (model.list == EntryList::Pickups)
            addPickupObject(key.id, name, spriteOf(model, subject.as<PickupInfo>().sprite));
        if (model.list == EntryList::Weapons)
            addWeaponPickup(model, key.id, name);
        return key;
    }

    EntryKey addObject(FileJson entry, const std::vector<Direction>& facings = {}) {
        const int code = takeCodes(Plane::Objects, kFirstOwnObjectCode, std::max<int>(std::ssize(facings), 1));
        entry["code"] = code;
        entry.erase("facing");
        if (facings.size() > 1) {
            for (const Direction facing : facings)
                entry["facings"].push_back(nameOf(facing));
        } else if (!facings.empty() && facings.front() != Direction::None) {
            entry["facing"] = nameOf(facings.front());
        }
        m_json["objects"].push_back(std::move(entry));
        return keyOfCode(Plane::Objects, static_cast<Code>(code));
    }

    [[nodiscard]] const std::optional<EntryKey>& firstCode() const { return m_firstCode; }

private:
    /// With none free it gives a code that is too high, which reading the file refuses.
    int takeCodes(Plane plane, int first, int count) {
        constexpr int kLastCode = 0xFFFF;
        for (int code = first; code < first + count && code <= kLastCode; ++code) {
            const EntryKey key = keyOfCode(plane, static_cast<Code>(code));
            const bool isReserved = plane == Plane::Walls && code > kLastPicturedWallCode && code < kFirstOwnTileCode;
            if (isReserved || isDefined(m_game, key) || m_uses.has(plane, static_cast<Code>(code)) ||
                m_taken.contains(code))
                first = code + 1;
        }
        for (int code = first; code < first + count; ++code)
            m_taken.insert(code);
        m_firstCode = m_firstCode.value_or(keyOfCode(plane, static_cast<Code>(first)));
        return first;
    }

    [[nodiscard]] std::string freeId(EntryList list, const std::string& name) const {
        constexpr std::size_t kLongestStem = 30;
        std::string stem;
        for (const char letter : lowerCased(name)) {
            if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
                stem += letter;
            else if (!stem.empty() && stem.back() != '-')
                stem += '-';
        }
        stem = stem.substr(0, std::min(stem.find_last_not_of('-') + 1, kLongestStem));
        if (stem.empty() || stem == "none")
            stem = "new";
        std::string id = stem;
        for (int number = 2; isDefined(m_game, {list, id}); ++number)
            id = fmt::format("{}-{}", stem, number);
        return id;
    }

    /// That of the first object that places an entry.
    [[nodiscard]] int spriteOf(const EntryKey& key, int otherwise) const {
        const std::vector<Code> codes = m_file.codesOf(key);
        return codes.empty() ? otherwise : m_game.object(codes.front()).sprite;
    }

    void addPickupObject(const std::string& pickup, const std::string& name, int sprite) {
        addObject({{"code", 0}, {"name", name}, {"kind", "pickup"}, {"pickup", pickup}, {"sprite", sprite}});
    }

    void addWeaponPickup(const EntryKey& model, const std::string& weapon, const std::string& name) {
        const PickupInfo& gun = m_game.of(Pickup::MachineGun);
        const std::string id = freeId(EntryList::Pickups, weapon);
        FileJson entry{{"id", id}, {"like", gun.id}, {"weapons", FileJson::array({weapon})}};
        if (const int kind = Subject{m_game, model}.as<WeaponInfo>().ammunition; kind == kNoAmmunition)
            entry["ammo"] = 0;
        else if (kind != gun.ammunition)
            entry["ammunition"] = m_game.cast.ammunition[kind].id;
        m_json["pickups"].push_back(std::move(entry));
        addPickupObject(id, name, spriteOf(model, gun.sprite));
    }

    /// What the codes of an actor are, or would be if it had any.
    [[nodiscard]] std::vector<ObjectDef> objectsOfActor(const EntryKey& key) const {
        std::vector<ObjectDef> objects;
        for (const Code code : m_file.codesOf(key))
            objects.push_back(m_game.object(code));
        const auto& actor = Subject{m_game, key}.as<ActorInfo>();
        if (!objects.empty())
            return objects;
        if (actor.role == Role::Scenery)
            return {{.kind = ObjectKind::Breakable, .state = actor.states.front().id}};
        for (const Direction facing : kCardinalDirections) {
            if (actor.role == Role::Regular || (actor.isEnemy() && facing == Direction::South))
                objects.push_back({.kind = ObjectKind::Enemy, .state = actor.states.front().id, .facing = facing});
        }
        return objects;
    }

    void addCodesOfActor(const EntryKey& model, const std::string& id, const std::string& name) {
        using Stance = std::pair<ObjectKind, State>;
        std::map<std::pair<int, Stance>, std::set<Direction>> runs;
        std::set<Stance> stances;
        for (const ObjectDef& object : objectsOfActor(model)) {
            runs[{object.leastSkill, {object.kind, object.state}}].insert(object.facing);
            stances.emplace(object.kind, object.state);
        }
        for (const auto& [run, facings] : runs) {
            const auto& [kind, state] = run.second;
            // The palette takes codes for one kind of enemy if their names differ only by these words.
            std::string title = name;
            if (stances.size() > 1 && (state == State::Stand || state == State::Patrol1))
                title.insert(0, state == State::Stand ? "Standing " : "Patrolling ");
            else if (stances.size() > 1)
                title += fmt::format(" ({})", m_game.cast.familyOf(state));
            FileJson entry = entryOfObject(0, {.name = title, .kind = kind, .leastSkill = run.first}, m_game.cast);
            entry.erase("category");
            entry.update({{"actor", id}, {"state", m_game.cast.nameOf(state)}});
            addObject(std::move(entry), {facings.begin(), facings.end()});
        }
    }

    EntryKey addObjectLike(const EntryKey& model, const std::string& name) {
        ObjectDef object = Subject{m_game, model}.as<ObjectDef>();
        object.name = name;
        std::vector<Direction> facings;
        for (const Code code : m_file.codesOf(model))
            facings.push_back(m_game.object(code).facing);
        FileJson entry = entryOfObject(0, object, m_game.cast);
        if (object.category.empty() || object.category == defaultCategory(object.kind))
            entry.erase("category");
        return addObject(std::move(entry), facings);
    }

    EntryKey addTileLike(const EntryKey& model, const std::string& name) {
        TileDef tile = Subject{m_game, model}.as<TileDef>();
        tile.name = name;
        const int count = tile.kind == TileKind::Door ? 2 : 1;
        const int first = takeCodes(Plane::Walls, tile.kind == TileKind::Wall ? 1 : kFirstOwnTileCode, count);
        for (int step = 0; step < count; ++step) {
            tile.passage = static_cast<Passage>(step);
            m_json["tiles"].push_back(entryOfTile(first + step, tile));
        }
        return keyOfCode(Plane::Walls, static_cast<Code>(first));
    }

    FileJson& m_json;
    const DefinitionsFile& m_file;
    const Definitions& m_game;
    const CodeUses& m_uses;
    std::set<int> m_taken;
    std::optional<EntryKey> m_firstCode;
};

Result<NewEntry> withMadeEntry(const DefinitionsFile& file, const std::string& name, const CodeUses& uses,
                               const std::function<EntryKey(EntryMaker&)>& make) {
    if (name.empty())
        return fail("it needs a name");
    NewEntry made;
    const auto add = [&](FileJson& json) {
        EntryMaker maker(json, file, uses);
        made.key = make(maker);
        made.code = maker.firstCode();
    };
    WW_TRY(made.text, withChange(file.text(), add));
    return made;
}

/// An entry, and those that exist only to put it in a map.
Result<std::vector<EntryKey>> entriesThatGoWith(const DefinitionsFile& file, const EntryKey& key) {
    std::vector<EntryKey> going{key};
    if (!isOfCast(key.list) || !file.adds(key))
        return going;
    std::vector<std::string> staying;
    for (const EntryKey& user : file.usersOf(key)) {
        const bool isItsPickup =
            key.list == EntryList::Weapons && user.list == EntryList::Pickups && file.adds(user) &&
            std::has_single_bit(static_cast<unsigned>(Subject{file.game(), user}.as<PickupInfo>().weapons));
        if (user.list != EntryList::Objects && !isItsPickup) {
            staying.push_back(fmt::format("{} (in {})", titleOf(file.game(), user), nameInFile(user.list)));
            continue;
        }
        WW_TRY(const auto more, entriesThatGoWith(file, user));
        going.insert(going.end(), more.begin(), more.end());
    }
    if (!staying.empty())
        return fail(fmt::format("{} is still used by {}", titleOf(file.game(), key), fmt::join(staying, ", ")));
    return going;
}

}  // namespace

Result<NewEntry> withEntryLike(const DefinitionsFile& file, const EntryKey& model, const std::string& name,
                               const CodeUses& uses) {
    if (isOfCast(model.list) && !isDefined(file.game(), model))
        return fail(fmt::format("there is no longer a \"{}\" to copy", model.id));
    // The palette tells enemies apart by their names.
    const auto hasName = [&](const ActorInfo& actor) { return lowerCased(actor.name) == lowerCased(name); };
    if (model.list == EntryList::Actors && std::ranges::any_of(file.game().cast.actors, hasName))
        return fail(fmt::format("there is already an actor called \"{}\"", name));
    return withMadeEntry(file, name, uses, [&](EntryMaker& maker) { return maker.addLike(model, name); });
}

Result<NewEntry> withObjectShowing(const DefinitionsFile& file, int sprite, const std::string& name,
                                   const CodeUses& uses) {
    return withMadeEntry(file, name, uses, [&](EntryMaker& maker) {
        return maker.addObject({{"code", 0}, {"name", name}, {"kind", "scenery"}, {"sprite", sprite}});
    });
}

Result<std::string> withoutEntry(const DefinitionsFile& file, const EntryKey& key) {
    WW_TRY(const std::vector<EntryKey> going, entriesThatGoWith(file, key));
    return withChange(file.text(), [&](FileJson& json) {
        for (const EntryKey& each : going)
            eraseEntries(json, file.game(), each);
    });
}

}  // namespace ww
