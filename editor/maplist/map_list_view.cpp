#include "editor/maplist/map_list_view.h"

#include "editor/maplist/fixed_levels.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"
#include "tools/edit/whole_map.h"
#include "tools/paint/map_painter.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace ww {
namespace {

constexpr int kThumbnailSide = 48;
constexpr int kRowMargin = 4;

class MapRowDelegate final : public QStyledItemDelegate {
public:
    explicit MapRowDelegate(MapListView& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {3 * kThumbnailSide, std::max(kThumbnailSide, 3 * option.fontMetrics.height()) + 2 * kRowMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QColor ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
        const QColor faintInk = selected ? ink : option.palette.color(QPalette::PlaceholderText);
        const QRect inside = option.rect.adjusted(kRowMargin, kRowMargin, -kRowMargin, -kRowMargin);
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QImage thumbnail = m_list.thumbnail(index.row());
        const QSizeF spare = QSizeF(kThumbnailSide, inside.height()) - thumbnail.deviceIndependentSize();
        painter->drawImage(inside.topLeft() + QPointF(spare.width() / 2, spare.height() / 2).toPoint(), thumbnail);

        QRect line(inside.left() + kThumbnailSide + 8, inside.top(), inside.width() - kThumbnailSide - 8,
                   inside.height() / 3);
        const auto write = [painter](const QRect& room, const QString& text, const QFont& font, const QColor& colour) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
            return painter->fontMetrics().horizontalAdvance(text);
        };
        QFont bold = option.font;
        bold.setBold(true);
        const int used = write(line, index.data(MapListView::SlotNameRole).toString(), bold, ink);
        write(line.adjusted(used + 6, 0, 0, 0), index.data().toString(), option.font, ink);

        QFont detail = option.font;
        detail.setPointSizeF(QFontInfo(detail).pointSizeF() * 0.88);
        line.translate(0, line.height());
        const QRect sign(line.left(), line.center().y() - 5, 11, 11);
        m_note.paint(painter, sign, Qt::AlignCenter, selected ? QIcon::Selected : QIcon::Normal);
        write(line.adjusted(16, 0, 0, 0), index.data(MapListView::MusicRole).toString(), detail, faintInk);
        line.translate(0, line.height());
        painter->setBrush(index.data(MapListView::CeilingRole).value<QColor>());
        painter->drawRect(sign.translated(0, line.height()).adjusted(0, 0, -1, -1));
        write(line.adjusted(16, 0, 0, 0), index.data(MapListView::OnwardRole).toString(), detail, faintInk);
        painter->restore();
    }

private:
    MapListView& m_list;
    QIcon m_note = themedIcon("music-note-beamed");
};

}  // namespace

MapListView::MapListView(Document& document) : m_document(document) {
    setAccessibleName(tr("Maps"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new MapRowDelegate(*this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(DragDrop);

    // A stroke changes its map many times a second, which a thumbnail need not follow.
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(200);
    connect(&m_refresh, &QTimer::timeout, this, &MapListView::refreshChanged);
    connect(&document, &Document::mapChanged, this, [this](MapId id) {
        m_changed.insert(id);
        if (m_document.isStroking())
            m_refresh.start();
        else
            refreshChanged();
    });
    connect(&document, &Document::mapListChanged, this, &MapListView::listMaps);
    connect(&document, &Document::assetsChanged, this, &MapListView::listMaps);
    connect(&document, &Document::currentMapChanged, this, &MapListView::showCurrent);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_following)
            m_document.setCurrent(idAt(row));
    });
    connect(this, &QListWidget::itemSelectionChanged, this, &MapListView::showCurrent, Qt::QueuedConnection);
    listMaps();
}

QImage MapListView::thumbnail(int row) const {
    const MapId id = idAt(row);
    QImage& image = m_thumbnails[id];
    if (m_document.contains(id) && (image.isNull() || image.devicePixelRatio() != devicePixelRatio())) {
        image = renderThumbnail(m_document.map(id), m_document.pictures(), qRound(kThumbnailSide * devicePixelRatio()));
        image.setDevicePixelRatio(devicePixelRatio());
    }
    return image;
}

