#pragma once

#include "formats/base/grid.h"

#include <QCursor>
#include <QPointF>

class QKeyEvent;

namespace ww {

struct MapCanvas;

struct ToolEvent {
    TilePos tile;   ///< May lie outside the map.
    QPointF point;  ///< In tiles.
    bool onMap = false;
    Qt::MouseButton button = Qt::NoButton;  ///< The left or right button that began the gesture; none while hovering.
    Qt::KeyboardModifiers modifiers;
};

/// What the left and right mouse buttons do on the map. A gesture is one press, any number of drags, and then
/// either a release or a cancel. The view repaints after every call.
class MapTool {
public:
    virtual ~MapTool() = default;

    virtual void activate() {}
    virtual void deactivate() {}

    virtual void press(const ToolEvent& /*event*/) {}
    /// Comes instead of the second press.
    virtual void doubleClick(const ToolEvent& event) { press(event); }
    /// Also sent when a modifier key changes or the view scrolls. A quick drag skips tiles.
    virtual void drag(const ToolEvent& /*event*/) {}
    virtual void release(const ToolEvent& /*event*/) {}
    /// Ends a gesture with no result: on Esc, the other button, an undo, or a change of tool or map.
    virtual void cancel() {}

    virtual void hover(const ToolEvent& /*event*/) {}
    /// The pointer has left the view.
    virtual void leave() {}
    /// Returns whether the key was used. Keys that are shortcuts of enabled actions do not arrive here.
    virtual bool keyPress(const QKeyEvent& /*event*/) { return false; }

    /// Paints the tool's preview, over all overlays.
    virtual void paint(const MapCanvas& /*canvas*/) {}
    [[nodiscard]] virtual QCursor cursor() const { return Qt::ArrowCursor; }
};

}  // namespace ww
