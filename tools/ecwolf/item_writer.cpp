#include "engine/art/sprite_numbers.h"
#include "tools/ecwolf/class_writer.h"
#include "tools/ecwolf/stock_names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <bit>

namespace ww {
namespace {

std::vector<Weapon> weaponsIn(WeaponSet set) {
    std::vector<Weapon> weapons;
    for (int number = 0; set >> number != 0; ++number) {
        if ((set >> number & 1) != 0)
            weapons.push_back(static_cast<Weapon>(number));
    }
    return weapons;
}

}  // namespace

bool ClassWriter::isKnownAmmunition(int kind) const {
    return kind == kNoAmmunition || (kind < std::ssize(m_known.cast.ammunition) &&
                                     m_known.cast.ammunition[kind].most == m_game.cast.ammunition[kind].most);
}

bool ClassWriter::isKnown(Weapon weapon) const {
    WeaponInfo info = m_game.of(weapon);
    info.name = m_known.of(weapon).name;
    return info == m_known.of(weapon) && isKnownAmmunition(info.ammunition) &&
           (!info.projectile || isKnown(*info.projectile));
}

bool ClassWriter::isKnown(Pickup pickup) const {
    const PickupInfo& info = m_game.of(pickup);
    return info == m_known.of(pickup) && (info.ammo == 0 || isKnownAmmunition(info.ammunition)) &&
           std::ranges::all_of(weaponsIn(info.weapons), [&](Weapon weapon) { return isKnown(weapon); });
}

std::string ClassWriter::tokenClass(const std::string& id, std::string_view parent, const std::string& properties) {
    const auto [name, isNew] = nameFor("token " + id, id);
    if (isNew)
        addClass(name, parent, properties, "");
    return name;
}

std::string ClassWriter::ammunitionClass(int kind) {
    if (const ThingClass* known =
            findKnown([&](const ThingClass& thing) { return thing.ammunition == kind && isKnownAmmunition(kind); }))
        return known->name;
    const AmmunitionInfo& info = m_game.cast.ammunition[kind];
    return tokenClass(info.id, "Ammo", fmt::format("\tinventory.amount 1\n\tinventory.maxamount {}\n", info.most));
}

std::string ClassWriter::keyClass(int bit) {
    if (const ThingClass* known = findKnown([&](const ThingClass& thing) {
            return thing.object.kind == ObjectKind::Pickup && m_known.of(thing.object.pickup).keys == bit;
        }))
        return known->name;
    return tokenClass(fmt::format("key {}", std::bit_width(static_cast<unsigned>(bit))), "Key", "");
}

std::string ClassWriter::giftsOf(const PickupInfo& pickup) {
    constexpr int kRoundsWithStockGun = 6;
    std::string text;
    const auto give = [&](const std::string& name, int amount) {
        text += fmt::format("\t\t\tTNT1 A 0 A_GiveInventory({}, {})\n", scriptString(name), amount);
    };
    const std::vector<Weapon> weapons = weaponsIn(pickup.weapons);
    const auto comesLoaded = [&](Weapon weapon) {
        return isKnown(weapon) && weapon <= Weapon::ChainGun && pickup.ammunition == kBullets;
    };
    if (pickup.health > 0)
        give(tokenClass("healing", "Health", ""), pickup.health);
    if (const int rounds =
            pickup.ammo - kRoundsWithStockGun * static_cast<int>(std::ranges::count_if(weapons, comesLoaded));
        rounds > 0)
        give(ammunitionClass(pickup.ammunition), rounds);
    for (const Weapon weapon : weapons)
        give(weaponClass(weapon), 1);
    for (int bit = 1; bit <= pickup.keys; bit *= 2) {
        if ((pickup.keys & bit) != 0)
            give(keyClass(bit), 1);
    }
    if (pickup.score > 0)
        give(tokenClass("points", "ScoreItem", "\t-COUNTITEM\n"), pickup.score);
    if (pickup.life)
        text += "\t\t\tTNT1 A 0 A_GiveExtraMan\n";
    return fmt::format("\t\tPickup:\n{}\t\t\tTNT1 A 0 A_Succeed\n\t\t\tstop\n", text);
}

std::string ClassWriter::pickupClass(Pickup pickup, int sprite) {
    const auto isSame = [&](const ThingClass& thing) {
        return thing.object.pickup == pickup && (thing.object.sprite == sprite || sprite < 0);
    };
    if (const ThingClass* known = isKnown(pickup) ? findKnown(isSame) : nullptr)
        return known->name;
    const PickupInfo& info = m_game.of(pickup);
    const auto [name, isNew] = nameFor(fmt::format("pickup {} {}", info.id, sprite), info.id + " pickup");
    if (!isNew)
        return name;
    std::string properties =
        fmt::format("\tinventory.pickupsound {}\n\t{}COUNTITEM\n", soundOf(info.sound), info.treasure ? '+' : '-');
    std::string states = stillStates(sprite);
    const int gifts = (info.health > 0 ? 1 : 0) + (info.ammo > 0 ? 1 : 0) + (info.score > 0 ? 1 : 0) +
                      (info.weapons != 0 || info.keys != 0 || info.life ? 2 : 0);
    std::string parent = info.isSpear      ? "SpearOfDestiny"
                         : gifts != 1      ? "CustomInventory"
                         : info.health > 0 ? "Health"
                         : info.ammo > 0   ? ammunitionClass(info.ammunition)
                                           : "ScoreItem";
    if (parent == "CustomInventory")
        states += giftsOf(info);
    else if (!info.isSpear)
        properties += fmt::format("\tinventory.amount {}\n", info.health + info.ammo + info.score);
    if (parent == "Health" && info.refusedAboveHealth < kMaxHealth - 1)
        properties += fmt::format("\tinventory.maxamount {}\n", info.refusedAboveHealth + 1);
    if (parent == "CustomInventory" || (info.refusedAboveHealth == kMaxHealth && !info.refusedWhenFull))
        properties += "\t+INVENTORY.ALWAYSPICKUP\n";
    if (info.isSpear && gifts > 0)
        m_errors.insert(
            fmt::format("The pickup {} is the Spear and gives something too, which ECWolf's Spear cannot.", info.id));
    addClass(name, parent, properties, states);
    return name;
}

std::string ClassWriter::dropOf(Pickup pickup) {
    if (pickup == Pickup::HalfClip && isKnown(pickup))
        return scriptString("Clip");
    const PickupInfo& info = m_game.of(pickup);
    const auto code = m_game.findObject([&](const ObjectDef& object) { return object.pickup == pickup; });
    const std::string name =
        scriptString(pickupClass(pickup, info.sprite >= 0 ? info.sprite : m_game.object(code.value_or(0)).sprite));
    // Without an amount, ECWolf would halve the rounds.
    return info.ammo > 0 && info.weapons == 0 ? fmt::format("{}, 255, {}", name, info.ammo) : name;
}

std::string ClassWriter::weaponFrame(const WeaponInfo& weapon, int frame) {
    const int stock = countOf(AssetKind::Sprite) - kWeaponSprites;
    const int sprite = weapon.firstSprite >= 0
                           ? weapon.firstSprite + frame
                           : stock + weapon.picture * kWeaponFrames + std::clamp(frame, 0, kWeaponFrames - 1);
    std::string name = lumpName(AssetKind::Sprite, sprite);
    if (name.empty())
        return "TNT1 A";
    if (sprite < stock && !name.ends_with("hand")) {
        name = ownSpriteName('U', sprite) + "A0";
        if (m_spritesToWrite.emplace(name, sprite).second)
            m_scripts["TEXTURES"] += fmt::format(
                "\nSprite {0}, 64, 64\n{{\n\tXScale {1}\n\tYScale {1}\n\tOffset {2}, {3}\n\tPatch {0}, 0, 0\n}}\n",
                name, kWeaponScale, kWeaponXOffset, kWeaponYOffset);
    }
    return fmt::format("{} {}", name.substr(0, 4), name[4]);
}

std::string ClassWriter::weaponClass(Weapon weapon) {
    if (const ThingClass* known =
            findKnown([&](const ThingClass& thing) { return thing.weapon == weapon && isKnown(weapon); }))
        return known->name;
    const WeaponInfo& info = m_game.of(weapon);
    const auto [name, isNew] = nameFor("weapon " + info.id, info.id);
    if (!isNew)
        return name;
    constexpr std::array<std::string_view, kWeaponKeys> kIcons{"KNIFE", "PISTOL", "MACHGUN", "GATLGUN"};
    const bool isLoaded = info.ammunition != kNoAmmunition;
    const std::string properties = fmt::format(
        "\tinventory.icon \"{}\"\n\tweapon.ammotype1 {}\n\tweapon.ammouse1 {}\n\tweapon.ammogive1 "
        "0\n\tweapon.selectionorder {}\n\tattacksound {}\n\t+WEAPON.NOAUTOFIRE\n{}",
        kIcons[info.picture], scriptString(ammunitionClass(isLoaded ? info.ammunition : kBullets)),
        isLoaded ? info.roundsPerStrike : 0,
        info.attack == Attack::Hitscan ? 1900 - 50 * static_cast<int>(weapon) : 3700, soundOf(info.sound),
        info.silent || info.attack == Attack::Melee ? "\t+WEAPON.NOALERT\n" : "");
    std::vector<std::string> strike{
        fmt::format("A_GunAttack(0, \"*\", 1.0, {})", std::max(1, 64 * info.damagePercent / 100))};
    if (info.attack == Attack::Melee)
        strike = {
            fmt::format("A_CustomPunch(random(0, {}), true, {})", 15 * info.damagePercent / 100, isLoaded ? 3 : 2)};
    else if (info.attack == Attack::Projectile)
        strike = {fmt::format("A_FireCustomMissile({})", scriptString(actorClass(*info.projectile, State::Fly1))),
                  fmt::format("A_PlaySound({})", soundOf(info.sound))};
    const auto repeating = std::ranges::find_if(info.steps, [](const AttackStep& step) { return step.repeatFrom > 0; });
    std::string states =
        fmt::format("\t\tReady:\n\t\t\t{} 1 A_WeaponReady\n\t\t\tloop\n\t\tFire:\n", weaponFrame(info, 0));
    for (int number = 1; const AttackStep& step : info.steps) {
        const std::string frame = "\t\t\t" + weaponFrame(info, step.frame);
        states += repeating != info.steps.end() && repeating->repeatFrom == number++ ? "\t\tHold:\n" : "";
        states += fmt::format("{} {}\n", frame, durationOf(step.tics));
        for (const std::string& action : step.strikes ? strike : std::vector<std::string>())
            states += fmt::format("{} 0 {}\n", frame, action);
        states += step.repeatFrom > 0 ? frame + " 0 A_ReFire\n" : "";
    }
    addClass(name, "WolfWeapon", properties, states + "\t\t\tgoto Ready\n");
    return name;
}

std::optional<std::string> ClassWriter::playerClass() {
    const std::vector<Weapon> weapons = weaponsIn(m_game.cast.everyWeapon());
    if (std::ranges::all_of(weapons, [&](Weapon weapon) { return isKnown(weapon); }))
        return std::nullopt;
    std::string properties;
    if (m_mod.classes().startingEquipment == Equipment())
        properties = fmt::format("\tplayer.startitem \"{}\", 8\n\tplayer.startitem \"{}\"\n\tplayer.startitem \"{}\"\n",
                                 ammunitionClass(kBullets), weaponClass(Weapon::Pistol), weaponClass(Weapon::Knife));
    std::map<int, std::vector<std::string>> slots;
    for (const Weapon weapon : weapons)
        slots[m_game.of(weapon).key].push_back(scriptString(weaponClass(weapon)));
    for (const auto& [key, names] : slots)
        properties += fmt::format("\tplayer.weaponslot {}, {}\n", key, fmt::join(names, ", "));
    return tokenClass("player", m_mod.classes().player, properties);
}

std::vector<std::string> ClassWriter::classesOf(const Equipment& equipment) {
    std::vector<std::string> names;
    for (int kind = 0; kind < std::ssize(m_game.cast.ammunition); ++kind) {
        if (const int rounds = equipment.ammo[kind]; rounds > 0)
            names.push_back(tokenClass(fmt::format("{} {}", m_game.cast.ammunition[kind].id, rounds),
                                       ammunitionClass(kind), fmt::format("\tinventory.amount {}\n", rounds)));
    }
    for (const Weapon weapon : weaponsIn(equipment.weapons))
        names.push_back(weaponClass(weapon));
    for (int bit = 1; bit <= equipment.keys; bit *= 2) {
        if ((equipment.keys & bit) != 0)
            names.push_back(keyClass(bit));
    }
    if (equipment.health > 0)
        names.push_back(
            tokenClass(fmt::format("health {}", equipment.health), "Health",
                       fmt::format("\tinventory.amount {0}\n\tinventory.maxamount {0}\n", equipment.health)));
    return names;
}

}  // namespace ww
