#include "engine/render/authentic_view.h"

#include "engine/render/screen.h"
#include "engine/sim/rays.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace ww {

namespace {

static_assert(kAuthenticViewWidth == kSightColumns);

constexpr int kHorizonRow = kAuthenticViewHeight / 2;
constexpr int kLargestHalfHeight = kAuthenticViewWidth * 3 / 4 - 1;

/// The height of a tile in quarter pixels.
int sizeAtDepth(Units depth) {
    return kFocalLength * 1024 / (std::max(depth, kNearestDepth) / 256);
}

/// The original compiles a scaler for each height, but for only every third one that overfills the view.
int availableHalfHeight(int half) {
    return half < kHorizonRow ? half : half - (half - kHorizonRow) % 3;
}

/// Where texel `index` of `count` starts in an image that is twice `half` pixels long.
int texelStart(int half, int index, int count) {
    return 2 * half * index / count;
}

/// What one ray shows.
struct WallSlice {
    const Texture* texture = nullptr;
    int column = 0;
    bool acrossColumns = false;
    Units plane = 0;

    bool operator==(const WallSlice&) const = default;
};

struct SpriteInView {
    const Texture* texture;
    int centre;
    int size;
};

class AuthenticPainter {
public:
    AuthenticPainter(const Scene& scene, Canvas canvas)
        : m_scene(scene),
          m_state(scene.state),
          m_canvas(canvas),
          m_eye(Eye::behind(m_state.player.position, m_state.player.angle)),
          m_visible(m_state.walls.width(), m_state.walls.height()) {}

    void paint() {
        const std::uint8_t ceiling = ceilingColour(m_scene);
        for (int y = 0; y < m_canvas.height; ++y)
            std::fill_n(m_canvas.row(y), m_canvas.width, y < kHorizonRow ? ceiling : floorColour(m_scene));
        paintWalls();
        if (m_scene.flats != nullptr) {
            const Camera camera{1.0 * m_eye.position.x / kTileUnits, 1.0 * m_eye.position.y / kTileUnits,
                                1.0 * m_eye.angle};
            paintFlats(m_scene, camera, {kFocalLength, kFocalLength}, m_wallRows, m_canvas);
        }
        for (const SpriteInView& sprite : spritesFarToNear()) {
            if (const int half = sprite.size / 8; half > 0 && half <= kLargestHalfHeight)
                paintSprite(*sprite.texture, sprite.centre, availableHalfHeight(half), sprite.size);
        }
        for (const Texture* overlay : overlaysOf(m_scene))
            paintSprite(*overlay, kAuthenticViewWidth / 2, kHorizonRow, std::numeric_limits<int>::max());
    }

private:
    [[nodiscard]] WallSlice sliceOf(const RayHit& hit) const {
        const WallCell cell = m_state.walls[hit.tile];
        const TilePos from = hit.tile - (hit.acrossColumns ? TilePos{hit.step, 0} : TilePos{0, hit.step});
        const Texture& texture =
            faceTexture(m_scene, hit.tile, from, hit.acrossColumns ? Facing::EastWest : Facing::NorthSouth);

        Units along = hit.along & 0xFFFF;
        Units inset = cell.kind == WallCell::Kind::Pushwall ? 1024 * m_state.pushwall.slide() : 0;
        if (cell.kind == WallCell::Kind::Door) {
            along -= m_state.doors[cell.value].opening;
            inset = kTileUnits / 2;
        } else if (hit.acrossColumns == (hit.step < 0)) {
            along = 0xFFFF - along;
        }
        const Units edge = (hit.acrossColumns ? hit.tile.x : hit.tile.y) * kTileUnits;
        return {&texture, along * texture.size() >> 16, hit.acrossColumns,
                edge + (hit.step > 0 ? inset : kTileUnits - inset)};
    }

