#include "engine/render/view_renderer.h"

#include "engine/render/painters.h"
#include "engine/render/screen.h"

namespace ww {

namespace {

struct PlainPainter {
    static void paintWalls(const ViewPlan& plan, Canvas canvas) { paintWallsPlainly(plan, canvas); }
    static void paintSprite(const ViewPlan& plan, const Billboard& sprite, Canvas canvas) {
        paintSpritePlainly(plan, sprite, canvas);
    }
};

/// Draws the view into the first `height` rows of `image`.
template <typename Painter>
void drawWith(Painter& painter, ViewPlan& plan, const Scene& scene, const Camera& camera, IndexedImage& image,
              int height) {
    assert(image.width <= kMaxViewSize && height <= kMaxViewSize);
    if (image.width <= 0 || height <= 0)
        return;
    const Canvas canvas{image.pixels.data(), image.width, height, image.width};
    planView(scene, camera, canvas.width, canvas.height, plan);
    painter.paintWalls(plan, canvas);
    if (scene.flats != nullptr) {
        std::vector<int> wallRows(plan.columns.size());
        std::ranges::transform(plan.columns, wallRows.begin(), &WallColumn::rows);
        paintFlats(scene, camera, plan.lens, wallRows, canvas);
    }
    for (const Billboard& sprite : plan.sprites)
        painter.paintSprite(plan, sprite, canvas);
}

}  // namespace

struct ViewRenderer::Workspace {
    ViewPlan plan;
    TunedPainter painter;
};

ViewRenderer::ViewRenderer() : m_workspace(std::make_unique<Workspace>()) {}

ViewRenderer::~ViewRenderer() = default;

void ViewRenderer::drawView(const Scene& scene, const Camera& camera, IndexedImage& view) {
    drawWith(m_workspace->painter, m_workspace->plan, scene, camera, view, view.height);
}

void ViewRenderer::drawScreen(const Scene& scene, IndexedImage& screen) {
    if (isAuthenticSize(screen)) {
        screen = authenticScreen(scene);
        return;
    }
    drawWith(m_workspace->painter, m_workspace->plan, scene, playerCamera(scene), screen, viewArea(screen).height);
    drawStatusBar(scene.art, scene.state, screen);
}

void drawViewPlainly(const Scene& scene, const Camera& camera, IndexedImage& view) {
    PlainPainter painter;
    ViewPlan plan;
    drawWith(painter, plan, scene, camera, view, view.height);
}

}  // namespace ww
