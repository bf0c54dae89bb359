#include "engine/sim/items.h"

#include "engine/rules/sounds.h"

namespace ww {

namespace {

void giveWeapons(Inventory& inventory, WeaponSet weapons) {
    if ((weapons & ~inventory.weapons) != 0)
        inventory.chosen = inventory.inHand = lastOf(weapons & ~inventory.weapons);
    inventory.weapons |= weapons;
}

}  // namespace

bool isRefused(const Definitions& definitions, const Inventory& inventory, Pickup pickup) {
    const PickupInfo& info = definitions.of(pickup);
    return inventory.health > info.refusedAboveHealth ||
           (info.refusedWhenFull &&
            inventory.ammo[info.ammunition] >= definitions.cast.ammunition[info.ammunition].most);
}

void equip(Inventory& inventory, const Equipment& equipment) {
    for (std::size_t kind = 0; kind < inventory.ammo.size(); ++kind)
        inventory.ammo[kind] = std::max(inventory.ammo[kind], equipment.ammo[kind]);
    giveWeapons(inventory, equipment.weapons);
    inventory.health = std::max(inventory.health, equipment.health);
    inventory.keys |= equipment.keys;
}

bool hasRoomForDrop(const Definitions& definitions, const GameState& state) {
    // A map that was over the limit at load is meant for a larger engine, so its list has no end.
    return std::ssize(state.items) <= definitions.limits.statics || hasReported(state, FaultKind::StaticLimit) ||
           !std::ranges::all_of(state.items, &Item::present);
}

namespace sim {
namespace {

void giveLife(World& world) {
    constexpr int kMostLives = 9;
    world.state.inventory.lives = std::min(kMostLives, world.state.inventory.lives + 1);
    world.play(sound::kExtraLife);
}

void giveAmmo(World& world, int kind, int rounds) {
    Inventory& inventory = world.state.inventory;
    const WeaponInfo& chosen = world.definitions.of(inventory.chosen);
    const bool wasEmpty = !chosen.isLoaded(inventory.ammo);
    inventory.ammo[kind] = std::min(world.definitions.cast.ammunition[kind].most, inventory.ammo[kind] + rounds);
    if (wasEmpty && chosen.isLoaded(inventory.ammo) && world.state.player.attackStep == 0)
        inventory.inHand = inventory.chosen;
}

int spriteOfDrop(const Definitions& definitions, Pickup pickup) {
    if (definitions.of(pickup).sprite >= 0)
        return definitions.of(pickup).sprite;
    const auto code = definitions.findObject([&](const ObjectDef& object) { return object.pickup == pickup; });
    return definitions.object(code.value_or(0)).sprite;
}

}  // namespace

void collect(World& world, Item& item) {
    constexpr int kPickupFlashTics = 18;
    // The original holds the face while the chain gun's jingle plays, so the sound card could change a demo.
    constexpr int kJingleTics = 152;
    GameState& state = world.state;
    Inventory& inventory = state.inventory;
    const PickupInfo& info = world.definitions.of(item.pickup);
    if (isRefused(world.definitions, inventory, item.pickup))
        return;

    world.play(info.sound);
    if (info.health > 0) {
        inventory.health = std::min(kMaxHealth, inventory.health + info.health);
        state.face.mood = Face::Mood::Plain;
    }
    if (info.ammo > 0)
        giveAmmo(world, info.ammunition, info.ammo);
    giveWeapons(inventory, info.weapons);
    inventory.keys |= info.keys;
    addScore(world, info.score);
    if (info.life)
        giveLife(world);
    if (info.treasure)
        ++state.counts.treasures;

    if (info.grin)
        state.face = {
            .mood = Face::Mood::Grinning, .glance = state.face.glance, .grinTics = world.isSpear() ? 0 : kJingleTics};
    else if (info.isSpear)
        state.outcome = Outcome::Spear;
    else if (info.keys != 0)
        state.face.grinTics = 0;

    state.flashes.pickupTics = kPickupFlashTics;
    item.present = false;
    world.events.items.push_back({ItemEvent::Kind::Take, item.pickup, item.tile});
}

void collectByTouch(World& world, Point position) {
    constexpr Units kTouchReach = 43008;
    for (Item& item : world.state.items) {
        if (item.present && item.pickup != Pickup::None && axisDistance(item.position(), position) <= kTouchReach)
            collect(world, item);
    }
}

void dropItem(World& world, Pickup pickup, TilePos tile) {
    std::vector<Item>& items = world.state.items;
    const Item dropped{.tile = tile, .sprite = spriteOfDrop(world.definitions, pickup), .pickup = pickup};
    if (!hasRoomForDrop(world.definitions, world.state))
        return;
    if (const auto freed = std::ranges::find(items, false, &Item::present); freed != items.end())
        *freed = dropped;
    else
        items.push_back(dropped);
    world.events.items.push_back({ItemEvent::Kind::Drop, pickup, tile});
}

void addScore(World& world, int points) {
    constexpr int kScorePerLife = 40000;
    Inventory& inventory = world.state.inventory;
    // Far past what the status bar shows, and the most that a recording holds.
    constexpr int kMostScore = 1'000'000'000;
    inventory.score = std::min(kMostScore, inventory.score + points);
    for (; inventory.score < kMostScore && inventory.score >= inventory.nextLifeScore;
         inventory.nextLifeScore += kScorePerLife)
        giveLife(world);
}

}  // namespace sim
}  // namespace ww
