#include "engine/render/pointing.h"

#include "engine/render/view_plan.h"

#include <cmath>
#include <numbers>

namespace ww {
namespace {

/// In tiles. The height is 0 on the floor and 1 at the ceiling.
struct Corner {
    double x = 0;
    double y = 0;
    double height = 0;
};

std::array<Corner, 4> cornersOf(const Pointed& pointed, bool isDoor) {
    const double x = pointed.tile.x;
    const double y = pointed.tile.y;
    if (pointed.kind != Pointed::Kind::Wall) {
        const double height = pointed.kind == Pointed::Kind::Ceiling ? 1 : 0;
        return {{{x, y, height}, {x + 1, y, height}, {x + 1, y + 1, height}, {x, y + 1, height}}};
    }
    const TilePos out = stepOf(pointed.face);
    const double reach = isDoor ? 0 : 0.5;
    const Corner middle{x + 0.5 + out.x * reach, y + 0.5 + out.y * reach};
    const Corner left{middle.x - out.y * 0.5, middle.y + out.x * 0.5};
    const Corner right{middle.x + out.y * 0.5, middle.y - out.x * 0.5};
    return {{left, right, {right.x, right.y, 1}, {left.x, left.y, 1}}};
}

}  // namespace

ViewPointer::ViewPointer(const Scene& scene, const Camera& camera, int width, int height)
    : m_scene(scene), m_camera(camera), m_width(width), m_height(height), m_plan(std::make_unique<ViewPlan>()) {
    planView(scene, camera, width, height, *m_plan);
}

ViewPointer::~ViewPointer() = default;

std::optional<Pointed> ViewPointer::at(int x, int y) const {
    if (x < 0 || x >= m_width || y < 0 || y >= m_height)
        return std::nullopt;
    for (auto sprite = m_plan->sprites.rbegin(); sprite != m_plan->sprites.rend(); ++sprite) {
        const bool covers = x >= sprite->across.begin && x < sprite->across.end && y >= sprite->down.begin &&
                            y < sprite->down.end && sprite->depth >= 0 && sprite->depth < m_plan->depths[x];
        if (covers && sprite->texture->image.isOpaque(sprite->across.texelAt(x), sprite->down.texelAt(y)))
            return Pointed{Pointed::Kind::Sprite, sprite->tile};
    }
    if (const auto wall = pickWall(m_scene, m_camera, m_width, m_height, x, y))
        return Pointed{Pointed::Kind::Wall, wall->tile, wall->face};
    const PickedFlat flat = pickFlat(m_camera, m_width, m_height, x, y);
    if (!m_scene.state.walls.contains(flat.tile))
        return std::nullopt;
    return Pointed{flat.isCeiling ? Pointed::Kind::Ceiling : Pointed::Kind::Floor, flat.tile};
}

std::vector<ViewPoint> ViewPointer::outlineOf(const Pointed& pointed) const {
    constexpr double kNearest = 0.05;
    const double radians = m_camera.degrees * std::numbers::pi / 180;
    // From here on, x is to the camera's right and y is ahead of it.
    std::array<Corner, 4> corners =
        cornersOf(pointed, m_scene.state.walls.valueOr(pointed.tile, {}).kind == WallCell::Kind::Door);
    for (Corner& corner : corners) {
        const double east = corner.x - m_camera.x;
        const double south = corner.y - m_camera.y;
        corner.x = east * std::sin(radians) + south * std::cos(radians);
        corner.y = east * std::cos(radians) - south * std::sin(radians);
    }
    std::vector<ViewPoint> outline;
    const auto add = [&](const Corner& corner) {
        outline.push_back({m_width / 2.0 + corner.x * m_plan->lens.across / corner.y,
                           m_height / 2.0 - (corner.height - 0.5) * m_plan->lens.upright / corner.y});
    };
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Corner& from = corners[index];
        const Corner& to = corners[(index + 1) % corners.size()];
        if (from.y >= kNearest)
            add(from);
        if ((from.y >= kNearest) != (to.y >= kNearest)) {
            const double share = (kNearest - from.y) / (to.y - from.y);
            add({std::lerp(from.x, to.x, share), kNearest, std::lerp(from.height, to.height, share)});
        }
    }
    return outline;
}

}  // namespace ww
