#pragma once

#include "tools/assets/asset_uses.h"

#include <QListWidget>

namespace ww {

class Workbench;

/// What uses an asset. A click on a map goes there, and each further click to the next place in it.
class UsesList : public QListWidget {
public:
    explicit UsesList(Workbench& workbench);

    void showUses(AssetPlace place, AssetUses uses);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow(const QListWidgetItem& item);

    Workbench& m_workbench;
    AssetPlace m_place;
    AssetUses m_uses;
    std::map<int, std::size_t> m_visits;
};

}  // namespace ww
