#include "tools/playtest/supplies.h"

#include "engine/sim/items.h"
#include "tools/playtest/routes.h"

namespace ww::playtest {
namespace {

/// What ten of the original's rounds do.
constexpr int kScantFirepower = 200;

}  // namespace

Needs::Needs(const Lore& lore, const Habits& habits, const Knowledge& known)
    : m_lore(lore), m_habits(habits), m_inventory(known.inventory), m_firepower(lore.firepowerOf(known.inventory)) {
    for (const Foe& foe : known.foes)
        m_toughHitPoints += foe.isAlerted && lore.of(foe.kind).isTough ? lore.of(foe.kind).hitPoints : 0;
}

Want Needs::of(Pickup pickup) const {
    constexpr int kTilesForAWeapon = 60;
    constexpr int kTilesForTreasureInPassing = 3;
    const PickupInfo& info = m_lore.definitions().of(pickup);
    if (isRefused(m_lore.definitions(), m_inventory, pickup) || (info.grin && m_habits.avoidsJingles))
        return {};
    // A proof has a plan for its keys.
    if ((info.keys & ~m_inventory.keys) != 0 && !m_habits.knowsEverything)
        return {kAnyDistance};
    if (info.isSpear)
        return {};
    const bool isTreasure = info.treasure || info.score > 0;
    const int forWeapon = (info.weapons & ~m_inventory.weapons) != 0 ? kTilesForAWeapon : 0;
    const int forHealth = tilesForHealth(info);
    const int forAmmo = tilesForAmmo(info);
    const int tiles = std::max({forWeapon, forHealth, forAmmo}) * m_habits.carePercent / 100;
    const int leastHealth = m_habits.carePercent * (m_toughHitPoints > 0 ? 40 : 20) / 100;
    const bool isUrgent = (forHealth > 0 && info.health >= 10 && m_inventory.health < leastHealth) ||
                          (std::max(forAmmo, forWeapon) > 0 && m_firepower == 0) ||
                          (forWeapon > 0 && m_toughHitPoints > 0 && m_habits.takesCover);
    if (isTreasure && m_habits.style == PlayStyle::Clear)
        return {kAnyDistance, isUrgent};
    const bool isTempted = isTreasure && !m_habits.knowsEverything && m_toughHitPoints == 0;
    return {std::max(tiles, isTempted ? kTilesForTreasureInPassing : 0), isUrgent};
}

bool Needs::isShort() const {
    return m_inventory.health < kMaxHealth / 3 || m_firepower < std::max(kScantFirepower, m_toughHitPoints);
}

bool Needs::isReadyFor(ActorKind kind) const {
    return m_lore.of(kind).isTough ? m_firepower >= m_lore.of(kind).hitPoints / 4 : m_firepower > 0;
}

int Needs::tilesForHealth(const PickupInfo& info) const {
    constexpr int kWorthwhileGain = 20;
    const int lack = kMaxHealth - m_inventory.health;
    const int gain = std::min(info.health, lack);
    // He may be glad of it later.
    if (gain == 0 || (m_habits.savesAmmo && 2 * gain < std::min(info.health, kMaxHealth / 2)))
        return 0;
    return 3 + lack * lack / 70 * std::min(gain, kWorthwhileGain) / kWorthwhileGain;
}

int Needs::tilesForAmmo(const PickupInfo& info) const {
    constexpr int kTilesInPassing = 4;
    const int most = m_lore.definitions().cast.ammunition[info.ammunition].most;
    if (info.ammo == 0 || m_inventory.ammo[info.ammunition] + info.ammo / 2 > most)
        return 0;
    if (!m_lore.usesAmmunition(m_inventory, info.ammunition))
        return kTilesInPassing;
    if (m_firepower < std::max(kScantFirepower, m_toughHitPoints))
        return m_firepower == 0 ? 80 : 40;
    return kTilesInPassing + 30 * kScantFirepower / m_firepower;
}

}  // namespace ww::playtest
