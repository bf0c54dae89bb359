#include "formats/exchange/png.h"
#include "formats/exchange/sheets.h"
#include "tests/support/midi_file.h"
#include "tests/tools/assets/chip_notes.h"
#include "tests/tools/cli/command.h"
#include "tools/assets/figures.h"
#include "tools/bundled/starter_set.h"
#include "tools/pixels/drawing.h"

#include <QImageReader>

using namespace ww;
using namespace ww::test;

class AssetCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CommandBench> m_bench;

    /// Gives what it printed.
    QString run(const QString& line) {
        const ProgramRun done = m_bench->run("asset @mod " + line);
        if (done.status != 0)
            throw std::runtime_error(done.err.toStdString());
        return done.out + done.err;
    }
    Project mod() { return must(Project::open(m_bench->path("mod"))); }
    void write(const char* name, ByteView bytes) { must(writeFile(m_bench->path(name), bytes)); }
    void write(const char* name, const IndexedImage& image) {
        write(name, must(encodePng(image, starterProject().definitions().palette)));
    }
    static IndexedImage sprite(int number) { return *starterSet().swap->sprite(number); }

private slots:
    void init() {
        m_bench = std::make_unique<CommandBench>();
        m_bench->add("mod", starterSet());
    }

    void whatIsExportedComesBackUnchanged() {
        const FileContents before = contentsOf(m_bench->path("mod"));
        for (const QString item :
             {"wall 4 a.png", "sprite 50 a.png", "picture 5 a.png", "font 1 a.png", "sample 2 a.wav", "music 3 a.wlf",
              "adlib 5 a.bin", "text 138 a.txt", "actor guard a.png"}) {
            const QString place = item.section(' ', 0, 1);
            run("export " + place + " -o @" + item.section(' ', 2));
            QVERIFY2(run("replace " + place + " @" + item.section(' ', 2)).endsWith("The set has the same already.\n"),
                     qPrintable(item));
        }
        run("export wall -o @all");
        QCOMPARE(run("import wall @all"), "The set has the same already.\n");
        QCOMPARE(differences(before, contentsOf(m_bench->path("mod"))), "");
    }

    void replacesAndAddsAWallWithItsTwin() {
        const IndexedImage white = IndexedImage::filled(64, 64, 15);
        write("white.png", white);
        run("replace wall 2 @white.png");
        run("replace wall 4 @white.png --no-twin");
        QVERIFY(run("add wall @white.png").contains("Added wall page 98."));
        const SwapFile swap = *mod().set().swap;
        QVERIFY(swap.wall(2) == white && swap.wall(4) == white && swap.wall(98) == white);
        QVERIFY(swap.wall(3) == swap.wall(99) && swap.wall(3) != white && swap.wall(5) == starterSet().swap->wall(5));
    }

    void cutsASheetForTheNumbersThatFollow() {
        write("sheet.png",
              sheetOfImages({sprite(50), sprite(52), IndexedImage::transparent(64, 64), sprite(54), sprite(56)}, 3));
        run("replace sprite 10 @sheet.png --sheet 64x64");
        QVERIFY(run("add sprite @sheet.png --sheet gaps").contains("Imported 4 sprites, from 416 to 419."));
        const SwapFile swap = *mod().set().swap;
        for (const auto& [number, was] :
             {std::pair(10, 50), {11, 52}, {12, 12}, {13, 54}, {14, 56}, {15, 15}, {420, 416}})
            QVERIFY(swap.sprite(number) == sprite(was));
        QCOMPARE(std::ranges::count(swap.sprite(417)->mask, 1), std::ranges::count(sprite(52).mask, 1));
    }

    void mirrorsFiveViewsOntoANewActor() {
        write("five.png", sheetOfImages({sprite(138), sprite(139), sprite(140), sprite(141), sprite(142)}, 5));
        QVERIFY(run("replace actor guard @five.png --as Brute").contains("only 8 of its 49 pictures"));
        const Project project = mod();
        const std::vector<int> sprites = must(findFigure(project, "brute")).sprites();
        const SwapFile& swap = *project.set().swap;
        QVERIFY(swap.sprite(sprites[1]) == sprite(139) && swap.sprite(sprites[7]) == mirrored(sprite(139)));
        QVERIFY(swap.sprite(sprites[48]) == sprite(98) && swap.sprite(51) == sprite(51));
    }

    void recoloursACopyOfAnActorOrAWeapon() {
        run("recolour actor guard --ramp 60:100 --as Green");
        run("recolour actor pistol --ramp 60:100 --as Stinger");
        const Project project = mod();
        const GameArt art(project.definitions(), &project.set());
        const auto isOrange = [](int index) { return index >= 56 && index <= 63; };
        const ActorInfo& green = project.definitions().cast.actors.back();
        for (const StateRow& row : green.states) {
            const IndexedImage& image = art.sprite(row.sprite).image;
            QVERIFY(image.mask == sprite(project.definitions().of(ActorKind::Guard).row(row.id).sprite).mask);
            QVERIFY(std::ranges::none_of(image.pixels, isOrange));
        }
        QVERIFY(art.sprite(50).image == sprite(50) && art.weapon(Weapon::Pistol, 2).image == sprite(423));
        const IndexedImage& stinger = art.weapon(static_cast<Weapon>(4), 2).image;
        QVERIFY(stinger.mask == sprite(423).mask && std::ranges::none_of(stinger.pixels, isOrange));
    }

    void writesAnAnimationThatOthersCanRead() {
        if (kIsWindows)
            WW_SKIP(kNoGifReader);
        run("export sprite 60 -o @walk.gif");
        QImageReader gif(pathText(m_bench->path("walk.gif")));
        QCOMPARE(gif.imageCount(), 4);
        QCOMPARE(gif.loopCount(), -1);
        int milliseconds = 0;
        for (const int number : {60, 68, 76, 84}) {
            const QImage frame = gif.read();
            for (const auto [x, y] : pixelsIn(sprite(number)))
                QCOMPARE(qAlpha(frame.pixel(x, y)) > 0, starterSet().swap->sprite(number)->isOpaque(x, y));
            milliseconds += gif.nextImageDelay();
        }
        QCOMPARE(milliseconds, 1140);
    }

    void importsMidiAndNamesWhatIsDropped() {
        MidiTrack chord;
        for (int channel = 0; channel < 9; ++channel)
            chord.note(0, 480, 60 + channel, channel, channel == 4 ? 30 : 100);
        write("song.mid", midiFile({chord}));
        QVERIFY(run("replace music 2 @song.mid").contains("Dropped: 0:00.00, channel 5, E4"));
        QVERIFY(run("add music @song.mid --mute 1,2 --part 3:41").contains("It has 7 notes, and a voice for each."));
        QCOMPARE(chipNotesOf(*mod().set().audio->music(2)).size(), 8U);
        QCOMPARE(chipNotesOf(*mod().set().audio->music(27)).size(), 7U);
    }

    void editsASampleAndMakesItsEffects() {
        run("edit sample 0 --trim 100-300 --fade-out 50 --normalise");
        QCOMPARE(run("derive sample 0"), "Made effect 21 for AdLib and the PC speaker.\n");
        const GameSet set = mod().set();
        QVERIFY(set.swap->sound(0).size() == 1400 && set.swap->sound(0).back() == 128);
        QVERIFY(set.audio->speakerEffect(21)->steps.size() <= 28 &&
                set.audio->adLibEffect(21) != starterSet().audio->adLibEffect(21));
    }

    void listsUsesAndKeepsThemRight() {
        QCOMPARE(m_bench->member("asset @mod uses music 3", "maps"), "[{'map':0,'tiles':0}]");
        run("rename music 3 Mine");
        run("move music 3 1");
        QCOMPARE(run("uses music 1"), "E1M1 Airlock\n");
        QVERIFY(run("list music").contains("   1  Mine "));
        QVERIFY(!run("list music --unused").contains("Mine"));
        run("copy music 1");
        QVERIFY(run("list music --unused").contains("  27  "));
        run("remove music 27 --renumber");
        run("remove music 1 --force");
        QVERIFY(mod().set().audio->musicCount() == 27 && !mod().set().audio->music(1));
    }

    void aNewPaletteCanKeepTheArtAsItLooks() {
        const Palette old = mod().definitions().palette;
        Bytes reversed;
        for (int index = 255; index >= 0; --index)
            reversed.insert(reversed.end(), {old[index].red, old[index].green, old[index].blue});
        write("other.pal", reversed);
        QCOMPARE(m_bench->run("import @mod @other.pal --remap").status, 0);
        const Project project = mod();
        const Palette& now = project.definitions().palette;
        QVERIFY(now[project.definitions().level(0).floor] == old[25] && now[0] == old[255]);
        for (const AssetPlace place :
             {AssetPlace{Shelf::Walls, 36}, {Shelf::Sprites, 423}, {Shelf::Pictures, 5}, {Shelf::Tiles, 135}}) {
            const IndexedImage before = *imageOfAsset(infoOf(place.shelf).kind, *assetAt(starterSet(), place), 64);
            const IndexedImage after = *imageOfAsset(infoOf(place.shelf).kind, *assetAt(project.set(), place), 64);
            for (const auto [x, y] : pixelsIn(before))
                QVERIFY(before.isOpaque(x, y) ? now[after.at(x, y)] == old[before.at(x, y)] : !after.isOpaque(x, y));
        }
    }

    void aMistakeIsNamedAndChangesNothing() {
        write("sheet.png", sampleImage(128, 64, 1));
        write("junk.png", asBytes("not a picture"));
        write("junk.mid", asBytes("not music at all"));
        write("empty.wav", ByteView());
        const FileContents before = contentsOf(m_bench->path("mod"));
        for (const auto& [line, cause] : std::initializer_list<std::pair<QString, QString>>{
                 {"replace wall 0 @junk.png", "junk.png: this is not a PNG"},
                 {"replace wall 0 @missing.png", "missing.png: "},
                 {"add music @junk.mid", "junk.mid: is not a MIDI file"},
                 {"add music @sheet.png", "sheet.png: "},
                 {"replace sample 0 @empty.wav", "empty.wav: cannot be read as sound"},
                 {"replace wall 500 @sheet.png", "has no wall page 500; they run from 0 to 105"},
                 {"replace wall x @sheet.png", "has no wall page \"x\""},
                 {"replace wall 0", "the usage is: asset SET replace KIND N FILE"},
                 {"replace sprite 435 @sheet.png --sheet 64x64", "has 2 cells, and there is no sprite 436 for cell 2"},
                 {"replace sprite 0 @sheet.png --sheet 50x64", "cannot be cut into whole cells of 50x64"},
                 {"replace sprite 0 @sheet.png --sheet 0x0", "hold no cell of 0x0"},
                 {"replace sprite 0 @sheet.png --sheet big", "--sheet takes a size"},
                 {"replace wall 0 @sheet.png --reserve 300", "is not a list of colours"},
                 {"replace actor nobody @sheet.png", "there is no actor or weapon \"nobody\""},
                 {"replace actor knife @sheet.png --sheet 16x16", "more than \"Knife\" has pictures for"},
                 {"remove sprite 50", "sprite 50 is used by 3 maps; add --force"},
                 {"edit wall 0 --normalise", "\"edit\" is not for the kind \"wall\""},
                 {"edit sample 0 --trim 9000-9500", "nothing would be left"},
                 {"export wall -o @wall.png", "give N to export one asset"},
                 {"export wall 0 -o @mod/VSWAP.WL6", "VSWAP.WL6: "}}) {
            const ProgramRun done = m_bench->run("asset @mod " + line);
            QVERIFY2(done.status == 2 && done.err.contains(cause), qPrintable(line + ": " + done.err));
        }
        QCOMPARE(differences(before, contentsOf(m_bench->path("mod"))), "");
    }
};

WW_TEST(AssetCommandTest)
#include "asset_command_test.moc"
