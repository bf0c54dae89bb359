#pragma once

#include "engine/audio/sound_system.h"
#include "engine/platform/sound_output.h"
#include "tools/assets/shelf.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QPushButton;

namespace ww {

class WaveformView;
class Workbench;

/// Plays a sound on a device, and shows its waveform there. It is silent and idle while hidden.
class SoundPlayer : public QWidget {
public:
    explicit SoundPlayer(Workbench& workbench);

    /// The same sound again plays on.
    void setSound(Shelf shelf, const Asset& sound);
    void playOrStop();
    void playFromStart();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QString jobId() const;
    void renderWaveform();
    void showPlaying(bool playing);
    void setPlaying(bool playing);
    void movePlayhead();

    Workbench& m_workbench;
    Shelf m_shelf = Shelf::Samples;
    Asset m_asset;
    QPushButton* m_play;
    QComboBox* m_device;
    WaveformView* m_waveform;
    QTimer m_ticker;
    QElapsedTimer m_playing;
    SoundSystem m_sound;
    std::unique_ptr<SoundOutput> m_output;
};

}  // namespace ww
