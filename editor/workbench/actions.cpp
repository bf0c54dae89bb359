#include "editor/workbench/actions.h"

#include "editor/workbench/icons.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>
#include <QWidgetAction>

#include <algorithm>

namespace ww {
namespace {

QString shortcutSettingKey(const QString& id) {
    return "shortcuts/" + id;
}

QList<QKeySequence> parseShortcuts(const QString& text) {
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

QString tooltipOf(const QAction& action) {
    QString tip = "<nobr><b>" + plainLabel(action.text()).toHtmlEscaped() + "</b>";
    if (!action.shortcut().isEmpty())
        tip += " (" + action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped() + ")";
    tip += "</nobr>";
    return action.statusTip().isEmpty() ? tip : tip + "<br>" + action.statusTip().toHtmlEscaped();
}

}  // namespace

Actions::Actions(QMainWindow& window, QToolBar& mainBar, QToolBar& toolColumn)
    : m_window(window), m_mainBar(mainBar), m_toolColumn(toolColumn) {
    for (const char* title : {"&File", "&Edit", "&View", "&Tools", "&Map", "&Play", "&Window", "&Help"}) {
        QMenu* top = window.menuBar()->addMenu(title);
        top->menuAction()->setVisible(false);
        m_menus[plainLabel(title)] = top;
    }
}

QAction* Actions::add(const ActionSpec& spec, std::function<void()> run) {
    QAction* action = create(spec);
    connect(action, &QAction::triggered, this, std::move(run));
    return action;
}

QAction* Actions::addToggle(const ActionSpec& spec, bool checked, std::function<void(bool)> changed) {
    QAction* action = create(spec);
    action->setCheckable(true);
    action->setChecked(checked);
    // In a menu, an icon would stand where the tick belongs.
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, std::move(changed));
    return action;
}

QAction* Actions::addSetting(const ActionSpec& spec, bool byDefault, const std::function<void(bool)>& changed) {
    const QString key = "toggles/" + spec.id;
    QAction* action = addToggle(spec, m_settings.value(key, byDefault).toBool(), [this, key, changed](bool checked) {
        m_settings.setValue(key, checked);
        changed(checked);
    });
    changed(action->isChecked());
    return action;
}

QMenu* Actions::menu(const QString& path, int group) {
    const QString key = plainLabel(path);
    if (!m_menus.contains(key)) {
        const qsizetype slash = path.lastIndexOf('/');
        auto* added = new QMenu(path.mid(slash + 1), &m_window);
        if (slash < 0)
            m_window.menuBar()->insertMenu(m_menus["Window"]->menuAction(), added);
        else
            place(*menu(path.left(slash), group), added->menuAction(), group);
        m_menus[key] = added;
    }
    m_menus[key]->menuAction()->setVisible(true);
    return m_menus[key];
}

QAction* Actions::addToolbarWidget(Toolbar section, QWidget* widget) {
    auto* action = new QWidgetAction(&m_mainBar);
    action->setDefaultWidget(widget);
    placeOnToolbar(section, action, ActionSpec().group);
    return action;
}

void Actions::rebind(const QString& id, const QList<QKeySequence>& shortcuts) {
    for (const auto& [spec, action] : m_entries) {
        QList<QKeySequence> keys = action->shortcuts();
        if (spec.id == id)
            keys = shortcuts;
        else if (keys.removeIf([&](const QKeySequence& key) { return shortcuts.contains(key); }) == 0)
            continue;
        action->setShortcuts(keys);
        if (keys == defaultShortcuts(spec))
            m_settings.remove(shortcutSettingKey(spec.id));
        else
            m_settings.setValue(shortcutSettingKey(spec.id), QKeySequence::listToString(keys));
    }
}

void Actions::resetShortcuts() {
    m_settings.remove("shortcuts");
    for (const auto& [spec, action] : m_entries)
        action->setShortcuts(defaultShortcuts(spec));
}

QAction* Actions::create(const ActionSpec& spec) {
    assert(std::ranges::none_of(m_entries, [&](const Entry& entry) { return entry.spec.id == spec.id; }));
    auto* action = new QAction(themedIcon(spec.icon), spec.text, this);
    connect(action, &QAction::changed, this, [action] { action->setToolTip(tooltipOf(*action)); });
    action->setObjectName(spec.id);
    action->setStatusTip(spec.help);
    action->setShortcuts(parseShortcuts(m_settings.value(shortcutSettingKey(spec.id), spec.shortcut).toString()));
    action->setToolTip(tooltipOf(*action));
    m_window.addAction(action);
    if (!spec.menu.isEmpty())
        place(*menu(spec.menu, spec.group), action, spec.group);
    if (spec.toolbar != Toolbar::None)
        placeOnToolbar(spec.toolbar, action, spec.group);
    m_entries.push_back({spec, action});
    return action;
}

void Actions::place(QWidget& container, QAction* action, int group) {
    QAction* next = nullptr;
    bool groupExists = false;
    for (QAction* other : container.actions()) {
        const auto found = m_groups.find({&container, other});
        groupExists = groupExists || (found != m_groups.end() && found->second == group);
        if (!next && found != m_groups.end() && found->second > group)
            next = other;
    }
    if (!groupExists) {
        auto* separator = new QAction(&container);
        separator->setSeparator(true);
        if (next && next->isSeparator())
            next->setVisible(true);
        container.insertAction(next, separator);
        separator->setVisible(container.actions().first() != separator);
        m_groups[{&container, separator}] = group;
    }
    container.insertAction(next, action);
    m_groups[{&container, action}] = group;
}

void Actions::placeOnToolbar(Toolbar section, QAction* action, int group) {
    if (section == Toolbar::Tools)
        place(m_toolColumn, action, group);
    else
        place(m_mainBar, action, static_cast<int>(section));
}

QList<QKeySequence> defaultShortcuts(const ActionSpec& spec) {
    return parseShortcuts(spec.shortcut);
}

QString menuLabel(const ActionSpec& spec) {
    return plainLabel(spec.menu).replace('/', " › ");
}

QString plainLabel(QString text) {
    static const QRegularExpression kDecoration("&(.)|(?:…|\\.\\.\\.)$");
    return text.replace(kDecoration, "\\1");
}

}  // namespace ww
