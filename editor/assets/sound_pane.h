#pragma once

#include "editor/assets/asset_preview.h"

class QSpinBox;

namespace ww {

class PitchEditor;
class SoundPlayer;
class Workbench;

/// A sound's player, and for an effect the pitch curve to draw.
class SoundPane : public AssetPreview {
public:
    explicit SoundPane(Workbench& workbench);

    void showEntry(const AssetEntry& entry) override;
    void activate() override;

private:
    void buildEffectEditor();
    void storeEffect();

    Workbench& m_workbench;
    AssetEntry m_entry;
    SoundPlayer* m_player;
    QWidget* m_effectEditor;
    PitchEditor* m_pitch;
    QSpinBox* m_length;
    QSpinBox* m_priority;
    QSpinBox* m_octave;
};

}  // namespace ww
