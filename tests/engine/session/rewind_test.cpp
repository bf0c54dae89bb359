#include "tests/engine/session/stage.h"

#include <random>

namespace ww::test {

class RewindTest : public QObject {
    Q_OBJECT

    static Map arena() {
        return level({"###########", "#@.$.|2..G#", "#....#2.d.#", "#..$.P2...#", "#....#2.G.#", "###########"});
    }

private slots:
    void everyMomentComesBackExactly() {
        const std::array<std::string, 7> keys{"Up", "Left", "Right", "Ctrl", "Space", "D", "Up"};
        for (unsigned seed = 0; seed < 4; ++seed) {
            std::mt19937 random(seed);
            Stage stage(arena());
            stage.settings.frameTics = 1 + static_cast<int>(seed);
            Session& session = stage.start();
            std::map<Moment, GameState> seen;
            for (int turn = 0; turn < 60; ++turn) {
                stage.hold(keys[random() % keys.size()], 4 + static_cast<int>(random() % 40));
                seen.insert_or_assign(session.run().moment(), stage.state());
                if (random() % 8 == 0)
                    session.setAids({.god = random() % 2 == 0, .weapons = random() % 2 == 0});
                if (random() % 8 == 0) {
                    stage.maps[0].set(Plane::Objects, {3, 4}, random() % 2 == 0 ? 110 : 0);
                    session.reloadMap();
                }
                if (random() % 10 == 0) {
                    session.seek(session.run().moment() - static_cast<int>(random() % 40));
                    seen.erase(seen.upper_bound(session.run().moment()), seen.end());
                }
                session.setPaused(false);
            }
            QVERIFY(seen.size() > 10);
            for (const auto& [moment, state] : seen)
                QVERIFY(session.run().timeline().stateAt(wolfenstein(), moment) == state);
        }
    }

    void playingOnForgetsTheFuture() {
        Stage stage(arena());
        Session& session = stage.start();
        stage.hold("Up", 60);
        QCOMPARE(stage.state().counts.treasures, 1);
        session.seek(2);
        QCOMPARE(stage.state().counts.treasures, 0);
        session.stepFrame();
        QCOMPARE(session.run().timeline().last(), 60);
        session.setPaused(false);
        stage.wait(5);
        QCOMPARE(session.run().timeline().last(), 8);
        QVERIFY(session.run().log().finds.empty());
        QCOMPARE(session.run().log().path.size(), 1U);
    }

    void togglesAndEditsOutliveARewind() {
        Stage stage(arena());
        Session& session = stage.start();
        stage.wait(20);
        const GameState early = stage.state();
        stage.wait(20);
        session.setAids({.god = true, .keys = true});
        stage.maps[0].set(Plane::Walls, {2, 1}, 1);
        QVERIFY(session.reloadMap());
        QVERIFY(session.isPaused());
        session.setPaused(false);
        stage.wait(20);

        session.seek(20);
        QVERIFY(stage.state().cheats.god);
        QCOMPARE(stage.state().inventory.keys, kGoldKey | kSilverKey);
        session.setPaused(false);
        stage.hold("Up", 50);
        QCOMPARE(stage.state().player.tile.x, 1);

        session.setAids({});
        stage.maps[0] = arena();
        session.seek(20);
        QVERIFY(stage.state() == early);
    }

    void anAidTakenBackLeavesWhatWasFound() {
        Stage stage(arena());
        stage.maps[0].set(Plane::Objects, {2, 1}, 43);
        stage.maps[0].set(Plane::Objects, {3, 1}, 50);
        stage.request.aids = {.weapons = true, .keys = true};
        Session& session = stage.start();
        stage.hold("Up", 40);
        stage.hold("4");
        QCOMPARE(stage.state().inventory.inHand, Weapon::ChainGun);
        session.setAids({});
        QCOMPARE(stage.state().inventory.keys, kGoldKey);
        QCOMPARE(stage.state().inventory.weapons, weaponsUpTo(Weapon::MachineGun));
        QCOMPARE(stage.state().inventory.inHand, Weapon::MachineGun);
    }

    void aDeathCanBeRewound() {
        Stage stage(level({"######", "#@..B#", "######"}));
        stage.maps[0].set(Plane::Objects, {2, 1}, 110);
        Session& session = stage.start();
        QVERIFY(stage.reaches(Phase::FizzlingIn));
        QCOMPARE(stage.state().inventory.lives, 2);
        QVERIFY(session.run().log().wounds.back().fatal);
        session.seek(session.run().log().wounds.front().moment - 1);
        QCOMPARE(session.sequence().phase(), Phase::Playing);
        QCOMPARE(stage.state().inventory.lives, 3);
        QCOMPARE(stage.state().inventory.health, 100);
    }

    void hoursAreThinnedButNotLost() {
        // With no actors, a frame changes little but the clock, so the state can be made without running it.
        Events events;
        GameState state = startLevel(wolfenstein(), sketch({"###", "#@#", "###"}), {}, events);
        Timeline timeline(state);
        const auto play = [&](int frames) {
            for (int frame = 0; frame < frames; ++frame) {
                state.tics += kMaxFrameTics;
                timeline.addFrame({{}, kMaxFrameTics}, state);
            }
        };
        play(15);
        state.inventory.score = 77;
        timeline.addChange(state);
        play(3 * 3600 * 7);
        QVERIFY(timeline.snapshotCount() <= Timeline::kMaxSnapshots);
        QCOMPARE(timeline.stateAt(wolfenstein(), 15).inventory.score, 0);
        QCOMPARE(timeline.stateAt(wolfenstein(), 16).inventory.score, 77);
        QCOMPARE(timeline.stateAt(wolfenstein(), timeline.momentAt(500'005)).tics, 500'000);
    }
};

WW_TEST(RewindTest)

}  // namespace ww::test

#include "rewind_test.moc"
