#pragma once

#include "editor/assets/asset_preview.h"

class QSpinBox;
class QTabWidget;

namespace ww {

class InstrumentEditor;
class PitchEditor;
class SampleEditor;
class SoundPlayer;
class Workbench;

/// A sound's player, and the editor of a sample or of an effect's pitch and instrument.
class SoundPane : public AssetPreview {
public:
    explicit SoundPane(Workbench& workbench);

    void showEntry(const AssetEntry& entry) override;
    void activate() override;

private:
    void buildEffectEditor();
    void storeEffect();
    void storeInstrument(const Asset& effect, const QString& what);

    Workbench& m_workbench;
    AssetEntry m_entry;
    SoundPlayer* m_player;
    SampleEditor* m_sampleEditor;
    QTabWidget* m_effectEditor;
    InstrumentEditor* m_instrument;
    PitchEditor* m_pitch;
    QSpinBox* m_length;
    QSpinBox* m_priority;
    QSpinBox* m_octave;
};

}  // namespace ww
