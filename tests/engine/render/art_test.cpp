#include "tests/engine/render/stage.h"
#include "tests/support/open_set.h"

#include <set>

using namespace ww;
using namespace ww::test;

namespace {

GameSet realSet(std::string_view folder) {
    return must(openGameSet(dataPath(folder)));
}

bool isStandIn(const GameArt& art, PictureRole role, int index = 0) {
    return art.picture(role, index) == GameArt(art.definitions()).picture(role, index);
}

}  // namespace

class ArtTest : public QObject {
    Q_OBJECT

private slots:
    void standInsTellThingsApart() {
        const GameArt art(wolfenstein());
        std::set<Bytes> seen;
        for (Code code = 1; code <= 63; ++code) {
            QVERIFY(!art.hasTile(code));
            QVERIFY(seen.insert(art.tile(code, Facing::NorthSouth).image.pixels).second);
            QVERIFY(seen.insert(art.tile(code, Facing::EastWest).image.pixels).second);
        }
        for (const Code code : {24, 43, 44, 47, 49, 52, 108, 116, 126, 214, 900, 901})
            QVERIFY(seen.insert(art.object(code).image.pixels).second);
        for (const int view : {1, 2, 4, 6, 7})
            QVERIFY(seen.insert(art.sprite(50 + view).image.pixels).second);
    }

    void everySpriteHasAVisibleStandIn() {
        for (const Edition edition : {Edition::Registered, Edition::Spear}) {
            const GameArt art(Definitions::builtIn(edition));
            for (int number = 0; number < 440; ++number)
                QVERIFY(std::ranges::count(art.sprite(number).image.mask, 1) > 30);
        }
    }

    void renumbersTheFirstShareware() {
        WW_NEED_DATA();
        const GameSet early = realSet("data/wild/shareware-1.0");
        const GameSet late = realSet("data/shareware");
        const GameArt earlyArt(wolfenstein(), &early);
        const GameArt lateArt(wolfenstein(), &late);
        for (const int number : {0, 2, 50, 99, 138, 296, 408, 415, 421})
            QVERIFY2(earlyArt.sprite(number).image.mask == lateArt.sprite(number).image.mask,
                     qPrintable(QString::number(number)));
        QVERIFY(!earlyArt.hasSprite(1));
        QVERIFY(earlyArt.tile(90).image == lateArt.tile(90).image);
        QVERIFY(isStandIn(earlyArt, PictureRole::TallyApostrophe));
        for (const PictureRole role : {PictureRole::StatusDigit, PictureRole::TallyLetter, PictureRole::StatusKey})
            QVERIFY(earlyArt.picture(role, 1) == lateArt.picture(role, 1));
    }

    void findsEachReleasesPictures_data() {
        WW_NEED_DATA();
        QTest::addColumn<QString>("folder");
        for (const char* folder : {"data/shareware", "data/wild/shareware-1.0", "data/wild/spear-demo"})
            QTest::newRow(folder) << folder;
    }

    void findsEachReleasesPictures() {
        QFETCH(QString, folder);
        GameSet set = realSet(folder.toStdString());
        const GameArt art(wolfenstein(), &set);
        auto& chunks = set.graphics->chunks;
        chunks.insert(chunks.begin() + 4, must(GraphicsChunk::fromPicture(IndexedImage::filled(4, 4))));
        const GameArt shifted(wolfenstein(), &set);
        const GameArt standIns(wolfenstein());
        using enum PictureRole;
        const std::vector<std::pair<PictureRole, int>> pictures{
            {StatusBar, 0}, {StatusWeapon, 3}, {StatusKey, 2},    {StatusDigit, 9},
            {Face, 20},     {FaceGrinning, 0}, {Paused, 0},       {TallyHero, 0},
            {TallyHero, 1}, {TallyHero, 2},    {TallyLetter, 25}, {TallyExclamation, 0}};
        for (const auto& [role, index] : pictures) {
            QVERIFY(!isStandIn(art, role, index));
            QCOMPARE(art.picture(role, index).width, standIns.picture(role, index).width);
            QVERIFY(shifted.picture(role, index) == art.picture(role, index));
        }
    }

    void fallsBackItemByItem() {
        WW_NEED_DATA();
        const GameSet whole = realSet("data/shareware");
        GameSet holed = whole;
        holed.graphics.reset();
        holed.swap->wallPages[0] = {};
        holed.swap->wallPages[2] = whole.swap->wallPages[20];
        const GameArt art(wolfenstein(), &holed, &whole);
        QVERIFY(art.tile(1).image == whole.swap->wall(0));
        QVERIFY(art.tile(2).image == whole.swap->wall(20));
        QVERIFY(art.tile(40).image == GameArt(wolfenstein()).tile(40).image);
        QVERIFY(art.picture(PictureRole::StatusBar) == whole.graphics->pictureInChunk(98));
        QVERIFY(!art.hasTile(1) && art.hasTile(2) && art.hasTile(90));
    }

    void fallbackOfTheOtherGameIsRenumbered() {
        WW_NEED_DATA();
        const GameSet shareware = realSet("data/shareware");
        const GameArt art(Definitions::builtIn(Edition::Spear), nullptr, &shareware);
        QVERIFY(art.sprite(54 + 3).image == shareware.swap->sprite(50 + 3));
        QVERIFY(art.object(24).image == shareware.swap->sprite(3));
    }

    void showsAModsExtraWalls() {
        WW_NEED_DATA();
        const GameSet set = realSet("data/wild/end-of-destiny");
        QVERIFY(GameArt(wolfenstein(), &set).tile(68).image == set.swap->wall(134));
    }

    void keepsLargeArtLarge() {
        WW_NEED_DATA();
        const GameSet set = realSet("data/wild/scoot-hard");
        const GameArt art(wolfenstein(), &set);
        QCOMPARE(art.tile(1).size(), 128);
        QCOMPARE(art.weapon(Weapon::Pistol, 0).size(), 128);
    }
};

WW_TEST(ArtTest)
#include "art_test.moc"
