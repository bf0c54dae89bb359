#include "editor/workbench/panels.h"

#include "editor/workbench/actions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QVBoxLayout>

#include <algorithm>
#include <array>

namespace ww {
namespace {

struct PlaceLayout {
    Qt::DockWidgetArea area;
    QSize size;
};

/// By PanelPlace. Heights on one side count only in proportion.
constexpr std::array<PlaceLayout, 5> kPlaceLayouts{{
    {Qt::LeftDockWidgetArea, {230, 400}},
    {Qt::LeftDockWidgetArea, {230, 300}},
    {Qt::RightDockWidgetArea, {280, 430}},
    {Qt::RightDockWidgetArea, {280, 270}},
    {Qt::BottomDockWidgetArea, {500, 150}},
}};

/// Holds a panel's place, at the size of that place, before and after the panel is made.
class PanelFrame final : public QWidget {
public:
    explicit PanelFrame(QSize size) : m_size(size) { (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0); }

    [[nodiscard]] QSize sizeHint() const override { return m_size; }

private:
    QSize m_size;
};

const PlaceLayout& layoutOfPlace(PanelPlace place) {
    return kPlaceLayouts[static_cast<std::size_t>(place)];
}

}  // namespace

QWidget& Panel::content() {
    if (const auto create = std::exchange(m_create, nullptr)) {
        m_content = create();
        m_dock.widget()->layout()->addWidget(m_content);
        m_content->show();
    }
    return *m_content;
}

void Panel::setHasContent(bool hasContent) {
    if (std::exchange(m_hasContent, hasContent) == hasContent || m_staysAway)
        return;
    if (hasContent && m_dock.isHidden()) {
        show();
        m_foldsWhenEmpty = true;
    } else if (!hasContent && std::exchange(m_foldsWhenEmpty, false)) {
        m_dock.close();
    }
}

void Panel::show() {
    m_foldsWhenEmpty = false;
    noteVisibility(true);
    m_dock.show();
    m_dock.raise();
    m_isInView = true;
}

void Panel::noteVisibility(bool isVisible) {
    m_isInView = isVisible;
    if (isVisible && m_create)
        content();
}

Panels::Panels(QMainWindow& window, Actions& actions) : m_window(window), m_actions(actions) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setDocumentMode(true);
}

Panel& Panels::addPanel(const PanelSpec& spec, std::function<QWidget*()> create) {
    auto* dock = new QDockWidget(spec.title, &m_window);
    dock->setObjectName("panel." + spec.id);
    dock->setWidget(new PanelFrame(layoutOfPlace(spec.place).size));
    dock->hide();
    Panel& panel = m_panels.emplace_back(spec, *dock, std::move(create));

    // The entry is ticked while the panel is open. Choosing a covered panel brings it forward instead of closing it.
    const ActionSpec entry{
        .id = dock->objectName(), .text = spec.title, .menu = "Window", .icon = spec.icon, .shortcut = spec.shortcut};
    QAction* action = m_actions.addToggle(entry, false, [](bool) {});
    connect(action, &QAction::triggered, this, [&panel, action, dock] {
        if (panel.isInView())
            dock->close();
        else
            panel.show();
        action->setChecked(!dock->isHidden());
    });
    connect(dock, &QDockWidget::visibilityChanged, this, [&panel, action, dock](bool visible) {
        action->setChecked(!dock->isHidden());
        panel.noteVisibility(visible);
    });
    return panel;
}

void Panels::setAllHidden(bool hidden) {
    if (hidden == !m_hiddenLayout.isEmpty())
        return;
    std::vector<Panel*> openedSince;
    if (hidden) {
        foldAll();
        m_hiddenLayout = m_window.saveState();
    }
    for (Panel& panel : m_panels) {
        panel.m_staysAway = hidden;
        if (hidden)
            panel.dock().hide();
        else if (!panel.dock().isHidden())
            openedSince.push_back(&panel);
    }
    if (!hidden)
        m_window.restoreState(std::exchange(m_hiddenLayout, {}));
    for (Panel* panel : openedSince)
        panel->show();
}

void Panels::foldAll() {
    for (Panel& panel : m_panels)
        panel.setHasContent(false);
}

void Panels::resetLayout() {
    for (const Panel& panel : m_panels) {
        panel.dock().setFloating(false);
        m_window.removeDockWidget(&panel.dock());
    }
    for (std::size_t place = 0; place < kPlaceLayouts.size(); ++place) {
        QDockWidget* previous = nullptr;
        QDockWidget* front = nullptr;
        for (const Panel& panel : m_panels) {
            if (static_cast<std::size_t>(panel.spec().place) != place)
                continue;
            m_window.addDockWidget(kPlaceLayouts[place].area, &panel.dock());
            if (previous)
                m_window.tabifyDockWidget(previous, &panel.dock());
            previous = &panel.dock();
            panel.dock().setVisible(panel.spec().open);
            if (!front && panel.spec().open)
                front = &panel.dock();
        }
        if (front)
            front->raise();
    }
}

}  // namespace ww
