#include "tools/edit/doors.h"
#include "tools/check/fixes.h"

#include <fmt/format.h>

namespace ww {
namespace {

/// Neither a pushwall nor a wall that can be walked through.
bool isFixedWall(const CheckContext& context, TilePos pos) {
    const TerrainTile tile = context.terrain.at(pos);
    return tile.wall && tile.solid && !tile.marker;
}

int fixedWallsBeside(const CheckContext& context, TilePos door, TilePos step) {
    return (isFixedWall(context, door + step) ? 1 : 0) + (isFixedWall(context, door - step) ? 1 : 0);
}

bool isTurnedWrongly(const CheckContext& context, TilePos door) {
    const Passage passage = context.tileAt(door).passage;
    return fixedWallsBeside(context, door, alongPassage(passage)) == 2 &&
           fixedWallsBeside(context, door, towardJamb(passage)) < 2;
}

void checkDoorOrientation(const CheckContext& context, Report& report) {
    for (const TilePos door : context.doors) {
        if (isTurnedWrongly(context, door))
            report.add(door,
                       "This door is turned the wrong way. The player sees a false wall and a sideways door, and "
                       "enemies beyond it stay frozen.",
                       {asSafe(changeCell(context, "Turn the door", Plane::Walls, door,
                                          doorTurned(context.game, context.map.at(Plane::Walls, door))))});
    }
}

void checkDoorNoJamb(const CheckContext& context, Report& report) {
    for (const TilePos door : context.doors) {
        const TilePos step = towardJamb(context.tileAt(door).passage);
        for (const TilePos jamb : {door - step, door + step}) {
            if (const TerrainTile tile = context.terrain.at(jamb);
                !tile.wall && !tile.door && !isTurnedWrongly(context, door)) {
                report.add(
                    door,
                    fmt::format(
                        "This door has floor for a jamb. A grey wall appears at {},{}, and can be walked through.",
                        jamb.x, jamb.y),
                    {buildWall(context, jamb, "Add the wall")});
                break;
            }
        }
    }
}

void checkDoorAdjacent(const CheckContext& context, Report& report) {
    for (const TilePos door : context.doors) {
        const TilePos step = towardJamb(context.tileAt(door).passage);
        for (const TilePos jamb : {door - step, door + step}) {
            if (!context.terrain.at(jamb).door)
                continue;
            const TilePos blamed = std::min(door, jamb);
            report.add(
                blamed,
                "One door is the jamb of another. The west or north one is drawn as a grey wall and will not open.",
                {buildWall(context, blamed, "Wall this door up")});
        }
    }
}

void checkDoorIntoWall(const CheckContext& context, Report& report) {
    for (const TilePos door : context.doors) {
        if (fixedWallsBeside(context, door, alongPassage(context.tileAt(door).passage)) > 0 &&
            !isTurnedWrongly(context, door))
            report.add(door, "This is a false door: it opens on a wall.");
    }
}

}  // namespace

std::vector<Rule> doorRules() {
    return {
        {"door-orientation", Severity::Warning, checkDoorOrientation},
        Rule{"door-no-jamb", Severity::Warning, checkDoorNoJamb}.ofOriginalSetUp(),
        Rule{"door-adjacent", Severity::Warning, checkDoorAdjacent}.ofOriginalSetUp(),
        {"door-into-wall", Severity::Note, checkDoorIntoWall},
    };
}

}  // namespace ww
