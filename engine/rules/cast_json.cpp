#include "engine/rules/cast_json.h"

#include "engine/rules/cast_faults.h"
#include "engine/rules/definition_names.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr std::size_t kMostKinds = 1000;
constexpr std::size_t kMostStates = 250;
constexpr std::size_t kMostStateNames = 4000;
constexpr int kMostPoints = 1'000'000;
constexpr int kMostPercent = 10'000;
/// Half a tile a tic, so that nothing outruns the tests that stop it.
constexpr int kFastest = 32768;

std::string idOf(const JsonEntry& entry, const char* key = "id") {
    constexpr std::size_t kLongestId = 40;
    std::string id;
    entry.read(key, id);
    if (id.empty() || id.size() > kLongestId || id == "none" ||
        std::ranges::any_of(id, [](unsigned char letter) { return letter <= ' '; }))
        entry.reject(key, fmt::format("one word of up to {} letters, and not \"none\"", kLongestId));
    return id;
}

/// The entries of one list of a file, each tied to the place in the Cast that it changes or adds.
template <typename Info>
class CastList {
public:
    /// Gives each new id its place at once, so that any entry of any list may name it.
    CastList(const JsonEntry& file, const char* key, std::vector<Info>& infos, std::size_t most)
        : m_infos(infos), m_before(infos.size()) {
        for (JsonEntry& entry : file.entries(key)) {
            std::string id = idOf(entry);
            const auto place = static_cast<std::size_t>(std::ranges::find(infos, id, &Info::id) - infos.begin());
            if (place == most)
                entry.blame(fmt::format("there can be no more than {} entries of \"{}\"", most, key));
            if (place == infos.size())
                infos.push_back({.id = std::move(id)});
            m_entries[place].push_back(std::move(entry));
        }
    }

    /// Calls `fill(entry, info, like)` for each entry, with `info` already a copy of what it is like.
    template <typename Fill>
    void read(Fill fill) {
        for (const auto& [place, entries] : m_entries)
            readPlace(place, fill);
    }
    /// The last entry for a place, or null.
    [[nodiscard]] const JsonEntry* entryFor(std::size_t place) const {
        const auto found = m_entries.find(place);
        return found == m_entries.end() ? nullptr : &found->second.back();
    }

private:
    template <typename Fill>
    void readPlace(std::size_t place, Fill& fill) {
        if (!m_entries.contains(place) || !m_begun.insert(place).second)
            return;
        for (const JsonEntry& entry : m_entries.at(place)) {
            std::optional<std::size_t> like;
            if (entry.has("like"))
                entry.readOptional("like", like, idsOf(m_infos));
            if (like) {
                readPlace(*like, fill);
                if (*like >= m_before && !m_done.contains(*like))
                    entry.blame("it is \"like\" itself, directly or through others");
                std::string id = m_infos[place].id;
                m_infos[place] = Info(m_infos[*like]);
                m_infos[place].id = std::move(id);
            }
            fill(entry, m_infos[place], like);
            entry.rejectOtherFields();
        }
        m_done.insert(place);
    }

    std::vector<Info>& m_infos;
    std::size_t m_before;
    std::map<std::size_t, std::vector<JsonEntry>> m_entries;
    std::set<std::size_t> m_begun;
    std::set<std::size_t> m_done;
};

void readName(const JsonEntry& entry, const std::string& id, bool isCopy, std::string& name) {
    if (isCopy || name.empty())
        name = id;
    entry.read("name", name);
}

void readAmmunition(const JsonEntry& entry, const Cast& cast, int& ammunition) {
    std::optional<int> kind = ammunition == kNoAmmunition ? std::nullopt : std::optional(ammunition);
    entry.readOptional("ammunition", kind, idsOf(cast.ammunition));
    ammunition = kind.value_or(kNoAmmunition);
}

std::vector<AttackStep> readSteps(const JsonEntry& weapon) {
    const std::vector<JsonEntry> entries = weapon.entries("steps");
    if (entries.size() > kMostStates)
        weapon.reject("steps", fmt::format("a list of at most {}", kMostStates));
    std::vector<AttackStep> steps;
    for (const JsonEntry& entry : entries) {
        const int number = static_cast<int>(steps.size()) + 1;
        AttackStep step{.frame = number};
        entry.read("tics", step.tics, 1);
        entry.read("frame", step.frame, 0);
        entry.read("strikes", step.strikes);
        entry.read("repeatFrom", step.repeatFrom, 0, number);
        entry.rejectOtherFields();
        steps.push_back(step);
    }
    return steps;
}

