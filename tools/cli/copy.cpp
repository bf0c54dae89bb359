#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"

namespace ww::cli {
namespace {

class CopyCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "copy"; }
    [[nodiscard]] std::string summary() const override { return "Write a set's own files to a folder"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({
            {"OUT", &m_folder, "The folder. Any set there with the same extension is backed up first", true},
            {"--recompress", &m_recompress, "Encode maps and graphics afresh, as small as possible"},
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(Project project, m_set.open());
        WW_CHECK(project.saveAs(pathFromUtf8(m_folder), {.overwrite = true, .recompress = m_recompress}));
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_folder;
    bool m_recompress = false;
};

}  // namespace

std::unique_ptr<Command> makeCopyCommand() {
    return std::make_unique<CopyCommand>();
}

}  // namespace ww::cli
