#include "engine/session/actor_report.h"

#include <fmt/format.h>

namespace ww {
namespace {

std::string_view wordsFor(Think think) {
    switch (think) {
    case Think::None: break;
    case Think::Watch: return "watches";
    case Think::Patrol: return "walks, watches";
    case Think::Hunt:
    case Think::Hound:
    case Think::Skirmish:
    case Think::Weave: return "chases, may attack";
    case Think::Haunt: return "chases";
    case Think::Fly:
    case Think::VictoryRun:
    case Think::VictoryJump: return "moves";
    }
    return {};
}

std::string_view wordsFor(Action action) {
    switch (action) {
    case Action::Shoot:
    case Action::ShootAndMaul: return "then shoots";
    case Action::Bite: return "then bites";
    case Action::Launch: return "then launches";
    case Action::ShootAndLaunchRight:
    case Action::ShootAndLaunchLeft: return "then shoots and launches";
    case Action::DeathCry: return "then cries out";
    case Action::DeathCamera: return "then the death camera";
    case Action::Become: return "then its next form steps out";
    case Action::Explode: return "then explodes";
    case Action::Win: return "then the game is won";
    case Action::Revive: return "then revives";
    default: return {};
    }
}

}  // namespace

const Actor* findActor(const GameState& state, int id) {
    for (const ActorSlot slot : state.actors) {
        if (state.actorPool[slot].id == id)
            return &state.actorPool[slot];
    }
    return nullptr;
}

std::string_view activityOf(const Definitions& definitions, const Actor& actor) {
    if (definitions.of(actor.kind).role == Role::Ghost)
        return "haunt";
    return definitions.cast.familyOf(actor.state);
}

std::string wakingOf(const Definitions& definitions, const GameState& state, const Actor& actor) {
    constexpr std::array<std::string_view, 5> kAlarms{"", "Proximity", "Sight", "Sound", "A wound"};
    const std::string_view cause = kAlarms[static_cast<std::size_t>(actor.alarm)];
    if (!cause.empty() && !actor.alerted && actor.reactionTics > 0)
        return fmt::format("{}; reacts in {} tics", cause, actor.reactionTics);
    if (!cause.empty())
        return std::string(cause);
    if (actor.alerted || definitions.of(actor.kind).role == Role::Ghost)
        return "Never slept";
    if (!state.connected[actor.area])
        return "Nothing yet: its area is cut off";
    return actor.ambusher ? "Nothing yet: it is deaf" : "Nothing yet";
}

std::vector<const StateRow*> stateChainOf(const Definitions& definitions, const Actor& actor) {
    std::vector<const StateRow*> chain;
    const StateRow* row = &actor.row(definitions);
    for (; row && std::ranges::find(chain, row) == chain.end(); row = definitions.of(actor.kind).findState(row->next))
        chain.push_back(row);
    if (const auto loop = std::ranges::find(chain, row); loop != chain.end())
        std::rotate(loop, std::ranges::min_element(loop, chain.end(), {}, &StateRow::id), chain.end());
    return chain;
}

std::string behaviourOf(const StateRow& row) {
    const std::string_view during = wordsFor(row.think);
    const std::string_view after = wordsFor(row.onLeaving);
    return fmt::format("{}{}{}", during, during.empty() || after.empty() ? "" : ", ", after);
}

}  // namespace ww
