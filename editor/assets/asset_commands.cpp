#include "editor/assets/asset_commands.h"

#include "editor/assets/import_dialog.h"
#include "editor/assets/move_dialog.h"
#include "editor/assets/sentence_label.h"
#include "editor/forms/changing.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"
#include "tools/assets/asset_edits.h"
#include "tools/assets/asset_names.h"
#include "tools/assets/asset_uses.h"
#include "tools/assets/exporting.h"
#include "tools/assets/links.h"
#include "tools/assets/warnings.h"

#include <QFileInfo>

namespace ww {
namespace {

QString labelOfImport(const ImportRequest& request) {
    if (request.number)
        return QObject::tr("Replace %1").arg(toQString(describe({request.shelf, *request.number})));
    return QObject::tr("Add %1").arg(request.shelf == Shelf::Walls ? QObject::tr("wall")
                                                                   : toQString(infoOf(request.shelf).noun));
}

}  // namespace

void AssetCommands::replace(AssetPlace place) {
    const QString label = labelOfImport({{}, place.shelf, place.number});
    if (const auto path = chooseSource(place.shelf, label))
        runImport(label, {{*path, place.shelf, place.number}});
}

void AssetCommands::rename(AssetPlace place, const std::string& name) {
    const QString label = tr("Rename %1").arg(toQString(describe(place)));
    const auto wanted =
        askForName(m_window, label, tr("Leave it empty to go back to the usual name."), toQString(name));
    if (wanted && *wanted != name)
        change(label, [&](Project& project) { return renameAsset(project, place, *wanted); });
}

void AssetCommands::link(AssetPlace place) {
    const QString label = tr("Link %1").arg(toQString(describe(place)));
    if (const auto path = chooseSource(place.shelf, label))
        runImport(label, {{*path, place.shelf, place.number}}, true);
}

void AssetCommands::unlink(AssetPlace place) {
    change(tr("Unlink %1").arg(toQString(describe(place))), [&](Project& project) {
        removeLink(project, place);
        return Result<>();
    });
}

std::optional<AssetPlace> AssetCommands::add(Shelf shelf) {
    const QString label = labelOfImport({{}, shelf, std::nullopt});
    const auto path = chooseSource(shelf, label);
    return path ? runImport(label, {{*path, shelf, std::nullopt}}) : std::nullopt;
}

std::optional<AssetPlace> AssetCommands::duplicate(AssetPlace place) {
    const Project& project = m_workbench.document().project();
    Project changed = project;
    const Result<AssetPlace> copy = duplicateAsset(changed, place);
    const QString label = tr("Duplicate %1").arg(toQString(describe(place)));
    if (const QStringList warnings = toQStrings(countWarnings(project, changed.set()));
        copy && !warnings.isEmpty() &&
        m_workbench.prompts().ask({label, label + '?', warnings.join("\n\n"), {tr("Duplicate"), tr("Cancel")}}) != 0)
        return std::nullopt;
    const auto adopt = [&](Project& current) { return copy.map([&](AssetPlace) { current = changed; }); };
    return change(label, adopt) ? std::optional(*copy) : std::nullopt;
}

std::optional<AssetPlace> AssetCommands::move(AssetPlace place) {
    const auto to = askWhereToMove(m_window, m_workbench.document().project(), place);
    std::optional<AssetPlace> moved;
    if (to) {
        change(tr("Move %1").arg(toQString(describe(place))), [&](Project& project) -> Result<> {
            WW_TRY(moved, moveAsset(project, place, *to));
            return {};
        });
    }
    return moved;
}

std::optional<AssetPlace> AssetCommands::importFolder(std::span<const Shelf> shelves, Shelf current) {
    const auto folder = chooseFolder(tr("Import a folder"));
    return folder ? importFiles({*folder}, shelves, current) : std::nullopt;
}

std::optional<AssetPlace> AssetCommands::importDropped(const std::vector<Path>& paths, std::span<const Shelf> shelves,
                                                       Shelf current, std::optional<AssetPlace> onto) {
    const auto takesFirst = [&](Shelf shelf) { return takesFile(shelf, paths.front()); };
    if (onto && paths.size() == 1 && takesFirst(onto->shelf)) {
        const ImportRequest request{paths.front(), onto->shelf, onto->number};
        return runImport(labelOfImport(request), {request});
    }
    const auto other = std::ranges::find_if(shelves, takesFirst);
    return importFiles(paths, shelves, takesFirst(current) || other == shelves.end() ? current : *other);
}

std::optional<AssetPlace> AssetCommands::importFiles(const std::vector<Path>& paths, std::span<const Shelf> shelves,
                                                     Shelf current) {
    const auto requests = requestsForFiles(m_workbench.document().project().set(), paths, shelves, current);
    if (requests.size() == 1)
        return runImport(labelOfImport(requests.front()), requests);
    if (!requests.empty())
        return runImport(tr("Import %1 files").arg(requests.size()), requests);
    const QString cause =
        tr("the kind \"%1\" takes only files that end in .%2")
            .arg(toQString(infoOf(current).title), toQString(infoOf(current).extensions).replace(" ", ", ."));
    m_workbench.prompts().showError(tr("Nothing was imported."),
                                    {toUtf8(paths.front().filename()), cause.toStdString()});
    return std::nullopt;
}

void AssetCommands::remove(const std::vector<AssetPlace>& places) {
    if (places.empty())
        return;
    const Shelf shelf = places.front().shelf;
    std::vector<int> numbers(places.size());
    std::ranges::transform(places, numbers.begin(), &AssetPlace::number);
    const QString label =
        tr("Remove %1")
            .arg(toQString(places.size() == 1 ? describe(places.front()) : counted(places.size(), infoOf(shelf).noun)));

    const Project& project = m_workbench.document().project();
    Project trial = project;
    QStringList renumbering{isEffect(shelf)         ? tr("Renumbering removes an effect from both devices.")
                            : shelf == Shelf::Walls ? tr("Renumbering removes both pages of a wall.")
                                                    : tr("Renumbering moves any later ones down.")};
    if (const Result<> removed = removeAssets(trial, shelf, numbers))
        renumbering << toQStrings(countWarnings(project, trial.set()))
                    << toQStrings(renumberingWarnings(project, shelf));
    else
        renumbering = {tr("Renumbering cannot work here, since %1.").arg(toQString(removed.error().cause))};
    QStringList details{renumbering.join(' ')};
    QStringList choices{tr("Remove and Renumber"), tr("Cancel")};
    if (canBeEmptied(shelf)) {
        choices.prepend(tr("Leave Empty"));
        details.prepend(
            isSound(shelf) && shelf != Shelf::Samples
                ? tr("Leaving it empty keeps every number, and plays silence.")
                : tr("Leaving it empty keeps every number, but the DOS game stops if it needs an empty page."));
    }
    AssetUses uses;
    for (auto& [number, its] : usesOn(project, shelf)) {
        if (std::ranges::count(numbers, number) > 0) {
            uses.maps.merge(its.maps);
            uses.others.merge(its.others);
        }
    }
    if (!uses.isUnused())
        details.prepend(tr("This is used by %1.").arg(toQString(summaryOf(uses))) +
                        (shelf == Shelf::Walls   ? tr(" After renumbering, they have the first wall instead.")
                         : shelf == Shelf::Music ? tr(" After renumbering, they have the first track instead.")
                                                 : QString()));
    const int choice = m_workbench.prompts().ask({label, label + '?', details.join("\n\n"), choices});
    if (choice == choices.size() - 1)
        return;
    change(label, [&](Project& changed) {
        if (choice == choices.size() - 2)
            return removeAssets(changed, shelf, numbers);
        for (const AssetPlace place : places)
            emptyAsset(changed, place);
        return Result<>();
    });
}

void AssetCommands::exportSome(const std::vector<AssetPlace>& places) {
    if (places.size() != 1) {
        exportToFolder(places);
        return;
    }
    const AssetPlace place = places.front();
    QStringList filters;
    for (const auto& [extension, label] : exportFormsOf(place.shelf))
        filters << QString("%1 (*.%2)").arg(toQString(label), toQString(extension));
    auto path =
        m_workbench.prompts().choosePath({FileRequest::Kind::Save, tr("Export %1").arg(toQString(describe(place))),
                                          filters.join(";;"), m_lastFolder / exportName(place)});
    if (!path)
        return;
    m_lastFolder = path->parent_path();
    path = withUsualExtension(*path, exportFormsOf(place.shelf).front().extension);
    write({{place, *path}}, *path);
}

void AssetCommands::exportAll(std::span<const Shelf> shelves) {
    std::vector<AssetPlace> places;
    for (const Shelf shelf : shelves) {
        for (const auto& [number, asset] : assetsOn(m_workbench.document().project().set(), shelf))
            places.push_back({shelf, number});
    }
    exportToFolder(places);
}

void AssetCommands::exportToFolder(std::vector<AssetPlace> places) {
    const GameSet& set = m_workbench.document().project().set();
    std::erase_if(places, [&](AssetPlace place) { return isVacant(place.shelf, *assetAt(set, place)); });
    if (places.empty()) {
        m_workbench.showStatus(tr("There is nothing to export."));
        return;
    }
    Prompts& prompts = m_workbench.prompts();
    const QString title = tr("Export %1").arg(toQString(counted(places.size(), "asset")));
    const bool sounds = isSound(places.front().shelf);
    QStringList choices{tr("For Editing"), tr("Raw Data"), tr("Cancel")};
    if (sounds)
        choices.insert(2, tr("WAV"));
    const int choice =
        prompts.ask({title, tr("In which form?"),
                     sounds ? tr("For editing, digitized sounds are WAV, music is WLF, and effects are raw.")
                            : tr("For editing, art is PNG, texts are plain text, and the rest is raw."),
                     choices});
    const auto folder = choice == choices.size() - 1 ? std::nullopt : chooseFolder(title);
    if (!folder)
        return;
    const std::array<std::string_view, 3> extensions{"", kRawExtension, "wav"};
    std::vector<std::pair<AssetPlace, Path>> files;
    std::size_t existing = 0;
    for (const AssetPlace place : places) {
        const bool isKnown = hasContent(place.shelf, *assetAt(set, place));
        files.emplace_back(place, *folder / exportName(place, isKnown ? extensions[choice] : kRawExtension));
        existing += QFileInfo::exists(pathToQString(files.back().second)) ? 1 : 0;
    }
    if (existing == 0 || prompts.ask({title,
                                      tr("Overwrite %1 in that folder?").arg(toQString(counted(existing, "file"))),
                                      {},
                                      {tr("Overwrite"), tr("Cancel")}}) == 0)
        write(files, *folder);
}

void AssetCommands::write(const std::vector<std::pair<AssetPlace, Path>>& files, const Path& destination) {
    m_workbench.jobs().start(
        "assets.export " + pathToQString(destination), tr("Exporting"), this,
        [files, project = m_workbench.document().project()](JobControl& control) -> Result<> {
            const WriteGate gate = project.gate();
            for (std::size_t done = 0; done < files.size() && !control.cancelled(); ++done) {
                control.report(static_cast<double>(done) / static_cast<double>(files.size()));
                WW_CHECK(exportTo(gate, files[done].second, project, files[done].first, control.stopToken()));
            }
            return {};
        },
        [this, destination, count = files.size()](const Result<>& written) {
            if (written)
                m_workbench.showStatus(
                    tr("Exported %1 to %2.").arg(toQString(counted(count, "asset")), pathToQString(destination)));
            else
                m_workbench.prompts().showError(tr("The export stopped."), written.error());
        });
    m_workbench.showStatus(tr("Exporting…"));
}

std::optional<Path> AssetCommands::chooseSource(Shelf shelf, const QString& title) {
    const QString patterns = "*." + toQString(infoOf(shelf).extensions).replace(" ", " *.");
    auto path = m_workbench.prompts().choosePath(
        {FileRequest::Kind::Open, title, tr("%1 (%2);;All files (*)").arg(toQString(infoOf(shelf).title), patterns),
         m_lastFolder});
    if (path)
        m_lastFolder = path->parent_path();
    return path;
}

std::optional<Path> AssetCommands::chooseFolder(const QString& title) {
    auto folder = m_workbench.prompts().choosePath({FileRequest::Kind::Folder, title, {}, m_lastFolder});
    m_lastFolder = folder.value_or(m_lastFolder);
    return folder;
}

std::optional<AssetPlace> AssetCommands::runImport(const QString& label, const std::vector<ImportRequest>& requests,
                                                   bool linked) {
    const ImportRequest& first = requests.front();
    ImportDialog dialog(m_workbench, requests, label, m_window);
    const Result<Converted>& converted = dialog.imports().front().converted;
    if (requests.size() == 1 && !converted && !dialog.imports().front().song) {
        m_workbench.prompts().showError(tr("The file could not be imported."), converted.error());
        return std::nullopt;
    }
    if (linked && !takesFile(first.shelf, first.path)) {
        m_workbench.prompts().showError(
            tr("The file could not be linked."),
            {toUtf8(first.path.filename()),
             "its extension must be one of: " + std::string(infoOf(first.shelf).extensions)});
        return std::nullopt;
    }
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const int steps = m_workbench.document().undoStack().index();
    std::vector<AssetPlace> places;
    const bool done = change(label, [&](Project& project) -> Result<> {
        WW_TRY(places, applyImports(project, dialog.imports()));
        if (linked)
            setLink(project, {{first.shelf, *first.number}, first.path, dialog.options()});
        return {};
    });
    if (done && !linked)
        m_workbench.showStatus(
            m_workbench.document().undoStack().index() == steps
                ? tr("The set has the same already.")
                : tr("Imported %1.").arg(toQString(counted(std::max<std::size_t>(places.size(), 1), "file"))));
    return places.empty() ? std::nullopt : std::optional(places.front());
}

bool AssetCommands::change(const QString& label, const std::function<Result<>(Project&)>& edit) {
    const Result<> changed = m_workbench.document().changeProject(label, edit);
    if (!changed)
        m_workbench.prompts().showError(tr("Nothing was changed."), changed.error());
    return changed.has_value();
}

}  // namespace ww
