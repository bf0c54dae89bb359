#include "tests/editor/definitions/definitions_driver.h"

#include "tools/bundled/starter_set.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QTreeWidget>

namespace ww::test {
namespace {

Project starterWith(const std::string& json, std::vector<Map> maps) {
    GameSet set = starterSet();
    set.maps = projectOf(std::move(maps)).set().maps;
    Project project = Project::untitled(std::move(set));
    must(project.setDefinitionsJson(json));
    return project;
}

QWidget* findShownWindow(const QString& name) {
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto found = std::ranges::find_if(
        windows, [&](const QWidget* window) { return window->objectName() == name && window->isVisible(); });
    return found == windows.end() ? nullptr : *found;
}

QString cellsOf(const QTreeWidgetItem& item) {
    QStringList cells;
    for (int column = 0; column < item.treeWidget()->columnCount(); ++column)
        cells << item.text(column);
    return cells.join('|');
}

}  // namespace

QWidget& FormDriver::editorOf(const QString& key) const {
    auto& editor = EditorDriver::child<QWidget>(m_form, key);
    if (!editor.isVisible())
        throw std::runtime_error("The form does not show " + key.toStdString());
    return editor;
}

bool FormDriver::shows(const QString& key) const {
    return EditorDriver::child<QWidget>(m_form, key).isVisible();
}

void FormDriver::type(const QString& key, const QString& words, int box) const {
    QWidget* field = editorOf(key).findChildren<QWidget*>(Qt::FindDirectChildrenOnly).at(box);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, words);
    QTest::keyClick(field, Qt::Key_Return);
}

void FormDriver::pick(const QString& key, const QString& label) const {
    if (auto* box = editorOf(key).findChild<QComboBox*>()) {
        const int row = box->findText(label, Qt::MatchStartsWith);
        if (row < 0)
            throw std::runtime_error("There is no choice " + label.toStdString());
        QTest::keyClick(box, Qt::Key_Space);
        QTest::keyClick(box->view(), Qt::Key_Home);
        for (int step = 0; step < row; ++step)
            QTest::keyClick(box->view(), Qt::Key_Down);
        QTest::keyClick(box->view(), Qt::Key_Return);
    } else {
        input<QPushButton>(key).menu()->popup(m_form.mapToGlobal(QPoint()));
        clickMenuItem(label);
    }
    giveKeyboardTo(*m_form.window());
}

void FormDriver::toggle(const QString& key) const {
    QTest::keyClick(&input<QCheckBox>(key), Qt::Key_Space);
}

void FormDriver::reset(const QString& key) const {
    QTest::mouseClick(&editorOf("reset:" + key), Qt::LeftButton);
}

bool FormDriver::isBold(const QString& key) const {
    return editorOf("label:" + key).font().bold();
}

DefinitionsDriver::DefinitionsDriver(const std::string& json, std::vector<Map> maps)
    : PlayDriver(starterWith(json, std::move(maps))) {}

QWidget& DefinitionsDriver::shownWindow(const QString& name) {
    QWidget* window = findShownWindow(name);
    if (!window)
        throw std::runtime_error("The window is not open: " + name.toStdString());
    giveKeyboardTo(*window);
    return *window;
}

void DefinitionsDriver::open(const QString& list, const QString& search) {
    if (!findShownWindow("definitions"))
        press("Ctrl+D");
    auto& lists = part<QListWidget>("lists");
    const QListWidgetItem* item = lists.findItems(list, Qt::MatchStartsWith).at(0);
    QTest::mouseClick(lists.viewport(), Qt::LeftButton, {}, lists.visualItemRect(item).center());
    press("Ctrl+F");
    press("Backspace");
    type(search);
}

FormDriver DefinitionsDriver::openPart(const QString& name) {
    QTabBar* tabs = part<QTabWidget>().tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
    clickRow(part<EntryTable>("parts"), name + '|');
    return FormDriver(part<FieldForm>("partForm"));
}

void DefinitionsDriver::addLikeThis(const QString& name) {
    std::ignore = shownWindow();
    giveName([this] { press("Ctrl+N"); }, name);
}

void DefinitionsDriver::giveName(const std::function<void()>& open, const QString& name) {
    withDialog(open, [&](QDialog&) {
        press("Backspace");
        type(name);
        press("Return");
    });
}

void DefinitionsDriver::command(const QString& id) {
    auto& bar = part<QToolBar>();
    QTest::mouseClick(bar.widgetForAction(bar.window()->findChild<QAction*>(id)), Qt::LeftButton);
}

QStringList rowsOf(const QTreeWidget& table) {
    QStringList rows;
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        if (!table.topLevelItem(row)->isHidden())
            rows << cellsOf(*table.topLevelItem(row));
    }
    return rows;
}

void clickRow(QTreeWidget& table, const QString& start, Qt::KeyboardModifiers modifiers) {
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        if (const QTreeWidgetItem* item = table.topLevelItem(row); cellsOf(*item).startsWith(start)) {
            table.scrollToItem(item);
            QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers, table.visualItemRect(item).center());
            return;
        }
    }
    throw std::runtime_error("There is no row " + start.toStdString());
}

void clickMenuItem(const QString& label) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* item : menu ? menu->actions() : QList<QAction*>()) {
        if (plainLabel(item->text()) == label) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
            return;
        }
    }
    throw std::runtime_error("No open menu has " + label.toStdString());
}

void photograph(QWidget& window, const QString& name) {
    const QString folder = qEnvironmentVariable("WOLFWRIGHT_TEST_SHOTS");
    QApplication::processEvents();
    if (!folder.isEmpty() && QDir().mkpath(folder))
        window.grab().save(folder + '/' + name + ".png");
}

}  // namespace ww::test
