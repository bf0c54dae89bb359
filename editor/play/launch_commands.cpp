#include "editor/play/play_commands.h"
#include "editor/workbench/workbench.h"
#include "tools/launch/launch.h"

#include <QFileInfo>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace ww {
namespace {

QString nameOfEngine(const OtherEngineInfo& engine) {
    return QString::fromUtf8(engine.name);
}

QString programKeyOf(const OtherEngineInfo& engine) {
    return "play/programs/" + QString::fromUtf8(engine.program);
}

/// Another engine running on a temporary copy of the set. The copy goes when it ends, and it ends with the editor.
class EngineProcess : public QObject {
public:
    EngineProcess(Workbench& workbench, QString name, std::shared_ptr<QTemporaryDir> folder)
        : QObject(&workbench), m_workbench(workbench), m_name(std::move(name)), m_folder(std::move(folder)) {
        m_process.setWorkingDirectory(m_folder->path());
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.setStandardInputFile(QProcess::nullDevice());
        connect(&m_process, &QProcess::readyRead, this, [this] {
            constexpr qsizetype kKeptBytes = 600;
            m_lastOutput = (m_lastOutput + m_process.readAll()).right(kKeptBytes);
        });
        connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                end(tr("%1 could not be started.").arg(m_name), m_process.errorString());
        });
        connect(&m_process, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
            const QString cause = how == QProcess::CrashExit ? tr("it crashed") : tr("exit status %1").arg(status);
            if (const std::string said = failureLeftIn(m_folder->path().toStdU16String()); !said.empty())
                return end(tr("The game stopped with an error."), QString::fromStdString(said));
            const bool failed = how == QProcess::CrashExit || status != 0;
            end(failed ? tr("%1 stopped with an error.").arg(m_name) : QString(),
                (cause + '\n' + QString::fromLocal8Bit(m_lastOutput)).trimmed());
        });
    }

    ~EngineProcess() override {
        m_process.disconnect(this);
        m_process.kill();
        m_process.waitForFinished();
        removeLaunchFolder(m_folder->path().toStdU16String());
    }

    void start(const QString& program, const std::vector<std::string>& arguments) {
        QStringList list;
        for (const std::string& argument : arguments)
            list << QString::fromStdString(argument);
        const QString started = program.isEmpty() ? list.takeFirst() : program;
        m_process.start(started, list);
    }

private:
    void end(const QString& failure, const QString& cause) {
        if (!failure.isEmpty())
            m_workbench.prompts().showError(failure, {m_process.program().toStdString(), cause.toStdString()});
        deleteLater();
    }

    Workbench& m_workbench;
    QString m_name;
    std::shared_ptr<QTemporaryDir> m_folder;
    QProcess m_process;
    QByteArray m_lastOutput;
};

QString chooseProgram(Workbench& workbench, const OtherEngineInfo& engine) {
    const auto path =
        workbench.prompts().choosePath({.title = Workbench::tr("Where Is %1?").arg(nameOfEngine(engine))});
    if (!path)
        return {};
    QString program = QFileInfo(*path).absoluteFilePath();
    QSettings().setValue(programKeyOf(engine), program);
    return program;
}

/// The one chosen before, or else the one on the search path, or else the one that the user picks now.
QString findProgram(Workbench& workbench, const OtherEngineInfo& engine) {
    QString program = QSettings().value(programKeyOf(engine)).toString();
    if (!QFileInfo(program).isExecutable())
        program = QStandardPaths::findExecutable(QString::fromUtf8(engine.program));
    return program.isEmpty() ? chooseProgram(workbench, engine) : program;
}

void launchEngine(Workbench& workbench, const OtherEngineInfo& engine) {
    const QString program = engine.program.empty() ? QString() : findProgram(workbench, engine);
    if (program.isEmpty() && !engine.program.empty())
        return;
    const Document& document = workbench.document();
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString name = nameOfEngine(engine);
    workbench.jobs().start(
        "play.launch", Workbench::tr("Starting %1").arg(name), &workbench,
        [engine, folder, project = document.project(), slot = document.currentSlot(),
         skill = document.skill()](JobControl&) -> Result<std::vector<std::string>> {
            if (!folder->isValid())
                return fail("there is no temporary folder: " + folder->errorString().toStdString());
            return prepareLaunch(engine.engine, project, slot, skill, folder->path().toStdU16String());
        },
        [&workbench, name, program, folder](const Result<std::vector<std::string>>& arguments) {
            if (arguments)
                (new EngineProcess(workbench, name, folder))->start(program, *arguments);
            else
                workbench.prompts().showError(Workbench::tr("%1 could not be started.").arg(name), arguments.error());
        });
}

}  // namespace

void addLaunchCommands(Workbench& workbench) {
    const QString path = "Play/Another Engine";
    workbench.actions().menu(path, 45);
    for (const OtherEngineInfo& engine : kOtherEngines) {
        const QString name = nameOfEngine(engine);
        const QString id = QString::fromUtf8(engine.id);
        const bool isOwn = engine.engine == OtherEngine::Own;
        workbench.actions().add(
            {.id = "play.launch." + id,
             .text = isOwn ? Workbench::tr("Play in the Mod's Own Program") : Workbench::tr("Play in %1").arg(name),
             .menu = path,
             .group = 20,
             .icon = "box-arrow-up-right",
             .help = Workbench::tr("Start this map in %1, on a temporary copy of the set.")
                         .arg(isOwn ? Workbench::tr("the Windows program beside the mod") : name)},
            [&workbench, &engine] { launchEngine(workbench, engine); });
        if (engine.program.empty())
            continue;
        workbench.actions().add({.id = "play.locate." + id,
                                 .text = Workbench::tr("Locate %1…").arg(name),
                                 .menu = path,
                                 .help = Workbench::tr("Choose the program that is run as %1.").arg(name)},
                                [&workbench, &engine] { chooseProgram(workbench, engine); });
    }
}

}  // namespace ww
