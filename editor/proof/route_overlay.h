#pragma once

#include "engine/sim/units.h"
#include "tools/paint/overlay.h"

namespace ww {

/// The way that a run took, with arrowheads along it and a ring at its end.
class RouteOverlay final : public Overlay {
public:
    void setRoute(std::vector<Point> route) { m_route = std::move(route); }

    [[nodiscard]] OverlayLevel level() const override { return OverlayLevel::Top; }
    void paint(const MapCanvas& canvas) override;

private:
    std::vector<Point> m_route;
};

}  // namespace ww
