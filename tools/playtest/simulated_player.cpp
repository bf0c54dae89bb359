#include "tools/playtest/simulated_player.h"

#include "engine/sim/player_turn.h"
#include "tools/playtest/geometry.h"
#include "tools/playtest/senses.h"

namespace ww::playtest {

Input SimulatedPlayer::play(const GameState& state, const Events& events, const Quest& orders) {
    constexpr int kTicsBetweenPlans = 32;
    constexpr int kHeldUpTics = 48;
    // The closing scene takes the controls away.
    if (state.finale != Finale::None) {
        m_known.now = state.tics + 1;
        m_idleSince = 0;
        return {};
    }
    perceive(*m_lore, m_habits, state, events, m_known);
    if (m_known.now - m_plannedAt >= kTicsBetweenPlans || orders.kind != m_orders.kind || isQuestOver())
        plan(orders);
    noteHeadway();

    const bool isHeldUp = m_stalledTics > kHeldUpTics;
    if (const auto fighting = m_fighter.act(situation(), m_quest, isHeldUp, m_dice)) {
        m_wasFighting = true;
        m_idleSince = 0;
        return inputFor(*fighting, m_known.self, m_habits);
    }
    if (m_quest.kind != Quest::Kind::None && (m_wasFighting || !m_walker.isOnCourse(m_known)))
        plan(orders);
    m_wasFighting = false;
    return inputFor(pursueQuest(), m_known.self, m_habits);
}

bool SimulatedPlayer::isStuck(int patienceTics) const {
    // Long enough for a boss's last words, and for what steps out of his body.
    constexpr int kIdleTics = 15 * kTicsPerSecond;
    return m_known.now - m_headwayAt > patienceTics || (m_idleSince > 0 && m_known.now - m_idleSince > kIdleTics);
}

void SimulatedPlayer::vary(const Habits& habits, Dice dice) {
    m_habits = habits;
    m_dice = dice;
    // Each frame draws a random number for the face, so a moment's dawdling changes his luck.
    m_wandersUntil = m_known.now + m_dice.below(4) * kDemoFrameTics;
    m_wanderAngle = m_known.self.angle;
}

bool SimulatedPlayer::isQuestOver() const {
    const KnownTile& goal = m_known.at(m_quest.tile);
    switch (m_quest.kind) {
    case Quest::Kind::None:
    case Quest::Kind::Wait: return m_plannedAt == 0;
    case Quest::Kind::Look: return goal.seenAt > m_plannedAt;
    case Quest::Kind::Use: return (goal.triedSides >> static_cast<int>(m_quest.direction) & 1) != 0;
    case Quest::Kind::Enter: return m_known.teleports.contains(m_quest.tile);
    case Quest::Kind::Collect:
        return std::ranges::none_of(m_known.items,
                                    [&](const auto& entry) { return entry.second.tile == m_quest.tile; });
    case Quest::Kind::Hunt: break;
    }
    const Foe* foe = m_known.findFoe(m_quest.foeId);
    return foe == nullptr || foe->isLost;
}

void SimulatedPlayer::plan(const Quest& orders) {
    if (m_quest.kind == Quest::Kind::Look && isQuestOver())
        m_known.progressAt = m_known.now;
    Plan chosen = m_planner.choose(situation(), orders);
    m_quest = chosen.quest;
    m_orders = orders;
    m_walker.follow(std::move(chosen.route));
    m_plannedAt = m_known.now;
    if (m_quest.kind != Quest::Kind::None)
        m_idleSince = 0;
    else if (m_idleSince == 0)
        m_idleSince = m_known.now;
}

void SimulatedPlayer::noteHeadway() {
    const auto advance = [this] {
        m_headwayAt = m_known.now;
        m_stalledTics = 0;
    };
    if (m_known.progressAt >= m_known.now - kDemoFrameTics) {
        m_shortestRoutes.clear();
        advance();
    }
    if (m_plannedAt != m_known.now || m_walker.route().empty())
        return;
    const std::size_t length = m_walker.route().size();
    // An enemy that roams a cage is a new tile to go to every moment, and is no headway.
    const TilePos goal = m_quest.kind == Quest::Kind::Hunt ? TilePos{-1, m_quest.foeId} : m_quest.tile;
    if (const auto [shortest, isNew] = m_shortestRoutes.try_emplace(goal, length); isNew || length < shortest->second) {
        shortest->second = length;
        advance();
    }
}

Intent SimulatedPlayer::pursueQuest() {
    constexpr int kTicsBeforeWandering = 200;
    constexpr int kWanderingsBeforeShunning = 3;
    constexpr int kTurnWhileIdle = 6;
    const Player& self = m_known.self;
    if (m_known.movingWall && !m_quest.isUrgent && m_quest.kind != Quest::Kind::Collect) {
        m_known.progressAt = m_known.now;
        return {.facing = m_known.bearingOf(centreOf(*m_known.movingWall))};
    }
    if (m_quest.kind == Quest::Kind::None)
        return {.facing = self.angle + kTurnWhileIdle};

    m_stalledTics += kDemoFrameTics;
    if (m_stalledTics % kTicsBeforeWandering == 0) {
        if (m_stalledTics >= kWanderingsBeforeShunning * kTicsBeforeWandering)
            m_planner.shun(m_quest.tile);
        m_wandersUntil = m_known.now + m_dice.between(16, 48);
        m_wanderAngle = m_dice.below(360);
    }
    if (m_known.now < m_wandersUntil) {
        const Point stride = displacement(kLongestStride / 2, m_wanderAngle);
        return {self.angle, m_known.canWalkTo(self.position + stride) ? stride : Point{}, 0, 180};
    }

    const TilePos end = m_walker.route().back();
    const Point place = centreOf(m_quest.tile);
    if (m_quest.kind == Quest::Kind::Use && self.tile == end)
        return pressOnWall();
    if (m_quest.kind == Quest::Kind::Use && useDirection(self.angle) == m_quest.direction &&
        tileDistance(self.tile, end) == 1 && m_known.canWalkTo(centreOf(end)))
        return {degreesOf(m_quest.direction), strideToward(centreOf(end), m_known), 0, kTurnWhileIdle};
    if (m_quest.kind == Quest::Kind::Collect && self.tile == end)
        return pickUp();
    if (m_quest.kind == Quest::Kind::Hunt && self.tile == end)
        return {m_known.bearingOf(place), strideToward(centreOf(end), m_known), 0, kTurnWhileIdle};
    return m_walker.walk(m_known, m_habits);
}

Intent SimulatedPlayer::pressOnWall() {
    const Player& self = m_known.self;
    Intent intent{.facing = degreesOf(m_quest.direction)};
    if (useDirection(self.angle) != m_quest.direction || self.attacking || tap(self, button::kUse) == 0)
        return intent;
    intent.buttons = button::kUse;
    KnownTile& wall = m_known.tiles[m_quest.tile];
    if (const int side = 1 << static_cast<int>(m_quest.direction); (wall.triedSides & side) == 0) {
        wall.triedSides |= side;
        m_known.progressAt = m_known.now;
    }
    if (wall.device == Device::Switch) {
        m_planner.expectChanges(m_known.now);
        for (KnownTile& tile : m_known.tiles.cells())
            tile.isSealed = tile.isSealed && m_habits.knowsEverything;
    }
    return intent;
}

/// An item is collected by seeing it just ahead, so he backs off one that he is standing on.
Intent SimulatedPlayer::pickUp() const {
    constexpr Units kNearestInView = kTileUnits * 2 / 5;
    const Point place = centreOf(m_quest.tile);
    if (lengthOf(place - m_known.self.position) >= kNearestInView)
        return {.facing = m_known.bearingOf(place)};
    for (const int eighths : {4, 2, -2, 0}) {
        const Direction side = turned(useDirection(m_known.self.angle), eighths);
        if (m_known.isFree(m_quest.tile + stepOf(side))) {
            const Point spot = place + displacement(kTileUnits * 3 / 5, degreesOf(side));
            return {degreesOf(reverseOf(side)), strideToward(spot, m_known), 0, 0};
        }
    }
    return {.facing = m_known.self.angle + 90};
}

}  // namespace ww::playtest
