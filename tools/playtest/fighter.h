#pragma once

#include "tools/playtest/dice.h"
#include "tools/playtest/planner.h"
#include "tools/playtest/walker.h"

namespace ww::playtest {

/// Picks targets, aims, shoots, keeps its distance, takes cover and turns toward noises.
class Fighter {
public:
    /// Empty if nothing calls for more than going on with the quest. `isHeldUp` says that he has not been able to.
    [[nodiscard]] std::optional<Intent> act(const Situation& situation, const Quest& quest, bool isHeldUp, Dice& dice);

private:
    [[nodiscard]] const Foe* chooseTarget(const Situation& situation, const Quest& quest, bool isHeldUp) const;
    [[nodiscard]] std::optional<Intent> attack(const Situation& situation, const Foe& target, Dice& dice);
    [[nodiscard]] Point footwork(const Situation& situation, const Foe& target, Dice& dice);
    [[nodiscard]] std::optional<Point> strideToCover(const Situation& situation);
    [[nodiscard]] std::optional<Intent> keepWatch(const Situation& situation) const;

    int m_targetId = 0;
    int m_targetSince = 0;
    int m_lastBlowAt = 0;
    std::map<int, int> m_ignoredUntil;  ///< By foe, for those that he has failed to hit.
    int m_aimError = 0;
    int m_aimedAt = 0;
    int m_sway = 1;  ///< Left or right.
    int m_swayUntil = 0;
    Walker m_toCover;
    int m_hidesUntil = 0;
};

}  // namespace ww::playtest
