#pragma once

#include "editor/assets/shelf_view.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/sets/sample_set.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QToolBar>

namespace ww::test {

/// The editor with one of its browsers open.
class BrowserDriver : public EditorDriver {
public:
    BrowserDriver(const QString& id, Project project) : EditorDriver(std::move(project)) {
        choose(id);
        m_browser = &find<QMainWindow>(id);
    }

    [[nodiscard]] const GameSet& set() { return document().project().set(); }
    template <typename Widget>
    [[nodiscard]] Widget& part(const QString& name = {}) {
        return child<Widget>(*m_browser, name);
    }
    [[nodiscard]] QString label(const QString& name) { return part<QLabel>(name).text(); }

    void pick(Shelf shelf, int row) {
        clickRow(part<QListWidget>("shelves"),
                 static_cast<int>(shelf) - (isSound(shelf) ? static_cast<int>(Shelf::Samples) : 0));
        clickRow(part<ShelfView>(), row);
    }

    /// Presses keys in the browser's window.
    void key(const QString& keys) {
        QApplication::processEvents();
        m_browser->activateWindow();
        // qWaitForWindowActive would settle for the main window, which is its parent.
        if (!QTest::qWaitFor([this] { return QApplication::activeWindow() == m_browser; }, 60'000))
            throw std::runtime_error("The browser did not become active");
        press(keys);
    }

    /// Clicks a button of the toolbar.
    void command(const QString& name) {
        QTest::mouseClick(part<QToolBar>().widgetForAction(m_browser->findChild<QAction*>(name)), Qt::LeftButton);
    }

    /// Runs a command on a file, and accepts its preview after `look`. Returns the preview's warnings.
    QString import(const QString& name, const Path& path, const std::function<void(QDialog&)>& look = [](QDialog&) {}) {
        QString warnings;
        prompts().willChoose(path);
        withDialog([&] { command(name); },
                   [&](QDialog& dialog) {
                       look(dialog);
                       warnings = child<QLabel>(dialog, "warnings").text();
                       press("Return");
                   });
        return warnings;
    }

    void exportAll(const QString& form, const Path& folder) {
        prompts().willAnswer(form);
        prompts().willChoose(folder);
        command("exportAll");
        finishJobs();
    }

    void shoot(const QString& name, QWidget* widget = nullptr) {
        QApplication::processEvents();
        if (const QString folder = qEnvironmentVariable("WOLFWRIGHT_TEST_SHOTS"); !folder.isEmpty())
            (widget ? widget : m_browser)->grab().save(folder + '/' + name + ".png");
    }

private:
    static void clickRow(QListWidget& list, int row) {
        QApplication::processEvents();
        list.scrollToItem(list.item(row));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

    QMainWindow* m_browser = nullptr;
};

}  // namespace ww::test
