#pragma once

#include <QApplication>
#include <QTemporaryDir>

#include <array>
#include <optional>
#include <string>

namespace ww::bench {

/// Qt for the length of one benchmark. It and the programs that it starts get empty settings, not the user's.
class Gui {
public:
    /// "offscreen", or "xcb" for the X display.
    explicit Gui(std::string platform = "offscreen");

private:
    QTemporaryDir m_home;
    std::array<std::string, 3> m_words;
    std::array<char*, 4> m_arguments{m_words[0].data(), m_words[1].data(), m_words[2].data(), nullptr};
    int m_count = 3;
    std::optional<QApplication> m_application;
};

}  // namespace ww::bench
