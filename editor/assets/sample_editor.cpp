#include "editor/assets/sample_editor.h"

#include "editor/assets/sample_view.h"
#include "editor/forms/changing.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "engine/audio/held_sound.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/sample_pitch.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace ww {
namespace {

constexpr std::size_t kSamplesAMillisecond = kDigitizedSampleRate / 1000;

/// With nothing selected, a fade takes a tenth of the sound.
SampleRange orAnEnd(SampleRange range, ByteView samples, bool atStart) {
    const std::size_t length = samples.size() / 10;
    return range.size() > 0 ? range
           : atStart        ? SampleRange{0, length}
                            : SampleRange{samples.size() - length, samples.size()};
}

}  // namespace

SampleEditor::SampleEditor(Workbench& workbench)
    : m_workbench(workbench),
      m_view(new SampleView([this] { showSelection(); })),
      m_from(new QSpinBox),
      m_to(new QSpinBox),
      m_effect(new QComboBox),
      m_derive(new QPushButton(tr("&Make AdLib and Speaker Versions"))) {
    auto* times = new QHBoxLayout;
    times->addWidget(new QLabel(tr("Drag to select a part.")), 1);
    for (const auto& [box, name, prefix] :
         {std::tuple(m_from, "from", tr("From ")), std::tuple(m_to, "to", tr("To "))}) {
        box->setObjectName(name);
        box->setPrefix(prefix);
        box->setSuffix(tr(" ms"));
        box->setKeyboardTracking(false);
        times->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_view->select({m_from->value() * kSamplesAMillisecond, m_to->value() * kSamplesAMillisecond});
        });
    }
    m_needSelection = {addEdit("trim", tr("&Trim"), tr("Keep only the selected part"), keptPart),
                       addEdit("cutOut", tr("&Cut Out"), tr("Take the selected part out"),
                               [](ByteView all, SampleRange part) { return withoutPart(all, part); })};
    auto* edits = new QHBoxLayout;
    for (QPushButton* button :
         {m_needSelection[0], m_needSelection[1],
          addEdit("trimSilence", tr("Trim &Silence"), tr("Cut off the silence at both ends"),
                  [](ByteView all, SampleRange) { return keptPart(all, audiblePart(all)); }),
          addEdit("fadeIn", tr("Fade &In"), tr("Over the selected part, or else the first tenth"),
                  [](ByteView all, SampleRange part) { return fadedIn(all, orAnEnd(part, all, true)); }),
          addEdit("fadeOut", tr("Fade &Out"), tr("Over the selected part, or else the last tenth"),
                  [](ByteView all, SampleRange part) { return fadedOut(all, orAnEnd(part, all, false)); }),
          addEdit("normalise", tr("&Normalise"), tr("Make the selected part, or else all of it, as loud as it can be"),
                  [](ByteView all, SampleRange part) {
                      return normalised(all, part.size() > 0 ? part : SampleRange{0, all.size()});
                  })})
        edits->addWidget(button);

    m_derive->setObjectName("derive");
    m_derive->setToolTip(tr("Give the effect this sound's pitch, for players with no digitized sound"));
    m_effect->setObjectName("effect");
    m_effect->setAccessibleName(tr("Effect"));
    m_effect->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_effect->setPlaceholderText(tr("Choose an effect"));
    auto* deriving = new QHBoxLayout;
    deriving->addWidget(m_derive);
    deriving->addWidget(new QLabel(tr("as")));
    deriving->addWidget(m_effect, 1);
    connect(m_derive, &QPushButton::clicked, this, &SampleEditor::derive);
    connect(m_effect, &QComboBox::currentIndexChanged, this, [this](int index) { m_derive->setEnabled(index >= 0); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(times);
    column->addWidget(m_view, 1);
    column->addLayout(edits);
    column->addLayout(deriving);
}

QPushButton* SampleEditor::addEdit(const char* name, const QString& text, const QString& help,
                                   std::function<Bytes(ByteView, SampleRange)> edit) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(help);
    button->setMinimumWidth(60);
    connect(button, &QPushButton::clicked, this, [this, text, edit = std::move(edit)] {
        const Bytes samples = edit(m_view->samples(), m_view->selection());
        if (samples.empty() || samples == m_view->samples()) {
            m_workbench.showStatus(samples.empty() ? tr("That would leave nothing.") : tr("That changes nothing."));
            return;
        }
        const QString label = QString("%1: %2").arg(plainLabel(text), toQString(describe(m_place)));
        std::ignore = m_workbench.document().changeProject(label, [&](Project& project) {
            replaceAsset(project, m_place, {Blob(samples)});
            return Result<>();
        });
    });
    return button;
}

void SampleEditor::showEntry(const AssetEntry& entry) {
    const bool isAnother = std::exchange(m_place, entry.place) != entry.place;
    const int chosen = m_effect->currentIndex();
    m_view->setSamples(samplesIn(entry.asset.data));
    listEffects();
    if (isAnother)
        m_view->select({});
    else if (chosen >= 0)
        m_effect->setCurrentIndex(chosen);
    setEnabled(!m_view->samples().empty());
}

void SampleEditor::showSelection() {
    const SampleRange range = m_view->selection();
    const auto millisecondsOf = [](std::size_t samples) {
        return static_cast<int>((samples + kSamplesAMillisecond - 1) / kSamplesAMillisecond);
    };
    for (const auto& [box, sample] : {std::pair(m_from, range.first), {m_to, range.end}}) {
        const QSignalBlocker quiet(box);
        box->setMaximum(millisecondsOf(m_view->samples().size()));
        box->setValue(millisecondsOf(sample));
    }
    for (QPushButton* button : m_needSelection)
        button->setEnabled(range.size() > 0);
}

void SampleEditor::listEffects() {
    const Project& project = m_workbench.document().project();
    m_effect->clear();
    for (const AssetEntry& effect : listShelf(project, Shelf::AdLibEffects))
        m_effect->addItem(QString("%1  %2").arg(effect.place.number).arg(toQString(effect.name)));
    const std::vector<int> playing = effectsPlaying(project, m_place.number);
    m_effect->setCurrentIndex(playing.empty() ? -1 : playing.front());
    m_derive->setEnabled(!playing.empty());
}

void SampleEditor::derive() {
    const int effect = m_effect->currentIndex();
    const Result<> made = m_workbench.document().changeProject(
        tr("Make effect %1 from a sample").arg(effect),
        [&](Project& project) { return deriveEffect(project, m_place.number, effect); });
    m_workbench.showStatus(made ? tr("Effect %1 now has this pitch on AdLib and the PC speaker.").arg(effect)
                                : describeMistake(made.error()));
}

}  // namespace ww
