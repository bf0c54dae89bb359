#include "engine/sim/items.h"

#include "engine/rules/sounds.h"

namespace ww {

bool isRefused(const Inventory& inventory, Pickup pickup) {
    return inventory.health > infoOf(pickup).refusedAboveHealth || inventory.ammo > infoOf(pickup).refusedAboveAmmo;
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

void giveAmmo(GameState& state, int rounds) {
    Inventory& inventory = state.inventory;
    if (inventory.ammo == 0 && state.player.attackStep == 0)
        inventory.inHand = inventory.chosen;
    inventory.ammo = std::min(kMaxAmmo, inventory.ammo + rounds);
}

}  // namespace

void collect(World& world, Item& item) {
    constexpr int kPickupFlashTics = 18;
    // The original holds the face while the chain gun's jingle plays, so the sound card could change a demo.
    constexpr int kJingleTics = 152;
    GameState& state = world.state;
    Inventory& inventory = state.inventory;
    const PickupInfo& info = infoOf(item.pickup);
    if (isRefused(inventory, item.pickup))
        return;

    world.play(info.sound);
    if (info.health > 0) {
        inventory.health = std::min(kMaxHealth, inventory.health + info.health);
        state.face.mood = Face::Mood::Plain;
    }
    if (info.ammo > 0)
        giveAmmo(state, info.ammo);
    if (info.weapon > inventory.best)
        inventory.best = inventory.chosen = inventory.inHand = info.weapon;
    inventory.keys |= info.keys;
    addScore(world, info.score);
    if (info.life)
        giveLife(world);
    if (info.treasure)
        ++state.counts.treasures;

    if (item.pickup == Pickup::ChainGun)
        state.face = {
            .mood = Face::Mood::Grinning, .glance = state.face.glance, .grinTics = world.isSpear() ? 0 : kJingleTics};
    else if (item.pickup == Pickup::Spear)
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
        if (item.present && item.pickup != Pickup::None && axisDistance(centreOf(item.tile), position) <= kTouchReach)
            collect(world, item);
    }
}

void dropItem(World& world, Pickup pickup, TilePos tile) {
    std::vector<Item>& items = world.state.items;
    const Item dropped{.tile = tile, .sprite = infoOf(pickup).droppedSprite, .pickup = pickup};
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
    inventory.score += points;
    for (; inventory.score >= inventory.nextLifeScore; inventory.nextLifeScore += kScorePerLife)
        giveLife(world);
}

}  // namespace sim
}  // namespace ww
