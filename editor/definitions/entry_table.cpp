#include "editor/definitions/entry_table.h"

#include "editor/forms/picture_picker.h"
#include "editor/workbench/text.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace ww {

class EntryTable::Item final : public QTreeWidgetItem {
public:
    Item(const Picture& picture, const Row& row) : QTreeWidgetItem(row.cells), m_picture(picture), m_key(row.key) {}

    [[nodiscard]] QVariant data(int column, int role) const override {
        if (role == Qt::ToolTipRole && column == 0)
            return plainTooltip(text(0));
        if (role != Qt::DecorationRole || column != 0 || !m_picture)
            return QTreeWidgetItem::data(column, role);
        if (m_icon.isNull()) {
            // An empty picture keeps the text in line with the others'.
            const QImage image = m_picture(m_key);
            m_icon = iconOfPicture(image.isNull() ? QImage(1, 1, QImage::Format_Alpha8).copy(1, 1, 1, 1) : image);
        }
        return m_icon;
    }

private:
    const Picture& m_picture;
    EntryKey m_key;
    mutable QIcon m_icon;
};

EntryTable::EntryTable(std::function<void()> chosen) {
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({28, 28});
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this, chosen = std::move(chosen)] {
        if (!m_isFilling)
            chosen();
    });
}

void EntryTable::setRows(std::vector<Row> rows, const QStringList& headings, Picture picture) {
    const QScopedValueRollback filling(m_isFilling, true);
    const std::vector<EntryKey> selected = selectedKeys();
    const bool isSameList = !rows.empty() && !m_rows.empty() && rows.front().key.list == m_rows.front().key.list &&
                            (rows.front().key.list < EntryList::States || rows.front().key.id == m_rows.front().key.id);
    const int place = isSameList ? std::max(currentIndex().row(), 0) : 0;
    const int scrolled = isSameList ? verticalScrollBar()->value() : 0;
    clear();
    m_rows = std::move(rows);
    m_picture = std::move(picture);
    setColumnCount(static_cast<int>(headings.size()));
    setHeaderLabels(headings);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QFont bold = font();
    bold.setBold(true);
    QList<QTreeWidgetItem*> items;
    for (const Row& row : m_rows) {
        items << new Item(m_picture, row);
        if (row.isStated)
            items.back()->setFont(0, bold);
    }
    addTopLevelItems(items);
    hideUnwanted();
    for (int row = 0; row < items.size(); ++row) {
        const auto at = std::ranges::find(selected, m_rows[row].key);
        if (at == selected.end())
            continue;
        // A change of name must not take the entry that is being edited out of a search.
        items[row]->setHidden(false);
        items[row]->setSelected(true);
        if (at == selected.begin())
            setCurrentItem(items[row], 0, QItemSelectionModel::NoUpdate);
    }
    if (selectedItems().isEmpty())
        selectShownFrom(place);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void EntryTable::setFilter(const QString& words) {
    const QScopedValueRollback filling(m_isFilling, true);
    m_filter = words.trimmed();
    hideUnwanted();
    if (m_filter.isEmpty() && !selectedItems().isEmpty()) {
        scrollTo(currentIndex());
        return;
    }
    const auto exact = std::ranges::find_if(m_rows, [this](const Row& row) {
        return row.cells.mid(0, 2).contains(m_filter, Qt::CaseInsensitive) ||
               QString::number(row.key.number) == m_filter;
    });
    selectShownFrom(exact == m_rows.end() ? 0 : static_cast<int>(exact - m_rows.begin()));
}

void EntryTable::select(const EntryKey& key) {
    const QScopedValueRollback filling(m_isFilling, true);
    if (const auto row = std::ranges::find(m_rows, key, &Row::key); row != m_rows.end()) {
        selectShownFrom(static_cast<int>(row - m_rows.begin()));
        scrollTo(currentIndex(), PositionAtCenter);
    }
}

std::vector<EntryKey> EntryTable::selectedKeys() const {
    std::vector<EntryKey> keys;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        keys.insert(index.row() == currentIndex().row() ? keys.begin() : keys.end(), m_rows[index.row()].key);
    if (!keys.empty())
        std::erase_if(keys, [list = keys.front().list](const EntryKey& key) { return key.list != list; });
    return keys;
}

void EntryTable::hideUnwanted() {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const QString words = m_rows[row].cells.mid(0, 2).join(' ') + ' ' + m_rows[row].searched;
        topLevelItem(row)->setHidden(!hasEveryWord(words, m_filter));
    }
}

void EntryTable::selectShownFrom(int row) {
    clearSelection();
    const int count = topLevelItemCount();
    for (int step = 0; step < count; ++step) {
        if (QTreeWidgetItem* item = topLevelItem((std::min(row, count - 1) + step) % count); !item->isHidden()) {
            setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            return;
        }
    }
}

}  // namespace ww
