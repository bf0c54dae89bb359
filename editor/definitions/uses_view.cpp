#include "editor/definitions/uses_view.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMainWindow>

namespace ww {

CodeUses codeUsesOf(const Document& document) {
    CodeUses uses;
    for (const MapId id : document.mapIds())
        uses.addMap(document.slotOf(id), document.map(id));
    return uses;
}

UsesView::UsesView(Workbench& workbench, std::function<void(const EntryKey&)> showEntry)
    : m_workbench(workbench), m_showEntry(std::move(showEntry)) {
    setAccessibleName(tr("Where it is used"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderLabels({tr("Used in"), tr("Count")});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { follow(index.row()); });
}

void UsesView::showUses(const DefinitionsFile& file, const CodeUses& uses, const std::optional<EntryKey>& key) {
    const Document& document = m_workbench.document();
    clear();
    m_slots.clear();
    m_visits.clear();
    m_plane = key ? planeOf(key->list) : Plane::Objects;
    m_codes = key ? file.codesOf(*key) : std::vector<Code>();
    m_users = key && isOfCast(key->list) ? file.usersOf(*key) : std::vector<EntryKey>();
    for (const auto& [slot, count] : uses.bySlot(m_plane, m_codes)) {
        const std::string name = file.game().slotName(slot) + "  " + document.map(document.mapAt(slot)).name;
        auto* item = new QTreeWidgetItem(this, {toQString(name), QString::number(count)});
        item->setIcon(0, themedIcon("map"));
        item->setToolTip(0, tr("Click to go there, and again for the next place"));
        m_slots.push_back(slot);
    }
    for (const EntryKey& user : m_users) {
        const QString code = user.list == EntryList::Objects ? QString("%1  ").arg(user.number) : QString();
        auto* item = new QTreeWidgetItem(this, {code + toQString(titleOf(file.game(), user))});
        item->setIcon(0, themedIcon("journal-text"));
        item->setToolTip(0, plainTooltip(item->text(0)));
    }
    if (!m_codes.empty() && m_slots.empty())
        (new QTreeWidgetItem(this, {tr("No map has it")}))->setFlags(Qt::NoItemFlags);
}

std::optional<PreviewFrame> UsesView::firstPlace() const {
    const Document& document = m_workbench.document();
    if (m_slots.empty())
        return std::nullopt;
    const int slot = std::ranges::count(m_slots, document.currentSlot()) > 0 ? document.currentSlot() : m_slots.front();
    const Map& map = document.map(document.mapAt(slot));
    const std::vector<TilePos> places = placesIn(map);
    if (places.empty())
        return std::nullopt;
    const TilePos tile = places.front();
    return PreviewFrame{
        pictureAround(document, map, tile), 0,
        tr("%1 at %2,%3").arg(toQString(document.definitions().slotName(slot))).arg(tile.x).arg(tile.y)};
}

void UsesView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem())
        follow(currentIndex().row());
    else
        QTreeWidget::keyPressEvent(event);
}

std::vector<TilePos> UsesView::placesIn(const Map& map) const {
    std::vector<TilePos> places;
    for (const TilePos pos : map.tiles()) {
        if (std::ranges::binary_search(m_codes, map.at(m_plane, pos)))
            places.push_back(pos);
    }
    return places;
}

void UsesView::follow(int row) {
    if (const auto user = row - std::ssize(m_slots); user >= 0) {
        // Later, because showing the entry replaces the row that is being clicked.
        if (user < std::ssize(m_users))
            QMetaObject::invokeMethod(this, [this, key = m_users[user]] { m_showEntry(key); }, Qt::QueuedConnection);
        return;
    }
    const Document& document = m_workbench.document();
    const MapId id = document.mapAt(m_slots[row]);
    const std::vector<TilePos> places = document.contains(id) ? placesIn(document.map(id)) : std::vector<TilePos>();
    if (places.empty())
        return;
    const std::size_t place = m_visits[row]++ % places.size();
    m_workbench.window().raise();
    m_workbench.goTo(id, places[place]);
    m_workbench.showStatus(
        tr("Place %1 of %2, at %3,%4.").arg(place + 1).arg(places.size()).arg(places[place].x).arg(places[place].y));
}

}  // namespace ww
