#pragma once

#include "engine/rules/edition.h"

namespace ww {

// clang-format off
/// An actor's place in Cast::actors. The built-in ones have names here, and a mod's own follow them.
enum class ActorKind : std::uint16_t {
    Guard, Officer, Ss, Mutant, Dog, Ghost, Hans, Gretel, Schabbs, Otto, General, FakeHitler, ArmouredHitler, Hitler,
    Trans, Wilhelm, Ubermutant, DeathKnight, Angel, Spectre, Needle, Fireball, Rocket, Missile, Spark, Smoke, Hero,
    Body, Breakable, Explosive,
};

/// The name of a state within one actor, as its place in Cast::stateNames. A mod's own names follow these.
/// Remove is the successor of an actor's last state.
enum class State : std::uint16_t {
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
    None, Shoot, DeathCry, Bite, Launch, DeathCamera, Footstep, Become, Sound, ShootAndMaul, ShootAndLaunchRight,
    ShootAndLaunchLeft, BeginVolley, ContinueVolley, Win, Revive, Fly, LeaveTrail, Shout, Explode,
};
// clang-format on

struct StateRow {
    State id = State::Stand;
    int frame = 0;    ///< Counted from its actor's first sprite, or -1 if `sprite` is given outright.
    int sprite = -1;  ///< The first of its views.
    int views = 1;    ///< 1; 8, one for each side; or 2, front and back, four sprites apart.
    int tics = 0;     ///< 0 never runs out, so no loop of states can take no time.
    Think think = Think::None;
    Action onLeaving = Action::None;
    int sound = -1;  ///< For the actions that do nothing but sound.
    State next = State::Stand;
    int deed = -1;  ///< Its place in ActorInfo::deeds, if the state has one.

    bool operator==(const StateRow&) const = default;
};

}  // namespace ww
