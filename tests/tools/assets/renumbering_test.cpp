#include "tests/support/test.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/asset_uses.h"
#include "tools/assets/figures.h"
#include "tools/assets/links.h"
#include "tools/assets/listing.h"
#include "tools/assets/references.h"
#include "tools/assets/text_pages.h"
#include "tools/bundled/starter_set.h"

#include <random>

using namespace ww;
using namespace ww::test;

class RenumberingTest : public QObject {
    Q_OBJECT

    /// All that a player sees and hears of a shelf, found through the maps and definitions as the engine finds it.
    static std::vector<Bytes> experienceOf(const Project& project, Shelf shelf) {
        const Definitions& game = project.definitions();
        const GameArt art(game, &project.set());
        std::vector<Bytes> seen;
        const auto hear = [&](Shelf from, int number) {
            const Blob data = assetAt(project.set(), {from, number}).value_or(Asset()).data;
            seen.emplace_back(data.view().begin(), data.view().end());
        };
        const auto hearEffect = [&](int number) {
            hear(Shelf::AdLibEffects, number);
            hear(Shelf::SpeakerEffects, number);
            hear(Shelf::Samples, game.sounds.contains(number) ? game.sounds.at(number).sample : -1);
        };
        for (const int slot : project.set().usedSlots()) {
            const Map& map = *project.set().findMap(slot);
            hear(Shelf::Music, game.level(slot).music);
            for (const TilePos pos : shelf <= Shelf::Sprites ? map.tiles() : TileRect()) {
                const Code code = map.at(Plane::Walls, pos);
                if (game.object(map.at(Plane::Objects, pos)).sprite >= 0)
                    seen.push_back(art.object(map.at(Plane::Objects, pos)).image.pixels);
                if (shelf == Shelf::Walls && game.tile(code).kind <= TileKind::Door && (pos.x + pos.y) % 3 == 0) {
                    seen.push_back(art.tile(code, Facing::EastWest).image.pixels);
                    seen.emplace_back(game.tile(code).name.begin(), game.tile(code).name.end());
                    // What the DOS game shows, which reads no definitions.
                    hear(Shelf::Walls, game.tile(code).kind == TileKind::Wall ? 2 * (code - 1) : -1);
                }
            }
        }
        for (const ActorKind kind : {ActorKind::Guard, ActorKind::Dog, ActorKind::Officer}) {
            for (const StateRow& row : game.of(kind).states)
                seen.push_back(art.sprite(row.sprite + (row.views == 8 ? 7 : 0)).image.pixels);
            hearEffect(game.of(kind).alertSound);
            std::ranges::for_each(game.of(kind).deathSounds, hearEffect);
        }
        seen.push_back(art.weapon(Weapon::Pistol, 2).image.pixels);
        seen.push_back(art.weapon(Weapon::ChainGun, 4).image.pixels);
        for (const int fixed : {18, 19, 40, game.of(Weapon::Pistol).sound})
            hearEffect(fixed);
        hear(Shelf::Music, 14);
        return seen;
    }

private slots:
    void movingAndRemovingChangeNothingThatIsPlayed_data() {
        QTest::addColumn<int>("number");
        for (const Shelf shelf : {Shelf::Walls, Shelf::Sprites, Shelf::Samples, Shelf::AdLibEffects, Shelf::Music})
            QTest::newRow(infoOf(shelf).prefix.data()) << static_cast<int>(shelf);
    }

    void movingAndRemovingChangeNothingThatIsPlayed() {
        QFETCH(int, number);
        const auto shelf = static_cast<Shelf>(number);
        std::mt19937 random(number);
        const Scratch folder;
        Project project = starterProject();
        must(project.saveAs(folder / "mod"));
        const std::vector<Bytes> before = experienceOf(project, shelf);
        int done = 0;
        for (int tries = 0; done < 6 && tries < 400; ++tries) {
            const std::map<int, AssetUses> uses = done % 3 == 1 ? usesOn(project, shelf) : std::map<int, AssetUses>();
            const auto count = assetsOn(project.set(), shelf).size();
            const AssetPlace place{shelf, static_cast<int>(random() % count)};
            Project trial = project;
            const bool worked = done % 3 == 0 ? moveAsset(trial, place, static_cast<int>(random() % count)).has_value()
                                : done % 3 == 1
                                    ? uses.at(place.number).isUnused() && removeAssets(trial, shelf, {place.number})
                                    : duplicateAsset(trial, place).has_value();
            if (!worked)
                continue;
            ++done;
            must(trial.save());
            project = must(Project::open(folder / "mod"));
            QVERIFY2(experienceOf(trial, shelf) == before && experienceOf(project, shelf) == before,
                     qPrintable(QString("step %1, %2").arg(done).arg(text(describe(place)))));
        }
        QCOMPARE(done, 6);
    }

    void spritesStayRightWhenTheirCountIsAnEarlyVersions() {
        const Scratch folder;
        Project project = starterProject();
        must(project.saveAs(folder / "mod"));
        const auto looks = [](const Project& mod) {
            const GameArt art(mod.definitions(), &mod.set());
            std::vector<IndexedImage> images{art.weapon(Weapon::Knife, 0).image};
            for (const ActorKind kind : {ActorKind::Guard, ActorKind::Hans, ActorKind::General, ActorKind::Hero})
                images.push_back(art.sprite(mod.definitions().of(kind).states.back().sprite).image);
            return images;
        };
        const std::vector<IndexedImage> before = looks(project);
        for (const int count : {434, 388, 387}) {
            std::vector<int> numbers = count == 388 ? must(findFigure(project, "dog")).sprites() : std::vector<int>();
            for (int scenery = 2; project.set().swap->spriteCount() - std::ssize(numbers) > count; ++scenery)
                numbers.push_back(scenery);
            must(removeAssets(project, Shelf::Sprites, numbers));
            QCOMPARE(project.set().swap->spriteCount(), count);
            QVERIFY(looks(project) == before);
            must(project.save());
            QVERIFY(looks(must(Project::open(folder / "mod"))) == before);
        }
    }

