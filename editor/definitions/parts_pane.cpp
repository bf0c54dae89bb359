#include "editor/definitions/parts_pane.h"

#include "editor/definitions/entry_pictures.h"
#include "editor/definitions/entry_table.h"
#include "editor/forms/field_form.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"
#include "tools/definitions/field_edits.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ww {

PartsPane::PartsPane(Document& document, std::function<void()> chosen)
    : m_document(document),
      m_chosen(std::move(chosen)),
      m_table(new EntryTable([this] { showParts(); })),
      m_form(new FieldForm(document)),
      m_add(new QPushButton(themedIcon("plus-lg"), {})),
      m_remove(new QPushButton(themedIcon("trash3"), tr("Remove"))),
      m_revert(new QPushButton(themedIcon("arrow-counterclockwise"), tr("Revert All"))) {
    m_table->setObjectName("parts");
    m_table->setAccessibleName(tr("States or steps"));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setIconSize({22, 22});
    m_form->setObjectName("partForm");
    m_form->setFixedHeight(8 * (m_add->sizeHint().height() + 6));
    m_add->setObjectName("addPart");
    m_remove->setObjectName("removePart");
    m_revert->setObjectName("revertParts");
    m_revert->setToolTip(tr("Go back to those that it inherits"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_add, m_remove, m_revert})
        buttons->addWidget(button);
    buttons->insertStretch(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 0);
    column->addWidget(m_table, 1);
    column->addLayout(buttons);
    column->addWidget(m_form);

    connect(m_add, &QPushButton::clicked, this, &PartsPane::addPart);
    connect(m_remove, &QPushButton::clicked, this, &PartsPane::removeParts);
    connect(m_revert, &QPushButton::clicked, this, [this] {
        change(m_owner.list == EntryList::Actors ? tr("Revert states") : tr("Revert steps"),
               {[this](const DefinitionsFile& file) { return withPartsReverted(file, m_owner); }});
    });
}

void PartsPane::showOwner(const DefinitionsFile& file, const EntryKey& owner) {
    m_file = file;
    m_owner = owner;
    const bool isActor = owner.list == EntryList::Actors;
    const EntryList list = isActor ? EntryList::States : EntryList::Steps;
    std::vector<Field> columns = fieldsOf(list, file.game());
    std::erase_if(columns, [&](const Field& field) {
        return isActor && (field.key == "frame" || field.key == "views" || field.key == "sound");
    });
    QStringList headings{isActor ? tr("State") : tr("Step")};
    for (const Field& field : columns)
        headings << toQString(field.label);

    std::vector<EntryTable::Row> rows;
    const bool hasParts = isActor || owner.list == EntryList::Weapons;
    for (const EntryKey& key : entriesIn(file.game(), list, hasParts ? owner.id : "")) {
        EntryTable::Row row{key, {toQString(titleOf(file.game(), key))}, file.states(key)};
        for (const Field& field : columns) {
            const auto choices = field.choices ? field.choices({file.game(), key}) : std::vector<Choice>();
            const std::string words = describeValue(field, file.valueOf(key, field), choices);
            row.cells << (words == "None" || words == "No" ? QString() : toQString(words));
        }
        rows.push_back(std::move(row));
    }
    m_add->setText(isActor ? tr("Add a State Like This…") : tr("Add a Step Like This"));
    m_table->setRows(std::move(rows), headings,
                     [this](const EntryKey& key) { return pictureOfEntry(m_document, *m_file, key); });
    showParts();
}

std::optional<EntryKey> PartsPane::currentPart() const {
    const std::vector<EntryKey> keys = m_table->selectedKeys();
    return keys.empty() ? std::nullopt : std::optional(keys.front());
}

void PartsPane::showParts() {
    m_form->showEntries(*m_file, m_table->selectedKeys());
    for (QPushButton* button : {m_add, m_remove})
        button->setEnabled(currentPart().has_value());
    m_revert->setEnabled(m_file->states(m_owner, {.key = "states"}) || m_file->states(m_owner, {.key = "steps"}));
    m_chosen();
}

void PartsPane::addPart() {
    const EntryKey model = *currentPart();
    EntryKey added = model;
    if (model.list == EntryList::Steps) {
        ++added.number;
    } else if (const auto name = askForName(*this, tr("Add a State"),
                                            tr("One word, such as attack-4. To use the new state, make it another's "
                                               "Next."))) {
        added.state = *name;
    } else {
        return;
    }
    if (change(model.list == EntryList::Steps ? tr("Add a step") : tr("Add a state"),
               {[&](const DefinitionsFile& file) { return withPartCopied(file, model, added.state); }})) {
        m_table->select(added);
        showParts();
    }
}

void PartsPane::removeParts() {
    std::vector<EntryKey> keys = m_table->selectedKeys();
    // The last first, since steps go by their places.
    std::ranges::sort(keys, std::greater(), &EntryKey::number);
    std::vector<DefinitionsEdit> edits;
    edits.reserve(keys.size());
    for (const EntryKey& key : keys)
        edits.emplace_back([key](const DefinitionsFile& file) { return withoutPart(file, key); });
    change(m_owner.list == EntryList::Actors ? tr("Remove states") : tr("Remove steps"), edits);
}

bool PartsPane::change(const QString& label, const std::vector<DefinitionsEdit>& edits) {
    const Result<> changed = changeDefinitions(m_document, label, edits);
    if (!changed)
        m_form->showMistake(changed.error());
    return changed.has_value();
}

}  // namespace ww
