#include "engine/rules/cast_faults.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// The state that the game switches an actor to because of what it does in another.
std::optional<State> stateNeededBy(Think think) {
    switch (think) {
    case Think::Watch:
    case Think::Patrol: return State::Chase1;
    case Think::Hunt:
    case Think::Hound:
    case Think::Skirmish:
    case Think::Weave: return State::Attack1;
    case Think::VictoryRun: return State::Jump1;
    default: return std::nullopt;
    }
}

std::optional<State> stateNeededBy(Action action) {
    switch (action) {
    case Action::DeathCamera: return State::Replay;
    case Action::ContinueVolley: return State::Rest1;
    case Action::Revive: return State::Hover1;
    default: return std::nullopt;
    }
}

std::vector<State> statesNeededBy(Role role) {
    switch (role) {
    case Role::Regular:
    case Role::Boss: return {State::Chase1, State::Dying1};
    case Role::Scenery: return {State::Dying1};
    case Role::Projectile: return {State::Fly1};
    default: return {};
    }
}

/// The field that an action cannot do without, if the actor lacks it.
std::string_view fieldMissingFor(Action action, const ActorInfo& actor) {
    switch (action) {
    case Action::Launch:
    case Action::ShootAndLaunchLeft:
    case Action::ShootAndLaunchRight: return actor.projectile ? "" : "projectile";
    case Action::Become: return actor.becomes ? "" : "becomes";
    case Action::LeaveTrail: return actor.trail ? "" : "trail";
    default: return "";
    }
}

std::string faultOfProjectile(const Cast& cast, std::optional<ActorKind> projectile) {
    if (!projectile || cast.of(*projectile).role == Role::Projectile)
        return {};
    return fmt::format("its \"projectile\", {}, must have the role \"projectile\"", cast.of(*projectile).id);
}

}  // namespace

std::string faultOf(const Cast& cast, const ActorInfo& actor) {
    if (actor.states.empty())
        return "it needs \"states\", or to be \"like\" another actor";
    for (const State needed : statesNeededBy(actor.role)) {
        if (actor.findState(needed) == nullptr)
            return fmt::format("an actor with its role needs the state \"{}\"", cast.nameOf(needed));
    }
    for (const StateRow& row : actor.states) {
        const bool hasOwnAttacks = actor.pursuit && row.think == Think::Hunt;
        for (const auto needed : {std::optional(row.next), hasOwnAttacks ? std::nullopt : stateNeededBy(row.think),
                                  stateNeededBy(row.onLeaving)}) {
            if (needed && needed != State::Remove && actor.findState(*needed) == nullptr) {
                return fmt::format("its state \"{}\" leads to \"{}\", which it does not have", cast.nameOf(row.id),
                                   cast.nameOf(*needed));
            }
        }
        if (const std::string_view field = fieldMissingFor(row.onLeaving, actor); !field.empty())
            return fmt::format("the action of its state \"{}\" needs the field \"{}\"", cast.nameOf(row.id), field);
    }
    if (actor.trail && actor.trailState && cast.of(*actor.trail).findState(*actor.trailState) == nullptr)
        return fmt::format("its \"trailState\" must be a state of {}", cast.of(*actor.trail).id);
    return faultOfProjectile(cast, actor.projectile);
}

std::string faultOf(const Cast& cast, const WeaponInfo& weapon) {
    if (weapon.steps.empty())
        return "it needs \"steps\", or to be \"like\" another weapon";
    if (weapon.attack == Attack::Projectile && !weapon.projectile)
        return "its \"attack\" needs the field \"projectile\"";
    return faultOfProjectile(cast, weapon.projectile);
}

}  // namespace ww
