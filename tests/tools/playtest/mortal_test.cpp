#include "tools/solve/mortal.h"
#include "engine/replay/other_views.h"
#include "engine/replay/playback.h"
#include "tests/tools/playtest/levels.h"
#include "tools/project/project.h"

using namespace ww;
using namespace ww::test;

class MortalTest : public QObject {
    Q_OBJECT

    static GameState withSmallView(const Definitions& definitions, const Map& map, const Recording& recording) {
        const Lens asInstalled(240);
        Events events;
        GameState state = startLevel(definitions, map, recording.options, events);
        for (const auto& [input, tics] : recording.frames)
            stepThrough(asInstalled, definitions, state, input, tics, events);
        return state;
    }

    /// Plays the proof from the bytes of its demo. Returns what is wrong with it, or nothing.
    static QString flawIn(const Definitions& definitions, const Map& map, int slot = 0) {
        const MortalProof proof = proveSurvivable(definitions, map, {.slot = slot});
        if (proof.verdict != Verdict::Yes)
            return text(proof.reason);
        const Demo demo = decodeDemo(must(encodeDemo(must(demoOf(proof.run.recording))))).value();
        const GameState last = playRecording(definitions, map, recordingOf(demo));
        if (last.outcome == Outcome::Playing || last.outcome == Outcome::Died ||
            last.tics != kDemoFrameTics * std::ssize(demo.frames))
            return "the demo does not end the level with its last frame";
        const GameState small = withSmallView(definitions, map, proof.run.recording);
        return small.outcome == last.outcome && small.inventory == last.inventory ? text(proof.demoWarning)
                                                                                  : "it needs the largest view";
    }

private slots:
    void winsTheShareware() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        for (int slot = 0; slot < 10; ++slot) {
            const QString flaw = flawIn(project.definitions(), *project.set().findMap(slot), slot);
            QVERIFY2(flaw.isEmpty(), qPrintable(QString("slot %1: %2").arg(slot).arg(flaw)));
        }
    }

    /// The DOS game, with the view that it is installed with, ends id's first demo so.
    void knowsThatASmallerViewChangesADemo() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        const Recording demo = recordingOf(*project.set().graphics->demo(0));
        const GameState small = withSmallView(project.definitions(), *project.set().findMap(0), demo);
        QCOMPARE(small.outcome, Outcome::Died);
        QCOMPARE(small.inventory.score, 1600);
        QCOMPARE(small.inventory.ammo[kBullets], 41);

        Events events;
        OtherViews views(startLevel(project.definitions(), *project.set().findMap(0), demo.options, events));
        QVERIFY(!views.follow(project.definitions(), demo.frames,
                              playRecording(project.definitions(), *project.set().findMap(0), demo)));
    }

    void solvesEveryPuzzle() {
        for (const auto& [name, map] : puzzles())
            QCOMPARE(name + flawIn(modWithDevices(), map), name);
    }

    void makesADemoOfALaterEpisode() { QCOMPARE(flawIn(wolfenstein(), guardRooms(), 19), ""); }

    void leavesTheChainGunIfItCan() {
        QCOMPARE(flawIn(wolfenstein(), withObjects(guardRooms(), {{{3, 2}, kChainGunCode}})), "");
        const Map corridor = withObjects(sketch({"########", "#@.....X", "########"}), {{{3, 1}, kChainGunCode}});
        QVERIFY(flawIn(wolfenstein(), corridor).contains("jingle"));
    }

    void saysNoOnlyIfTheExitIsOutOfReach() {
        QCOMPARE(proveSurvivable(wolfenstein(), sketch({"######", "#@.!2X", "######"}), {}).verdict, Verdict::No);
        const MortalProof hopeless = proveSurvivable(wolfenstein(), twoBosses(), {});
        QCOMPARE(hopeless.verdict, Verdict::Undecided);
        QVERIFY(text(hopeless.reason).contains("no attempt got there alive"));
    }

    void suggestsRoundPars() {
        QCOMPARE(suggestedParSeconds(49 * kTicsPerSecond), 105);
        QCOMPARE(suggestedParSeconds(1), 15);
    }
};

WW_TEST(MortalTest)
#include "mortal_test.moc"
