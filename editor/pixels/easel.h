#pragma once

#include "tools/pixels/drawing.h"
#include "tools/pixels/ramps.h"

namespace ww {

enum class PixelTool : std::uint8_t {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Replace,
    Lighten,
    Darken,
    Picker,
    Select
};

struct PixelPen {
    PixelTool tool = PixelTool::Pencil;
    std::array<Ink, 2> inks{15, std::nullopt};  ///< Of the left button and the right.
    int size = 1;
    bool fillsShapes = false;
    bool isSymmetric = false;  ///< Whatever is drawn is mirrored about the middle.
};

struct PixelPress {
    TilePos pixel;
    int button = 0;  ///< 0 for the left, and 1 for the right.
    bool shift = false;
    bool control = false;
    bool alt = false;
};

/// An image as it is being drawn, with its selection. Drawing stays inside the selection, if there is one.
class Easel {
public:
    /// Any gesture ends. The selection stays if the size does.
    void setImage(IndexedImage image);
    void setPalette(const Palette& palette);
    [[nodiscard]] const IndexedImage& image() const { return m_image; }
    [[nodiscard]] const TileRect& selection() const { return m_selection; }
    void select(const TileRect& part);

    void press(const PixelPress& press);
    void drag(TilePos pixel, bool shift);
    void release();
    /// False if there was no gesture.
    bool cancel();
    [[nodiscard]] bool isBusy() const { return m_gesture.has_value(); }

    // These work on the selection, or else the whole image. What has been moved or pasted floats over the rest for as
    // long as it stays selected, so moving it on uncovers what was there.
    [[nodiscard]] IndexedImage selectedPart() const;
    void paste(IndexedImage piece);
    void erase();
    void transform(IndexedImage (*change)(const IndexedImage&));
    /// The whole image wraps round.
    void nudge(TilePos by);

    PixelPen pen;

private:
    struct Gesture {
        PixelPress start;
        PixelTool tool = PixelTool::Pencil;
        IndexedImage before;
        PixelList path;
        std::optional<TilePos> heldCorner;  ///< Of the selection, if that is being moved.
    };

    struct Floating {
        IndexedImage under;
        IndexedImage piece;
    };

    [[nodiscard]] TileRect area() const;
    [[nodiscard]] Ink emptyInk() const;
    [[nodiscard]] PixelList pixelsOfGesture(TilePos pixel, bool shift);
    void paint(const PixelList& pixels);
    void lift(bool leavesCopy);
    void placeAt(TilePos corner);

    IndexedImage m_image;
    TileRect m_selection;
    std::optional<Gesture> m_gesture;
    std::optional<Floating> m_floating;
    std::optional<TilePos> m_lastPixel;
    std::optional<Palette> m_palette;
    ColourMap m_lighter{};
    ColourMap m_darker{};
};

}  // namespace ww
