#include "engine/render/view_plan.h"

#include "engine/render/screen.h"
#include "engine/render/view_renderer.h"
#include "engine/render/wall_finder.h"
#include "engine/sim/rays.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace ww {

namespace {

constexpr double kPixelTallness = 1.2;
/// The original's largest view, 320x160, has this focal length.
constexpr double kFullFocalLength = 218.75;
constexpr double kFullViewHeight = kScreenHeight - kStatusBarHeight;
constexpr double kNearestSpriteDepth = 0.1;

/// A camera, with the lens for one size of view.
struct Viewpoint {
    Viewpoint(const Camera& camera, int viewWidth, int viewHeight)
        : from{camera.x, camera.y},
          cos(std::cos(camera.degrees * std::numbers::pi / 180)),
          sin(std::sin(camera.degrees * std::numbers::pi / 180)),
          width(viewWidth),
          height(viewHeight) {
        const double magnification = std::min(1.0 * width / kScreenWidth, height / kFullViewHeight / kPixelTallness);
        lens = {kFullFocalLength * magnification, kFullFocalLength * magnification * kPixelTallness};
    }

    /// Its length along the line of sight is 1.
    [[nodiscard]] Spot rayThrough(int column) const {
        const double side = (column + 0.5 - width / 2.0) / lens.across;
        return {cos + side * sin, side * cos - sin};
    }

    [[nodiscard]] WallColumn wallColumn(const Texture& texture, const WallHit& hit) const {
        const int size = texture.size();
        const int column = std::clamp(static_cast<int>(hit.along * size), 0, size - 1);
        const double step = std::clamp(hit.depth * size * kTexelStep / lens.upright, 1.0, 1e9);
        return {texture.column(column) + size / 2, size / 2, static_cast<std::uint32_t>(step)};
    }

