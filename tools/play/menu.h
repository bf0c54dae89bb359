#pragma once

#include "engine/session/display.h"

#include <functional>

namespace ww {

struct MenuItem {
    std::string label;
    std::string value;
    std::string help;
    std::function<void()> choose;     ///< Enter. Without it, Enter adjusts by one.
    std::function<void(int)> adjust;  ///< Left is -1, and right 1.
    std::function<void()> clear;      ///< Delete or Backspace.
};

struct MenuPage {
    std::string title;
    std::string text;  ///< Shown above the items.
    std::vector<MenuItem> items;
};

/// A stack of pages, worked by keyboard or controller. A page is built anew whenever it is needed, so it is never
/// out of date.
class Menu {
public:
    using PageMaker = std::function<MenuPage()>;

    void open(PageMaker page) { m_stack.push_back({std::move(page), 0}); }
    void closeAll() { m_stack.clear(); }
    [[nodiscard]] bool isOpen() const { return !m_stack.empty(); }
    /// The rest need an open menu.
    [[nodiscard]] MenuPage page() const { return m_stack.back().make(); }
    [[nodiscard]] int selected() const { return m_stack.back().selected; }

    /// Escape closes the top page.
    void press(const std::string& key);
    /// Hands the next key to `receive`, unless it is Escape.
    void awaitKey(std::function<void(const std::string&)> receive) { m_receiver = std::move(receive); }

    /// `footer` is a further line at the bottom.
    [[nodiscard]] DisplayFrame draw(const Palette& palette, std::string_view footer, int windowWidth,
                                    int windowHeight) const;

private:
    struct Level {
        PageMaker make;
        int selected = 0;
    };

    std::vector<Level> m_stack;
    std::function<void(const std::string&)> m_receiver;
};

}  // namespace ww
