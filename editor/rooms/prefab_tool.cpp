#include "editor/rooms/prefab_tool.h"

#include "tools/rooms/prefabs.h"

namespace ww {

PrefabTool::PrefabTool(const RoomBench& bench)
    : PlanTool(bench,
               [this](const RoomGesture& gesture) {
                   return Proposal{tr("Place a prefab"),
                                   placePrefab(gesture.map, gesture.game, *m_prefab, gesture.to(), m_quarterTurns)};
               }),
      m_prefab(&prefabs().front()) {}

void PrefabTool::hold(const Prefab& prefab) {
    m_prefab = &prefab;
    planAfresh();
}

void PrefabTool::press(const ToolEvent& event) {
    if (event.button == Qt::RightButton) {
        m_quarterTurns = (m_quarterTurns + 1) % 4;
        planAfresh();
    } else {
        PlanTool::press(event);
    }
}

}  // namespace ww
