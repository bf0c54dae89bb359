#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ww;
using namespace ww::test;

class AreasCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() { WW_NEED_DATA(); }

    void listsAreasAndDoorLinks() {
        const ProgramRun run = areas("data/shareware", {"--map", "E1M1"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("Door at 32,57 lies within area 2"));
        const QJsonObject json = jsonOf(areas("data/shareware", {"--map", "E1M1", "--json"}));
        QCOMPARE(json["doors"].toArray().size(), 22);
        QCOMPARE(json["areas"].toArray().size() + json["free"].toArray().size(), 37);
        QVERIFY(!json.contains("heard"));
    }

    void saysWhoHearsAShot_data() {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("heard");
        QTest::addColumn<QString>("woken");
        const QStringList shot{"--from", "13,12"};
        QTest::newRow("doors shut") << "sound-open-door" << shot << "[1]" << "[]";
        QTest::newRow("one open") << "sound-open-door" << shot + QStringList{"--open", "14,12"} << "[1,2]"
                                  << "[[17,13]]";
        QTest::newRow("both open") << "sound-open-door" << shot + QStringList{"--open", "18,12", "--open", "14,12"}
                                   << "[1,2,3]" << "[[17,13],[21,13]]";
        QTest::newRow("all open") << "sound-open-door" << shot + QStringList{"--open", "all"} << "[1,2,3]"
                                  << "[[17,13],[21,13]]";
        QTest::newRow("shared code") << "sound-shared-floor" << shot << "[1]" << "[[21,13]]";
        QTest::newRow("ambush") << "ambush" << QStringList{"--from", "11,13"} << "[1]" << "[[15,13]]";
    }

    void saysWhoHearsAShot() {
        QFETCH(QString, set);
        QFETCH(QStringList, arguments);
        const QJsonObject json = jsonOf(areas("conformance/cases/" + set, arguments << "--map" << "0" << "--json"));
        QTEST(QString(QJsonDocument(json["heard"].toArray()).toJson(QJsonDocument::Compact)), "heard");
        QTEST(QString(QJsonDocument(json["woken"].toArray()).toJson(QJsonDocument::Compact)), "woken");
    }

    /// On E1M1, the guard who walks the west wing opens the door between areas 5 and 7 now and then.
    void firesTheShotLaterInTheLevel() {
        QStringList answers;
        for (int seconds = 0; seconds <= 20; seconds += 2) {
            const QString at = QString::number(seconds + 0.5);
            const QJsonObject json =
                jsonOf(areas("data/shareware", {"--map", "0", "--from", "10,33", "--at", at, "--json"}));
            answers << QJsonDocument(json["heard"].toArray()).toJson(QJsonDocument::Compact);
        }
        QVERIFY2(answers.front() == "[5]" && answers.contains("[5,7]"), qPrintable(answers.join(' ')));
    }

    void refusesBadInput_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("shot from a wall") << QStringList{"--from", "0,0"} << "0,0 is a wall";
        QTest::newRow("shot from outside") << QStringList{"--from", "64,0"} << "64,0";
        QTest::newRow("time with no shot") << QStringList{"--at", "3"} << "give --from too";
        for (const char* time : {"-1", "soon", "nan", "1e9"})
            QTest::newRow(time) << QStringList{"--from", "29,57", QString("--at=") + time} << "seconds from 0 to 3600";
        QTest::newRow("no such door") << QStringList{"--from", "29,57", "--open", "29,57"} << "no door on that tile";
    }

    void refusesBadInput() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const ProgramRun run = areas("data/shareware", arguments << "--map" << "0");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.out, "");
    }

private:
    static ProgramRun areas(const QString& set, const QStringList& arguments) {
        return runCli(QStringList{"areas", pathText(dataPath(set.toStdString()))} + arguments);
    }

    static QJsonObject jsonOf(const ProgramRun& run) { return QJsonDocument::fromJson(run.out.toUtf8()).object(); }
};

WW_TEST(AreasCommandTest)
#include "areas_command_test.moc"
