#include "tools/playtest/fighter.h"

#include "tools/playtest/geometry.h"

namespace ww::playtest {
namespace {

constexpr int kAimSlackDegrees = 4;
constexpr int kStartledTics = 70;
constexpr int kPointBlankTiles = 5;
/// Enough to count as running when an enemy takes aim.
constexpr Units kShuffle = 9000;

bool hasReactedTo(const Situation& situation, const Foe& foe) {
    return situation.known.now - foe.noticedAt >= situation.habits.reactionTics;
}

bool isAttacking(const Knowledge& known, const Foe& foe) {
    return foe.attacksUntil > known.now;
}

bool isThreat(const Situation& situation, const Foe& foe) {
    const ActorInfo& info = situation.lore.definitions().of(foe.kind);
    return info.isEnemy() && info.isShootable() && foe.isAlerted && hasReactedTo(situation, foe);
}

/// How near a foe must be before he spends ammunition on it.
int rangeFor(const Situation& situation, const Foe& foe, int firepower) {
    constexpr int kSureRange = 3;
    constexpr int kFairRange = 5;
    constexpr int kAmpleFirepower = 300;
    const ActorLore& lore = situation.lore.of(foe.kind);
    if (firepower == 0)
        return lore.isTough ? situation.habits.firingRange : kFairRange;
    if (situation.habits.savesAmmo && !lore.isTough && (!lore.isRanged || firepower < kAmpleFirepower))
        return std::min(situation.habits.firingRange, lore.isRanged ? kFairRange : kSureRange);
    return situation.habits.firingRange;
}

/// The next stride of a route that he takes while he faces the enemy, unless a door or a foe bars it.
std::optional<Point> strideAlong(Walker& walker, const Knowledge& known) {
    if (walker.route().empty() ||
        std::ranges::any_of(walker.route(), [&](TilePos tile) { return known.at(tile).isShut; }))
        return std::nullopt;
    const Point stride = strideToward(walker.nextPoint(known), known);
    const bool isBarred = std::ranges::any_of(known.foes, [&](const Foe& foe) {
        return foe.isAlerted && foe.sensedAt == known.now &&
               axisDistance(foe.position, known.self.position + stride) <= kPersonalSpace;
    });
    return isBarred ? std::nullopt : std::optional(stride);
}

/// A stride toward more room from his target and from anyone else who is after him, if he has less than he likes.
std::optional<Point> giveGround(const Situation& situation, const Foe& target, int tilesWanted) {
    constexpr int kFurthestRetreat = 9;
    const Knowledge& known = situation.known;
    std::vector<TilePos> threats{tileOf(target.position)};
    for (const Foe& foe : known.foes) {
        if (foe.id != target.id && known.now - foe.sensedAt < kStartledTics && known.tilesTo(foe) <= kFurthestRetreat &&
            isThreat(situation, foe))
            threats.push_back(tileOf(foe.position));
    }
    const auto lackAt = [&](TilePos tile) {
        int lack = 0;
        for (const TilePos threat : threats)
            lack = std::max(lack, tilesWanted - tileDistance(tile, threat));
        return lack;
    };
    // He would rather take them on one at a time.
    const auto othersWithLine = [&](TilePos tile) {
        const auto hasLine = [&](TilePos threat) { return known.hasLine(centreOf(threat), centreOf(tile)); };
        return situation.habits.takesCover
                   ? static_cast<int>(std::count_if(threats.begin() + 1, threats.end(), hasLine))
                   : 0;
    };
    if (lackAt(known.self.tile) == 0 && othersWithLine(known.self.tile) == 0)
        return std::nullopt;
    Walker walker;
    walker.follow(findRoute(known, {kFurthestRetreat, false}, [&](TilePos tile, int) {
        if (!known.isFree(tile) && tile != known.self.tile)
            return kNoGoal;
        return 4 * lackAt(tile) + 4 * othersWithLine(tile) + (known.hasLine(centreOf(tile), target.position) ? 0 : 5);
    }));
    return walker.route().size() > 1 ? strideAlong(walker, known) : std::nullopt;
}

/// A stride out of the way of a projectile that is coming at him.
std::optional<Point> dodge(const Situation& situation) {
    constexpr int kFurthestDodge = 4;
    constexpr Units kBerth = kTileUnits - kTileUnits / 16;
    const Knowledge& known = situation.known;
    std::vector<const Foe*> projectiles;
    // He has seen the throw coming, and so is quicker than usual.
    for (const Foe& foe : known.foes) {
        if (situation.habits.keepsMoving && situation.lore.definitions().of(foe.kind).role == Role::Projectile &&
            known.now - foe.noticedAt >= situation.habits.reactionTics / 2)
            projectiles.push_back(&foe);
    }
    const auto isInLineOfFire = [&](Point place) {
        return std::ranges::any_of(projectiles, [&](const Foe* foe) {
            const Eye flight = eyeAt(foe->position, foe->angle);
            return flight.forwardTo(place) > 0 && std::abs(flight.acrossTo(place)) < kBerth;
        });
    };
    if (!isInLineOfFire(known.self.position))
        return std::nullopt;
    Walker walker;
    walker.follow(findRoute(known, {kFurthestDodge, false}, [&](TilePos tile, int) {
        return known.isFree(tile) && !isInLineOfFire(centreOf(tile)) ? 0 : kNoGoal;
    }));
    return strideAlong(walker, known);
}

/// A stride away from a ghost that is about to touch him.
std::optional<Point> shrinkFromGhost(const Situation& situation) {
    const Knowledge& known = situation.known;
    for (const Foe& foe : known.foes) {
        if (situation.lore.definitions().of(foe.kind).role != Role::Ghost || known.now - foe.sensedAt > kStartledTics ||
            axisDistance(foe.position, known.self.position) > 2 * kTileUnits)
            continue;
        for (const int turn : {180, 135, 225, 90, 270}) {
            const Point stride = displacement(kLongestStride, known.bearingOf(foe.position) + turn);
            if (known.canWalkTo(known.self.position + stride))
                return stride;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Intent> Fighter::act(const Situation& situation, const Quest& quest, bool isHeldUp, Dice& dice) {
    const Knowledge& known = situation.known;
    const Foe* target = chooseTarget(situation, quest, isHeldUp);
    if (target != nullptr && std::exchange(m_targetId, target->id) != target->id)
        m_targetSince = known.now;
    std::optional<Intent> intent = target != nullptr ? attack(situation, *target, dice) : std::nullopt;
    if (intent)
        m_lastBlowAt = std::max(m_lastBlowAt, target->hitAt);
    else
        m_targetSince = known.now;
    if (quest.isUrgent && !intent)
        return std::nullopt;

    auto escape = dodge(situation);
    if (!escape && situation.habits.takesCover)
        escape = strideToCover(situation);
    if (!escape && !intent)
        intent = keepWatch(situation);
    // On his way somewhere, he runs past it instead.
    if (const auto shrinking = intent ? shrinkFromGhost(situation) : std::nullopt)
        escape = shrinking;
    if (!escape)
        return intent;
    if (!intent) {
        const Foe* last = known.findFoe(m_targetId);
        intent = {.facing = last != nullptr ? known.bearingOf(last->position) : known.self.angle};
    }
    intent->stride = *escape;
    intent->slack = 180;
    return intent;
}

const Foe* Fighter::chooseTarget(const Situation& situation, const Quest& quest, bool isHeldUp) const {
    const Knowledge& known = situation.known;
    const Foe* best = nullptr;
    int bestCost = kAnyDistance;
    for (const Foe& foe : known.foes) {
        // One that he hears close behind him comes before one that he sees far off.
        const bool isBehind = foe.isUnexplained && foe.isAlerted && known.now - foe.sensedAt < kStartledTics &&
                              known.tilesTo(foe) < kPointBlankTiles &&
                              (foe.firedAt == foe.sensedAt || known.hasLine(known.self.position, foe.position));
        if ((!foe.isInSight && !isBehind) || !hasReactedTo(situation, foe))
            continue;
        const ActorInfo& info = situation.lore.definitions().of(foe.kind);
        const auto ignored = m_ignoredUntil.find(foe.id);
        if (!info.isShootable() || (ignored != m_ignoredUntil.end() && ignored->second > known.now))
            continue;
        const int tiles = known.tilesTo(foe);
        const int firepower = situation.lore.firepowerOf(known.inventory);
        const bool isTough = situation.lore.of(foe.kind).isTough;
        // He may have to back away from an obstacle to destroy it.
        const bool isInTheWay = (isHeldUp && tiles <= 2) || (!info.isEnemy() && foe.id == m_targetId);
        const bool isQuarry = foe.id == quest.foeId && (isHeldUp || tiles <= situation.habits.firingRange);
        const bool fleesIt = (quest.isUrgent && (isTough || (firepower == 0 && tiles > 1))) ||
                             (isTough && firepower == 0 && quest.kind == Quest::Kind::Look);
        if (!isInTheWay && !isQuarry && (!info.isEnemy() || fleesIt || tiles > rangeFor(situation, foe, firepower)))
            continue;
        const int turn = std::abs(turnBetween(known.self.angle, known.bearingOf(foe.position)));
        const int cost = 2 * tiles - 3 * std::max(0, kPointBlankTiles - tiles) + turn / 25 -
                         (isAttacking(known, foe) ? 4 : 0) - (foe.isAlerted ? 4 : 0) - (foe.id == m_targetId ? 6 : 0) +
                         (info.isEnemy() ? 0 : 30);
        if (cost < bestCost)
            std::tie(best, bestCost) = std::pair{&foe, cost};
    }
    return best;
}

std::optional<Intent> Fighter::attack(const Situation& situation, const Foe& target, Dice& dice) {
    constexpr int kSteadyTics = 20;
    constexpr int kFruitlessTics = 3 * kTicsPerSecond;
    constexpr int kWidestShotDegrees = 6;
    constexpr Units kStabbingReach = 110'000;
    const Knowledge& known = situation.known;
    const Definitions& definitions = situation.lore.definitions();
    const ActorLore& lore = situation.lore.of(target.kind);
    const int fruitless = known.now - std::max(m_targetSince, target.hitAt);
    if (fruitless > 3 * kFruitlessTics) {
        m_ignoredUntil[target.id] = known.now + 2 * kFruitlessTics;
        return std::nullopt;
    }
    if (known.now - m_aimedAt >= kSteadyTics) {
        m_aimError = dice.between(-situation.habits.aimErrorDegrees, situation.habits.aimErrorDegrees);
        m_aimedAt = known.now;
    }

    const int tiles = known.tilesTo(target);
    const Weapon weapon =
        situation.lore.bestWeapon(known.inventory, tiles, situation.habits.savesAmmo && !lore.isTough);
    const bool isMelee = definitions.of(weapon).attack == Attack::Melee;
    const Units distance = lengthOf(target.position - known.self.position);
    const int toward = known.bearingOf(target.position);
    Intent intent{.facing = toward + m_aimError, .slack = kAimSlackDegrees};
    const bool canCloseIn = known.canWalkTo(target.position - displacement(std::min(distance, kTileUnits), toward));
    if (isMelee && distance > kStabbingReach && !canCloseIn)
        return std::nullopt;
    const bool closesIn = isMelee || (fruitless > kFruitlessTics && canCloseIn && lore.blastTiles == 0);
    intent.stride = closesIn ? strideToward(target.position, known) : footwork(situation, target, dice);

    if (weapon != known.inventory.inHand)
        intent.buttons = buttonFor(weapon, definitions, known.self, known.inventory);
    // A strike comes a few frames after the press, by when he has turned further.
    const bool isAimed = std::abs(turnBetween(known.self.angle, intent.facing)) <=
                         kWidestShotDegrees + (known.self.attacking ? 0 : situation.habits.turnDegrees);
    // With no room to stand back he risks a blast, but not one that could kill him.
    const bool risksBlast =
        (isMelee || fruitless > kFruitlessTics) && definitions.of(target.kind).blastDamage < known.inventory.health;
    const bool isInOwnBlast =
        lore.blastTiles > 0 && tiles <= lore.blastTiles && !risksBlast && !definitions.of(target.kind).isEnemy();
    const bool isReady =
        target.isInSight && weapon == known.inventory.inHand && (!isMelee || distance <= kStabbingReach);
    if (isAimed && isReady && !isInOwnBlast) {
        const bool holds = known.self.attacking && situation.lore.of(weapon).repeats;
        intent.buttons |= holds ? button::kAttack : tap(known.self, button::kAttack);
    }
    return intent;
}

Point Fighter::footwork(const Situation& situation, const Foe& target, Dice& dice) {
    const Knowledge& known = situation.known;
    const ActorLore& lore = situation.lore.of(target.kind);
    const int toward = known.bearingOf(target.position);
    const auto keepsLine = [&](Point stride) {
        // Twice the stride, to have some line to spare.
        const Point there = known.self.position + stride;
        return known.canWalkTo(there) && known.hasLine(there + stride, target.position);
    };
    if (known.now >= m_swayUntil) {
        m_sway = -m_sway;
        m_swayUntil = known.now + dice.between(16, 40);
    }
    const int keepsAway =
        std::max(lore.blastTiles > 0 ? lore.blastTiles + 1 : 0, situation.habits.keepsAway * (lore.isTough ? 2 : 1));
    if (const auto stride = giveGround(situation, target, keepsAway))
        return *stride;
    if (!situation.habits.keepsMoving || !lore.isRanged)
        return {};
    for (const int turn : {90 * m_sway, 90 + 90 * m_sway, 90 - 90 * m_sway}) {
        if (const Point stride = displacement(kShuffle, toward + turn); keepsLine(stride))
            return stride;
    }
    return displacement(kShuffle, toward + 90 + 90 * m_sway);
}

std::optional<Point> Fighter::strideToCover(const Situation& situation) {
    constexpr int kFurthestCover = 5;
    constexpr int kDangerousTiles = 12;

    const Knowledge& known = situation.known;
    if (known.now >= m_hidesUntil || !m_toCover.isOnCourse(known)) {
        m_hidesUntil = 0;
        std::vector<const Foe*> shooters;
        for (const Foe& foe : known.foes) {
            const ActorLore& lore = situation.lore.of(foe.kind);
            // His own shots keep interrupting an ordinary target.
            const int dangerousTiles = lore.isTough ? kDangerousTiles : foe.id == m_targetId ? 0 : kPointBlankTiles;
            if ((foe.isInSight || known.now - foe.firedAt < kStartledTics) && lore.isRanged &&
                isAttacking(known, foe) && hasReactedTo(situation, foe) && known.tilesTo(foe) < dangerousTiles)
                shooters.push_back(&foe);
        }
        if (shooters.empty())
            return std::nullopt;
        m_toCover.follow(findRoute(known, {kFurthestCover, false}, [&](TilePos tile, int) {
            int penalty = 0;
            for (const Foe* foe : shooters) {
                const Point aside = displacement(kTileUnits / 5, bearing(foe->position, centreOf(tile)) + 90);
                if (!known.isFree(tile) || tile == known.self.tile ||
                    known.hasLine(foe->position, centreOf(tile) + aside) ||
                    known.hasLine(foe->position, centreOf(tile) - aside))
                    return kNoGoal;
                penalty += std::max(0, kFurthestCover - tileDistance(tile, tileOf(foe->position)));
            }
            return penalty;
        }));
        if (m_toCover.route().empty())
            return std::nullopt;
        m_hidesUntil = std::ranges::max(shooters, {}, &Foe::attacksUntil)->attacksUntil;
    }
    const auto stride = strideAlong(m_toCover, known);
    const bool isFoundOut = known.self.tile == m_toCover.route().back() &&
                            std::ranges::any_of(known.foes, [&](const Foe& foe) { return foe.firedAt == known.now; });
    if (!stride || isFoundOut)
        m_hidesUntil = 0;
    return stride;
}

std::optional<Intent> Fighter::keepWatch(const Situation& situation) const {
    constexpr int kEarshotTiles = 14;
    const Habits& habits = situation.habits;
    const Knowledge& known = situation.known;
    const int firepower = situation.lore.firepowerOf(known.inventory);
    const Foe* watched = nullptr;
    int bestCost = kAnyDistance;
    for (const Foe& foe : known.foes) {
        const int silence = known.now - foe.sensedAt;
        const bool isTough = situation.lore.of(foe.kind).isTough;
        const int patience = habits.patienceTics * (isTough ? 3 : 1);
        if (silence > std::max(patience, habits.reactionTics + kStartledTics) || !isThreat(situation, foe) ||
            (firepower == 0 && isTough))
            continue;
        const int tiles = known.tilesTo(foe);
        const bool hasFired = known.now - foe.firedAt < kStartledTics;
        const bool hasLine = hasFired || foe.isInSight || known.hasLine(known.self.position, foe.position);
        const bool isWorthALook =
            foe.isUnexplained && hasLine && (firepower > 0 || tiles <= rangeFor(situation, foe, 0));
        const bool isWorthAWait = firepower > 0 && tiles <= (hasLine ? kEarshotTiles : kEarshotTiles / 2) &&
                                  silence < patience &&
                                  known.now - std::max(foe.noticedAt, m_lastBlowAt) < 4 * patience;
        const int cost = tiles + (hasLine ? 0 : kEarshotTiles);
        if ((isWorthALook || isWorthAWait) && cost < bestCost)
            std::tie(watched, bestCost) = std::pair{&foe, cost};
    }
    const bool mindsDoor = known.openedDoor && habits.patienceTics > 0;
    if (watched == nullptr && !mindsDoor)
        return std::nullopt;
    const Point place = mindsDoor && bestCost >= kEarshotTiles ? centreOf(*known.openedDoor) : watched->position;
    Intent intent{.facing = known.bearingOf(place)};
    if (!habits.keepsMoving)
        return intent;
    const Point back = displacement(kLongestStride / 2, known.self.angle + 180);
    const bool isCrowded = tileDistance(known.self.tile, tileOf(place)) < habits.keepsAway;
    intent.stride = isCrowded && known.canWalkTo(known.self.position + back)
                        ? back
                        : displacement(known.now / 24 % 2 == 0 ? kShuffle : -kShuffle, known.self.angle);
    return intent;
}

}  // namespace ww::playtest
