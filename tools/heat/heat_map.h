#pragma once

#include "tools/paint/legend.h"
#include "tools/playtest/playtest.h"

namespace ww {

enum class Heat : std::uint8_t { Deaths, Damage, Time, Dry };
constexpr std::array<std::string_view, 4> kHeatNames{"deaths", "damage", "time", "dry"};

/// Such as "Damage taken".
[[nodiscard]] QString titleOf(Heat heat);

/// One figure of a play-test, tile by tile, on a map whose own floor colours are hidden.
class HeatMap {
public:
    /// With `before`, which must be of a map of the same size, it shows the change since then.
    HeatMap(Heat heat, const PlaytestReport& report, const PlaytestReport* before = nullptr);

    /// For OverlayLevel::Floor, so that objects stay in view.
    void paintTiles(const MapCanvas& canvas) const;
    /// For OverlayLevel::Top.
    void paintMarks(const MapCanvas& canvas) const;
    [[nodiscard]] Legend legend() const;
    /// The tile of the count of deaths or stuck players that is drawn at a point, if any.
    [[nodiscard]] std::optional<TilePos> markAt(const MapGeometry& geometry, QPointF point) const;

private:
    struct Mark {
        TilePos tile;
        int count = 0;
        bool isStuck = false;
    };

    [[nodiscard]] QColor colourOf(double value) const;
    [[nodiscard]] QString describe(double value) const;

    Heat m_heat;
    bool m_isChange;
    int m_runs;
    Grid<double> m_values;  ///< For one run, except that deaths are for all.
    double m_hottest = 0;
    std::vector<Mark> m_marks;  ///< The largest last.
};

}  // namespace ww
