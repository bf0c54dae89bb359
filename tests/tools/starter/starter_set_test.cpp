#include "tools/bundled/starter_set.h"
#include "tests/support/test.h"
#include "tools/solve/solve.h"
#include "tools/starter/artwork.h"
#include "tools/starter/levels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace ww;
using namespace ww::test;

class StarterSetTest : public QObject {
    Q_OBJECT

private slots:
    void hasAllItsArtWithinTheLimitsOfDos() {
        const SwapFile& swap = *starterSet().swap;
        QCOMPARE(swap.wallCount(), 106);
        QCOMPARE(swap.spriteCount(), 436);
        std::set<Bytes> different;
        for (int page = 0; page < swap.wallCount(); ++page)
            QVERIFY(swap.hasWall(page));
        for (const Blob& page : swap.spritePages) {
            QVERIFY(!page.empty() && page.size() <= 4096);
            different.emplace(page.view().begin(), page.view().end());
        }
        QVERIFY2(different.size() >= 400, qPrintable(QString::number(different.size())));
    }

    void hasThePicturesThatTheExecutableExpects() {
        WW_NEED_DATA();
        const GraphicsFile& graphics = *starterSet().graphics;
        QCOMPARE(graphics.chunkCount(), 149);
        int compared = 0;
        for (const QString& line :
             text(asText(must(readFile(dataPath("reference/tables/pictures.tsv"))))).split('\n')) {
            const QStringList fields = line.split('\t');
            const int chunk = fields.value(7).toInt();
            if (chunk == 0 || fields[1] != "picture")
                continue;
            QCOMPARE(QSize(graphics.chunks[chunk].width, graphics.chunks[chunk].height),
                     QSize(fields[2].toInt(), fields[3].toInt()));
            ++compared;
        }
        QCOMPARE(compared, 132);
        QCOMPARE(graphics.chunksOfKind(ChunkKind::Demo), (std::vector{139, 140, 141, 142}));
        QCOMPARE(graphics.chunksOfKind(ChunkKind::Text).size(), 7U);
    }

    void hasAFigureForEverythingInSpear() {
        const Definitions& spear = Definitions::builtIn(Edition::Spear);
        const GameArt art(spear, nullptr, &starterSet());
        for (int sprite = 0; sprite < 421; ++sprite)
            QVERIFY2(!art.sprite(sprite).isStandIn, qPrintable(QString::number(sprite)));
        for (Code wall = 1; wall <= 63; ++wall)
            QVERIFY(!art.tile(wall).isStandIn && !art.tile(wall, Facing::EastWest).isStandIn);
        const int dead = Definitions::builtIn(Edition::Spear).of(ActorKind::Trans).row(State::Dead).sprite;
        QVERIFY(art.sprite(dead).image ==
                starterSet().swap->sprite(
                    Definitions::builtIn(Edition::Registered).of(ActorKind::Hans).row(State::Dead).sprite));
        QVERIFY(!art.hasSprite(dead) && !art.hasTile(63));
    }

    void hasEverySoundForEveryDevice() {
        const AudioFile& audio = *starterSet().audio;
        for (const auto& [number, sound] : Definitions::builtIn(Edition::Registered).sounds) {
            QVERIFY2(audio.speakerEffect(number) && audio.adLibEffect(number), sound.name.c_str());
            QVERIFY2(sound.sample < 0 || !starterSet().swap->sound(sound.sample).empty(), sound.name.c_str());
        }
        std::set<std::size_t> songs;
        for (int track = 0; track < 27; ++track)
            songs.insert(audio.music(track).value().events.size());
        QCOMPARE(songs.size(), 4U);
    }

