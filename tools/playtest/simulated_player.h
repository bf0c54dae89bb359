#pragma once

#include "engine/sim/events.h"
#include "tools/playtest/fighter.h"

namespace ww::playtest {

/// Plays a level with a player's controls, in frames of kDemoFrameTics. A copy goes on just as the original would.
class SimulatedPlayer {
public:
    /// `lore` must outlive him.
    SimulatedPlayer(const Lore& lore, const Habits& habits, Dice dice)
        : m_lore(&lore), m_habits(habits), m_dice(dice) {}

    /// The controls for the next frame, given what happened in the last. `orders` replace his own search for the exit.
    [[nodiscard]] Input play(const GameState& state, const Events& events, const Quest& orders = {});

    /// Whether he has nothing left to try, or has got nowhere for so long.
    [[nodiscard]] bool isStuck(int patienceTics) const;
    [[nodiscard]] const Knowledge& knowledge() const { return m_known; }
    [[nodiscard]] const Quest& quest() const { return m_quest; }
    /// Has him go on differently from here.
    void vary(const Habits& habits, Dice dice);

private:
    [[nodiscard]] Situation situation() const { return {*m_lore, m_habits, m_known}; }
    [[nodiscard]] bool isQuestOver() const;
    void plan(const Quest& orders);
    void noteHeadway();
    [[nodiscard]] Intent pursueQuest();
    [[nodiscard]] Intent pressOnWall();
    [[nodiscard]] Intent pickUp() const;

    const Lore* m_lore;
    Habits m_habits;
    Dice m_dice;
    Knowledge m_known;
    Planner m_planner;
    Fighter m_fighter;
    Walker m_walker;

    Quest m_quest;
    Quest m_orders;
    int m_plannedAt = 0;
    int m_idleSince = 0;  ///< 0 while he has a quest.
    bool m_wasFighting = false;

    std::map<TilePos, std::size_t> m_shortestRoutes;  ///< To each goal since he last found, took or hit something.
    int m_headwayAt = 0;
    int m_stalledTics = 0;  ///< Spent on quests since then.
    int m_wandersUntil = 0;
    int m_wanderAngle = 0;
};

}  // namespace ww::playtest
