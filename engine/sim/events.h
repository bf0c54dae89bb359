#pragma once

#include "engine/sim/game_state.h"

namespace ww {

/// A request for an effect, by its number in the game's audio file. Whether it is heard is up to the mixer.
struct SoundEvent {
    int sound = 0;
    std::optional<Point> source;  ///< Empty for an effect that is not panned.
};

struct ItemEvent {
    enum class Kind : std::uint8_t { Put, Drop, Take };

    Kind kind = Kind::Put;
    Pickup pickup = Pickup::None;
    TilePos tile;
};

struct DamageEvent {
    Point position;  ///< The player's.
    int points = 0;
};

enum class FaultKind : std::uint8_t {
    MapSize,
    NoStart,
    StartInSolid,
    DoorLimit,
    StaticLimit,
    ActorLimit,
    StandingDog,
    NoArea,
    DoorWithoutArea,
    DoorAsJamb,
    PushedDoor,
    PushedBorder,
    ViewLeavesMap,
    ActorLeavesMap,
    CrashingObject,
    MissingWall,
    MissingSprite,
    EndlessVictory,
};

/// A moment at which the original would have quit or used stray memory. Our engine is safe to go on with.
struct Fault {
    FaultKind kind = FaultKind::NoArea;
    bool quitsOriginal = false;
    std::optional<TilePos> where;
    std::string message;  ///< What is wrong, and what the real game would have done.

    /// The message, with its place.
    [[nodiscard]] std::string describe() const;
};

/// What happened, each list in order. The simulation only appends.
struct Events {
    std::vector<SoundEvent> sounds;
    std::vector<ItemEvent> items;
    std::vector<int> removedActorIds;
    std::vector<DamageEvent> damage;
    std::vector<Fault> faults;
    bool noise = false;               ///< The player made a noise, heard in GameState::connected.
    bool deathCameraStarted = false;  ///< The moment for the fade and caption, which take no game time.
};

}  // namespace ww
