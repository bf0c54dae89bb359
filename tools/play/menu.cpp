#include "tools/play/menu.h"

#include "engine/art/sketch.h"

#include <utility>

namespace ww {
namespace {

// Half of the default window, so that the letters are scaled evenly there.
constexpr int kMenuWidth = 480;
constexpr int kMenuHeight = 360;
constexpr int kLetterWidth = 6;
constexpr int kMenuMargin = 36;
constexpr std::size_t kLineLetters = (kMenuWidth - 2 * kMenuMargin) / kLetterWidth;

/// Writes text in lines that fit, and returns the top of the line after the last.
int writeParagraphs(Sketch& sketch, int top, std::string_view text, Rgb colour) {
    while (!text.empty()) {
        std::size_t end = std::min(text.find('\n'), text.size());
        if (end > kLineLetters)
            end = std::min(text.rfind(' ', kLineLetters), kLineLetters);
        sketch.text(kMenuWidth / 2, top, text.substr(0, end), colour);
        text.remove_prefix(std::min(end + 1, text.size()));
        top += 11;
    }
    return top;
}

void writeItem(Sketch& sketch, int top, const MenuItem& item, bool selected) {
    if (selected)
        sketch.box(kMenuMargin - 8, top - 3, kMenuWidth - 2 * kMenuMargin + 16, 13, shaded(kInkRed, 70));
    std::string value = item.value.substr(0, kLineLetters - std::min(item.label.size() + 6, kLineLetters));
    if (item.adjust)
        value = selected ? "< " + value + " >" : value + "  ";
    const Rgb colour = selected ? kInkWhite : shaded(kInkWhite, 75);
    sketch.text(kMenuMargin + static_cast<int>(item.label.size()) * kLetterWidth / 2, top, item.label, colour);
    sketch.text(kMenuWidth - kMenuMargin - static_cast<int>(value.size()) * kLetterWidth / 2, top, value, kInkGold);
}

}  // namespace

void Menu::press(const std::string& key) {
    if (const auto receive = std::exchange(m_receiver, nullptr)) {
        if (key != "Escape")
            receive(key);
        return;
    }
    const std::vector<MenuItem> items = page().items;
    const int count = static_cast<int>(items.size());
    const MenuItem& item = items[selected()];
    const auto is = [&](std::string_view direction) {
        return key == direction || key == "Pad " + std::string(direction);
    };
    const bool chooses = key == "Return" || key == "Space" || key == "Pad A";
    if (key == "Escape" || key == "Pad B")
        m_stack.pop_back();
    else if (is("Up") || is("Down"))
        m_stack.back().selected = (selected() + count + (is("Up") ? -1 : 1)) % count;
    else if (chooses && item.choose)
        item.choose();
    else if ((chooses || is("Left") || is("Right")) && item.adjust)
        item.adjust(is("Left") ? -1 : 1);
    else if ((key == "Delete" || key == "Backspace" || key == "Pad X") && item.clear)
        item.clear();
}

DisplayFrame Menu::draw(const Palette& palette, std::string_view footer, int windowWidth, int windowHeight) const {
    constexpr int kItemsBottom = kMenuHeight - 52;
    const MenuPage shown = page();
    Sketch sketch(palette, IndexedImage::filled(kMenuWidth, kMenuHeight));
    sketch.box(0, 0, kMenuWidth, kMenuHeight, {32, 32, 32});
    sketch.box(0, 0, kMenuWidth, 38, kInkBlack);
    sketch.text(kMenuWidth / 2, 12, shown.title.substr(0, kLineLetters / 2), kInkGold, 2, 2);

    const int top = writeParagraphs(sketch, 50, shown.text, kInkWhite) + (shown.text.empty() ? 0 : 12);
    const int count = static_cast<int>(shown.items.size());
    const int pitch = std::clamp((kItemsBottom - top) / count, 13, 18);
    const int rows = std::max(1, (kItemsBottom - top) / pitch);
    const int first = std::max(0, selected() - rows + 1);
    for (int row = 0; row < std::min(rows, count); ++row)
        writeItem(sketch, top + row * pitch, shown.items[first + row], first + row == selected());

    const std::string help = m_receiver ? "Press a key or button, or Esc." : shown.items[selected()].help;
    writeParagraphs(sketch, kItemsBottom + 4, help, m_receiver ? kInkGold : kInkSteel);
    writeParagraphs(sketch, kMenuHeight - 23, footer, kInkSkin);
    return {sketch.finish(), palette, fitFourByThree(windowWidth, windowHeight)};
}

}  // namespace ww
