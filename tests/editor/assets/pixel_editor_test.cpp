#include "editor/assets/asset_pictures.h"
#include "editor/assets/size_meter.h"
#include "editor/pixels/ink_picker.h"
#include "editor/pixels/pixel_canvas.h"
#include "tests/editor/assets/browser_driver.h"
#include "tests/editor/support/shots.h"
#include "tests/support/pixels.h"
#include "tools/assets/drawn_art.h"
#include "tools/bundled/starter_set.h"

#include <QCheckBox>
#include <QClipboard>
#include <QSpinBox>

using namespace ww;
using namespace ww::test;

class PixelEditorTest : public QObject, GraphicsFixture {
    Q_OBJECT

    QWidget* m_window = nullptr;
    DrawnPlace m_where;

    template <typename Widget>
    Widget& part(const QString& name = {}) {
        return EditorDriver::child<Widget>(*m_window, name);
    }
    void draw(Shelf shelf, int number) {
        m_where = {{shelf, number}};
        m_editor->pickNumber(shelf, number);
        m_editor->key("F4");
        for (QWidget* widget : QApplication::topLevelWidgets())
            m_window = widget->objectName() == "assets.pixels" ? widget : m_window;
        giveKeyboardTo(*m_window);
    }
    void key(const QString& keys) {
        giveKeyboardTo(*m_window);
        m_editor->press(keys);
    }
    void ink(Ink colour, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(&part<InkPicker>(), button, {}, part<InkPicker>().boxOf(colour).center());
    }
    QPoint pointOf(TilePos pixel) { return part<PixelCanvas>().boxOf({pixel, pixel}).center(); }
    void drag(const PixelList& path, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QWidget* canvas = part<PixelCanvas>().viewport();
        QTest::mousePress(canvas, button, modifiers, pointOf(path.front()));
        for (const TilePos pixel : path) {
            QMouseEvent move(QEvent::MouseMove, pointOf(pixel), canvas->mapToGlobal(pointOf(pixel)), Qt::NoButton,
                             button, modifiers);
            QApplication::sendEvent(canvas, &move);
        }
        QTest::mouseRelease(canvas, button, modifiers, pointOf(path.back()));
    }
    void click(const QString& strip, int index) {
        QTest::mouseClick(&part<PictureStrip>(strip), Qt::LeftButton, {},
                          part<PictureStrip>(strip).cellOf(index).center());
    }
    IndexedImage image() { return *drawingAt(m_editor->document().project(), m_where); }
    int count(Ink colour) { return static_cast<int>(pixelsWithInk(image(), colour).size()); }
    int steps() { return m_editor->document().undoStack().index(); }

private slots:
    void init() { open(sampleSet()); }
    void cleanup() {
        m_editor.reset();
        m_window = nullptr;
    }

    void aStrokeIsOneStepAndShowsInTheMapAtOnce() {
        draw(Shelf::Walls, 0);
        ink(32);
        drag({{1, 1}, {10, 1}, {10, 5}});
        QVERIFY(inkAt(image(), {5, 1}) == 32 && inkAt(image(), {10, 3}) == 32);
        QVERIFY(m_editor->document().art().tile(1).image == image());
        QCOMPARE(part<PictureStrip>("tiled").items().at(0).image.pixel(64 + 5, 128 + 1),
                 part<PictureStrip>("pair").items().at(0).image.pixel(5, 1));
        m_editor->checkOneStep();
        QVERIFY(part<PictureStrip>("pair").items().at(0).image ==
                pictureOfAsset(m_editor->document().project(), {}, *assetAt(sampleSet(), {})));
    }

