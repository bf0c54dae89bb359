#include "tools/project/inference.h"

#include "engine/art/sprite_numbers.h"
#include "engine/sim/simulation.h"
#include "formats/gameset/identify.h"
#include "tools/content/sprite_layout.h"

#include <fmt/ranges.h>

#include <set>

namespace ww {
namespace {

/// Positive for Spear of Destiny, and negative for Wolfenstein.
int leaningOfPictures(const CodeLists& lists) {
    int leaning = 0;
    for (const auto& [code, listed] : lists.objects) {
        for (const auto& [edition, vote] : {std::pair{Edition::Spear, 1}, {Edition::Registered, -1}})
            leaning +=
                listed.picture >= 0 && listed.picture == Definitions::builtIn(edition).object(code).sprite ? vote : 0;
    }
    return leaning;
}

bool usesBossesOf(const GameSet& set, Edition edition) {
    const Definitions& game = Definitions::builtIn(edition);
    std::set<Code> bosses;
    for (const Code code : game.objectCodes()) {
        if (game.object(code).kind == ObjectKind::Enemy && game.of(game.object(code).actor).role == Role::Boss)
            bosses.insert(code);
    }
    return std::ranges::any_of(set.usedSlots(), [&](int slot) {
        return std::ranges::any_of(set.findMap(slot)->plane(Plane::Objects).cells(),
                                   [&](Code code) { return code != 0 && bosses.contains(code); });
    });
}

void moveSprites(ActorInfo& actor, int by) {
    actor.firstSprite += actor.firstSprite >= 0 ? by : 0;
    for (StateRow& row : actor.states)
        row.sprite += row.sprite >= 0 ? by : 0;
}

/// Returns how far the sprites after the regular enemies have moved, or nothing if the numbers are all the mod's own.
std::optional<int> placeActors(const std::map<ActorKind, FoundActor>& found, bool isListed, Definitions& definitions) {
    Cast& cast = definitions.cast;
    const auto shiftOf = [&](ActorKind kind) { return found.at(kind).firstSprite - cast.of(kind).firstSprite; };
    const bool isStockLayout = found.begin()->second.hasSides;
    const auto last = std::ranges::max_element(found, {}, [](const auto& entry) { return entry.second.firstSprite; });
    const int laterShift = isStockLayout ? shiftOf(last->first) : kBorrowedSprites;
    const int guardShift = shiftOf(ActorKind::Guard);
    for (const ActorKind kind : cast.actorKinds()) {
        ActorInfo& actor = cast.actors[static_cast<std::size_t>(kind)];
        if (const auto own = found.find(kind); own != found.end()) {
            actor.firstSprite = own->second.firstSprite;
            actor = own->second.hasSides ? actor : withoutSides(actor);
        } else if (actor.role != Role::Scenery) {
            moveSprites(actor, kind == ActorKind::Body ? guardShift : laterShift);
        }
        actor.indexStates();
    }
    ActorInfo& body = cast.actors[static_cast<std::size_t>(ActorKind::Body)];
    body.firstSprite = cast.of(ActorKind::Guard).row(State::Dead).sprite;
    body.indexStates();

    const int borrowed = isStockLayout || isListed ? 0 : kBorrowedSprites;
    for (const Code code : definitions.objectCodes()) {
        ObjectDef object = definitions.object(code);
        object.sprite += object.isItem() && object.sprite >= 0 ? borrowed : 0;
        definitions.setObject(code, std::move(object));
    }
    for (PickupInfo& pickup : cast.pickups)
        pickup.sprite += pickup.sprite >= 0 ? borrowed : 0;
    return isStockLayout ? std::optional(laterShift) : std::nullopt;
}

/// Empty if they are the last twenty, as in the original, or are nowhere to be seen.
std::optional<int> findWeapons(const SwapFile& swap, std::optional<int> usualPlace, bool hasOwnProgram) {
    const int lastTwenty = swap.spriteCount() - kWeaponSprites;
    if (lookLikeWeapons(swap, lastTwenty, kWeaponSprites)) {
        // Its further weapons follow the first four. Sprites that are added to a stock game come before them instead.
        int first = lastTwenty;
        while (hasOwnProgram && first > usualPlace.value_or(0) &&
               lookLikeWeapons(swap, first - kWeaponFrames, kWeaponFrames))
            first -= kWeaponFrames;
        return first == lastTwenty ? std::nullopt : std::optional(first);
    }
    if (usualPlace && *usualPlace < lastTwenty && lookLikeWeapons(swap, *usualPlace, kWeaponSprites))
        return usualPlace;
    return std::nullopt;
}

}  // namespace

bool showsOwnProgram(const GameSet& set, const std::string& extension) {
    const std::vector<int> slots = set.usedSlots();
    const auto hasOtherSize = [&](int slot) {
        return set.findMap(slot)->width() != Limits{}.mapSize || set.findMap(slot)->height() != Limits{}.mapSize;
    };
    // One map of another size is more likely a mistake.
    return !isStockExtension(extension) || (set.maps && set.maps->variant.layout != MapLayout::Ted5) ||
           (set.swap && set.swap->artSize != kOriginalArtSize) ||
           (slots.size() > 2 && std::ranges::all_of(slots, hasOtherSize));
}

std::optional<Edition> inferEdition(const GameSet& set, const NamedBlob& wmc, Inferences& said) {
    const auto lists = parseWmc(wmc);
    const int leaning = lists ? leaningOfPictures(*lists) : 0;
    if (leaning < 0 || (leaning == 0 && (!usesBossesOf(set, Edition::Spear) || usesBossesOf(set, Edition::Registered))))
        return std::nullopt;
    said.push_back(fmt::format("It is built on Spear of Destiny, going by {}.",
                               leaning > 0 ? "the pictures in " + wmc.name : "the bosses in its maps"));
    return Edition::Spear;
}

void inferSprites(const GameSet& set, bool hasOwnProgram, bool isListed, Definitions& definitions, Inferences& said) {
    if (!set.swap || set.swap->spriteCount() < kWeaponSprites || hasStockSpriteCount(*set.swap))
        return;
    const auto found = findActorSprites(*set.swap, definitions.cast);
    const bool hasMoved = std::ranges::any_of(found, [&](const auto& entry) {
        return !entry.second.hasSides || entry.second.firstSprite != definitions.of(entry.first).firstSprite;
    });
    std::optional<int> shift = 0;
    if (hasMoved) {
        shift = placeActors(found, isListed, definitions);
        std::vector<std::string> places;
        for (const auto& [kind, actor] : found)
            places.push_back(fmt::format("{} {}", definitions.of(kind).name, actor.firstSprite));
        said.push_back(fmt::format("Its enemies' sprites begin at these numbers, going by their shapes: {}.{}",
                                   fmt::join(places, ", "),
                                   shift ? "" : " What is not known is shown with the starter game's sprites."));
    }
    const auto usualPlace = shift ? std::optional(kFirstWeaponSprite.in(definitions.edition()) + *shift) : std::nullopt;
    if (const auto first = findWeapons(*set.swap, usualPlace, hasOwnProgram)) {
        for (WeaponInfo& weapon : definitions.cast.weapons)
            weapon.firstSprite = *first + weapon.picture * kWeaponFrames;
        said.push_back(fmt::format("Its weapons' sprites begin at {}, going by their shapes.", *first));
    }
}

void inferLimits(const GameSet& set, Definitions& definitions, Inferences& said) {
    // What the checker wants free for projectiles.
    constexpr int kSpareActors = 20;
    Limits needed{.doors = 0, .statics = 0, .actors = 0, .mapSlots = 0};
    int staticsInPlay = 0;
    for (const int slot : set.usedSlots()) {
        Events events;
        const GameState level = startLevel(definitions, *set.findMap(slot), {.slot = slot}, events);
        const auto drops = std::ranges::count_if(
            level.actorPool, [&](const Actor& actor) { return definitions.of(actor.kind).drop != Pickup::None; });
        needed.doors = std::max(needed.doors, static_cast<int>(level.doors.size()));
        needed.statics = std::max(needed.statics, static_cast<int>(level.items.size()));
        needed.actors = std::max(needed.actors, static_cast<int>(level.actors.size()));
        needed.mapSlots = slot + 1;
        staticsInPlay = std::max(staticsInPlay, static_cast<int>(std::ssize(level.items) + drops));
    }
    std::vector<std::string> raised;
    const auto raise = [&](int Limits::* field, int least, std::string_view noun) {
        if (needed.*field <= definitions.limits.*field)
            return;
        definitions.limits.*field = least;
        raised.push_back(fmt::format("{} {}", least, noun));
    };
    raise(&Limits::doors, needed.doors, "doors");
    raise(&Limits::statics, staticsInPlay, "statics");
    raise(&Limits::actors, needed.actors + kSpareActors, "actors");
    raise(&Limits::mapSlots, needed.mapSlots, "maps");
    if (!raised.empty())
        said.push_back(
            fmt::format("Its program has room for at least {}, going by its fullest maps.", fmt::join(raised, ", ")));
}

}  // namespace ww