void readWeapon(const JsonEntry& entry, const Cast& cast, WeaponInfo& weapon) {
    entry.read("key", weapon.key, 1, kWeaponKeys);
    entry.read("picture", weapon.picture, 0, kWeaponKeys - 1);
    entry.read("firstSprite", weapon.firstSprite, -1);
    entry.read("attack", weapon.attack, kAttackNames);
    readAmmunition(entry, cast, weapon.ammunition);
    entry.read("roundsPerStrike", weapon.roundsPerStrike, 1, kMostRounds);
    entry.read("damagePercent", weapon.damagePercent, 0, kMostPercent);
    entry.readOptional("projectile", weapon.projectile, idsOf(cast.actors));
    entry.read("sound", weapon.sound, -1);
    entry.read("silent", weapon.silent);
    if (entry.has("steps"))
        weapon.steps = readSteps(entry);
}

void readPickup(const JsonEntry& entry, const Cast& cast, PickupInfo& pickup) {
    entry.read("sound", pickup.sound, -1);
    entry.read("health", pickup.health, 0, kMaxHealth);
    entry.read("ammo", pickup.ammo, 0, kMostRounds);
    entry.read("ammunition", pickup.ammunition, idsOf(cast.ammunition));
    readWeaponSet(entry, cast, pickup.weapons);
    entry.read("keys", pickup.keys, 0, kEveryKey);
    entry.read("score", pickup.score, 0, kMostPoints);
    entry.read("life", pickup.life);
    entry.read("treasure", pickup.treasure);
    entry.read("grin", pickup.grin);
    entry.read("isSpear", pickup.isSpear);
    entry.read("refusedAboveHealth", pickup.refusedAboveHealth, 0, kMaxHealth);
    entry.read("refusedWhenFull", pickup.refusedWhenFull);
    entry.read("sprite", pickup.sprite, -1);
    entry.read("droppedIfOwned", pickup.droppedIfOwned, idsOf(cast.pickups));
}

State stateNamedIn(const JsonEntry& entry, const char* key, Cast& cast) {
    std::string name = idOf(entry, key);
    const auto place = static_cast<std::size_t>(std::ranges::find(cast.stateNames, name) - cast.stateNames.begin());
    if (place == kMostStateNames)
        entry.blame(fmt::format("states can have no more than {} different names", kMostStateNames));
    if (place == cast.stateNames.size())
        cast.stateNames.push_back(std::move(name));
    return static_cast<State>(place);
}

void readStateRow(const JsonEntry& entry, Cast& cast, StateRow& row) {
    entry.read("frame", row.frame, 0);
    if (entry.has("sprite"))
        row.frame = -1;
    entry.read("sprite", row.sprite, -1);
    entry.read("views", row.views, 1, 8);
    if (row.views > 2 && row.views != 8)
        entry.reject("views", "1, 2 or 8");
    entry.read("tics", row.tics, 0);
    entry.read("think", row.think, kThinkNames);
    entry.read("action", row.onLeaving, kActionNames);
    entry.read("sound", row.sound, -1);
    if (entry.has("next"))
        row.next = stateNamedIn(entry, "next", cast);
    entry.rejectOtherFields();
}

void readStates(const JsonEntry& owner, Cast& cast, std::vector<StateRow>& rows) {
    const std::vector<JsonEntry> entries = owner.entries("states");
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const JsonEntry& entry = entries[index];
        const State id = stateNamedIn(entry, "id", cast);
        auto row = std::ranges::find(rows, id, &StateRow::id);
        bool isRemoved = false;
        entry.read("remove", isRemoved);
        if (isRemoved) {
            std::erase_if(rows, [id](const StateRow& each) { return each.id == id; });
            continue;
        }
        if (id == State::Remove)
            entry.reject("id", "something other than \"remove\"");
        if (row == rows.end() && rows.size() == kMostStates)
            entry.blame(fmt::format("an actor can have no more than {} states", kMostStates));
        if (row == rows.end()) {
            const State next = index + 1 < entries.size() ? stateNamedIn(entries[index + 1], "id", cast) : id;
            row = rows.insert(row, {.id = id, .next = next});
        }
        readStateRow(entry, cast, *row);
    }
}

