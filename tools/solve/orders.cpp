#include "tools/solve/orders.h"

#include "engine/sim/items.h"

namespace ww::solve {
namespace {

using playtest::Quest;

template <typename Predicate>
std::optional<Quest> orderToCollect(const GameState& state, TilePos near, Predicate isWanted) {
    std::optional<Quest> best;
    for (const Item& item : state.items) {
        if (item.present && item.pickup != Pickup::None && isWanted(item.pickup) &&
            (!best || tileDistance(item.tile, near) < tileDistance(best->tile, near)))
            best = {Quest::Kind::Collect, item.tile};
    }
    return best;
}

std::optional<Quest> orderToKill(const GameState& state, TilePos origin) {
    for (const ActorSlot slot : state.actors) {
        if (const Actor& actor = state.actorPool[slot]; actor.shootable && actor.origin == origin)
            return Quest{.kind = Quest::Kind::Hunt, .tile = tileOf(actor.position), .foeId = actor.id};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Quest> ordersFor(const Definitions& definitions, const GameState& state, const ExitPlan& plan) {
    using Kind = PlanStep::Kind;
    for (const PlanStep& step : plan.steps) {
        const int lackedKeys = step.keys & kEveryKey & ~state.inventory.keys;
        const auto hasTheKey = [&](Pickup pickup) { return (definitions.of(pickup).keys & lackedKeys) != 0; };
        switch (step.kind) {
        case Kind::TakeKey:
            if (lackedKeys != 0)
                return orderToCollect(state, step.tile, hasTheKey);
            break;
        case Kind::KillKeyHolder:
            if (lackedKeys == 0)
                break;
            if (const auto kill = orderToKill(state, step.tile)) {
                // A key that is dropped when the list of items is full is lost.
                return hasRoomForDrop(definitions, state)
                           ? kill
                           : orderToCollect(state, state.player.tile, [&](Pickup pickup) {
                                 return !isRefused(definitions, state.inventory, pickup);
                             });
            }
            return orderToCollect(state, state.player.tile, hasTheKey);
        case Kind::Push:
        case Kind::OpenRemotely:
            if (state.objects[step.tile] == 0)
                break;
            [[fallthrough]];
        case Kind::UseSwitch: return Quest{Quest::Kind::Use, step.from + stepOf(step.direction), step.direction};
        case Kind::StepOnVictory:
        case Kind::StepOnExit: return Quest{Quest::Kind::Enter, step.tile};
        case Kind::TakeSpear: return Quest{Quest::Kind::Collect, step.tile};
        case Kind::KillBoss: return orderToKill(state, step.tile);
        }
    }
    return std::nullopt;
}

}  // namespace ww::solve
