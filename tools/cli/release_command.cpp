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
        return m_set.with(
            {outputArgument(m_output, "The zip to write, or a .pk3 for ECWolf"),
             {"--pictures", &m_pictures, "Add a picture of each map"},
             {"--title", &m_title, "The mod's title, instead of the one in its settings"},
             {"--author", &m_author, "Its author, likewise"},
             {"--without-registered", &m_withoutRegistered, "Leave out id's registered maps, art and sound"},
             {"--force", &m_force, "Write the zip despite errors and id's registered data"}});
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(Project project, m_set.open());
        if (!m_title.empty())
            project.settings().title = m_title;
        if (!m_author.empty())
            project.settings().author = m_author;
        WW_TRY(ReleasePackage package,
               (extensionOfFile(m_output) == "PK3" ? prepareEcWolfRelease : prepareRelease)(
                   project, m_withoutRegistered ? RegisteredData::LeaveOut : RegisteredData::Report));
        for (const std::string& error : package.errors)
            printMessage("error: " + printable(error));
        for (const std::string& warning : package.warnings)
            printMessage("warning: " + printable(warning));
        for (const std::string& line : package.registered)
            printMessage((m_force ? "warning: " : "error: ") + printable(line));
        if (!package.errors.empty() && !m_force)
            printMessage(fmt::format("Nothing was written, because of {}. --force overrides this.",
                                     counted(package.errors.size(), "error")));
        if (!package.registered.empty() && !m_force)
            printMessage(
                "id's registered data may not be passed on, so nothing was written. "
                "--without-registered releases the mod without it, and --force with it.");
        if (!m_force && !(package.errors.empty() && package.registered.empty()))
            return ExitStatus::No;

        if (m_pictures) {
            const OffscreenApplication application;
            WW_TRY(const auto pictures,
                   pictureEachMap(package.set, GameArt(project.definitions(), &package.set, &starterSet())));
            package.files.insert(package.files.end(), pictures.begin(), pictures.end());
        }
        WW_TRY(const Bytes zip, writeZip(package.files));
        WW_CHECK(project.gate().write(pathFromUtf8(m_output), zip));
        for (const NamedBlob& file : package.files)
            fmt::print("{}\n", printable(file.name));
        return ExitStatus::Done;
    }

private:
    SetArguments m_set;
    std::string m_output;
    std::string m_title;
    std::string m_author;
    bool m_withoutRegistered = false;
    bool m_pictures = false;
    bool m_force = false;
};

}  // namespace

std::unique_ptr<Command> makeReleaseCommand() {
    return std::make_unique<ReleaseCommand>();
}

}  // namespace ww::cli
