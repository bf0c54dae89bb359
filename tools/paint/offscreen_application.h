#pragma once

#include <QGuiApplication>

#include <array>
#include <optional>
#include <string>

namespace ww {

/// Qt's fonts need an application. This one never looks for a display, whatever the environment names.
class OffscreenApplication {
public:
    OffscreenApplication();

private:
    std::array<std::string, 3> m_words{"wolfwright", "-platform", "offscreen"};
    std::array<char*, 4> m_arguments{m_words[0].data(), m_words[1].data(), m_words[2].data(), nullptr};
    int m_count = 3;
    std::optional<QGuiApplication> m_application;
};

}  // namespace ww
