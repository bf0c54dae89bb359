#pragma once

#include "editor/mapview/map_tool.h"
#include "tools/paint/overlay.h"
#include "tools/paint/tile_pictures.h"

#include <QAbstractScrollArea>
#include <QTimer>

#include <map>
#include <memory>
#include <optional>
#include <vector>

class QVBoxLayout;

namespace ww {

class Document;
enum class MapId : int;

/// Shows the document's current map. The wheel zooms at the pointer, the middle button or Space pans, and the other
/// buttons go to the tool. Positions are those of viewport(), which is also where tests send mouse events.
class MapView : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Camera {
        int tileSize = 16;
        QPointF centre;  ///< In tiles.
        bool fitted = true;
        std::optional<TileRect> part;  ///< What is fitted, if not the whole map.
    };

    explicit MapView(Document& document, QWidget* parent = nullptr);

    /// The tool stays the caller's. Features use Workbench::addTool instead.
    void setTool(MapTool* tool);
    [[nodiscard]] MapTool* tool() const { return m_tool; }
    /// Returns whether a button was down for the tool.
    bool cancelGesture();

    /// Overlays are painted after every change of the document. Call redraw() when one changes for its own reasons.
    void addOverlay(std::shared_ptr<Overlay> overlay);
    void removeOverlay(const Overlay* overlay);
    void redraw();
    /// Floats a widget in the column at the left of the view, under those before it. A fitted map keeps clear of that
    /// column, and its widgets never cover each other.
    void addCard(QWidget* card);
    /// The same at the foot of the column, where it gives way to the cards.
    void addLegend(QWidget* legend);
    /// What every widget of the column should measure, so that the map stays put as they come and go.
    [[nodiscard]] static int columnWidth(const QFontMetrics& font) { return 31 * font.averageCharWidth(); }

    void setLook(MapLook look);
    [[nodiscard]] MapLook look() const { return m_look; }
    /// Whether open tiles show their floor's picture, their ceiling's or neither.
    void setFlats(std::optional<CellPart> flats);
    [[nodiscard]] std::optional<CellPart> flats() const { return m_flats; }

    [[nodiscard]] MapGeometry mapGeometry() const;
    /// The middle of a tile.
    [[nodiscard]] QPoint positionOf(TilePos pos) const;
    /// Empty when the pointer is not over the map.
    [[nodiscard]] std::optional<TilePos> tileUnderPointer() const { return m_pointedTile; }

    void centreOn(TilePos pos);
    /// Scrolls only if the tile is out of view or near the edge.
    void reveal(TilePos pos);
    /// Zooms in, or out for negative steps, keeping the middle of the view in place.
    void zoomBy(int steps);
    void setTileSize(int size);
    [[nodiscard]] int tileSize() const { return m_camera.tileSize; }
    /// Shows a part or the whole map, and keeps doing so as the view is resized, until the user zooms or pans.
    void fitMap(std::optional<TileRect> part = {});
    /// For going back to an earlier view.
    [[nodiscard]] Camera camera() const { return m_camera; }
    void moveCamera(Camera camera);

signals:
    void pointedTileChanged();
    void zoomChanged();
    void lookChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void showCurrentMap();
    void refit();
    /// 0 while it is empty.
    [[nodiscard]] int takenByColumn() const;
    [[nodiscard]] int tileSizeAfter(int steps) const;
    void zoomAround(QPointF anchor, int size);
    void updateScrollBars();
    void trackPointer();
    void scrollTowardsPointer();
    void panBy(QPointF pixels);
    void beginGesture(const QMouseEvent& event, bool isDoubleClick);
    void updateCursor();
    [[nodiscard]] ToolEvent toolEvent() const;

    Document& m_document;
    MapTool* m_tool = nullptr;
    std::vector<std::shared_ptr<Overlay>> m_overlays;
    QVBoxLayout* m_column;
    int m_fittedColumn = 0;  ///< The width that the column had when the map was last fitted.
    MapLook m_look = MapLook::Textures;
    std::optional<CellPart> m_flats;

    MapId m_shownMap;
    TileRect m_shownTiles;
    Camera m_camera;
    std::map<MapId, Camera> m_otherCameras;
    bool m_settingScrollBars = false;
    int m_wheelRemainder = 0;

    std::optional<QPointF> m_pointer;
    std::optional<TilePos> m_pointedTile;
    Qt::KeyboardModifiers m_modifiers;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_spaceHeld = false;
    QTimer m_edgeScroll;
};

}  // namespace ww
