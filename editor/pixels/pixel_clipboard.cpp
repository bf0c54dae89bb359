#include "editor/pixels/pixel_clipboard.h"

#include "tools/assets/fitting.h"
#include "tools/paint/tile_pictures.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace ww {
namespace {

constexpr const char* kPngType = "image/png";

}  // namespace

void copyToClipboard(const IndexedImage& piece, const Palette& palette) {
    auto* data = new QMimeData;
    data->setImageData(toQImage(piece, palette));
    if (const auto png = encodePng(piece, palette))
        data->setData(kPngType, QByteArray(asText(*png).data(), std::ssize(*png)));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<IndexedImage> pieceOnClipboard(const IndexedImage& canvas, const Palette& palette) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    QByteArray png = data != nullptr ? data->data(kPngType) : QByteArray();
    if (png.isEmpty()) {
        QBuffer buffer(&png);
        if (!QGuiApplication::clipboard()->image().save(&buffer, "PNG"))
            return fail("the clipboard holds no picture");
    }
    WW_TRY(PngPicture picture,
           readPng(asBytes({png.constData(), static_cast<std::size_t>(png.size())}), "the clipboard"));
    if (!canvas.mask.empty())
        clearKeyColour(picture);
    const QSize size(picture.width, picture.height);
    const QSize room = size.boundedTo({canvas.width, canvas.height});
    const QSize wanted = size.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    return fitPicture(std::move(picture), palette, {Shelf::Tiles, PixelSize{wanted.width(), wanted.height()}}).image;
}

}  // namespace ww
