#include "tests/editor/assets/browser_driver.h"

using namespace ww;
using namespace ww::test;

class LinksTest : public QObject, GraphicsFixture {
    Q_OBJECT

    QStringList keys() {
        QStringList list;
        for (const auto& [key, source] : m_editor->document().project().settings().links)
            list << text(key);
        return list;
    }
    Path link(Shelf shelf, int number, const IndexedImage& image, const BrowserDriver::Look& look = {}) {
        const Path path = m_editor->png("linked.png", image);
        m_editor->pickNumber(shelf, number);
        m_editor->import("link", path, look);
        return path;
    }
    void remove(Shelf shelf, int number) {
        m_editor->pickNumber(shelf, number);
        m_editor->prompts().willAnswer("Remove and Renumber");
        m_editor->command("remove");
    }

private slots:
    void init() { open(sampleSet()); }
    void cleanup() { m_editor.reset(); }

    void followsAFileUntilUnlinked() {
        link(Shelf::Walls, 2, sampleImage(64, 64, 20));
        QVERIFY(m_editor->label("details").contains("linked.png"));
        for (const int seed : {21, 22}) {
            m_editor->png("linked.png", sampleImage(64, 64, seed));
            QTRY_VERIFY_WITH_TIMEOUT(swap().wall(2) == sampleImage(64, 64, seed), 60'000);
        }
        m_editor->key("Ctrl+Z");
        QVERIFY(swap().wall(2) == sampleImage(64, 64, 21));
        m_editor->command("unlink");
        QCOMPARE(keys(), QStringList());
    }

    void keepsItsOptions() {
        link(Shelf::Walls, 0, sampleImage(32, 32, 1), [](QDialog& dialog) { toggleBox(dialog, "scale"); });
        QCOMPARE(keys(), QStringList("wall/0 twin unscaled"));
        const auto twin = swap().wall(1);
        const IndexedImage next = sampleImage(32, 32, 2);
        m_editor->png("linked.png", next);
        QTRY_VERIFY_WITH_TIMEOUT(swap().wall(1) != twin, 60'000);
        for (int x = 0; x < 32; ++x)
            QCOMPARE(swap().wall(0)->at(32 + x, 0), next.at(x, 0));
    }

    void aTwinThatIsReplacedByHandLeavesTheLink() {
        link(Shelf::Walls, 0, sampleImage(64, 64, 1));
        m_editor->pick(Shelf::Walls, 1);
        m_editor->import("replace", m_editor->png("dark.png", sampleImage(64, 64, 2)));
        QCOMPARE(keys(), QStringList("wall/0"));
        m_editor->png("linked.png", sampleImage(64, 64, 3));
        QTRY_VERIFY_WITH_TIMEOUT(swap().wall(0) == sampleImage(64, 64, 3), 60'000);
        QVERIFY(swap().wall(1) == sampleImage(64, 64, 2));
    }

    void leavesATwinThatHasItsOwnFile() {
        link(Shelf::Walls, 0, sampleImage(64, 64, 1));
        m_editor->pick(Shelf::Walls, 1);
        m_editor->import("link", m_editor->png("dark.png", sampleImage(64, 64, 2)));
        m_editor->png("linked.png", sampleImage(64, 64, 3));
        QTRY_VERIFY_WITH_TIMEOUT(swap().wall(0) == sampleImage(64, 64, 3), 60'000);
        QVERIFY(swap().wall(1) == sampleImage(64, 64, 2));
    }

    void outlastsAFileThatIsBrokenAndThenMissing() {
        const Path path = link(Shelf::Sprites, 2, sampleSprite(64, 5));
        m_editor->file("linked.png", asBytes("half"));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->status().startsWith("Could not reload linked.png"), 60'000);
        std::filesystem::remove(path);
        m_editor->pick(Shelf::Sprites, 0);
        m_editor->pick(Shelf::Sprites, 2);
        QCOMPARE(m_editor->label("warnings"), "The linked file is missing.");
        QVERIFY(swap().sprite(2) == sampleSprite(64, 5));
        m_editor->png("linked.png", sampleSprite(64, 6));
        QTRY_VERIFY_WITH_TIMEOUT(swap().sprite(2) == sampleSprite(64, 6), 60'000);
    }

    void movesWithItsAsset() {
        link(Shelf::Pictures, 4, sampleImage(24, 10, 7));
        m_editor->pick(Shelf::Fonts, 0);
        m_editor->import("add", m_editor->file("font.bin", m_editor->set().graphics->chunks[1].data.view()));
        QCOMPARE(keys(), QStringList("graphic/5"));
        remove(Shelf::Pictures, 3);
        remove(Shelf::Pictures, 3);
        QCOMPARE(keys(), QStringList("graphic/3"));
        m_editor->png("linked.png", sampleImage(24, 10, 8));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->set().graphics->picture(0) == sampleImage(24, 10, 8), 60'000);
        remove(Shelf::Pictures, 3);
        QCOMPARE(keys(), QStringList());
        m_editor->key("Ctrl+Z");
        QCOMPARE(keys(), QStringList("graphic/3"));
    }

    void movesWithAWallByTwoPages() {
        link(Shelf::Walls, 2, sampleImage(64, 64, 7));
        remove(Shelf::Walls, 1);
        QCOMPARE(keys(), QStringList("wall/0 twin"));
    }

    void endsWhenTheAssetIsReplaced() {
        link(Shelf::Sprites, 2, sampleSprite(64, 5));
        m_editor->import("replace", m_editor->png("other.png", sampleSprite(64, 6)));
        QCOMPARE(keys(), QStringList());
    }

    void reloadsWhenTheSetIsOpened() {
        link(Shelf::Sprites, 2, sampleSprite(64, 5));
        const Project saved = m_editor->saved();
        QVERIFY(pathFromUtf8(saved.settings().links.begin()->second).is_relative());
        giveKeyboardTo(m_editor->window());
        m_editor->press("Ctrl+N");
        m_editor->finishJobs();
        QCOMPARE(keys(), QStringList());
        m_editor->png("linked.png", sampleSprite(64, 6));
        m_editor->prompts().willChoose(saved.location()->container / "GAMEMAPS.WL6");
        m_editor->press("Ctrl+O");
        QTRY_VERIFY_WITH_TIMEOUT(swap().sprite(2) == sampleSprite(64, 6), 60'000);
        QVERIFY(m_editor->document().isModified());
    }
};

WW_TEST(LinksTest)
#include "links_test.moc"
