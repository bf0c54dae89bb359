#include "editor/pixels/easel.h"

#include "tools/edit/shapes.h"

namespace ww {

void Easel::setImage(IndexedImage image) {
    if (image == m_image)
        return;
    m_selection = pixelsIn(image) == pixelsIn(m_image) ? m_selection.clippedTo(pixelsIn(image)) : TileRect();
    m_image = std::move(image);
    m_gesture.reset();
    m_floating.reset();
}

void Easel::setPalette(const Palette& palette) {
    if (std::exchange(m_palette, palette) == palette)
        return;
    const Ramps ramps(palette);
    m_lighter = ramps.lighter();
    m_darker = ramps.darker();
}

void Easel::select(const TileRect& part) {
    m_selection = part.clippedTo(pixelsIn(m_image));
    m_floating.reset();
}

TileRect Easel::area() const {
    return m_selection.empty() ? pixelsIn(m_image) : m_selection;
}

Ink Easel::emptyInk() const {
    return m_image.mask.empty() ? pen.inks[1] : std::nullopt;
}

void Easel::press(const PixelPress& press) {
    m_gesture = {press, press.alt ? PixelTool::Picker : pen.tool, m_image, {}, std::nullopt};
    if (m_gesture->tool == PixelTool::Select && m_selection.contains(press.pixel)) {
        lift(press.control);
        m_gesture->heldCorner = m_selection.first;
    } else if (m_gesture->tool == PixelTool::Select) {
        select({});
        return;
    } else if (m_gesture->tool != PixelTool::Picker) {
        m_floating.reset();
    }
    m_gesture->path = {press.shift ? m_lastPixel.value_or(press.pixel) : press.pixel};
    drag(press.pixel, false);
}

void Easel::drag(TilePos pixel, bool shift) {
    if (!m_gesture)
        return;
    const PixelPress& start = m_gesture->start;
    if (m_gesture->heldCorner) {
        placeAt(*m_gesture->heldCorner + pixel - start.pixel);
    } else if (m_gesture->tool == PixelTool::Select) {
        if (pixel != start.pixel || !m_selection.empty())
            select(TileRect::spanning(start.pixel, shift ? squaredCorner(start.pixel, pixel) : pixel));
    } else if (m_gesture->tool != PixelTool::Picker) {
        paint(pixelsOfGesture(pixel, shift));
        m_lastPixel = pixel;
    } else if (pixelsIn(m_image).contains(pixel)) {
        pen.inks[start.button] = inkAt(m_image, pixel);
    }
}

PixelList Easel::pixelsOfGesture(TilePos pixel, bool shift) {
    const TilePos from = m_gesture->start.pixel;
    const IndexedImage& before = m_gesture->before;
    const TileRect box = TileRect::spanning(from, shift ? squaredCorner(from, pixel) : pixel);
    switch (m_gesture->tool) {
    case PixelTool::Line: return widenedTiles(linePixels(from, shift ? snappedLineEnd(from, pixel) : pixel), pen.size);
    case PixelTool::Rectangle: return pen.fillsShapes ? rectangleTiles(box) : widenedTiles(outlineTiles(box), pen.size);
    case PixelTool::Ellipse:
        return pen.fillsShapes ? ellipsePixels(box, true) : widenedTiles(ellipsePixels(box, false), pen.size);
    case PixelTool::Fill: return patchAt(before, from, area());
    case PixelTool::Replace:
        return pixelsIn(before).contains(from) ? pixelsWithInk(before, inkAt(before, from)) : PixelList();
    default: break;
    }
    // Only the new part of a stroke, since the rest is in the image already.
    const PixelList stretch = linePixels(m_gesture->path.back(), pixel);
    m_gesture->path = {pixel};
    return widenedTiles(stretch, pen.size);
}

void Easel::paint(const PixelList& pixels) {
    const PixelTool tool = m_gesture->tool;
    const IndexedImage& before = m_gesture->before;
    const int button = m_gesture->start.button;
    if (tool >= PixelTool::Line && tool <= PixelTool::Ellipse)
        m_image = before;
    const bool shades = tool == PixelTool::Lighten || tool == PixelTool::Darken;
    const ColourMap& shade = (tool == PixelTool::Lighten) == (button == 0) ? m_lighter : m_darker;
    const auto put = [&](TilePos pixel) {
        // Shading starts from the image as it was, so that one stroke is one step along the ramp.
        const Ink old = inkAt(before, pixel);
        if (area().contains(pixel) && (old || !shades))
            putInk(m_image, pixel, shades ? shade[*old] : tool == PixelTool::Eraser ? emptyInk() : pen.inks[button]);
    };
    for (const TilePos pixel : pixels) {
        put(pixel);
        if (pen.isSymmetric && tool != PixelTool::Replace)
            put({m_image.width - 1 - pixel.x, pixel.y});
    }
}

void Easel::release() {
    m_gesture.reset();
}

bool Easel::cancel() {
    if (!m_gesture)
        return false;
    if (m_gesture->heldCorner)
        placeAt(*m_gesture->heldCorner);
    m_image = std::move(m_gesture->before);
    m_gesture.reset();
    return true;
}

IndexedImage Easel::selectedPart() const {
    return m_floating ? m_floating->piece : partOf(m_image, area());
}

void Easel::lift(bool leavesCopy) {
    if (leavesCopy) {
        m_floating = {m_image, selectedPart()};
    } else if (!m_floating) {
        m_floating = {m_image, selectedPart()};
        for (const TilePos pixel : area())
            putInk(m_floating->under, pixel, emptyInk());
    }
}

void Easel::placeAt(TilePos corner) {
    m_image = m_floating->under;
    stamp(m_image, m_floating->piece, corner);
    m_selection = {corner, corner + pixelsIn(m_floating->piece).last};
}

void Easel::paste(IndexedImage piece) {
    const TilePos room = pixelsIn(m_image).last - pixelsIn(piece).last;
    const TilePos corner = m_selection.empty() ? TilePos{room.x / 2, room.y / 2} : m_selection.first;
    m_floating = {m_image, std::move(piece)};
    placeAt({std::max(std::min(corner.x, room.x), 0), std::max(std::min(corner.y, room.y), 0)});
}

void Easel::erase() {
    lift(false);
    m_image = std::move(m_floating->under);
    select(m_selection);
}

void Easel::transform(IndexedImage (*change)(const IndexedImage&)) {
    const TileRect was = area();
    const bool isWhole = m_selection.empty();
    lift(false);
    m_floating->piece = change(m_floating->piece);
    placeAt(was.first +
            TilePos{(was.width() - m_floating->piece.width) / 2, (was.height() - m_floating->piece.height) / 2});
    if (isWhole)
        select({});
}

void Easel::nudge(TilePos by) {
    if (m_selection.empty()) {
        m_image = rolled(m_image, by);
        return;
    }
    lift(false);
    placeAt(m_selection.first + by);
}

}  // namespace ww
