#include "editor/app/welcome.h"
#include "editor/play/play_controller.h"
#include "formats/storage/zip.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/sketch/sketch.h"
#include "tools/bundled/starter_set.h"

#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBrowser>

using namespace ww;
using namespace ww::test;

class StartTest : public QObject {
    Q_OBJECT

private slots:
    void welcomePlaysTheTour() {
        EditorDriver editor(starterProject());
        const int wholeMap = editor.view().tileSize();
        showWelcome(editor.workbench(), editor.window().features(), {});
        QVERIFY(editor.view().tileSize() > wholeMap);
        QTRY_VERIFY(editor.find<QWidget>("welcome").isVisible());
        editor.screenshot("welcome");
        QTest::mouseClick(&editor.find<QPushButton>("welcome.play.start"), Qt::LeftButton);
        QCOMPARE(editor.workbench().findChild<PlayController*>()->session()->state().player.tile, (TilePos{11, 31}));
        QVERIFY(editor.find<QWidget>("welcome").isHidden());
    }

    void welcomeOpensTheSampleMod() {
        EditorDriver editor(starterProject());
        showWelcome(editor.workbench(), editor.window().features(), {});
        QTest::mouseClick(&editor.find<QPushButton>("welcome.file.sample"), Qt::LeftButton);
        QCOMPARE(text(editor.map().name), "Transit Lab");
        editor.screenshot("sample-mod");
        editor.press("F5");
        QCOMPARE(editor.workbench().findChild<PlayController*>()->session()->state().teleports.size(), 2U);
    }

    void welcomeOpensAnInstalledGame() {
        const Scratch scratch;
        must(starterProject().saveAs(scratch / "Wolfenstein 3D"));
        EditorDriver editor(starterProject());
        showWelcome(editor.workbench(), editor.window().features(), {.gameFolders = {scratch / "Wolfenstein 3D"}});
        QTest::mouseClick(&editor.find<QPushButton>("welcome.game"), Qt::LeftButton);
        QCOMPARE(editor.window().windowTitle().remove("[*]"), "Airlock - Wolfenstein 3D - Wolfwright");
    }

    void aNewModIsTheStarterSet() {
        EditorDriver editor(sketch({"###", "#@#", "###"}));
        QVERIFY(editor.document().art().tile(1).image == starterSet().swap->wall(0));
        QVERIFY(!editor.document().project().set().swap);
        editor.press("Ctrl+N");
        QCOMPARE(text(editor.map().name), "Airlock");
        QVERIFY(editor.status().startsWith("This new mod"));
        QVERIFY(editor.document().project().set().swap == starterSet().swap);
    }

    void manualOpensAndFollowsLinks() {
        EditorDriver editor;
        editor.press("F1");
        auto& page = EditorDriver::child<QTextBrowser>(editor.find<QMainWindow>("manual"));
        QVERIFY(page.isVisible());
        QTest::keyClick(&page, Qt::Key_Tab);
        QTest::keyClick(&page, Qt::Key_Return);
        QVERIFY2(page.toPlainText().startsWith("Tutorial"), qPrintable(page.toPlainText().left(80)));
    }

    void manualHasNoBrokenLinkOrLostPage() {
        const QDir manual(":/manual");
        const auto read = [&](const QString& name) {
            QFile file(manual.filePath(name));
            return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        };
        const QStringList pages = manual.entryList({"*.md"});
        QVERIFY(pages.size() > 10);
        QStringList faults;
        for (const QString& name : pages) {
            if (name != "README.md" && !read("README.md").contains("(" + name + ")"))
                faults << name + " is not in the contents";
            for (const auto& link : QRegularExpression(R"(\]\(([^):#]+)[)#])").globalMatch(read(name))) {
                if (!manual.exists(link.captured(1)))
                    faults << name + " links to " + link.captured(1);
            }
        }
        QCOMPARE(faults.join("; "), "");
    }
};

WW_TEST(StartTest)
#include "start_test.moc"
