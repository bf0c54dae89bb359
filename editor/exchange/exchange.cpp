#include "editor/exchange/exchange.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"
#include "tools/transfer/transfer.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kExchangeMenuGroup = 30;

QString patternsOf(const LevelFormatInfo& info) {
    return "*." + toQString(std::string(info.extensions)).replace(" ", " *.");
}

QStringList levelFilters(bool forSeveral) {
    QStringList filters;
    for (const LevelFormatInfo& info : kLevelFormats) {
        if (info.holdsSeveral || !forSeveral)
            filters << QString("%1 (%2)").arg(toQString(std::string(info.title)), patternsOf(info));
    }
    return filters;
}

class Exchange : public QObject {
public:
    explicit Exchange(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {}

    void importMaps() {
        QStringList patterns;
        for (const LevelFormatInfo& info : kLevelFormats)
            patterns << patternsOf(info) << patternsOf(info).toUpper();
        const QString filter =
            QString("Maps (%1 *.lvl *.LVL);;%2;;All files (*)").arg(patterns.join(' '), levelFilters(false).join(";;"));
        const auto path = choose({.title = "Import Maps", .filter = filter, .start = folder()});
        if (!path)
            return;
        std::vector<std::string> notes;
        const auto levels = readLevels(*path, notes);
        if (!levels) {
            m_workbench.prompts().showError("The maps could not be imported.", levels.error());
            return;
        }
        const auto places = askForSlots(*levels, *path);
        if (!places)
            return;
        const auto placed =
            document().changeProject("Import " + pathToQString(path->filename()),
                                     [&](Project& project) { return placeLevels(project, *levels, *places, notes); });
        if (!placed) {
            m_workbench.prompts().showError("The maps could not be imported.", placed.error());
            return;
        }
        m_workbench.goTo(document().mapAt(places->front()));
        report("Import Maps", fmt::format("Imported {}.", counted(levels->size(), "map")), notes);
    }

    void importCodes() {
        const auto path = choose({.title = "Import Definitions",
                                  .filter = "Definitions (*.wmc *.WMC *.def *.DEF MAPDATA.* OBJDATA.* "
                                            "mapdata.* objdata.*);;All files (*)",
                                  .start = folder()});
        if (!path)
            return;
        std::string summary;
        const auto imported =
            document().changeProject("Import " + pathToQString(path->filename()), [&](Project& project) -> Result<> {
                WW_TRY(summary, importDefinitions(project, *path));
                return {};
            });
        if (imported)
            m_workbench.showStatus(toQString(summary));
        else
            m_workbench.prompts().showError("The definitions could not be imported.", imported.error());
    }

    void exportMaps(bool all) {
        const Project& project = document().project();
        const QString title = all ? "Export All Maps" : "Export Map";
        const std::string stem = all ? "maps" : project.definitions().slotName(document().currentSlot());
        const auto path = choose(
            {FileRequest::Kind::Save, title, levelFilters(all).join(";;"), folder() / pathFromUtf8(stem + ".map")});
        if (!path)
            return;
        const auto chosen = all ? project.set().usedSlots() : std::vector{document().currentSlot()};
        std::vector<std::string> notes;
        if (const auto written = exportLevels(project, chosen, *path, notes); !written)
            m_workbench.prompts().showError("The export could not be written.", written.error());
        else
            report(title, fmt::format("Exported {} to {}.", counted(chosen.size(), "map"), toUtf8(path->filename())),
                   notes);
    }

private:
    [[nodiscard]] Document& document() const { return m_workbench.document(); }

    [[nodiscard]] Path folder() const {
        const SetLocation* location = document().project().location();
        if (!m_lastFolder.empty() || !location)
            return m_lastFolder;
        return location->folder();
    }

    std::optional<Path> choose(const FileRequest& request) {
        auto path = m_workbench.prompts().choosePath(request);
        if (path)
            m_lastFolder = path->parent_path();
        return path;
    }

    /// Empty if the user cancels.
    std::optional<std::vector<int>> askForSlots(std::vector<Level> levels, const Path& path) {
        const GameSet& set = document().project().set();
        const auto slotName = [&](int slot) { return toQString(document().definitions().slotName(slot)); };
        const bool isOne = levels.size() == 1;
        std::vector<std::vector<int>> options{slotsForLevels(set, levels, document().currentSlot())};
        QStringList choices{
            QString(isOne ? "Replace %1" : "Replace from %1 On").arg(slotName(document().currentSlot()))};
        const auto named = slotsForLevels(set, levels, std::nullopt);
        for (Level& level : levels)
            level.slot.reset();
        const auto free = slotsForLevels(set, levels, std::nullopt);
        if (named != free && named != options.front()) {
            options.insert(options.begin(), named);
            choices.prepend(isOne ? QString("Put in %1, Its Own Slot").arg(slotName(named.front()))
                                  : "Put in Their Own Slots");
        }
        options.insert(options.begin(), free);
        choices.prepend(isOne ? "Add as " + slotName(free.front()) : "Add in Free Slots");

        const QString text = toQString(fmt::format("{} holds {}. Where should {} go?", toUtf8(path.filename()),
                                                   counted(levels.size(), "map"), isOne ? "it" : "they"));
        const int choice =
            m_workbench.prompts().ask({.title = "Import Maps", .text = text, .choices = choices << "Cancel"});
        return choice < std::ssize(options) ? std::optional(options[choice]) : std::nullopt;
    }

    void report(const QString& title, const std::string& summary, const std::vector<std::string>& notes) {
        m_workbench.showStatus(toQString(summary));
        const QStringList lines = toQStrings(notes);
        if (!lines.empty())
            std::ignore = m_workbench.prompts().ask({title, toQString(summary), lines.join('\n'), {"OK"}});
    }

    Workbench& m_workbench;
    Path m_lastFolder;
};

}  // namespace

void installExchange(Workbench& workbench) {
    auto* exchange = new Exchange(workbench);
    Actions& actions = workbench.actions();
    actions.add({.id = "file.importMaps",
                 .text = "&Import Maps…",
                 .menu = "File",
                 .group = kExchangeMenuGroup,
                 .icon = "box-arrow-in-down",
                 .help = "Bring in maps from WDC, MapEdit, ECWolf or Tiled."},
                [exchange] { exchange->importMaps(); });
    actions.add({.id = "file.importDefinitions",
                 .text = "Import &Definitions…",
                 .menu = "File",
                 .group = kExchangeMenuGroup,
                 .help = "Name the mod's own codes from a WDC or MapEdit definitions file."},
                [exchange] { exchange->importCodes(); });
    actions.add({.id = "file.exportMap",
                 .text = "&Export Map…",
                 .menu = "File",
                 .group = kExchangeMenuGroup,
                 .icon = "box-arrow-up",
                 .help = "Write this map for WDC, MapEdit, ECWolf or Tiled, or as text."},
                [exchange] { exchange->exportMaps(false); });
    actions.add({.id = "file.exportAllMaps",
                 .text = "Export All Ma&ps…",
                 .menu = "File",
                 .group = kExchangeMenuGroup,
                 .help = "Write every map to one file for WDC or ECWolf."},
                [exchange] { exchange->exportMaps(true); });
}

}  // namespace ww
