#pragma once

#include "engine/sim/rays.h"
#include "engine/sim/simulation.h"

namespace ww {

/// The width of the DOS game's view, which its player can change, and on which aim, pickups and waking all depend.
class Lens {
public:
    /// A multiple of 16, up to kSightColumns.
    explicit Lens(int columns);
    /// The one that Wolfwright plays by.
    [[nodiscard]] static const Lens& widest();

    [[nodiscard]] int columns() const { return m_columns; }
    /// As Eye::headingOf.
    [[nodiscard]] int headingOf(const Eye& eye, int column) const {
        return (10 * eye.angle + m_offsets[column] + 3600) % 3600;
    }
    /// As projectedColumn. For a narrower view, a column of the widest that is likewise in or out of the player's aim.
    [[nodiscard]] int columnOf(Units across, Units depth) const;

private:
    int m_columns;
    std::array<std::int16_t, kSightColumns> m_offsets{};
};

/// Like step, as the DOS game would with another view. It tells whether a demo stays in step there.
void stepThrough(const Lens& lens, const Definitions& definitions, GameState& state, Input input, int tics,
                 Events& events);

}  // namespace ww
