#pragma once

#include "editor/assets/asset_preview.h"
#include "engine/audio/sound_system.h"
#include "engine/platform/sound_output.h"

#include <QElapsedTimer>
#include <QTimer>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace ww {

class PitchEditor;
class WaveformView;
class Workbench;

/// Plays a sound on a device and shows its waveform there. An effect's pitch curve can be drawn.
class SoundPane : public AssetPreview {
public:
    explicit SoundPane(Workbench& workbench);

    void showEntry(const AssetEntry& entry) override;
    void activate() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void buildEffectEditor();
    void renderWaveform();
    void setPlaying(bool playing);
    void movePlayhead();
    void storeEffect();

    Workbench& m_workbench;
    AssetEntry m_entry;
    QPushButton* m_play;
    QComboBox* m_device;
    WaveformView* m_waveform;
    QWidget* m_effectEditor;
    PitchEditor* m_pitch;
    QSpinBox* m_length;
    QSpinBox* m_priority;
    QSpinBox* m_octave;
    QTimer m_ticker;
    QElapsedTimer m_playing;
    SoundSystem m_sound;
    std::unique_ptr<SoundOutput> m_output;
};

}  // namespace ww
