#include "engine/sim/view.h"
#include "engine/sim/simulation.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"

#include <random>
#include <set>

using namespace ww;
using namespace ww::test;

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void meetsTheTilesThatSingleRaysDo() {
        constexpr int kSide = 24;
        std::minstd_rand random(1);
        const auto below = [&](int count) { return static_cast<int>((random() >> 4) % count); };
        for (int level = 0; level < 60; ++level) {
            GameState state{.walls = {kSide, kSide}};
            state.pushwall = {.moving = true, .progress = below(256)};
            for (const TilePos tile : state.walls.tiles()) {
                const int kind = below(12 + level);
                if (kind == 0) {
                    state.walls[tile] = {WallCell::Kind::Door, false, static_cast<std::uint16_t>(state.doors.size())};
                    state.doors.push_back({.tile = tile, .opening = below(kDoorFullyOpen + 1)});
                } else if (kind < 4) {
                    state.walls[tile] = {
                        std::array{WallCell::Kind::Wall, WallCell::Kind::Pushwall, WallCell::Kind::Empty}[kind - 1],
                        kind == 3};
                }
            }
            for (int view = 0; view < 90; ++view) {
                // Rays are slightly wrong from an eye on a grid line, and must stay so.
                const int grain = view % 3 == 0 ? kTileUnits / 2 : 1;
                const auto place = [&] { return below(kSide * kTileUnits) / grain * grain; };
                const Eye eye{{place(), place()}, view % 5 == 0 ? below(8) * 45 : below(360)};
                std::set<TilePos> passed;
                std::vector<TilePos> ends;
                for (int column = 0; column < kSightColumns; ++column)
                    ends.push_back(castRay(state, eye.position, eye.headingOf(column), [&](TilePos tile) {
                                       passed.insert(tile);
                                   }).tile);

                View cast = castView(state, eye);
                QVERIFY(std::set(cast.passed.begin(), cast.passed.end()) == passed);
                for (std::vector<TilePos>* tiles : {&ends, &cast.ends})
                    tiles->erase(std::unique(tiles->begin(), tiles->end()), tiles->end());
                QVERIFY(cast.ends == ends);
            }
        }
    }
};

WW_TEST(ViewTest)
#include "view_test.moc"
