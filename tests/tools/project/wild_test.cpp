#include "formats/gameset/describe.h"
#include "tests/support/open_set.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"
#include "tools/project/project.h"

using namespace ww;
using namespace ww::test;

class WildTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("contents");
        QTest::addColumn<QString>("oddity");
        // Maps, their side and planes; walls, sprites and their side; pictures and demos; effects.
        QTest::newRow("1.0") << "shareware-1.0" << "10 64 3; 64 388 64; 136 0; 73" << "MAPTEMP";
        QTest::newRow("Spear demo") << "spear-demo" << "2 64 3; 134 421 64; 125 1; 81" << "";
        QTest::newRow("MapEdit") << "xmas" << "10 64 3; 106 436 64; 144 4; 87" << "10 slots";
        QTest::newRow("128x128") << "end-of-destiny" << "60 128 3; 232 663 64" << "60 maps are 128x128";
        QTest::newRow("32-bit") << "scoot-hard" << "19 64 4; 142 214 128" << "32-bit lengths";
        QTest::newRow("four planes") << "scoot-hard-2013" << "18 64 4" << "4 planes";
        QTest::newRow("junk in names") << "subpar" << "60 64 3" << "";
        QTest::newRow("maps only") << "gunfight" << "6 64 3" << "";
    }

    void init() {
        WW_NEED_DATA();
        QFETCH_GLOBAL(QString, folder);
        m_source = dataPath("data/wild") / folder.toStdString();
    }

    void opensWithEveryImageReadable() {
        const GameSet set = must(openGameSet(m_source));
        const Map& map = *set.findMap(0);
        QString found = QString::asprintf("%zu %d %d", set.usedSlots().size(), map.width(), map.planeCount());
        if (const auto& swap = set.swap) {
            found += QString::asprintf("; %d %d %d", swap->wallCount(), swap->spriteCount(), swap->artSize);
            for (int index = 0; index < swap->spriteCount(); ++index) {
                QCOMPARE(swap->sprite(index).has_value(), swap->hasSprite(index));
                QCOMPARE(swap->wall(index).has_value(), swap->hasWall(index));
            }
        }
        if (set.graphics)
            found += QString::asprintf("; %d %d; %d", set.graphics->pictureCount(), set.graphics->demoCount(),
                                       set.audio->effectCount);
        QFETCH_GLOBAL(QString, contents);
        QFETCH_GLOBAL(QString, oddity);
        QCOMPARE(found, contents);
        const auto notes = odditiesOf(set);
        QVERIFY(oddity.isEmpty() ? notes.empty() : text(notes.at(0)).contains(oddity));
    }

    void aCopyIsIdentical() {
        const Scratch scratch;
        must(must(Project::open(m_source)).saveAs(scratch.path()));
        QCOMPARE(differences(contentsOf(m_source), contentsOf(scratch.path())), "");
    }

    void anEditChangesNothingElse() {
        const Scratch scratch;
        const Path folder = scratch.copyOf(m_source);
        const GameSet before = must(openGameSet(folder));
        Project project = must(Project::open(folder));
        project.set().findMap(1)->set(Plane::Objects, {5, 6}, 0xABCD);
        must(project.save());
        QVERIFY(differences(contentsOf(m_source), contentsOf(folder))
                    .toUpper()
                    .contains(QRegularExpression(R"(^(GAMEMAPS\.\w+ MAPHEAD|MAPHEAD\.\w+ MAPTEMP)\.\w+$)")));

        const GameSet after = must(openGameSet(folder));
        QVERIFY(after.maps == project.set().maps);
        QVERIFY(after.maps->variant == before.maps->variant);
        for (const int slot : before.usedSlots()) {
            QVERIFY(after.maps->stored[slot].nameField == before.maps->stored[slot].nameField);
            QCOMPARE(after.maps->stored[slot].planes == before.maps->stored[slot].planes, slot != 1);
        }
    }

    void editingEachOtherFamilyKeepsTheRestOfIt() {
        const Scratch scratch;
        Project project = must(Project::open(m_source));
        GameSet& set = project.set();
        if (set.swap) {
            must(set.swap->setSprite(3, sampleSprite(set.swap->artSize, 0)));
            set.swap->setSound(1, Bytes(9000, 128));
        }
        if (set.graphics)
            set.graphics->chunks.at(5) = must(GraphicsChunk::fromPicture(sampleImage(16, 16, 0)));
        if (set.audio)
            must(set.audio->setMusic(1, *sampleAudio().music(0)));
        must(project.saveAs(scratch.path()));
        const GameSet after = must(openGameSet(scratch.path()));
        QVERIFY(after.maps == set.maps && after.swap == set.swap && after.graphics == set.graphics &&
                after.audio == set.audio);
    }

private:
    Path m_source;
};

WW_TEST(WildTest)
#include "wild_test.moc"
