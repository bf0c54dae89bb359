#pragma once

#include "editor/pixels/easel.h"

#include <QAbstractScrollArea>
#include <QImage>

#include <functional>

namespace ww {

/// Shows an easel enlarged, and hands it the mouse. The wheel zooms, and the middle button pans.
class PixelCanvas : public QAbstractScrollArea {
public:
    struct Calls {
        std::function<void(std::optional<TilePos>)> pointed;
        std::function<void()> changed;  ///< During a gesture.
        std::function<void()> finished;
    };

    PixelCanvas(Easel& easel, Calls calls);

    void setColours(const Palette& palette) { m_palette = palette; }
    /// Shown faintly where the image is transparent.
    void setOnionSkins(std::vector<QImage> skins);
    void setGridShown(bool shown);
    /// After a change of the easel's image or selection.
    void refresh();

    [[nodiscard]] int zoom() const { return m_zoom; }
    void zoomBy(int steps);
    /// From now on it also follows the size of the window, until the user zooms.
    void zoomToFit();
    /// Where a pixel is in the viewport.
    [[nodiscard]] QRect boxOf(const TileRect& pixels) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] TilePos pixelAt(QPoint point) const;
    void zoomAbout(QPoint point, int steps);
    void layOut();
    void paintGrid(QPainter& painter) const;

    Easel& m_easel;
    Calls m_calls;
    Palette m_palette{};
    QImage m_picture;
    std::vector<QImage> m_skins;
    int m_zoom = 1;
    bool m_fits = true;
    bool m_showsGrid = true;
    int m_wheelTurn = 0;
    std::optional<TilePos> m_pointed;
    std::optional<QPoint> m_panning;
    Qt::MouseButton m_drawingButton = Qt::NoButton;
};

}  // namespace ww
