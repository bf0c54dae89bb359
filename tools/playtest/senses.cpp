#include "tools/playtest/senses.h"

#include "engine/rules/sounds.h"
#include "engine/sim/senses.h"
#include "engine/sim/view.h"
#include "engine/sim/world.h"
#include "tools/playtest/geometry.h"

namespace ww::playtest {
namespace {

class Senses {
public:
    Senses(const Lore& lore, const Habits& habits, const GameState& state, Knowledge& knowledge)
        : m_lore(lore), m_definitions(lore.definitions()), m_habits(habits), m_state(state), m_known(knowledge) {}

    void run(const Events& events) {
        const bool isFirst = m_known.now == 0;
        if (isFirst)
            m_known.tiles = {m_state.walls.width(), m_state.walls.height()};
        else
            noteTeleport();
        const bool wallHasStopped = m_known.movingWall && !m_state.pushwall.moving;
        noteSelf();
        if (m_habits.knowsEverything)
            knowTiles(isFirst || wallHasStopped || hasThrownSwitch());
        else
            look();
        feel();
        listenForDoors(events);
        noteItems();
        noteActors(events);
    }

private:
    void noteSelf() {
        m_known.now = m_state.tics + 1;
        if (m_known.inventory.keys != m_state.inventory.keys)
            ++m_known.revision;
        m_known.self = m_state.player;
        m_known.inventory = m_state.inventory;

        m_known.movingWall = m_state.pushwall.moving ? std::optional(m_state.pushwall.tile) : std::nullopt;
    }

    void noteTeleport() {
        if (m_state.teleports.empty() || m_state.player.tile == m_known.self.tile)
            return;
        for (const TilePos pad : TileRect{m_known.self.tile, m_known.self.tile}.grown(1)) {
            const auto way = m_state.teleports.find(pad);
            if (way != m_state.teleports.end() && way->second == m_state.player.tile &&
                m_known.teleports.insert(*way).second)
                ++m_known.revision;
        }
    }

    [[nodiscard]] bool hasThrownSwitch() const {
        const TilePos here = m_state.player.tile;
        return std::ranges::any_of(kCardinalDirections, [&](Direction side) {
            return m_known.at(here + stepOf(side)).device == Device::Switch &&
                   m_state.objects[here + stepOf(side)] == 0;
        });
    }

    void knowTiles(bool mayHaveChanged) {
        if (mayHaveChanged) {
            m_known.teleports = m_state.teleports;
            for (const TilePos tile : m_state.walls.tiles())
                noteTile(tile);
        }
        for (const Door& door : m_state.doors) {
            if (door.phase != DoorPhase::Closed || !m_known.at(door.tile).isShut)
                noteTile(door.tile);
        }
    }

    void look() {
        const View view = castView(m_state, Eye::behind(m_state.player.position, m_state.player.angle));
        for (const TilePos tile : view.passed)
            noteTile(tile);
        for (const TilePos tile : view.ends)
            noteTile(tile);
    }

    void feel() {
        const TilePos here = m_state.player.tile;
        noteTile(here);
        for (const Direction side : kCardinalDirections) {
            const TilePos tile = here + stepOf(side);
            noteTile(tile);
            if (!m_known.at(tile).blocksView) {
                noteTile(here + stepOf(turned(side, 1)));
                noteTile(here + stepOf(turned(side, -1)));
            }
        }
    }

    void listenForDoors(const Events& events) {
        constexpr int kNearTiles = 7;
        if (m_known.openedDoor && (isFacing(centreOf(*m_known.openedDoor)) ||
                                   tileDistance(*m_known.openedDoor, m_state.player.tile) > kNearTiles))
            m_known.openedDoor.reset();
        for (const SoundEvent& heard : events.sounds) {
            if (heard.sound != sound::kDoorOpens || !heard.source)
                continue;
            const TilePos tile = tileOf(*heard.source);
            if (m_known.at(tile).ground == Ground::Door && !m_known.at(tile).isOpening && !m_habits.knowsEverything &&
                tileDistance(tile, m_state.player.tile) <= kNearTiles &&
                m_known.hasLine(m_state.player.position, *heard.source))
                m_known.openedDoor = tile;
        }
    }

    [[nodiscard]] bool isFacing(Point point) const {
        constexpr int kHalfOfTheView = 25;
        return std::abs(turnBetween(m_state.player.angle, m_known.bearingOf(point))) <= kHalfOfTheView;
    }

