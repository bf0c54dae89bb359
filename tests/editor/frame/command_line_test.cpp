#include "tests/support/test.h"

#include <QProcess>

namespace ww::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void answersWithNoDisplay_data() {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("start");
        QTest::newRow("help") << "--help" << "Usage: ";
        QTest::newRow("version") << "--version" << "Wolfwright 0.";
    }

    void answersWithNoDisplay() {
        QFETCH(QString, flag);
        QFETCH(QString, start);
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.start(QCoreApplication::applicationDirPath() + "/wolfwright", {flag});
        QVERIFY(editor.waitForFinished() && editor.exitStatus() == QProcess::NormalExit);
        QCOMPARE(editor.exitCode(), 0);
        QCOMPARE(QString(editor.readAllStandardOutput()).left(start.size()), start);
    }
};

WW_TEST(CommandLineTest)

}  // namespace ww::test

#include "command_line_test.moc"