    void aRemovedAssetLeavesNothingDangling() {
        Project project = starterProject();
        const int tiles = usesOn(project, Shelf::Walls).at(0).maps[1] + usesOn(project, Shelf::Walls).at(36).maps[1];
        must(removeAssets(project, Shelf::Walls, {36}));
        QCOMPARE(usesOn(project, Shelf::Walls).at(0).maps[1], tiles);
        must(removeAssets(project, Shelf::AdLibEffects, {project.definitions().of(ActorKind::Guard).alertSound}));
        QCOMPARE(project.definitions().of(ActorKind::Guard).alertSound, -1);
        must(removeAssets(project, Shelf::Music, {project.definitions().level(0).music}));
        QCOMPARE(project.definitions().level(0).music, 0);
        must(removeAssets(project, Shelf::Sprites, must(findFigure(project, "dog")).sprites()));
        QCOMPARE(project.definitions().of(ActorKind::Dog).firstSprite, -1);
        QCOMPARE(project.definitions().of(ActorKind::Ss).firstSprite, 99);
    }

    void refusesWhatCannotBeKeptRight() {
        Project project = starterProject();
        QCOMPARE(errorOf(removeAssets(project, Shelf::Sprites, {52})),
                 "sprites 50 to 57 belong to \"Guard\", and must stay together in their order");
        QCOMPARE(errorOf(moveAsset(project, {Shelf::Music, 14}, 2)),
                 "the game finds track 14 by its number, so it must stay where it is");
        QVERIFY(!moveAsset(project, {Shelf::Walls, 0}, 40) && !moveAsset(project, {Shelf::Walls, 0}, 100));
    }

    void namesLinksAndFloorsGoWithAWall() {
        Project project = starterProject();
        must(renameAsset(project, {Shelf::Walls, 2}, "Mine"));
        const ImportOptions options{.darkTwin = true, .matching = {Dither::Ordered, must(parseColourSet("1-3,9"))}};
        setLink(project, {{Shelf::Walls, 2}, "mine.png", options});
        project.set().findMap(0)->set(Plane::Flats, {1, 1}, 0x0402);
        QCOMPARE(must(moveAsset(project, {Shelf::Walls, 2}, 10)).number, 10);
        QCOMPARE(listShelf(project, Shelf::Walls)[10].name, "Mine");
        QVERIFY(findLink(project, {Shelf::Walls, 10})->options == options);
        QCOMPARE(project.set().findMap(0)->at(Plane::Flats, {1, 1}), 0x020A);
    }

    void aLinkKeepsItsArrangement() {
        Project project = starterProject();
        const ImportOptions options{.arranging = {0b1010, {{2, 40}, {10, kDrumKit}}, true, 90}};
        setLink(project, {{Shelf::Music, 2}, "song.mid", options});
        QVERIFY(findLink(project, {Shelf::Music, 2})->options == options);
    }

    void textsFollowTheirPictures() {
        Project project = starterProject();
        const int chunk = assetsOn(project.set(), Shelf::Texts).front().first;
        storeAsset(project, {Shelf::Texts, chunk},
                   {Blob(textChunkOf("^P\n^G16,5,5\n^t 5, 5, 100, 5\n^G1,1,3\n^;^G1,1,9\n^E")), ChunkKind::Text});
        QVERIFY(usesOn(project, Shelf::Pictures).at(100).others.contains("Text 138"));
        must(removeAssets(project, Shelf::Pictures, {3}));
        QCOMPARE(editableText(assetAt(project.set(), {Shelf::Texts, chunk - 1})->data.view()),
                 "^P\n^G16,5,4\n^t 5, 5, 99, 5\n^;G1,1,3\n^;^G1,1,9\n^E");
    }

    void findsUsesThroughWhatIsThrownDroppedAndHeard() {
        Project project = starterProject();
        for (const int slot : {1, 2})
            project.set().maps->set(slot, Map::blank("", 64, 64));
        Map map = Map::blank("Only", 64, 64);
        const Definitions& game = project.definitions();
        const Code doctor =
            *game.findObject([](const ObjectDef& object) { return object.actor == ActorKind::Schabbs; });
        map.set(Plane::Objects, {3, 3}, doctor);
        map.set(Plane::Objects, {4, 3}, 108);
        project.set().maps->set(0, map);
        const auto sprites = usesOn(project, Shelf::Sprites);
        const AssetUses& needle = sprites.at(game.of(ActorKind::Needle).firstSprite);
        QVERIFY(needle.maps == (std::map<int, int>{{0, 1}}) && needle.codes.contains({Plane::Objects, doctor}));
        QVERIFY(!sprites.at(28).isUnused() && !sprites.at(421).isUnused() && !sprites.at(57).isUnused());
        QVERIFY(sprites.at(99).isUnused() && sprites.at(99).actors == std::set<std::string>{"Dog"});
        const auto samples = usesOn(project, Shelf::Samples);
        QVERIFY(!samples.at(0).isUnused() && samples.at(1).isUnused() && !samples.at(2).isUnused());
        const auto tracks = usesOn(project, Shelf::Music);
        QVERIFY(tracks.at(3).maps.contains(0) && tracks.at(1).isUnused() && summaryOf(tracks.at(14)) == "the menu");
    }
};

WW_TEST(RenumberingTest)
#include "renumbering_test.moc"
