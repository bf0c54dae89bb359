#include "tools/solve/solve.h"
#include "engine/replay/playback.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/project/project.h"

#include <QRegularExpression>

using namespace ww;
using namespace ww::test;

namespace {

/// Plays a run from its text, as `replay` would. Returns what is wrong with it, or nothing.
QString flawIn(const Definitions& definitions, const Map& map, const WinningRun& run, int travel) {
    const std::string inputs = formatInputs(run.recording);
    if (text(inputs).contains(QRegularExpression("\n(?!map |skill |god 1|weapon |ammo |[0-9]|$)")))
        return "a header that the conformance format lacks";
    const Recording recording = must(parseInputs(inputs, "run.txt"));
    for (const auto& [input, tics] : recording.frames) {
        if (std::abs(input.turn) > 100 || std::abs(input.move) > 100 || input.sidestep != 0)
            return "an input that live play cannot give";
    }

    QString flaw;
    int progress = 0;
    std::size_t frames = 0;
    const GameState last = playRecording(definitions, map, recording, [&](const GameState& state, const Events&) {
        constexpr int kTwoTiles = 2 * kPushTicsPerTile;
        if (progress < kTwoTiles && state.pushwall.progress >= kTwoTiles &&
            (state.pushwall.progress == kTwoTiles) != (travel == kLongTravel))
            flaw = "a push of the wrong length";
        progress = state.pushwall.progress;
        ++frames;
    });
    if (last.outcome == Outcome::Playing || last.outcome == Outcome::Died || frames != recording.frames.size() + 1)
        return "it does not end the level with its last frame";
    return flaw;
}

QString flawInProof(const Definitions& definitions, const Map& map, int slot, int skill) {
    const Proof proof = proveFinishable(definitions, map, {.slot = slot, .skill = skill});
    if (proof.verdict != Verdict::Yes)
        return text(proof.reason);
    return flawIn(definitions, map, proof.shortPushes, kShortTravel) +
           flawIn(definitions, map, proof.longPushes, kLongTravel);
}

}  // namespace

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void provesTheSharewareOnEverySkill() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        QCOMPARE(project.set().usedSlots().size(), 10U);
        for (const int slot : project.set().usedSlots()) {
            for (int skill = 0; skill <= kHardestSkill; ++skill) {
                const QString flaw = flawInProof(project.definitions(), *project.set().findMap(slot), slot, skill);
                QVERIFY2(flaw.isEmpty(), qPrintable(QString("slot %1, skill %2: %3").arg(slot).arg(skill).arg(flaw)));
            }
        }
    }

    void provesEveryFaultMapWithNoError() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("faults")));
        const QString table = text(asText(must(readFile(dataPath("faults/expected.tsv")))));
        const auto has = [&](int slot, const QString& rules) {
            return table.contains(QRegularExpression(QString("\n%1\t[^\t]*\t(%2)\tpresent").arg(slot).arg(rules)));
        };
        QStringList flaws;
        int proved = 0;
        for (const int slot : project.set().usedSlots()) {
            const Map& map = *project.set().findMap(slot);
            if (has(slot, "exit-.*|start-missing")) {
                QCOMPARE(proveFinishable(project.definitions(), map, {.slot = slot}).verdict, Verdict::No);
            } else if (!has(slot,
                            "map-size|start-in-solid|border-open|(door|static|actor)-limit|actor-headroom|wall-texture-"
                            "missing|sprite-missing|object-code-crash|patrol-off-map")) {
                if (const QString flaw = flawInProof(project.definitions(), map, slot, kHardestSkill); !flaw.isEmpty())
                    flaws << QString("slot %1: %2").arg(slot).arg(flaw);
                ++proved;
            }
        }
        QCOMPARE(flaws.join('\n'), "");
        QVERIFY(proved > 60);
    }

    void killsEveryKindOfBoss_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<bool>("spear");
        for (const int code : {178, 179, 196, 197, 214, 215})
            QTest::addRow("Wolfenstein %d", code) << code << false;
        for (const int code : {107, 125, 142, 143, 161})
            QTest::addRow("Spear %d", code) << code << true;
    }

    void killsEveryKindOfBoss() {
        QFETCH(int, code);
        QFETCH(bool, spear);
        Map map = sketch({"##############", "####22222#####", "#@.|2222B!33X#", "####22222#####", "##############"});
        map.set(Plane::Objects, {8, 2}, static_cast<Code>(code));
        QCOMPARE(flawInProof(Definitions::builtIn(spear ? Edition::Spear : Edition::Registered), map, 0, kHardestSkill),
                 "");
    }

    void knifesItsWayOnWhenAmmunitionRunsOut() {
        Map map = sketch({"#####", "#@..#", "#####"}, 64);
        for (int x = 4; x < 62; ++x) {
            map.set(Plane::Walls, {x, 1}, 108);
            map.set(Plane::Objects, {x, 1}, x % 6 == 0 ? 160 : 0);
        }
        map.set(Plane::Walls, {62, 1}, 21);
        const Proof proof = proveFinishable(wolfenstein(), map, {});
        QCOMPARE(text(proof.reason), "");
        QCOMPARE(playRecording(wolfenstein(), map, proof.longPushes.recording).inventory.ammo[kBullets], 0);
    }

    void saysWhichTravelFails() {
        const Proof proof = proveFinishable(wolfenstein(), sketch({"#######", "#@P...X", "###...#", "#######"}), {});
        QCOMPARE(proof.verdict, Verdict::No);
        QVERIFY2(proof.reason.starts_with("When pushwalls go three tiles: "), proof.reason.c_str());
    }

    void commandWritesARunThatReplayFinishes() {
        WW_NEED_DATA();
        const Scratch scratch;
        const QString set = pathText(dataPath("data/shareware"));
        const QString inputs = pathText(scratch / "run.txt");
        const auto solved = runCli({"solve", set, "--map", "E1M9", "--skill", "1", "-o", inputs});
        QVERIFY2(solved.out.startsWith("E1M9 on skill 1 can be finished.\n"), qPrintable(solved.out + solved.err));
        QCOMPARE(solved.status, 0);
        QVERIFY(runCli({"replay", set, "--inputs", inputs}).out.startsWith("victory: "));
    }

    void commandSaysNoAndWritesNothing() {
        const Scratch scratch;
        GameSet set;
        set.maps.emplace().set(0, sketch({"#######", "#@.!2X#", "#######"}, 64));
        must(Project::untitled(set).saveAs(scratch / "mod"));
        const auto run =
            runCli({"solve", pathText(scratch / "mod"), "--map", "0", "-o", pathText(scratch / "run.txt")});
        QVERIFY2(run.out.startsWith("E1M1 on skill 3 cannot be finished. "), qPrintable(run.out + run.err));
        QCOMPARE(run.status, 1);
        QVERIFY(!std::filesystem::exists(scratch / "run.txt"));
    }
};

WW_TEST(SolveTest)
#include "solve_test.moc"
