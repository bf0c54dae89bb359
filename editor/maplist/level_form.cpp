#include "editor/maplist/level_form.h"

#include "editor/forms/field_form.h"
#include "editor/maplist/fixed_levels.h"
#include "editor/workbench/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ww {

LevelForm::LevelForm(Document& document)
    : m_document(document),
      m_notice(new QWidget),
      m_reason(new QLabel),
      m_useOwnTarget(new QPushButton(tr("Use the Mod's Own Target"))),
      m_form(new FieldForm(document)) {
    m_reason->setObjectName("reason");
    m_reason->setTextFormat(Qt::PlainText);
    m_reason->setWordWrap(true);
    m_useOwnTarget->setObjectName("useOwnTarget");
    m_useOwnTarget->setToolTip(tr("The mod is then played by Wolfwright, or by an executable of its own."));
    m_notice->setObjectName("notice");
    m_notice->setStyleSheet("#notice { background: rgba(230, 160, 0, 60) }");
    auto* notice = new QVBoxLayout(m_notice);
    notice->setContentsMargins(6, 6, 6, 6);
    notice->addWidget(m_reason);
    notice->addWidget(m_useOwnTarget);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notice);
    column->addWidget(m_form, 1);

    for (const auto changed : {&Document::currentMapChanged, &Document::mapListChanged, &Document::assetsChanged})
        connect(&document, changed, this, &LevelForm::refresh);
    connect(m_useOwnTarget, &QPushButton::clicked, this, [this] {
        std::ignore = m_document.changeProject(tr("Change the target"), [](Project& project) -> Result<> {
            project.settings().target = ownTarget(project.definitions()).id;
            return {};
        });
    });
}

void LevelForm::focusName() {
    m_form->focusField("name");
}

void LevelForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LevelForm::refresh() {
    if (!isVisible())
        return;
    const Definitions& game = m_document.definitions();
    const Definitions& stock = Definitions::builtIn(game.edition());
    const int slot = m_document.currentSlot();
    const Target target = targetOrDos(m_document.project());
    const bool isFixed = fixesLevels(target);
    LevelDef own = game.level(slot);
    own.name = stock.level(slot).name;

    QString reason =
        (isFixed ? tr("The target, %1, has these in its executable, by slot. No data file can change them.")
                 : tr("The target, %1, does not read these. They count only in Wolfwright."))
            .arg(toQString(target.name));
    if (isFixed && own != stock.level(slot))
        reason += ' ' + tr("The mod's own values are kept, and count only in Wolfwright.");
    if (target.traits.runsScripts)
        reason =
            tr("These come from MAPINFO. A change here is kept with the mod's definitions, and reaches ECWolf when you "
               "release or launch the mod.");
    m_reason->setText(reason);
    m_notice->setVisible(!target.traits.ownExecutable);
    m_form->showEntries(definitionsFileOf(m_document.project()), {{.list = EntryList::Levels, .number = slot}},
                        isFixed ? &stock : nullptr);
}

}  // namespace ww
