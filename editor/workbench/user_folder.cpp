#include "editor/workbench/user_folder.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace ww {
namespace {

constexpr const char* kHomeVariable = "WOLFWRIGHT_HOME";

}  // namespace

QString userFolder() {
    return qEnvironmentVariableIsEmpty(kHomeVariable)
               ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
               : QDir(qEnvironmentVariable(kHomeVariable)).absolutePath();
}

void placePreferences() {
#ifdef Q_OS_WIN
    QSettings::setDefaultFormat(QSettings::IniFormat);
#endif
    if (!qEnvironmentVariableIsEmpty(kHomeVariable))
        QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, userFolder());
}

}  // namespace ww
