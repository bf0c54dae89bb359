// Where things are at a scene's moment, which may lie between two frames.
#pragma once

#include "engine/render/scene.h"

namespace ww {

/// A place on the map, in tiles.
struct Spot {
    double x = 0;
    double y = 0;
};

[[nodiscard]] Spot actorSpot(const Scene& scene, ActorSlot slot);
/// From 0, shut, to 1.
[[nodiscard]] double doorOpening(const Scene& scene, std::size_t door);
/// The north-west corner of the moving pushwall.
[[nodiscard]] Spot pushwallCorner(const Scene& scene);

}  // namespace ww
