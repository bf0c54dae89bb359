// The 3D view at any size, with square pixels. It shows at least the original's field of view each way, so a wide
// image sees further to the sides.
#pragma once

#include "engine/render/scene.h"

namespace ww {

/// The most that a view may measure each way.
constexpr int kMaxViewSize = 16384;

/// The tuned renderer. It keeps working memory between frames, but nothing that was drawn.
class ViewRenderer {
public:
    ViewRenderer();
    ~ViewRenderer();

    /// Fills all of `view`, at the size that it has.
    void drawView(const Scene& scene, const Camera& camera, IndexedImage& view);
    /// Fills all of `screen` with the player's view above the status bar. At 320x200 this is authenticScreen().
    void drawScreen(const Scene& scene, IndexedImage& screen);

private:
    struct Workspace;

    std::unique_ptr<Workspace> m_workspace;
};

/// The same pixels as ViewRenderer::drawView, a column at a time: the baseline for timing, and the oracle for tests.
void drawViewPlainly(const Scene& scene, const Camera& camera, IndexedImage& view);

struct PickedWall {
    TilePos tile;                       ///< Of the wall or door.
    Direction face = Direction::North;  ///< The way that the face looks.

    bool operator==(const PickedWall&) const = default;
};

/// The wall or door that pixel `x`, `y` of a view of this size shows, looking through sprites.
[[nodiscard]] std::optional<PickedWall> pickWall(const Scene& scene, const Camera& camera, int width, int height, int x,
                                                 int y);

struct PickedFlat {
    TilePos tile;
    bool isCeiling = false;
};

/// The floor or ceiling that such a pixel shows if no wall is in the way. It may lie outside the map.
[[nodiscard]] PickedFlat pickFlat(const Camera& camera, int width, int height, int x, int y);

}  // namespace ww
