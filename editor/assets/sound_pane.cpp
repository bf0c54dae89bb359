#include "editor/assets/sound_pane.h"

#include "editor/assets/instrument_editor.h"
#include "editor/assets/pitch_editor.h"
#include "editor/assets/sample_editor.h"
#include "editor/assets/sound_player.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/asset_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>

namespace ww {

SoundPane::SoundPane(Workbench& workbench)
    : m_workbench(workbench),
      m_player(new SoundPlayer(workbench)),
      m_sampleEditor(new SampleEditor(workbench)),
      m_effectEditor(new QTabWidget),
      m_instrument(new InstrumentEditor(std::bind_front(&SoundPane::storeInstrument, this))),
      m_pitch(new PitchEditor([this] { storeEffect(); })),
      m_length(new QSpinBox),
      m_priority(new QSpinBox),
      m_octave(new QSpinBox) {
    buildEffectEditor();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_player, 2);
    column->addWidget(m_sampleEditor, 3);
    column->addWidget(m_effectEditor, 3);
    // One editor shows at a time, and the window would open tall enough for both.
    m_effectEditor->hide();
}

void SoundPane::buildEffectEditor() {
    auto* row = new QHBoxLayout;
    const auto addBox = [&](QSpinBox* box, const char* name, const QString& prefix, int least, int most) {
        box->setObjectName(name);
        box->setPrefix(prefix);
        box->setRange(least, most);
        box->setKeyboardTracking(false);
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &SoundPane::storeEffect);
    };
    addBox(m_length, "length", tr("Steps: "), 1, kMostEffectSteps);
    addBox(m_priority, "priority", tr("Priority: "), 0, kHighestPriority);
    addBox(m_octave, "octave", tr("Octave: "), 0, kHighestOctave);
    m_length->setToolTip(tr("The length, in steps of 1/140 s"));
    m_priority->setToolTip(tr("An effect cuts off any that has no higher priority"));
    row->addStretch();
    auto* column = new QVBoxLayout(new QWidget);
    m_effectEditor->setObjectName("effectTabs");
    m_effectEditor->addTab(column->parentWidget(), tr("Pi&tch"));
    m_effectEditor->addTab(m_instrument, tr("&Instrument"));
    column->addWidget(new QLabel(tr("Draw with the left button, and silence with the right.")));
    column->addWidget(m_pitch, 1);
    column->addLayout(row);
}

void SoundPane::showEntry(const AssetEntry& entry) {
    m_entry = entry;
    const Shelf shelf = entry.place.shelf;
    m_player->setSound(shelf, entry.asset);
    m_effectEditor->setVisible(isEffect(shelf));
    m_sampleEditor->setVisible(shelf == Shelf::Samples);
    if (shelf == Shelf::Samples)
        m_sampleEditor->showEntry(entry);
    if (isEffect(shelf)) {
        m_effectEditor->setTabVisible(1, shelf == Shelf::AdLibEffects);
        m_instrument->showEffect(shelf == Shelf::AdLibEffects ? entry.asset : Asset());
        const PitchCurve curve = pitchCurveOf(shelf, entry.asset);
        m_pitch->setCurve(shelf, curve);
        m_octave->setVisible(shelf == Shelf::AdLibEffects);
        const int length = static_cast<int>(curve.steps.size());
        m_length->setMaximum(std::max({length, m_length->value(), kMostEffectSteps}));
        for (const auto& [box, value] :
             {std::pair(m_length, length), {m_priority, curve.priority}, {m_octave, curve.octave}}) {
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
    }
}

void SoundPane::activate() {
    m_player->playOrStop();
}

void SoundPane::storeInstrument(const Asset& effect, const QString& what) {
    const AssetPlace place = m_entry.place;
    const auto store = [&](Project& project) {
        replaceAsset(project, place, effect);
        return Result<>();
    };
    // One control is one step, however far it is moved.
    std::ignore = m_workbench.document().changeProject(tr("Change the %1 of %2").arg(what, toQString(describe(place))),
                                                       store, true);
    m_player->playFromStart();
}

void SoundPane::storeEffect() {
    PitchCurve curve{m_pitch->curve().steps, m_priority->value(), m_octave->value()};
    curve.steps.resize(m_length->value());
    const AssetEntry entry = m_entry;
    if (!isEffect(entry.place.shelf) || curve == pitchCurveOf(entry.place.shelf, entry.asset))
        return;
    std::ignore = m_workbench.document().changeProject(
        tr("Edit %1").arg(toQString(describe(entry.place))), [&](Project& project) {
            replaceAsset(project, entry.place, withPitchCurve(entry.place.shelf, entry.asset, curve));
            return Result<>();
        });
}

}  // namespace ww
