#include "engine/replay/trace.h"

#include <fmt/format.h>

namespace ww {
namespace {

template <std::size_t Count, typename Enum>
std::string_view wordFor(const std::array<std::string_view, Count>& words, Enum value) {
    return words[static_cast<std::size_t>(value)];
}

}  // namespace

std::string_view endingOf(Outcome outcome) {
    return wordFor<6>({"inputs", "elevator", "secret", "died", "victory", "spear"}, outcome);
}

void TraceWriter::addFrame(const GameState& state, const Events& events) {
    const auto out = std::back_inserter(m_text);
    if (m_frames == 0) {
        fmt::format_to(out, "L {} {} {} {} {} {}\n", wordFor(kEditionNames, m_definitions.edition()), state.slot,
                       state.skill, state.totals.kills, state.totals.secrets, state.totals.treasures);
    }
    const Player& player = state.player;
    const Inventory& inventory = state.inventory;
    const AreaSet originalAreas((1ULL << kOriginalAreaCount) - 1);
    fmt::format_to(out, "F {} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {}\n", m_frames, state.tics - m_tics,
                   state.randomIndex, player.position.x, player.position.y, player.angle, inventory.health,
                   inventory.ammo[kBullets], inventory.score, inventory.lives, inventory.keys,
                   static_cast<int>(inventory.inHand), player.weaponPicture(), state.counts.kills, state.counts.secrets,
                   state.counts.treasures, (state.connected & originalAreas).to_ullong());
    ++m_frames;
    m_tics = state.tics;

    for (const ActorSlot slot : state.actors)
        addActor(state.actorPool[slot]);
    std::vector<int> removed = events.removedActorIds;
    std::ranges::sort(removed);
    for (const int id : removed) {
        fmt::format_to(out, "X {}\n", id);
        m_actorLines.erase(id);
    }
    addMovingParts(state);
    for (const ItemEvent& item : events.items)
        fmt::format_to(out, "I {} {} {} {}\n", wordFor<3>({"put", "drop", "take"}, item.kind),
                       m_definitions.of(item.pickup).id, item.tile.x, item.tile.y);
    for (const SoundEvent& sound : events.sounds)
        fmt::format_to(out, "S {}\n", sound.sound);
}

std::string TraceWriter::finish(const GameState& state) const {
    return m_text + fmt::format("E {} {} {}\n", endingOf(state.outcome), m_frames - 1, m_tics);
}

void TraceWriter::addIfChanged(std::string& last, std::string line) {
    if (line != last) {
        m_text += line;
        last = std::move(line);
    }
}

void TraceWriter::addActor(const Actor& actor) {
    std::string flags;
    for (const auto& [isSet, letter] : {std::pair{actor.shootable, 's'},
                                        {actor.seen, 'v'},
                                        {actor.alerted, 'a'},
                                        {actor.ambusher, 'm'},
                                        {actor.awake, 'w'}}) {
        if (isSet)
            flags += letter;
    }
    addIfChanged(m_actorLines[actor.id],
                 fmt::format("A {} {} {} {} {} {} {} {} {} {} {} {}\n", actor.id, m_definitions.of(actor.kind).id,
                             actor.sprite(m_definitions), actor.timer, actor.position.x, actor.position.y, actor.goal.x,
                             actor.goal.y, static_cast<int>(actor.direction), actor.hitPoints, actor.area,
                             flags.empty() ? "-" : flags));
}

void TraceWriter::addMovingParts(const GameState& state) {
    for (int number = 0; number < std::ssize(state.doors); ++number) {
        const Door& door = state.doors[number];
        addIfChanged(m_doorLines[number],
                     fmt::format("D {} {} {} {} {}\n", number, door.tile.x, door.tile.y,
                                 wordFor<4>({"closed", "opening", "open", "closing"}, door.phase), door.opening));
    }
    if (const Pushwall& wall = state.pushwall; wall.direction != Direction::None) {
        addIfChanged(m_pushwallLine, fmt::format("P {} {} {} {} {}\n", wall.moving ? "moving" : "stopped", wall.tile.x,
                                                 wall.tile.y, static_cast<int>(wall.direction), wall.slide()));
    }
}

}  // namespace ww
