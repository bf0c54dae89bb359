#pragma once

#include "engine/sim/events.h"
#include "engine/sim/push_rules.h"

namespace ww {

/// The bits of Input::buttons, as demos store them. Run has no effect of its own.
namespace button {
constexpr std::uint8_t kAttack = 1;
constexpr std::uint8_t kStrafe = 2;
constexpr std::uint8_t kRun = 4;
constexpr std::uint8_t kUse = 8;

/// `key` is a WeaponInfo's, from 1.
[[nodiscard]] constexpr std::uint8_t select(int key) {
    return static_cast<std::uint8_t>(8 << key);
}
}  // namespace button

constexpr int kMaxFrameTics = 10;
constexpr int kDemoFrameTics = 4;

/// What an axis of Input amounts to in one tic.
constexpr int kTurnPerDegree = 20;
constexpr Units kUnitsPerMove = 150;

/// The controls for one frame. The axes are rates, multiplied by the frame's tics: a key gives 35, or 70 running,
/// and live play keeps within 100. Being bytes, as in a demo, any run can be recorded exactly.
struct Input {
    std::uint8_t buttons = 0;
    std::int8_t turn = 0;      ///< Positive is right, 20 to a degree. With strafe down it is a sidestep.
    std::int8_t move = 0;      ///< Negative is forward.
    std::int8_t sidestep = 0;  ///< Positive is right. Not in the original, which cannot turn and sidestep at once.

    bool operator==(const Input&) const = default;
};

struct Placement {
    Point position;
    int angle = 0;

    bool operator==(const Placement&) const = default;
};

struct LevelOptions {
    int slot = 0;
    int skill = kHardestSkill;
    Quirks quirks;
    Cheats cheats;
    Inventory inventory;
    std::uint8_t randomIndex = 0;
    std::optional<Placement> start;  ///< Instead of the map's own.
    bool keepsMapStartArea = false;  ///< After the Spear, the area of the map's own start is the connected one.
    bool isDemo = false;             ///< The game then takes the slot for a floor of episode 1.

    bool operator==(const LevelOptions&) const = default;
};

/// Sets a level up. Any map will do: what the original could not load is reported in `events.faults`.
[[nodiscard]] GameState startLevel(const Definitions& definitions, const Map& map, const LevelOptions& options,
                                   Events& events);

/// Runs one frame of 1 to kMaxFrameTics tics. Does nothing once the level has an outcome.
void step(const Definitions& definitions, GameState& state, Input input, int tics, Events& events);

/// Runs a frame's doors, pushwall and actors with no player in the level, so that patrols walk undisturbed.
void stepWithoutPlayer(const Definitions& definitions, GameState& state, int tics, Events& events);

/// Moves the player, and connects the areas that are open from there.
void teleportPlayer(const Definitions& definitions, GameState& state, Placement placement);

/// Opens or shuts a door at once, whatever its lock, joining or parting its areas as the game would.
void forceDoor(const Definitions& definitions, GameState& state, int doorNumber, bool open);

/// Brings a level in play up to date with an edit of its map. Whatever the edit left alone keeps its state. If the
/// size changed, the level starts afresh around the player.
void applyMapChange(const Definitions& definitions, GameState& state, const Map& before, const Map& after,
                    Events& events);

}  // namespace ww
