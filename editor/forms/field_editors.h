#pragma once

#include "editor/document/document.h"
#include "tools/definitions/fields.h"

#include <QWidget>

namespace ww {

/// The widgets for one type of field.
class FieldEditor : public QWidget {
public:
    using Commit = std::function<void(const FieldValue&)>;

    /// Drops whatever was being typed, and commits nothing.
    virtual void showValue(const FieldValue& value, const std::vector<Choice>& choices) = 0;
};

/// `commit` is called when the user has finished a change.
[[nodiscard]] FieldEditor* makeFieldEditor(const Field& field, const Document& document, FieldEditor::Commit commit);

}  // namespace ww
