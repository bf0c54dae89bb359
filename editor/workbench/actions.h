#pragma once

#include <QAction>
#include <QKeySequence>
#include <QObject>
#include <QSettings>

#include <functional>
#include <map>
#include <vector>

class QMainWindow;
class QMenu;
class QToolBar;

namespace ww {

/// The sections of the main toolbar from left to right, and the column of tools beside the map.
enum class Toolbar : std::uint8_t { None, File, Edit, View, Overlays, Play, Tools };

struct ActionSpec {
    QString id;    ///< Such as "file.save". Stable, because rebound shortcuts are stored under it.
    QString text;  ///< With a mnemonic.
    /// File, Edit, View, Tools, Map, Play, Window or Help, and then any submenus: "View/&Overlays". Empty for none.
    QString menu;
    int group = 50;    ///< Groups are in rising order with separators between. The frame uses below 20 and above 80.
    QString icon;      ///< A bootstrap-icons name. Write `.icon = "name"`, which is what the build looks for.
    QString shortcut;  ///< The default. Alternatives follow after "; ", as in "Ctrl+Shift+Z; Ctrl+Y".
    Toolbar toolbar = Toolbar::None;
    QString help;  ///< One sentence, for the tooltip and the status bar.
};

/// Every command of the editor, by id. Menus, toolbars, tooltips, the command palette and rebinding all come from here.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;
    };

    Actions(QMainWindow& window, QToolBar& mainBar, QToolBar& toolColumn);

    QAction* add(const ActionSpec& spec, std::function<void()> run);
    /// A checkable action. `changed` is not called for the first state.
    QAction* addToggle(const ActionSpec& spec, bool checked, std::function<void(bool)> changed);
    /// A toggle that keeps its state from one run to the next. `changed` is also called at once.
    QAction* addSetting(const ActionSpec& spec, bool byDefault, const std::function<void(bool)>& changed);

    /// Finds or makes a menu by its path, as in ActionSpec. `group` places a new submenu in its parent.
    QMenu* menu(const QString& path, int group = 50);
    /// Returns the action that shows and hides the widget.
    QAction* addToolbarWidget(Toolbar section, QWidget* widget);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }

    /// Gives an action other shortcuts, now and in later runs, and takes them from any action that has them.
    void rebind(const QString& id, const QList<QKeySequence>& shortcuts);
    void resetShortcuts();

private:
    QAction* create(const ActionSpec& spec);
    void place(QWidget& container, QAction* action, int group);
    void placeOnToolbar(Toolbar section, QAction* action, int group);

    QMainWindow& m_window;
    QToolBar& m_mainBar;
    QToolBar& m_toolColumn;
    std::vector<Entry> m_entries;
    std::map<QString, QMenu*> m_menus;
    std::map<std::pair<const QWidget*, const QAction*>, int> m_groups;
    QSettings m_settings;
};

[[nodiscard]] QList<QKeySequence> defaultShortcuts(const ActionSpec& spec);
/// Such as "View › Skill".
[[nodiscard]] QString menuLabel(const ActionSpec& spec);
/// A menu text without its mnemonic and trailing dots.
[[nodiscard]] QString plainLabel(QString text);

}  // namespace ww
