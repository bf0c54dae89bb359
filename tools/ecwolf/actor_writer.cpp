#include "tools/ecwolf/class_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ww {
namespace {

/// What only an actor's states can say in DECORATE.
auto conductOf(const ActorInfo& actor) {
    return std::tie(actor.role, actor.states, actor.marksman, actor.damagePercent, actor.projectile, actor.becomes,
                    actor.trail, actor.trailState, actor.blastDamage, actor.blastRadius, actor.criesAtOnce,
                    actor.pursuit, actor.deeds);
}

bool thinks(const ActorInfo& actor, Think think) {
    return std::ranges::count(actor.states, think, &StateRow::think) > 0;
}

std::string speedOf(int units) {
    return fmt::format("{:.5g}", units / 512.0);
}

}  // namespace

bool ClassWriter::actsLike(const ActorInfo& actor, const ActorInfo& model, int depth) const {
    constexpr int kLongestChain = 4;
    return conductOf(actor) == conductOf(model) &&
           std::ranges::all_of(std::array{actor.projectile, actor.becomes, actor.trail},
                               [&](std::optional<ActorKind> other) {
                                   return !other || depth == kLongestChain || isKnown(*other, depth + 1);
                               });
}

bool ClassWriter::isKnown(ActorKind kind, int depth) const {
    if (static_cast<std::size_t>(kind) >= m_known.cast.actors.size())
        return false;
    ActorInfo actor = m_game.of(kind);
    actor.name = m_known.of(kind).name;
    return actor == m_known.of(kind) && isKnown(actor.drop) && actsLike(actor, actor, depth);
}

std::string ClassWriter::actorClass(ActorKind kind, State first, int firstSprite) {
    ActorInfo actor = m_game.of(kind);
    if (firstSprite >= 0) {
        actor.firstSprite = firstSprite;
        actor.indexStates();
    }
    const auto classOfKind = [&](ActorKind wanted) {
        return findKnown([&](const ThingClass& thing) {
            return thing.object.isActor() && thing.object.actor == wanted && thing.object.state == first;
        });
    };
    if (const ThingClass* known = actor == m_game.of(kind) && isKnown(kind) ? classOfKind(kind) : nullptr)
        return known->name;
    const auto [name, isNew] =
        nameFor(fmt::format("actor {} {} {}", actor.id, static_cast<int>(first), actor.firstSprite), actor.id);
    if (!isNew)
        return name;
    if (actor.hasAction(Action::DeathCamera))
        m_finalBosses.push_back(name);
    const ActorKind model =
        static_cast<std::size_t>(kind) < m_known.cast.actors.size() ? kind : actor.like.value_or(kind);
    const ThingClass* parent = classOfKind(model);
    // A class cannot take back what its parent drops.
    if (parent != nullptr && actsLike(actor, m_known.of(model), 0) &&
        (actor.drop != Pickup::None || m_known.of(model).drop == Pickup::None)) {
        addClass(name, parent->name, propertiesOf(actor), "");
        return name;
    }
    if (actor.pursuit || !actor.deeds.empty())
        m_errors.insert(
            fmt::format("The states of the actor {} come from DECORATE, and can be changed only there.", actor.id));
    const std::string properties = propertiesOf(actor);
    const std::string states = statesOf(actor, first);
    addClass(name, actor.role == Role::Regular || actor.role == Role::Boss ? "WolfensteinMonster" : "", properties,
             states);
    return name;
}

