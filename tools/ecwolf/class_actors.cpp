#include "engine/sim/units.h"
#include "tools/ecwolf/class_compiler.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace ww {
namespace {

constexpr int kUnitsPerSpeed = kTileUnits / 128;
constexpr int kUnitsPerPixel = kTileUnits / 64;
constexpr int kFastestSpeed = 32768;
constexpr int kMostPoints = 1'000'000;

}  // namespace

/// Writes out the states that a class can reach as rows. A frame's action runs as it is entered, and a row's as it is
/// left, so a frame with an action becomes a row of one tic and another for the rest.
class ClassCompiler::ActorBuilder {
public:
    ActorBuilder(ClassCompiler& compiler, ClassDraft& draft, ActorInfo& actor)
        : m_compiler(compiler), m_draft(draft), m_actor(actor) {}

    void build() {
        m_actor.states.clear();
        const int spawn = m_draft.frameAt("spawn");
        if (m_actor.role == Role::Projectile) {
            enter(State::Fly1, spawn, Mood::Flying, "fly");
            enterIfThere(State::Explode1, "death", "explode");
        } else {
            enterAsActor(spawn);
        }
        for (; !m_waiting.empty(); m_waiting.pop_front())
            addRows(m_waiting.front());
        for (const auto& [copy, original] : m_copies) {
            StateRow row = *std::ranges::find(m_actor.states, original, &StateRow::id);
            row.id = copy;
            m_actor.states.push_back(row);
        }
        m_actor.indexStates();
    }

private:
    /// The same frames act differently before the actor has noticed the player.
    enum class Mood : std::uint8_t { Alert, Watching, Flying };

    struct Visit {
        int frame = -1;
        Mood mood = Mood::Alert;
        State id = State::Stand;
        std::string family;
    };

    void enterAsActor(int spawn) {
        const bool watches = m_actor.role == Role::Regular || m_actor.role == Role::Boss;
        enter(State::Stand, spawn, watches ? Mood::Watching : Mood::Alert, "stand");
        const int see = m_draft.frameAt("see");
        enter(State::Chase1, see >= 0 ? see : spawn, Mood::Alert, "chase");
        enter(State::Dying1, m_draft.frameAt("death"), Mood::Alert, "dying");
        enterIfThere(State::Attack1, m_draft.labels.contains("missile") ? "missile" : "melee", "attack");
        if (m_actor.painChance > 0) {
            enterIfThere(State::FlinchOdd, "pain", "flinch");
            enterIfThere(State::FlinchEven, "pain", "flinch");
        }
        enterIfThere(State::Rest1, " rest", "rest");
        enterIfThere(State::Hover1, " hover", "hover");
        if (watches)
            addPatrol(m_draft.frameAt(m_draft.labels.contains("path") ? "path" : "see"));
        const auto isScripted = [&](const char* label) {
            return m_draft.frameAt(label) >= 0 && !m_draft.frames[m_draft.frameAt(label)].stockRow;
        };
        if (!m_draft.stockActor || std::ranges::any_of(std::array{"see", "melee", "missile"}, isScripted))
            beginPursuit();
    }

    void beginPursuit() {
        constexpr int kPlayerPixels = 22;
        const bool isWolfenstein = m_draft.has(" wolfenstein") || m_draft.stockActor;
        const auto number = [&](const char* name, double ofWolfenstein, double usual) {
            return std::clamp(m_compiler.numberOf(m_draft, name).value_or(isWolfenstein ? ofWolfenstein : usual), 0.0,
                              4096.0);
        };
        m_actor.pursuit = {
            .shoots = m_draft.labels.contains("missile"),
            .reach = std::max<int>(kPersonalSpace,
                                   static_cast<int>(number("meleerange", 42, 44) + kPlayerPixels) * kUnitsPerPixel),
            .odds = static_cast<int>(208 * number("missilefrequency", 0.08, 1)),
            .leastOdds = std::max(0, 256 - static_cast<int>(number("minmissilechance", 256, 200)))};
        if (const int melee = shownFrom(m_draft.frameAt("melee")); melee >= 0)
            m_actor.pursuit->melee = stateFor(melee, Mood::Alert, "attack");
    }

    /// Past the frames that take no time and do nothing.
    [[nodiscard]] int shownFrom(int frame) const {
        for (std::size_t steps = 0; frame >= 0 && steps < m_draft.frames.size(); ++steps) {
            const ScriptState* script = m_draft.frames[frame].script;
            if (script == nullptr || (!script->sprite.empty() && (script->tics != 0 || !script->action.name.empty())))
                return frame;
            frame = m_draft.frameAfter(frame);
        }
        return -1;
    }

