#pragma once

#include "engine/render/view_renderer.h"
#include "engine/replay/playback.h"
#include "tests/support/sketch/sketch.h"
#include "tests/support/test.h"
#include "tools/project/project.h"

namespace ww::test {

[[nodiscard]] inline GameState started(const Map& map, const Definitions& definitions = wolfenstein()) {
    Events events;
    return startLevel(definitions, map, {}, events);
}

/// The tuned renderer's view, with no weapon.
[[nodiscard]] inline IndexedImage viewOf(Scene scene, Camera camera, int width = 400, int height = 240) {
    scene.showWeapon = false;
    IndexedImage view = IndexedImage::filled(width, height);
    ViewRenderer().drawView(scene, camera, view);
    return view;
}

/// The smallest rectangle that holds every pixel in which two images of one size differ.
[[nodiscard]] inline QRect differences(const IndexedImage& a, const IndexedImage& b) {
    QRect box;
    if (a.pixels == b.pixels)
        return box;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            if (a.at(x, y) != b.at(x, y))
                box |= QRect(x, y, 1, 1);
        }
    }
    return box;
}

[[nodiscard]] inline IndexedImage partOf(const IndexedImage& image, QRect area) {
    IndexedImage part = IndexedImage::filled(area.width(), area.height());
    for (const TilePos pos : TileRect{{0, 0}, {part.width - 1, part.height - 1}})
        part.set(pos.x, pos.y, image.at(area.x() + pos.x, area.y() + pos.y));
    return part;
}

}  // namespace ww::test
