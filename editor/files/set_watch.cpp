#include "editor/files/set_watch.h"

#include "editor/files/set_files.h"
#include "editor/workbench/text.h"
#include "editor/workbench/user_folder.h"
#include "editor/workbench/workbench.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QLockFile>
#include <QMainWindow>
#include <QStatusBar>

namespace ww {
namespace {

/// In the user's own folder, so that merely opening a set writes nothing beside it.
QString claimPathFor(const SetLocation& set) {
    const QString folder = userFolder() + "/open";
    QDir().mkpath(folder);
    const QString identity =
        QFileInfo(pathToQString(set.container)).canonicalFilePath() + '/' + toQString(set.extension);
    return folder + '/' + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex() + ".lock";
}

}  // namespace

SetWatch::SetWatch(Workbench& workbench, SetFiles& files)
    : QObject(&workbench),
      m_workbench(workbench),
      m_files(files),
      m_notice(new QLabel(tr("Also open in another editor"))) {
    m_notice->setObjectName("openElsewhere");
    m_notice->setStyleSheet("background: #f0c040; color: black; padding: 0 6px");
    workbench.window().statusBar()->addPermanentWidget(m_notice);
    workbench.window().installEventFilter(this);
    for (const auto signal : {&Document::projectReplaced, &Document::saved})
        connect(&workbench.document(), signal, this, &SetWatch::followProject);
    followProject();
}

SetWatch::~SetWatch() = default;

void SetWatch::followProject() {
    m_hasOffered = false;
    const Project& project = m_workbench.document().project();
    const QString path = project.canSaveInPlace() ? claimPathFor(*project.location()) : QString();
    if (std::exchange(m_claimPath, path) != path)
        m_claim = path.isEmpty() ? nullptr : std::make_unique<QLockFile>(path);
    m_notice->setVisible(isOpenElsewhere());
}

bool SetWatch::isOpenElsewhere() {
    if (!m_claim || m_claim->isLocked())
        return false;
    // A claim ends only with the editor that made it, however old it is.
    m_claim->setStaleLockTime(0);
    return !m_claim->tryLock() && m_claim->error() == QLockFile::LockFailedError;
}

bool SetWatch::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowActivate)
        QMetaObject::invokeMethod(this, &SetWatch::offerReload, Qt::QueuedConnection);
    return QObject::eventFilter(watched, event);
}

void SetWatch::offerReload() {
    m_notice->setVisible(isOpenElsewhere());
    const Document& document = m_workbench.document();
    if (m_hasOffered || QApplication::activeModalWidget() || document.isStroking())
        return;
    const QString changed = shortList(document.project().changedOnDisk());
    if (changed.isEmpty() || !findSets(document.project().location()->path()))
        return;
    m_hasOffered = true;
    const Question question{
        tr("Changed on Disk"),
        tr("Another program has changed %1.").arg(changed),
        document.isModified() ? tr("Your unsaved changes stay either way, and saving joins the two.") : QString(),
        {tr("Reload"), tr("Keep Editing")}};
    if (m_workbench.prompts().ask(question) == 0 && m_files.reload())
        m_hasOffered = false;
}

void installSetWatch(Workbench& workbench, SetFiles& files) {
    new SetWatch(workbench, files);
}

}  // namespace ww
