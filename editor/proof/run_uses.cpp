#include "editor/proof/run_uses.h"

#include "editor/forms/changing.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/assets/attract_demo.h"
#include "tools/definitions/field_edits.h"
#include "tools/playtest/summary.h"

namespace ww {

void setParTime(Workbench& workbench, int seconds) {
    Document& document = workbench.document();
    const std::vector<Field> fields = fieldsOf(EntryList::Levels, document.definitions());
    const EntryKey level{.list = EntryList::Levels, .number = document.currentSlot()};
    const DefinitionsEdit edit = [&](const DefinitionsFile& file) {
        return withField(file, level, *std::ranges::find(fields, "parSeconds", &Field::key), seconds);
    };
    if (const auto changed = changeDefinitions(document, QObject::tr("Set the par time"), {edit}))
        workbench.showStatus(QObject::tr("The par time is now %1.").arg(toQString(minutesAndSeconds(seconds))));
    else
        workbench.prompts().showError(QObject::tr("The par time could not be set."), changed.error());
}

void useAsAttractDemo(Workbench& workbench, const Recording& run) {
    Document& document = workbench.document();
    const int count = countAttractDemos(document.project());
    QStringList choices;
    for (int index = 0; index < count; ++index) {
        const int slot = document.project().set().graphics->demo(index).value_or(Demo{}).slot;
        choices << QObject::tr("Demo %1: %2").arg(index).arg(toQString(document.definitions().slotName(slot)));
    }
    const int index = workbench.prompts().ask(
        {.title = QObject::tr("Use as Attract Demo"),
         .text = QObject::tr("Which of the demos behind the title screens should this run replace?"),
         .details = QObject::tr("A demo holds only the controls, so make it again whenever you change this map."),
         .choices = choices << QObject::tr("Cancel")});
    if (index >= count)
        return;
    const auto changed =
        document.changeProject(QObject::tr("Replace demo %1").arg(index), [&](Project& project) -> Result<> {
            WW_TRY(const Demo demo, demoOf(run));
            return replaceAttractDemo(project, index, demo);
        });
    if (changed)
        workbench.showStatus(QObject::tr("The run is now demo %1.").arg(index));
    else
        workbench.prompts().showError(QObject::tr("The run could not be made a demo."), changed.error());
}

}  // namespace ww
