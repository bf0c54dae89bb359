#include "editor/maplist/maps_panel.h"

#include "editor/maplist/level_form.h"
#include "editor/maplist/level_graph.h"
#include "editor/workbench/icons.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace ww {

MapsPanel::MapsPanel(Document& document, QWidget* list, QWidget* buttons)
    : m_splitter(new QSplitter(Qt::Vertical)), m_properties(new QToolButton), m_form(new LevelForm(document)) {
    auto* tabs = new QTabBar;
    tabs->setObjectName("mapViews");
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->addTab(tr("List"));
    tabs->addTab(tr("Order"));
    tabs->setTabToolTip(1, tr("Where each level leads"));
    m_properties->setObjectName("levelProperties");
    m_properties->setText(tr("Properties"));
    m_properties->setIcon(themedIcon("sliders"));
    m_properties->setToolTip(tr("The level's name, next levels, music, colours, par time and equipment"));
    m_properties->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_properties->setAutoRaise(true);
    m_properties->setCheckable(true);
    auto* views = new QStackedWidget;
    views->addWidget(list);
    views->addWidget(new LevelGraph(document));
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(views);
    m_splitter->addWidget(m_form);
    m_form->hide();

    auto* top = new QHBoxLayout;
    top->addWidget(tabs);
    top->addStretch();
    top->addWidget(m_properties);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_splitter, 1);
    column->addWidget(buttons);
    connect(tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(m_properties, &QToolButton::toggled, this, &MapsPanel::showProperties);
}

/// The panel grows to make room for the form, and shrinks again after.
void MapsPanel::showProperties(bool isOpen) {
    constexpr int kListHeight = 175;
    constexpr int kFormHeight = 370;
    m_form->setVisible(isOpen);
    m_splitter->setSizes({kListHeight, kFormHeight});
    auto* dock = qobject_cast<QDockWidget*>(parentWidget()->parentWidget());
    auto* main = qobject_cast<QMainWindow*>(window());
    if (!dock || !main)
        return;
    if (isOpen)
        m_closedHeight = dock->height();
    const int roomy = dock->height() - m_splitter->height() + kListHeight + kFormHeight;
    main->resizeDocks({dock}, {isOpen ? std::max(m_closedHeight, roomy) : m_closedHeight}, Qt::Vertical);
}

void MapsPanel::editProperties() {
    m_properties->setChecked(true);
    m_form->focusName();
}

}  // namespace ww
