#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/transfer/transfer.h"

namespace ww::cli {
namespace {

class ExportCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "export"; }
    [[nodiscard]] std::string summary() const override { return "Write one map, or all, for another editor or engine"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({
            mapArgument(m_map, false),
            outputArgument(m_file, "The file: .map, .wad or .pk3, or for one map also .tmx, .flr or .txt"),
            {"--uwmf", &m_asUwmf, "Write ECWolf's text levels into the .wad or .pk3"},
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        WW_TRY(const auto chosen, findSlots(project, m_map));
        std::vector<std::string> notes;
        WW_CHECK((m_asUwmf ? exportUwmf : exportLevels)(project, chosen, pathFromUtf8(m_file), notes));
        for (const std::string& note : notes)
            printMessage("warning: " + note);
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_map;
    std::string m_file;
    bool m_asUwmf = false;
};

}  // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

}  // namespace ww::cli