std::string ClassWriter::propertiesOf(const ActorInfo& actor) {
    std::string text;
    const auto add = [&](std::string_view name, const auto& value) { text += fmt::format("\t{} {}\n", name, value); };
    if (actor.role == Role::Projectile) {
        add("radius", 11);
        add("speed", speedOf(actor.idleSpeed));
        if (!actor.damageRoll)
            add("damage", fmt::format("(random({}, {}))", actor.damage, actor.damage + 31));
        add("seesound", soundOf(actor.launchSound));
        add("deathsound", soundOf(actor.wallSound));
        return text + "\tPROJECTILE\n";
    }
    if (actor.role == Role::Prop)
        return actor.findState(State::Dead) != nullptr ? "\t+ISMONSTER\n" : "";
    add("health", fmt::format("{}", fmt::join(actor.hitPoints, ", ")));
    add("points", actor.score);
    add("deathsound", soundOf(actor.deathSounds));
    if (actor.drop != Pickup::None)
        add("dropitem", dropOf(actor.drop));
    if (actor.role == Role::Scenery)
        return text + "\tradius 32\n\t+SOLID\n\t+SHOOTABLE\n";
    add("speed", fmt::format("{}, {}", speedOf(actor.idleSpeed), speedOf(actor.alertSpeed)));
    add("sighttime", actor.reactionDivisor > 0 ? fmt::format("{}, {}", actor.reactionTics, actor.reactionDivisor)
                                               : std::to_string(std::max(actor.reactionTics, 1)));
    add("seesound", soundOf(actor.alertSound));
    add("attacksound", soundOf(actor.attackSound));
    if (thinks(actor, Think::Haunt))
        add("damage", fmt::format("({})", 2 * actor.damagePercent / 100));
    // These attack as often from any distance.
    if (thinks(actor, Think::Skirmish) || thinks(actor, Think::Weave)) {
        add("missilefrequency", 0);
        add("minmissilechance", thinks(actor, Think::Skirmish) ? 248 : 254);
    }
    if (actor.role != Role::Ghost)
        text += fmt::format("\t{}CANUSEWALLS\n\t{}AMBUSH\n", actor.opensDoors ? '+' : '-',
                            actor.role == Role::Boss ? '+' : '-');
    return text;
}

std::string ClassWriter::thinkerOf(const ActorInfo& actor, Think think) {
    switch (think) {
    case Think::Watch: return "A_Look";
    case Think::Patrol:
    case Think::Hunt: return "A_Chase";
    case Think::Haunt: return R"(A_Chase("*", "*", 1))";
    case Think::Skirmish: return R"(A_Chase("*", "*", 2))";
    case Think::Hound:
    case Think::Weave: return R"(A_Chase("*", "*", 16))";
    case Think::VictoryRun:
    case Think::VictoryJump:
        m_errors.insert(fmt::format("The actor {} makes the closing run, which only ECWolf's own hero can.", actor.id));
        break;
    default: break;
    }
    return "";
}

std::vector<std::string> ClassWriter::actionsOf(const ActorInfo& actor, const StateRow& row) {
    const auto scaled = [&](int damage) { return damage * actor.damagePercent / 100; };
    const std::string shot =
        fmt::format(R"(A_WolfAttack(0, "*", {}, {}))", actor.marksman ? "0.667" : "1.0", std::max(scaled(64), 1));
    const auto launch = [&](int degrees) {
        return fmt::format("A_CustomMissile({}, 0, 0, {})",
                           scriptString(actorClass(actor.projectile.value_or(ActorKind::Rocket), State::Fly1)),
                           degrees);
    };
    const auto play = [&](int sound) { return fmt::format("A_PlaySound({})", soundOf(sound)); };
    switch (row.onLeaving) {
    case Action::Shoot: return {shot};
    case Action::DeathCry: return {"A_Scream"};
    case Action::Bite:
        return {fmt::format("A_MeleeAttack(random(0, {}), 0.7, {})", scaled(15), soundOf(actor.attackSound))};
    case Action::Launch: return {launch(0)};
    case Action::ShootAndLaunchRight: return {shot, launch(-4)};
    case Action::ShootAndLaunchLeft: return {shot, launch(4)};
    case Action::ShootAndMaul: return {shot, fmt::format("A_MeleeAttack({}, 1.0)", scaled(10))};
    case Action::Footstep:
    case Action::Sound:
    case Action::Shout: return {play(row.sound)};
    case Action::Become:
        return {fmt::format("A_SpawnItemEx({}, 0, 0, 0, 0, 0, 0, 0, 1)",
                            scriptString(actorClass(*actor.becomes, m_game.of(*actor.becomes).row(State::Chase1).id)))};
    case Action::LeaveTrail:
        return {fmt::format("A_SpawnItem({})",
                            scriptString(actorClass(
                                *actor.trail, actor.trailState.value_or(m_game.of(*actor.trail).states.front().id))))};
    case Action::Explode:
        if (actor.blastDamage == 0)
            return {play(actor.attackSound)};
        return {play(actor.attackSound),
                fmt::format("A_Explode({}, {}, 1, false, 42)", actor.blastDamage, 64 * (actor.blastRadius + 1) - 22)};
    case Action::ContinueVolley: return {R"(A_Jump(128, "See"))", R"(A_Jump(85, "Resting"))"};
    case Action::Revive: return {R"(A_Dormant("Hovering"))"};
    case Action::DeathCamera: return {"A_BossDeath"};
    case Action::Win: return {"Exit_Victory"};
    default: return {};
    }
}

