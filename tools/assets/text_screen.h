#pragma once

#include "formats/base/image.h"

namespace ww {

constexpr int kScreenColumns = 80;
constexpr int kScreenRows = 25;

struct ScreenCell {
    char16_t letter = u' ';
    Rgb ink;
    Rgb paper;
};

/// The cells of a text-mode screen, row by row. Empty if the chunk is too short for one.
[[nodiscard]] std::vector<ScreenCell> screenCellsOf(ByteView chunk);

}  // namespace ww
