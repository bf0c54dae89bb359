#pragma once

#include "editor/app/main_window.h"
#include "tests/editor/support/scripted_prompts.h"
#include "tests/support/test.h"

class QDialog;

namespace ww::test {

/// A project with these maps in its first slots, and no art.
[[nodiscard]] Project projectOf(std::vector<Map> maps);

/// Waits until a window has the keyboard. Qt's own wait is content once its parent, or one of its menus, has.
void giveKeyboardTo(QWidget& window);

/// The editor's real window, at 1366x768, worked by mouse and keys. Whatever cannot be done throws, which fails the
/// test.
class EditorDriver {
public:
    enum class Memory : std::uint8_t {
        Fresh,  ///< As on a first run.
        Kept,   ///< With the settings and recovery copies that an earlier window left.
    };

    /// On the built-in map.
    EditorDriver();
    explicit EditorDriver(Map map);
    explicit EditorDriver(Project project, Memory memory = Memory::Fresh);
    /// On a scratch copy of a folder, such as dataPath("data/shareware").
    explicit EditorDriver(const Path& folder);

    [[nodiscard]] MainWindow& window() { return *m_window; }
    [[nodiscard]] Workbench& workbench() { return m_window->workbench(); }
    [[nodiscard]] Panel& dockPanel(const QString& id);
    [[nodiscard]] Document& document() { return workbench().document(); }
    [[nodiscard]] MapView& view() { return workbench().mapView(); }
    [[nodiscard]] ScriptedPrompts& prompts() { return m_prompts; }
    /// Where the open set is.
    [[nodiscard]] Path folder() { return document().project().location()->container; }

    [[nodiscard]] const Map& map() { return document().currentMap(); }
    [[nodiscard]] int wallAt(TilePos pos) { return map().at(Plane::Walls, pos); }
    [[nodiscard]] int objectAt(TilePos pos) { return map().at(Plane::Objects, pos); }

    // The mouse, on tiles of the map, which are scrolled into view first.
    void hover(TilePos pos, Qt::KeyboardModifiers modifiers = {});
    void mouseDown(TilePos pos, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void mouseUp(TilePos pos, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void click(TilePos pos, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(TilePos pos, Qt::MouseButton button = Qt::LeftButton);
    /// Presses on the first tile, moves through the others, and releases on the last.
    void drag(const std::vector<TilePos>& path, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});

    /// Presses and releases keys such as "Ctrl+Z", as a shortcut or else for the widget that has the focus.
    void press(const QString& keys);
    /// Types into the widget that has the focus.
    void type(const QString& text);
    /// Clicks through the menus to an action, by its id.
    void choose(const QString& actionId);
    /// The same by the texts on the way, without mnemonics or dots: {"File", "Open Recent", "Clear List"}.
    void chooseItem(const QStringList& path);
    [[nodiscard]] QAction& action(const QString& id);

    /// Opens a panel and returns its widget, or the one inside it with this type and name.
    template <typename Widget = QWidget>
    Widget& panel(const QString& id, const QString& name = {}) {
        QWidget* content = showPanel(id);
        auto* itself = name.isEmpty() ? dynamic_cast<Widget*>(content) : nullptr;
        return itself ? *itself : child<Widget>(*content, name);
    }

    /// The widget in the window with this type and, if one is given, object name.
    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) {
        return child<Widget>(window(), name);
    }

    template <typename Widget>
    [[nodiscard]] static Widget& child(const QWidget& parent, const QString& name = {}) {
        for (QWidget* widget : parent.findChildren<QWidget*>()) {
            auto* found = dynamic_cast<Widget*>(widget);
            if (found && (name.isEmpty() || widget->objectName() == name))
                return *found;
        }
        throw std::runtime_error("There is no such widget: " + name.toStdString());
    }

    /// Runs `open`, which must show a modal dialog, and `fill` while that is up. One that `fill` leaves open is
    /// rejected.
    void withDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& fill);

    /// Waits for the recovery copy of the changes so far.
    void waitForRecoveryCopy();

    /// The last message of the status bar.
    [[nodiscard]] QString status() const { return m_status; }
    /// Waits until no background job is running.
    void finishJobs();
    /// Saves a picture of the window as `name`.png in the folder WOLFWRIGHT_TEST_SHOTS, if that is set.
    void screenshot(const QString& name);

private:
    void start(Project project, Memory memory);
    void sendMouse(QEvent::Type type, TilePos pos, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    QWidget* showPanel(const QString& id);
    void activate();

    Scratch m_scratch;
    ScriptedPrompts m_prompts;
    QString m_status;
    Qt::MouseButtons m_buttons;
    std::unique_ptr<MainWindow> m_window;
};

/// Ends an editor as `kill -9` would, which leaves its recovery copies, and starts another on the built-in map.
void killAndRestart(std::unique_ptr<EditorDriver>& editor);
/// Answers the questions that an editor asks on starting, and returns whether any work was restored.
bool answerRecovery(EditorDriver& editor, const QStringList& answers);

}  // namespace ww::test
