#pragma once

#include "formats/base/image.h"

#include <optional>
#include <string>

namespace ww {

constexpr int kScreenColumns = 80;
constexpr int kScreenRows = 25;

struct ScreenCell {
    std::string letter;
    Rgb ink;
    Rgb paper;
};

/// The cells of a text-mode screen, row by row. Empty if the chunk is too short for one.
[[nodiscard]] std::vector<ScreenCell> screenCellsOf(ByteView chunk);

/// The cells alone, as editors of text art keep them. The chunk must be a screen.
[[nodiscard]] ByteView bareCellsOf(ByteView chunk);
/// The reverse. Empty unless the file is one screen of cells, with at most a SAUCE record after it.
[[nodiscard]] std::optional<Bytes> screenOfBareCells(ByteView file);

}  // namespace ww