    void eachToolDrawsItsShape() {
        draw(Shelf::Sprites, 1);
        ink(32);
        key("L");
        drag({{0, 0}, {30, 30}, {9, 4}});
        QCOMPARE(count(32), 10);
        key("R");
        drag({{20, 20}, {29, 25}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(count(32), 10 + 36);
        ink(40, Qt::RightButton);
        key("F");
        drag({{22, 22}}, Qt::RightButton);
        QCOMPARE(count(40), 64);
        ink(100);
        key("C");
        drag({{0, 0}});
        QVERIFY(count(32) == 0 && count(100) == 46);
        QTest::keyClick(&part<QCheckBox>("filled"), Qt::Key_Space);
        key("I");
        drag({{22, 22}});
        key("O");
        drag({{40, 40}, {46, 46}});
        QCOMPARE(count(40), 64 + 37);
        key("E");
        key("]");
        key("]");
        drag({{24, 24}});
        QCOMPARE(count(40), 64 + 37 - 9);
        QCOMPARE(steps(), 6);
        key("Ctrl+Z");
        QCOMPARE(count(40), 64 + 37);
    }

    void shadingTakesOneStepAlongTheRamp() {
        draw(Shelf::Sprites, 1);
        ink(210);
        QTest::keyClick(&part<QCheckBox>("symmetric"), Qt::Key_Space);
        drag({{5, 5}});
        QVERIFY(inkAt(image(), {58, 5}) == 210);
        key("U");
        drag({{4, 5}, {6, 5}, {4, 5}});
        QVERIFY(count(209) == 2 && count(std::nullopt) == 4094);
        key("D");
        drag({{5, 5}});
        drag({{5, 5}});
        QCOMPARE(count(211), 2);
    }

    void aSelectionMovesFlipsAndLimitsDrawing() {
        draw(Shelf::Sprites, 1);
        ink(32);
        drag({{10, 10}});
        ink(100);
        drag({{20, 10}});
        key("S");
        drag({{10, 10}, {13, 11}});
        drag({{11, 10}, {21, 10}});
        QVERIFY(inkAt(image(), {20, 10}) == 32 && !inkAt(image(), {10, 10}));
        key("Down");
        key("Down");
        QVERIFY(inkAt(image(), {20, 10}) == 100 && inkAt(image(), {20, 12}) == 32);
        key("H");
        key("V");
        QVERIFY(inkAt(image(), {23, 13}) == 32);
        drag({{21, 12}, {21, 22}}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(count(32), 2);
        key("Del");
        key("F");
        drag({{21, 22}});
        QVERIFY(count(100) == 1 + 8 && count(32) == 1);
        key("Esc");
        key("T");
        QVERIFY(inkAt(image(), {63 - 13, 23}) == 32);
    }

    void escapeTakesBackAStroke() {
        draw(Shelf::Sprites, 1);
        QTest::mousePress(part<PixelCanvas>().viewport(), Qt::LeftButton, {}, pointOf({3, 3}));
        key("Esc");
        QTest::mouseRelease(part<PixelCanvas>().viewport(), Qt::LeftButton, {}, pointOf({3, 3}));
        QCOMPARE(steps(), 0);
    }

    void copiesAndPastesWithOtherPrograms() {
        draw(Shelf::Walls, 0);
        const IndexedImage wall = image();
        key("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(64, 64));
        key("PgDown");
        key("Ctrl+V");
        QVERIFY(swap().wall(1) == wall);

        QImage photo(256, 128, QImage::Format_RGB32);
        photo.fill(qRgb(250, 3, 7));
        QGuiApplication::clipboard()->setImage(photo);
        draw(Shelf::Sprites, 1);
        key("Esc");
        key("Ctrl+V");
        QCOMPARE(count(32), 64 * 32);
        key("Ctrl+X");
        QCOMPARE(count(32), 0);
        QGuiApplication::clipboard()->setText("words");
        key("Ctrl+V");
        QCOMPARE(m_editor->status(), "Nothing was changed. The clipboard holds no picture.");
    }

    void zoomsAndShowsAGrid() {
        draw(Shelf::Pictures, assetsOn(m_editor->set(), Shelf::Pictures).front().first);
        const int fitted = part<PixelCanvas>().zoom();
        const QImage gridded = part<PixelCanvas>().grab().toImage();
        key("G");
        QVERIFY(part<PixelCanvas>().grab().toImage() != gridded);
        key("-");
        QCOMPARE_LT(part<PixelCanvas>().zoom(), fitted);
        ink(77);
        drag({{2, 1}});
        QVERIFY(inkAt(image(), {2, 1}) == 77);
        key("0");
        QCOMPARE(part<PixelCanvas>().zoom(), fitted);
    }

    void aWallsTwinKeepsInStepUnlessItIsAPictureOfItsOwn() {
        open(starterSet());
        draw(Shelf::Walls, 36);
        saveShot(*m_window, "pixels-wall");
        const IndexedImage twin = *swap().wall(37);
        ink(67);
        drag({{3, 3}});
        IndexedImage wanted = twin;
        wanted.set(3, 3, swap().wall(37)->at(3, 3));
        QVERIFY(swap().wall(37) == wanted && wanted != twin && wanted.at(3, 3) != 67);
        QTest::keyClick(&part<QCheckBox>("keepTwin"), Qt::Key_Space);
        drag({{4, 4}});
        QVERIFY(swap().wall(37) == wanted);
        draw(Shelf::Walls, 40);
        QVERIFY(!part<QCheckBox>("keepTwin").isChecked());
    }

    void aSpriteShowsItsViewsFramesAndSize() {
        open(starterSet());
        draw(Shelf::Sprites, 246);
        QCOMPARE(part<SizeMeter>().text(), QString("%1 of 4096 bytes").arg(swap().spritePages[246].size()));
        click("views", 2);
        click("frames", 1);
        QVERIFY(part<QLabel>("title").text().startsWith("Sprite 256"));
        const QImage plain = part<PixelCanvas>().grab().toImage();
        QTest::keyClick(&part<QCheckBox>("onion"), Qt::Key_Space);
        QVERIFY(!changedPart(plain, part<PixelCanvas>().grab().toImage()).isEmpty());
        saveShot(*m_window, "pixels-sprite");
        const QImage shown = part<PictureStrip>("animation").items().at(0).image;
        QTRY_VERIFY(part<PictureStrip>("animation").items().at(0).image != shown);
        QTest::mouseClick(&part<QWidget>("mirrorView"), Qt::LeftButton);
        QVERIFY(swap().sprite(260) == mirrored(*swap().sprite(256)));
        key("F");
        drag({{0, 0}});
        QVERIFY(part<SizeMeter>().text().endsWith("over the limit"));
    }

    void drawsAndWidensACharacter() {
        open(starterSet());
        draw(Shelf::Fonts, 2);
        saveShot(*m_window, "pixels-font");
        auto& characters = part<QListWidget>("characters");
        QTest::mouseClick(characters.viewport(), Qt::LeftButton, {},
                          characters.visualItemRect(characters.item('B')).center());
        m_where.character = 'B';
        const int width = image().width;
        part<QSpinBox>("width").setFocus();
        key("Up");
        drag({{width, 0}});
        const Font font = *m_editor->saved().set().graphics->font(1);
        QCOMPARE(font.glyphs['B'].width, width + 1);
        QCOMPARE(font.glyphs['B'].pixels[width], kFontInk);
        QVERIFY(font.glyphs['A'] == starterSet().graphics->font(1)->glyphs['A']);
    }
};

WW_TEST(PixelEditorTest)
#include "pixel_editor_test.moc"