    Spot from;
    double cos;
    double sin;
    int width;
    int height;
    Lens lens;
};

const Texture& textureOf(const Scene& scene, const WallHit& hit) {
    const bool acrossColumns = hit.face == Direction::East || hit.face == Direction::West;
    const Facing facing = acrossColumns ? Facing::EastWest : Facing::NorthSouth;
    return faceTexture(scene, hit.tile, hit.tile + stepOf(hit.face), facing);
}

void planWalls(const Scene& scene, const Viewpoint& view, ViewPlan& plan) {
    const WallFinder finder(scene, view.from);
    const Texture* texture = nullptr;
    PickedWall textured;
    for (int x = 0; x < view.width; ++x) {
        const auto hit = finder.cast(view.rayThrough(x));
        if (hit && (texture == nullptr || textured != PickedWall{hit->tile, hit->face})) {
            textured = {hit->tile, hit->face};
            texture = &textureOf(scene, *hit);
        }
        plan.columns[x] = hit ? view.wallColumn(*texture, *hit) : WallColumn{};
        plan.depths[x] = hit ? static_cast<float>(hit->depth) : std::numeric_limits<float>::max();
    }
}

/// The pixels of 0 to `limit` whose centres lie in an image of `texels` that is `length` long and begins at `start`.
SpriteSpan spanOf(double start, double length, int texels, int limit) {
    const auto pixelFrom = [limit](double edge) {
        return static_cast<int>(std::clamp(std::ceil(edge - 0.5), 0.0, 1.0 * limit));
    };
    const double whole = 1.0 * texels * kTexelStep;
    const double step = whole / length;
    const int begin = pixelFrom(start);
    return {begin, pixelFrom(start + length),
            static_cast<std::uint32_t>(std::clamp((begin + 0.5 - start) * step - 1, 0.0, whole - 1)),
            static_cast<std::uint32_t>(std::min(step, whole))};
}

/// Adds a sprite unless walls hide it. Only then is `findTexture` called.
template <typename FindTexture>
void planSprite(const Viewpoint& view, Spot spot, Units bias, ViewPlan& plan, FindTexture findTexture) {
    const Spot offset{spot.x - view.from.x, spot.y - view.from.y};
    const double depth = offset.x * view.cos - offset.y * view.sin - 1.0 * bias / kTileUnits;
    if (depth < kNearestSpriteDepth)
        return;
    const double width = view.lens.across / depth;
    const double left = view.width / 2.0 + (offset.x * view.sin + offset.y * view.cos - 0.5) * width;
    const SpriteSpan covered = spanOf(left, width, 1, view.width);
    if (std::none_of(plan.depths.begin() + covered.begin, plan.depths.begin() + covered.end,
                     [depth](float wall) { return wall > static_cast<float>(depth); }))
        return;
    const Texture& texture = findTexture();
    const double height = view.lens.upright / depth;
    const int horizon = view.height / 2;
    plan.sprites.push_back({&texture,
                            spanOf(left, width, texture.size(), view.width),
                            spanOf(horizon - height / 2, height, texture.size(), view.height),
                            static_cast<float>(depth),
                            {static_cast<int>(spot.x), static_cast<int>(spot.y)}});
    // Equals keep their order, so that what lies on one tile does not flicker.
    const auto last = plan.sprites.end() - 1;
    std::rotate(std::ranges::upper_bound(plan.sprites.begin(), last, last->depth, std::greater(), &Billboard::depth),
                last, plan.sprites.end());
}

void planSprites(const Scene& scene, const Viewpoint& view, ViewPlan& plan) {
    const GameState& state = scene.state;
    const auto planOnTile = [&](TilePos tile, Point offset, auto findTexture) {
        if (state.walls.valueOr(tile, {}).kind != WallCell::Kind::Wall)
            planSprite(view, {tile.x + 0.5 + 1.0 * offset.x / kTileUnits, tile.y + 0.5 + 1.0 * offset.y / kTileUnits},
                       kItemDepthBias, plan, findTexture);
    };
    for (const Item& item : state.items) {
        if (isDrawn(item))
            planOnTile(item.tile, item.offset, [&]() -> const Texture& { return scene.art.sprite(item.sprite); });
    }
    for (const TilePos tile : unknownObjects(scene))
        planOnTile(tile, {}, [&]() -> const Texture& { return scene.art.object(state.objects[tile]); });
    for (const ActorSlot slot : state.actors) {
        const Spot spot = actorSpot(scene, slot);
        planSprite(view, spot, kActorDepthBias, plan, [&]() -> const Texture& {
            const double radians = std::atan2(view.from.y - spot.y, spot.x - view.from.x);
            const int angle = wrapDegrees(static_cast<int>(std::lround(radians * 180 / std::numbers::pi)));
            return scene.art.sprite(spriteOf(state.actorPool[slot], scene.art.definitions(), angle, kCentreColumn));
        });
    }
}

void planOverlays(const Scene& scene, const Viewpoint& view, ViewPlan& plan) {
    const double width = view.lens.across * kFullViewHeight / kFullFocalLength;
    const double height = width * kPixelTallness;
    for (const Texture* overlay : overlaysOf(scene)) {
        plan.sprites.push_back({overlay, spanOf((view.width - width) / 2, width, overlay->size(), view.width),
                                spanOf(view.height - height, height, overlay->size(), view.height), -1});
    }
}

}  // namespace

void planView(const Scene& scene, const Camera& camera, int width, int height, ViewPlan& plan) {
    const Viewpoint view(camera, width, height);
    plan.lens = view.lens;
    plan.ceiling = ceilingColour(scene);
    plan.floor = floorColour(scene);
    plan.columns.resize(static_cast<std::size_t>(width));
    plan.depths.resize(static_cast<std::size_t>(width));
    plan.sprites.clear();
    planWalls(scene, view, plan);
    planSprites(scene, view, plan);
    planOverlays(scene, view, plan);
}

std::optional<PickedWall> pickWall(const Scene& scene, const Camera& camera, int width, int height, int x, int y) {
    if (x < 0 || x >= width || y < 0 || y >= height)
        return std::nullopt;
    const Viewpoint view(camera, width, height);
    const auto hit = WallFinder(scene, view.from).cast(view.rayThrough(x));
    const int distance = y < height / 2 ? height / 2 - 1 - y : y - height / 2;
    if (!hit || distance >= view.wallColumn(textureOf(scene, *hit), *hit).rows())
        return std::nullopt;
    return PickedWall{hit->tile, hit->face};
}

PickedFlat pickFlat(const Camera& camera, int width, int height, int x, int y) {
    const Viewpoint view(camera, width, height);
    const bool isCeiling = y < height / 2;
    const int row = isCeiling ? height / 2 - 1 - y : y - height / 2;
    const double depth = view.lens.upright / (2 * row + 1);
    const Spot ray = view.rayThrough(x);
    return {{static_cast<int>(std::floor(camera.x + depth * ray.x)),
             static_cast<int>(std::floor(camera.y + depth * ray.y))},
            isCeiling};
}

}  // namespace ww
