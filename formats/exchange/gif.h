#pragma once

#include "formats/base/image.h"
#include "formats/base/result.h"

namespace ww {

struct GifFrame {
    IndexedImage image;
    double seconds = 0;
};

/// An animation that repeats for ever. The frames must be of one size, and there must be one.
[[nodiscard]] Result<Bytes> encodeGif(const std::vector<GifFrame>& frames, const Palette& palette);

}  // namespace ww
