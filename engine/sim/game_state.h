#pragma once

#include "engine/rules/definitions.h"
#include "engine/rules/quirks.h"
#include "engine/sim/units.h"

#include <bitset>

namespace ww {

/// What rays, lines of sight and the use button meet in a tile.
struct WallCell {
    enum class Kind : std::uint8_t { Empty, Wall, Door, Pushwall };

    Kind kind = Kind::Empty;
    bool jamb = false;        ///< At the end of a door's sheet. Even an empty jamb stops rays, though not feet.
    std::uint16_t value = 0;  ///< The code of a wall or pushwall, or the number of a door.

    [[nodiscard]] bool isClear() const { return kind == Kind::Empty && !jamb; }
    bool operator==(const WallCell&) const = default;
};

/// What movement meets in a tile. It holds one thing, and a write replaces even a wall: hence walk-through walls.
struct Occupant {
    enum class Kind : std::uint8_t { Empty, Mark, Wall, Scenery, Barrier };

    Kind kind = Kind::Empty;
    std::uint16_t index = 0;  ///< The actor slot that a mark names, or the door that a barrier belongs to.

    [[nodiscard]] bool isEmpty() const { return kind == Kind::Empty; }
    [[nodiscard]] bool isSolid() const { return kind == Kind::Wall || kind == Kind::Scenery; }
    [[nodiscard]] bool obstructs() const { return kind > Kind::Mark; }
    bool operator==(const Occupant&) const = default;
};

enum class DoorPhase : std::uint8_t { Closed, Opening, Open, Closing };

/// A remote door is sealed until its switch is used, and then stays open.
enum class DoorControl : std::uint8_t { ByHand, Sealed, HeldOpen };

constexpr int kDoorFullyOpen = 65535;

struct Door {
    TilePos tile;
    Code code = 0;
    Passage passage = Passage::EastWest;
    DoorPhase phase = DoorPhase::Closed;
    DoorControl control = DoorControl::ByHand;
    int opening = 0;            ///< 0 to kDoorFullyOpen.
    std::int16_t heldTics = 0;  ///< Wraps, as in the original.
    std::int16_t speed = kUsualDoorSpeed;
    std::int16_t staysTics = kUsualDoorTics;  ///< Less than 0 for good.
    bool admitsEnemies = true;

    /// The step from the door to the tile east or north of it, along its passage.
    [[nodiscard]] TilePos along() const { return passage == Passage::EastWest ? TilePos{1, 0} : TilePos{0, -1}; }
    bool operator==(const Door&) const = default;
};

/// Only one moves at a time. After it stops, `tile` is where it came to rest.
struct Pushwall {
    bool moving = false;
    TilePos tile;                           ///< The tile that it is leaving.
    Direction direction = Direction::None;  ///< None until the first push.
    int progress = 0;
    std::optional<int> tiles;  ///< How far a trigger has sent it.

    /// How far it has slid out of `tile`, in 64ths.
    [[nodiscard]] int slide() const { return moving ? progress / 2 % 64 : 0; }
    bool operator==(const Pushwall&) const = default;
};

struct PlacedTrigger {
    TilePos tile;
    Trigger trigger;
    std::vector<TilePos> targets;  ///< The tiles that it acts on.
    bool hasFired = false;

    bool operator==(const PlacedTrigger&) const = default;
};

/// A wall that a trigger has sent off while another was moving.
struct WaitingPush {
    TilePos tile;
    Direction direction = Direction::None;
    int tiles = 0;

    bool operator==(const WaitingPush&) const = default;
};

/// Scenery or a pickup.
struct Item {
    TilePos tile;
    Code code = 0;  ///< 0 if it was dropped.
    int sprite = -1;
    Pickup pickup = Pickup::None;
    bool present = true;   ///< False for a slot that a pickup has freed.
    bool inReach = false;  ///< A refused pickup within reach, which the original leaves out of the picture.
    Point offset;          ///< From the centre of its tile.

    [[nodiscard]] Point position() const { return centreOf(tile) + offset; }
    bool operator==(const Item&) const = default;
};

/// How an actor claims its goal tile: Normal overwrites and lifts, Weak only fills an empty cell and never lifts.
enum class Marking : std::uint8_t { Normal, Weak, Never };

/// What gave the player away.
enum class Alarm : std::uint8_t { None, Proximity, Sight, Sound, Wound };

using ActorSlot = std::uint16_t;

struct Actor {
    int id = 0;      ///< Counts creations from 1, and is never reused.
    TilePos origin;  ///< The tile that it was created on.
    ActorKind kind = ActorKind::Body;
    State state = State::Dead;
    int firstSprite = -1;  ///< Instead of its kind's, if its code has a sprite of its own.
    int timer = 0;         ///< Tics left in the state; 0 never runs out.
    Point position;
    TilePos goal;         ///< The tile that it has claimed: where it stands, or where it is walking to.
    Units remaining = 0;  ///< To the goal's centre; -(n + 1) while it waits for door n.
    Direction direction = Direction::None;
    int angle = 0;  ///< Projectiles only.
    int area = 0;
    int speed = 0;
    int hitPoints = 0;
    int reactionTics = 0;  ///< Until it reacts to the player; 0 when not counting.
    int count = 0;         ///< The Angel's sparks so far, or the legs that the hero has left to run.
    Alarm alarm = Alarm::None;
    Marking marking = Marking::Normal;
    bool removed = false;
    bool awake = false;  ///< Runs even when its area is not connected.
    bool shootable = false;
    bool alerted = false;
    bool ambusher = false;
    bool freeTurn = false;   ///< May reverse at its next dodge.
    bool isPlayers = false;  ///< A projectile that the player fired.

