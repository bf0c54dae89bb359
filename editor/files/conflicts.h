#pragma once

#include "editor/workbench/prompts.h"
#include "tools/content/merge.h"

namespace ww {

/// Asks whose changes are to stand where the user's and those on the disk meet. Empty if the user cancels. With no
/// conflict nothing is asked. `text` says what has happened.
[[nodiscard]] std::optional<MergeSide> askWhoWins(Prompts& prompts, const QString& text, const MergeReport& report);

}  // namespace ww
