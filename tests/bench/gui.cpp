#include "tests/bench/gui.h"

#include <QSettings>

namespace ww::bench {

Gui::Gui(std::string platform) : m_words{"wolfwright-bench", "-platform", std::move(platform)} {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, m_home.path().toLocal8Bit());
    m_application.emplace(m_count, m_arguments.data());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
}

}  // namespace ww::bench
