#include "tools/content/merge.h"
#include "tests/support/open_set.h"
#include "tests/support/property.h"
#include "tests/tools/exchange/helpers.h"
#include "tools/content/difference.h"

#include <QImage>
#include <QJsonDocument>

namespace ww::test {

class MergeTest : public QObject {
    Q_OBJECT

    struct Sides : Scratch {
        GameSet base = walledSet();
        GameSet ours = base;
        GameSet theirs = base;

        [[nodiscard]] QString saved(const GameSet& set, std::string_view name) const {
            return exists(*this / name) ? pathText(*this / name) : pathText(writeSetFiles(set, *this / name));
        }
        [[nodiscard]] ProgramRun diff(const QStringList& options = {}) const {
            return runCli(QStringList{"diff", saved(base, "base"), saved(ours, "ours")} + options);
        }
        [[nodiscard]] ProgramRun merge(const QStringList& options = {}) const {
            return runCli(QStringList{"merge", saved(base, "base"), saved(ours, "ours"), saved(theirs, "theirs"), "-o",
                                      pathText(*this / "out")} +
                          options);
        }
        [[nodiscard]] GameSet result() const { return must(openGameSet(*this / "out")); }
    };

private slots:
    void diffIsSilentForTheSameContent() {
        const Sides sides;
        const ProgramRun run = sides.diff();
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "");
    }

    void diffListsAndDrawsCellsAndAssets() {
        Sides sides;
        sides.ours.findMap(0)->set(Plane::Walls, {2, 0}, 12);
        sides.ours.findMap(0)->name = "<b>\"&";
        sides.ours.maps->set(1, std::nullopt);
        must(sides.ours.swap->setSprite(1, sampleSprite(64, 5)));
        sides.ours.audio.reset();
        const ProgramRun run = sides.diff({"-o", pathText(sides / "diff.png")});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "AUDIOT: only in A\nmap 0 (E1M1): 1 cell changed\n  name: \"" +
                              text(sides.base.findMap(0)->name) +
                              "\" -> \"<b>\"&\"\n  walls at 2,0: 1 (Grey stone 1) -> 12 (Wood)\nmap 1 (E1M2): removed\n"
                              "sprite 1: added\n");
        const QImage picture(pathText(sides / "diff.png"));
        QCOMPARE(picture.pixelColor(12 + 2 * 16, 12 + 24 + 8), QColor(Qt::yellow));

        const auto json = QJsonDocument::fromJson(sides.diff({"--json"}).out.toUtf8());
        QCOMPARE(json["maps"][0]["b"]["name"].toString(), "<b>\"&");
        QCOMPARE(json["maps"][0]["cells"][0]["x"].toInt(), 2);
    }

    void joinsEditsThatDoNotMeet() {
        Sides sides;
        GameSet both = sides.base;
        for (GameSet* set : {&sides.ours, &both}) {
            set->findMap(0)->set(Plane::Walls, {1, 0}, 5);
            must(set->swap->setWall(0, sampleImage(64, 64, 50)));
        }
        for (GameSet* set : {&sides.theirs, &both}) {
            set->findMap(0)->set(Plane::Walls, {2, 0}, 6);
            set->findMap(0)->name = "Renamed";
            set->maps->set(4, sampleMap("New", 4));
            must(set->swap->setWall(3, sampleImage(64, 64, 51)));
            set->audio->setSpeakerEffect(5, {1, {9, 9}});
        }
        sides.ours.audio.reset();
        sides.theirs.graphics.reset();
        QCOMPARE(sides.merge().status, 0);
        QVERIFY(compareSets(sides.result(), both).empty());
    }

    void reportsConflictsByCell() {
        Sides sides;
        sides.ours.findMap(0)->set(Plane::Walls, {3, 0}, 5);
        sides.theirs.findMap(0)->set(Plane::Walls, {3, 0}, 6);
        sides.theirs.findMap(0)->set(Plane::Walls, {4, 0}, 7);
        sides.ours.findMap(1)->name = "Kept";
        sides.theirs.maps->set(1, std::nullopt);
        sides.ours.swap->setSound(0, {1});
        sides.theirs.swap->setSound(0, {2});
        const ProgramRun run = sides.merge();
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out,
                 "conflict: map 0, walls at 3,0: base 1, ours 5, theirs 6\n"
                 "conflict: map 1: changed on both sides\nconflict: sample 0: changed on both sides\n");
        QCOMPARE(sides.result().findMap(0)->at(Plane::Walls, {3, 0}), 5);
        QCOMPARE(sides.result().findMap(0)->at(Plane::Walls, {4, 0}), 7);

        QCOMPARE(sides.merge({"--prefer", "theirs"}).status, 0);
        QVERIFY(compareSets(sides.result(), sides.theirs).empty());
    }

    void warnsOfAWallPutOnTheOthersObject() {
        Sides sides;
        sides.ours.findMap(0)->set(Plane::Walls, {9, 9}, 40);
        sides.theirs.findMap(0)->set(Plane::Objects, {9, 9}, 400);
        QCOMPARE(sides.merge().err, "warning: map 0 at 9,9: one side changed the wall and the other the object\n");
    }

    void swappingTheSidesSwapsOnlyTheWinner() {
        WW_PROPERTY([] {
            std::array<GameSet, 3> sets;
            for (GameSet& set : sets) {
                Map map = Map::blank("", 3, 2);
                for (Grid<Code>& plane : map.planes)
                    plane.cells() = *rc::gen::container<Words>(6, rc::gen::element<Code>(0, 1, 2));
                set.maps.emplace().set(0, map);
            }
            ModContent forwards{sets[1]};
            ModContent backwards{sets[2]};
            const MergeReport one = must(mergeContent({sets[0]}, forwards, {sets[2]}, {MergeSide::Ours}));
            const MergeReport other = must(mergeContent({sets[0]}, backwards, {sets[1]}, {MergeSide::Theirs}));
            RC_ASSERT(forwards.set.maps == backwards.set.maps && one.conflictCount() == other.conflictCount());
        });
    }
};

WW_TEST(MergeTest)

}  // namespace ww::test

#include "merge_test.moc"
