#include "editor/assets/instrument_editor.h"

#include "editor/workbench/text.h"
#include "engine/music/instruments.h"
#include "tools/assets/song_import.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace ww {

InstrumentEditor::InstrumentEditor(Changed changed) : m_changed(std::move(changed)) {
    auto* presets = new QComboBox;
    presets->setObjectName("preset");
    presets->setAccessibleName(tr("Instrument to start from"));
    presets->setPlaceholderText(tr("Start from an instrument…"));
    for (int program = 0; program < kMidiPrograms; ++program)
        presets->addItem(toQString(programName(program)));
    m_refreshers.emplace_back([this, presets] {
        if (presets->currentIndex() >= 0 && withMidiInstrument(m_effect, presets->currentIndex()) != m_effect)
            presets->setCurrentIndex(-1);
    });
    connect(presets, &QComboBox::activated, this,
            [this](int program) { m_changed(withMidiInstrument(m_effect, program), tr("instrument")); });

    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(14);
    grid->addWidget(presets, 0, 0, 1, 3);
    for (const auto& [which, title] : {std::pair(FmOperator::Modulator, tr("Modulator: the tone")),
                                       {FmOperator::Carrier, tr("Carrier: the loudness")}}) {
        const int column = 1 + static_cast<int>(which);
        grid->addWidget(new QLabel(title), 1, column);
        grid->setColumnStretch(column, 1);
        auto* flags = new QGridLayout;
        int row = 2;
        for (const InstrumentSetting& setting : instrumentSettings()) {
            if (setting.most == 1) {
                flags->addWidget(makeControl(which, setting), flags->count() / 2, flags->count() % 2);
                continue;
            }
            if (which == FmOperator::Modulator)
                grid->addWidget(new QLabel(toQString(setting.label)), row, 0);
            grid->addWidget(makeControl(which, setting), row++, column);
        }
        grid->addLayout(flags, row, column);
    }
}

QWidget* InstrumentEditor::makeControl(FmOperator which, const InstrumentSetting& setting) {
    const QString owner = which == FmOperator::Modulator ? "modulator" : "carrier";
    const QString what = QString("%1's %2").arg(owner, toQString(setting.label).toLower());
    const auto store = [this, which, setting, what](int value) {
        m_changed(withSetting(m_effect, which, setting, value), what);
    };
    const auto describe = [&](QWidget* control) {
        control->setObjectName(owner + '.' + toQString(setting.id));
        control->setAccessibleName(what);
        control->setToolTip(toQString(setting.help));
    };
    if (setting.most == 1) {
        auto* box = new QCheckBox(toQString(setting.label));
        describe(box);
        connect(box, &QCheckBox::clicked, this, [store](bool isOn) { store(isOn ? 1 : 0); });
        m_refreshers.emplace_back(
            [this, box, which, setting] { box->setChecked(settingOf(m_effect, which, setting) != 0); });
        return box;
    }
    auto* slider = new QSlider(Qt::Horizontal);
    describe(slider);
    slider->setRange(0, setting.most);
    slider->setPageStep(std::max(1, setting.most / 8));
    auto* number = new QLabel;
    number->setFixedWidth(fontMetrics().horizontalAdvance("00") + 2);
    number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(slider, &QSlider::valueChanged, this, store);
    m_refreshers.emplace_back([this, slider, number, which, setting] {
        const QSignalBlocker quiet(slider);
        slider->setValue(settingOf(m_effect, which, setting));
        number->setNum(slider->value());
    });
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(slider, 1);
    row->addWidget(number);
    return row->parentWidget();
}

void InstrumentEditor::showEffect(const Asset& effect) {
    m_effect = effect;
    for (const auto& refresh : m_refreshers)
        refresh();
}

}  // namespace ww
