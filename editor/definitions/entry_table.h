#pragma once

#include "tools/definitions/fields.h"

#include <QTreeWidget>

namespace ww {

/// Entries, one to a row, which stay selected while the rows are replaced.
class EntryTable : public QTreeWidget {
public:
    struct Row {
        EntryKey key;
        QStringList cells;
        bool isStated = false;  ///< It is then in bold.
        QString searched;       ///< More words to find it by.
    };
    using Picture = std::function<QImage(const EntryKey&)>;

    /// `chosen` is called when the user selects other rows.
    explicit EntryTable(std::function<void()> chosen);

    /// If no row stays selected, the one in the place of the current one is. `picture` is asked as rows are seen.
    void setRows(std::vector<Row> rows, const QStringList& headings, Picture picture);
    /// Hides the rows that lack any of the words, and selects the best of the others.
    void setFilter(const QString& words);
    void select(const EntryKey& key);
    /// The current one first, and only those of its list.
    [[nodiscard]] std::vector<EntryKey> selectedKeys() const;

private:
    class Item;

    void hideUnwanted();
    void selectShownFrom(int row);

    std::vector<Row> m_rows;
    Picture m_picture;
    QString m_filter;
    bool m_isFilling = false;
};

}  // namespace ww
