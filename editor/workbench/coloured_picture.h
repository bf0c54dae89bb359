#pragma once

#include "engine/render/coloured_image.h"

#include <QImage>

namespace ww {

/// Shares the pixels, so it lasts only until the next update.
[[nodiscard]] inline QImage borrowedPicture(const ColouredImage& image) {
    return {reinterpret_cast<const uchar*>(image.pixels().data()), image.width(), image.height(), image.bytesPerRow(),
            QImage::Format_RGB32};
}

}  // namespace ww