    [[nodiscard]] Device deviceAt(TilePos tile, WallCell cell) const {
        switch (objectInPlay(m_definitions, m_state, tile).kind) {
        case ObjectKind::Exit:
        case ObjectKind::Victory: return cell.kind == WallCell::Kind::Wall ? Device::None : Device::Exit;
        case ObjectKind::Teleporter: return m_state.teleports.contains(tile) ? Device::Teleporter : Device::None;
        case ObjectKind::Switch: return cell.kind == WallCell::Kind::Wall ? Device::Switch : Device::None;
        case ObjectKind::Pushwall:
            if (m_habits.knowsEverything && cell.kind == WallCell::Kind::Wall && m_state.occupants[tile].obstructs())
                return Device::Pushwall;
            break;
        default: break;
        }
        const bool isElevator = cell.kind == WallCell::Kind::Wall && m_definitions.tile(cell.value).isSwitch;
        return isElevator ? Device::Elevator : Device::None;
    }

    void noteDoor(const Door& door, KnownTile& known) {
        const TileDef& look = m_definitions.tile(door.code);
        const bool canTell = m_habits.knowsEverything || tileDistance(door.tile, m_state.player.tile) <= 1;
        known.ground = Ground::Door;
        known.blocksView = door.phase != DoorPhase::Opening && door.opening < kDoorFullyOpen / 4;
        known.isShut = door.phase != DoorPhase::Open;
        known.isOpening = door.phase == DoorPhase::Opening;
        known.isSealed = door.control == DoorControl::Sealed && (known.isSealed || canTell);
        known.keys = door.control == DoorControl::HeldOpen ? 0 : static_cast<std::uint8_t>(look.keys);
        if (known.seenAt == 0 && (look.keys != 0 || look.style == DoorStyle::Elevator))
            m_known.landmarks.insert(door.tile);
    }

    void noteTile(TilePos tile) {
        if (!m_known.tiles.contains(tile) || m_known.tiles[tile].seenAt == m_known.now)
            return;
        KnownTile& known = m_known.tiles[tile];
        const KnownTile before = known;
        const WallCell cell = m_state.walls[tile];
        const bool isSolid = m_state.occupants[tile].obstructs();
        // A body or a patroller can make a wall or a shut door walk-through, which does not show.
        const bool isHollow =
            m_habits.knowsEverything && !isSolid &&
            (cell.kind != WallCell::Kind::Door || m_state.doors[cell.value].phase == DoorPhase::Closed);
        if (cell.kind == WallCell::Kind::Door && !isHollow) {
            noteDoor(m_state.doors[cell.value], known);
        } else {
            const bool isWall = cell.kind != WallCell::Kind::Empty && !isHollow;
            known.ground = isWall ? Ground::Wall : isSolid ? Ground::Scenery : Ground::Floor;
            known.blocksView = !cell.isClear();
            known.isShut = false;
            known.code = cell.value;
        }
        known.device = deviceAt(tile, cell);
        known.seenAt = m_known.now;
        if (known.ground == before.ground && known.device == before.device && known.isSealed == before.isSealed)
            return;
        known.triedSides = 0;
        if (known.device != Device::None)
            m_known.landmarks.insert(tile);
        ++m_known.revision;
        m_known.progressAt = m_known.now;
    }

    [[nodiscard]] bool isInView(TilePos tile) const { return m_known.at(tile).seenAt == m_known.now; }

    void noteItems() {
        std::erase_if(m_known.items, [&](const auto& entry) {
            const Item& item = m_state.items[entry.first];
            const bool isTaken = !item.present || item.tile != entry.second.tile || item.pickup != entry.second.pickup;
            if (isTaken)
                m_known.progressAt = m_known.now;
            return isTaken;
        });
        for (int slot = 0; slot < std::ssize(m_state.items); ++slot) {
            const Item& item = m_state.items[slot];
            if (item.pickup == Pickup::None || !item.present || (!m_habits.knowsEverything && !isInView(item.tile)))
                continue;
            m_known.items.try_emplace(slot, KnownItem{item.tile, item.pickup});
            if (m_habits.avoidsJingles && m_definitions.of(item.pickup).grin)
                avoid(item.tile, 0);
        }
    }

    void avoid(TilePos centre, int reach) {
        constexpr int kLingeringTics = 12;
        for (const TilePos tile : TileRect{centre, centre}.grown(reach).clippedTo(m_known.tiles.tiles()))
            m_known.tiles[tile].avoidedUntil = m_known.now + kLingeringTics;
    }

