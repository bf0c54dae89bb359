#include "tools/paint/offscreen_application.h"

#include <QLoggingCategory>

namespace ww {

OffscreenApplication::OffscreenApplication() {
    // Qt warns of a missing desktop, which is no news here.
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    m_application.emplace(m_count, m_arguments.data());
}

}  // namespace ww
