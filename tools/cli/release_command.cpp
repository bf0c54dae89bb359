#include "formats/base/text.h"
#include "formats/storage/zip.h"
#include "tools/bundled/starter_set.h"
#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/paint/map_pictures.h"
#include "tools/paint/offscreen_application.h"
#include "tools/release/release_package.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

class ReleaseCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "release"; }
    [[nodiscard]] std::string summary() const override {
        return "Check a mod, and zip what differs from its base game";
    }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({outputArgument(m_output, "The zip to write"),
                           {"--pictures", &m_pictures, "Add a picture of each map"},
                           {"--force", &m_force, "Write the zip although the checker finds errors"}});
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const Project project, m_set.open());
        WW_TRY(ReleasePackage package, prepareRelease(project));
        for (const std::string& error : package.errors)
            printMessage("error: " + printable(error));
        for (const std::string& warning : package.warnings)
            printMessage("warning: " + printable(warning));
        if (!package.errors.empty() && !m_force) {
            printMessage(fmt::format("Nothing was written, because of {}. --force overrides this.",
                                     counted(package.errors.size(), "error")));
            return ExitStatus::No;
        }

        if (m_pictures) {
            const OffscreenApplication application;
            WW_TRY(const auto pictures, pictureEachMap(project.set(), shownArt(project)));
            package.files.insert(package.files.end(), pictures.begin(), pictures.end());
        }
        WW_TRY(const Bytes zip, writeZip(package.files));
        WW_CHECK(writeFile(pathFromUtf8(m_output), zip));
        for (const NamedBlob& file : package.files)
            fmt::print("{}\n", printable(file.name));
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_output;
    bool m_pictures = false;
    bool m_force = false;
};

}  // namespace

std::unique_ptr<Command> makeReleaseCommand() {
    return std::make_unique<ReleaseCommand>();
}

}  // namespace ww::cli
