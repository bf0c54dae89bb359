#include "formats/base/text_file.h"
#include "tools/ecwolf/class_compiler.h"
#include "tools/ecwolf/stock_names.h"
#include "tools/ecwolf/stock_translator.h"

#include <fmt/format.h>
#include <utility>

namespace ww {
namespace {

/// Those that are played, and those that make no difference to what can be reached.
constexpr std::string_view kKnownProperties =
    "radius height speed deathsound seesound attacksound secretdeathsound painsound activesound health gibhealth "
    "points dropitem damage sighttime missilefrequency minmissilechance painchance meleerange scale xscale yscale "
    "monster projectile projectilepassheight overheadicon pickupsound amount maxamount interhubamount icon ammotype1 "
    "ammouse1 ammogive1 selectionorder slotnumber slotpriority yadjust bobrangex bobrangey bobspeed bobstyle "
    "backpackamount backpackmaxamount backpackboostamount startitem weaponslot viewheight movebob displayname "
    "damagescreencolor";
constexpr std::string_view kKnownFlags =
    "solid shootable ismonster countkill countitem missile ambush canusewalls alwayspickup dropbasedontarget "
    "noautofire noalert alwaysfast randomize oldrandomchase bright billboard nogrin alwaysgrin dontbob plotonautomap";
constexpr std::string_view kHarmlessActions =
    "a_fall a_facetarget a_activesound a_stop a_light a_light0 a_light1 a_light2 a_gunflash a_raise a_lower "
    "a_weaponready a_weapongrin a_succeed a_zoomfactor a_playsound";

bool isListedIn(std::string_view list, std::string_view word) {
    return fmt::format(" {} ", list).find(fmt::format(" {} ", word)) != std::string::npos;
}

/// "inventory.amount" is "amount".
std::string withoutClass(std::string_view name) {
    return lowerCased(name.substr(name.rfind('.') + 1));
}

void makeMonster(ClassDraft& draft) {
    for (const char* flag : {"ismonster", "solid", "shootable", "countkill", "canusewalls"})
        draft.flags[flag] = true;
}

Family familyOfPickup(const PickupInfo& pickup) {
    if (pickup.life || pickup.isSpear)
        return Family::Custom;
    if (pickup.weapons != 0)
        return Family::Giver;
    return pickup.keys != 0    ? Family::Key
           : pickup.score != 0 ? Family::Score
           : pickup.ammo != 0  ? Family::Ammo
                               : Family::Health;
}

void inheritStockActor(ClassDraft& draft, const ActorInfo& actor, State first) {
    draft.stockActor = draft.actor = draft.result.object.actor;
    if (actor.isShootable())
        makeMonster(draft);
    draft.flags["canusewalls"] = actor.opensDoors;
    draft.flags["ambush"] = actor.role == Role::Boss;
    draft.flags["missile"] = actor.role == Role::Projectile;
    draft.flags["ismonster"] = actor.isEnemy() || draft.stockActor == ActorKind::Body;
    const bool bites = actor.hasAction(Action::Bite);
    const std::array<std::pair<std::string_view, State>, 10> entries{{{"spawn", first},
                                                                      {"path", State::Patrol1},
                                                                      {"see", State::Chase1},
                                                                      {bites ? "melee" : "missile", State::Attack1},
                                                                      {"pain", State::FlinchOdd},
                                                                      {"death", State::Dying1},
                                                                      {"death", State::Explode1},
                                                                      {" replay", State::Replay},
                                                                      {" rest", State::Rest1},
                                                                      {" hover", State::Hover1}}};
    for (const StateRow& row : actor.states) {
        const StateRow* next = actor.findState(row.next);
        draft.frames.push_back(
            {.stockRow = row, .next = next == nullptr ? -1 : static_cast<int>(next - actor.states.data())});
        for (const auto& [label, state] : entries) {
            if (state == row.id)
                draft.labels[std::string(label)] = static_cast<int>(draft.frames.size()) - 1;
        }
        if (row.next == State::Chase1)
            draft.frames.back().label = "see";
    }
}

}  // namespace

int ClassDraft::frameAt(const std::string& label, int offset) const {
    const auto found = labels.find(label);
    return found == labels.end() || found->second + offset >= std::ssize(frames) ? -1 : found->second + offset;
}

int ClassDraft::frameAfter(int frame) const {
    return frames[frame].label.empty() ? frames[frame].next : frameAt(frames[frame].label, frames[frame].offset);
}

ClassCompiler::ClassCompiler(const ClassSources& sources, LumpShelf& shelf, Definitions& game, Remarks& remarks)
    : m_sources(sources), m_shelf(shelf), m_game(game), m_remarks(remarks) {}

ClassTable ClassCompiler::compile() {
    for (const auto& [name, expression] : m_sources.decorate.constants)
        m_constants[name] = compileExpression(expression, m_constants).value_or(Formula()).usualValue();
    declareStock();
    for (const ScriptClass& script : m_sources.decorate.classes)
        declareScripted(script);
    for (const ScriptClass& script : m_sources.decorate.classes) {
        if (ClassDraft* replaced = find(script.replaces))
            replaced->result.replacement = script.name;
        else if (!script.replaces.empty())
            m_remarks.mistakes.add({script.file,
                                    fmt::format("there is no class {} to replace", quotedExcerpt(script.replaces)),
                                    {},
                                    script.line});
    }
    assignKeys();
    for (const ScriptClass& script : m_sources.decorate.classes) {
        if (ClassDraft* draft = find(script.name); draft != nullptr && draft->script == &script)
            finishClass(*draft);
    }
    readPlayer();
    for (; !m_unbuilt.empty(); m_unbuilt.pop_front())
        buildActor(*m_unbuilt.front());
    for (auto& [name, draft] : m_drafts)
        m_table.byName[name] = std::move(draft.result);
    return std::move(m_table);
}

ClassDraft& ClassCompiler::declare(const std::string& name, Family family) {
    ClassDraft& draft = m_drafts[lowerCased(name)];
    draft.result.name = name;
    draft.result.isStock = true;
    draft.family = family;
    return draft;
}

void ClassCompiler::declareStock() {
    for (const auto& [name, family] :
         std::initializer_list<std::pair<const char*, Family>>{{"Actor", Family::Actor},
                                                               {"RandomSpawner", Family::Spawner},
                                                               {"PlayerPawn", Family::Player},
                                                               {"BJPlayer", Family::Player},
                                                               {"Inventory", Family::Inventory},
                                                               {"MapRevealer", Family::Inventory},
                                                               {"Health", Family::Health},
                                                               {"Ammo", Family::Ammo},
                                                               {"Key", Family::Key},
                                                               {"ScoreItem", Family::Score},
                                                               {"ExtraLifeItem", Family::Life},
                                                               {"BackpackItem", Family::Backpack},
                                                               {"CustomInventory", Family::Custom},
                                                               {"KeyGiver", Family::Giver},
                                                               {"WeaponGiver", Family::Giver},
                                                               {"Weapon", Family::Weapon},
                                                               {"WolfWeapon", Family::Weapon}})
        declare(name, family);
    find("ScoreItem")->flags["countitem"] = true;
    find("WolfWeapon")->stockWeapon = Weapon::Pistol;
    ClassDraft& monster = declare("WolfensteinMonster", Family::Actor);
    makeMonster(monster);
    monster.flags[" wolfenstein"] = true;
    for (const StockClass& stock : stockClasses(m_game)) {
        const ObjectDef& object = stock.object;
        ClassDraft& draft =
            declare(stock.name, object.kind == ObjectKind::TurnPoint ? Family::PatrolPoint
                                : object.kind == ObjectKind::Pickup  ? familyOfPickup(m_game.of(object.pickup))
                                                                     : Family::Actor);
        draft.result.object = object;
        draft.stockSprite = object.sprite;
        draft.stockPickup = object.pickup;
        draft.hasPickup = true;
        draft.flags = {{"solid", object.blocking}, {"countitem", m_game.of(object.pickup).treasure}};
        draft.keys = m_game.of(object.pickup).keys;
        if (object.isActor())
            inheritStockActor(draft, m_game.of(object.actor), object.state);
        if (stock.number != 0)
            m_table.byNumber[stock.number] = stock.name;
    }
    find("Clip")->result.ammunition = kBullets;
    find("Clip")->ammunitionClass = find("ClipBox")->ammunitionClass = find("Clip");
    for (int number = 0; const char* name : {"Knife", "Pistol", "MachineGun", "GatlingGun"}) {
        ClassDraft& weapon = declare(name, Family::Weapon);
        weapon.stockWeapon = weapon.result.weapon = static_cast<Weapon>(number++);
    }
}

void ClassCompiler::declareScripted(const ScriptClass& script) {
    const auto blame = [&](std::string cause) {
        m_remarks.mistakes.add({script.file, std::move(cause), {}, script.line});
    };
    if (find(script.name) != nullptr) {
        blame(fmt::format("there is already a class {}", quotedExcerpt(script.name)));
        return;
    }
    const ClassDraft* parent = find(script.parent.empty() ? "Actor" : script.parent);
    ClassDraft& draft = m_drafts[lowerCased(script.name)] = parent != nullptr ? *parent : ClassDraft();
    const std::string doubt = draft.result.object.doubt;
    draft.result = {.name = script.name, .object = {.name = script.name, .doubt = doubt}};
    draft.script = &script;
    draft.keys = 0;
    draft.actor.reset();
    draft.hasPickup = false;
    if (parent == nullptr)
        blame(fmt::format("there is no class {} before this one to inherit from", quotedExcerpt(script.parent)));
    if (parent == nullptr || script.isBroken)
        draft.result.object.doubt = "the mistake in " + script.name;
    if (draft.family == Family::Ammo && draft.ammunitionClass == nullptr)
        draft.ammunitionClass = &draft;
    if (script.number != 0)
        m_table.byNumber[script.number] = script.name;
    readTraits(draft, script);
    readFrames(draft, script);
}

void ClassCompiler::readTraits(ClassDraft& draft, const ScriptClass& script) {
    const auto passOverTrait = [&](std::string_view kind, const std::string& name, int line) {
        m_remarks.addUnplayed(
            name, {script.file, fmt::format("the {} {} is not played", kind, quotedExcerpt(name)), {}, line});
        draft.result.object.doubt = fmt::format("the {} {} of {}", kind, name, script.name);
    };
    std::set<std::string> given;
    for (const ScriptCall& call : script.properties) {
        const std::string name = withoutClass(call.name);
        if (!isListedIn(kKnownProperties, name))
            passOverTrait("property", call.name, call.line);
        if (name == "monster")
            makeMonster(draft);
        if (name == "projectile")
            draft.flags["missile"] = true;
        if (given.insert(name).second && name != "weaponslot")
            draft.properties[name].clear();
        draft.properties[name].push_back(&call);
    }
    for (const auto& [flag, isSet] : script.flags) {
        if (!isListedIn(kKnownFlags, withoutClass(flag)))
            passOverTrait("flag", upperCased(flag), script.line);
        draft.flags[withoutClass(flag)] = isSet;
    }
}

void ClassCompiler::readFrames(ClassDraft& draft, const ScriptClass& script) {
    constexpr std::size_t kMostInheritedFrames = 4 * kMaxClassFrames;
    if (draft.frames.size() + script.states.size() > kMostInheritedFrames) {
        m_remarks.mistakes.add(
            {script.file,
             fmt::format("with those that it inherits, this class has more than {} frames", kMostInheritedFrames),
             {},
             script.line});
        return;
    }
    const std::map<std::string, int> inherited = draft.labels;
    const int first = static_cast<int>(draft.frames.size());
    int latestLabel = first;
    for (const ScriptState& state : script.states) {
        const int number = static_cast<int>(draft.frames.size());
        for (const std::string& label : state.labels)
            latestLabel = draft.labels[label] = number;
        ClassFrame& frame = draft.frames.emplace_back(ClassFrame{.script = &state, .owner = &script});
        using Flow = ScriptState::Flow;
        if (state.flow == Flow::Goto && state.isOfParent)
            frame.next =
                inherited.contains(state.target) ? std::min(inherited.at(state.target) + state.offset, number) : -1;
        else if (state.flow == Flow::Goto)
            std::tie(frame.label, frame.offset) = std::tie(state.target, state.offset);
        else if (state.flow == Flow::Loop || state.flow == Flow::Wait)
            frame.next = state.flow == Flow::Loop ? latestLabel : number;
        else if (state.flow == Flow::Next && &state != &script.states.back())
            frame.next = number + 1;
        // A label with nothing but "stop" takes away one that was inherited.
        for (const std::string& label :
             state.sprite.empty() && state.flow == Flow::Stop ? state.labels : std::vector<std::string>())
            draft.labels.erase(label);
    }
    for (const ClassFrame& frame : std::span(draft.frames).subspan(first)) {
        if (!frame.label.empty() && !draft.labels.contains(frame.label) && !draft.stockWeapon && !script.isBroken)
            m_remarks.mistakes.add({script.file,
                                    fmt::format("there is no label {} to go to", quotedExcerpt(frame.label)),
                                    {},
                                    frame.script->line});
    }
}

void ClassCompiler::assignKeys() {
    int nextKey = 2 * kSilverKey;
    std::map<std::set<ClassDraft*>, int> keyOfChoice{
        {{find("GoldKey")}, kGoldKey}, {{find("SilverKey")}, kSilverKey}, {{}, kUnobtainableKey}};
    for (const auto& [number, lock] : m_sources.locks) {
        LockKeys& needed = m_table.locks[number];
        for (const std::vector<std::string>& names : lock) {
            // Keys of which any one will do share a bit of their own.
            std::set<ClassDraft*> choice;
            for (const std::string& name : names)
                choice.insert(find(name));
            choice.erase(nullptr);
            if (!keyOfChoice.contains(choice) && nextKey < kUnobtainableKey)
                keyOfChoice[choice] = std::exchange(nextKey, 2 * nextKey);
            if (!keyOfChoice.contains(choice)) {
                m_remarks.addUnplayed(
                    "locks", {"LOCKDEFS",
                              fmt::format("lock {} is not played, since only seven keys can be told apart", number)});
                needed = {kUnobtainableKey, true};
                continue;
            }
            needed.keys |= keyOfChoice[choice];
            for (ClassDraft* key : choice)
                key->keys |= keyOfChoice[choice];
        }
    }
    m_game.cast.pickups[static_cast<std::size_t>(Pickup::GoldKey)].keys = find("GoldKey")->keys;
    m_game.cast.pickups[static_cast<std::size_t>(Pickup::SilverKey)].keys = find("SilverKey")->keys;
    for (const Pickup unused : {Pickup::ThirdKey, Pickup::FourthKey})
        m_game.cast.pickups[static_cast<std::size_t>(unused)].keys = 0;
}

void ClassCompiler::finishClass(ClassDraft& draft) {
    ObjectDef& object = draft.result.object;
    const auto acts = [](const ClassFrame& frame) {
        return frame.script != nullptr && (!frame.script->thinker.name.empty() ||
                                           (!frame.script->action.name.empty() &&
                                            !isListedIn(kHarmlessActions, lowerCased(frame.script->action.name))));
    };
    const int first = draft.frameAt("spawn");
    if (draft.family == Family::PatrolPoint) {
        object.kind = ObjectKind::TurnPoint;
    } else if (draft.family >= Family::Inventory) {
        object.kind = ObjectKind::Pickup;
        object.pickup = pickupOf(draft);
        object.sprite = m_game.of(object.pickup).sprite;
    } else if (draft.family == Family::Spawner) {
        m_remarks.addUnplayed(
            "RandomSpawner",
            {draft.script->file, "a RandomSpawner is taken for the first of its items", {}, draft.script->line});
        object.doubt = "the RandomSpawner " + object.name;
        if (const auto choices = draft.properties.find("dropitem"); choices != draft.properties.end())
            draft.result.replacement = textIn(*choices->second.front(), 0);
    } else if (draft.family == Family::Player) {
        return;
    } else if (const Role role = roleOf(draft);
               role != Role::Prop || draft.has("ismonster") || std::ranges::any_of(draft.frames, acts)) {
        object.kind = role == Role::Scenery                            ? ObjectKind::Breakable
                      : role == Role::Prop || role == Role::Projectile ? ObjectKind::Corpse
                                                                       : ObjectKind::Enemy;
        object.actor = actorOf(draft);
        object.state = role == Role::Projectile ? State::Fly1 : State::Stand;
        // What only acts by itself still stands in the way as scenery does.
        if (role == Role::Prop && !draft.has("ismonster")) {
            object = {.name = object.name,
                      .kind = ObjectKind::Scenery,
                      .sprite = spriteOf(draft, first).sprite,
                      .blocking = draft.has("solid"),
                      .doubt = object.doubt};
            object.doubt = object.doubt.empty() ? "what " + object.name + " does by itself" : object.doubt;
        }
    } else {
        object.kind = ObjectKind::Scenery;
        object.sprite = first < 0 ? draft.stockSprite : spriteOf(draft, first).sprite;
        object.blocking = draft.has("solid");
    }
}

ClassDraft* ClassCompiler::find(std::string_view name) {
    const auto found = m_drafts.find(lowerCased(name));
    return found == m_drafts.end() ? nullptr : &found->second;
}

ClassDraft* ClassCompiler::classIn(const ClassDraft& user, const ScriptCall& call, std::size_t index, bool isSpawned) {
    const std::string name = textIn(call, index);
    ClassDraft* named = find(name);
    if (named == nullptr && lowerCased(name) != "none" && !name.empty() && user.script != nullptr)
        m_remarks.mistakes.add(
            {user.script->file, fmt::format("there is no class {}", quotedExcerpt(name)), {}, call.line});
    ClassDraft* replacement = named != nullptr && isSpawned ? find(named->result.replacement) : nullptr;
    return replacement != nullptr ? replacement : named;
}

Formula ClassCompiler::formulaIn(const ClassDraft& user, const ScriptCall& call, std::size_t index, double usual) {
    if (index >= call.arguments.size())
        return Formula::of(usual);
    const auto formula = compileExpression(call.arguments[index], m_constants);
    if (!formula && user.script != nullptr)
        m_remarks.mistakes.add({user.script->file, formula.error().cause, {}, call.line});
    return formula.value_or(Formula::of(usual));
}

double ClassCompiler::numberIn(const ClassDraft& user, const ScriptCall& call, std::size_t index, double usual) {
    return formulaIn(user, call, index, usual).usualValue();
}

std::string ClassCompiler::textIn(const ScriptCall& call, std::size_t index) {
    return index < call.arguments.size() && !call.arguments[index].empty() ? call.arguments[index].front().text : "";
}

const ScriptCall* ClassCompiler::property(const ClassDraft& draft, const std::string& name) {
    const auto found = draft.properties.find(name);
    return found == draft.properties.end() ? nullptr : found->second.back();
}

std::optional<double> ClassCompiler::numberOf(const ClassDraft& draft, const std::string& name, std::size_t index) {
    const ScriptCall* call = property(draft, name);
    return call != nullptr && index < call->arguments.size() ? std::optional(numberIn(draft, *call, index))
                                                             : std::nullopt;
}

void ClassCompiler::readWhole(const ClassDraft& draft, const std::string& name, int& value, int most) {
    value = std::clamp(static_cast<int>(numberOf(draft, name).value_or(value)), 0, most);
}

void ClassCompiler::readSound(const ClassDraft& draft, const std::string& name, int& sound) {
    if (const ScriptCall* call = property(draft, name))
        sound = soundNamed(textIn(*call, 0));
}

int ClassCompiler::soundNamed(const std::string& name) {
    const std::vector<int> sounds = m_shelf.soundsNamed(lowerCased(name), m_game);
    return sounds.empty() ? -1 : sounds.front();
}

SpriteFrame ClassCompiler::spriteOf(const ClassDraft& draft, int frame, bool isWeapon) {
    // What is seen first, past any frames that show nothing for no time.
    for (std::size_t steps = 0; frame >= 0 && steps < draft.frames.size(); ++steps, frame = draft.frameAfter(frame)) {
        const ClassFrame& shown = draft.frames[frame];
        if (shown.stockRow)
            return {shown.stockRow->sprite, shown.stockRow->views};
        if (shown.script->sprite.empty() || (shown.script->tics == 0 && shown.script->sprite.starts_with("TNT1")))
            continue;
        const auto scaleOf = [&](const char* name) {
            return isWeapon
                       ? 1
                       : std::clamp(numberOf(draft, name).value_or(numberOf(draft, "scale").value_or(1)), 0.01, 100.0);
        };
        return m_shelf.frame(shown.script->sprite, {false, isWeapon, scaleOf("xscale"), scaleOf("yscale")});
    }
    return {};
}

std::string ClassCompiler::idFor(const ClassDraft& draft) const {
    const Cast& cast = m_game.cast;
    const std::string& name = draft.result.name;
    const bool isTaken = std::ranges::count(cast.actors, name, &ActorInfo::id) +
                             std::ranges::count(cast.pickups, name, &PickupInfo::id) >
                         0;
    return isTaken && name == lowerCased(name) ? name + "-class" : name;
}

void ClassCompiler::passOver(ClassDraft& draft, const ClassFrame& frame, const ScriptCall& call) {
    if (call.name.empty() || isListedIn(kHarmlessActions, lowerCased(call.name)))
        return;
    m_remarks.addUnplayed(call.name, {frame.owner->file,
                                      fmt::format("the action {} is not played here, and is taken to do nothing",
                                                  quotedExcerpt(call.name)),
                                      {},
                                      call.line});
    draft.result.object.doubt = fmt::format("the action {} of {}", call.name, draft.result.name);
}

const ThingClass* ClassTable::find(std::string_view name) const {
    const auto numbered = byNumber.find(ww::numberIn<int>(name).value_or(0));
    const auto found = byName.find(lowerCased(numbered != byNumber.end() ? numbered->second : name));
    return found == byName.end() ? nullptr : &found->second;
}

const ThingClass* ClassTable::findSpawned(std::string_view name) const {
    constexpr int kLongestChain = 8;
    const ThingClass* found = find(name);
    for (int step = 0; found != nullptr && step < kLongestChain && find(found->replacement) != nullptr; ++step)
        found = find(found->replacement);
    return found;
}

LockKeys ClassTable::keysOf(int lock) const {
    return lock == 0 ? LockKeys() : locks.contains(lock) ? locks.at(lock) : LockKeys{kUnobtainableKey};
}

ClassTable compileClasses(const ClassSources& sources, LumpShelf& shelf, Definitions& game, Remarks& remarks) {
    return ClassCompiler(sources, shelf, game, remarks).compile();
}

}  // namespace ww
