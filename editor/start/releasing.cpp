#include "editor/start/releasing.h"

#include "editor/files/set_files.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/storage/zip.h"
#include "tools/paint/map_pictures.h"
#include "tools/release/release_package.h"

namespace ww {
namespace {

constexpr auto kReleaseJob = "release";

Result<> finishRelease(Workbench& workbench, Result<ReleasePackage> prepared) {
    WW_TRY(ReleasePackage package, std::move(prepared));
    const QString title = QObject::tr("Release");
    Prompts& prompts = workbench.prompts();
    if (!package.errors.empty()) {
        const QString text =
            QObject::tr("The checker found %n error(s), so the game would crash or could not be finished.", nullptr,
                        static_cast<int>(package.errors.size()));
        if (prompts.ask({title,
                         text,
                         toQStrings(package.errors).join('\n'),
                         {QObject::tr("Release Anyway"), QObject::tr("Cancel")}}) != 0)
            return {};
    }

    QStringList names;
    for (const NamedBlob& file : package.files)
        names << toQString(file.name);
    const QString contents = QObject::tr("The zip will hold %1.").arg(names.join(", "));
    const int choice =
        prompts.ask({title,
                     package.warnings.empty() ? contents : toQStrings(package.warnings).join('\n'),
                     package.warnings.empty() ? QString() : contents,
                     {QObject::tr("Release"), QObject::tr("Release with Map Pictures"), QObject::tr("Cancel")}});
    const Project& project = workbench.document().project();
    const Path suggestion = project.location()->container.parent_path() / pathFromUtf8(project.name() + ".zip");
    const auto path =
        choice == 2
            ? std::nullopt
            : prompts.choosePath({FileRequest::Kind::Save, title, QObject::tr("Zip archives (*.zip)"), suggestion});
    if (!path)
        return {};

    if (choice == 1) {
        WW_TRY(const auto pictures, pictureEachMap(project.set(), workbench.document().art()));
        package.files.insert(package.files.end(), pictures.begin(), pictures.end());
    }
    WW_TRY(const Bytes zip, writeZip(package.files));
    WW_CHECK(writeFile(*path, zip));
    workbench.showStatus(QObject::tr("Released as %1.").arg(pathToQString(*path)));
    return {};
}

void startRelease(Workbench& workbench) {
    Document& document = workbench.document();
    if ((document.isModified() || document.project().location() == nullptr) && !workbench.feature<SetFiles>()->save())
        return;
    workbench.jobs().start(
        kReleaseJob, QObject::tr("Checking the mod for release"), &workbench,
        [project = document.project()](JobControl&) { return prepareRelease(project); },
        [&workbench](Result<ReleasePackage> prepared) {
            if (const auto done = finishRelease(workbench, std::move(prepared)); !done)
                workbench.prompts().showError(QObject::tr("The mod could not be released."), done.error());
        });
}

}  // namespace

void installReleasing(Workbench& workbench) {
    workbench.actions().add({.id = "file.release",
                             .text = QObject::tr("Re&lease…"),
                             .menu = "File",
                             .group = 70,
                             .icon = "box-seam",
                             .help = QObject::tr("Save and check the mod, and zip what its players need.")},
                            [&workbench] { startRelease(workbench); });
    QObject::connect(&workbench.document(), &Document::projectReplaced, &workbench,
                     [&workbench] { workbench.jobs().cancel(kReleaseJob); });
}

}  // namespace ww
