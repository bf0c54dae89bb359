#pragma once

#include "engine/sim/game_state.h"

#include <map>
#include <set>

namespace ww::playtest {

enum class Ground : std::uint8_t { Unknown, Floor, Scenery, Wall, Door };

/// Only a player who knows everything can tell a Pushwall.
enum class Device : std::uint8_t { None, Exit, Teleporter, Elevator, Switch, Pushwall };

/// A tile as it was when he last saw it.
struct KnownTile {
    Ground ground = Ground::Unknown;
    Device device = Device::None;
    bool blocksView = true;
    bool isShut = false;  ///< A door that is not yet open enough to walk through.
    bool isOpening = false;
    bool isSealed = false;        ///< A door that he has been up to, and that only a switch opens.
    std::uint8_t keys = 0;        ///< That a door needs.
    std::uint8_t triedSides = 0;  ///< A bit for each Direction in which he has pressed on this wall.
    Code code = 0;
    int seenAt = 0;
    int avoidedUntil = 0;  ///< He walks round it if he can.
};

struct KnownItem {
    TilePos tile;
    Pickup pickup = Pickup::None;
};

/// An enemy, projectile or breakable object, where he last saw or heard it.
struct Foe {
    int id = 0;
    ActorKind kind = ActorKind::Body;
    Point position;
    int angle = 0;      ///< Of a projectile.
    int noticedAt = 0;  ///< When this encounter began.
    int sensedAt = 0;
    int hitAt = 0;
    int hitPoints = 0;     ///< Only so that he notices a hit.
    int attacksUntil = 0;  ///< When the attack that he saw it begin will be over.
    int firedAt = 0;       ///< When he last heard it shoot at him.
    bool isInSight = false;
    bool isUnexplained = false;  ///< He has heard it, and has not yet turned that way.
    bool isAlerted = false;
    bool isLost = false;  ///< He has looked where it was, and it had gone.
};

/// All that a simulated player's decisions may rest on. Times are in tics, from 1.
struct Knowledge {
    int now = 0;
    Player self;
    Inventory inventory;
    std::optional<TilePos> openedDoor;  ///< One that he has heard someone else open, until he has looked.
    std::optional<TilePos> movingWall;

    Grid<KnownTile> tiles;
    std::map<int, KnownItem> items;  ///< By slot.
    std::vector<Foe> foes;
    std::set<TilePos> landmarks;           ///< The tiles with a Device, and the doors of elevators and with locks.
    std::map<TilePos, TilePos> teleports;  ///< Those that he has been through.
    int revision = 0;                      ///< Grows whenever there may be somewhere new to go.
    int progressAt = 0;                    ///< When he last found, took or hit something.

    [[nodiscard]] const KnownTile& at(TilePos tile) const {
        static constexpr KnownTile kBeyond{.ground = Ground::Scenery};
        return tiles.contains(tile) ? tiles[tile] : kBeyond;
    }
    /// Opening its door if need be.
    [[nodiscard]] bool canEnter(TilePos tile) const {
        const KnownTile& known = at(tile);
        return known.ground == Ground::Floor ||
               (known.ground == Ground::Door && !known.isSealed && (inventory.keys & known.keys) == known.keys);
    }
    /// Whether he can brush through it with nothing to open and nothing set off.
    [[nodiscard]] bool isFree(TilePos tile) const {
        return canEnter(tile) && !at(tile).isShut && at(tile).device == Device::None;
    }
    [[nodiscard]] bool canWalkTo(Point point) const;
    /// Whether nothing that he knows of would stop a shot.
    [[nodiscard]] bool hasLine(Point from, Point to) const;
    [[nodiscard]] const Foe* findFoe(int id) const;
    [[nodiscard]] int tilesTo(const Foe& foe) const { return tileDistance(self.tile, tileOf(foe.position)); }
    [[nodiscard]] int bearingOf(Point point) const { return bearing(self.position, point); }
};

}  // namespace ww::playtest
