#include "tests/support/property.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/edit/draw_room.h"
#include "tools/edit/objects.h"
#include "tools/edit/replace.h"
#include "tools/edit/stamp_text.h"

#include <random>

using namespace ww;
using namespace ww::test;

namespace {

/// Maps of any small shape, with codes known and unknown.
class RandomDrawing {
public:
    explicit RandomDrawing(unsigned seed) : m_random(seed) {
        const int width = 1 + below(9);
        const int height = 1 + below(9);
        map = Map::blank("Random", width, height, 2 + below(3));
        for (int number = 0; number < map.planeCount(); ++number) {
            for (Code& cell : map.planes[number].cells())
                cell = code(static_cast<Plane>(number));
        }
    }

    int below(int limit) { return static_cast<int>(m_random() % limit); }
    /// Sometimes outside the map.
    TilePos tile() { return {below(map.width() + 4) - 2, below(map.height() + 4) - 2}; }

    Code code(Plane plane) {
        constexpr std::array<Code, 12> kTiles{1, 1, 1, 21, 90, 93, 106, 108, 108, 109, 0, 65535};
        return plane == Plane::Walls ? kTiles[below(kTiles.size())] : static_cast<Code>(below(2) * below(270));
    }

    Brush brush() {
        const auto plane = static_cast<Plane>(below(4));
        return {plane, code(plane), below(2) == 0};
    }

    TileSelection selection() {
        TileSelection tiles{{below(map.width()), below(map.height())}};
        for (const TilePos pos : map.tiles()) {
            if (below(2) == 0)
                tiles.insert(pos);
        }
        return tiles;
    }

    Map map;

private:
    std::mt19937 m_random;
};

Stamp afterTurns(Stamp stamp, std::initializer_list<Turn> turns) {
    for (const Turn turn : turns)
        stamp = turnedStamp(stamp, wolfenstein(), turn);
    return stamp;
}

}  // namespace

class DrawingPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void everyOperationCanBeUndone() {
        WW_PROPERTY([](unsigned seed) {
            RandomDrawing random(seed);
            const Definitions& game = wolfenstein();
            const Map& map = random.map;
            const Brush brush = random.brush();
            const TileList line = lineTiles(random.tile(), random.tile());
            for (const Edit& edit :
                 {paintTiles(map, game, brush, widenedTiles(line, 2)), eraseTiles(map, game, brush.plane, line),
                  paintTiles(map, game, brush, fillTiles(map, game, brush, random.tile(), false)),
                  drawRoom(map, game, TileRect::spanning(line.front(), line.back()), 1),
                  liftTiles(map, game, random.selection()),
                  pasteStamp(map, game, copyStamp(RandomDrawing(seed + 1).map, random.selection()), random.tile()),
                  replaceTiles(map, game, {brush.plane, brush.code}, random.code(brush.plane), line)}) {
                Map changed = map;
                edit.applyTo(changed);
                RC_ASSERT(Edit::between(map, changed) == edit);
                edit.inverted().applyTo(changed);
                RC_ASSERT(changed == map);
            }
        });
    }

    void rawPaintingChangesOnlyItsCells() {
        WW_PROPERTY([](unsigned seed) {
            RandomDrawing random(seed);
            const Brush brush = random.brush();
            const TileSelection tiles = random.selection();
            Map expected = random.map;
            for (const TilePos pos : tiles) {
                if (static_cast<int>(brush.plane) < expected.planeCount())
                    expected.set(brush.plane, pos, brush.code);
            }
            RC_ASSERT(paintTiles(random.map, wolfenstein(), brush, {tiles.begin(), tiles.end()}, Assistance::Raw) ==
                      Edit::between(random.map, expected));
        });
    }

    void aLineHasNoGapsAndStaysStraight() {
        WW_PROPERTY([](std::int8_t x, std::int8_t y) {
            const TileList line = lineTiles({}, {x, y});
            RC_ASSERT((line.front() == TilePos{} && line.back() == TilePos{x, y}));
            for (std::size_t index = 1; index < line.size(); ++index) {
                const TilePos step = line[index] - line[index - 1];
                RC_ASSERT(std::abs(step.x) + std::abs(step.y) == 1);
                RC_ASSERT(2 * std::abs(line[index].x * y - line[index].y * x) <= std::abs(x) + std::abs(y));
            }
        });
    }

    void turnsComposeAsOnPaper() {
        WW_PROPERTY([](unsigned seed) {
            using enum Turn;
            RandomDrawing random(seed);
            const Stamp stamp = copyStamp(random.map, random.selection());
            RC_ASSERT(afterTurns(stamp, {Clockwise, Anticlockwise}) == stamp);
            RC_ASSERT(afterTurns(stamp, {MirrorEastWest, MirrorEastWest}) == stamp);
            RC_ASSERT(afterTurns(stamp, {Clockwise, Clockwise}) ==
                      afterTurns(stamp, {MirrorEastWest, MirrorNorthSouth}));
            const TilePos corner = turnedCorner(stamp.tiles(), Clockwise);
            const TileRect turned{corner, corner + afterTurns(stamp, {Clockwise}).tiles().last};
            RC_ASSERT(turnedCorner(turned, Anticlockwise) == TilePos{});
        });
    }

    void aTurnedObjectStillFacesTheSameTile() {
        const Definitions& game = wolfenstein();
        for (const Code code : game.objectCodes()) {
            if (facingsOf(game, code).size() < 2)
                continue;
            Map map = Map::blank("Facing", 3, 3);
            map.set(Plane::Objects, {1, 1}, code);
            map.set(Plane::Flats, TilePos{1, 1} + stepOf(game.object(code).facing), 1);
            const Stamp stamp = copyStamp(map, tilesWithCode(map, Plane::Walls, 0));
            for (const Turn turn :
                 {Turn::Clockwise, Turn::Anticlockwise, Turn::MirrorEastWest, Turn::MirrorNorthSouth}) {
                const Stamp turned = turnedStamp(stamp, game, turn);
                const ObjectDef& object = game.object(turned.planes.at(Plane::Objects)[{1, 1}]);
                QCOMPARE((turned.planes.at(Plane::Flats)[TilePos{1, 1} + stepOf(object.facing)]), 1);
                QCOMPARE(object.name, game.object(code).name);
                QCOMPARE(object.leastSkill, game.object(code).leastSkill);
            }
        }
    }

    void aRawCutIsRestoredByPastingItsText() {
        WW_PROPERTY([](unsigned seed) {
            RandomDrawing random(seed);
            const TileSelection tiles = random.selection();
            const Stamp stamp = must(readStamp(writeStamp(copyStamp(random.map, tiles)), "text"));
            RC_ASSERT(stamp == copyStamp(random.map, tiles));
            Map map = random.map;
            liftTiles(map, wolfenstein(), tiles, {}, Assistance::Raw).applyTo(map);
            pasteStamp(map, wolfenstein(), stamp, boundsOf(tiles).first, Assistance::Raw).applyTo(map);
            RC_ASSERT(map == random.map);
        });
    }

    void damagedTextIsRefusedOrGivesAWholeStamp() {
        WW_PROPERTY([](unsigned seed) {
            RandomDrawing random(seed);
            std::string text = writeStamp(copyStamp(random.map, random.selection()));
            text[random.below(static_cast<int>(text.size()))] = "09 .-x\n"[random.below(7)];
            if (const auto stamp = readStamp(text, "text"))
                RC_ASSERT(must(readStamp(writeStamp(*stamp), "text")) == *stamp);
            else
                RC_ASSERT(stamp.error().describe().starts_with("text"));
        });
    }
};

WW_TEST(DrawingPropertyTest)
#include "drawing_property_test.moc"
