#include "engine/art/texture.h"

#include <utility>

namespace ww {

Texture Texture::wall(IndexedImage image) {
    Texture texture{.image = std::move(image)};
    texture.columns.reserve(texture.image.pixels.size());
    for (int x = 0; x < texture.size(); ++x) {
        for (int y = 0; y < texture.size(); ++y)
            texture.columns.push_back(texture.image.at(x, y));
    }
    return texture;
}

Texture Texture::sprite(IndexedImage image, int firstColumn) {
    Texture texture{.image = std::move(image), .firstColumn = firstColumn};
    for (int y = 0; y < texture.size(); ++y) {
        Extent opaque{0, texture.size()};
        while (opaque.end > 0 && !texture.image.isOpaque(opaque.end - 1, y))
            --opaque.end;
        while (opaque.begin < opaque.end && !texture.image.isOpaque(opaque.begin, y))
            ++opaque.begin;
        texture.opaqueRows.push_back(opaque);
    }
    return texture;
}

}  // namespace ww
