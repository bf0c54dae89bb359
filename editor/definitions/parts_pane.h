#pragma once

#include "editor/forms/changing.h"

#include <QWidget>

class QPushButton;

namespace ww {

class EntryTable;
class FieldForm;

/// The table of an actor's states or a weapon's steps, over the form of those that are selected.
class PartsPane : public QWidget {
public:
    /// `chosen` is called when another part is selected.
    PartsPane(Document& document, std::function<void()> chosen);

    /// Shows nothing for an entry that is neither an actor nor a weapon.
    void showOwner(const DefinitionsFile& file, const EntryKey& owner);
    [[nodiscard]] std::optional<EntryKey> currentPart() const;
    [[nodiscard]] FieldForm& form() const { return *m_form; }

private:
    void showParts();
    void addPart();
    void removeParts();
    bool change(const QString& label, const std::vector<DefinitionsEdit>& edits);

    Document& m_document;
    std::function<void()> m_chosen;
    std::optional<DefinitionsFile> m_file;
    EntryKey m_owner;
    EntryTable* m_table;
    FieldForm* m_form;
    QPushButton* m_add;
    QPushButton* m_remove;
    QPushButton* m_revert;
};

}  // namespace ww
