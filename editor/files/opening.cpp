#include "editor/files/opening.h"

#include "editor/files/list_dialog.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/gameset/describe.h"

#include <QMainWindow>

namespace ww {
namespace {

QString damageReport(const GameSet& set) {
    constexpr std::size_t kMostLines = 6;
    const auto& damage = set.report.damage;
    QStringList lines;
    for (std::size_t index = 0; index < std::min(kMostLines, damage.size()); ++index)
        lines << "• " + toQString(damage[index].describe());
    if (damage.size() > kMostLines)
        lines << QObject::tr("• and %1 more").arg(damage.size() - kMostLines);
    lines << QString() << QObject::tr("What can be read:");
    lines << toQStrings(summaryOf(set));
    return lines.join('\n');
}

}  // namespace

std::optional<SetLocation> chooseSet(Workbench& workbench, const Path& path) {
    const auto sets = withWaitCursor([&] { return findSets(path); });
    if (!sets) {
        workbench.prompts().showError(QObject::tr("The set could not be opened."), sets.error());
        return std::nullopt;
    }
    if (sets->size() == 1)
        return sets->front();

    ListQuestion question{QObject::tr("Which Set?"),
                          QObject::tr("%1 holds %2 sets.").arg(pathToQString(path), QString::number(sets->size())),
                          {QObject::tr("Extension"), QObject::tr("Folder"), QObject::tr("Files")},
                          {},
                          QObject::tr("Open")};
    for (const SetLocation& set : *sets) {
        QStringList names;
        for (const std::string& name : set.fileNames)
            names << pathToQString(pathFromUtf8(name).stem());
        const Path folder = set.path().parent_path().lexically_proximate(absolutePath(path).parent_path());
        question.rows << QStringList{toQString(set.extension), pathToQString(folder), names.join(", ")};
    }
    const auto row = chooseFromList(workbench.window(), question);
    return row ? std::optional(sets->at(*row)) : std::nullopt;
}

std::optional<Project> loadProject(Workbench& workbench, const Path& path) {
    const auto set = chooseSet(workbench, path);
    if (!set)
        return std::nullopt;
    auto project = withWaitCursor([&] { return Project::open(set->path(), {.salvage = true}); });
    if (!project) {
        workbench.prompts().showError(QObject::tr("The set could not be opened."), project.error());
        return std::nullopt;
    }
    if (project->isDamaged()) {
        const Question question{
            QObject::tr("Damaged Set"),
            QObject::tr("Part of this set is damaged. The rest can be opened, and saved to another folder."),
            damageReport(project->set()),
            {QObject::tr("Open the Rest"), QObject::tr("Cancel")}};
        if (workbench.prompts().ask(question) != 0)
            return std::nullopt;
    }
    return std::move(*project);
}

std::optional<Path> browseForSet(Workbench& workbench, bool byFolder, const Path& start) {
    return workbench.prompts().choosePath(
        {byFolder ? FileRequest::Kind::Folder : FileRequest::Kind::Open, QObject::tr("Open a Set"),
         QObject::tr("Game data (gamemaps.* maptemp.* maphead.* vswap.* vgagraph.* "
                     "audiot.* manifest.json *.zip *.pk3 *.wad mapinfo.*);;All files (*)"),
         start});
}

}  // namespace ww