    void noteActors(const Events& events) {
        constexpr Units kArmsLength = kPersonalSpace + kTileUnits / 3;
        constexpr int kFurthestShot = 24;
        for (Foe& foe : m_known.foes)
            foe.isInSight = false;
        for (const ActorSlot slot : m_state.actors) {
            const Actor& actor = m_state.actorPool[slot];
            const TilePos tile = tileOf(actor.position);
            const bool isNear = axisDistance(actor.position, m_state.player.position) < kArmsLength;
            const bool mayBeSeen =
                m_habits.knowsEverything ? tileDistance(tile, m_state.player.tile) < kFurthestShot : isInView(tile);
            const auto heard = std::ranges::find(events.sounds, actor.position, &SoundEvent::source);
            const bool isHeard = heard != events.sounds.end();
            const bool isKnown = m_habits.knowsEverything && (actor.alerted || m_known.now == 1);
            if (!mayBeSeen && !isNear && !isHeard && !isKnown)
                continue;
            const Role role = m_definitions.of(actor.kind).role;
            if (!actor.shootable && role != Role::Ghost && (role != Role::Projectile || actor.isPlayers)) {
                if (std::erase_if(m_known.foes, [&](const Foe& foe) { return foe.id == actor.id; }) > 0)
                    m_known.progressAt = m_known.now;
            } else if (const bool isSeen = (mayBeSeen || isNear) && hasLineToPlayer(m_state, actor.position);
                       isSeen || isNear || isHeard || m_habits.knowsEverything) {
                Foe& foe = noteFoe(actor, isSeen);
                if (isHeard && heard->sound == m_definitions.of(actor.kind).attackSound)
                    foe.firedAt = m_known.now;
            }
        }
        reviewFoes();
    }

    Foe& noteFoe(const Actor& actor, bool isSeen) {
        constexpr int kEncounterGapTics = 100;
        auto foe = std::ranges::find(m_known.foes, actor.id, &Foe::id);
        if (foe == m_known.foes.end())
            foe = m_known.foes.insert(foe, {.id = actor.id, .kind = actor.kind, .noticedAt = m_known.now});
        foe->position = actor.position;
        foe->angle = actor.angle;
        foe->isInSight = isSeen;
        foe->isAlerted = actor.alerted;
        foe->isLost = false;
        if (!isSeen && m_habits.knowsEverything)
            return *foe;
        foe->isUnexplained = true;
        if (m_known.now - std::exchange(foe->sensedAt, m_known.now) > kEncounterGapTics)
            foe->noticedAt = m_known.now;
        foe->attacksUntil = m_known.now + m_lore.ticsOfAttackLeft(actor);
        if (std::exchange(foe->hitPoints, actor.hitPoints) > actor.hitPoints)
            m_known.progressAt = foe->hitAt = m_known.now;
        return *foe;
    }

    void reviewFoes() {
        constexpr int kHauntingTics = 3 * kTicsPerSecond;
        std::erase_if(m_known.foes, [&](const Foe& foe) {
            return !foe.isInSight && m_definitions.of(foe.kind).role == Role::Projectile;
        });
        for (Foe& foe : m_known.foes) {
            const TilePos tile = tileOf(foe.position);
            const Role role = m_definitions.of(foe.kind).role;
            if (!m_habits.knowsEverything && foe.sensedAt != m_known.now && role != Role::Scenery && isInView(tile) &&
                m_known.hasLine(m_state.player.position, foe.position))
                foe.isLost = true;
            if (foe.isUnexplained && isFacing(foe.position))
                foe.isUnexplained = false;
            if ((role == Role::Ghost || m_lore.of(foe.kind).isTough) && m_known.now - foe.sensedAt < kHauntingTics)
                avoid(tile, 2);
            else if (role == Role::Scenery || (foe.isAlerted && foe.sensedAt == m_known.now))
                avoid(tile, 1);
        }
    }

    const Lore& m_lore;
    const Definitions& m_definitions;
    const Habits& m_habits;
    const GameState& m_state;
    Knowledge& m_known;
};

}  // namespace

void perceive(const Lore& lore, const Habits& habits, const GameState& state, const Events& events,
              Knowledge& knowledge) {
    Senses(lore, habits, state, knowledge).run(events);
}

}  // namespace ww::playtest
