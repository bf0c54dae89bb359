#include "formats/base/text.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/launch/launch.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace ww::cli {
namespace {

Result<> runEngine(QString program, const std::vector<std::string>& arguments, const QString& folder) {
    constexpr qsizetype kKeptBytes = 600;
    QStringList list;
    for (const std::string& argument : arguments)
        list << QString::fromStdString(argument);
    if (program.isEmpty())
        program = list.takeFirst();
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, list);
    if (!process.waitForStarted(-1))
        return fail(program.toStdString(), "cannot be started: " + process.errorString().toStdString());
    process.waitForFinished(-1);
    if (const std::string said = failureLeftIn(folder.toStdU16String()); !said.empty())
        return fail(program.toStdString(), "the game stopped: " + said);
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {};
    const QString how = process.exitStatus() == QProcess::CrashExit
                            ? "crashed"
                            : QString("ended with status %1").arg(process.exitCode());
    const QString output = QString::fromLocal8Bit(process.readAll().right(kKeptBytes)).simplified();
    return fail(program.toStdString(), printable((how + ": " + output).toStdString()));
}

class LaunchCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "launch"; }
    [[nodiscard]] std::string summary() const override {
        return "Play a map in DOSBox, Wolf4SDL, ECWolf or the mod's own program";
    }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({{"--engine", &m_engine, "The engine", true, {"dosbox", "wolf4sdl", "ecwolf", "own"}},
                           mapArgument(m_map),
                           skillArgument(m_skill),
                           {"--program", &m_program, "Its program, if that is not on the search path"}});
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        WW_TRY(const int slot, findSlot(project, m_map));
        const OtherEngineInfo& engine = *std::ranges::find(kOtherEngines, m_engine, &OtherEngineInfo::id);
        // The engine runs in another folder, so a path that starts from this one would go astray.
        const QFileInfo named(QString::fromStdString(m_program.empty() ? std::string(engine.program) : m_program));
        const QString program = !m_program.empty() && named.isFile() ? named.absoluteFilePath()
                                                                     : QStandardPaths::findExecutable(named.filePath());
        if (program.isEmpty() && !named.filePath().isEmpty())
            return fail(named.filePath().toStdString(), "there is no such program; name it with --program");
        const QTemporaryDir folder;
        if (!folder.isValid())
            return fail("there is no temporary folder: " + folder.errorString().toStdString());
        WW_TRY(const auto arguments,
               prepareLaunch(engine.engine, project, slot, m_skill, folder.path().toStdU16String()));
        const Result<> ran = runEngine(program, arguments, folder.path());
        removeLaunchFolder(folder.path().toStdU16String());
        WW_CHECK(ran);
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_engine;
    std::string m_map;
    std::string m_program;
    int m_skill = kHardestSkill;
};

}  // namespace

std::unique_ptr<Command> makeLaunchCommand() {
    return std::make_unique<LaunchCommand>();
}

}  // namespace ww::cli
