#include "tools/playtest/planner.h"

#include "engine/sim/player_turn.h"
#include "tools/playtest/geometry.h"

namespace ww::playtest {
namespace {

using Kind = Quest::Kind;

bool isUntried(const KnownTile& wall, Direction direction) {
    return wall.ground == Ground::Wall && (wall.triedSides >> static_cast<int>(direction) & 1) == 0;
}

/// A picture among plain walls, or the back of a niche: where people look for secrets first.
bool looksOdd(const Knowledge& known, TilePos from, Direction direction) {
    const TilePos wall = from + stepOf(direction);
    const TilePos aside = stepOf(turned(direction, 2));
    const auto differs = [&](TilePos tile) {
        return known.at(tile).ground == Ground::Wall && known.at(tile).code != known.at(wall).code;
    };
    const auto isShutIn = [&](TilePos tile) {
        return known.at(tile).ground == Ground::Wall || known.at(tile).ground == Ground::Scenery;
    };
    return (differs(wall + aside) && differs(wall - aside)) || (isShutIn(from + aside) && isShutIn(from - aside));
}

/// Every way of using the devices of a kind that he has not yet tried.
std::vector<Quest> questsFor(const Knowledge& known, Device device) {
    std::vector<Quest> quests;
    for (const TilePos tile : known.landmarks) {
        const KnownTile& landmark = known.at(tile);
        if (landmark.device != device)
            continue;
        if (device == Device::Exit || (device == Device::Teleporter && !known.teleports.contains(tile)))
            quests.push_back({Kind::Enter, tile});
        for (const Direction direction : kCardinalDirections) {
            if (isUntried(landmark, direction) && (device != Device::Elevator || stepOf(direction).y == 0) &&
                (device != Device::Pushwall || known.at(tile + stepOf(direction)).ground == Ground::Floor))
                quests.push_back({Kind::Use, tile, direction});
        }
    }
    return quests;
}

/// The doors that he can open, that look as if they lead on, and that he has not looked behind.
std::vector<Quest> promisingDoors(const Knowledge& known) {
    std::vector<Quest> quests;
    for (const TilePos tile : known.landmarks) {
        if (known.at(tile).ground != Ground::Door || !known.canEnter(tile))
            continue;
        for (const Direction side : kCardinalDirections) {
            if (known.at(tile + stepOf(side)).ground == Ground::Unknown && known.canEnter(tile - stepOf(side)))
                quests.push_back({Kind::Look, tile + stepOf(side), side});
        }
    }
    return quests;
}

template <typename Predicate>
std::vector<Quest> hunts(const Situation& situation, Predicate isWanted) {
    std::vector<Quest> quests;
    for (const Foe& foe : situation.known.foes) {
        if (!foe.isLost && situation.lore.definitions().of(foe.kind).isShootable() && isWanted(foe))
            quests.push_back({.kind = Kind::Hunt, .tile = tileOf(foe.position), .foeId = foe.id});
    }
    return quests;
}

bool barsTheWay(const Situation& situation, const Foe& foe) {
    const ActorLore& lore = situation.lore.of(foe.kind);
    return lore.endsLevel || (lore.keys & ~situation.known.inventory.keys) != 0;
}

int penaltyFor(const Knowledge& known, const Quest& quest, TilePos tile) {
    constexpr int kLongestShot = 18;
    constexpr int kGoodRange = 5;
    if (quest.kind != Kind::Hunt)
        return tile == quest.tile - stepOf(quest.direction) ? 0 : kNoGoal;
    const int tiles = tileDistance(tile, quest.tile);
    if (tiles > kLongestShot || known.at(tile).device != Device::None || known.at(tile).blocksView ||
        !known.hasLine(centreOf(tile), centreOf(quest.tile)))
        return kNoGoal;
    // With a clear line and still no shot, he must go nearer.
    if (const Foe* foe = known.findFoe(quest.foeId); tile == known.self.tile && foe != nullptr && tiles > 1)
        return kAnyDistance / 2;
    return 3 * std::max(0, tiles - kGoodRange);
}

}  // namespace

Plan Planner::choose(const Situation& situation, const Quest& orders) {
    constexpr int kFurtherInNeed = 6;
    const Knowledge& known = situation.known;
    const Needs needs(situation.lore, situation.habits, known);
    auto plan = fetch(situation, needs);
    if (!plan && situation.habits.knowsEverything && situation.habits.hunchTiles > 0) {
        plan = nearest(known, questsFor(known, Device::Pushwall),
                       {situation.habits.hunchTiles * (needs.isShort() ? kFurtherInNeed : 1), false});
    }
    if (!plan && orders.kind != Kind::None) {
        m_shunned.erase(orders.tile);
        return orders.kind == Kind::Wait ? Plan{} : nearest(known, {orders}).value_or(Plan{});
    }
    if (!plan)
        plan = chooseOwn(situation, needs);
    if (!plan)
        plan = lastResort(situation);
    return plan.value_or(Plan{});
}

void Planner::expectChanges(int now) {
    m_staleBefore = now;
    m_shunned.clear();
    m_exhaustedAt = {};
}

std::optional<Plan> Planner::chooseOwn(const Situation& situation, const Needs& needs) {
    const Knowledge& known = situation.known;
    const bool clears = situation.habits.style == PlayStyle::Clear;
    const auto isPrey = [&](const Foe& foe) {
        const bool isWanted = clears && situation.lore.definitions().of(foe.kind).isEnemy();
        // A last boss ends the level, with the rest of it unseen.
        const bool mustWait = clears && situation.lore.of(foe.kind).endsLevel && !foe.isAlerted;
        return (isWanted || barsTheWay(situation, foe)) && !mustWait && needs.isReadyFor(foe.kind);
    };
    auto plan = nearest(known, hunts(situation, isPrey));
    if (!plan && !clears)
        plan = leave(situation);
    if (!plan && !clears)
        plan = nearest(known, promisingDoors(known));
    if (!plan)
        plan = nearest(known, questsFor(known, Device::Switch));
    if (!plan && situation.habits.hunchTiles > 0 && needs.isShort())
        plan = tryWalls(known, Search::OddWalls, situation.habits.hunchTiles);
    if (!plan)
        plan = explore(situation, Search::Frontier);
    if (!plan)
        plan = nearest(known, questsFor(known, Device::Teleporter));
    return plan;
}

std::optional<Plan> Planner::lastResort(const Situation& situation) {
    constexpr int kMostSecondLooks = 2;
    const Knowledge& known = situation.known;
    const auto isInTheWay = [&](const Foe& foe) { return barsTheWay(situation, foe); };
    // A boss that has met him will not wait while he taps the walls.
    auto plan = nearest(known, hunts(situation, [&](const Foe& foe) { return foe.isAlerted && isInTheWay(foe); }));
    if (!plan)
        plan = explore(situation, Search::SecondLook);
    if (!plan && m_secondLooks == 0 &&
        std::ranges::any_of(known.foes, [&](const Foe& foe) { return foe.isLost && isInTheWay(foe); })) {
        ++m_secondLooks;
        expectChanges(known.now);
        plan = explore(situation, Search::SecondLook);
    }
    if (!plan)
        plan = nearest(known, questsFor(known, Device::Pushwall));
    if (!plan)
        plan = tryWalls(known, Search::OddWalls);
    if (!plan)
        plan = tryWalls(known, Search::AllWalls);
    if (!plan)
        plan = leave(situation);
    if (!plan)
        plan = nearest(known, hunts(situation, [](const Foe&) { return true; }));
    if (!plan && m_secondLooks < kMostSecondLooks) {
        ++m_secondLooks;
        expectChanges(known.now);
        plan = explore(situation, Search::SecondLook);
    }
    return plan;
}

std::optional<Plan> Planner::fetch(const Situation& situation, const Needs& needs) const {
    constexpr int kPenaltyUnlessUrgent = 12;
    const Knowledge& known = situation.known;
    std::map<TilePos, Want> wanted;
    int furthest = 0;
    bool anyIsUrgent = false;
    for (const auto& [slot, item] : known.items) {
        const Want want = needs.of(item.pickup);
        const TilePos offset = item.tile - known.self.tile;
        if (want.tiles == 0 || std::abs(offset.x) + std::abs(offset.y) > want.tiles || m_shunned.contains(item.tile))
            continue;
        Want& here = wanted[item.tile];
        here = {std::max(here.tiles, want.tiles), here.isUrgent || want.isUrgent};
        furthest = std::max(furthest, want.tiles);
        anyIsUrgent = anyIsUrgent || want.isUrgent;
    }
    if (wanted.empty())
        return std::nullopt;
    // A teleporter may leave no way back to a plan.
    Route route = findRoute(known, {furthest, !situation.habits.knowsEverything}, [&](TilePos tile, int distance) {
        const auto found = wanted.find(tile);
        if (found == wanted.end() || distance > found->second.tiles)
            return kNoGoal;
        return anyIsUrgent && !found->second.isUrgent ? kPenaltyUnlessUrgent : 0;
    });
    if (route.empty())
        return std::nullopt;
    const TilePos tile = route.back();
    return Plan{{.kind = Kind::Collect, .tile = tile, .isUrgent = wanted[tile].isUrgent}, std::move(route)};
}

std::optional<Plan> Planner::leave(const Situation& situation) const {
    constexpr int kPursuitTics = 4 * kTicsPerSecond;
    const Knowledge& known = situation.known;
    // To run past a boss would say nothing of the fight.
    if (std::ranges::any_of(known.foes, [&](const Foe& foe) {
            return foe.isAlerted && situation.lore.of(foe.kind).isTough && known.now - foe.sensedAt < kPursuitTics;
        }))
        return std::nullopt;
    std::vector<Quest> quests = questsFor(known, Device::Elevator);
    std::ranges::move(questsFor(known, Device::Exit), std::back_inserter(quests));
    for (const auto& [slot, item] : known.items) {
        if (situation.lore.definitions().of(item.pickup).isSpear)
            quests.push_back({Kind::Collect, item.tile});
    }
    return nearest(known, std::move(quests));
}

std::optional<Plan> Planner::nearest(const Knowledge& known, std::vector<Quest> quests, RouteLimits limits) const {
    std::erase_if(quests, [&](const Quest& quest) {
        return m_shunned.contains(quest.tile) ||
               (quest.kind != Kind::Hunt && !known.canEnter(quest.tile - stepOf(quest.direction)));
    });
    if (quests.empty())
        return std::nullopt;
    const auto bestAt = [&](TilePos tile) {
        std::pair<const Quest*, int> best{nullptr, kNoGoal};
        for (const Quest& quest : quests) {
            const int penalty = penaltyFor(known, quest, tile);
            if (penalty != kNoGoal && (best.first == nullptr || penalty < best.second))
                best = {&quest, penalty};
        }
        return best;
    };
    Route route = findRoute(known, limits, [&](TilePos tile, int) { return bestAt(tile).second; });
    if (route.empty())
        return std::nullopt;
    return Plan{*bestAt(route.back()).first, std::move(route)};
}

std::optional<Plan> Planner::explore(const Situation& situation, Search search) {
    constexpr int kPenaltyForANook = 20;
    constexpr int kDegreesForATile = 25;
    const Knowledge& known = situation.known;
    if (exhaustedAt(search) == known.revision || (search == Search::SecondLook && m_staleBefore == 0))
        return std::nullopt;
    const int since = search == Search::Frontier ? 1 : m_staleBefore;
    const auto isUnseen = [&](TilePos tile) { return known.at(tile).seenAt < since && known.tiles.contains(tile); };
    const auto bestAt = [&](TilePos tile) {
        std::pair<Direction, int> best{Direction::None, kNoGoal};
        for (const Direction side : kCardinalDirections) {
            const TilePos next = tile + stepOf(side);
            if (!isUnseen(next) || known.at(tile).device != Device::None || m_shunned.contains(next))
                continue;
            // A gap in a wall that he has seen on both sides is most likely more wall.
            const TilePos aside = stepOf(turned(side, 2));
            const bool isNook =
                !isUnseen(next + aside) && !isUnseen(next - aside) && known.at(tile).ground != Ground::Door;
            // He goes on with what is ahead before he turns round.
            const int turn = std::abs(turnBetween(known.self.angle, known.bearingOf(centreOf(next))));
            const int penalty =
                turn / kDegreesForATile + (isNook && situation.habits.style == PlayStyle::Rush ? kPenaltyForANook : 0);
            if (best.second == kNoGoal || penalty < best.second)
                best = {side, penalty};
        }
        return best;
    };
    Route route = findRoute(known, {}, [&](TilePos tile, int) { return bestAt(tile).second; });
    if (route.empty()) {
        exhaustedAt(search) = known.revision;
        return std::nullopt;
    }
    const Direction side = bestAt(route.back()).first;
    return Plan{{Kind::Look, route.back() + stepOf(side), side}, std::move(route)};
}

std::optional<Plan> Planner::tryWalls(const Knowledge& known, Search search, int furthest) {
    if (exhaustedAt(search) == known.revision)
        return std::nullopt;
    const Direction facing = useDirection(known.self.angle);
    const auto sideAt = [&](TilePos tile) {
        for (const int eighths : {0, 2, -2, 4}) {
            const Direction side = turned(facing, eighths);
            const KnownTile& wall = known.at(tile + stepOf(side));
            if (isUntried(wall, side) && wall.device != Device::Elevator && known.at(tile).ground == Ground::Floor &&
                known.at(tile).device == Device::None && (search == Search::AllWalls || looksOdd(known, tile, side)) &&
                !m_shunned.contains(tile + stepOf(side)))
                return side;
        }
        return Direction::None;
    };
    // He slides along one wall before he turns to the next.
    Route route = findRoute(known, {furthest}, [&](TilePos tile, int) {
        const Direction side = sideAt(tile);
        return side == Direction::None ? kNoGoal : side == facing ? 0 : 2;
    });
    if (route.empty()) {
        if (furthest == kAnyDistance)
            exhaustedAt(search) = known.revision;
        return std::nullopt;
    }
    const Direction side = sideAt(route.back());
    return Plan{{Kind::Use, route.back() + stepOf(side), side}, std::move(route)};
}

}  // namespace ww::playtest
