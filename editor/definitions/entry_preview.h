#pragma once

#include "editor/definitions/entry_pictures.h"

#include <QTimer>
#include <QWidget>

namespace ww {

/// Plays frames over and over at the pace of the game, with the caption of each beneath.
class EntryPreview : public QWidget {
public:
    EntryPreview();

    /// Starts again only if they differ.
    void setFrames(std::vector<PreviewFrame> frames);
    /// Empty if there are none.
    [[nodiscard]] PreviewFrame shownFrame() const { return m_frames.empty() ? PreviewFrame() : m_frames[m_shown]; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showFrame(std::size_t frame);

    std::vector<PreviewFrame> m_frames;
    std::size_t m_shown = 0;
    QTimer m_clock;
};

}  // namespace ww
