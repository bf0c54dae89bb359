#include "tools/cli/diff_picture.h"

#include "formats/base/text.h"
#include "tools/cli/output.h"
#include "tools/content/asset_files.h"
#include "tools/paint/function_overlay.h"
#include "tools/paint/map_painter.h"
#include "tools/paint/map_pictures.h"
#include "tools/paint/offscreen_application.h"

#include <QPainter>

#include <fmt/format.h>

#include <set>

namespace ww::cli {
namespace {

constexpr int kDiffGap = 12;
constexpr int kDiffCaptionHeight = 24;
constexpr int kDiffMapSide = 1024;
constexpr int kDiffWidth = 2 * kDiffMapSide + 3 * kDiffGap;
constexpr int kDiffMostHeight = 12'000;
constexpr QRgb kDiffGround = 0xFF202428;

QFont captionFont() {
    QFont font;
    font.setPixelSize(16);
    return font;
}

/// Two pictures side by side under a caption. Either may be null.
QImage captionedPair(const std::string& caption, const QImage& before, const QImage& after) {
    const QString text = QString::fromStdString(caption);
    const QSize each = before.size().expandedTo(after.size());
    QImage pair(std::max(2 * each.width() + kDiffGap, QFontMetrics(captionFont()).horizontalAdvance(text)),
                kDiffCaptionHeight + each.height(), QImage::Format_RGB32);
    pair.fill(kDiffGround);
    QPainter painter(&pair);
    painter.setFont(captionFont());
    painter.setPen(Qt::white);
    painter.drawText(QRect(0, 0, pair.width(), kDiffCaptionHeight), Qt::AlignVCenter, text);
    for (const auto& [left, picture] : {std::pair{0, before}, {each.width() + kDiffGap, after}}) {
        painter.fillRect(QRect(QPoint(left, kDiffCaptionHeight), each), QColor(0x50, 0x54, 0x58));
        painter.drawImage(left, kDiffCaptionHeight, picture);
    }
    return pair;
}

QImage markedMap(const Map* map, TilePictures& pictures, const MapChange& change) {
    if (!map)
        return {};
    std::set<TilePos> changed;
    for (const CellDifference& cell : change.cells)
        changed.insert(cell.tile);
    FunctionOverlay marks(OverlayLevel::Top, [&](const MapCanvas& canvas) {
        for (const TilePos tile : changed.empty() ? TileRect() : canvas.visible) {
            if (!changed.contains(tile))
                canvas.painter.fillRect(canvas.geometry.rectOf(tile), QColor(0, 0, 0, 110));
        }
        canvas.painter.setPen(QPen(Qt::yellow, 2));
        canvas.painter.setBrush(Qt::NoBrush);
        for (const TilePos tile : changed)
            canvas.painter.drawRect(canvas.geometry.rectOf(tile));
    });
    const int tileSize = std::min(32, kDiffMapSide / std::max(map->width(), map->height()));
    return renderMap(*map, pictures, tileSize, MapLook::Textures, std::array<Overlay*, 1>{&marks});
}

QImage enlargedArt(const Project& project, const AssetChange& change) {
    if (change.kind == AssetKind::Sample || change.kind > AssetKind::Graphic)
        return {};
    const auto assets = assetsOf(project.set(), change.kind);
    const int artSize = project.set().swap ? project.set().swap->artSize : kOriginalArtSize;
    const auto image =
        change.number < std::ssize(assets) ? imageOfAsset(change.kind, assets[change.number], artSize) : std::nullopt;
    if (!image)
        return {};
    const QImage picture = toQImage(*image, project.definitions().palette);
    return picture.scaled((picture.size() * 2).boundedTo({kDiffMapSide, kDiffMapSide}), Qt::KeepAspectRatio);
}

/// Pictures in rows, as words are set on a page.
class DiffPage {
public:
    [[nodiscard]] bool isFull() const { return m_next.y() > kDiffMostHeight; }

    void add(QImage picture) {
        if (m_next.x() + picture.width() + kDiffGap > kDiffWidth && m_next.x() > kDiffGap)
            m_next = {kDiffGap, m_size.height() + kDiffGap};
        m_size = m_size.expandedTo({m_next.x() + picture.width() + kDiffGap, m_next.y() + picture.height() + kDiffGap});
        m_pictures.emplace_back(m_next, std::move(picture));
        m_next.rx() += m_pictures.back().second.width() + 3 * kDiffGap;
    }

    [[nodiscard]] QImage finish() {
        if (m_pictures.empty())
            add(captionedPair("No map or art differs.", {}, {}));
        QImage page(m_size, QImage::Format_RGB32);
        page.fill(kDiffGround);
        QPainter painter(&page);
        for (const auto& [corner, picture] : m_pictures)
            painter.drawImage(corner, picture);
        return page;
    }

private:
    std::vector<std::pair<QPoint, QImage>> m_pictures;
    QPoint m_next{kDiffGap, kDiffGap};
    QSize m_size;
};

}  // namespace

Result<Bytes> drawDifference(const Project& before, const Project& after, const Difference& difference) {
    const OffscreenApplication application;
    TilePictures picturesBefore(GameArt(before.definitions(), &before.set()));
    TilePictures picturesAfter(GameArt(after.definitions(), &after.set()));
    DiffPage page;
    std::size_t left = difference.maps.size() + difference.assets.size();
    for (auto map = difference.maps.begin(); map != difference.maps.end() && !page.isFull(); ++map, --left) {
        page.add(captionedPair(
            fmt::format("map {} ({}) {}", map->slot, after.definitions().slotName(map->slot), nameOf(map->change)),
            markedMap(before.set().findMap(map->slot), picturesBefore, *map),
            markedMap(after.set().findMap(map->slot), picturesAfter, *map)));
    }
    for (auto asset = difference.assets.begin(); asset != difference.assets.end() && !page.isFull(); ++asset, --left) {
        const QImage was = enlargedArt(before, *asset);
        const QImage is = enlargedArt(after, *asset);
        if (!was.isNull() || !is.isNull())
            page.add(captionedPair(
                fmt::format("{} {} {}", assetKindName(asset->kind), asset->number, nameOf(asset->change)), was, is));
    }
    if (left > 0)
        printMessage(fmt::format("The picture had no room for {}. --map draws one map.", counted(left, "change")));
    return pngOf(page.finish());
}

}  // namespace ww::cli
