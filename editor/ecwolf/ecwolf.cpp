#include "editor/ecwolf/ecwolf.h"

#include "editor/ecwolf/script_watch.h"
#include "editor/ecwolf/trigger_overlay.h"
#include "editor/ecwolf/uwmf_panel.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"
#include "tools/transfer/transfer.h"

#include <QAction>

namespace ww {
namespace {

void convertToUwmf(Workbench& workbench) {
    Document& document = workbench.document();
    const auto converted = document.changeProject(QObject::tr("Convert to UWMF"), [&](Project& project) {
        return project.convertToUwmf(document.currentSlot());
    });
    if (converted)
        workbench.showStatus(QObject::tr("The level will be saved as UWMF."));
    else
        workbench.prompts().showError(QObject::tr("The level could not be converted."), converted.error());
}

void exportAsUwmf(Workbench& workbench) {
    const Document& document = workbench.document();
    const SetLocation* location = document.project().location();
    const Path name = pathFromUtf8(lowerCased(document.definitions().slotName(document.currentSlot())) + ".wad");
    const auto path =
        workbench.prompts().choosePath({FileRequest::Kind::Save, QObject::tr("Export Map as UWMF"),
                                        QObject::tr("ECWolf WAD (*.wad);;ECWolf PK3 (*.pk3)"),
                                        location != nullptr ? location->container.parent_path() / name : name});
    if (!path)
        return;
    std::vector<std::string> notes;
    if (const auto written = exportUwmf(document.project(), {document.currentSlot()}, *path, notes))
        workbench.showStatus((QStringList{QObject::tr("Exported the map to %1.").arg(pathToQString(path->filename()))} +
                              toQStrings(notes))
                                 .join(' '));
    else
        workbench.prompts().showError(QObject::tr("The export could not be written."), written.error());
}

}  // namespace

void installEcWolf(Workbench& workbench) {
    const Document& document = workbench.document();
    const auto panel = workbench.panels().add(
        {.id = "uwmf", .title = QObject::tr("UWMF"), .icon = "lightning-charge", .place = PanelPlace::RightTop},
        [&workbench] { return new UwmfPanel(workbench, [&workbench] { convertToUwmf(workbench); }); });
    QAction* convert =
        workbench.actions().add({.id = "map.convertToUwmf",
                                 .text = QObject::tr("Convert to UWMF"),
                                 .menu = "Map",
                                 .group = 60,
                                 .help = QObject::tr("Keep this level of an ECWolf mod as text, so that each tile can "
                                                     "have its own sides, things and triggers.")},
                                [&workbench, panel] {
                                    convertToUwmf(workbench);
                                    panel.panel->show();
                                });
    workbench.actions().add({.id = "file.exportUwmf",
                             .text = QObject::tr("Export Map as U&WMF…"),
                             .menu = "File",
                             .group = 30,
                             .help = QObject::tr("Write this map as one of ECWolf's text levels.")},
                            [&workbench] { exportAsUwmf(workbench); });
    const auto enable = [convert, &document] {
        convert->setEnabled(document.project().ecWolfMod() && !document.project().isUwmf(document.currentSlot()));
    };
    QObject::connect(&document, &Document::shownMapChanged, convert, enable);
    enable();
    const auto overlay = std::make_shared<TriggerOverlay>(document);
    QObject::connect(&document, &Document::shownMapChanged, &workbench, [overlay] { overlay->forget(); });
    workbench.mapView().addOverlay(overlay);
    new ScriptWatch(workbench);
}

}  // namespace ww
