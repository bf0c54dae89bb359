#pragma once

#include "tools/analysis/patrols.h"

#include <functional>

namespace ww {

struct PatrollerPose {
    Point position;
    Direction direction = Direction::None;  ///< None while it is blocked.
    State state = State::Patrol1;
};

struct Patroller {
    TilePos start;
    std::string name;  ///< Of its kind.
};

/// A patroller that has stopped for good.
struct Jam {
    std::size_t patroller = 0;
    TilePos tile;
    int tics = 0;       ///< When it stopped.
    Obstacle obstacle;  ///< Of the kind Enemy if it is queueing.
};

/// The first minutes of a level's patrols, as the simulation plays them with no player to disturb them.
struct PatrolTimeline {
    struct Frame {
        std::vector<PatrollerPose> poses;  ///< One for each patroller.
        std::vector<TilePos> openDoors;    ///< Those that are not shut.
    };

    std::vector<Patroller> patrollers;
    std::vector<Frame> frames;  ///< From the level's start, kPatrolFrameTics apart.
    std::vector<Jam> jams;      ///< Earliest first.

    [[nodiscard]] int lengthInTics() const;
    [[nodiscard]] const Frame& frameAt(int tics) const;
    /// Such as "Dog from 6,41 jams at 5,50, where a diagonal step clips the wall at 4,50".
    [[nodiscard]] std::string describe(const Jam& jam) const;
};

constexpr int kPatrolFrameTics = 4;

/// Runs a level on by that much with no player in it, a tic at a time as the game does at its full 70 frames a second.
/// Longer frames round each walker's pauses differently, so that those on one loop drift into each other.
void runPatrolFrame(const Definitions& definitions, GameState& level);

/// `level` is as startLevel left it. Gives nothing once `isStale`, which is asked now and then, returns true.
[[nodiscard]] std::optional<PatrolTimeline> simulatePatrols(const Definitions& definitions, GameState level, int tics,
                                                            const std::function<bool()>& isStale = {});

}  // namespace ww
