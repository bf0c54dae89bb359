#pragma once

#include "formats/base/image.h"

namespace ww {

/// A colour in CIELAB, where equal distances look about equally different.
struct LabColour {
    double lightness = 0;  ///< From 0 to 100.
    double a = 0;
    double b = 0;

    [[nodiscard]] double chroma() const;
    [[nodiscard]] double hueDegrees() const;
};

[[nodiscard]] LabColour labOf(Rgb colour);
[[nodiscard]] std::array<LabColour, 256> labOf(const Palette& palette);
/// By CIEDE2000. About 1 is the least that can be seen.
[[nodiscard]] double colourDifference(const LabColour& one, const LabColour& other);

}  // namespace ww
