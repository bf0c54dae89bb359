#include "editor/sheets/sheet_tools.h"

#include "editor/sheets/recolour_dialog.h"
#include "editor/sheets/sheet_dialog.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"
#include "tools/assets/exporting.h"

namespace ww {
namespace {

class SheetCommands : public QObject {
public:
    explicit SheetCommands(Workbench& workbench)
        : QObject(&workbench), m_workbench(workbench), m_project(workbench.document().project()) {}

    std::optional<AssetPlace> importSheet(AssetPlace place, QWidget& parent) {
        const auto path = choose(FileRequest::Kind::Open, tr("Import a sheet"),
                                 tr("Pictures (*.png *.bmp *.gif *.pcx);;All files (*)"), "");
        if (!path)
            return std::nullopt;
        Result<Sheet> sheet = Sheet::read(*path, place.shelf, true);
        if (!sheet) {
            m_workbench.prompts().showError(tr("The file could not be imported."), sheet.error());
            return std::nullopt;
        }
        SheetDialog dialog(m_project, std::move(*sheet), place, parent);
        return dialog.exec() == QDialog::Accepted
                   ? change(tr("Import a sheet"), std::bind_front(&SheetDialog::applyTo, &dialog))
                   : std::nullopt;
    }

    std::optional<AssetPlace> recolour(AssetPlace place, QWidget& parent) {
        const Figure figure = *figureShowing(m_project, place.number);
        RecolourDialog dialog(m_project, figure, parent);
        return dialog.exec() == QDialog::Accepted ? change(tr("Recolour %1").arg(toQString(figure.name)),
                                                           std::bind_front(&RecolourDialog::applyTo, &dialog))
                                                  : std::nullopt;
    }

    void exportSheet(AssetPlace place) {
        const Figure figure = *figureShowing(m_project, place.number);
        write(tr("Export a sheet"), tr("PNG picture (*.png)"), "sheet.png",
              encodePng(sheetOfFigure(m_project, figure), m_project.definitions().palette));
    }

    void exportGif(AssetPlace place) {
        write(tr("Export an animation"), tr("GIF animation (*.gif)"), exportName(place, "gif"),
              gifShowing(m_project, place.number));
    }

private:
    std::optional<Path> choose(FileRequest::Kind kind, const QString& title, const QString& filter,
                               const std::string& name) {
        auto path = m_workbench.prompts().choosePath({kind, title, filter, m_lastFolder / name});
        m_lastFolder = path ? path->parent_path() : m_lastFolder;
        return path;
    }

    void write(const QString& title, const QString& filter, const std::string& name, const Result<Bytes>& bytes) {
        const auto path = choose(FileRequest::Kind::Save, title, filter, name);
        if (!path)
            return;
        const Path whole = withUsualExtension(*path, extensionOf(name));
        if (const Result<> written =
                bytes.and_then([&](const Bytes& all) { return m_project.gate().write(whole, all); }))
            m_workbench.showStatus(tr("Exported %1.").arg(pathToQString(whole)));
        else
            m_workbench.prompts().showError(tr("Nothing was exported."), written.error());
    }

    std::optional<AssetPlace> change(const QString& label, const std::function<Result<AssetPlace>(Project&)>& edit) {
        std::optional<AssetPlace> first;
        const Result<> changed = m_workbench.document().changeProject(label, [&](Project& project) -> Result<> {
            WW_TRY(first, edit(project));
            return {};
        });
        if (!changed)
            m_workbench.prompts().showError(tr("Nothing was changed."), changed.error());
        return first;
    }

    Workbench& m_workbench;
    const Project& m_project;
    Path m_lastFolder;
};

}  // namespace

std::vector<AssetTool> sheetTools(Workbench& workbench) {
    auto* commands = new SheetCommands(workbench);
    const auto isOfFigure = [&project = workbench.document().project()](AssetPlace place) {
        return place.shelf == Shelf::Sprites && figureShowing(project, place.number);
    };
    const auto exporting = [commands](void (SheetCommands::*command)(AssetPlace)) {
        return [commands, command](AssetPlace place, QWidget&) {
            (commands->*command)(place);
            return std::optional<AssetPlace>();
        };
    };
    return {
        {{.id = "importSheet",
          .text = QObject::tr("Import Sheet…"),
          .icon = "grid-3x3-gap",
          .shortcut = "Ctrl+T",
          .help = QObject::tr("Cut a picture into cells, for an actor's states and views or for several assets")},
         [](AssetPlace place) { return place.shelf <= Shelf::Pictures; },
         std::bind_front(&SheetCommands::importSheet, commands)},
        {{.id = "exportSheet",
          .text = QObject::tr("Export Sheet…"),
          .icon = "grid-3x2",
          .shortcut = "Ctrl+Shift+T",
          .help = QObject::tr("Write all the sprites of this actor or weapon as one picture")},
         isOfFigure,
         exporting(&SheetCommands::exportSheet)},
        {{.id = "exportGif",
          .text = QObject::tr("Export GIF…"),
          .icon = "film",
          .shortcut = "Ctrl+G",
          .help = QObject::tr("Write the animation that shows this sprite, from this side")},
         isOfFigure,
         exporting(&SheetCommands::exportGif)},
        {{.id = "recolour",
          .text = QObject::tr("Recolour…"),
          .icon = "palette",
          .shortcut = "Ctrl+K",
          .help = QObject::tr("Swap the colours of this whole actor or weapon, or make a new one that way")},
         isOfFigure,
         std::bind_front(&SheetCommands::recolour, commands)},
    };
}

}  // namespace ww
