#include "formats/base/text.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/project/packing.h"

namespace ww::cli {
namespace {

class UnpackCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "unpack"; }
    [[nodiscard]] std::string summary() const override { return "Write a set as text maps, PNG, WAV and IMF, for git"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({
            {"DIR", &m_folder, "The folder of sources. Unpacking to it again brings it up to date", true},
            {"--own", &m_ownOnly, "Leave out what comes from the base game"},
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        if (m_folder.empty())
            return fail("no folder was named");
        WW_TRY(const Project project, m_set.open());
        const Path folder = pathFromUtf8(m_folder);
        if (project.ecWolfMod())
            return fail(project.name(),
                        "is an ECWolf mod, whose own files are its sources; the copy command puts them in a folder");
        WW_TRY(const FileContents files, unpackSet(project, m_ownOnly ? project.ownSet() : project.set(), folder));
        WW_TRY(const Path backup, writeSources(project.gate(), folder, files));
        printMessage("Unpacked " + counted(files.size(), "file") + ".");
        if (!backup.empty())
            printMessage("The sources that this replaced are kept in " + printable(toUtf8(backup)) + ".");
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_folder;
    bool m_ownOnly = false;
};

}  // namespace

std::unique_ptr<Command> makeUnpackCommand() {
    return std::make_unique<UnpackCommand>();
}

}  // namespace ww::cli
