#include "engine/render/painters.h"

namespace ww {

void paintWallsPlainly(const ViewPlan& plan, Canvas canvas, int firstRow) {
    const int horizon = canvas.height / 2;
    const std::uint8_t ceiling = plan.ceiling;
    const std::uint8_t floor = plan.floor;
    for (int x = 0; x < canvas.width; ++x) {
        const WallColumn wall = plan.columns[x];
        const int top = std::max(horizon - wall.rows(), 0);
        const int bottom = std::min(horizon + wall.rows(), canvas.height);
        int y = firstRow;
        for (; y < top; ++y)
            canvas.row(y)[x] = ceiling;
        for (; y < horizon; ++y)
            canvas.row(y)[x] = wall.middle[-1 - wall.texelAt(horizon - 1 - y)];
        for (; y < bottom; ++y)
            canvas.row(y)[x] = wall.middle[wall.texelAt(y - horizon)];
        for (; y < canvas.height; ++y)
            canvas.row(y)[x] = floor;
    }
}

void paintSpritePlainly(const ViewPlan& plan, const Billboard& sprite, Canvas canvas) {
    const IndexedImage& image = sprite.texture->image;
    const SpriteSpan down = sprite.down;
    const int size = image.width;
    for (int x = sprite.across.begin; x < sprite.across.end; ++x) {
        if (plan.depths[x] <= sprite.depth)
            continue;
        const std::uint8_t* const colours = image.pixels.data() + sprite.across.texelAt(x);
        const std::uint8_t* const opaque = image.mask.data() + sprite.across.texelAt(x);
        for (int y = down.begin; y < down.end; ++y) {
            if (const int at = down.texelAt(y) * size; opaque[at] != 0)
                canvas.row(y)[x] = colours[at];
        }
    }
}

}  // namespace ww
