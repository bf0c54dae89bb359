#include "editor/areas/area_panel.h"

#include "editor/areas/area_focus.h"
#include "editor/areas/area_text.h"
#include "editor/overlays/map_survey.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/area_style.h"
#include "tools/paint/symbols.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>
#include <QTreeWidget>

namespace ww {
namespace {

enum AreaColumn : std::uint8_t { NumberColumn, TilesColumn, DoorsColumn, EnemiesColumn };

QIcon swatchOfArea(int area) {
    QPixmap swatch(16, 16);
    swatch.fill(QColor(kFloorColour));
    QPainter painter(&swatch);
    fillArea(painter, {swatch.rect()}, area);
    return swatch;
}

}  // namespace

AreaPanel::AreaPanel(Workbench& workbench, AreaFocus& focus, QAction* assignCodes)
    : m_workbench(workbench), m_focus(focus), m_list(new QTreeWidget), m_totals(new QLabel) {
    m_list->setObjectName("areaList");
    m_list->setHeaderLabels({tr("Area"), tr("Tiles"), tr("Doors"), tr("Enemies")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NumberColumn, QHeaderView::Stretch);
    m_totals->setObjectName("areaTotals");

    auto* assign = new QToolButton;
    assign->setObjectName("assignCodes");
    assign->setDefaultAction(assignCodes);
    assign->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(6, 0, 2, 2);
    footer->addWidget(m_totals, 1);
    footer->addWidget(assign);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_list);
    layout->addLayout(footer);

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &AreaPanel::takeSelection);
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { paintWith(m_list->indexOfTopLevelItem(item)); });
    connect(&focus, &AreaFocus::selectionChanged, this, &AreaPanel::showSelection);
    new QShortcut(Qt::Key_Escape, m_list, this, [this] { m_focus.select({}); }, Qt::WidgetShortcut);
    focus.survey().follow(*this, [this] { refresh(); });
}

void AreaPanel::refresh() {
    const AreaMap& found = m_focus.survey().get().areas;
    const int count = static_cast<int>(found.areas.size());
    while (m_list->topLevelItemCount() > count)
        delete m_list->topLevelItem(count);
    while (m_list->topLevelItemCount() < count) {
        const int area = m_list->topLevelItemCount();
        auto* item = new QTreeWidgetItem(m_list);
        item->setIcon(NumberColumn, swatchOfArea(area));
        for (const int column : {TilesColumn, DoorsColumn, EnemiesColumn})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }

    for (int area = 0; area < count; ++area) {
        const AreaContents& contents = found.areas[area];
        QTreeWidgetItem* item = m_list->topLevelItem(area);
        const auto figure = [&](std::size_t value) { return contents.isFree() ? QString() : QString::number(value); };
        item->setText(NumberColumn, contents.isShared() ? tr("%1 (×%2)").arg(area).arg(contents.rooms.size())
                                                        : QString::number(area));
        item->setText(TilesColumn, contents.isFree() ? tr("free") : figure(contents.tileCount));
        item->setText(DoorsColumn, figure(contents.doors.size()));
        item->setText(EnemiesColumn, figure(contents.enemies.size()));
        const QString tip = describeArea(m_workbench.document().definitions(), found, area) + '\n' +
                            tr("Double-click to paint with it.");
        for (int column = 0; column < m_list->columnCount(); ++column)
            item->setToolTip(column, tip);
    }
    const auto freeCount = std::ranges::count_if(found.areas, &AreaContents::isFree);
    m_totals->setText(tr("%1 used, %2 free").arg(count - freeCount).arg(freeCount));
    showSelection();
}

void AreaPanel::showSelection() {
    const QSignalBlocker quiet(m_list);
    for (int area = 0; area < m_list->topLevelItemCount(); ++area) {
        QTreeWidgetItem* item = m_list->topLevelItem(area);
        if (item->isSelected() == m_focus.selected().contains(area))
            continue;
        item->setSelected(!item->isSelected());
        if (item->isSelected())
            m_list->scrollToItem(item);
    }
}

void AreaPanel::takeSelection() {
    std::set<int> areas;
    for (QTreeWidgetItem* item : m_list->selectedItems())
        areas.insert(m_list->indexOfTopLevelItem(item));
    m_focus.select(std::move(areas));
}

void AreaPanel::paintWith(int area) {
    if (const auto code = m_workbench.document().definitions().floorCode(area)) {
        m_workbench.drawing().setBrush(Qt::LeftButton, {.plane = Plane::Walls, .code = *code});
        m_workbench.showStatus(tr("The left button now paints area %1.").arg(area));
        m_focus.select({});
    }
}

}  // namespace ww
