#include "editor/areas/connections.h"

#include "editor/areas/area_focus.h"
#include "editor/areas/area_text.h"
#include "editor/overlays/map_survey.h"

namespace ww {

Connections Connections::of(const Definitions& definitions, AreaFocus& focus) {
    const AreaMap& found = focus.survey().get().areas;
    const Hearing* hearing = focus.hearing();
    Connections connections;
    std::map<int, int> nodeOfArea;
    for (int area = 0; area < std::ssize(found.areas); ++area) {
        const AreaContents& contents = found.areas[area];
        if (contents.isFree())
            continue;
        const TilePos centre = found.largestRoomOf(area).centre;
        nodeOfArea[area] = static_cast<int>(connections.nodes.size());
        connections.nodes.push_back({area, static_cast<int>(contents.rooms.size()), QPointF(centre.x, centre.y),
                                     hearing && !hearing->find(area), describeArea(definitions, found, area)});
    }
    for (const DoorLink& door : found.doors) {
        const auto& [one, other] = door.sides;
        if (!nodeOfArea.contains(one.area) || !nodeOfArea.contains(other.area))
            continue;
        Link& link = connections.links[std::minmax(nodeOfArea[one.area], nodeOfArea[other.area])];
        link.tip += (link.doors++ == 0 ? "" : "\n") + QString::fromStdString(describe(door));
        link.open += hearing && hearing->openDoors.contains(door.tile) ? 1 : 0;
        link.locked = link.locked && door.keys != 0;
    }
    return connections;
}

}  // namespace ww
