#pragma once

#include "editor/preview/preview_model.h"
#include "engine/render/coloured_image.h"
#include "engine/render/pointing.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <set>

namespace ww {

/// Draws the preview and flies its camera, by keys, wheel and dragging. A click that is no drag picks what it is on.
class PreviewView : public QWidget {
    Q_OBJECT

public:
    explicit PreviewView(PreviewModel& model, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {320, 192}; }

    /// What the pointer is on, if it is over the view.
    [[nodiscard]] std::optional<Pointed> pointed() const;

signals:
    void clicked(ww::Pointed pointed, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void deletePressed(ww::Pointed pointed);
    void pointedChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] QSize pixelSize() const;
    [[nodiscard]] std::optional<Pointed> pointedAt(QPointF position) const;
    void outlinePointed(QPainter& painter);
    void flyFor(double seconds);

    PreviewModel& m_model;
    ViewRenderer m_renderer;
    IndexedImage m_indices;
    ColouredImage m_colours;

    std::optional<QPointF> m_pointer;
    std::optional<Pointed> m_outlined;
    QPointF m_dragFrom;
    bool m_dragging = false;
    std::set<int> m_heldKeys;
    QTimer m_flight;
    QElapsedTimer m_sinceFlown;
};

}  // namespace ww
