#pragma once

#include "editor/pixels/easel.h"

#include <QWidget>

namespace ww {

/// The palette, and what each button draws with. A click with either button gives it a colour.
class InkPicker : public QWidget {
public:
    explicit InkPicker(PixelPen& pen);

    void setColours(const Palette& palette, bool offersTransparency);
    [[nodiscard]] QRect boxOf(Ink ink) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] std::optional<Ink> inkUnder(QPoint point) const;
    void paintInk(QPainter& painter, const QRect& box, Ink ink) const;

    PixelPen& m_pen;
    Palette m_palette{};
    bool m_offersTransparency = false;
};

}  // namespace ww
