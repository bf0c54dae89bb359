#pragma once

#include "tools/assets/pitch_curve.h"

#include <QWidget>

#include <functional>

namespace ww {

/// An effect's pitch over time. The left button draws, and the right one silences.
class PitchEditor : public QWidget {
public:
    /// `drawn` is called at the end of each stroke.
    explicit PitchEditor(std::function<void()> drawn);

    void setCurve(Shelf shelf, PitchCurve curve);
    [[nodiscard]] const PitchCurve& curve() const { return m_curve; }
    /// The part of the widget that the steps fill.
    [[nodiscard]] QRect chart() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::function<void()> m_drawn;
    Shelf m_shelf = Shelf::SpeakerEffects;
    PitchCurve m_curve;
    std::optional<QPointF> m_pen;
};

}  // namespace ww
