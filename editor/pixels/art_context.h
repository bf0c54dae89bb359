#pragma once

#include "tools/assets/drawn_art.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace ww {

/// What a pane beside the canvas may ask of its window.
struct ContextCalls {
    std::function<void(const DrawnPlace&)> open;
    /// Stores an image as one undo step.
    std::function<void(const DrawnPlace&, const IndexedImage&, const QString& verb)> store;
    std::function<void(std::vector<QImage>)> showOnionSkins;
};

/// Shows the art that is being drawn as it will be seen, and among what it belongs with.
class ArtContext : public QWidget {
public:
    /// Also called with the same place when the mod has changed.
    virtual void showPlace(const DrawnPlace& where) = 0;
    /// Follows that, and each change during a stroke.
    virtual void showImage(const IndexedImage& image) = 0;
};

}  // namespace ww
