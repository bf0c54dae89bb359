#include "editor/files/releasing.h"

#include "editor/files/release_dialog.h"
#include "editor/files/set_files.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"
#include "formats/storage/zip.h"
#include "tools/bundled/starter_set.h"
#include "tools/paint/map_pictures.h"
#include "tools/release/release_package.h"

#include <QMainWindow>

namespace ww {
namespace {

constexpr auto kReleaseJob = "release";

struct ReleaseRequest {
    Project project;  ///< As it was when it was checked, whatever has been edited since.
    bool withPictures = false;
    bool isForEcWolf = false;
    RegisteredData registered = RegisteredData::Report;
};

void checkForRelease(Workbench& workbench, const ReleaseRequest& request);

/// Beside the mod, and never the zip that it was opened from.
Path suggestedZip(const ReleaseRequest& request) {
    const SetLocation& location = *request.project.location();
    return location.container.parent_path() /
           pathFromUtf8(request.project.name() + (location.isArchive ? "-release" : "") +
                        (request.isForEcWolf ? ".pk3" : ".zip"));
}

Result<> writeRelease(Workbench& workbench, const ReleaseRequest& request, ReleasePackage package) {
    const auto path = workbench.prompts().choosePath(
        {FileRequest::Kind::Save, QObject::tr("Release"),
         request.isForEcWolf ? QObject::tr("ECWolf mods (*.pk3)") : QObject::tr("Zip archives (*.zip)"),
         suggestedZip(request)});
    if (!path)
        return {};
    if (request.withPictures) {
        WW_TRY(const auto pictures,
               pictureEachMap(package.set, GameArt(request.project.definitions(), &package.set, &starterSet())));
        package.files.insert(package.files.end(), pictures.begin(), pictures.end());
    }
    WW_TRY(const Bytes zip, writeZip(package.files));
    WW_CHECK(request.project.gate().write(*path, zip));
    workbench.showStatus(QObject::tr("Released as %1.").arg(pathToQString(*path)));
    return {};
}

Result<> finishRelease(Workbench& workbench, ReleaseRequest request, Result<ReleasePackage> prepared) {
    WW_TRY(ReleasePackage package, std::move(prepared));
    const QString title = QObject::tr("Release");
    const QString anyway = QObject::tr("Release Anyway");
    const QString cancel = QObject::tr("Cancel");
    Prompts& prompts = workbench.prompts();
    if (!package.registered.empty()) {
        const int choice = prompts.ask(
            {title,
             QObject::tr("This mod holds parts of id's registered games, which may not be passed on."),
             toQStrings(package.registered).join('\n') + "\n\n" +
                 QObject::tr("Without them, those slots are empty and the starter game's art and sound stand in. "
                             "Your mod itself is not changed."),
             {QObject::tr("Release Without Them"), anyway, cancel}});
        request.registered = RegisteredData::LeaveOut;
        if (choice == 0)
            checkForRelease(workbench, request);
        if (choice != 1)
            return {};
    }
    const QString errors = QObject::tr("The checker found %1, so the game would crash or could not be finished.")
                               .arg(toQString(counted(package.errors.size(), "error")));
    if (!package.errors.empty() &&
        prompts.ask({title, errors, toQStrings(package.errors).join('\n'), {anyway, cancel}}) != 0)
        return {};

    QStringList names;
    for (const NamedBlob& file : package.files)
        names << toQString(file.name);
    const QString contents =
        request.isForEcWolf ? QObject::tr("The PK3 will hold %1.").arg(toQString(counted(package.files.size(), "file")))
                            : QObject::tr("The zip will hold %1.").arg(names.join(", "));
    if (prompts.ask({title, contents, toQStrings(package.warnings).join('\n'), {title, cancel}}) != 0)
        return {};
    return writeRelease(workbench, request, std::move(package));
}

void checkForRelease(Workbench& workbench, const ReleaseRequest& request) {
    workbench.jobs().start(
        kReleaseJob, QObject::tr("Checking the mod for release"), &workbench,
        [request](JobControl&) {
            return (request.isForEcWolf ? prepareEcWolfRelease : prepareRelease)(request.project, request.registered);
        },
        [&workbench, request](Result<ReleasePackage> prepared) {
            if (const auto done = finishRelease(workbench, request, std::move(prepared)); !done)
                workbench.prompts().showError(QObject::tr("The mod could not be released."), done.error());
        });
}

void startRelease(Workbench& workbench, SetFiles& files) {
    Document& document = workbench.document();
    const Project& project = document.project();
    const ProjectSettings& settings = project.settings();
    const bool usesName = settings.title.empty() && project.location() != nullptr;
    const auto choices =
        askAboutRelease(workbench.window(), {toQString(usesName ? project.name() : settings.title),
                                             toQString(settings.author), false, project.ecWolfMod() != nullptr});
    if (!choices)
        return;
    const auto credit = [&](Project& changed) {
        changed.settings().title = choices->title.toStdString();
        changed.settings().author = choices->author.toStdString();
        return Result<>();
    };
    // A zip is released as it is, with no need of a folder to keep its title in.
    const bool needsSaving = document.isModified() || project.location() == nullptr;
    if (needsSaving || project.canSaveInPlace())
        std::ignore = document.changeProject(QObject::tr("Set the title and author"), credit);
    if ((needsSaving || document.isModified()) && !files.save())
        return;
    ReleaseRequest request{document.project(), choices->withPictures, choices->isForEcWolf};
    std::ignore = credit(request.project);
    checkForRelease(workbench, request);
}

}  // namespace

void installReleasing(Workbench& workbench, SetFiles& files) {
    workbench.actions().add({.id = "file.release",
                             .text = QObject::tr("Re&lease…"),
                             .menu = "File",
                             .group = 70,
                             .icon = "box-seam",
                             .help = QObject::tr("Save and check the mod, and zip what its players need.")},
                            [&workbench, &files] { startRelease(workbench, files); });
    QObject::connect(&workbench.document(), &Document::projectReplaced, &workbench,
                     [&workbench] { workbench.jobs().cancel(kReleaseJob); });
}

}  // namespace ww
