#include "editor/app/main_window.h"

#include "editor/app/style.h"
#include "editor/workbench/user_folder.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

namespace ww {
namespace {

/// Raised when panels change so much that a remembered layout would be worse than the default.
constexpr int kLayoutVersion = 1;
/// On a smaller screen, the first window is maximized.
constexpr QSize kFirstWindowSize(1600, 960);

/// A toolbar takes the icon of its overflow button from the style that is in use when it is made.
QMainWindow& styled(QMainWindow& window) {
    useEditorStyle();
    return window;
}

}  // namespace

MainWindow::MainWindow(Project project, Prompts* prompts)
    : m_document(std::move(project)),
      m_dialogs(*this),
      m_workbench(styled(*this), m_document, prompts ? *prompts : m_dialogs),
      m_features(installFeatures(m_workbench)) {
    m_workbench.actions().add({.id = "window.resetLayout",
                               .text = tr("&Reset Layout"),
                               .menu = "Window",
                               .group = 90,
                               .icon = "layout-three-columns",
                               .help = tr("Put every panel back in its usual place.")},
                              [this] {
                                  m_hidePanels->setChecked(false);
                                  m_workbench.panels().resetLayout();
                              });
    m_hidePanels =
        m_workbench.actions().addToggle({.id = "window.hidePanels",
                                         .text = tr("&Hide All Panels"),
                                         .menu = "Window",
                                         .group = 90,
                                         .shortcut = "Tab",
                                         .help = tr("Give the map the whole window.")},
                                        false, [this](bool hidden) { m_workbench.panels().setAllHidden(hidden); });
    // In a form, Tab must still go to the next field.
    removeAction(m_hidePanels);
    centralWidget()->addAction(m_hidePanels);
    m_hidePanels->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    restoreLayout();
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(kFirstWindowSize.boundedTo(room));
        if (size() != kFirstWindowSize)
            setWindowState(Qt::WindowMaximized);
    }
    m_workbench.panels().resetLayout();
    restoreState(settings.value("window/layout").toByteArray(), kLayoutVersion);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // First, so that a feature which has rearranged the window can put it back.
    emit m_workbench.closing();
    m_hidePanels->setChecked(false);
    m_workbench.panels().foldAll();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState(kLayoutVersion));
    QMainWindow::closeEvent(event);
}

void describeApplication() {
    QCoreApplication::setOrganizationName("Wolfwright");
    QCoreApplication::setApplicationName("Wolfwright");
    QCoreApplication::setApplicationVersion(WOLFWRIGHT_VERSION);
    QGuiApplication::setDesktopFileName("wolfwright");
    placePreferences();
}

}  // namespace ww
