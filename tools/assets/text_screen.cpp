#include "tools/assets/text_screen.h"

#include "formats/base/text.h"
#include "formats/base/text_file.h"

#include <algorithm>

namespace ww {
namespace {

constexpr std::array<std::uint8_t, 7> kDumpHeader{0xFD, 0x00, 0xB8, 0x00, 0x00, 0xA0, 0x0F};
constexpr std::size_t kCellBytes = std::size_t{2} * kScreenColumns * kScreenRows;

Rgb screenColour(int index) {
    constexpr int kBrown = 6;
    const auto level = [index](int bit) {
        return static_cast<std::uint8_t>(((index & bit) != 0 ? 170 : 0) + (index >= 8 ? 85 : 0));
    };
    return index == kBrown ? Rgb{170, 85, 0} : Rgb{level(4), level(2), level(1)};
}

/// A PC's screen shows a picture even for the codes that the code page keeps for control.
std::string screenGlyph(std::uint8_t byte) {
    constexpr std::array kBelowSpace{" ", "☺", "☻", "♥", "♦", "♣", "♠", "•", "◘", "○", "◙", "♂", "♀", "♪", "♫", "☼",
                                     "►", "◄", "↕", "‼", "¶", "§", "▬", "↨", "↑", "↓", "→", "←", "∟", "↔", "▲", "▼"};
    if (byte < kBelowSpace.size())
        return kBelowSpace[byte];
    return byte == 0x7F ? "⌂" : decoded(std::string(1, static_cast<char>(byte)), kDosText).value_or(" ");
}

}  // namespace

std::vector<ScreenCell> screenCellsOf(ByteView chunk) {
    constexpr std::size_t kCellsEnd = kDumpHeader.size() + kCellBytes;
    std::vector<ScreenCell> cells;
    for (std::size_t at = kDumpHeader.size(); chunk.size() >= kCellsEnd && at < kCellsEnd; at += 2)
        cells.push_back(
            {screenGlyph(chunk[at]), screenColour(chunk[at + 1] & 15), screenColour((chunk[at + 1] >> 4) & 7)});
    return cells;
}

ByteView bareCellsOf(ByteView chunk) {
    return chunk.subspan(kDumpHeader.size(), kCellBytes);
}

std::optional<Bytes> screenOfBareCells(ByteView file) {
    if (file.size() < kCellBytes || (file.size() > kCellBytes && file[kCellBytes] != kDosEndOfFile))
        return std::nullopt;
    Bytes chunk(kDumpHeader.size() + kCellBytes + 1, kDosEndOfFile);
    std::ranges::copy(file.first(kCellBytes), std::ranges::copy(kDumpHeader, chunk.begin()).out);
    return chunk;
}

}  // namespace ww
