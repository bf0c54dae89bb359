#include "engine/render/screen.h"
#include "formats/exchange/png.h"
#include "tests/engine/render/stage.h"
#include "tests/support/png_in_palette.h"

#include <QDir>

using namespace ww;
using namespace ww::test;

class AuthenticTest : public QObject {
    Q_OBJECT

private slots:
    void matchesThePicture_data() {
        WW_NEED_DATA();
        QTest::addColumn<QString>("name");
        const auto names = QDir(pathText(dataPath("conformance/pictures"))).entryList({"*.png"});
        QVERIFY(names.size() >= 13);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void matchesThePicture() {
        QFETCH(QString, name);
        const Project project = must(Project::open(dataPath("data/shareware")));
        const Path inputs = dataPath("conformance/cases") / name.section('.', 0, 0).toStdString() / "inputs.txt";
        Recording recording = must(parseInputs(asText(must(readFile(inputs))), "inputs.txt"));
        recording.frames.resize(name.section('.', 1, 1).toUInt());
        const GameState state =
            playRecording(project.definitions(), *project.set().findMap(recording.options.slot), recording);
        const GameArt art(project.definitions(), &project.set());
        const Bytes file = must(readFile(dataPath("conformance/pictures") / name.toStdString()));
        QCOMPARE(differences(authenticScreen({art, state}), must(decodePng(file, "", art.palette())).image), QRect());
    }

    void enemiesVanishFirstInACrowdedView() {
        Map map = sketch({"##############", "#............#", "#............#", "#............#", "#@..G........#",
                          "#............#", "#............#", "#............#", "##############"});
        const auto showsGuard = [&](int items) {
            for (int item = 0; item < items; ++item)
                map.set(Plane::Objects, {12 - item / 7, 1 + item % 7}, 23);
            const GameArt art(wolfenstein());
            GameState state = started(map);
            const IndexedImage with = authenticScreen({art, state});
            state.actors.clear();
            return with != authenticScreen({art, state});
        };
        QVERIFY(showsGuard(48));
        QVERIFY(!showsGuard(49));
    }

    void knifeAtRestStartsAtTheCentre() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        const GameArt art(project.definitions(), &project.set());
        GameState state = started(*project.set().findMap(0));
        state.inventory.inHand = Weapon::Knife;
        const IndexedImage bare = authenticScreen({.art = art, .state = state, .showWeapon = false});
        QCOMPARE(differences(authenticScreen({art, state}), bare).left(), 160);
    }

    void eachSlotHasItsCeiling() {
        const GameArt art(wolfenstein());
        GameState state = started(sketch({"#######", "#.....#", "#@....#", "#.....#", "#######"}));
        for (const auto& [slot, colour] : {std::pair{0, 29}, {9, 191}, {10, 78}}) {
            state.slot = slot;
            QCOMPARE(authenticScreen({art, state}).at(160, 4), colour);
            QCOMPARE(viewOf({art, state}, {1.5, 2.5}).at(200, 0), colour);
        }
    }

    void deathCameraBlinksItsSignInPlaceOfTheWeapon() {
        const GameArt art(wolfenstein());
        GameState state = started(sketch({"#####", "#@..#", "#####"}));
        const IndexedImage bare = authenticScreen({.art = art, .state = state, .showWeapon = false});
        state.finale = Finale::DeathCamera;
        QCOMPARE(differences(authenticScreen({art, state}), bare), QRect());
        state.tics = 32;
        QVERIFY(QRect(8, 4, 304, 40).contains(differences(authenticScreen({art, state}), bare)));
    }

    void statusBarShowsTheRightFace() {
        const GameArt art(Definitions::builtIn(Edition::Spear));
        GameState state = started(sketch({"###", "#@#", "###"}));
        const auto shows = [&](PictureRole role, int index = 0) {
            return partOf(authenticScreen({art, state}), {136, 164, 24, 32}) == art.picture(role, index);
        };
        state.face.glance = 2;
        state.inventory.health = 84;
        QVERIFY(shows(PictureRole::Face, 5));
        state.cheats.god = true;
        QVERIFY(shows(PictureRole::FaceInvulnerable, 2));
        state.inventory.health = 0;
        QVERIFY(shows(PictureRole::FaceDead));
        state.face.mood = Face::Mood::Shocked;
        QVERIFY(shows(PictureRole::FaceShocked));
    }

    void longNumberLosesItsLeadingDigits() {
        const GameArt art(wolfenstein());
        GameState state = started(sketch({"###", "#@#", "###"}));
        state.inventory.score = 1020000;
        const IndexedImage screen = authenticScreen({art, state});
        QVERIFY(partOf(screen, {48, 176, 8, 16}) == art.picture(PictureRole::StatusDigit, 0));
        QVERIFY(partOf(screen, {56, 176, 8, 16}) == art.picture(PictureRole::StatusDigit, 2));
    }
};

WW_TEST(AuthenticTest)
#include "authentic_test.moc"
