#include "tools/analysis/trigger_terrain.h"

#include "engine/sim/triggers.h"

#include <bit>

namespace ww {
namespace {

class TriggerReader {
public:
    TriggerReader(const Definitions& definitions, const GameState& level, Terrain& terrain)
        : m_definitions(definitions), m_level(level), m_terrain(terrain) {
        for (const auto& [tile, bits] : terrain.switches)
            m_nextBit = std::max(m_nextBit, static_cast<int>(std::bit_width(static_cast<unsigned>(bits))));
    }

    void read() {
        readDoubts();
        for (const PlacedTrigger& placed : m_level.triggers)
            m_terrain.tiles[placed.tile].isSwitch = false;
        for (const Door& door : m_level.doors)
            readDoor(door);
        for (const PlacedTrigger& placed : m_level.triggers)
            readTrigger(placed);
        for (const ActorSlot slot : m_level.actors)
            readDeath(m_level.actorPool[slot]);
    }

private:
    using Effect = Trigger::Effect;

    void doubt(TilePos tile) { m_terrain.doubt = m_terrain.doubt.value_or(tile); }

    void readDoubts() {
        for (const TilePos pos : m_level.objects.tiles()) {
            const WallCell cell = m_level.walls[pos];
            const Code ground =
                cell.kind == WallCell::Kind::Door ? m_level.doors[cell.value].code : m_level.floors[pos];
            if (!m_definitions.tile(ground).doubt.empty())
                doubt(pos);
            if (m_definitions.object(m_level.objects[pos]).doubt.empty())
                continue;
            TerrainTile& tile = m_terrain.tiles[pos];
            tile.keys &= ~kEveryKey;
            tile.treasure = tile.finalBoss = tile.keyIsCarried = false;
            doubt(pos);
        }
    }

    void readDoor(const Door& door) {
        const auto triggers = triggersAt(m_level, door.tile);
        const auto own = std::ranges::find_if(triggers, [&](const auto& placed) { return opensByHand(placed, door); });
        TerrainTile& tile = m_terrain.tiles[door.tile];
        if (triggers.empty() || tile.hollow)
            return;
        tile.solid = own == triggers.end();
        tile.lock = tile.solid ? 0 : own->trigger.keys;
    }

    /// Where the player stands to fire it.
    [[nodiscard]] std::vector<TilePos> standsFor(const PlacedTrigger& placed) const {
        std::vector<TilePos> stands;
        if (placed.trigger.byCrossing)
            stands.push_back(placed.tile);
        for (const Direction side : kCardinalDirections) {
            const TilePos stand = placed.tile + stepOf(side);
            if (placed.trigger.byUse && placed.trigger.worksFrom(side) && !m_terrain.at(stand).solid)
                stands.push_back(stand);
        }
        return stands;
    }

    [[nodiscard]] bool worksFromEveryOpenSide(const PlacedTrigger& placed) const {
        return std::ranges::all_of(kCardinalDirections, [&](Direction side) {
            return placed.trigger.worksFrom(side) || m_terrain.at(placed.tile + stepOf(side)).solid;
        });
    }

    void readTrigger(const PlacedTrigger& placed) {
        const Trigger& trigger = placed.trigger;
        if (!trigger.byUse && !trigger.byCrossing)
            return;
        const bool isOwnPush =
            trigger.effect == Effect::Push && trigger.byUse && placed.targets == std::vector{placed.tile};
        if (trigger.isDoubtful || (trigger.byCrossing && !worksFromEveryOpenSide(placed))) {
            doubt(placed.tile);
            // Whatever it does may as well be to keep him out.
            if (trigger.byCrossing && (trigger.effect == Effect::Teleport || trigger.endsLevel()))
                m_terrain.tiles[placed.tile].solid = true;
            return;
        }
        if (trigger.isSecret && !isOwnPush)
            m_terrain.otherSecrets.push_back(standsFor(placed));
        if (trigger.endsLevel())
            readExit(placed);
        else if (trigger.effect == Effect::Teleport)
            readTeleport(placed);
        else if (isOwnPush)
            readPush(placed);
        else if (trigger.effect == Effect::OpenDoor || trigger.effect == Effect::Push)
            readSwitch(placed);
    }

    void readExit(const PlacedTrigger& placed) {
        TerrainTile& tile = m_terrain.tiles[placed.tile];
        tile.endsLevel = tile.endsLevel || placed.trigger.byCrossing;
        if (placed.trigger.byUse) {
            tile.switchSides = (tile.isSwitch ? tile.switchSides : 0) | placed.trigger.sides;
            tile.isSwitch = true;
        }
    }

    void readTeleport(const PlacedTrigger& placed) {
        const Trigger& trigger = placed.trigger;
        if (placed.targets.empty())
            return;
        if (trigger.byCrossing && placed.targets.size() > 1)
            m_terrain.tiles[placed.tile].solid = true;
        if (trigger.byUse || !trigger.repeats || placed.targets.size() > 1)
            doubt(placed.tile);
    }

