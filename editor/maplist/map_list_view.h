#pragma once

#include "editor/document/document.h"

#include <QListWidget>
#include <QTimer>

#include <map>
#include <set>

namespace ww {

/// The set's maps in the order of their slots, each with a thumbnail and what its slot gets. Choosing a row makes
/// its map current, and dragging one moves the map.
class MapListView : public QListWidget {
    Q_OBJECT

public:
    enum Role {
        SlotNameRole = Qt::UserRole,
        MusicRole,
        CeilingRole,  ///< A QColor.
        OnwardRole,   ///< Par time and next level.
        IdRole,
    };

    explicit MapListView(Document& document);

    /// Made when its row is first seen.
    [[nodiscard]] QImage thumbnail(int row) const;

protected:
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] MapId idAt(int row) const;
    void listMaps();
    void describe(QListWidgetItem& item, const Definitions& game);
    void refreshChanged();
    void showCurrent();

    Document& m_document;
    mutable std::map<MapId, QImage> m_thumbnails;
    std::set<MapId> m_changed;
    QTimer m_refresh;
    bool m_following = false;
};

}  // namespace ww
