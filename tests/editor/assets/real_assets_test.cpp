#include "editor/assets/asset_pictures.h"
#include "tests/editor/assets/browser_driver.h"

#include <QLineEdit>
#include <QTreeWidget>

using namespace ww;
using namespace ww::test;

class RealAssetsTest : public QObject {
    Q_OBJECT

    using Browser = BrowserDriver::Browser;

    std::unique_ptr<Scratch> m_scratch;

    Project copyOf(std::string_view folder) { return must(Project::open(m_scratch->copyOf(dataPath(folder)))); }

private slots:
    void initTestCase() { WW_NEED_DATA(); }
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void namesAndAnimatesTheShareware() {
        BrowserDriver editor(Browser::Graphics, copyOf("data/shareware"));
        editor.pick(Shelf::Pictures, 96);
        QCOMPARE(editor.label("title"), "Title screen");
        editor.pick(Shelf::Texts, 0);
        QCOMPARE(editor.label("problems"), "");
        editor.pick(Shelf::Sprites, 0);
        QTest::keyClicks(&editor.part<QLineEdit>("search"), "guard patrol 1, left 60");
        QCOMPARE(editor.label("title"), "Guard, patrol 1, left");
        editor.key("Space");
        QTRY_COMPARE_WITH_TIMEOUT(editor.part<PictureStrip>("preview").items().at(0).caption, "Sprite 68", 60'000);
    }

    void knowsWhatTheFirstVersionLacks() {
        BrowserDriver editor(Browser::Graphics, copyOf("data/wild/shareware-1.0"));
        editor.import("add", editor.png("moss.png", sampleImage(64, 64, 3)));
        QCOMPARE(editor.label("title"), "Moss");
        QCOMPARE(editor.label("useNote"), "Wall code 29");
        editor.pick(Shelf::OtherChunks, 0);
        QCOMPARE(editor.label("title"), "Version 1.0 demo 0");
    }

    void namesTheSharewaresMusic() {
        BrowserDriver editor(Browser::Audio, copyOf("data/shareware"));
        editor.pick(Shelf::Music, 3);
        QCOMPARE(editor.label("title"), "Get Them Before They Get You");
        QVERIFY(editor.label("details").contains("1:20"));
    }

    void showsAndImportsSpearsTitleInItsOwnPalette() {
        BrowserDriver editor(Browser::Graphics, copyOf("data/wild/spear-demo"));
        for (const auto& [chunk, title, size] : {std::tuple(3, "Menu backdrop", "320×200"),
                                                 {76, "Status bar", "320×40"},
                                                 {127, "Loading sign", "224×48"},
                                                 {75, "Title, bottom", "320×120"},
                                                 {74, "Title, top", "320×80"}}) {
            editor.pickNumber(Shelf::Pictures, chunk);
            QCOMPARE(editor.label("title"), title);
            QVERIFY2(editor.label("details").contains(size), qPrintable(editor.label("details")));
        }
        const GraphicsFile graphics = *editor.set().graphics;
        const Palette own = *graphics.paletteInChunk(graphics.chunksOfKind(ChunkKind::Palette).at(0));
        const QImage shown = editor.part<PictureStrip>("preview").items().at(0).image;
        QCOMPARE(shown, toQImage(*graphics.pictureInChunk(74), own));
        editor.import("replace", editor.png("title.png", shown.mirrored().convertToFormat(QImage::Format_RGB32)),
                      [](QDialog& dialog) { QVERIFY(notesOf(dialog).contains("Every colour is in the palette")); });
        QCOMPARE(editor.part<PictureStrip>("preview").items().at(0).image, shown.mirrored());
        editor.checkOneStep();
    }

    void aNewWallLeavesEveryOtherTileAsItLooks_data() {
        QTest::addColumn<QString>("folder");
        for (const char* name : {"end-of-destiny", "scoot-hard", "spear-demo", "shareware-1.0"})
            QTest::newRow(name) << QString("data/wild/") + name;
    }

    void aNewWallLeavesEveryOtherTileAsItLooks() {
        QFETCH(QString, folder);
        BrowserDriver editor(Browser::Graphics, copyOf(folder.toStdString()));
        const GameArt before = editor.document().art();
        editor.import("add", editor.png("new.png", sampleImage(64, 64, 3)));
        const int page = editor.part<ShelfView>().currentEntry()->place.number;
        const Project saved = editor.saved();
        const GameArt after(saved.definitions(), &saved.set());
        for (const Code code : before.definitions().tileCodes()) {
            const TileDef& tile = before.definitions().tile(code);
            // The game takes a wall's pages from its code, so one that had only a door's gets the new ones.
            if (before.hasTile(code) && (tile.kind == TileKind::Door || tile.page < page))
                QVERIFY2(after.tile(code).image == before.tile(code).image, tile.name.c_str());
        }
    }

    void aModsOwnDoorsFollowARemovedWall() {
        BrowserDriver editor(Browser::Graphics, copyOf("data/wild/end-of-destiny"));
        const GameArt before = editor.document().art();
        editor.prompts().willAnswer("Remove and Renumber");
        editor.command("remove");
        for (const Code door : {90, 92, 102})
            QVERIFY(editor.document().art().tile(door).image == before.tile(door).image);
    }

    void everythingComesBackUnchanged_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("sounds");
        QTest::newRow("shareware art") << "data/shareware" << false;
        QTest::newRow("shareware sound") << "data/shareware" << true;
        QTest::newRow("Spear art") << "data/wild/spear-demo" << false;
        QTest::newRow("1.0 sound") << "data/wild/shareware-1.0" << true;
        QTest::newRow("hi-res art") << "data/wild/scoot-hard" << false;
        QTest::newRow("a port's sound") << "data/wild/scoot-hard" << true;
    }

    void everythingComesBackUnchanged() {
        QFETCH(QString, folder);
        QFETCH(bool, sounds);
        BrowserDriver editor(sounds ? Browser::Audio : Browser::Graphics, copyOf(folder.toStdString()));
        const Scratch files;
        editor.exportAll("For Editing", files.path());
        QStringList changed;
        qsizetype unchanged = 0;
        editor.import("importFolder", files.path(), [&](QDialog& dialog) {
            for (QTreeWidgetItemIterator row(&EditorDriver::child<QTreeWidget>(dialog)); *row != nullptr; ++row) {
                if ((*row)->text(1) == "Unchanged")
                    ++unchanged;
                else
                    changed << (*row)->text(0) + ' ' + (*row)->text(1);
            }
        });
        QVERIFY2(changed.isEmpty(), qPrintable(changed.join('\n')));
        QCOMPARE(unchanged, std::ssize(entriesOf(files.path())));
        QVERIFY(!editor.document().isModified());
    }
};

WW_TEST(RealAssetsTest)
#include "real_assets_test.moc"