    void readPush(const PlacedTrigger& placed) {
        const Trigger& trigger = placed.trigger;
        TerrainTile& tile = m_terrain.tiles[placed.tile];
        tile.marker = true;
        tile.stopsWalls = tile.stopsWalls || tile.wall;
        tile.travel = static_cast<std::uint16_t>(trigger.tiles > 0 ? trigger.tiles : kFurthestSlide);
        tile.pushSides = 0;
        m_terrain.hasPlainPushes = m_terrain.hasPlainPushes || !trigger.isSecret;
        for (const Direction side : kCardinalDirections) {
            const Direction slide = trigger.slideFor(reverseOf(side));
            if (trigger.worksFrom(side) && slide == reverseOf(side))
                tile.pushSides |= sideBit(side);
            else if (trigger.worksFrom(side) && slide != side && !m_terrain.at(placed.tile + stepOf(side)).solid)
                doubt(placed.tile);
        }
    }

    /// What it opens counts as a locked door, whose key lies where it is fired.
    void readSwitch(const PlacedTrigger& placed) {
        int bits = 0;
        for (const TilePos target : placed.targets) {
            const TerrainTile tile = m_terrain.tiles[target];
            if (tile.isRemote()) {
                bits |= tile.lock & ~kEveryKey;
            } else if (tile.marker || (tile.door && !tile.solid && (tile.lock & ~placed.trigger.keys) != 0)) {
                doubt(placed.tile);
            } else if (tile.solid && (tile.wall || tile.door) && givesWay(placed, target)) {
                // Any more share the last bit, which can only make more seem within reach.
                constexpr int kLastBit = 30;
                bits = bits != 0 ? bits : 1 << std::min(kLastBit, m_nextBit++);
                m_terrain.tiles[target] = {
                    .door = true, .stopsWalls = true, .lock = (bits & -bits) | placed.trigger.keys};
            }
        }
        if (bits == 0)
            return;
        m_terrain.switches[placed.tile] |= bits;
        m_terrain.switchLocks[placed.tile] |= placed.trigger.keys;
        for (const TilePos stand : standsFor(placed))
            m_terrain.tiles[stand].keys |= bits;
    }

    /// A wall that is sent off from afar is taken to stand where it comes to rest from the start.
    bool givesWay(const PlacedTrigger& placed, TilePos target) {
        const Trigger& trigger = placed.trigger;
        if (trigger.effect != Effect::Push)
            return true;
        doubt(placed.tile);
        const std::vector<TilePos> stands = standsFor(placed);
        if (!trigger.isAbsolute && (stands.size() != 1 || trigger.byCrossing))
            return false;
        const Direction facing = trigger.isAbsolute ? Direction::East : directionOf(placed.tile - stands.front());
        const auto track = trackOf(target, trigger.slideFor(facing), trigger.tiles > 0 ? trigger.tiles : kFurthestSlide,
                                   [this](TilePos next) { return m_terrain.at(next).stopsWalls; });
        if (!track.empty())
            m_terrain.tiles[track.back()].solid = true;
        return !track.empty();
    }

    void readDeath(const Actor& actor) {
        for (const ActorKind form : m_definitions.cast.formsOf(actor.kind)) {
            const ActorInfo& info = m_definitions.of(form);
            m_terrain.hasDoubtfulEnemy = m_terrain.hasDoubtfulEnemy || (info.isDoubtful && info.isEnemy());
            bool ends = info.hasDeed(Deed::Kind::Exit) || info.hasDeed(Deed::Kind::SecretExit);
            for (const auto& [kind, placed] : m_level.deathTriggers) {
                if (kind != form || !info.hasDeed(Deed::Kind::BossDeath))
                    continue;
                const auto isKin = [&](ActorSlot slot) { return m_level.actorPool[slot].kind == actor.kind; };
                if (placed.trigger.endsLevel() && std::ranges::count_if(m_level.actors, isKin) == 1)
                    ends = true;
                else
                    doubt(actor.origin);
            }
            if (ends && info.isShootable() && !info.isDoubtful)
                m_terrain.tiles[actor.origin].finalBoss = true;
            else if (ends || info.hasDeed(Deed::Kind::Drop))
                doubt(actor.origin);
        }
    }

    static constexpr int kFurthestSlide = 512;

    const Definitions& m_definitions;
    const GameState& m_level;
    Terrain& m_terrain;
    int m_nextBit = std::popcount(unsigned{kEveryKey});
};

}  // namespace

void readTriggers(const Definitions& definitions, const GameState& level, Terrain& terrain) {
    TriggerReader(definitions, level, terrain).read();
}

}  // namespace ww
