#pragma once

#include "tools/assets/sample_edits.h"

#include <QWidget>

#include <functional>

namespace ww {

/// A digitized sound at its true level. Dragging selects a part, and a click selects nothing.
class SampleView : public QWidget {
public:
    explicit SampleView(std::function<void()> selected);

    /// The selection stays if the length does.
    void setSamples(Bytes samples);
    [[nodiscard]] const Bytes& samples() const { return m_samples; }
    [[nodiscard]] SampleRange selection() const { return m_selection; }
    void select(SampleRange range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::size_t sampleAt(double x) const;

    std::function<void()> m_selected;
    Bytes m_samples;
    SampleRange m_selection;
    std::size_t m_anchor = 0;
};

}  // namespace ww
