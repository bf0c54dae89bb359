#pragma once

#include "engine/render/screen.h"
#include "engine/render/view_renderer.h"

namespace ww {

class Session;

/// A picture ready to be shown.
struct DisplayFrame {
    IndexedImage image;
    Palette palette{};
    PixelRect place;  ///< The part of the window to stretch it over. The rest is black.
};

/// The largest rectangle of 4:3 in the middle of a window.
[[nodiscard]] PixelRect fitFourByThree(int windowWidth, int windowHeight);

/// Draws a session as it stands, for a window of any size.
class Display {
public:
    /// The result lasts until the next call.
    DisplayFrame& draw(const Session& session, int windowWidth, int windowHeight);

private:
    void drawScene(const Session& session);
    void drawPlay(const Session& session);
    void dissolve(PixelRect area, std::uint8_t colour, int steps, bool toColour);

    ViewRenderer m_renderer;
    DisplayFrame m_frame;
};

}  // namespace ww
