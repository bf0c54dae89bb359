#include "editor/definitions/entry_pane.h"

#include "editor/definitions/entry_preview.h"
#include "editor/definitions/parts_pane.h"
#include "editor/definitions/uses_view.h"
#include "editor/forms/field_form.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/animations.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QSlider>
#include <QTabWidget>

namespace ww {

QString rangeOfCodes(const std::vector<Code>& codes) {
    return codes.size() == 1 ? QString::number(codes.front()) : QString("%1–%2").arg(codes.front()).arg(codes.back());
}

EntryPane::EntryPane(Workbench& workbench, std::function<void(const EntryKey&)> showEntry)
    : m_workbench(workbench),
      m_title(new ElidedLabel),
      m_origin(new ElidedLabel),
      m_tabs(new QTabWidget),
      m_form(new FieldForm(workbench.document())),
      m_parts(new PartsPane(workbench.document(), [this] { showPreview(); })),
      m_preview(new EntryPreview),
      m_side(new QSlider(Qt::Horizontal)),
      m_uses(new UsesView(workbench, std::move(showEntry))) {
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.25);
    m_title->setFont(heading);
    m_title->setObjectName("title");
    m_origin->setObjectName("origin");
    m_origin->setForegroundRole(QPalette::PlaceholderText);
    m_form->setObjectName("entryForm");
    m_tabs->addTab(m_form, tr("F&ields"));
    m_tabs->addTab(m_parts, {});
    m_side->setRange(0, kActorSides - 1);
    m_side->setPageStep(1);
    m_side->setAccessibleName(tr("Side"));
    m_side->setToolTip(tr("Turn it round"));

    auto* side = new QVBoxLayout(new QWidget);
    side->setContentsMargins({});
    side->parentWidget()->setFixedWidth(236);
    side->addWidget(m_preview);
    side->addWidget(m_side);
    side->addWidget(m_uses, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 6, 6, 0);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_origin, 1, 0);
    grid->addWidget(m_tabs, 2, 0);
    grid->addWidget(side->parentWidget(), 0, 1, 3, 1);
    grid->setRowStretch(2, 1);
    connect(m_tabs, &QTabWidget::currentChanged, this, &EntryPane::showPreview);
    connect(m_side, &QSlider::valueChanged, this, &EntryPane::showPreview);
}

void EntryPane::showEntries(const DefinitionsFile& file, const CodeUses& uses, const std::vector<EntryKey>& keys) {
    {
        const QScopedValueRollback showing(m_isShowing, true);
        m_file = file;
        m_key = keys.empty() ? std::nullopt : std::optional(keys.front());
        const bool hasParts = keys.size() == 1 && m_key->list <= EntryList::Weapons;
        m_form->showEntries(file, keys);
        m_parts->showOwner(file, hasParts ? *m_key : EntryKey{EntryList::Objects});
        m_uses->showUses(file, uses, m_key);
        if (!hasParts)
            m_tabs->setCurrentWidget(m_form);
        m_tabs->setTabVisible(1, hasParts);
        m_tabs->setTabText(1, hasParts && m_key->list == EntryList::Weapons ? tr("&Steps") : tr("&States"));
    }
    if (keys.size() == 1) {
        m_title->setText(toQString(titleOf(file.game(), *m_key)));
        m_origin->setText(originOf(*m_key));
    } else {
        m_title->setText(keys.empty() ? tr("Nothing is selected") : tr("%1 entries").arg(keys.size()));
        m_origin->setText(keys.empty() ? QString() : tr("A change is made in all of them."));
    }
    showPreview();
}

FieldForm& EntryPane::shownForm() {
    m_tabs->setCurrentWidget(m_form);
    return *m_form;
}

void EntryPane::finishEditing() {
    m_form->finishEditing();
    m_parts->form().finishEditing();
}

QString EntryPane::originOf(const EntryKey& key) const {
    const bool isCode = key.list == EntryList::Objects || key.list == EntryList::Tiles;
    const QString what = isOfCast(key.list) ? tr("Id %1.").arg(toQString(key.id))
                         : isCode           ? tr("Code %1.").arg(rangeOfCodes(m_file->codesOf(key)))
                                            : tr("Number %1.").arg(key.number);
    if (const auto code = static_cast<Code>(key.number);
        isCode && isUnknownCode(m_file->game(), planeOf(key.list), code)) {
        const bool isFault = key.list == EntryList::Objects && m_file->game().object(code).kind != ObjectKind::None;
        return what + ' ' +
               (isFault ? tr("It is a fault in the original game. Say what it is in this mod.")
                        : tr("Nothing says what it does. Choose its kind."));
    }
    if (m_file->adds(key))
        return what + ' ' + tr("This mod adds it.");
    return what + ' ' + (m_file->states(key) ? tr("This mod changes what is in bold.") : tr("This mod inherits it."));
}

void EntryPane::showPreview() {
    if (m_isShowing || !m_file)
        return;
    const auto key = m_tabs->currentWidget() == m_parts && m_parts->currentPart() ? m_parts->currentPart() : m_key;
    const auto framesAt = [&](int side) {
        return key ? framesOfEntry(m_workbench.document(), *m_file, *key, side) : std::vector<PreviewFrame>();
    };
    std::vector<PreviewFrame> frames = framesAt(m_side->value());
    m_side->setVisible(framesAt(0) != framesAt(kActorSides / 2));
    // What stands around a code is the best clue to one that has no picture.
    const bool isBare = key && ((key->list == EntryList::Objects && m_file->game().object(key->number).sprite < 0) ||
                                (key->list == EntryList::Tiles && !isDefined(m_file->game(), *key)));
    if (const auto place = isBare ? m_uses->firstPlace() : std::nullopt)
        frames = {*place};
    m_preview->setVisible(!frames.empty());
    m_preview->setFrames(std::move(frames));
}

}  // namespace ww
