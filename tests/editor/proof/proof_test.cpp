#include "editor/play/play_controller.h"
#include "tests/editor/support/editor_driver.h"
#include "tests/support/sketch/sketch.h"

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
