// Edits of the definitions file as undo steps.
#pragma once

#include "editor/document/document.h"
#include "tools/assets/definition_edits.h"

namespace ww {

using DefinitionsEdit = std::function<Result<std::string>(const DefinitionsFile&)>;

/// Makes the edits one after another, as one step. If any fails, nothing changes.
[[nodiscard]] Result<> changeDefinitions(Document& document, const QString& label,
                                         const std::vector<DefinitionsEdit>& edits);

/// The cause of a failed edit as a sentence, without the places in a file that the user does not see.
[[nodiscard]] QString describeMistake(const Error& error);

/// Asks for one line of text. Gives nothing if the user cancels.
[[nodiscard]] std::optional<std::string> askForName(QWidget& parent, const QString& title, const QString& help,
                                                    const QString& offered = {});

}  // namespace ww
