#pragma once

#include "editor/play/play_commands.h"

#include <QByteArray>
#include <QObject>

namespace ww {

class PlayController;
class PlayPane;
class Workbench;

/// Puts the game on the workbench's stage while it runs: beside the map, instead of it, or on the whole screen.
class PlayStage : public QObject {
    Q_OBJECT

public:
    PlayStage(Workbench& workbench, PlayController& controller, PlayCommands commands);
    ~PlayStage() override;

private:
    void open();
    void close();
    void arrange();

    Workbench& m_workbench;
    PlayController& m_controller;
    PlayCommands m_commands;
    PlayPane* m_pane = nullptr;
    QByteArray m_editingLayout;  ///< Set during a game.
    bool m_besideMap = true;
    bool m_fullScreen = false;
};

}  // namespace ww
