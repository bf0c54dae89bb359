#include "engine/replay/art_watch.h"
#include "engine/sim/simulation.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/bundled/starter_set.h"

namespace ww::test {

class ArtWatchTest : public QObject {
    Q_OBJECT

private slots:
    void reportsMissingArtOnceWhenItIsSeen() {
        GameSet set = starterSet();
        set.swap->wallPages[3] = {};
        set.swap->spritePages[wolfenstein().object(110).sprite] = {};
        Map map = sketch({"#######", "#.@..G#", "#######"}, 64);
        map.set(Plane::Walls, {6, 1}, 2);
        ArtWatch watch(wolfenstein(), set);
        const auto faultsFacing = [&](int angle) {
            Events events;
            GameState state = startLevel(wolfenstein(), map, {.start = Placement{centreOf({2, 1}), angle}}, events);
            step(wolfenstein(), state, {}, 1, events);
            std::vector<std::pair<FaultKind, TilePos>> found;
            for (const Fault& fault : watch.inspect(state))
                found.emplace_back(fault.kind, fault.where.value());
            return found;
        };
        QVERIFY(faultsFacing(180).empty());
        QVERIFY(faultsFacing(0) == (std::vector<std::pair<FaultKind, TilePos>>{{FaultKind::MissingWall, {6, 1}},
                                                                               {FaultKind::MissingSprite, {5, 1}}}));
        QVERIFY(faultsFacing(0).empty());
    }
};

WW_TEST(ArtWatchTest)

}  // namespace ww::test

#include "art_watch_test.moc"
