#include "editor/assets/uses_list.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/maps/cell_part.h"

#include <QKeyEvent>
#include <QMainWindow>

namespace ww {

UsesList::UsesList(Workbench& workbench) : m_workbench(workbench) {
    setObjectName("uses");
    setAccessibleName(tr("Where it is used"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({14, 14});
    setFixedHeight(7 * fontMetrics().height() + 10);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) { follow(*item); });
}

void UsesList::showUses(AssetPlace place, AssetUses uses) {
    m_place = place;
    m_uses = std::move(uses);
    m_visits.clear();
    clear();
    auto* heading = new QListWidgetItem(m_uses.isUnused() ? tr("Unused: no player can see or hear it")
                                                          : tr("Used by %1").arg(toQString(summaryOf(m_uses))),
                                        this);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setFlags(Qt::ItemIsEnabled);
    for (const QString& line : toQStrings(describeUsers({.codes = m_uses.codes, .actors = m_uses.actors}))) {
        auto* item = new QListWidgetItem(themedIcon("journal-text"), line, this);
        item->setFlags(Qt::ItemIsEnabled);
        item->setToolTip(plainTooltip(line));
    }
    for (const auto& [slot, tiles] : m_uses.maps) {
        auto* item = new QListWidgetItem(
            themedIcon("map"), toQString(describeMapUse(m_workbench.document().project(), slot, tiles)), this);
        item->setData(Qt::UserRole, slot);
        item->setToolTip(tr("Click to go there, and again for the next place"));
    }
}

void UsesList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr)
        follow(*currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void UsesList::follow(const QListWidgetItem& item) {
    const Document& document = m_workbench.document();
    const QVariant slot = item.data(Qt::UserRole);
    const MapId id = slot.isValid() ? document.mapAt(slot.toInt()) : MapId::None;
    if (!document.contains(id))
        return;
    const Map& map = document.map(id);
    const Grid<Code>* flats = m_place.shelf == Shelf::Walls && m_place.number > 0 ? flatsOf(map) : nullptr;
    std::vector<TilePos> places;
    for (const TilePos pos : map.tiles()) {
        const auto hasCode = [&](Plane plane) { return m_uses.codes.contains({plane, map.at(plane, pos)}); };
        const auto hasFlat = [&](CellPart part) {
            return flats != nullptr && codeIn((*flats)[pos], part) == m_place.number;
        };
        if (hasCode(Plane::Walls) || hasCode(Plane::Objects) || hasFlat(kFloorByte) || hasFlat(kCeilingByte))
            places.push_back(pos);
    }
    m_workbench.window().raise();
    m_workbench.goTo(id,
                     places.empty() ? std::nullopt : std::optional(places[m_visits[slot.toInt()]++ % places.size()]));
}

}  // namespace ww