    // From the last sight pass.
    bool seen = false;
    Units depth = 0;
    int column = 0;

    [[nodiscard]] const StateRow& row(const Definitions& definitions) const { return definitions.of(kind).row(state); }
    /// The first view of its state.
    [[nodiscard]] int sprite(const Definitions& definitions) const {
        const StateRow& shown = row(definitions);
        return firstSprite >= 0 && shown.frame >= 0 ? firstSprite + shown.frame : shown.sprite;
    }
    bool operator==(const Actor&) const = default;
};

/// What the player takes from one level to the next. The defaults are a new game's.
struct Inventory {
    int health = kMaxHealth;
    Rounds ammo{8};
    int score = 0;
    int nextLifeScore = 40000;
    int lives = 3;
    int keys = 0;
    Weapon inHand = Weapon::Pistol;
    Weapon chosen = Weapon::Pistol;
    WeaponSet weapons = weaponsUpTo(Weapon::Pistol);

    [[nodiscard]] bool has(Weapon weapon) const { return (weapons & setOf(weapon)) != 0; }
    bool operator==(const Inventory&) const = default;
};

struct Player {
    Point position;
    int angle = 0;
    TilePos tile;  ///< Like `area` and `lineEnd`, it stays behind during a victory sequence.
    int area = kNoArea;
    Point lineEnd;  ///< Where lines of sight end, in 256ths of a tile.
    int turnRemainder = 0;
    int effort = 0;  ///< The length of this frame's pushes, which spoils enemies' aim.
    std::uint8_t heldButtons = 0;
    bool attacking = false;
    int attackStep = 0;
    int attackTimer = 0;
    int idleTics = 0;
    std::optional<Point> killerPosition;

    /// 0 at rest, and from 1 through an attack.
    [[nodiscard]] int weaponPicture() const { return attacking ? attackStep + 1 : 0; }
    bool operator==(const Player&) const = default;
};

/// The face in the status bar. It draws random numbers, so it is part of the game.
struct Face {
    enum class Mood : std::uint8_t { Plain, Grinning, Shocked, Bored1, Bored2, Mutated };

    Mood mood = Mood::Plain;
    int glance = 0;  ///< 0 to 2.
    int tics = 0;
    int grinTics = 0;

    bool operator==(const Face&) const = default;
};

/// Steps of the screen's tint for this frame, and the counters behind them. Damage hides a pickup.
struct Flashes {
    int damageStep = 0;  ///< 0 to 6.
    int pickupStep = 0;  ///< 0 to 3.
    int damageTics = 0;
    int pickupTics = 0;

    bool operator==(const Flashes&) const = default;
};

struct Counts {
    int kills = 0;
    int secrets = 0;
    int treasures = 0;

    bool operator==(const Counts&) const = default;
};

struct Cheats {
    bool god = false;
    bool noClipping = false;

    bool operator==(const Cheats&) const = default;
};

enum class Outcome : std::uint8_t { Playing, Elevator, SecretElevator, Died, Victory, Spear };

/// The scene that ends an episode, during which the player has no control and takes no damage.
enum class Finale : std::uint8_t { None, VictoryRun, DeathCamera };

using AreaSet = std::bitset<kMaxAreas + 1>;

/// One level in play. It holds no pointers, so a copy is a saved game.
struct GameState {
    int slot = 0;
    bool isDemo = false;
    int skill = kHardestSkill;
    Quirks quirks;
    Cheats cheats;

    // These start out in agreement and drift apart, which is where many quirks come from.
    Grid<WallCell> walls;
    Grid<Occupant> occupants;
    Grid<Code> floors;   ///< The wall plane, with doors, ambush tiles and pushwalls' tracks given a floor code.
    Grid<Code> objects;  ///< The object plane, less the markers of pushwalls and switches that were used.

    std::vector<Door> doors;
    Pushwall pushwall;
    std::vector<Item> items;
    std::map<TilePos, TilePos> teleports;  ///< Where each teleporter leads, if anywhere.
    /// In reading order. A tile that has any does nothing else when it is used or entered.
    std::vector<PlacedTrigger> triggers;
    std::vector<std::pair<ActorKind, PlacedTrigger>> deathTriggers;
    std::vector<WaitingPush> waitingPushes;

    std::vector<Actor> actorPool;  ///< By slot. A removed actor stays until its slot is reused, as stale marks name it.
    std::vector<ActorSlot> actors;     ///< The slots in use, in order of creation.
    std::vector<ActorSlot> freeSlots;  ///< The last is reused first.
    int actorsCreated = 0;

    std::map<std::pair<int, int>, int> links;  ///< For two areas, lower first, the doors between that are not shut.
    AreaSet connected;                         ///< The areas joined to the player's when a door last opened or shut.

    Player player;
    Inventory inventory;
    Face face;
    Flashes flashes;
    Counts counts;
    Counts totals;

    std::uint8_t randomIndex = 0;
    bool noise = false;  ///< The player fired or landed a blow in this frame.
    int tics = 0;
    Outcome outcome = Outcome::Playing;
    std::optional<int> nextSlot;  ///< If the exit that was taken names a level of its own.
    Finale finale = Finale::None;
    Point killSpot;                    ///< Where the player stood as the last boss fell.
    std::uint32_t faultsReported = 0;  ///< A bit for each FaultKind, since one report of each is enough.

    bool operator==(const GameState&) const = default;
};

}  // namespace ww