void readActor(const JsonEntry& entry, Cast& cast, ActorInfo& actor) {
    constexpr int kWidestBlast = 16;
    const auto actors = idsOf(cast.actors);
    entry.read("role", actor.role, kRoleNames);
    entry.read("firstSprite", actor.firstSprite, -1);
    if (const auto points = entry.numbers("hitPoints", 0, kMostPoints); points.size() == 1)
        actor.hitPoints.fill(points.front());
    else if (points.size() == actor.hitPoints.size())
        std::ranges::copy(points, actor.hitPoints.begin());
    else if (entry.has("hitPoints"))
        entry.reject("hitPoints", "one number, or one for each of the four skills");
    entry.read("idleSpeed", actor.idleSpeed, 0, kFastest);
    entry.read("alertSpeed", actor.alertSpeed, 0, kFastest);
    entry.read("score", actor.score, 0, kMostPoints);
    entry.read("drop", actor.drop, idsOf(cast.pickups));
    entry.read("reactionTics", actor.reactionTics, 0);
    entry.read("reactionDivisor", actor.reactionDivisor, 0, 255);
    entry.read("opensDoors", actor.opensDoors);
    entry.read("marksman", actor.marksman);
    entry.read("damagePercent", actor.damagePercent, 0, kMostPercent);
    entry.readOptional("projectile", actor.projectile, actors);
    entry.readOptional("becomes", actor.becomes, actors);
    entry.read("alertSound", actor.alertSound, -1);
    entry.read("attackSound", actor.attackSound, -1);
    if (entry.has("deathSounds"))
        actor.deathSounds = entry.numbers("deathSounds", -1, JsonEntry::kLargestNumber);
    entry.read("criesAtOnce", actor.criesAtOnce);
    entry.read("blastDamage", actor.blastDamage, 0);
    entry.read("blastRadius", actor.blastRadius, 0, kWidestBlast);
    entry.read("damage", actor.damage, 0);
    entry.read("launchSound", actor.launchSound, -1);
    entry.read("wallSound", actor.wallSound, -1);
    entry.readOptional("trail", actor.trail, actors);
    if (entry.has("trail"))
        actor.trailState.reset();
    if (entry.has("trailState"))
        actor.trailState = stateNamedIn(entry, "trailState", cast);
    entry.read("leavesNoMark", actor.leavesNoMark);
    entry.read("mutates", actor.mutates);
    readStates(entry, cast, actor.states);
    actor.indexStates();
}

/// One entry can spoil another that the file does not mention, so all are looked at.
template <typename Info>
void rejectFaults(const JsonEntry& file, const CastList<Info>& list, const std::vector<Info>& infos, const Cast& cast) {
    for (std::size_t place = 0; place < infos.size(); ++place) {
        const std::string fault = faultOf(cast, infos[place]);
        if (const JsonEntry* entry = list.entryFor(place); !fault.empty() && entry != nullptr)
            entry->blame(fault);
        else if (!fault.empty())
            file.blame(fmt::format("with these changes, \"{}\" cannot work: {}", infos[place].id, fault));
    }
}

}  // namespace

void readCast(const JsonEntry& file, Cast& cast) {
    CastList ammunition(file, "ammunition", cast.ammunition, kMostAmmunitionKinds);
    CastList weapons(file, "weapons", cast.weapons, kMostWeapons);
    CastList pickups(file, "pickups", cast.pickups, kMostKinds);
    CastList actors(file, "actors", cast.actors, kMostKinds);
    ammunition.read([&](const JsonEntry& entry, AmmunitionInfo& info, std::optional<std::size_t> like) {
        readName(entry, info.id, like.has_value(), info.name);
        entry.read("most", info.most, 1, kMostRounds);
    });
    weapons.read([&](const JsonEntry& entry, WeaponInfo& info, std::optional<std::size_t> like) {
        readName(entry, info.id, like.has_value(), info.name);
        readWeapon(entry, cast, info);
    });
    pickups.read(
        [&](const JsonEntry& entry, PickupInfo& info, std::optional<std::size_t>) { readPickup(entry, cast, info); });
    actors.read([&](const JsonEntry& entry, ActorInfo& info, std::optional<std::size_t> like) {
        if (like)
            info.like = static_cast<ActorKind>(*like);
        readName(entry, info.id, like.has_value(), info.name);
        readActor(entry, cast, info);
    });
    rejectFaults(file, actors, cast.actors, cast);
    rejectFaults(file, weapons, cast.weapons, cast);
}

void readWeaponSet(const JsonEntry& entry, const Cast& cast, WeaponSet& weapons) {
    if (!entry.has("weapons"))
        return;
    weapons = 0;
    for (const int weapon : entry.choices("weapons", idsOf(cast.weapons)))
        weapons |= setOf(static_cast<Weapon>(weapon));
}

void readStateOf(const JsonEntry& entry, const char* key, const Cast& cast, const ActorInfo& actor, State& state) {
    std::string name;
    entry.read(key, name);
    const auto row =
        std::ranges::find_if(actor.states, [&](const StateRow& each) { return cast.nameOf(each.id) == name; });
    if (row != actor.states.end())
        state = row->id;
    else if (entry.has(key))
        entry.reject(key, fmt::format("a state of the actor \"{}\"", actor.id));
}

}  // namespace ww
