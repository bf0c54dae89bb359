#include "editor/assets/asset_pictures.h"

#include "formats/exchange/sheets.h"
#include "tools/assets/text_pages.h"
#include "tools/assets/text_screen.h"
#include "tools/paint/tile_pictures.h"
#include "tools/project/project.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace ww {
namespace {

QImage pictureOfScreen(const std::vector<ScreenCell>& cells) {
    constexpr QSize kCell(8, 16);
    QImage image(kScreenColumns * kCell.width(), kScreenRows * kCell.height(), QImage::Format_RGB32);
    QPainter painter(&image);
    QFont font("DejaVu Sans Mono");
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(14);
    painter.setFont(font);
    for (int index = 0; index < std::ssize(cells); ++index) {
        const auto& [letter, ink, paper] = cells[index];
        const QRect box(QPoint(index % kScreenColumns * kCell.width(), index / kScreenColumns * kCell.height()), kCell);
        painter.fillRect(box, QColor(paper.red, paper.green, paper.blue));
        painter.setPen(QColor(ink.red, ink.green, ink.blue));
        painter.drawText(box, Qt::AlignCenter, QString::fromStdString(letter));
    }
    return image;
}

}  // namespace

QImage pictureOfAsset(const Project& project, AssetPlace place, const Asset& asset) {
    const ArtFormat format = formatAt(project, place);
    const GraphicsFile alone{.chunks = {{asset.chunkKind, asset.data}}};
    // Their file has them in one long row.
    if (const auto tiles = alone.tiles(); !tiles.empty())
        return toQImage(sheetOfImages(tiles, std::min(8, static_cast<int>(tiles.size()))), format.palette);
    if (const auto image = imageOfAsset(infoOf(place.shelf).kind, asset, format.artSize))
        return toQImage(*image, format.palette);
    if (place.shelf == Shelf::Texts) {
        const TextLayout layout = layOutText(project.set(), asText(asset.data.view()));
        return layout.pages.empty() ? QImage() : toQImage(layout.pages.front().image, format.palette);
    }
    if (const auto cells = screenCellsOf(asset.data.view()); place.shelf == Shelf::Screens && !cells.empty())
        return pictureOfScreen(cells);
    const auto colours = alone.paletteInChunk(0);
    if (!colours)
        return {};
    IndexedImage swatches = IndexedImage::filled(16, 16);
    std::iota(swatches.pixels.begin(), swatches.pixels.end(), std::uint8_t{0});
    return toQImage(swatches, *colours).scaled(64, 64);
}

QBrush chequerboard() {
    QImage tile(2, 2, QImage::Format_RGB32);
    tile.fill(qRgb(112, 112, 112));
    tile.setPixel(0, 0, qRgb(128, 128, 128));
    tile.setPixel(1, 1, qRgb(128, 128, 128));
    return {tile.scaled(16, 16)};
}

void paintFitted(QPainter& painter, const QRect& room, const QImage& image) {
    constexpr int kMostZoom = 8;
    const int zoom = std::min({room.width() / image.width(), room.height() / image.height(), kMostZoom});
    const QSize largest = image.size().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    // Staying at its own size would leave most of the room empty.
    const bool isSmoothed = zoom == 0 || (zoom == 1 && largest.width() > image.width() * 9 / 8);
    QRect box(QPoint(), isSmoothed ? largest : image.size() * zoom);
    box.moveCenter(room.center());
    painter.setBrushOrigin(box.topLeft());
    painter.fillRect(box, chequerboard());
    painter.drawImage(box, isSmoothed ? image.scaled(image.size() * (zoom + 1))
                                            .scaled(box.size() * painter.device()->devicePixelRatio(),
                                                    Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                      : image);
}

void paintLevels(QPainter& painter, const QRectF& room, const std::vector<float>& levels, bool centred,
                 const QColor& colour) {
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const double width = room.width() / static_cast<double>(levels.size());
        const double height = std::max(1.0, levels[index] * room.height());
        const double top = centred ? room.center().y() - height / 2 : room.bottom() - height;
        painter.fillRect(QRectF(room.left() + static_cast<double>(index) * width, top, std::max(width, 1.0), height),
                         colour);
    }
}

PictureStrip::PictureStrip(int mostAcross) : m_mostAcross(mostAcross) {
    setMinimumSize(200, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureStrip::setItems(std::vector<Item> items) {
    std::erase_if(items, [](const Item& item) { return item.image.isNull(); });
    m_items = std::move(items);
    update();
}

void PictureStrip::onClick(std::function<void(int)> clicked) {
    m_clicked = std::move(clicked);
    setCursor(Qt::PointingHandCursor);
}

QRect PictureStrip::cellOf(int index) const {
    const int count = std::max(static_cast<int>(m_items.size()), 1);
    const int across = std::min(count, m_mostAcross);
    const int rows = (count + across - 1) / across;
    return {index % across * width() / across, index / across * height() / rows, width() / across, height() / rows};
}

void PictureStrip::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; m_clicked && index < std::ssize(m_items); ++index) {
        if (cellOf(index).contains(event->pos())) {
            m_clicked(index);
            return;
        }
    }
}

void PictureStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const int count = static_cast<int>(m_items.size());
    if (count == 0) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter, tr("No picture"));
    }
    // One height for all, so that their captions line up under them.
    int tallest = 0;
    for (const Item& item : m_items)
        tallest = std::max(tallest, cellOf(0).width() * item.image.height() / item.image.width());
    for (int index = 0; index < count; ++index) {
        const auto& [image, caption, isMarked] = m_items[index];
        const int captionHeight = caption.isEmpty() ? 0 : fontMetrics().height() + 8;
        if (isMarked)
            painter.fillRect(cellOf(index), palette().highlight());
        painter.setPen(palette().color(isMarked ? QPalette::HighlightedText : QPalette::Text));
        QRect cell = cellOf(index).adjusted(4, 4, -4, -4 - captionHeight);
        const int slack = std::max(0, cell.height() - tallest);
        cell.adjust(0, slack / 2, 0, -slack / 2);
        paintFitted(painter, cell, image);
        painter.drawText(QRect(cell.left(), cell.bottom(), cell.width(), captionHeight), Qt::AlignCenter,
                         fontMetrics().elidedText(caption, Qt::ElideMiddle, cell.width()));
    }
}

}  // namespace ww
