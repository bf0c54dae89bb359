#pragma once

#include "editor/rooms/plan_tool.h"
#include "tools/rooms/prefab_list.h"

namespace ww {

/// Builds the prefab in hand with each click. The right button turns it.
class PrefabTool final : public PlanTool {
public:
    explicit PrefabTool(const RoomBench& bench);

    void hold(const Prefab& prefab);
    void press(const ToolEvent& event) override;

private:
    const Prefab* m_prefab;
    int m_quarterTurns = 0;
};

}  // namespace ww
