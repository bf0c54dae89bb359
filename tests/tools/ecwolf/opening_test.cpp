#include "engine/art/game_art.h"
#include "formats/base/text.h"
#include "formats/storage/zip.h"
#include "tests/support/ecwolf/lumps.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/ecwolf/mod.h"
#include "tools/ecwolf/stock_names.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ww::test {

class EcWolfOpeningTest : public QObject {
    Q_OBJECT

    static QString mistakesOf(const Project& project) {
        QStringList lines;
        for (const Error& mistake : project.set().report.mistakes)
            lines << text(mistake.describe());
        return lines.join('\n');
    }

private slots:
    void readsEachKindOfContainer_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"harbour.pk3", "harbour.zip", "harbour"})
            QTest::newRow(name) << name;
    }

    void readsEachKindOfContainer() {
        QFETCH(QString, name);
        const Scratch scratch;
        const Project project = must(Project::open(writeMod(harbourLumps(), scratch / name.toStdString())));
        const Definitions& game = project.definitions();
        QCOMPARE(mistakesOf(project), "");
        QCOMPARE(text(game.slotName(0) + ' ' + project.set().findMap(0)->name), "QUAY The Quay");
        QCOMPARE(game.nextSlot(0, false), 1);
        QCOMPARE(game.nextSlot(1, false), kEndOfGame);
        QCOMPARE(game.level(0).parSeconds, 45);
        QCOMPARE(game.level(0).music, 9);
        QCOMPARE(text(game.describeObject(312)), "Standing Crab, facing west");
        QCOMPARE(game.tile(70).keys, game.of(game.object(300).pickup).keys);
        QCOMPARE(game.tile(54).kind, TileKind::Void);
    }

    void showsTheModsPicturesWhereECWolfWould() {
        FileContents lumps = harbourLumps();
        lumps["hires/WOOD2.png"] = plainPng(128, 128, 9);
        lumps["patches/half.png"] = plainPng(64, 128, 12);
        lumps["textures.txt"] = textLump("Texture BRICK2, 128, 128 { XScale 2 YScale 2 Patch HALF, 64, 0 }");
        const Project project = modOf(lumps);
        const GameArt art(project.definitions(), &project.set());
        QCOMPARE(art.face(60, Direction::North).image.at(5, 5), 100);
        QCOMPARE(art.face(60, Direction::East).size(), 128);
        QCOMPARE(art.face(60, Direction::West).image.at(63, 0), 0);
        QCOMPARE(art.face(60, Direction::West).image.at(64, 0), 12);
        const IndexedImage& crab = art.object(310).image;
        QVERIFY(crab.isOpaque(16, 48) && crab.isOpaque(47, 63) && !crab.isOpaque(15, 48) && !crab.isOpaque(16, 47));
    }

    void readsNoPictureUntilItIsShown() {
        int reads = 0;
        FileContents lumps = harbourLumps();
        lumps["textures/kelp.png"] = Blob::deferred(1, [&reads]() -> Result<Bytes> {
            ++reads;
            return fail("unreadable");
        });
        const Project project = modOf(lumps);
        QCOMPARE(reads, 0);
        QVERIFY(GameArt(project.definitions(), &project.set()).tile(60).isStandIn);
        QCOMPARE(reads, 1);
    }

    void namesEveryStockChunk() {
        const std::vector<std::string> sprites = stockSpriteNames(Edition::Registered);
        QCOMPARE(sprites.size(), 436U);
        QCOMPARE(text(sprites[wolfenstein().of(ActorKind::Hans).firstSprite]), "HANSA0");
        QCOMPARE(text(sprites[wolfenstein().of(ActorKind::Guard).row(State::Dead).sprite]), "GARDN0");
        QCOMPARE(stockEffectNames(Edition::Registered).size(), 87U);
    }

    void letterCaseLineEndsAndCommentsDoNotMatter() {
        const Project plain = modOf(harbourLumps());
        for (const char* lineEnd : {"\r\n", "\r", " /* \" { */ // }\n\n"}) {
            FileContents lumps;
            for (const auto& [name, bytes] : harbourLumps()) {
                QString script = text(asText(bytes.view())).replace("\n", lineEnd);
                for (const char* word :
                     {"actor", "states", "goto", "tiles", "include", "next", "lock", "A_Chase", "playeruse"})
                    script.replace(word, QString(word).toUpper());
                lumps[upperCased(name)] =
                    name.ends_with(".txt") ? textLump("\xEF\xBB\xBF" + script.toStdString()) : bytes;
            }
            const Project varied = modOf(lumps);
            QCOMPARE(mistakesOf(varied), "");
            QVERIFY(varied.definitions() == plain.definitions());
        }
    }

    void listsAMistakeAndGoesOn_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("mistake");
        QTest::newRow("duration") << "decorate.0" << "actor A {\n states { Spawn: TNT1 A soon } }\nactor B {}"
                                  << "decorate.0, line 2: expected a duration, but found \"soon\"";
        QTest::newRow("parent") << "decorate.0" << "\nactor A : Nobody {}"
                                << "decorate.0, line 2: there is no class \"Nobody\" before this one to inherit from";
        QTest::newRow("label") << "decorate.0" << "actor A { states { Spawn: TNT1 A 1\n goto Far } }"
                               << "decorate.0, line 2: there is no label \"far\" to go to";
        QTest::newRow("loop") << "decorate.0" << "#include \"DECORATE.0\""
                              << "decorate.0, line 1: \"DECORATE.0\" includes itself, in a loop";
        QTest::newRow("way out") << "decorate.0" << "#include \"../secret.txt\""
                                 << "decorate.0, line 1: the path \"../secret.txt\" leads out of the mod";
        QTest::newRow("quote") << "mapinfo.0" << "map \"X\n" << "mapinfo.0, line 1: this string has no closing quote";
        QTest::newRow("lock") << "lockdefs.0" << "lock 255 { GoldKey }"
                              << "lockdefs.0, line 1: 255 is not a whole number from 1 to 254";
        QTest::newRow("too long") << "sndinfo.0" << QString(kMaxScriptBytes + 1, ' ') << "sndinfo.0: ";
        QTest::newRow("level") << "maps/bad.wad" << "PWAD" << "maps/bad.wad, offset 0x0: this is not a WAD";
    }

    void listsAMistakeAndGoesOn() {
        QFETCH(QString, file);
        QFETCH(QString, script);
        QFETCH(QString, mistake);
        FileContents lumps = harbourLumps();
        lumps[file.toStdString()] = textLump(script.toStdString());
        const Project project = modOf(lumps);
        QCOMPARE(mistakesOf(project).left(mistake.size()), mistake);
        QCOMPARE(project.set().report.mistakes.size(), 1U);
        QCOMPARE(project.definitions().of(project.definitions().object(310).actor).score, 150);
    }

    void aMistakeInATranslatorCostsOneEntry() {
        FileContents lumps = harbourLumps();
        lumps["xlat/harbour.txt"] = textLump(
            "tiles {\n tile 60 { texturenorth = \"KELP\" }\n zone 150 {}\n}\nthings { {300, Crab} {310, Crab, 4, 0, 0} "
            "}");
        const Project project = modOf(lumps);
        QCOMPARE(mistakesOf(project),
                 "xlat/harbour.txt, line 2: expected \";\", but found \"}\"\nxlat/harbour.txt, line 5: expected \",\", "
                 "but found \"}\"");
        QCOMPARE(project.definitions().tile(150).kind, TileKind::Floor);
        QCOMPARE(project.definitions().object(310).kind, ObjectKind::Enemy);
    }

    void namesWhatItCannotUnpackAndRefusesABomb() {
        const Scratch scratch;
        const auto patched = [&](std::size_t field, std::uint8_t value) {
            Bytes zip = must(writeZip({{"maps/quay.wad", harbourLumps().at("maps/quay.wad")}}));
            zip[asText(zip).find("PK\1\2") + field] = value;
            must(writeFile(scratch / "bad.pk3", zip));
            return errorOf(Project::open(scratch / "bad.pk3"));
        };
        constexpr std::size_t kMethodAt = 10;
        constexpr std::size_t kTopOfSizeAt = 27;
        QCOMPARE(patched(kMethodAt, 9),
                 "maps/quay.wad: is compressed with Deflate64, which cannot be read; zip it again with Deflate");
        QVERIFY(patched(kTopOfSizeAt, 0x70).endsWith("bytes, over the limit of 134217728"));
    }

    void hasTheTotalsThatECWolfCounts() {
        WW_NEED_DATA();
        const QString pk3 = pathText(dataPath("data/ecwolf/tide.pk3"));
        const auto mapsOf = [](const QString& json) {
            return QJsonDocument::fromJson(json.toUtf8()).object()["maps"].toArray();
        };
        const QJsonArray wanted = mapsOf(text(asText(must(readFile(dataPath("data/ecwolf/tide.json"))))));
        const QJsonArray listed = mapsOf(runCli({"info", pk3, "--json"}).out);
        QCOMPARE(listed.size(), 3);
        for (int slot = 0; slot < listed.size(); ++slot) {
            const QString lump = wanted[slot]["lump"].toString();
            QCOMPARE(listed[slot]["lump"].toString(), lump);
            QCOMPARE(listed[slot]["name"], wanted[slot]["title"]);
            const QJsonArray totals = mapsOf(runCli({"stats", pk3, "--map", lump.toLower(), "--json"}).out);
            for (const char* field : {"kills", "treasures", "secrets"})
                QCOMPARE(totals[0][field], wanted[slot][field]);
            QCOMPARE(runCli({"solve", pk3, "--map", lump}).status, 0);
        }
    }
};

WW_TEST(EcWolfOpeningTest)

}  // namespace ww::test

#include "opening_test.moc"
