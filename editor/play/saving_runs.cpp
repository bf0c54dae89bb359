#include "editor/play/saving_runs.h"

#include "editor/workbench/workbench.h"
#include "engine/session/recording_files.h"

namespace ww {

void saveRun(Workbench& workbench, const Recording& run, bool offersDemo) {
    const QString inputs = QObject::tr("Inputs (*.txt)");
    const std::string name = workbench.document().definitions().slotName(run.options.slot);
    const auto path = workbench.prompts().choosePath(
        {.kind = FileRequest::Kind::Save,
         .title = QObject::tr("Save the Run"),
         .filter = offersDemo ? QObject::tr("Demo (*.dmo *.lmp)") + ";;" + inputs : inputs,
         .start = pathFromUtf8(name + (offersDemo ? ".dmo" : ".txt"))});
    if (!path)
        return;
    if (const auto written = writeRecording(workbench.document().project().gate(), *path, run))
        workbench.showStatus(QObject::tr("Saved %1 frames.").arg(run.frames.size()));
    else
        workbench.prompts().showError(QObject::tr("The run could not be saved."), written.error());
}

}  // namespace ww
