#include "tools/playtest/lore.h"

#include <numeric>
#include <span>

namespace ww::playtest {
namespace {

// The means of the game's dice at middling range.
constexpr int kMeanStab = 7;
constexpr int kMeanShot = 20;
constexpr int kMeanProjectileBonus = 16;

bool strikesFromAfar(Action action) {
    return action == Action::Shoot || action == Action::Launch || action == Action::ShootAndMaul ||
           action == Action::ShootAndLaunchLeft || action == Action::ShootAndLaunchRight;
}

int blastTilesOf(const ActorInfo& info) {
    return info.hasAction(Action::Explode) && info.blastDamage > 0 ? info.blastRadius + 1 : 0;
}

ActorLore studyActor(const Cast& cast, ActorKind kind, int skill) {
    constexpr int kMostOfTheFrail = 6 * kMeanShot;
    const ActorInfo& info = cast.of(kind);
    ActorLore lore{.isRanged = std::ranges::any_of(info.states, strikesFromAfar, &StateRow::onLeaving),
                   .endsLevel = cast.deathEndsEpisode(kind),
                   .blastTiles = blastTilesOf(info)};
    for (const ActorKind form : cast.formsOf(kind)) {
        lore.keys |= cast.of(cast.of(form).drop).keys;
        lore.hitPoints += cast.of(form).hitPoints[skill];
    }
    lore.isTough = info.isEnemy() && info.findState(State::FlinchOdd) == nullptr && lore.hitPoints > kMostOfTheFrail;
    return lore;
}

WeaponLore studyWeapon(const Cast& cast, const WeaponInfo& weapon) {
    WeaponLore lore;
    if (weapon.attack == Attack::Projectile) {
        const ActorInfo& shot = cast.of(weapon.projectile.value_or(ActorKind::Rocket));
        lore.blastTiles = blastTilesOf(shot);
        lore.damagePerStrike = shot.damage + kMeanProjectileBonus + (lore.blastTiles > 0 ? shot.blastDamage : 0);
    } else {
        lore.damagePerStrike = (weapon.attack == Attack::Melee ? kMeanStab : kMeanShot) * weapon.damagePercent / 100;
    }
    std::span<const AttackStep> cycle = weapon.steps;
    lore.strikesPerPress = static_cast<int>(std::ranges::count(cycle, true, &AttackStep::strikes));
    const auto loop = std::ranges::find_if(cycle, [](const AttackStep& step) { return step.repeatFrom > 0; });
    lore.repeats = loop != cycle.end() && loop->repeatFrom - 1 <= loop - cycle.begin();
    if (lore.repeats)
        cycle = {cycle.begin() + loop->repeatFrom - 1, loop + 1};
    int tics = 0;
    for (const AttackStep& step : cycle) {
        tics += step.tics;
        lore.damagePerSecond += step.strikes ? lore.damagePerStrike * kTicsPerSecond : 0;
    }
    lore.damagePerSecond /= std::max(1, tics);
    return lore;
}

}  // namespace

bool isBlow(Action action) {
    return action == Action::Bite || (strikesFromAfar(action) && action != Action::Launch);
}

Lore::Lore(const Definitions& definitions, int skill) : m_definitions(&definitions) {
    for (const ActorKind kind : definitions.cast.actorKinds())
        m_actors.push_back(studyActor(definitions.cast, kind, skill));
    for (const WeaponInfo& weapon : definitions.cast.weapons)
        m_weapons.push_back(studyWeapon(definitions.cast, weapon));
}

int Lore::firepowerOf(const Inventory& inventory) const {
    constexpr std::int64_t kEndless = 100'000;
    std::array<std::int64_t, kMostAmmunitionKinds> byKind{};
    for (std::size_t number = 0; number < m_weapons.size(); ++number) {
        const WeaponInfo& weapon = m_definitions->cast.weapons[number];
        if (!inventory.has(static_cast<Weapon>(number)) || weapon.attack == Attack::Melee)
            continue;
        if (weapon.ammunition == kNoAmmunition || weapon.roundsPerStrike == 0)
            return kEndless;
        const std::int64_t strikes = inventory.ammo[weapon.ammunition] / weapon.roundsPerStrike;
        byKind[weapon.ammunition] = std::max(byKind[weapon.ammunition], strikes * m_weapons[number].damagePerStrike);
    }
    return static_cast<int>(std::min(kEndless, std::reduce(byKind.begin(), byKind.end())));
}

bool Lore::usesAmmunition(const Inventory& inventory, int kind) const {
    for (std::size_t number = 0; number < m_weapons.size(); ++number) {
        if (inventory.has(static_cast<Weapon>(number)) && m_definitions->cast.weapons[number].ammunition == kind)
            return true;
    }
    return false;
}

Weapon Lore::bestWeapon(const Inventory& inventory, int tiles, bool savesAmmo) const {
    Weapon best = inventory.inHand;
    int bestWorth = -1;
    for (std::size_t number = 0; number < m_weapons.size(); ++number) {
        const auto weapon = static_cast<Weapon>(number);
        const WeaponInfo& info = m_definitions->of(weapon);
        if (!inventory.has(weapon) || !info.isLoaded(inventory.ammo))
            continue;
        const WeaponLore& lore = m_weapons[number];
        int worth = lore.damagePerSecond;
        if (lore.blastTiles > 0 && tiles <= lore.blastTiles)
            worth = 0;
        else if (info.attack == Attack::Melee && tiles > 1)
            worth = std::min(worth, 1);
        else if (savesAmmo && lore.strikesPerPress > 1)
            worth /= lore.strikesPerPress + 1;
        if (worth > bestWorth)
            std::tie(best, bestWorth) = std::pair{weapon, worth};
    }
    return best;
}

int Lore::ticsOfAttackLeft(const Actor& actor) const {
    const ActorInfo& info = m_definitions->of(actor.kind);
    const StateRow* row = &info.row(actor.state);
    int untilLastBlow = 0;
    int tics = actor.timer;
    for (std::size_t steps = 0; steps < info.states.size() && row->think == Think::None && row->tics > 0; ++steps) {
        if (isBlow(row->onLeaving) || row->onLeaving == Action::Launch)
            untilLastBlow = tics;
        row = &info.row(row->next);
        tics += row->tics;
    }
    return untilLastBlow;
}

}  // namespace ww::playtest
