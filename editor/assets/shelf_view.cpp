#include "editor/assets/shelf_view.h"

#include "editor/assets/asset_pictures.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"
#include "tools/assets/links.h"
#include "tools/assets/sound_preview.h"
#include "tools/assets/warnings.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ww {

class ShelfView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ShelfView& view) : QStyledItemDelegate(&view), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        const int twoLines = 2 * option.fontMetrics.height();
        return isSound(m_view.m_shelf) ? QSize(200, twoLines + 10) : QSize(104, kThumbnailHeight + twoLines + 12);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const AssetEntry& entry = m_view.m_entries[index.row()];
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool present = !isVacant(entry.place.shelf, entry.asset);
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        painter->setPen(option.palette.color(selected  ? QPalette::HighlightedText
                                             : present ? QPalette::Text
                                                       : QPalette::PlaceholderText));
        const QRect room = option.rect.adjusted(4, 4, -4, -4);
        if (isSound(entry.place.shelf))
            paintRow(*painter, room, entry, index.data().toString(),
                     selected ? painter->pen().color() : option.palette.highlight().color());
        else
            paintTile(*painter, room, index, present);

        QRect badge(room.right() - 15, room.top(), 16, 16);
        const auto addBadge = [&](const QIcon& icon) {
            painter->fillRect(badge, option.palette.base());
            icon.paint(painter, badge);
            badge.translate(0, 17);
        };
        if (std::ranges::count(m_view.m_linked, entry.place) > 0)
            addBadge(themedIcon("link-45deg"));
        if (!limitWarnings(m_view.m_project, entry.place.shelf, entry.asset).empty())
            addBadge(themedIcon("exclamation-triangle-fill", QColor(230, 160, 0)));
        painter->restore();
    }

private:
    static constexpr int kThumbnailHeight = 64;

    void paintTile(QPainter& painter, const QRect& room, const QModelIndex& index, bool present) const {
        const AssetEntry& entry = m_view.m_entries[index.row()];
        const auto [thumbnail, isNew] = m_view.m_thumbnails.try_emplace(index.row());
        if (isNew)
            thumbnail->second = pictureOfAsset(m_view.m_project, entry.place, entry.asset);
        const QRect box(room.topLeft(), QSize(room.width(), kThumbnailHeight));
        const QRect square(box.center() - QPoint(31, 31), QSize(63, 63));
        if (!thumbnail->second.isNull()) {
            paintFitted(painter, box, thumbnail->second);
        } else if (present) {
            (entry.place.shelf == Shelf::Demos ? themedIcon("film") : themedIcon("file-earmark-binary"))
                .paint(&painter, square.adjusted(8, 8, -8, -8));
        } else {
            painter.fillRect(square, QColor(128, 128, 128, 40));
            painter.drawText(square, Qt::AlignCenter, tr("empty"));
        }
        QFont font = painter.font();
        font.setPointSizeF(font.pointSizeF() * 0.9);
        painter.setFont(font);
        const QFontMetrics metrics(font);
        painter.drawText(QRect(room.left(), box.bottom() + 4, room.width(), 2 * metrics.height()),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         metrics.elidedText(index.data().toString(), Qt::ElideRight, room.width() * 7 / 4));
    }

    void paintRow(QPainter& painter, const QRect& room, const AssetEntry& entry, const QString& title,
                  const QColor& colour) const {
        constexpr int kOutlineWidth = 72;
        const Shelf shelf = entry.place.shelf;
        paintLevels(painter, QRect(room.topLeft(), QSize(kOutlineWidth, room.height())),
                    outlineOf(shelf, entry.asset, kOutlineWidth), shelf == Shelf::Samples, colour);
        const QRect words = room.adjusted(kOutlineWidth + 10, 0, -18, 0);
        painter.drawText(words, Qt::AlignTop, painter.fontMetrics().elidedText(title, Qt::ElideRight, words.width()));
        painter.setOpacity(0.65);
        painter.drawText(words, Qt::AlignBottom, toQString(summaryOf(m_view.m_project, shelf, entry.asset)));
        painter.setOpacity(1);
    }

    ShelfView& m_view;
};

ShelfView::ShelfView(const Project& project, std::function<void()> activate)
    : m_project(project), m_activate(std::move(activate)) {
    setItemDelegate(new Delegate(*this));
    setSelectionMode(ExtendedSelection);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setAccessibleName(tr("Assets"));
    connect(this, &QListWidget::doubleClicked, this, m_activate);
}

void ShelfView::showShelf(Shelf shelf) {
    std::vector<AssetEntry> entries = listShelf(m_project, shelf);
    {
        const QSignalBlocker quiet(this);
        const bool isAnother = std::exchange(m_shelf, shelf) != shelf;
        if (isAnother)
            clear();
        while (count() > std::ssize(entries))
            delete takeItem(count() - 1);
        m_entries = std::move(entries);
        while (count() < std::ssize(m_entries))
            addItem(QString());
    }
    setFlow(isSound(shelf) ? TopToBottom : LeftToRight);
    setWrapping(!isSound(shelf));
    m_thumbnails.clear();
    m_linked.clear();
    for (const SourceLink& link : linksOf(m_project))
        m_linked.push_back(link.place);
    for (int row = 0; row < count(); ++row) {
        const QString text =
            QString("%1  %2").arg(m_entries[row].place.number).arg(toQString(m_entries[row].name)).trimmed();
        item(row)->setText(text);
        item(row)->setToolTip(plainTooltip(text));
    }
    setFilter(m_filter);
    viewport()->update();
}

void ShelfView::setFilter(const QString& words) {
    m_filter = words;
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    int firstShown = -1;
    for (int row = count() - 1; row >= 0; --row) {
        const auto isInName = [&](const QString& word) {
            return item(row)->text().contains(word, Qt::CaseInsensitive);
        };
        setRowHidden(row, !std::ranges::all_of(wanted, isInName) ||
                              (m_limit && !m_limit->contains(m_entries[row].place.number)));
        if (!isRowHidden(row))
            firstShown = row;
    }
    if (!currentEntry() || selectedPlaces().empty())
        setCurrentRow(currentEntry() ? currentRow() : firstShown, QItemSelectionModel::ClearAndSelect);
}

void ShelfView::selectNumber(int number) {
    const auto found = std::ranges::find(m_entries, AssetPlace{m_shelf, number}, &AssetEntry::place);
    if (found != m_entries.end())
        setCurrentRow(static_cast<int>(found - m_entries.begin()), QItemSelectionModel::ClearAndSelect);
}

const AssetEntry* ShelfView::currentEntry() const {
    const int row = currentRow();
    return row >= 0 && !isRowHidden(row) ? &m_entries[row] : nullptr;
}

std::vector<AssetPlace> ShelfView::selectedPlaces() const {
    std::vector<AssetPlace> places;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->isSelected() && !isRowHidden(row))
            places.push_back(m_entries[row].place);
    }
    return places;
}

void ShelfView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (currentEntry() && (isEnter || (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier)))
        m_activate();
    else
        QListWidget::keyPressEvent(event);
}

}  // namespace ww
