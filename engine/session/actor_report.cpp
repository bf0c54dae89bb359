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
    case Action::LeaveArmour: return "then leaves the armour";
    case Action::Win: return "then the game is won";
    case Action::Revive: return "then revives";
    default: return {};
    }
}

}  // namespace

bool isEnemy(const Actor& actor) {
    const Role role = infoOf(actor.kind).role;
    return role != Role::Prop && role != Role::Projectile;
}

const Actor* findActor(const GameState& state, int id) {
    for (const ActorSlot slot : state.actors) {
        if (state.actorPool[slot].id == id)
            return &state.actorPool[slot];
    }
    return nullptr;
}

std::string_view activityOf(const Actor& actor) {
    if (infoOf(actor.kind).role == Role::Ghost)
        return "haunt";
    const std::string_view name = nameOf(actor.state);
    return name.substr(0, name.find('-'));
}

std::string wakingOf(const GameState& state, const Actor& actor) {
    constexpr std::array<std::string_view, 5> kAlarms{"", "Proximity", "Sight", "Sound", "A wound"};
    const std::string_view cause = kAlarms[static_cast<std::size_t>(actor.alarm)];
    if (!cause.empty() && !actor.alerted && actor.reactionTics > 0)
        return fmt::format("{}; reacts in {} tics", cause, actor.reactionTics);
    if (!cause.empty())
        return std::string(cause);
    if (actor.alerted || infoOf(actor.kind).role == Role::Ghost)
        return "Never slept";
    if (!state.connected[actor.area])
        return "Nothing yet: its area is cut off";
    return actor.ambusher ? "Nothing yet: it is deaf" : "Nothing yet";
}

std::vector<const StateRow*> stateChainOf(const Actor& actor) {
    std::vector<const StateRow*> chain;
    const StateRow* row = &actor.row();
    for (; row && std::ranges::find(chain, row) == chain.end(); row = findState(actor.kind, row->next))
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
