#pragma once

#include "tools/paint/overlay.h"

#include <functional>

namespace ww {

/// An overlay that is nothing but a function.
class FunctionOverlay final : public Overlay {
public:
    FunctionOverlay(OverlayLevel level, std::function<void(const MapCanvas&)> paint)
        : m_level(level), m_paint(std::move(paint)) {}

    [[nodiscard]] OverlayLevel level() const override { return m_level; }
    void paint(const MapCanvas& canvas) override { m_paint(canvas); }

private:
    OverlayLevel m_level;
    std::function<void(const MapCanvas&)> m_paint;
};

}  // namespace ww
