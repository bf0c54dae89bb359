#include "engine/render/moment.h"

#include "engine/sim/rays.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ww {

namespace {

const GameState& stateBefore(const Scene& scene) {
    return scene.previous != nullptr && scene.previous->slot == scene.state.slot ? *scene.previous : scene.state;
}

/// Further than anything travels in a frame, so it was put there.
bool isLeap(Point from, Point to) {
    return axisDistance(from, to) > 3 * kTileUnits;
}

Spot spotBetween(Point from, Point to, double blend) {
    if (isLeap(from, to))
        from = to;
    return {std::lerp(1.0 * from.x, 1.0 * to.x, blend) / kTileUnits,
            std::lerp(1.0 * from.y, 1.0 * to.y, blend) / kTileUnits};
}

}  // namespace

Camera playerCamera(const Scene& scene) {
    const GameState& earlier = stateBefore(scene);
    const Player& now = scene.state.player;
    const bool isCut = earlier.finale != scene.state.finale || isLeap(earlier.player.position, now.position);
    const Player& before = isCut ? now : earlier.player;
    const int turn = wrapDegrees(now.angle - before.angle + 180) - 180;
    const double degrees = now.angle - turn * (1 - scene.blend);
    const double radians = degrees * std::numbers::pi / 180;
    const double setBack = -1.0 * Eye::behind({}, 0).position.x / kTileUnits;
    const Spot spot = spotBetween(before.position, now.position, scene.blend);
    return {spot.x - setBack * std::cos(radians), spot.y + setBack * std::sin(radians), degrees};
}

Spot actorSpot(const Scene& scene, ActorSlot slot) {
    const Actor& now = scene.state.actorPool[slot];
    const std::vector<Actor>& earlier = stateBefore(scene).actorPool;
    const bool existed = slot < earlier.size() && earlier[slot].id == now.id;
    return spotBetween(existed ? earlier[slot].position : now.position, now.position, scene.blend);
}

double doorOpening(const Scene& scene, std::size_t door) {
    const Door& now = scene.state.doors[door];
    const std::vector<Door>& earlier = stateBefore(scene).doors;
    const Door& before = door < earlier.size() && earlier[door].tile == now.tile ? earlier[door] : now;
    return std::lerp(1.0 * before.opening, 1.0 * now.opening, scene.blend) / kDoorFullyOpen;
}

Spot pushwallCorner(const Scene& scene) {
    constexpr int kTicsPerTile = 128;
    const Pushwall& now = scene.state.pushwall;
    const Pushwall& before = stateBefore(scene).pushwall;
    const int moved = before.moving ? std::max(now.progress - before.progress, 0) : 0;
    const double slide = std::max(now.progress % kTicsPerTile - moved * (1 - scene.blend), 0.0) / kTicsPerTile;
    const TilePos step = stepOf(now.direction);
    return {now.tile.x + step.x * slide, now.tile.y + step.y * slide};
}

}  // namespace ww