    void paintWalls() {
        WallSlice before;
        for (int x = 0; x < kAuthenticViewWidth; ++x) {
            const RayHit hit =
                castRay(m_state, m_eye.position, m_eye.headingOf(x), [this](TilePos tile) { m_visible[tile] = 1; });
            const WallSlice slice = m_state.walls.contains(hit.tile) ? sliceOf(hit) : WallSlice{};
            const bool repeats = std::exchange(before, slice) == slice;
            if (slice.texture == nullptr)
                continue;
            // A run of one texture column is drawn at the height of its first, which steps the edges of near walls.
            const Point point = hit.acrossColumns ? Point{slice.plane, hit.along} : Point{hit.along, slice.plane};
            m_wallSizes[x] = repeats ? m_wallSizes[x - 1] : sizeAtDepth(m_eye.forwardTo(point));
            m_wallRows[x] = availableHalfHeight(std::clamp(m_wallSizes[x] / 8, 1, kLargestHalfHeight));
            paintColumn(*slice.texture, slice.column, x, m_wallRows[x]);
        }
    }

    void paintColumn(const Texture& texture, int column, int x, int half) const {
        const int top = kHorizonRow - half;
        for (int row = 0, y = std::max(top, 0); row < texture.size(); ++row) {
            const int end = std::min(top + texelStart(half, row + 1, texture.size()), kAuthenticViewHeight);
            for (; y < end; ++y) {
                if (texture.image.isOpaque(column, row))
                    m_canvas.row(y)[x] = texture.image.at(column, row);
            }
        }
    }

    void paintSprite(const Texture& texture, int centre, int half, int size) const {
        const int count = texture.size();
        // The original draws outwards from the middle, and takes a sprite that lies wholly to the right to start there.
        const bool shifted = count == 64 && texture.firstColumn >= 31;
        const int left = centre - (shifted ? texelStart(half, texture.firstColumn, count) : half);
        for (int column = 0; column < count; ++column) {
            const int end = std::min(left + texelStart(half, column + 1, count), kAuthenticViewWidth);
            for (int x = std::max(left + texelStart(half, column, count), 0); x < end; ++x) {
                if (m_wallSizes[x] < size)
                    paintColumn(texture, column, x, half);
            }
        }
    }

    [[nodiscard]] std::vector<SpriteInView> spritesFarToNear() const {
        std::vector<SpriteInView> sprites;
        const auto add = [&](Point point, Units bias, const auto& textureAt) {
            const Units depth = m_eye.forwardTo(point) - bias;
            if (depth < kNearestDepth)
                return;
            const int centre = projectedColumn(m_eye.acrossTo(point), depth);
            sprites.push_back({&textureAt(centre), centre, sizeAtDepth(depth)});
        };
        const GameArt& art = m_scene.art;
        for (const Item& item : m_state.items) {
            if (isDrawn(item) && m_visible.valueOr(item.tile, 0) != 0)
                add(item.position(), kItemDepthBias, [&](int) -> const Texture& { return art.sprite(item.sprite); });
        }
        for (const ActorSlot slot : m_state.actors) {
            const Actor& actor = m_state.actorPool[slot];
            if (!isInView(m_state, m_visible, actor))
                continue;
            add(actor.position, kActorDepthBias, [&](int centre) -> const Texture& {
                return art.sprite(spriteOf(actor, art.definitions(), m_eye.angle, centre));
            });
        }
        // Whatever is listed last vanishes, however near it is.
        if (const int limit = art.definitions().limits.spritesInView; limit > 0 && std::ssize(sprites) > limit)
            sprites.erase(sprites.begin() + limit, sprites.end());
        for (const TilePos tile : unknownObjects(m_scene)) {
            if (m_visible[tile] != 0)
                add(centreOf(tile), kItemDepthBias,
                    [&](int) -> const Texture& { return art.object(m_state.objects[tile]); });
        }
        // An insertion sort, since equals must keep their order.
        for (auto next = sprites.begin(); next != sprites.end(); ++next)
            std::rotate(std::ranges::upper_bound(sprites.begin(), next, next->size, {}, &SpriteInView::size), next,
                        next + 1);
        return sprites;
    }

    const Scene& m_scene;
    const GameState& m_state;
    Canvas m_canvas;
    Eye m_eye;
    Grid<std::uint8_t> m_visible;
    std::array<int, kAuthenticViewWidth> m_wallSizes{};
    std::array<int, kAuthenticViewWidth> m_wallRows{};
};

}  // namespace

void drawAuthenticView(const Scene& scene, Canvas canvas) {
    AuthenticPainter(scene, canvas).paint();
}

}  // namespace ww
