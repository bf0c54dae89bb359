// The running game, and what a run leaves behind, painted over the map.
#pragma once

#include "engine/session/run_log.h"
#include "tools/paint/legend.h"

namespace ww {

class Session;

/// A position of the game in the map's units, which are tiles.
[[nodiscard]] inline QPointF inTiles(Point point) {
    return QPointF(point.x, point.y) / kTileUnits;
}

/// Connected areas, the last shot's noise, doors and the player's view.
void paintLiveGround(const MapCanvas& canvas, const Session& session);
/// The player and the actors. The one with `selectedId` is ringed.
void paintLiveFigures(const MapCanvas& canvas, const GameState& state, int selectedId);
[[nodiscard]] Legend liveLegend();

/// The path and the wounds of one slot, up to a moment.
void paintTrail(const MapCanvas& canvas, const RunLog& log, int slot, Moment until);
/// The counts and, once the run is over, the key to its marks.
[[nodiscard]] Legend trailLegend(Counts counts, Counts totals, bool running);

}  // namespace ww
