#pragma once

#include "editor/maptools/drawing_options.h"
#include "editor/workbench/drawing_state.h"
#include "tools/paint/overlay.h"

namespace ww {

/// Shows the selection, and the codes that the left button paints when they have no pictures or codes are raw.
class DrawingOverlay final : public Overlay {
public:
    DrawingOverlay(const DrawingState& drawing, const DrawingOptions& options)
        : m_drawing(drawing), m_options(options) {}

    [[nodiscard]] OverlayLevel level() const override { return OverlayLevel::Top; }
    void paint(const MapCanvas& canvas) override;

private:
    const DrawingState& m_drawing;
    const DrawingOptions& m_options;
};

}  // namespace ww