    void enter(State id, int frame, Mood mood, const std::string& family) {
        frame = shownFrom(frame);
        if (frame < 0) {
            m_actor.states.push_back({.id = id,
                                      .frame = -1,
                                      .tics = id == State::Dying1 || id == State::Fly1 ? 1 : 0,
                                      .next = State::Remove});
        } else if (const auto [known, isNew] = m_ids.try_emplace({frame, mood}, id); isNew) {
            m_waiting.push_back({frame, mood, id, family});
        } else {
            m_copies.emplace_back(id, known->second);
        }
    }

    void enterIfThere(State id, const std::string& label, const std::string& family) {
        if (m_draft.labels.contains(label))
            enter(id, m_draft.frameAt(label), Mood::Alert, family);
    }

    State freshState(const std::string& family) {
        std::vector<std::string>& names = m_compiler.m_game.cast.stateNames;
        const std::string name = fmt::format("{}-s{}", family, ++m_counts[family]);
        const auto found = std::ranges::find(names, name);
        const auto number = found - names.begin();
        if (found == names.end())
            names.push_back(name);
        return static_cast<State>(number);
    }

    State stateFor(int frame, Mood mood, const std::string& family) {
        frame = shownFrom(frame);
        if (frame < 0)
            return State::Remove;
        if (!m_ids.contains({frame, mood})) {
            const ClassFrame& shown = m_draft.frames[frame];
            const bool lasts = shown.stockRow ? shown.stockRow->id == State::Dead : shown.script->tics < 0;
            const State id =
                family == "dying" && lasts && !std::exchange(m_hasDead, true) ? State::Dead : freshState(family);
            m_ids[{frame, mood}] = id;
            m_waiting.push_back({frame, mood, id, family});
        }
        return m_ids[{frame, mood}];
    }

    /// A patrol has the original's six states at most, by which the rest of the program knows it.
    void addPatrol(int first) {
        int number = static_cast<int>(State::Patrol1);
        first = shownFrom(first);
        for (int frame = first; frame >= 0 && number <= static_cast<int>(State::Patrol4);) {
            const ClassFrame& shown = m_draft.frames[frame];
            const SpriteFrame sprite = m_compiler.spriteOf(m_draft, frame);
            const bool walks = shown.stockRow ? shown.stockRow->think != Think::None
                                              : chases(shown.script->thinker) || chases(shown.script->action);
            m_actor.states.push_back({.id = static_cast<State>(number),
                                      .frame = -1,
                                      .sprite = sprite.sprite,
                                      .views = sprite.views,
                                      .tics = shown.stockRow ? shown.stockRow->tics : std::max(shown.script->tics, 1),
                                      .think = walks ? Think::Patrol : Think::None,
                                      .next = static_cast<State>(number + 1)});
            frame = shownFrom(m_draft.frameAfter(frame));
            if (frame < 0 || frame == first || number++ == static_cast<int>(State::Patrol4)) {
                m_actor.states.back().next = State::Patrol1;
                return;
            }
        }
    }

    static bool chases(const ScriptCall& call) { return lowerCased(call.name) == "a_chase"; }

    void addRows(const Visit& visit) {
        const ClassFrame& frame = m_draft.frames[visit.frame];
        const SpriteFrame sprite = m_compiler.spriteOf(m_draft, visit.frame);
        StateRow row = frame.stockRow.value_or(StateRow());
        std::tie(row.id, row.frame, row.sprite, row.views) = std::tuple(visit.id, -1, sprite.sprite, sprite.views);
        row.next = stateFor(m_draft.frameAfter(visit.frame), visit.mood, visit.family);
        if (frame.stockRow) {
            // ECWolf ends the game for the stock bosses by their names alone.
            if (row.onLeaving == Action::DeathCamera) {
                row.onLeaving = Action::None;
                addDeed(row, {.kind = Deed::Kind::BossDeath});
            }
            m_actor.states.push_back(row);
            return;
        }
        const ScriptState& script = *frame.script;
        const bool lasts = script.tics < 0;
        row.tics = lasts ? 0 : std::max(script.tics, 1);
        if (lasts || (row.next == State::Remove && visit.mood == Mood::Watching))
            row.next = row.id;
        if (visit.mood == Mood::Flying) {
            row.think = Think::Fly;
            row.tics = lasts ? 4 : row.tics;
        }
        StateRow rest = row;
        for (const ScriptCall* call : {&script.action, &script.thinker}) {
            if (!readThinker(*call, visit, row) && !readAction(*call, visit, row))
                m_compiler.passOver(m_draft, frame, *call);
        }
        if (chases(script.action) && visit.mood == Mood::Alert && !std::exchange(m_isSlowed, true)) {
            // It moves once in the whole frame, and not in each tic.
            m_actor.idleSpeed /= std::max(row.tics, 1);
            m_actor.alertSpeed /= std::max(row.tics, 1);
        }
        if ((row.onLeaving != Action::None || row.deed >= 0) && row.tics != 1) {
            rest.id = freshState(visit.family);
            rest.think = row.think;
            rest.tics = std::max(row.tics - 1, 0);
            rest.next = rest.tics == 0 ? rest.id : rest.next;
            std::tie(row.tics, row.next) = std::pair(1, rest.id);
            m_actor.states.insert(m_actor.states.end(), {row, rest});
        } else {
            m_actor.states.push_back(row);
        }
    }

