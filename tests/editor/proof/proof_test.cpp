#include "editor/play/play_controller.h"
#include "engine/replay/playback.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/sketch/sketch.h"
#include "tools/bundled/starter_set.h"

#include <QLabel>
#include <QPushButton>

using namespace ww;
using namespace ww::test;

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void drawsTheRouteUntilTheMapIsEdited() {
        EditorDriver editor(sketch({"#########", "#@..|222X", "#########"}));
        const auto colourOnTheWay = [&] {
            editor.finishJobs();
            return editor.view().viewport()->grab().toImage().pixel(editor.view().positionOf({3, 1}));
        };
        const QRgb plain = colourOnTheWay();
        editor.choose("map.prove");
        editor.finishJobs();
        QCOMPARE(editor.find<QLabel>("proofHeading").text(), "Can be finished on skill 3");
        QCOMPARE(colourOnTheWay(), qRgb(90, 255, 190));

        editor.document().apply(setTile(editor.map(), Plane::Walls, {0, 0}, 2), "Paint");
        QVERIFY(!editor.find<QLabel>("proofHeading").isVisible());
        QCOMPARE(colourOnTheWay(), plain);
    }

    void playsTheRunToTheExit() {
        WW_NEED_DATA();
        EditorDriver editor(dataPath("data/shareware"));
        auto& play = *editor.workbench().findChild<PlayController*>();
        play.setClockEnabled(false);
        editor.press("F12");
        editor.finishJobs();
        editor.screenshot("proof");
        QTest::mouseClick(&editor.find<QPushButton>("proofWatch"), Qt::LeftButton);
        QVERIFY(play.session() != nullptr);
        for (int frame = 0; frame < 5000 && play.session()->state().outcome == Outcome::Playing; ++frame)
            play.advance(Seconds(0.1));
        QCOMPARE(play.session()->state().outcome, Outcome::Elevator);
    }

    void offersAMortalRunAsParAndDemo() {
        Project project = projectOf({sketch({"#########", "#@..|22GX", "#########"})});
        project.set().graphics = starterSet().graphics;
        const Demo oldDemo = *project.set().graphics->demo(1);
        EditorDriver editor(std::move(project));
        editor.press("Shift+F12");
        editor.finishJobs();
        QCOMPARE(editor.find<QLabel>("proofHeading").text(), "Can be survived on skill 3");
        editor.screenshot("proof-mortal");

        const int oldPar = editor.document().definitions().level(0).parSeconds;
        auto& setPar = editor.find<QPushButton>("proofPar");
        QTest::mouseClick(&setPar, Qt::LeftButton);
        const int par = editor.document().definitions().level(0).parSeconds;
        QVERIFY(par != oldPar);
        QVERIFY(setPar.text().endsWith(QString::asprintf("%d:%02d", par / 60, par % 60)));

        const auto demo = [&] { return *editor.document().project().set().graphics->demo(1); };
        editor.prompts().willAnswer("Demo 1: " + text(editor.document().definitions().slotName(oldDemo.slot)));
        QTest::mouseClick(&editor.find<QPushButton>("proofDemo"), Qt::LeftButton);
        QCOMPARE(playRecording(editor.document().definitions(), editor.map(), recordingOf(demo())).outcome,
                 Outcome::Elevator);

        const Scratch scratch;
        editor.prompts().willChoose(scratch / "run.dmo");
        QTest::mouseClick(&editor.find<QPushButton>("proofSave"), Qt::LeftButton);
        QVERIFY(decodeDemo(must(readFile(scratch / "run.dmo"))) == demo());

        editor.press("Ctrl+Z");
        QVERIFY(demo() == oldDemo);
        editor.press("Ctrl+Z");
        QCOMPARE(editor.document().definitions().level(0).parSeconds, oldPar);
    }

    void saysWhyNot() {
        EditorDriver editor(sketch({"#########", "#@..!222X", "#########"}));
        editor.choose("map.prove");
        editor.finishJobs();
        QCOMPARE(editor.find<QLabel>("proofHeading").text(), "Cannot be finished on skill 3");
        QVERIFY(editor.find<QLabel>("proofText").text().contains("4,1"));
        QVERIFY(!editor.find<QPushButton>("proofWatch").isVisible());
        QTest::mouseClick(&editor.find<QAbstractButton>("proofClose"), Qt::LeftButton);
        QVERIFY(!editor.find<QLabel>("proofHeading").isVisible());
    }
};

WW_TEST(ProofTest)
#include "proof_test.moc"
