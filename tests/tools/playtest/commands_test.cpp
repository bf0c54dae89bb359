#include "tests/support/sets/sample_set.h"
#include "tests/tools/playtest/levels.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ww;
using namespace ww::test;

class PlaytestCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_set = file("set");

    [[nodiscard]] QString file(std::string_view name) const { return pathText(m_scratch / name); }

    [[nodiscard]] QString endingOfReplay(const QStringList& source) const {
        std::ignore = runCli(QStringList{"replay", m_set, "--trace", file("trace.txt")} + source);
        return text(asText(must(readFile(m_scratch / "trace.txt")))).trimmed().section('\n', -1).section(' ', 1, 1);
    }

private slots:
    void initTestCase() {
        GameSet set{.maps = sampleMaps(4), .graphics = sampleGraphics()};
        const Map noStart = sketch({"####", "#..X", "####"});
        for (int slot = 0;
             const Map& map : {guardRooms(), twoBosses(), sketch({"######", "#@.!2X", "######"}), noStart})
            *set.findMap(slot++) = map;
        writeSetFiles(set, m_scratch / "set");
    }

    void writesRunsThatReplayAsReported() {
        const ProgramRun run =
            runCli({"playtest", m_set, "--runs", "2", "--skill", "0", "--json", "-o", file("runs/new")});
        QCOMPARE(run.status, 0);
        QVERIFY(run.err.contains("E1M4 has no player start"));
        const QJsonArray maps = QJsonDocument::fromJson(run.out.toUtf8())["maps"].toArray();
        QCOMPARE(maps.size(), 3);
        for (int slot = 0;
             const auto& [field, ending] : {std::pair{"won", "elevator"}, {"died", "died"}, {"stuck", "inputs"}}) {
            const QJsonObject map = maps[slot].toObject();
            QCOMPARE(map["map"].toInt(), slot++);
            QCOMPARE(map["runs"].toInt(), 2);
            QCOMPARE(map[field].toInt(), 2);
            QVERIFY(map["medianSeconds"].toInt() > 0);
            int deaths = 0;
            for (const auto& place : map["deaths"].toArray())
                deaths += place.toObject()["count"].toInt();
            QCOMPARE(deaths, map["died"].toInt());
            const QString name = map["results"].toArray()[1].toObject()["file"].toString();
            QCOMPARE(endingOfReplay({"--inputs", file("runs/new") + '/' + name}), ending);
        }
    }

    void namesTheDeadliest() {
        const ProgramRun run = runCli({"playtest", m_set, "--map", "E1M2", "--runs", "4", "--player", "expert"});
        QVERIFY2(run.out.contains("Deadliest enemies\n  Hans"), qPrintable(run.out));
    }

    void refusesBadArguments() {
        const auto refusal = [&](const QString& command, const QStringList& arguments) {
            const ProgramRun run = runCli(QStringList{command, m_set} + arguments);
            return run.status == 2 && run.out.isEmpty() ? run.err : "not refused";
        };
        QVERIFY(refusal("playtest", {"--runs", "0"}).contains("from 1 to 10000"));
        QVERIFY(refusal("playtest", {"--runs", "10001"}).contains("from 1 to 10000"));
        QVERIFY(refusal("playtest", {"--player", "god"}).contains("novice"));
        QVERIFY(refusal("playtest", {"--map", "3"}).contains("no player start"));
        QVERIFY(refusal("playtest", {"-o", m_set + "/GAMEMAPS.WL6"}).contains("GAMEMAPS.WL6"));
        QVERIFY(refusal("solve", {"--map", "0", "-o", file("cheat.dmo")}).contains("--mortal"));
        QVERIFY(refusal("solve", {"--map", "0", "--mortal", "--skill", "1", "-o", file("easy.dmo")})
                    .contains("hardest skill"));
        QVERIFY(refusal("solve", {"--map", "0", "--mortal", "--attract-demo", "1"}).contains("no demo 1"));
        QVERIFY(refusal("render", {"--map", "0", "--overlay", "time,damage", "-o", file("two.png")})
                    .contains("one heat map"));
    }

    void rendersHeatWhereThePlayersWent() {
        const auto picture = [&](const QString& overlay) {
            std::ignore = runCli({"render", m_set, "--map", "1", "--runs", "5", "--tile-size", "10", "--overlay",
                                  overlay, "-o", file("heat.png")});
            return QImage(file("heat.png"));
        };
        const QImage time = picture("doors,time");
        const QPoint start(11, 21);
        const QPoint beyondTheLock(131, 21);
        QVERIFY(time.pixelColor(start).hsvSaturation() > 100 && time.pixelColor(start).red() > 80);
        QVERIFY(time.pixelColor(beyondTheLock).value() < picture("doors").pixelColor(beyondTheLock).value());
        QVERIFY(picture("deaths") != picture("damage"));
    }

    void makesAnAttractDemo() {
        const ProgramRun run =
            runCli({"solve", m_set, "--map", "0", "--mortal", "-o", file("run.dmo"), "--attract-demo", "0"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("Suggested par time: 0:"));
        QVERIFY(decodeDemo(must(readFile(m_scratch / "run.dmo"))).has_value());
        QCOMPARE(endingOfReplay({"--demo", "0"}), "elevator");
        QCOMPARE(runCli({"solve", m_set, "--map", "2", "--mortal"}).status, 1);
    }
};

WW_TEST(PlaytestCommandsTest)
#include "commands_test.moc"
