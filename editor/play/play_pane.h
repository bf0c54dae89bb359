#pragma once

#include <QWidget>

class QLabel;
class QToolBar;

namespace ww {

class GameView;
class PlayController;
class TimelineBar;
class Workbench;
struct PlayCommands;

/// The game with its toolbar, timeline and messages, on the stage or on the whole screen.
class PlayPane : public QWidget {
    Q_OBJECT

public:
    PlayPane(Workbench& workbench, PlayController& controller, const PlayCommands& commands);

    [[nodiscard]] GameView& view() const { return *m_view; }
    void setFullScreen(bool fullScreen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolBar* buildToolbar(const PlayCommands& commands);
    QWidget* buildFaultBar();
    void follow();

    Workbench& m_workbench;
    PlayController& m_controller;
    QWidget* m_content;  ///< Becomes a window of its own for the full screen.
    GameView* m_view;
    TimelineBar* m_timeline;
    QLabel* m_notice;
    QLabel* m_faultText;
    QWidget* m_playOn = nullptr;
    QToolBar* m_toolbar;
    QWidget* m_faultBar;
};

}  // namespace ww
