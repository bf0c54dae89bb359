#pragma once

#include "formats/base/image.h"
#include "formats/base/result.h"

namespace ww {

/// As an indexed PNG, which keeps colours that the palette has twice apart, and in true colour for other programs.
void copyToClipboard(const IndexedImage& piece, const Palette& palette);

/// The clipboard's picture in the palette's colours. One that is larger than `canvas` is shrunk to fit it.
[[nodiscard]] Result<IndexedImage> pieceOnClipboard(const IndexedImage& canvas, const Palette& palette);

}  // namespace ww
