#pragma once

#include "tools/playtest/quest.h"
#include "tools/playtest/routes.h"
#include "tools/playtest/supplies.h"

namespace ww::playtest {

/// What a player's decisions are made from.
struct Situation {
    const Lore& lore;
    const Habits& habits;
    const Knowledge& known;
};

struct Plan {
    Quest quest;
    Route route;
};

/// Decides what is most worth doing next: supplies, the way out, the unexplored, and at last secrets and a second look.
class Planner {
public:
    /// The quest is None if nothing is left to try. `orders`, unless None, take the place of all but supplies.
    [[nodiscard]] Plan choose(const Situation& situation, const Quest& orders);

    /// Gives up on a tile that he cannot get to, until he next looks round the level again.
    void shun(TilePos tile) { m_shunned.insert(tile); }
    /// Has him look at everything again once nothing is new, as after a switch.
    void expectChanges(int now);

private:
    enum class Search : std::uint8_t { Frontier, OddWalls, AllWalls, SecondLook, Count };

    [[nodiscard]] std::optional<Plan> chooseOwn(const Situation& situation, const Needs& needs);
    [[nodiscard]] std::optional<Plan> lastResort(const Situation& situation);
    [[nodiscard]] std::optional<Plan> fetch(const Situation& situation, const Needs& needs) const;
    [[nodiscard]] std::optional<Plan> leave(const Situation& situation) const;
    /// Goes to the nearest of some quests.
    [[nodiscard]] std::optional<Plan> nearest(const Knowledge& known, std::vector<Quest> quests,
                                              RouteLimits limits = {}) const;
    [[nodiscard]] std::optional<Plan> explore(const Situation& situation, Search search);
    [[nodiscard]] std::optional<Plan> tryWalls(const Knowledge& known, Search search, int furthest = kAnyDistance);
    /// A search that has found nothing is not repeated until he knows more.
    [[nodiscard]] int& exhaustedAt(Search search) { return m_exhaustedAt[static_cast<std::size_t>(search)]; }

    std::set<TilePos> m_shunned;
    std::array<int, static_cast<std::size_t>(Search::Count)> m_exhaustedAt{};
    int m_staleBefore = 0;
    int m_secondLooks = 0;
};

}  // namespace ww::playtest
