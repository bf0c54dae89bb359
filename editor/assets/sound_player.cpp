#include "editor/assets/sound_player.h"

#include "editor/assets/waveform_view.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/sound_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <cmath>

namespace ww {

SoundPlayer::SoundPlayer(Workbench& workbench)
    : m_workbench(workbench),
      m_play(new QPushButton(themedIcon("play-fill"), tr("&Play"))),
      m_device(new QComboBox),
      m_waveform(new WaveformView) {
    m_play->setObjectName("play");
    m_play->setCheckable(true);
    m_play->setAutoDefault(false);
    m_device->setObjectName("device");
    m_device->setAccessibleName(tr("Device"));
    m_device->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout;
    row->addWidget(m_play);
    row->addWidget(new QLabel(tr("on")));
    row->addWidget(m_device);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_waveform, 1);

    m_ticker.setInterval(30);
    connect(&m_ticker, &QTimer::timeout, this, &SoundPlayer::movePlayhead);
    connect(m_play, &QPushButton::toggled, this, &SoundPlayer::setPlaying);
    connect(m_device, &QComboBox::activated, this, [this] {
        m_play->setChecked(false);
        renderWaveform();
    });
}

void SoundPlayer::setSound(Shelf shelf, const Asset& sound) {
    const bool hasDevices = shelf == m_shelf && m_device->count() > 0;
    if (hasDevices && sound == m_asset)
        return;
    m_play->setChecked(false);
    m_shelf = shelf;
    m_asset = sound;
    if (!hasDevices) {
        m_device->clear();
        for (const std::string_view device : devicesOf(shelf))
            m_device->addItem(toQString(device));
    }
    m_play->setEnabled(secondsOf(shelf, sound) > 0);
    renderWaveform();
}

void SoundPlayer::playOrStop() {
    m_play->click();
}

void SoundPlayer::playFromStart() {
    setPlaying(m_play->isEnabled());
}

void SoundPlayer::showEvent(QShowEvent* /*event*/) {
    if (m_waveform->peaks().empty())
        renderWaveform();
}

void SoundPlayer::hideEvent(QHideEvent* /*event*/) {
    m_play->setChecked(false);
    m_output.reset();
    m_workbench.jobs().cancel(jobId());
}

QString SoundPlayer::jobId() const {
    return QString("assets.waveform %1").arg(reinterpret_cast<quintptr>(this));
}

void SoundPlayer::renderWaveform() {
    m_waveform->setPeaks({}, secondsOf(m_shelf, m_asset), tr("Drawing the waveform…"));
    if (!isVisible() || m_device->count() == 0)
        return;
    m_workbench.jobs().start(
        jobId(), {}, this,
        [shelf = m_shelf, sound = m_asset, device = m_device->currentIndex()](JobControl& control) {
            return shapeOf(shelf, sound, device, 1000, control.stopToken());
        },
        [this](SoundShape shape) {
            m_waveform->setPeaks(std::move(shape.peaks), shape.seconds, tr("Nothing to play"));
        });
}

void SoundPlayer::showPlaying(bool playing) {
    const QSignalBlocker quiet(m_play);
    m_play->setChecked(playing);
    m_play->setIcon(themedIcon(playing ? "stop-fill" : "play-fill"));
    m_play->setText(playing ? tr("Sto&p") : tr("&Play"));
    m_waveform->setPlayhead(std::nullopt);
    m_playing.start();
    if (playing)
        m_ticker.start();
    else
        m_ticker.stop();
}

void SoundPlayer::setPlaying(bool playing) {
    if (!playing) {
        m_sound.stopMusic();
        m_sound.stopEffects();
        showPlaying(false);
        return;
    }
    if (!m_output) {
        if (auto opened = SoundOutput::open(m_sound))
            m_output = std::move(*opened);
        else
            m_workbench.showStatus(toQString(opened.error().describe()));
    }
    startSound(m_sound, m_shelf, m_asset, m_device->currentIndex());
    showPlaying(true);
}

void SoundPlayer::movePlayhead() {
    const double elapsed = static_cast<double>(m_playing.elapsed()) / 1000;
    const double length = m_waveform->seconds();
    if (m_shelf == Shelf::Music && length > 0)
        m_waveform->setPlayhead(std::fmod(elapsed, length));
    else if (elapsed < length)
        m_waveform->setPlayhead(elapsed);
    else
        showPlaying(false);  // The sound ends by itself. Stopping it would cut off a device that runs late.
}

}  // namespace ww
