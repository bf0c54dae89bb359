#pragma once

#include "tools/edit/stamp_folder.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace ww {

class MapTools;
class Workbench;

/// The user's saved stamps, which every set and every running editor shares. A click takes one in hand.
class StampsPanel : public QWidget {
    Q_OBJECT

public:
    StampsPanel(Workbench& bench, const MapTools& tools, QAction* saveStamp);

    /// Saves the selection, and asks for its name.
    void saveSelection();

protected:
    bool event(QEvent* event) override;

private:
    void reload(const std::string& current);
    void take(const QListWidgetItem* item);
    void rename(QListWidgetItem* item);
    void removeCurrent();

    Workbench& m_bench;
    const MapTools& m_tools;
    StampFolder m_folder;
    QListWidget* m_list;
    QWidget* m_hint;
    std::vector<std::string> m_names;
};

}  // namespace ww
