#include "tools/solve/tactics.h"

#include "engine/sim/aim.h"
#include "engine/sim/player_turn.h"
#include "engine/sim/senses.h"

namespace ww::solve {

bool Tactics::canGoOn() {
    constexpr int kFramesBeforeFidget = 50;
    constexpr int kMostFramesStuck = 600;
    constexpr int kMostFrames = 60'000;
    const GameState& state = m_pilot.state();
    int enemyHealth = 0;
    for (const ActorSlot slot : state.actors)
        enemyHealth += state.actorPool[slot].hitPoints;
    const bool harmDone = std::exchange(m_enemyHealth, enemyHealth) != enemyHealth;
    const bool moved = std::exchange(m_lastTile, state.player.tile) != state.player.tile;
    m_framesStuck = m_visited.insert(state.player.tile).second || harmDone ? 0 : m_framesStuck + 1;
    m_framesStill = moved || harmDone ? 0 : m_framesStill + 1;
    if (m_framesStill % kFramesBeforeFidget == kFramesBeforeFidget - 1)
        fidget();
    return m_pilot.hasControl() && m_framesStuck < kMostFramesStuck && ++m_frames < kMostFrames;
}

bool Tactics::headFor(const IsGoal& isGoal) {
    const TilePos here = m_pilot.player().tile;
    m_path.erase(m_path.begin(), std::ranges::find(m_path, here));
    if (m_path.empty() || !isGoal(m_path.back()) || (m_path.size() > 1 && !m_pilot.canEnter(m_path[1])))
        m_path = findPath(m_pilot, isGoal);
    if (m_path.empty())
        return false;
    if (const Door* door = m_path.size() > 1 ? m_pilot.doorBlocking(m_path[1]) : nullptr)
        openDoor(*door, directionOf(m_path[1] - here));
    else
        walkToward(centreOf(furthestInStraightLine(m_pilot, m_path)));
    return true;
}

bool Tactics::walkTo(TilePos tile) {
    while (m_pilot.player().tile != tile) {
        if (!canGoOn() || !headFor([&](TilePos candidate) { return candidate == tile; }))
            return false;
    }
    return true;
}

bool Tactics::attack(const Actor& enemy, bool withGun) {
    constexpr Units kStabbingDistance = 90000;
    const GameState& state = m_pilot.state();
    const bool shoots = withGun && m_pilot.definitions().of(Weapon::MachineGun).isLoaded(state.inventory.ammo) &&
                        hasLineToPlayer(state, enemy.position);
    const Units distance = lengthOf(enemy.position - state.player.position);
    if (!shoots && distance > kStabbingDistance)
        return false;

    const int angle = bearing(state.player.position, enemy.position);
    const auto target = targetOf(state);
    const bool onTarget = target && (!shoots || hasLineToPlayer(state, state.actorPool[target->slot].position));
    const Weapon weapon = shoots ? Weapon::MachineGun : Weapon::Knife;
    std::uint8_t buttons = m_pilot.select(weapon);
    if (onTarget)
        buttons |= shoots && state.player.attacking && state.inventory.inHand == weapon ? button::kAttack
                                                                                        : m_pilot.tap(button::kAttack);
    m_pilot.steer(angle, 0, buttons);
    return true;
}

void Tactics::fidget() {
    const int angle = randomBelow(360);
    const Units distance = randomBelow(kTileUnits / 4);
    for (int frames = 3 + randomBelow(10); frames > 0 && m_pilot.hasControl(); --frames)
        m_pilot.steer(angle, distance);
}

void Tactics::walkToward(Point point) {
    constexpr Units kLongestStride = 42000;
    constexpr Units kShortStride = 9000;
    const Point from = m_pilot.player().position;
    const int angle = bearing(from, point);
    const Units stride = std::min(lengthOf(point - from), kLongestStride);
    if (enemyBlocking(from + displacement(stride, angle)) == nullptr) {
        m_pilot.steer(angle, stride);
        return;
    }
    const Units edging = std::min(stride, kShortStride);
    const Actor* enemy = enemyBlocking(from + displacement(edging, angle));
    if (enemy == nullptr)
        m_pilot.steer(angle, edging);
    else if (!attack(*enemy, m_pilot.hasAmmoToSpare()))
        m_pilot.steer(bearing(from, enemy->position), kShortStride);  // slides along it, into the knife's reach
}

void Tactics::openDoor(const Door& door, Direction direction) {
    const bool facing = useDirection(m_pilot.player().angle) == direction;
    const bool shut = door.phase == DoorPhase::Closed || door.phase == DoorPhase::Closing;
    if (!shut && m_pilot.player().angle == degreesOf(direction))
        m_pilot.waitForDoor();
    else
        m_pilot.steer(degreesOf(direction), 0, facing && shut ? m_pilot.tap(button::kUse) : 0);
}

const Actor* Tactics::enemyBlocking(Point position) const {
    const GameState& state = m_pilot.state();
    const Actor* nearest = nullptr;
    for (const TilePos tile : boxAround(position, kPlayerRadius).grown(1).clippedTo(state.occupants.tiles())) {
        const Occupant occupant = state.occupants[tile];
        if (occupant.kind != Occupant::Kind::Mark)
            continue;
        const Actor& actor = state.actorPool[occupant.index];
        const Units distance = axisDistance(actor.position, position);
        if (actor.shootable && distance <= kPersonalSpace &&
            (nearest == nullptr || distance < axisDistance(nearest->position, position)))
            nearest = &actor;
    }
    return nearest;
}

}  // namespace ww::solve