std::string ClassWriter::statesOf(const ActorInfo& actor, State first) {
    using enum State;
    const bool flinchesEitherWay = actor.findState(FlinchOdd) != nullptr;
    const std::array<std::pair<State, std::string_view>, 8> entries{
        {{first, "Spawn"},
         {Patrol1, "Path"},
         {Chase1, "See"},
         {Attack1, thinks(actor, Think::Hound) ? "Melee" : "Missile"},
         {flinchesEitherWay ? FlinchOdd : FlinchEven, "Pain"},
         {actor.role == Role::Projectile ? Explode1 : Dying1, "Death"},
         {Rest1, "Resting"},
         {Hover1, "Hovering"}}};
    const auto labelOf = [&](State state) {
        const auto entry = std::ranges::find(entries, state, &decltype(entries)::value_type::first);
        return entry != entries.end() ? std::string(entry->second)
                                      : fmt::format("State{}", actor.findState(state) - actor.states.data());
    };
    std::set<State> goneTo;
    for (std::size_t index = 0; index < actor.states.size(); ++index) {
        if (index + 1 == actor.states.size() || actor.states[index].next != actor.states[index + 1].id)
            goneTo.insert(actor.states[index].next);
    }
    std::string text;
    for (std::size_t index = 0; index < actor.states.size(); ++index) {
        const StateRow& row = actor.states[index];
        bool isLabelled = false;
        for (const auto& [state, label] : entries) {
            if (state == row.id) {
                text += fmt::format("\t\t{}:\n", label);
                isLabelled = true;
            }
        }
        if (!isLabelled && goneTo.contains(row.id))
            text += fmt::format("\t\t{}:\n", labelOf(row.id));
        const std::string frame = "\t\t\t" + frameOf(row.sprite, row.views);
        if (row.id == Dying1 && actor.criesAtOnce)
            text += frame + " 0 A_Scream\n";
        const std::string thinker = thinkerOf(actor, row.think);
        const std::string_view opening = row.id == Dying1                           ? " A_Fall"
                                         : m_game.cast.familyOf(row.id) == "attack" ? " A_FaceTarget"
                                         : thinker.empty()                          ? ""
                                                                                    : " NOP";
        text += fmt::format("{} {}{}{}{}\n", frame, row.tics == 0 ? "-1" : durationOf(row.tics), opening,
                            thinker.empty() ? "" : " ", thinker);
        // An action here runs as its state is entered, so it gets one of its own that takes no time.
        const bool isFinal = row.onLeaving == Action::DeathCamera || row.onLeaving == Action::Win;
        for (const std::string& action : row.tics == 0 ? std::vector<std::string>() : actionsOf(actor, row))
            text += fmt::format("{} {} {}\n", frame, isFinal ? -1 : 0, action);
        if (row.tics == 0 || isFinal || actor.findState(row.next) == nullptr)
            text += "\t\t\tstop\n";
        else if (index + 1 == actor.states.size() || actor.states[index + 1].id != row.next)
            text += fmt::format("\t\t\tgoto {}\n", labelOf(row.next));
    }
    return text;
}

}  // namespace ww
