#include "editor/files/conflicts.h"

#include "editor/workbench/text.h"

namespace ww {

std::optional<MergeSide> askWhoWins(Prompts& prompts, const QString& text, const MergeReport& report) {
    if (report.conflictCount() == 0)
        return MergeSide::Ours;
    const QString details =
        QObject::tr(
            "Both changed:\n• %1\n\nAll other changes are joined. If you keep yours, what is on the disk is kept "
            "as a backup when you save.")
            .arg(toQStrings(report.conflictLines()).join("\n• "));
    const int choice = prompts.ask({QObject::tr("Conflicting Changes"),
                                    text,
                                    details,
                                    {QObject::tr("Keep Mine"), QObject::tr("Keep Theirs"), QObject::tr("Cancel")}});
    return choice == 2 ? std::nullopt : std::optional(choice == 0 ? MergeSide::Ours : MergeSide::Theirs);
}

}  // namespace ww
