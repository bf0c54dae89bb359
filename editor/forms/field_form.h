#pragma once

#include "editor/forms/changing.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace ww {

class FieldEditor;

/// Edits entries of the definitions, with a row for each field in their table. A field that the mod states has a bold
/// label and a button that resets it. The widgets of a row are named after its key: "score", "reset:score".
class FieldForm : public QWidget {
public:
    explicit FieldForm(Document& document);

    /// Shows the first entry, and makes each change in all. They must be of one list. Call it again after any change
    /// of the definitions. With `fixed`, all fields but the name show its values and cannot be changed.
    void showEntries(const DefinitionsFile& file, std::vector<EntryKey> keys, const Definitions* fixed = nullptr);
    /// Until the form shows something else.
    void showMistake(const Error& error);
    void focusField(const std::string& key);
    /// Commits whatever is being typed.
    void finishEditing();

private:
    struct Row {
        Field field;
        QLabel* heading = nullptr;  ///< Shared by the rows of a group. Null in the first.
        QLabel* label = nullptr;
        QWidget* cell = nullptr;
        FieldEditor* editor = nullptr;
        QLabel* note = nullptr;
        QToolButton* reset = nullptr;
    };

    void clearMistake();
    void buildRows(std::vector<Field> fields);
    void showValues(bool keepsTyping = false);
    void showRow(const Row& row, bool keepsTyping);
    /// With no value, resets the field.
    void commit(std::size_t row, const std::optional<FieldValue>& value);

    Document& m_document;
    QLabel* m_mistake;
    QScrollArea* m_scroll;
    std::vector<Row> m_rows;
    std::optional<DefinitionsFile> m_file;
    std::vector<EntryKey> m_keys;
    const Definitions* m_fixed = nullptr;
    bool m_isShowing = false;
};

}  // namespace ww
