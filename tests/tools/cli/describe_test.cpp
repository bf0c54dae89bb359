#include "tests/support/test.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace ww::test {

class DescribeTest : public QObject {
    Q_OBJECT

private slots:
    void theManPageHasEveryCommandOfTheHelp() {
        const auto namesIn = [](const QString& output, const char* pattern) {
            QStringList names;
            for (const auto& match : QRegularExpression(pattern).globalMatch(output))
                names << match.captured(1);
            return names;
        };
        const QString page = runCli({"describe", "man"}).out;
        QCOMPARE(namesIn(QString(page).replace("\\-", "-"), R"(\n\.SS (\S+))"),
                 namesIn(runCli({"--help"}).out, R"(\n  ([a-z][a-z-]+) )"));
        QVERIFY(page.contains("\\fB\\-\\-prefer\\fR ours|theirs\n"));
    }

    void bashCompletes_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("a command") << "me" << "merge";
        QTest::newRow("an option") << "merge --pr" << "--prefer";
        QTest::newRow("its value") << "merge --prefer t" << "theirs";
        QTest::newRow("nothing for a file") << "merge t" << "";
    }

    void bashCompletes() {
        if (QStandardPaths::findExecutable("bash").isEmpty())
            WW_SKIP("Install Bash to try its completion");
        QFETCH(QString, typed);
        QFETCH(QString, offered);
        const QString script = runCli({"describe", "bash"}).out + "COMP_WORDS=(wolfwright-cli " + typed + R"()
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _wolfwright_cli wolfwright-cli "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
            echo "${COMPREPLY[*]}")";
        QProcess bash;
        bash.start("bash", {"-c", script});
        QVERIFY(bash.waitForFinished());
        QCOMPARE(QString(bash.readAllStandardOutput()), offered + '\n');
    }
};

WW_TEST(DescribeTest)

}  // namespace ww::test

#include "describe_test.moc"
