#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace ww {

/// The level of a sound over time, with a line at the place that is playing.
class WaveformView : public QWidget {
public:
    WaveformView() { setMinimumHeight(90); }

    /// `message` stands in for peaks that are empty.
    void setPeaks(std::vector<float> peaks, double seconds, const QString& message);
    void setPlayhead(std::optional<double> seconds);
    [[nodiscard]] const std::vector<float>& peaks() const { return m_peaks; }
    [[nodiscard]] double seconds() const { return m_seconds; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<float> m_peaks;
    double m_seconds = 0;
    std::optional<double> m_playhead;
    QString m_message;
};

}  // namespace ww
