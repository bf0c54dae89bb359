#pragma once

#include "tools/solve/paths.h"

#include <random>
#include <set>

namespace ww::solve {

/// Walks and fights, one frame at a time, and notices when that gets nowhere.
class Tactics {
public:
    /// The same variation always plays the same way.
    Tactics(Pilot& pilot, unsigned variation) : m_pilot(pilot), m_random(variation) {}

    /// False once he has lost control, or has been stuck for too long. Loops call it before each frame.
    [[nodiscard]] bool canGoOn();

    /// Plays a frame on the way to a goal, opening doors and killing what blocks him. Returns false if there is no way.
    bool headFor(const IsGoal& isGoal);
    /// Walks until he stands on a tile.
    [[nodiscard]] bool walkTo(TilePos tile);
    /// Plays a frame of attack on an enemy, if he can hit it from here.
    bool attack(const Actor& enemy, bool withGun);
    /// Moves about at random for a moment, which changes all that follows.
    void fidget();

private:
    void walkToward(Point point);
    void openDoor(const Door& door, Direction direction);
    [[nodiscard]] const Actor* enemyBlocking(Point position) const;
    [[nodiscard]] int randomBelow(int count) { return static_cast<int>(m_random() % count); }

    Pilot& m_pilot;
    std::minstd_rand m_random;
    std::vector<TilePos> m_path;

    // Progress is a tile not visited before, or harm done.
    std::set<TilePos> m_visited;
    int m_enemyHealth = 0;
    TilePos m_lastTile;
    int m_framesStill = 0;
    int m_framesStuck = 0;
    int m_frames = 0;
};

}  // namespace ww::solve
