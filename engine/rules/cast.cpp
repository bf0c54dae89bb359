#include "engine/rules/cast.h"

#include <algorithm>

namespace ww {
namespace {

// clang-format off
/// In the order of State.
constexpr std::array<const char*, static_cast<std::size_t>(State::Remove) + 1> kBuiltInStateNames{
    "stand", "patrol-1", "patrol-1-pause", "patrol-2", "patrol-3", "patrol-3-pause", "patrol-4", "chase-1",
    "chase-1-pause", "chase-2", "chase-3", "chase-3-pause", "chase-4", "attack-1", "attack-2", "attack-3",
    "attack-4", "attack-5", "attack-6", "attack-7", "attack-8", "attack-9", "flinch-odd", "flinch-even",
    "dying-1", "dying-2", "dying-3", "dying-4", "dying-5", "dying-6", "dying-7", "dying-8", "dying-9", "dead",
    "red-1", "red-2", "orange-1", "orange-2", "pink-1", "pink-2", "blue-1", "blue-2", "replay", "rest-1",
    "rest-2", "rest-3", "rest-4", "rest-5", "rest-6", "rest-7", "hover-1", "hover-2", "hover-3", "hover-4",
    "dormant", "fly-1", "fly-2", "fly-3", "fly-4", "explode-1", "explode-2", "explode-3", "puff-1", "puff-2",
    "puff-3", "puff-4", "missile-puff-1", "missile-puff-2", "missile-puff-3", "missile-puff-4", "run-1",
    "run-1-pause", "run-2", "run-3", "run-3-pause", "run-4", "jump-1", "jump-2", "jump-3", "jump-4", "remove",
};
// clang-format on

}  // namespace

void ActorInfo::indexStates() {
    rowByState.clear();
    for (std::size_t index = 0; index < states.size(); ++index) {
        StateRow& row = states[index];
        if (row.frame >= 0)
            row.sprite = firstSprite < 0 ? -1 : firstSprite + row.frame;
        const auto number = static_cast<std::size_t>(row.id);
        rowByState.resize(std::max(rowByState.size(), number + 1), -1);
        rowByState[number] = static_cast<std::int16_t>(index);
    }
}

bool ActorInfo::hasAction(Action action) const {
    return std::ranges::find(states, action, &StateRow::onLeaving) != states.end();
}

Cast::Cast() : pickups{{.id = "none"}}, stateNames(kBuiltInStateNames.begin(), kBuiltInStateNames.end()) {}

std::string_view Cast::familyOf(State state) const {
    const std::string_view name = nameOf(state);
    return name.substr(0, name.find('-'));
}

std::vector<ActorKind> Cast::actorKinds() const {
    std::vector<ActorKind> kinds;
    for (std::size_t kind = 0; kind < actors.size(); ++kind)
        kinds.push_back(static_cast<ActorKind>(kind));
    return kinds;
}

Rounds Cast::fullLoad() const {
    Rounds rounds{};
    for (std::size_t kind = 0; kind < ammunition.size(); ++kind)
        rounds[kind] = ammunition[kind].most;
    return rounds;
}

std::vector<ActorKind> Cast::formsOf(ActorKind kind) const {
    std::vector<ActorKind> forms{kind};
    for (const ActorInfo* info = &of(kind); info->becomes && info->hasAction(Action::Become);
         info = &of(forms.back())) {
        if (std::ranges::find(forms, *info->becomes) != forms.end())
            break;
        forms.push_back(*info->becomes);
    }
    return forms;
}

bool Cast::deathEndsEpisode(ActorKind kind) const {
    return of(kind).isShootable() && std::ranges::any_of(formsOf(kind), [this](ActorKind form) {
               return of(form).hasAction(Action::DeathCamera) || of(form).hasAction(Action::Win);
           });
}

}  // namespace ww
