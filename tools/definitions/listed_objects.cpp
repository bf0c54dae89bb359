#include "tools/definitions/listed_objects.h"

#include "formats/base/text.h"
#include "tools/definitions/listed_names.h"

#include <fmt/format.h>

#include <set>

namespace ww {
namespace {

/// The digit that ends a type, if it is from `least` to `most`.
std::optional<int> digitOfType(std::string_view type, int least, int most) {
    const int digit = type.size() < 2 ? -1 : type.back() - '0';
    return digit >= least && digit <= most ? std::optional(digit) : std::nullopt;
}

Direction facingOfType(std::string_view type) {
    return static_cast<Direction>(digitOfType(type, 0, 7).value_or(0));
}

bool isEnemyType(std::string_view type) {
    return !type.empty() && type[0] >= '1' && type[0] <= '4';
}

bool isMovingType(std::string_view type) {
    return type.find('M') != std::string_view::npos;
}

bool isRegularEnemy(const Cast& cast, const ObjectDef& object) {
    return object.kind == ObjectKind::Enemy && cast.of(object.actor).role == Role::Regular;
}

/// A MapEdit file has no types, and keeps what the game has for any code that the game knows.
std::string typeOfObject(const ListedCode& listed) {
    return listed.type.empty() ? enemyTypeInName(listed.name) : listed.type;
}

/// The game's dogs cannot stand, so an enemy that `canStand` is some other kind.
ObjectDef listedEnemy(const Cast& cast, const std::string& type, const std::string& name, const ObjectDef& known,
                      bool canStand) {
    ActorKind actor = isRegularEnemy(cast, known) ? known.actor : ActorKind::Guard;
    for (const ActorKind kind :
         {ActorKind::Guard, ActorKind::Officer, ActorKind::Ss, ActorKind::Mutant, ActorKind::Dog}) {
        if (!isRegularEnemy(cast, known) && hasWord(name, cast.of(kind).id))
            actor = kind;
    }
    return {
        .name = fmt::format("{} ({})", name.empty() ? "Enemy" : name, isMovingType(type) ? "patrolling" : "standing"),
        .kind = ObjectKind::Enemy,
        .actor = actor == ActorKind::Dog && canStand ? ActorKind::Guard : actor,
        .state = isMovingType(type) ? State::Patrol1 : State::Stand,
        .facing = facingOfType(type),
        .leastSkill = type[0] - '1'};
}

/// What a mod's own boss does is in its executable. One that leaves a key lets its level be finished.
ObjectDef listedBoss(const Cast& cast, const ObjectDef& known, Edition edition) {
    if (known.kind == ObjectKind::Enemy && !isRegularEnemy(cast, known))
        return known;
    const ActorKind actor = edition == Edition::Spear ? ActorKind::Trans : ActorKind::Hans;
    return {.category = "Bosses", .kind = ObjectKind::Enemy, .actor = actor, .state = State::Stand};
}

ObjectDef listedKey(std::string_view type) {
    constexpr std::array kKeys{Pickup::GoldKey, Pickup::SilverKey, Pickup::ThirdKey, Pickup::FourthKey};
    if (const auto number = digitOfType(type, 1, std::ssize(kKeys)))
        return {.category = "Keys", .kind = ObjectKind::Pickup, .pickup = kKeys[*number - 1]};
    return {.category = "Keys", .kind = ObjectKind::Scenery};
}

/// Mods also count floor triggers, and walls that move by rules of their own, as secrets.
ObjectDef listedSecret(const ListedCode& listed, const ObjectDef& known) {
    constexpr std::array<std::string_view, 4> kPlainNames{"secret door", "secret wall", "pushwall", "push wall"};
    const bool moves =
        known.kind == ObjectKind::Pushwall || std::ranges::count(kPlainNames, lowerCased(listed.name)) > 0;
    return {.category = "Markers", .kind = moves ? ObjectKind::Pushwall : ObjectKind::None};
}

/// "O" says only that one can walk through it, so a code that still has the game's picture keeps the game's effect.
ObjectDef listedOther(const ListedCode& listed, const ObjectDef& known) {
    const bool looksTheSame = listed.picture < 0 || listed.picture == known.sprite;
    if (known.kind == ObjectKind::Pushwall || known.kind == ObjectKind::Victory ||
        (looksTheSame && known.kind == ObjectKind::Pickup))
        return known;
    if (listed.picture < 0 && !known.isItem())
        return {.category = "Markers"};
    return {.kind = ObjectKind::Scenery, .sprite = known.isItem() ? known.sprite : -1};
}

ObjectDef listedBehaviour(const Cast& cast, const ListedCode& listed, const ObjectDef& known, Edition edition) {
    const std::string& type = listed.type;
    const int itemSprite = known.isItem() ? known.sprite : -1;
    switch (type.empty() ? ' ' : type.front()) {
    case ' ':
        return known.kind == ObjectKind::Crash ? ObjectDef{.kind = ObjectKind::Scenery, .sprite = itemSprite} : known;
    case 'P': return {.kind = ObjectKind::Start, .facing = facingOfType(type)};
    case 'R': return {.kind = ObjectKind::TurnPoint, .facing = facingOfType(type)};
    case 'E': return {.kind = ObjectKind::Victory};
    case 'G': return {.kind = ObjectKind::Corpse};
    case 'S': return {.kind = ObjectKind::Scenery, .sprite = itemSprite, .blocking = true};
    case 'T':
        if (cast.of(known.pickup).treasure)
            return known;
        return {.category = "Treasure", .kind = ObjectKind::Pickup, .sprite = itemSprite, .pickup = Pickup::Cross};
    case 'K': return known.pickup == listedKey(type).pickup && known.isItem() ? known : listedKey(type);
    case 'B': return listedBoss(cast, known, edition);
    case 'D': return listedSecret(listed, known);
    case 'O': return listedOther(listed, known);
    default: return {.category = "Markers"};
    }
}

/// A list may show an enemy by any of its actor's pictures, such as the one that faces its way.
bool showsAPoseOf(const ActorInfo& actor, const ObjectDef& object, int picture) {
    return object.kind == ObjectKind::Enemy && std::ranges::any_of(actor.states, [&](const StateRow& row) {
               return row.sprite >= 0 && picture >= row.sprite && picture < row.sprite + row.views;
           });
}

}  // namespace

void applyListedObjects(Definitions& definitions, const std::map<Code, ListedCode>& objects) {
    std::set<std::string> standing;
    for (const auto& [code, listed] : objects) {
        if (const std::string type = typeOfObject(listed); isEnemyType(type) && !isMovingType(type))
            standing.insert(bareEnemyName(listed.name));
    }
    for (const auto& [code, listed] : objects) {
        const ObjectDef known = definitions.object(code);
        const std::string type = typeOfObject(listed);
        // MapEdit's stock files list the standing dogs that the game gets wrong.
        const bool isStockDog =
            listed.type.empty() && known.kind == ObjectKind::StandingDog && hasWord(listed.name, "dog");
        ObjectDef object;
        if (isEnemyType(type) && !isStockDog) {
            const std::string name = bareEnemyName(listed.name);
            object = listedEnemy(definitions.cast, type, name, known,
                                 standing.contains(name) && !(hasWord(name, "dog") && isMovingType(type)));
        } else {
            object = listedBehaviour(definitions.cast, listed, known, definitions.edition());
            object.name = object.facing == Direction::None ? listed.name : withoutCompassPoint(listed.name);
        }
        if (object.name.empty())
            object.name = known.isDefined() ? known.name : fmt::format("Object {}", code);
        if (listed.picture >= 0 && !showsAPoseOf(definitions.of(object.actor), object, listed.picture)) {
            object.sprite = listed.picture;
            object.hasOwnSprite = true;
        }
        definitions.setObject(code, std::move(object));
    }
}

}  // namespace ww