    bool readThinker(const ScriptCall& call, const Visit& visit, StateRow& row) {
        const std::string name = lowerCased(call.name);
        if (name == "a_look" || name == "a_lookex" || (name == "a_chase" && visit.mood == Mood::Watching)) {
            row.think = m_actor.isEnemy() ? Think::Watch : row.think;
            return m_actor.isEnemy();
        }
        if (name != "a_chase" || !m_actor.pursuit || !m_actor.isEnemy())
            return false;
        const auto flags = static_cast<int>(number(call, 2));
        row.think = m_actor.role == Role::Ghost ? Think::Haunt : Think::Hunt;
        Pursuit& pursuit = *m_actor.pursuit;
        std::tie(pursuit.dodges, pursuit.backsOff, pursuit.alwaysDodges) =
            std::tuple((flags & 1) == 0, (flags & 2) != 0, (flags & 16) != 0);
        if (const int melee = shownFrom(m_draft.frameAt(lowerCased(textIn(call, 0)))); melee >= 0)
            pursuit.melee = stateFor(melee, Mood::Alert, "attack");
        if (const std::string missile = lowerCased(textIn(call, 1)); m_draft.labels.contains(missile) &&
                                                                     !std::exchange(pursuit.shoots, true) &&
                                                                     !m_draft.labels.contains("melee"))
            enterIfThere(State::Attack1, missile, "attack");
        return true;
    }

    double number(const ScriptCall& call, std::size_t index, double usual = 0) {
        return m_compiler.numberIn(m_draft, call, index, usual);
    }

    void addDeed(StateRow& row, Deed deed) {
        row.deed = static_cast<int>(m_actor.deeds.size());
        m_actor.deeds.push_back(std::move(deed));
    }

