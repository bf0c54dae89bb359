// Two ways to turn a plan into the same pixels.
#pragma once

#include "engine/render/view_plan.h"

namespace ww {

/// Ceiling, walls and floor a column at a time, from `firstRow` down.
void paintWallsPlainly(const ViewPlan& plan, Canvas canvas, int firstRow = 0);
void paintSpritePlainly(const ViewPlan& plan, const Billboard& sprite, Canvas canvas);

/// Paints with vector instructions, chosen for the processor at run time.
class TunedPainter {
public:
    /// The texels of one column on one side of the horizon, outwards, followed by the floor or ceiling colour.
    struct Strip {
        std::uint32_t offset = 0;  ///< Of the lower side, in `texels`.
        std::uint16_t length = 0;  ///< Of each side, without the colour.
        std::uint16_t step = 0;
    };

    /// Kept between frames to save allocating it.
    struct Memory {
        std::vector<Strip> strips;
        Bytes texels;
        std::vector<int> groupRows;
        Bytes spriteBytes;
    };

    void paintWalls(const ViewPlan& plan, Canvas canvas);
    void paintSprite(const ViewPlan& plan, const Billboard& sprite, Canvas canvas);

private:
    Memory m_memory;
};

}  // namespace ww
