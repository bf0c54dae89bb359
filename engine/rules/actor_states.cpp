#include "engine/rules/actor_states.h"

#include "engine/rules/actor_state_rows.h"

namespace ww {

std::span<const StateRow> statesOf(ActorKind kind) {
    return state_rows::kByKind[static_cast<std::size_t>(kind)];
}

const StateRow* findState(ActorKind kind, State state) {
    static constexpr auto kIndex = [] {
        std::array<std::array<const StateRow*, kStateCount>, kActorKindCount> index{};
        for (std::size_t number = 0; number < index.size(); ++number) {
            for (const StateRow& row : state_rows::kByKind[number])
                index[number][static_cast<std::size_t>(row.id)] = &row;
        }
        return index;
    }();
    return kIndex[static_cast<std::size_t>(kind)][static_cast<std::size_t>(state)];
}

std::string_view nameOf(State state) {
    // clang-format off
    static constexpr std::array<std::string_view, kStateCount> kNames{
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
    return kNames[static_cast<std::size_t>(state)];
}

}  // namespace ww
