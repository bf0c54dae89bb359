#include "tools/bundled/sample_mod.h"
#include "tools/bundled/starter_set.h"
#include "tools/cli/commands.h"

namespace ww::cli {
namespace {

class NewCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "new"; }
    [[nodiscard]] std::string summary() const override { return "Start a mod as a copy of the starter set"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"DIR", &m_folder, "The folder, which must not hold a set already", true},
                {"--sample", &m_sample, "Copy the sample mod, which has an enemy and a weapon of its own"}};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        if (const auto existing = findSets(pathFromUtf8(m_folder));
            existing && existing->front().container == absolutePath(pathFromUtf8(m_folder)))
            return fail(m_folder, "holds a set already; name a new or empty folder");
        WW_CHECK((m_sample ? sampleMod() : starterProject()).saveAs(pathFromUtf8(m_folder)));
        return ExitStatus::Done;
    }

private:
    std::string m_folder;
    bool m_sample = false;
};

}  // namespace

std::unique_ptr<Command> makeNewCommand() {
    return std::make_unique<NewCommand>();
}

}  // namespace ww::cli
