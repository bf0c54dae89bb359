#include "engine/art/sketch.h"
#include "engine/art/sprite_numbers.h"
#include "engine/art/stand_ins.h"

#include <fmt/format.h>

namespace ww {

namespace {

Sketch blankSprite(const Palette& palette) {
    return {palette, IndexedImage::transparent(64, 64)};
}

Rgb uniformOf(ActorKind kind, Role role) {
    switch (kind) {
    case ActorKind::Officer: return {235, 235, 235};
    case ActorKind::Ss: return {0, 0, 220};
    case ActorKind::Mutant: return {0, 150, 0};
    case ActorKind::Hero: return kInkSteel;
    default: break;
    }
    return role == Role::Boss ? Rgb{170, 0, 200} : role == Role::Ghost ? Rgb{0, 220, 220} : Rgb{180, 115, 65};
}

/// The eyes and nose show which way the actor faces.
void sketchHead(Sketch& sketch, int x, int y, int view, Rgb colour) {
    constexpr std::array kShiftByView{0, -2, -5, 0, 0, 0, 5, 2};
    const bool fromBehind = view >= 3 && view <= 5;
    sketch.oval(x - 6, y, 12, 12, fromBehind ? shaded(colour, 50) : colour);
    if (fromBehind)
        return;
    const int middle = x + kShiftByView[static_cast<std::size_t>(view)];
    if (view != 2)
        sketch.box(middle - 3, y + 4, 2, 2, kInkBlack);
    if (view != 6)
        sketch.box(middle + 1, y + 4, 2, 2, kInkBlack);
    sketch.box(middle - 2, y + 7, 4, 2, shaded(colour, 70));
}

void sketchFigure(Sketch& sketch, const ActorInfo& actor, const ActorPose& pose, int number) {
    const State state = pose.row->id;
    const bool dying = state >= State::Dying1 && state < State::Dead;
    const bool hurt = dying || state == State::FlinchOdd || state == State::FlinchEven;
    const bool attacking = state >= State::Attack1 && state <= State::Attack9;
    const Rgb colour = hurt ? kInkRed : uniformOf(pose.kind, actor.role);
    const bool low = pose.kind == ActorKind::Dog;
    const int top = dying ? std::min(24 + 6 * (static_cast<int>(state) - static_cast<int>(State::Dying1)), 44)
                    : low ? 38
                          : 18;
    const int half = actor.role == Role::Boss || low ? 13 : 9;
    const int stride = state == State::Stand || attacking ? 0 : (number - pose.view) / pose.row->views % 2 * 6 - 3;
    const int hips = (top + 76) / 2 + 2;
    sketch.panel(32 - half + 1, hips, 7, 64 - hips - std::max(stride, 0), shaded(colour, 70));
    sketch.panel(32 + half - 8, hips, 7, 64 - hips - std::max(-stride, 0), shaded(colour, 70));
    sketch.panel(32 - half, top + 11, 2 * half, hips - top - 10, colour);
    sketchHead(sketch, 32, top, hurt ? 0 : pose.view, low ? colour : kInkSkin);
    if (attacking) {
        if (pose.row->onLeaving != Action::None)
            sketch.oval(24, top + 11, 16, 16, kInkGold);
        sketch.oval(29, top + 16, 6, 6, kInkBlack);
    }
    sketch.label(top - 1, actor.name);
}

void sketchActor(Sketch& sketch, const ActorInfo& actor, const ActorPose& pose, int number) {
    if (pose.kind == ActorKind::Smoke) {
        sketch.oval(28, 28, 8, 8, kInkSteel);
    } else if (actor.role == Role::Projectile) {
        sketch.oval(24, 24, 16, 16, kInkRed);
        sketch.oval(28, 28, 8, 8, kInkGold);
        sketch.label(22, actor.name, 1);
    } else if (pose.row->id == State::Dead) {
        sketch.oval(8, 58, 48, 6, kInkRed);
        sketch.panel(20, 55, 30, 7, uniformOf(pose.kind, actor.role));
        sketch.oval(12, 54, 9, 8, kInkSkin);
    } else {
        sketchFigure(sketch, actor, pose, number);
    }
}

/// Only what blocks the way is tall, and only pickups are bright.
void sketchItem(Sketch& sketch, const ObjectDef& object, const PickupInfo& pickup) {
    if (object.kind == ObjectKind::Pickup) {
        const Rgb colour = pickup.treasure || pickup.keys == kGoldKey ? kInkGold
                           : pickup.health > 0                        ? Rgb{0, 220, 0}
                           : pickup.ammo > 0                          ? Rgb{60, 150, 255}
                                                                      : kInkWhite;
        sketch.panel(24, 54, 16, 10, colour);
        sketch.label(53, object.name);
    } else if (object.blocking) {
        sketch.panel(16, 22, 32, 42, {130, 80, 45});
        sketch.label(50, object.name, 3);
    } else {
        sketch.oval(14, 60, 36, 4, kInkSteel);
        sketch.label(61, object.name);
    }
}

}  // namespace

IndexedImage standInSprite(const Definitions& definitions, int number) {
    Sketch sketch = blankSprite(definitions.palette);
    const auto item = definitions.findObject(
        [number](const ObjectDef& object) { return object.sprite == number && object.isItem(); });
    const int weaponSprite = number - kFirstWeaponSprite.in(definitions.edition());
    if (item)
        sketchItem(sketch, definitions.object(*item), definitions.of(definitions.object(*item).pickup));
    else if (number == kDemoSignSprite || number == kDeathCameraSignSprite)
        sketch.label(10, number == kDemoSignSprite ? "Demo" : "Replay");
    else if (const auto pose = findPose(definitions.cast, number))
        sketchActor(sketch, definitions.of(pose->kind), *pose, number);
    else if (weaponSprite >= 0 && weaponSprite < kWeaponSprites)
        return standInWeapon(definitions.palette, static_cast<Weapon>(weaponSprite / kWeaponFrames),
                             weaponSprite % kWeaponFrames);
    else
        return standInSign(definitions.palette, fmt::format("Sprite {}", number));
    return sketch.finish();
}

IndexedImage standInWeapon(const Palette& palette, Weapon weapon, int frame) {
    Sketch sketch = blankSprite(palette);
    if (weapon == Weapon::Knife) {
        constexpr std::array kTipByFrame{50, 46, 40, 34, 44};
        const int tip = kTipByFrame[static_cast<std::size_t>(frame)];
        sketch.box(32, tip - 2, 1, 2, kInkWhite);
        sketch.panel(31, tip, 3, 11, shaded(kInkSteel, 130));
        sketch.box(28, tip + 11, 9, 1, kInkBlack);
        sketch.panel(29, tip + 12, 7, 20, kInkSkin);
        return sketch.finish();
    }
    const int barrels = static_cast<int>(weapon);
    const int muzzle = frame == 0 ? 52 : 48;
    if (frame == 2 || (frame == 3 && weapon == Weapon::ChainGun)) {
        sketch.oval(26, muzzle - 8, 12, 12, kInkGold);
        sketch.oval(29, muzzle - 5, 6, 6, kInkWhite);
    }
    for (int barrel = 0; barrel < barrels; ++barrel)
        sketch.panel(32 - 2 * barrels + 4 * barrel, muzzle, 4, 16, shaded(kInkSteel, 45));
    sketch.oval(28 - 2 * barrels, muzzle + 8, 8 + 4 * barrels, 14, kInkSkin);
    return sketch.finish();
}

IndexedImage standInSign(const Palette& palette, std::string_view words) {
    Sketch sketch = blankSprite(palette);
    sketch.panel(30, 44, 4, 20, kInkSteel);
    sketch.panel(0, 23, 64, 23, {255, 0, 255});
    sketch.label(43, words);
    return sketch.finish();
}

}  // namespace ww