void MapListView::dropEvent(QDropEvent* event) {
    if (!event->mimeData()->hasFormat(mimeTypes().first()) || (event->source() && event->source() != this))
        return;
    const QModelIndex target = indexAt(event->position().toPoint());
    const bool above = target.isValid() && event->position().y() < visualRect(target).center().y();
    const int gap = target.isValid() ? target.row() + (above ? 0 : 1) : count();
    const int slot = m_document.slotOf(idAt(gap > currentRow() ? gap - 1 : gap));
    // As a copy, or the view would go on to remove the row.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    m_document.moveMap(m_document.currentId(), slot, tr("Move a map"));
}

MapId MapListView::idAt(int row) const {
    return item(row) ? static_cast<MapId>(item(row)->data(IdRole).toInt()) : MapId::None;
}

void MapListView::listMaps() {
    const QScopedValueRollback following(m_following, true);
    const std::vector<MapId> ids = m_document.mapIds();
    while (count() > std::ssize(ids))
        delete takeItem(count() - 1);
    while (count() < std::ssize(ids))
        addItem(QString());
    m_thumbnails.clear();
    const Definitions game = withLevelsOfTarget(m_document.project());
    for (int row = 0; row < count(); ++row) {
        item(row)->setData(IdRole, static_cast<int>(ids[row]));
        describe(*item(row), game);
    }
    showCurrent();
    viewport()->update();
}

void MapListView::describe(QListWidgetItem& item, const Definitions& game) {
    const auto id = static_cast<MapId>(item.data(IdRole).toInt());
    const Map& map = m_document.map(id);
    const int slot = m_document.slotOf(id);
    const LevelDef& level = game.level(slot);
    const auto nameOfSlot = [&game](int number) { return toQString(game.slotName(number)); };

    const auto track = game.musicNames.find(level.music);
    const QString music = track != game.musicNames.end() ? toQString(track->second) : tr("Track %1").arg(level.music);
    const QString par = QString("%1:%2").arg(level.parSeconds / 60).arg(level.parSeconds % 60, 2, 10, QChar('0'));
    const int nextSlot = game.nextSlot(slot, false);
    const QString next = endsInVictory(map, game) ? tr("victory")
                         : m_document.mapAt(nextSlot) == MapId::None && nextSlot < kMissingLevel
                             ? tr("%1 (empty)").arg(nameOfSlot(nextSlot))
                             : nameOfSlot(nextSlot);
    const Rgb ceiling = game.palette[static_cast<std::uint8_t>(level.ceiling)];
    item.setText(toQString(level.name.empty() ? map.name : level.name));
    item.setData(SlotNameRole, nameOfSlot(slot));
    item.setData(MusicRole, music);
    item.setData(CeilingRole, QColor(ceiling.red, ceiling.green, ceiling.blue));
    item.setData(OnwardRole, (level.parSeconds > 0 ? tr("Par %1").arg(par) : tr("No par")) + "  →  " + next);
    const QStringList facts{
        tr("%1, slot %2: %3").arg(nameOfSlot(slot), QString::number(slot), toQString(map.name)),
        tr("%1 × %2 tiles, %3 planes").arg(map.width()).arg(map.height()).arg(map.planeCount()),
        tr("Music: %1").arg(music),
        tr("Ceiling: colour %1").arg(level.ceiling),
        tr("Par time: %1").arg(level.parSeconds > 0 ? par : tr("none")),
        tr("An elevator leads to %1, and a secret one to %2")
            .arg(nameOfSlot(nextSlot), nameOfSlot(game.nextSlot(slot, true))),
    };
    item.setToolTip(plainTooltip(facts.join('\n')));
}

void MapListView::refreshChanged() {
    const Definitions game = withLevelsOfTarget(m_document.project());
    for (int row = 0; row < count(); ++row) {
        if (m_changed.contains(idAt(row)) && m_document.contains(idAt(row))) {
            m_thumbnails.erase(idAt(row));
            describe(*item(row), game);
            update(indexFromItem(item(row)));
        }
    }
    m_changed.clear();
}

void MapListView::showCurrent() {
    const QScopedValueRollback following(m_following, true);
    for (int row = 0; row < count(); ++row) {
        if (idAt(row) == m_document.currentId())
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    }
}

}  // namespace ww
