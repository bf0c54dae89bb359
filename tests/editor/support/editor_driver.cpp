#include "tests/editor/support/editor_driver.h"

#include "editor/files/recovery.h"
#include "editor/problems/live_check.h"
#include "tests/editor/support/sample_level.h"
#include "tests/editor/support/shots.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace ww::test {
namespace {

constexpr int kDriverPatienceMs = 120'000;

void demand(bool holds, const QString& otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

/// The menus on the way to an action, and then the action. Empty if no menu has it.
QList<QAction*> menuPathTo(const QWidget& menu, QAction* wanted) {
    for (QAction* action : menu.actions()) {
        if (action == wanted)
            return {action};
        if (const auto rest = action->menu() ? menuPathTo(*action->menu(), wanted) : QList<QAction*>(); !rest.isEmpty())
            return QList{action} + rest;
    }
    return {};
}

QWidget* keyboardTarget(QWidget& window) {
    QWidget* front =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeWindow();
    if (!front)
        front = &window;
    return front->focusWidget() ? front->focusWidget() : front;
}

/// With no window manager, nothing takes the keyboard from a window that has closed.
bool isKeyboardStranded() {
    return !QGuiApplication::focusWindow() || !QGuiApplication::focusWindow()->isVisible();
}

}  // namespace

void giveKeyboardTo(QWidget& window) {
    const auto hasKeyboard = [&window] {
        if (QGuiApplication::focusWindow() == window.windowHandle())
            return true;
        window.activateWindow();
        return false;
    };
    QApplication::processEvents();
    demand(QTest::qWaitFor(hasKeyboard, kDriverPatienceMs), "The window did not become active");
}

Project projectOf(std::vector<Map> maps) {
    GameSet set;
    set.maps.emplace();
    for (int slot = 0; slot < std::ssize(maps); ++slot)
        set.maps->set(slot, std::move(maps[slot]));
    return Project::untitled(std::move(set));
}

EditorDriver::EditorDriver() : EditorDriver(sampleProject()) {}

EditorDriver::EditorDriver(Map map) : EditorDriver(projectOf({std::move(map)})) {}

EditorDriver::EditorDriver(Project project, Memory memory) {
    start(std::move(project), memory);
}

EditorDriver::EditorDriver(const Path& folder) {
    start(must(Project::open(m_scratch.copyOf(folder))), Memory::Fresh);
}

void EditorDriver::start(Project project, Memory memory) {
    // Apart from the user's own, also on systems where the test program cannot redirect those.
    describeApplication();
    QCoreApplication::setApplicationName("Wolfwright tests");
    if (memory == Memory::Fresh) {
        QSettings().clear();
        QDir(Recovery::rootFolder()).removeRecursively();
    }
    m_window = std::make_unique<MainWindow>(std::move(project), &m_prompts);
    QObject::connect(&workbench(), &Workbench::statusShown, [this](const QString& message) { m_status = message; });
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 768);
    m_window->show();
    activate();
}

void EditorDriver::activate() {
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget() || !m_window->isVisible())
        return;
    giveKeyboardTo(*m_window);
}

void EditorDriver::sendMouse(QEvent::Type type, TilePos pos, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QWidget& surface = *view().viewport();
    if (!surface.rect().contains(view().positionOf(pos)))
        view().centreOn(pos);
    if (type != QEvent::MouseMove)
        m_buttons.setFlag(button, type != QEvent::MouseButtonRelease);
    if (type == QEvent::MouseButtonPress)
        view().setFocus(Qt::MouseFocusReason);
    const QPointF point = view().mapGeometry().centreOf(pos);
    QMouseEvent event(type, point, surface.mapToGlobal(point), button, m_buttons, modifiers);
    QApplication::sendEvent(&surface, &event);
}

void EditorDriver::hover(TilePos pos, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseMove, pos, Qt::NoButton, modifiers);
}

void EditorDriver::mouseDown(TilePos pos, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    hover(pos, modifiers);
    sendMouse(QEvent::MouseButtonPress, pos, button, modifiers);
}

void EditorDriver::mouseUp(TilePos pos, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (view().tileUnderPointer() != pos)
        hover(pos, modifiers);
    sendMouse(QEvent::MouseButtonRelease, pos, button, modifiers);
}

void EditorDriver::click(TilePos pos, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    drag({pos}, button, modifiers);
}

void EditorDriver::doubleClick(TilePos pos, Qt::MouseButton button) {
    click(pos, button);
    sendMouse(QEvent::MouseButtonDblClick, pos, button, {});
    mouseUp(pos, button);
}

void EditorDriver::drag(const std::vector<TilePos>& path, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    mouseDown(path.front(), button, modifiers);
    for (std::size_t step = 1; step < path.size(); ++step)
        hover(path[step], modifiers);
    mouseUp(path.back(), button, modifiers);
}

void EditorDriver::press(const QString& keys) {
    const QKeySequence sequence(keys);
    demand(sequence.count() == 1 && sequence[0].key() != Qt::Key_unknown, "There is no key " + keys);
    if (isKeyboardStranded())
        activate();
    // Through the window, which outlives a widget that the key closes.
    QTest::keyClick(keyboardTarget(window())->window()->windowHandle(), sequence[0].key(),
                    sequence[0].keyboardModifiers());
}

