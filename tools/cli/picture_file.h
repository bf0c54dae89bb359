#pragma once

#include "formats/base/files.h"

class QImage;

namespace ww::cli {

/// As PNG, whatever the extension.
[[nodiscard]] Result<> writePicture(const Path& path, const QImage& picture);

}  // namespace ww::cli
