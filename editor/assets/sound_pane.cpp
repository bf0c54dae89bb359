#include "editor/assets/sound_pane.h"

#include "editor/assets/pitch_editor.h"
#include "editor/assets/waveform_view.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/sound_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>

namespace ww {
namespace {

constexpr const char* kWaveformJob = "assets.waveform";

}  // namespace

SoundPane::SoundPane(Workbench& workbench)
    : m_workbench(workbench),
      m_play(new QPushButton(themedIcon("play-fill"), tr("&Play"))),
      m_device(new QComboBox),
      m_waveform(new WaveformView),
      m_effectEditor(new QWidget),
      m_pitch(new PitchEditor([this] { storeEffect(); })),
      m_length(new QSpinBox),
      m_priority(new QSpinBox),
      m_octave(new QSpinBox) {
    m_play->setObjectName("play");
    m_play->setCheckable(true);
    m_play->setToolTip(tr("Play or stop (Space)"));
    m_device->setAccessibleName(tr("Device"));
    m_device->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_waveform->setMaximumHeight(320);
    buildEffectEditor();
    auto* row = new QHBoxLayout;
    row->addWidget(m_play);
    row->addWidget(new QLabel(tr("on")));
    row->addWidget(m_device);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_waveform, 1);
    column->addWidget(m_effectEditor, 2);
    column->addStretch();

    m_ticker.setInterval(30);
    connect(&m_ticker, &QTimer::timeout, this, &SoundPane::movePlayhead);
    connect(m_play, &QPushButton::toggled, this, &SoundPane::setPlaying);
    connect(m_device, &QComboBox::activated, this, [this] {
        m_play->setChecked(false);
        renderWaveform();
    });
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
    row->addStretch();
    auto* column = new QVBoxLayout(m_effectEditor);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(new QLabel(tr("Pitch: draw with the left button, and silence with the right.")));
    column->addWidget(m_pitch, 1);
    column->addLayout(row);
}

void SoundPane::showEntry(const AssetEntry& entry) {
    if (entry == m_entry && !m_waveform->peaks().empty())
        return;
    m_play->setChecked(false);
    const Shelf shelf = entry.place.shelf;
    if (std::exchange(m_entry, entry).place.shelf != shelf) {
        m_device->clear();
        for (const std::string_view device : devicesOf(shelf))
            m_device->addItem(toQString(device));
    }
    m_play->setEnabled(hasContent(shelf, entry.asset));
    m_effectEditor->setVisible(isEffect(shelf));
    if (isEffect(shelf)) {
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
    renderWaveform();
}

void SoundPane::activate() {
    m_play->click();
}

void SoundPane::hideEvent(QHideEvent* /*event*/) {
    m_play->setChecked(false);
    m_output.reset();
    m_workbench.jobs().cancel(kWaveformJob);
}

void SoundPane::renderWaveform() {
    const Shelf shelf = m_entry.place.shelf;
    m_waveform->setPeaks({}, secondsOf(shelf, m_entry.asset), tr("Drawing the waveform…"));
    m_workbench.jobs().start(
        kWaveformJob, {}, this,
        [shelf, sound = m_entry.asset, device = m_device->currentIndex()](JobControl& control) {
            const Wave wave = renderSound(shelf, sound, device, control.stopToken());
            return std::pair(peaksOf(wave, 1000), wave.seconds());
        },
        [this](std::pair<std::vector<float>, double> shape) {
            m_waveform->setPeaks(std::move(shape.first), shape.second, tr("Nothing to play"));
        });
}

void SoundPane::setPlaying(bool playing) {
    m_play->setIcon(themedIcon(playing ? "stop-fill" : "play-fill"));
    m_play->setText(playing ? tr("Sto&p") : tr("&Play"));
    if (!playing) {
        m_ticker.stop();
        m_waveform->setPlayhead(std::nullopt);
        m_sound.stopMusic();
        m_sound.stopEffects();
        return;
    }
    if (!m_output) {
        if (auto opened = SoundOutput::open(m_sound))
            m_output = std::move(*opened);
        else
            m_workbench.showStatus(toQString(opened.error().describe()));
    }
    startSound(m_sound, m_entry.place.shelf, m_entry.asset, m_device->currentIndex());
    m_playing.start();
    m_ticker.start();
}

void SoundPane::movePlayhead() {
    // The device runs a little behind the clock, and must not be cut off.
    constexpr double kDeviceLagSeconds = 0.25;
    const double elapsed = static_cast<double>(m_playing.elapsed()) / 1000;
    const double length = m_waveform->seconds();
    if (m_entry.place.shelf == Shelf::Music && length > 0)
        m_waveform->setPlayhead(std::fmod(elapsed, length));
    else if (elapsed < length + kDeviceLagSeconds)
        m_waveform->setPlayhead(std::min(elapsed, length));
    else
        m_play->setChecked(false);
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
