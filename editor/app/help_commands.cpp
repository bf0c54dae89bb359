#include "editor/app/help_commands.h"

#include "editor/workbench/workbench.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace ww {

void installHelpCommands(Workbench& workbench) {
    const auto showAbout = [&workbench] {
        const QString text = QObject::tr(
            "<h3>Wolfwright %1</h3>"
            "<p>A level editor and map toolchain for Wolfenstein 3D and Spear of Destiny.</p>"
            "<p>Free software under the MIT licence. Built with Qt %2 and Bootstrap Icons.</p>");
        QMessageBox::about(&workbench.window(), QObject::tr("About Wolfwright"),
                           text.arg(QCoreApplication::applicationVersion(), qVersion()));
    };
    workbench.actions().add({.id = "help.about",
                             .text = QObject::tr("&About Wolfwright"),
                             .menu = "Help",
                             .group = 90,
                             .icon = "info-circle"},
                            showAbout);
}

}  // namespace ww