    void itsLevelsAreCleanAndCanBeFinished() {
        const Scratch scratch;
        Project project = starterProject();
        must(project.saveAs(scratch / "mod"));
        const auto checked = runCli({"check", pathText(scratch / "mod"), "--json"});
        QVERIFY2(checked.out.startsWith("{\"findings\":[],"), qPrintable(checked.out));
        QCOMPARE(project.set().usedSlots(), (std::vector{0, 1, 2}));
        for (const int slot : project.set().usedSlots()) {
            for (int skill = 0; skill <= kHardestSkill; ++skill)
                QCOMPARE(proveFinishable(project.definitions(), *project.set().findMap(slot), {slot, skill}).verdict,
                         Verdict::Yes);
        }
    }

    void itsLevelsHaveAmmunitionToSpareOnEverySkill() {
        // A round does 15 on average from six tiles away, misses included, and more from nearer.
        constexpr int kDamagePerRound = 15;
        const Scratch scratch;
        must(starterProject().saveAs(scratch / "mod"));
        for (int skill = 0; skill <= kHardestSkill; ++skill) {
            const auto stats =
                runCli({"stats", pathText(scratch / "mod"), "--skill", QString::number(skill), "--json"});
            const QJsonArray maps = QJsonDocument::fromJson(stats.out.toUtf8())["maps"].toArray();
            QCOMPARE(maps.size(), 3);
            for (const QJsonValue map : maps)
                QCOMPARE_GT(2 * kDamagePerRound * map["ammo"].toInt(), 3 * map["hitPoints"].toInt());
        }
    }

    void heldWeaponsAreNotCutOffAtTheSides() {
        // The view is wider than a sprite, so an arm may leave only by the bottom.
        const SwapFile& swap = *starterSet().swap;
        for (int number = 416; number < swap.spriteCount(); ++number) {
            const IndexedImage image = swap.sprite(number).value();
            for (int y = 0; y < image.height - 2; ++y)
                QVERIFY2(!image.isOpaque(0, y) && !image.isOpaque(63, y), qPrintable(QString::number(number)));
        }
    }

    void aWashWiderThanAWallFallsOnItOnce() {
        const Scratch scratch;
        must(writeFile(scratch / "a.txt", asBytes("paint grey glows { 10 11 12 13 14 }\n"
                                                  "wall 1 { box 0 32 0 64 64 2 grey wash 0 32 9000 9000 -0.5 }\n")));
        QCOMPARE(must(starter::drawArtwork(scratch.path(), {})).wallPages.at(0).pixels, Bytes(64 * 64, 12));
    }

    void aPlanLaysItsMarksAndSkipsItsSpaces() {
        const Scratch scratch;
        const Definitions& definitions = Definitions::builtIn(Edition::Registered);
        const std::string parts = "mark = 8 0 mark S 9 98\n";
        must(writeFile(scratch / "a.txt", asBytes(parts + R"(level 0 A { fill 0 0 64 64 1 plan 3 5 { "= " " S" } })")));
        const MapSet maps = must(starter::buildLevels(scratch.path(), definitions));
        const Map& map = *maps.find(0);
        QCOMPARE(map.at(Plane::Walls, {3, 5}), 8);
        QCOMPARE(map.at(Plane::Walls, {4, 5}), 1);
        QCOMPARE(map.at(Plane::Walls, {4, 6}), 9);
        QCOMPARE(map.at(Plane::Objects, {4, 6}), 98);

        must(writeFile(scratch / "a.txt", asBytes(parts + "level 0 A plan 63 0 { == }")));
        QCOMPARE(errorOf(starter::buildLevels(scratch.path(), definitions)),
                 pathText(scratch / "a.txt") + ", line 2: this is outside the map");
    }

    void aMistakeInASourceIsBlamedOnItsLine() {
        const Scratch scratch;
        must(writeFile(scratch / "a.txt", asBytes("paint red { 32 }\nsprite 0 ball 0 9 0 8 8 8 blue\n")));
        QCOMPARE(errorOf(starter::drawArtwork(scratch.path(), {})),
                 pathText(scratch / "a.txt") + ", line 2: there is no paint \"blue\"");
    }
};

WW_TEST(StarterSetTest)
#include "starter_set_test.moc"
