#pragma once

#include "editor/maptools/drawing_options.h"

namespace ww {

/// All that a drawing tool's result depends on. Hovering is a gesture of the left button that has not moved.
struct Gesture {
    const Map& map;  ///< As it was before the gesture.
    const Definitions& game;
    const DrawingOptions& options;
    const TileSelection& selection;
    Brush brush;
    const TileList& path;  ///< Every tile that the pointer has crossed, without gaps. Never empty.
    std::optional<TilePos> previousEnd;
    bool rightButton = false;
    bool shift = false;
    std::uint32_t serial = 0;  ///< Differs from one gesture to the next.

    [[nodiscard]] TilePos from() const { return path.front(); }
    [[nodiscard]] TilePos to() const { return path.back(); }
};

struct GestureResult {
    Edit edit;
    TileList outlined;
    bool showsSize = false;
    QString refusal;  ///< Why the tool does nothing with this brush.
};

[[nodiscard]] GestureResult pencilGesture(const Gesture& gesture);
[[nodiscard]] GestureResult lineGesture(const Gesture& gesture);
[[nodiscard]] GestureResult rectangleGesture(const Gesture& gesture);
[[nodiscard]] GestureResult roomGesture(const Gesture& gesture);
[[nodiscard]] GestureResult fillGesture(const Gesture& gesture);
[[nodiscard]] GestureResult eraserGesture(const Gesture& gesture);
[[nodiscard]] GestureResult scatterGesture(const Gesture& gesture);

}  // namespace ww
