#pragma once

#include "tools/rooms/prefab_list.h"

#include <QListWidget>

#include <functional>

namespace ww {

class Workbench;

/// A picture of each prefab, in the open set's art. Choosing one takes it in hand.
class PrefabsPanel final : public QListWidget {
public:
    PrefabsPanel(Workbench& workbench, const std::function<void(const Prefab&)>& choose);

private:
    void drawPictures(Workbench& workbench);
};

}  // namespace ww
