// Between the pixels of a view and the level that it shows, for editing in the view.
#pragma once

#include "engine/render/view_renderer.h"

namespace ww {

/// What one pixel of a view shows.
struct Pointed {
    enum class Kind : std::uint8_t { Wall, Floor, Ceiling, Sprite };

    Kind kind = Kind::Wall;
    TilePos tile;
    Direction face = Direction::None;  ///< Of a wall or door.

    bool operator==(const Pointed&) const = default;
};

struct ViewPoint {
    double x = 0;
    double y = 0;
};

/// One picture's worth of answers.
class ViewPointer {
public:
    ViewPointer(const Scene& scene, const Camera& camera, int width, int height);
    ~ViewPointer();

    /// Empty outside the view, and where it shows nothing of the map.
    [[nodiscard]] std::optional<Pointed> at(int x, int y) const;
    /// The corners, in pixels, of a wall's face, a tile of floor or ceiling, or the floor under a sprite.
    [[nodiscard]] std::vector<ViewPoint> outlineOf(const Pointed& pointed) const;

private:
    Scene m_scene;
    Camera m_camera;
    int m_width;
    int m_height;
    std::unique_ptr<struct ViewPlan> m_plan;
};

}  // namespace ww
