#include "tests/support/test.h"

#include <QProcess>

namespace ww::test {

/// Exists only in the child process that RunnerTest starts.
class Probe : public QObject {
    Q_OBJECT

private slots:
    void passes() { QCOMPARE(qEnvironmentVariable("WOLFWRIGHT_TEST_PROBE"), "1"); }
    void fails() { QFAIL("as it should"); }
    void skips() { WW_SKIP("as it should"); }
    void needsData() { WW_NEED_DATA(); }
};

const bool kProbeRegistered = qEnvironmentVariableIsSet("WOLFWRIGHT_TEST_PROBE") &&
                              registerTest("Probe", [] { return std::make_unique<Probe>(); });

class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void statusTellsPassFromSkipFromFailure_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<bool>("withData");
        QTest::addColumn<bool>("underCi");
        QTest::addColumn<int>("status");
        QTest::newRow("a pass") << "passes" << false << true << 0;
        QTest::newRow("no data is a skip") << "needsData" << false << false << 77;
        QTest::newRow("no data is a skip under CI too") << "needsData" << false << true << 77;
        QTest::newRow("data is a pass") << "needsData" << true << true << 0;
        QTest::newRow("a skip beside data") << "skips" << true << false << 77;
        QTest::newRow("a skip beside data fails under CI") << "skips" << true << true << 1;
        QTest::newRow("a skip hides no failure") << "fails skips" << false << false << 1;
        QTest::newRow("exceptions are left out") << "--except fails skips needsData" << false << false << 0;
        QTest::newRow("the rest are run") << "--except skips needsData" << false << false << 1;
    }

    void statusTellsPassFromSkipFromFailure() {
        QFETCH(QString, arguments);
        QFETCH(bool, withData);
        QFETCH(bool, underCi);
        QFETCH(int, status);
        const Scratch data;
        if (withData)
            std::filesystem::create_directories(data / "data/shareware");
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WOLFWRIGHT_TEST_PROBE", "1");
        environment.insert("WOLFWRIGHT_TEST_DATA", pathText(data.path()));
        environment.insert("CI", underCi ? "true" : "");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), QStringList("Probe") + arguments.split(' '));
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), status);
    }
};

WW_TEST(RunnerTest)

}  // namespace ww::test

#include "runner_test.moc"
