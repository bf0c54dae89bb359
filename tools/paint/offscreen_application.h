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
#ifdef Q_OS_WIN
    // There the offscreen platform finds no fonts, and the usual one needs no display.
    static constexpr const char* kPlatform = "windows";
#else
    static constexpr const char* kPlatform = "offscreen";
#endif

    std::array<std::string, 3> m_words{"wolfwright", "-platform", kPlatform};
    std::array<char*, 4> m_arguments{m_words[0].data(), m_words[1].data(), m_words[2].data(), nullptr};
    int m_count = 3;
    std::optional<QGuiApplication> m_application;
};

}  // namespace ww
