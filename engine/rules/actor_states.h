#pragma once

#include "engine/rules/edition.h"

#include <span>

namespace ww {

// clang-format off
enum class ActorKind : std::uint8_t {
    Guard, Officer, Ss, Mutant, Dog, Ghost, Hans, Gretel, Schabbs, Otto, General, FakeHitler, ArmouredHitler, Hitler,
    Trans, Wilhelm, Ubermutant, DeathKnight, Angel, Spectre, Needle, Fireball, Rocket, Missile, Spark, Smoke, Hero,
    Body,
};

/// Names a state within one kind of actor. Remove is the successor of an actor's last state.
enum class State : std::uint8_t {
    Stand, Patrol1, Patrol1Pause, Patrol2, Patrol3, Patrol3Pause, Patrol4, Chase1, Chase1Pause, Chase2, Chase3,
    Chase3Pause, Chase4, Attack1, Attack2, Attack3, Attack4, Attack5, Attack6, Attack7, Attack8, Attack9, FlinchOdd,
    FlinchEven, Dying1, Dying2, Dying3, Dying4, Dying5, Dying6, Dying7, Dying8, Dying9, Dead, Red1, Red2, Orange1,
    Orange2, Pink1, Pink2, Blue1, Blue2, Replay, Rest1, Rest2, Rest3, Rest4, Rest5, Rest6, Rest7, Hover1, Hover2,
    Hover3, Hover4, Dormant, Fly1, Fly2, Fly3, Fly4, Explode1, Explode2, Explode3, Puff1, Puff2, Puff3, Puff4,
    MissilePuff1, MissilePuff2, MissilePuff3, MissilePuff4, Run1, Run1Pause, Run2, Run3, Run3Pause, Run4, Jump1,
    Jump2, Jump3, Jump4, Remove,
};

/// What an actor does in each frame of a state.
enum class Think : std::uint8_t {
    None, Watch, Patrol, Hunt, Hound, Haunt, Skirmish, Weave, Fly, VictoryRun, VictoryJump,
};

/// What an actor does as a state runs out.
enum class Action : std::uint8_t {
    None, Shoot, DeathCry, Bite, Launch, DeathCamera, Footstep, LeaveArmour, Squelch, ShootAndMaul,
    ShootAndLaunchRight, ShootAndLaunchLeft, BeginVolley, ContinueVolley, Pant, Win, Revive, Fly, LeaveSmoke, Cheer,
};
// clang-format on

constexpr int kActorKindCount = static_cast<int>(ActorKind::Body) + 1;
constexpr int kStateCount = static_cast<int>(State::Remove) + 1;

struct StateRow {
    State id;
    PerGame sprite;      ///< The first of its views.
    std::uint8_t views;  ///< 1; 8, one for each side; or 2, front and back, four sprites apart.
    std::int16_t tics;   ///< 0 never runs out. Bosses' deaths last as they do with digitized sound on.
    Think think;
    Action onLeaving;
    State next;
};

[[nodiscard]] std::span<const StateRow> statesOf(ActorKind kind);
/// Null if the kind has no such state.
[[nodiscard]] const StateRow* findState(ActorKind kind, State state);
/// Such as "chase-1-pause".
[[nodiscard]] std::string_view nameOf(State state);

}  // namespace ww