    bool readAction(const ScriptCall& call, const Visit& visit, StateRow& row) {
        const std::string name = lowerCased(call.name);
        if (name == "a_scream") {
            row.onLeaving = Action::DeathCry;
        } else if (name == "a_pain" || name == "a_playsound") {
            row.onLeaving = Action::Shout;
            row.sound = m_compiler.soundNamed(textIn(call, 0));
            if (name == "a_pain")
                m_compiler.readSound(m_draft, "painsound", row.sound);
        } else if (name == "a_wolfattack") {
            row.onLeaving = Action::Shoot;
            m_actor.marksman = number(call, 2, 1) * 128 / std::max(number(call, 4, 128), 1.0) < 0.84;
            m_actor.damagePercent = static_cast<int>(std::clamp(number(call, 3, 64) * 100 / 64, 0.0, 10'000.0));
            if (const std::string sound = textIn(call, 1); !sound.empty() && sound != "*")
                m_actor.attackSound = m_compiler.soundNamed(sound);
        } else if (name == "a_meleeattack") {
            row.onLeaving = Action::Shout;
            row.sound = textIn(call, 2).empty() ? m_actor.attackSound : m_compiler.soundNamed(textIn(call, 2));
            addDeed(row, {Deed::Kind::Strike, m_compiler.formulaIn(m_draft, call, 0),
                          static_cast<int>(256 * std::clamp(number(call, 1, 0.6275), 0.0, 1.0))});
        } else if (name == "a_explode") {
            row.onLeaving = Action::Explode;
            m_actor.blastDamage = static_cast<int>(std::clamp(number(call, 0, 128), 0.0, 65'535.0));
            m_actor.blastRadius = static_cast<int>(std::clamp(std::ceil(number(call, 1, 128) / 64) - 1, 1.0, 16.0));
        } else if (name == "a_dormant") {
            row.onLeaving = Action::Revive;
            if (!m_draft.labels.contains(" hover") && !std::exchange(m_revives, true))
                enter(State::Hover1, m_draft.frameAt(call.arguments.empty() ? "see" : lowerCased(textIn(call, 0))),
                      Mood::Watching, "hover");
        } else if (name == "a_jump" || name == "a_jumpif") {
            readJump(call, visit, row);
        } else if (name == "a_custommissile" || name == "a_spawnitem" || name == "a_spawnitemex") {
            return readSpawn(call, row);
        } else if (name == "exit_victory") {
            row.onLeaving = Action::Win;
        } else {
            return readSignal(name, row);
        }
        return true;
    }

    bool readSignal(const std::string& name, StateRow& row) {
        using enum Deed::Kind;
        for (const auto& [action, kind] : {std::pair{"a_bossdeath", BossDeath},
                                           {"a_alertmonsters", Alarm},
                                           {"exit_normal", Exit},
                                           {"exit_secret", SecretExit}}) {
            if (name == action) {
                addDeed(row, {.kind = kind});
                return true;
            }
        }
        return false;
    }

    void readJump(const ScriptCall& call, const Visit& visit, StateRow& row) {
        const bool isByChance = lowerCased(call.name) == "a_jump";
        Deed deed{Deed::Kind::Branch, isByChance ? Formula::of(1) : m_compiler.formulaIn(m_draft, call, 0),
                  isByChance ? static_cast<int>(number(call, 0)) : 256};
        for (std::size_t index = 1; index < call.arguments.size(); ++index) {
            const ScriptArgument& target = call.arguments[index];
            const bool isLabel = !target.empty() && target.front().kind == Token::Kind::Text;
            const int frame = isLabel ? m_draft.frameAt(lowerCased(target.front().text))
                                      : visit.frame + static_cast<int>(number(call, index));
            if (frame >= 0 && frame < std::ssize(m_draft.frames) && (isLabel || frame != visit.frame))
                deed.choices.push_back(stateFor(frame, visit.mood, visit.family));
        }
        addDeed(row, std::move(deed));
    }

    bool readSpawn(const ScriptCall& call, StateRow& row) {
        ClassDraft* spawned = m_compiler.classIn(m_draft, call, 0);
        if (spawned == nullptr || (spawned->family != Family::Actor && spawned->family < Family::Inventory))
            return false;
        if (spawned->family >= Family::Inventory) {
            addDeed(row, {.kind = Deed::Kind::Drop, .pickup = m_compiler.pickupOf(*spawned)});
            return true;
        }
        const ActorKind kind = m_compiler.actorOf(*spawned);
        const Role role = roleOf(*spawned);
        if (role == Role::Projectile) {
            const bool isAimed = lowerCased(call.name) == "a_custommissile";
            addDeed(row, {.kind = Deed::Kind::Launch,
                          .amount = isAimed ? m_compiler.formulaIn(m_draft, call, 3) : Formula(),
                          .projectile = kind});
            return true;
        }
        std::optional<ActorKind>& field = role == Role::Prop ? m_actor.trail : m_actor.becomes;
        if (m_spawnedRoles.insert(role == Role::Prop).second)
            field = kind;
        if (role == Role::Prop)
            m_actor.trailState.reset();
        row.onLeaving = field != kind ? Action::None : role == Role::Prop ? Action::LeaveTrail : Action::Become;
        return field == kind || role == Role::Prop;
    }

    ClassCompiler& m_compiler;
    ClassDraft& m_draft;
    ActorInfo& m_actor;
    std::map<std::pair<int, Mood>, State> m_ids;
    std::deque<Visit> m_waiting;
    std::vector<std::pair<State, State>> m_copies;
    std::map<std::string, int> m_counts;
    std::set<bool> m_spawnedRoles;
    bool m_hasDead = false;
    bool m_isSlowed = false;
    bool m_revives = false;
};

Role ClassCompiler::roleOf(const ClassDraft& draft) {
    if (draft.has("missile"))
        return Role::Projectile;
    const bool chases = std::ranges::any_of(draft.frames, [](const ClassFrame& frame) {
        return frame.stockRow ? frame.stockRow->think == Think::Haunt
                              : lowerCased(frame.script->thinker.name) == "a_chase" ||
                                    lowerCased(frame.script->action.name) == "a_chase";
    });
    if (!draft.has("shootable"))
        return chases ? Role::Ghost : Role::Prop;
    if (!draft.has("ismonster") && !draft.has("countkill") && !chases)
        return Role::Scenery;
    return draft.has("ambush") ? Role::Boss : Role::Regular;
}

ActorKind ClassCompiler::actorOf(ClassDraft& draft) {
    if (!draft.actor) {
        draft.actor = static_cast<ActorKind>(m_game.cast.actors.size());
        m_game.cast.actors.push_back({.id = idFor(draft)});
        m_unbuilt.push_back(&draft);
    }
    return *draft.actor;
}

void ClassCompiler::readActorProperties(ClassDraft& draft, ActorInfo& actor) {
    for (std::size_t skill = 0; skill < actor.hitPoints.size(); ++skill) {
        const double stated =
            numberOf(draft, "health", skill)
                .value_or(property(draft, "health") != nullptr && skill > 0 ? actor.hitPoints[skill - 1]
                                                                            : actor.hitPoints[skill]);
        actor.hitPoints[skill] = std::clamp(static_cast<int>(stated), 0, kMostPoints);
    }
    const auto unitsOf = [](double speed) {
        return static_cast<int>(std::clamp(std::round(speed * kUnitsPerSpeed), 0.0, 1.0 * kFastestSpeed));
    };
    if (const auto speed = numberOf(draft, "speed")) {
        actor.idleSpeed = unitsOf(*speed);
        actor.alertSpeed = unitsOf(numberOf(draft, "speed", 1).value_or(*speed));
    }
    readWhole(draft, "points", actor.score, kMostPoints);
    readWhole(draft, "painchance", actor.painChance, 256);
    readWhole(draft, "sighttime", actor.reactionTics, 0xFFFF);
    if (property(draft, "sighttime") != nullptr)
        actor.reactionDivisor = std::clamp(static_cast<int>(numberOf(draft, "sighttime", 1).value_or(0)), 0, 255);
    const bool flies = actor.role == Role::Projectile;
    readSound(draft, "seesound", flies ? actor.launchSound : actor.alertSound);
    readSound(draft, "attacksound", actor.attackSound);
    if (flies)
        readSound(draft, "deathsound", actor.wallSound);
    else if (const ScriptCall* cry = property(draft, "deathsound"))
        actor.deathSounds = m_shelf.soundsNamed(lowerCased(textIn(*cry, 0)), m_game);
    if (const ScriptCall* damage = property(draft, "damage"); damage != nullptr && !damage->arguments.empty()) {
        Formula roll = formulaIn(draft, *damage, 0);
        if (!damage->arguments.front().front().is("("))
            roll.terms.insert(roll.terms.end(), {{Formula::Step::Number, 1},
                                                 {Formula::Step::Number, 8},
                                                 {Formula::Step::Random},
                                                 {Formula::Step::Multiply}});
        actor.damageRoll = std::move(roll);
    }
    if (const auto drops = draft.properties.find("dropitem"); drops != draft.properties.end()) {
        // It can drop only one thing here, and a key matters most.
        actor.drop = Pickup::None;
        for (const ScriptCall* call : drops->second) {
            const Pickup drop = dropOf(draft, *call);
            if (m_game.of(drop).keys != 0 && m_game.of(actor.drop).keys != 0)
                draft.result.object.doubt = "the keys that " + draft.result.name + " drops";
            if (actor.drop == Pickup::None || m_game.of(drop).keys != 0)
                actor.drop = drop;
        }
    }
}

void ClassCompiler::buildActor(ClassDraft& draft) {
    const auto place = static_cast<std::size_t>(*draft.actor);
    ActorInfo actor = draft.stockActor ? m_game.of(*draft.stockActor)
                                       : ActorInfo{.hitPoints = {1000, 1000, 1000, 1000},
                                                   .reactionTics = 1,
                                                   .damageRoll = Formula(),
                                                   .painChance = draft.has(" wolfenstein") ? 256 : 0};
    actor.id = m_game.cast.actors[place].id;
    actor.name = draft.result.name;
    actor.like = draft.stockActor;
    actor.role = roleOf(draft);
    actor.firstSprite = -1;
    actor.opensDoors = draft.has("canusewalls");
    actor.isUncounted = !draft.has("countkill");
    readActorProperties(draft, actor);
    ActorBuilder(*this, draft, actor).build();
    actor.firstSprite = actor.states.front().sprite;
    actor.isDoubtful = !draft.result.object.doubt.empty();
    m_game.cast.actors[place] = std::move(actor);
}

}  // namespace ww
