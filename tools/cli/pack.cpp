#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/project/packing.h"

namespace ww::cli {
namespace {

class PackCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "pack"; }
    [[nodiscard]] std::string summary() const override { return "Build a set from the sources that unpack wrote"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"DIR", &m_sources, "The folder of sources", true},
                {"OUT", &m_folder, "The folder for the set. Any set there with the same extension is backed up first",
                 true}};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Sources sources, readSources(pathFromUtf8(m_sources)));
        for (const std::string& note : sources.content.set.report.notes)
            printMessage("warning: " + printable(note));
        WW_CHECK(packSources(sources, pathFromUtf8(m_folder)));
        return ExitStatus::Done;
    }

private:
    std::string m_sources;
    std::string m_folder;
};

}  // namespace

std::unique_ptr<Command> makePackCommand() {
    return std::make_unique<PackCommand>();
}

}  // namespace ww::cli
