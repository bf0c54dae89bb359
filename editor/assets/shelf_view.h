#pragma once

#include "tools/assets/listing.h"

#include <QListWidget>

#include <functional>
#include <map>
#include <set>

namespace ww {

/// The assets of one shelf: a grid of thumbnails, or for sounds a list with their outlines.
class ShelfView : public QListWidget {
public:
    /// The project must outlive the view. `activate` is called on a double click, Enter or Space, and never on the
    /// single click that activates an item on some desktops.
    ShelfView(const Project& project, std::function<void()> activate);

    /// Keeps the selection and the scroll position if the shelf is the same.
    void showShelf(Shelf shelf);
    /// Shows only the entries whose number or name holds every word.
    void setFilter(const QString& words);
    /// Shows only these numbers, or with nothing all. It takes effect with the next shelf or filter.
    void limitTo(std::optional<std::set<int>> numbers) { m_limit = std::move(numbers); }
    void selectNumber(int number);

    /// Null if no entry is current.
    [[nodiscard]] const AssetEntry* currentEntry() const;
    [[nodiscard]] std::vector<AssetPlace> selectedPlaces() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    const Project& m_project;
    std::function<void()> m_activate;
    Shelf m_shelf = Shelf::Walls;
    std::vector<AssetEntry> m_entries;
    std::map<int, QImage> m_thumbnails;  ///< By row, made when first seen.
    std::vector<AssetPlace> m_linked;
    QString m_filter;
    std::optional<std::set<int>> m_limit;
};

}  // namespace ww
