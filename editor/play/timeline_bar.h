#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace ww {

class PlayController;

/// Minutes and seconds, such as "12:05.3".
[[nodiscard]] QString playTimeText(int tics);

/// The slider that rewinds the game, with a mark wherever the player was hurt.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(PlayController& controller, QWidget* parent = nullptr);

private:
    void follow();

    PlayController& m_controller;
    QSlider* m_slider;
    QLabel* m_time;
};

}  // namespace ww
