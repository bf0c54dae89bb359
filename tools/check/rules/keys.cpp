#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

bool gameHasKey(const Definitions& game, int keys) {
    const auto givesKey = [&](const ObjectDef& def) {
        return ((game.of(def.pickup).keys | (def.isActor() ? game.of(game.of(def.actor).drop).keys : 0)) & keys) != 0;
    };
    return game.findObject(givesKey).has_value();
}

/// Where a lock's keys lie, and where the bosses that drop one start.
std::vector<TilePos> sourcesOfKey(const CheckContext& context, int keys) {
    std::vector<TilePos> sources = context.objects;
    std::erase_if(sources, [&](TilePos pos) {
        return ((context.game.of(context.objectAt(pos).pickup).keys | context.terrain.at(pos).keys) & keys) == 0;
    });
    return sources;
}

/// The doors for which the player has to find a key, by its bit.
std::map<int, std::vector<TilePos>> doorsByLock(const CheckContext& context) {
    std::map<int, std::vector<TilePos>> doors;
    for (const TilePos door : context.doors) {
        if (const int keys = context.tileAt(door).keys & ~context.terrain.keys;
            keys != 0 && !context.terrain.at(door).isRemote())
            doors[keys].push_back(door);
    }
    return doors;
}

std::optional<Fix> unlockDoor(const CheckContext& context, TilePos door) {
    return changeCell(
        context, "Make it a plain door", Plane::Walls, door, context.game.findTile([&](const TileDef& def) {
            return def.kind == TileKind::Door && def.keys == 0 && def.passage == context.tileAt(door).passage;
        }));
}

void checkKeyMissing(const CheckContext& context, Report& report) {
    for (const auto& [keys, doors] : doorsByLock(context)) {
        if (context.unfamiliar || !gameHasKey(context.game, keys) || !sourcesOfKey(context, keys).empty())
            continue;
        for (const TilePos door : doors)
            report.add(door,
                       fmt::format("The map has no {} key, so this door never opens for the player.",
                                   lockName(context.game, keys)),
                       {unlockDoor(context, door)});
    }
}

void checkKeyUnreachable(const CheckContext& context, Report& report) {
    for (const auto& [keys, doors] : doorsByLock(context)) {
        const std::vector<TilePos> sources = sourcesOfKey(context, keys);
        const auto mayBeTaken = [&](TilePos pos) {
            return context.terrain.at(pos).keys != 0 && context.access().canReach(pos) != Verdict::No;
        };
        if (!context.terrain.start || sources.empty() || std::ranges::any_of(sources, mayBeTaken))
            continue;
        const TilePos key = sources.front();
        for (const TilePos door : doors)
            report.addBlocked(
                door,
                fmt::format("No order of play gets the {} key at {},{}, so this door never opens for the player.",
                            lockName(context.game, keys), key.x, key.y),
                context.blockers().before(key));
    }
}

void checkLockWithoutKeyType(const CheckContext& context, Report& report) {
    for (const auto& [keys, doors] : doorsByLock(context)) {
        if (context.game.engine.ownExecutable || gameHasKey(context.game, keys))
            continue;
        for (const TilePos door : doors)
            report.add(door, "This door is locked, and no object in the game is its key.", {unlockDoor(context, door)});
    }
}

}  // namespace

std::vector<Rule> keyRules() {
    return {
        {"key-missing", Severity::Warning, checkKeyMissing, RuleCost::Local, RuleScope::EachSkill, SameCause::Message},
        {"key-unreachable", Severity::Warning, checkKeyUnreachable, RuleCost::Search, RuleScope::EachSkill,
         SameCause::Message},
        {"lock-without-key-type", Severity::Warning, checkLockWithoutKeyType, RuleCost::Local, RuleScope::Hardest,
         SameCause::Message},
    };
}

}  // namespace ww
