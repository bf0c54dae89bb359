#include "editor/pixels/font_context.h"

#include "editor/assets/asset_pictures.h"
#include "editor/workbench/text.h"
#include "formats/base/encoding.h"
#include "tools/assets/text_pages.h"
#include "tools/pixels/drawing.h"
#include "tools/project/project.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace ww {
namespace {

/// White on black, with a pixel to spare all round.
QImage pictureOfLine(const Font& font, ByteView characters) {
    int width = 0;
    for (const std::uint8_t character : characters)
        width += font.glyphs[character].width;
    QImage line(width + 2, font.height + 2, QImage::Format_RGB32);
    line.fill(Qt::black);
    int left = 1;
    for (const std::uint8_t character : characters) {
        const Glyph& glyph = font.glyphs[character];
        for (int at = 0; at < std::ssize(glyph.pixels); ++at) {
            if (glyph.pixels[at] != 0)
                line.setPixelColor(left + at % glyph.width, 1 + at / glyph.width, Qt::white);
        }
        left += glyph.width;
    }
    return line;
}

}  // namespace

FontContext::FontContext(const Project& project, ContextCalls calls)
    : m_project(project),
      m_calls(std::move(calls)),
      m_characters(new QListWidget),
      m_width(new QSpinBox),
      m_words(new QLineEdit(tr("Quick brown fox, 123!"))),
      m_sample(new PictureStrip) {
    constexpr int kWidestCharacter = 64;
    m_characters->setObjectName("characters");
    m_characters->setAccessibleName(tr("Characters"));
    m_characters->setViewMode(QListView::IconMode);
    m_characters->setMovement(QListView::Static);
    m_characters->setResizeMode(QListView::Adjust);
    m_characters->setIconSize({32, 32});
    m_characters->setGridSize({36, 36});
    for (int character = 0; character < std::ssize(m_font.glyphs); ++character) {
        const std::string letter = decoded(std::string(1, static_cast<char>(character)), kWindowsText).value_or("");
        auto* item = new QListWidgetItem(m_characters);
        item->setToolTip(
            plainTooltip(QString("%1  %2").arg(character).arg(character > ' ' ? toQString(letter) : QString())));
    }
    m_width->setObjectName("width");
    m_width->setPrefix(tr("Width: "));
    m_width->setToolTip(tr("With the space after the character. At 0 the font lacks it"));
    m_width->setRange(0, kWidestCharacter);
    m_width->setKeyboardTracking(false);
    m_words->setObjectName("words");
    m_words->setAccessibleName(tr("Text to try"));
    m_words->setMaxLength(60);
    m_sample->setObjectName("sample");
    m_sample->setFixedHeight(70);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_characters, m_width, m_words, m_sample})
        column->addWidget(widget);

    connect(m_characters, &QListWidget::currentRowChanged, this,
            [this](int row) { m_calls.open({m_where.place, std::max(row, 0)}); });
    connect(m_width, &QSpinBox::valueChanged, this, &FontContext::setWidth);
    connect(m_words, &QLineEdit::textChanged, this, &FontContext::showSample);
}

void FontContext::showPlace(const DrawnPlace& where) {
    m_where = where;
    m_font = decodeFont(assetAt(m_project.set(), where.place)->data.view()).value_or(Font());
    for (const std::uint8_t character : unchangedColours()) {
        const QImage picture = pictureOfLine(m_font, std::span(&character, 1));
        const int side = std::max({picture.width(), picture.height(), 16});
        const QImage square = picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
        QPixmap icon = QPixmap::fromImage(square.scaled(m_characters->iconSize()));
        if (m_font.glyphs[character].width == 0)
            icon.fill(QColor(128, 128, 128, 50));
        m_characters->item(character)->setIcon(icon);
    }
    const QSignalBlocker quiet(m_characters);
    m_characters->setCurrentRow(where.character);
    m_characters->viewport()->update();
}

void FontContext::showImage(const IndexedImage& image) {
    m_image = image;
    m_font.glyphs[m_where.character] = {image.width, image.mask};
    const QSignalBlocker quiet(m_width);
    m_width->setMaximum(std::max(m_width->maximum(), image.width));
    m_width->setValue(image.width);
    showSample();
}

void FontContext::setWidth(int width) {
    IndexedImage resized = IndexedImage::transparent(width, m_font.height);
    stamp(resized, m_image, {});
    m_calls.store(m_where, resized, tr("Change a width in"));
}

void FontContext::showSample() {
    m_sample->setItems({{pictureOfLine(m_font, textChunkOf(m_words->text().toStdString())), {}}});
}

}  // namespace ww
