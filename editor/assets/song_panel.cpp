#include "editor/assets/song_panel.h"

#include "editor/assets/note_roll.h"
#include "editor/assets/size_meter.h"
#include "editor/workbench/text.h"
#include "tools/check/asset_faults.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace ww {
namespace {

constexpr int kMostListedNotes = 5000;

enum PartColumn : std::uint8_t { PartName, PartInstrument, PartNotes, PartDropped, PartCutShort };

}  // namespace

SongPanel::SongPanel(std::function<void()> changed)
    : m_changed(std::move(changed)),
      m_parts(new QTreeWidget),
      m_lost(new QListWidget),
      m_roll(new NoteRoll),
      m_meter(new SizeMeter),
      m_skipRest(new QCheckBox),
      m_seconds(new QSpinBox),
      m_cutToFit(new QPushButton(tr("Cut to &Fit"))) {
    m_parts->setObjectName("parts");
    m_parts->setAccessibleName(tr("Parts"));
    m_parts->setRootIsDecorated(false);
    m_parts->setHeaderLabels({tr("Channel"), tr("Instrument"), tr("Notes"), tr("Dropped"), tr("Cut short")});
    m_parts->header()->setStretchLastSection(false);
    m_parts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_parts->header()->setSectionResizeMode(PartName, QHeaderView::Stretch);
    m_lost->setObjectName("lostNotes");
    m_lost->setAccessibleName(tr("Dropped notes"));
    m_lost->setUniformItemSizes(true);
    m_lost->setFixedWidth(250);
    m_skipRest->setObjectName("skipRest");
    m_seconds->setObjectName("seconds");
    m_seconds->setAccessibleName(tr("Length"));
    m_seconds->setRange(0, kLongestSongMinutes * 60);
    m_seconds->setSpecialValueText(tr("Keep all of it"));
    m_seconds->setPrefix(tr("Keep "));
    m_seconds->setSuffix(tr(" s"));
    m_seconds->setKeyboardTracking(false);
    m_cutToFit->setObjectName("cutToFit");
    m_cutToFit->setAutoDefault(false);

    auto* lists = new QHBoxLayout;
    lists->addWidget(m_parts, 1);
    lists->addWidget(m_lost);
    auto* row = new QHBoxLayout;
    row->addWidget(m_meter, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_cutToFit, m_seconds, m_skipRest})
        row->addWidget(widget);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(lists, 3);
    column->addWidget(m_roll, 2);
    column->addLayout(row);

    connect(m_parts, &QTreeWidget::itemChanged, this, m_changed);
    connect(m_skipRest, &QCheckBox::toggled, this, m_changed);
    connect(m_seconds, &QSpinBox::valueChanged, this, m_changed);
    connect(m_cutToFit, &QPushButton::clicked, this, [this] { m_seconds->setValue(m_fittingSeconds); });
}

void SongPanel::listParts(const ImportedSong& song) {
    for (const SongPart& part : song.parts) {
        auto* item = new QTreeWidgetItem(m_parts, {QString("%1  %2").arg(part.channel + 1).arg(toQString(part.name))});
        item->setData(PartName, Qt::UserRole, part.channel);
        item->setCheckState(PartName, Qt::Checked);
        item->setToolTip(PartName, tr("Clear the box to mute it"));
        auto* instrument = new QComboBox;
        instrument->setObjectName(QString("instrument%1").arg(part.channel + 1));
        instrument->setAccessibleName(tr("Instrument of channel %1").arg(part.channel + 1));
        instrument->addItem(tr("%1, as written").arg(toQString(programName(part.program))));
        for (int program = 0; program <= kDrumKit; ++program)
            instrument->addItem(toQString(programName(program)));
        m_parts->setItemWidget(item, PartInstrument, instrument);
        connect(instrument, &QComboBox::currentIndexChanged, this, m_changed);
    }
}

void SongPanel::showSong(const ImportedSong& song) {
    const QSignalBlocker quiet(m_parts);
    if (m_parts->topLevelItemCount() == 0)
        listParts(song);
    for (int row = 0; row < std::min<int>(m_parts->topLevelItemCount(), static_cast<int>(song.parts.size())); ++row) {
        const SongPart& part = song.parts[row];
        for (const auto& [column, count] :
             {std::pair(PartNotes, part.notes), {PartDropped, part.dropped}, {PartCutShort, part.cutShort}}) {
            m_parts->topLevelItem(row)->setText(column, count == 0 ? "" : QString::number(count));
            m_parts->topLevelItem(row)->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    QStringList lost;
    for (const SongNote& note : song.notes) {
        if (note.fate == SongNote::Fate::Dropped && lost.size() < kMostListedNotes)
            lost << toQString(describe(note));
    }
    m_lost->clear();
    m_lost->addItem(lost.isEmpty() ? tr("No note is dropped.") : tr("Dropped notes:"));
    m_lost->item(0)->setFlags(Qt::NoItemFlags);
    m_lost->addItems(lost);
    m_roll->setNotes(song.notes, song.seconds);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_parts, m_lost, m_roll})
        widget->setVisible(!song.parts.empty());

    m_meter->setBytes(song.bytes(), dosByteLimit(AssetKind::Music));
    m_fittingSeconds = song.fittingSeconds();
    m_cutToFit->setVisible(!song.track());
    m_skipRest->setText(tr("Skip the opening &rest of %1 s").arg(song.openingRestSeconds, 0, 'f', 1));
    m_skipRest->setVisible(song.openingRestSeconds > 0);
}

Arranging SongPanel::arranging() const {
    Arranging choices{.skipsOpeningRest = m_skipRest->isChecked(), .mostSeconds = m_seconds->value()};
    for (int row = 0; row < m_parts->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_parts->topLevelItem(row);
        const int channel = item->data(PartName, Qt::UserRole).toInt();
        choices.muted[channel] = item->checkState(PartName) == Qt::Unchecked;
        if (const int index = qobject_cast<QComboBox*>(m_parts->itemWidget(item, PartInstrument))->currentIndex();
            index > 0)
            choices.programs[channel] = index - 1;
    }
    return choices;
}

}  // namespace ww
