#include "tools/ecwolf/class_compiler.h"

#include <fmt/format.h>
#include <utility>

namespace ww {
namespace {

constexpr int kMostScore = 1'000'000;
constexpr std::size_t kLongestSequence = 64;

/// The stock pickup whose sound a family's items make unless they have their own.
Pickup modelOf(Family family) {
    switch (family) {
    case Family::Health: return Pickup::Food;
    case Family::Ammo: return Pickup::Clip;
    case Family::Key: return Pickup::GoldKey;
    case Family::Giver:
    case Family::Weapon: return Pickup::MachineGun;
    default: return Pickup::None;
    }
}

}  // namespace

Pickup ClassCompiler::pickupOf(ClassDraft& draft) {
    Pickup& number = draft.result.object.pickup;
    if (std::exchange(draft.hasPickup, true))
        return number;
    PickupInfo pickup = draft.stockPickup != Pickup::None ? m_game.of(draft.stockPickup)
                                                          : PickupInfo{.sound = m_game.of(modelOf(draft.family)).sound};
    pickup.id = idFor(draft);
    pickup.droppedIfOwned = Pickup::None;
    pickup.treasure = draft.has("countitem");
    pickup.sprite = draft.labels.contains("spawn") ? spriteOf(draft, draft.frameAt("spawn")).sprite : draft.stockSprite;
    readSound(draft, "pickupsound", pickup.sound);
    fillPickup(draft, pickup);
    if (draft.has("alwayspickup"))
        std::tie(pickup.refusedAboveHealth, pickup.refusedWhenFull) = std::pair(kMaxHealth, false);
    number = static_cast<Pickup>(m_game.cast.pickups.size());
    m_game.cast.pickups.push_back(std::move(pickup));
    return number;
}

void ClassCompiler::fillPickup(ClassDraft& draft, PickupInfo& pickup) {
    const auto amountInto = [&](int& value, int most) {
        value = std::max(value, 1);
        readWhole(draft, "amount", value, most);
    };
    switch (draft.family) {
    case Family::Health: {
        int most = draft.stockPickup != Pickup::None ? pickup.refusedAboveHealth + 1 : 0;
        readWhole(draft, "maxamount", most, kMaxHealth);
        amountInto(pickup.health, kMaxHealth);
        pickup.refusedAboveHealth = (most == 0 ? kMaxHealth : most) - 1;
        break;
    }
    case Family::Ammo:
        amountInto(pickup.ammo, kMostRounds);
        pickup.ammunition = std::max(ammunitionOf(&draft), kBullets);
        pickup.refusedWhenFull = true;
        break;
    case Family::Key: pickup.keys = draft.keys; break;
    case Family::Score: amountInto(pickup.score, kMostScore); break;
    case Family::Life:
        pickup.life = numberOf(draft, "amount").value_or(1) >= numberOf(draft, "maxamount").value_or(1);
        break;
    case Family::Backpack: pickup.ammo = 20; break;
    case Family::Custom: runPickupStates(draft, pickup); break;
    case Family::Giver:
        for (const ScriptCall* call :
             draft.properties.contains("dropitem") ? draft.properties["dropitem"] : std::vector<const ScriptCall*>())
            give(draft, classIn(draft, *call, 0, false), 0, pickup);
        break;
    case Family::Weapon:
        if (const auto weapon = weaponOf(draft)) {
            pickup.weapons = setOf(*weapon);
            pickup.ammunition = std::max(m_game.of(*weapon).ammunition, kBullets);
            pickup.ammo = draft.stockWeapon ? 6 : 0;
            readWhole(draft, "ammogive1", pickup.ammo, kMostRounds);
        }
        break;
    default: break;
    }
}

void ClassCompiler::give(ClassDraft& giver, ClassDraft* given, int amount, PickupInfo& pickup) {
    if (given == nullptr || given->family < Family::Inventory)
        return;
    const PickupInfo gift = m_game.of(pickupOf(*given));
    const auto add = [&](int& total, int usual, int most) {
        total = std::min(most, total + (usual > 0 && amount > 0 && gift.weapons == 0 ? amount : usual));
    };
    add(pickup.health, gift.health, kMaxHealth);
    add(pickup.score, gift.score, kMostScore);
    if (pickup.ammo == 0 || pickup.ammunition == gift.ammunition) {
        add(pickup.ammo, gift.ammo, kMostRounds);
        pickup.ammunition = gift.ammunition;
    }
    pickup.weapons |= gift.weapons;
    pickup.keys |= gift.keys;
    pickup.life = pickup.life || gift.life;
    if (!given->result.object.doubt.empty())
        giver.result.object.doubt = given->result.object.doubt;
}

void ClassCompiler::runPickupStates(ClassDraft& draft, PickupInfo& pickup) {
    std::set<int> seen;
    for (int frame = draft.frameAt("pickup"); frame >= 0 && seen.insert(frame).second;
         frame = draft.frameAfter(frame)) {
        if (draft.frames[frame].script == nullptr)
            break;
        const ScriptCall& call = draft.frames[frame].script->action;
        if (const std::string name = lowerCased(call.name); name == "a_giveinventory")
            give(draft, classIn(draft, call, 0, false), static_cast<int>(numberIn(draft, call, 1)), pickup);
        else if (name == "a_giveextraman")
            pickup.life = true;
        else
            passOver(draft, draft.frames[frame], call);
    }
}

Pickup ClassCompiler::dropOf(ClassDraft& dropper, const ScriptCall& call) {
    ClassDraft* item = classIn(dropper, call, 0);
    if (item == nullptr || item->family < Family::Inventory)
        return Pickup::None;
    const Pickup whole = pickupOf(*item);
    PickupInfo drop = m_game.of(whole);
    if (drop.keys != 0 && numberIn(dropper, call, 1, 255) < 255)
        dropper.result.object.doubt = "the luck of the key that " + dropper.result.name + " drops";
    const int amount = static_cast<int>(numberIn(dropper, call, 2));
    if (item->family != Family::Ammo || amount == drop.ammo)
        return whole;
    if (whole == Pickup::Clip && amount <= 0)
        return Pickup::HalfClip;
    drop.ammo = std::clamp(amount > 0 ? amount : drop.ammo / 2, 1, kMostRounds);
    drop.id = fmt::format("{}-{}", drop.id, drop.ammo);
    drop.sprite = item->result.isStock ? item->stockSprite : drop.sprite;
    std::vector<PickupInfo>& pickups = m_game.cast.pickups;
    const auto found = std::ranges::find(pickups, drop);
    const auto number = found - pickups.begin();
    if (found == pickups.end())
        pickups.push_back(drop);
    return static_cast<Pickup>(number);
}

int ClassCompiler::ammunitionOf(ClassDraft* draft) {
    if (draft == nullptr || draft->ammunitionClass == nullptr)
        return kNoAmmunition;
    ClassDraft& kind = *draft->ammunitionClass;
    std::vector<AmmunitionInfo>& kinds = m_game.cast.ammunition;
    if (!kind.result.ammunition && kinds.size() == kMostAmmunitionKinds) {
        m_remarks.addUnplayed(
            "ammunition", {kind.script->file,
                           fmt::format("only {} kinds of ammunition are told apart, and the rest are taken for bullets",
                                       kMostAmmunitionKinds),
                           {},
                           kind.script->line});
        return kBullets;
    }
    if (!kind.result.ammunition) {
        kind.result.ammunition = static_cast<int>(kinds.size());
        AmmunitionInfo added{idFor(kind), kind.result.name, 1};
        readWhole(kind, "maxamount", added.most, kMostRounds);
        kinds.push_back(std::move(added));
    }
    return *kind.result.ammunition;
}

std::optional<Weapon> ClassCompiler::weaponOf(ClassDraft& draft) {
    std::vector<WeaponInfo>& weapons = m_game.cast.weapons;
    if (draft.result.weapon || draft.script == nullptr)
        return draft.result.weapon;
    if (weapons.size() == kMostWeapons) {
        m_remarks.addUnplayed(
            "weapons",
            {draft.script->file, fmt::format("only {} weapons are played", kMostWeapons), {}, draft.script->line});
        return std::nullopt;
    }
    WeaponInfo weapon = m_game.of(draft.stockWeapon.value_or(Weapon::Pistol));
    weapon.id = idFor(draft);
    weapon.name = draft.result.name;
    weapon.silent = draft.has("noalert");
    readWhole(draft, "slotnumber", weapon.key, kWeaponKeys);
    weapon.key = std::max(weapon.key, 1);
    readSound(draft, "attacksound", weapon.sound);
    if (const ScriptCall* type = property(draft, "ammotype1"))
        weapon.ammunition = ammunitionOf(classIn(draft, *type, 0, false));
    readWhole(draft, "ammouse1", weapon.roundsPerStrike, kMostRounds);
    if (weapon.roundsPerStrike == 0 || (!draft.stockWeapon && property(draft, "ammotype1") == nullptr))
        std::tie(weapon.ammunition, weapon.roundsPerStrike) = std::pair(kNoAmmunition, 1);
    if (draft.labels.contains("fire"))
        readAttack(draft, weapon);
    draft.result.weapon = static_cast<Weapon>(weapons.size());
    weapons.push_back(std::move(weapon));
    return draft.result.weapon;
}

void ClassCompiler::readAttack(ClassDraft& draft, WeaponInfo& weapon) {
    weapon.firstSprite = spriteOf(draft, draft.frameAt(draft.labels.contains("ready") ? "ready" : "fire"), true).sprite;
    std::vector<AttackStep> steps;
    int holdStep = 1;
    std::set<int> seen{draft.frameAt("ready")};
    for (int frame = draft.frameAt("fire"); frame >= 0 && seen.size() < kLongestSequence && seen.insert(frame).second;
         frame = draft.frameAfter(frame)) {
        const ScriptState& state = *draft.frames[frame].script;
        const int sprite = spriteOf(draft, frame, true).sprite;
        const int shown = sprite < 0 || weapon.firstSprite < 0 ? 0 : sprite - weapon.firstSprite;
        const bool refires = lowerCased(state.action.name) == "a_refire";
        const bool strikes = !refires && readStrike(draft, state.action, weapon);
        if (!strikes && !refires)
            passOver(draft, draft.frames[frame], state.action);
        // A step acts as it ends, so a frame's action belongs to the step before it.
        if ((strikes || refires) &&
            (steps.empty() || (strikes && steps.back().strikes) || frame == draft.frameAt("hold")))
            steps.push_back({.tics = 1, .frame = shown});
        if (frame == draft.frameAt("hold"))
            holdStep = static_cast<int>(steps.size()) + (strikes || refires ? 0 : 1);
        if (strikes)
            steps.back().strikes = true;
        if (refires)
            steps.back().repeatFrom = std::min(holdStep, static_cast<int>(steps.size()));
        if (state.tics > 0)
            steps.push_back({.tics = state.tics, .frame = shown});
    }
    if (steps.empty())
        return;
    if (!draft.has("noautofire") &&
        std::ranges::all_of(steps, [](const AttackStep& step) { return step.repeatFrom == 0; }))
        steps.back().repeatFrom = 1;
    weapon.steps = std::move(steps);
}

bool ClassCompiler::readStrike(ClassDraft& draft, const ScriptCall& call, WeaponInfo& weapon) {
    const auto percent = [](double share) { return static_cast<int>(std::clamp(100 * share, 0.0, 10'000.0)); };
    const std::string name = lowerCased(call.name);
    if (name == "a_gunattack") {
        weapon.attack = Attack::Hitscan;
        weapon.damagePercent = percent(numberIn(draft, call, 3, 64) / 64);
    } else if (name == "a_custompunch") {
        // The knife does 7.5 on average, and an inexact blow 4.5 times its figure.
        weapon.attack = Attack::Melee;
        weapon.damagePercent = percent(numberIn(draft, call, 0) * (numberIn(draft, call, 1) != 0 ? 1 : 4.5) / 7.5);
    } else if (ClassDraft* shot = name == "a_firecustommissile" ? classIn(draft, call, 0) : nullptr;
               shot != nullptr && shot->family == Family::Actor && roleOf(*shot) == Role::Projectile) {
        weapon.attack = Attack::Projectile;
        weapon.projectile = actorOf(*shot);
    } else {
        return false;
    }
    return true;
}

void ClassCompiler::readPlayer() {
    ClassDraft* player = find(m_sources.playerClass);
    if (player == nullptr || player->family != Family::Player)
        return;
    m_table.player = player->result.name;
    for (const ScriptCall* call : player->properties["weaponslot"]) {
        for (std::size_t index = 1; index < call->arguments.size(); ++index) {
            ClassDraft* named = classIn(*player, *call, index, false);
            if (const auto weapon =
                    named != nullptr && named->family == Family::Weapon ? weaponOf(*named) : std::nullopt)
                m_game.cast.weapons[static_cast<std::size_t>(*weapon)].key =
                    std::clamp(static_cast<int>(numberIn(*player, *call, 0)), 1, kWeaponKeys);
        }
    }
    for (const ScriptCall* call : player->properties["startitem"]) {
        PickupInfo item;
        give(*player, classIn(*player, *call, 0, false), static_cast<int>(numberIn(*player, *call, 1)), item);
        item.ammo = item.weapons != 0 ? 0 : item.ammo;
        addToEquipment(m_table.startingEquipment, item);
    }
}

void addToEquipment(Equipment& equipment, const PickupInfo& pickup) {
    equipment.weapons |= pickup.weapons;
    equipment.keys |= pickup.keys;
    equipment.ammo[pickup.ammunition] = std::max(equipment.ammo[pickup.ammunition], pickup.ammo);
    equipment.health = std::max(equipment.health, std::min(pickup.health, pickup.refusedAboveHealth + 1));
}

}  // namespace ww
