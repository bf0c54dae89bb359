#include "tools/paint/map_pictures.h"

#include "formats/gameset/game_set.h"
#include "tools/paint/map_painter.h"

#include <QBuffer>
#include <QImage>

namespace ww {

Result<Bytes> pngOf(const QImage& picture) {
    QBuffer png;
    if (!picture.save(&png, "PNG"))
        return fail("there is not enough memory for a picture of this size");
    return Bytes(png.data().begin(), png.data().end());
}

Result<std::vector<NamedBlob>> pictureEachMap(const GameSet& set, const GameArt& art) {
    constexpr int kPictureSide = 1024;
    TilePictures pictures(art);
    std::vector<NamedBlob> files;
    for (const int slot : set.usedSlots()) {
        const Map& map = *set.findMap(slot);
        WW_TRY(Bytes png,
               pngOf(renderMap(map, pictures, std::clamp(kPictureSide / std::max(map.width(), map.height()), 2, 16))));
        files.push_back({"maps/" + art.definitions().slotName(slot) + ".png", Blob(std::move(png))});
    }
    return files;
}

}  // namespace ww
