#include "tools/paint/timeline_drawing.h"

#include "tools/paint/marks.h"

namespace ww {

void paintPatrolTimeline(const MapCanvas& canvas, const AreaMap& areas, const PatrolTimeline& timeline, int tics) {
    const MapGeometry& geometry = canvas.geometry;
    const double size = markSize(geometry);
    const PatrolTimeline::Frame& frame = timeline.frameAt(tics);
    for (const TilePos tile : frame.openDoors) {
        if (const auto door = areas.doorAt(tile))
            drawDoorState(canvas.painter, geometry.centreOf(tile), size, areas.doors[*door].passage, true);
    }

    for (const PatrollerPose& pose : frame.poses) {
        if (!isNearView(canvas, tileOf(pose.position)))
            continue;
        const QPointF place = geometry.pointAt(QPointF(pose.position.x, pose.position.y) / kTileUnits);
        drawEnemyDisc(canvas.painter, place, size + 2, pose.direction, kMarkChosen);
    }

    for (const Jam& jam : timeline.jams) {
        if (jam.tics <= tics)
            drawBadge(canvas, jam.tile, size - 1, Sign::Stop);
    }
}

}  // namespace ww
