#include "engine/sim/triggers.h"

namespace ww {

std::span<const PlacedTrigger> triggersAt(const GameState& state, TilePos tile) {
    const auto found = std::ranges::equal_range(state.triggers, tile, {}, &PlacedTrigger::tile);
    return {found.begin(), found.end()};
}

bool hasBeenWorked(const GameState& state, TilePos tile) {
    const auto triggers = triggersAt(state, tile);
    return triggers.empty() ? state.objects[tile] == 0 : std::ranges::any_of(triggers, &PlacedTrigger::hasFired);
}

bool opensByHand(const PlacedTrigger& placed, const Door& door) {
    const Trigger& trigger = placed.trigger;
    const Sides both = door.passage == Passage::EastWest ? kEastAndWest : kNorthAndSouth;
    return trigger.effect == Trigger::Effect::OpenDoor && trigger.byUse && (trigger.sides & both) == both &&
           placed.tile == door.tile && std::ranges::count(placed.targets, door.tile) > 0;
}

namespace sim {
namespace {

class TriggerPlacer {
public:
    TriggerPlacer(World& world, const Map& map) : m_definitions(world.definitions), m_state(world.state), m_map(map) {}

    void placeAll() {
        for (const TilePos tile : m_map.tiles()) {
            if (const Code tag = m_map.atOrZero(kTagPlane, tile); tag != 0 && m_tagged[tag].size() < kMostTargets)
                m_tagged[tag].push_back(tile);
            if (!tileAt(tile).triggers.empty() || !objectAt(tile).triggers.empty())
                m_placed[tile];
        }
        for (const TilePos tile : m_map.tiles()) {
            if (const auto lever = switchWiredTo(tile)) {
                m_placed[tile];
                m_placed[*lever];
            }
        }
        for (auto& [tile, placed] : m_placed) {
            if (const auto lever = switchWiredTo(tile))
                moveToSwitch(tile, *lever);
            else
                std::ranges::move(triggersOn(tile), std::back_inserter(placed));
        }
        for (const auto& [tile, placed] : m_placed) {
            const std::size_t before = m_state.triggers.size();
            for (const PlacedTrigger& each : placed)
                add(each, 0);
            if (m_state.triggers.size() == before)
                m_state.triggers.push_back({.tile = tile});
        }
        for (const auto& [kind, trigger] : m_definitions.level(m_state.slot).deathTriggers)
            m_state.deathTriggers.emplace_back(kind, PlacedTrigger{{}, trigger, m_tagged[trigger.tag]});
    }

private:
    static constexpr std::size_t kMostTargets = 256;

    [[nodiscard]] const TileDef& tileAt(TilePos tile) const { return m_definitions.tile(m_map.at(Plane::Walls, tile)); }
    [[nodiscard]] const ObjectDef& objectAt(TilePos tile) const {
        return m_definitions.object(m_map.at(Plane::Objects, tile));
    }

    [[nodiscard]] std::optional<TilePos> switchWiredTo(TilePos tile) const {
        const Code wire = m_map.atOrZero(kWiringPlane, tile);
        const TilePos lever{wire >> 8, wire & 255};
        const bool isWired = wire != 0 && m_map.contains(lever) &&
                             (!triggersOf(tileAt(tile)).empty() || !triggersOf(objectAt(tile)).empty());
        return isWired ? std::optional(lever) : std::nullopt;
    }

    std::vector<PlacedTrigger> triggersOn(TilePos tile) {
        std::vector<PlacedTrigger> found;
        for (const auto& triggers : {triggersOf(tileAt(tile)), triggersOf(objectAt(tile))}) {
            for (const Trigger& trigger : triggers) {
                const bool isOwn = trigger.tag == 0 && trigger.effect != Trigger::Effect::Teleport;
                found.push_back({tile, trigger, isOwn ? std::vector{tile} : m_tagged[trigger.tag]});
            }
        }
        return found;
    }

    void moveToSwitch(TilePos tile, TilePos lever) {
        for (PlacedTrigger moved : triggersOn(tile)) {
            moved.tile = lever;
            moved.targets = {tile};
            moved.trigger.sides = kEverySide;
            moved.trigger.byUse = m_state.walls[lever].kind != WallCell::Kind::Empty;
            moved.trigger.byCrossing = !moved.trigger.byUse;
            m_placed[lever].push_back(std::move(moved));
        }
    }

    /// A relay becomes the triggers that it fires, so that nothing else need know of relays.
    void add(const PlacedTrigger& placed, int depth) {
        constexpr int kLongestChain = 4;
        constexpr int kMostRelayed = 20'000;
        const Trigger& relay = placed.trigger;
        if (relay.effect != Trigger::Effect::Relay) {
            m_state.triggers.push_back(placed);
            return;
        }
        m_state.triggers.push_back(
            {placed.tile, relay, m_map.contains(relay.cell) ? std::vector{relay.cell} : std::vector<TilePos>()});
        if (depth == kLongestChain || !m_map.contains(relay.cell))
            return;
        for (PlacedTrigger fired : triggersOn(relay.cell)) {
            if (++m_relayed > kMostRelayed)
                return;
            fired.tile = placed.tile;
            Trigger& trigger = fired.trigger;
            std::tie(trigger.sides, trigger.byUse, trigger.byCrossing, trigger.repeats) =
                std::tie(relay.sides, relay.byUse, relay.byCrossing, relay.repeats);
            trigger.isDoubtful = trigger.isDoubtful || trigger.isSecret;
            trigger.isSecret = false;
            add(fired, depth + 1);
        }
    }

    const Definitions& m_definitions;
    GameState& m_state;
    const Map& m_map;
    std::map<int, std::vector<TilePos>> m_tagged;
    std::map<TilePos, std::vector<PlacedTrigger>> m_placed;
    int m_relayed = 0;
};

}  // namespace

void placeTriggers(World& world, const Map& map) {
    GameState& state = world.state;
    TriggerPlacer(world, map).placeAll();
    for (const auto& [tile, trigger, targets, hasFired] : state.triggers) {
        state.totals.secrets += trigger.isSecret ? 1 : 0;
        if (trigger.effect == Trigger::Effect::Teleport && trigger.byCrossing && !targets.empty())
            state.teleports.try_emplace(tile, targets.front());
    }
    for (Door& door : state.doors) {
        const auto triggers = triggersAt(state, door.tile);
        const auto own = std::ranges::find_if(triggers, [&](const auto& placed) { return opensByHand(placed, door); });
        if (own != triggers.end()) {
            door.speed = static_cast<std::int16_t>(own->trigger.speed);
            door.staysTics = static_cast<std::int16_t>(own->trigger.tics);
            door.admitsEnemies = own->trigger.byEnemies;
        } else if (!triggers.empty()) {
            door.control = DoorControl::Sealed;
        }
    }
}

}  // namespace sim
}  // namespace ww