void EditorDriver::type(const QString& text) {
    QTest::keyClicks(keyboardTarget(window()), text);
}

QAction& EditorDriver::action(const QString& id) {
    const auto& entries = workbench().actions().entries();
    const auto found = std::ranges::find(entries, id, [](const Actions::Entry& entry) { return entry.spec.id; });
    demand(found != entries.end(), "There is no action " + id);
    return *found->action;
}

void EditorDriver::choose(const QString& actionId) {
    const QList<QAction*> path = menuPathTo(*window().menuBar(), &action(actionId));
    demand(!path.isEmpty(), "No menu has the action " + actionId);
    QStringList texts;
    for (const QAction* step : path)
        texts << plainLabel(step->text());
    chooseItem(texts);
}

void EditorDriver::chooseItem(const QStringList& path) {
    QWidget* menu = window().menuBar();
    for (const QString& text : path) {
        const QList<QAction*> items = menu->actions();
        const auto item =
            std::ranges::find_if(items, [&](const QAction* one) { return plainLabel(one->text()) == text; });
        demand(item != items.end() && (*item)->isEnabled(), "No enabled menu item " + path.join(" > "));
        QMenu* submenu = (*item)->menu();
        if (!submenu) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, static_cast<QMenu*>(menu)->actionGeometry(*item).center());
            break;
        }
        if (auto* parent = qobject_cast<QMenu*>(menu))
            parent->hide();
        submenu->popup(window().mapToGlobal(QPoint()));
        menu = submenu;
    }
    QApplication::processEvents();
    if (isKeyboardStranded())
        activate();
}

Panel& EditorDriver::dockPanel(const QString& id) {
    auto& panels = workbench().panels().all();
    const auto found = std::ranges::find(panels, id, [](const Panel& panel) { return panel.spec().id; });
    demand(found != panels.end(), "There is no panel " + id);
    return *found;
}

QWidget* EditorDriver::showPanel(const QString& id) {
    dockPanel(id).show();
    QApplication::processEvents();
    return &dockPanel(id).content();
}

void EditorDriver::withDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& fill) {
    bool seen = false;
    std::exception_ptr failure;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        QWidget* popup = QApplication::activePopupWidget();
        const QPointer dialog = qobject_cast<QDialog*>(popup ? popup : QApplication::activeModalWidget());
        if (!dialog)
            return;
        watch.stop();
        seen = true;
        try {
            if (!popup)
                giveKeyboardTo(*dialog);
            fill(*dialog);
        } catch (...) {
            // An exception must not pass through Qt's event loop.
            failure = std::current_exception();
        }
        if (dialog && dialog->isVisible())
            dialog->reject();
    });
    watch.start(1);
    open();
    QApplication::processEvents();
    if (!seen && QApplication::activeModalWidget())
        std::ignore = QTest::qWaitFor([&] { return seen; }, kDriverPatienceMs);
    if (failure)
        std::rethrow_exception(failure);
    demand(seen, "No dialog appeared");
    activate();
}

void EditorDriver::finishJobs() {
    QApplication::processEvents();
    const auto isIdle = [this] {
        return workbench().jobs().running().empty() && workbench().findChild<LiveCheck*>()->isUpToDate();
    };
    demand(QTest::qWaitFor(isIdle, kDriverPatienceMs), "A job did not finish");
}

void EditorDriver::screenshot(const QString& name) {
    saveShot(window(), name);
}

void saveShot(QWidget& window, const QString& name) {
    const QString folder = qEnvironmentVariable("WOLFWRIGHT_TEST_SHOTS");
    if (folder.isEmpty())
        return;
    QApplication::processEvents();
    demand(QDir().mkpath(folder) && window.grab().save(folder + '/' + name + ".png"), "Cannot write to " + folder);
}

void EditorDriver::waitForRecoveryCopy() {
    Recovery& recovery = *workbench().findChild<Recovery*>();
    demand(QTest::qWaitFor([&] { return recovery.isUpToDate(); }, kDriverPatienceMs), "No recovery copy was made");
}

void killAndRestart(std::unique_ptr<EditorDriver>& editor) {
    namespace fs = std::filesystem;
    editor->waitForRecoveryCopy();
    const Scratch kept;
    const Path root = Recovery::rootFolder().toStdU16String();
    for (const Path& entry : entriesOf(root)) {
        if (fs::is_directory(entry))
            fs::copy(entry, kept.path() / entry.filename(), fs::copy_options::recursive);
    }
    editor.reset();
    fs::remove_all(root);
    fs::copy(kept.path(), root, fs::copy_options::recursive);
    editor = std::make_unique<EditorDriver>(sampleProject(), EditorDriver::Memory::Kept);
}

bool answerRecovery(EditorDriver& editor, const QStringList& answers) {
    for (const QString& answer : answers)
        editor.prompts().willAnswer(answer);
    return editor.workbench().findChild<Recovery*>()->offer();
}

}  // namespace ww::test
