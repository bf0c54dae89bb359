#include "tools/cli/arguments.h"
#include "tools/cli/commands.h"
#include "tools/cli/output.h"
#include "tools/transfer/palettes.h"
#include "tools/transfer/transfer.h"

#include "tools/assets/drawn_art.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

class ImportCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "import"; }
    [[nodiscard]] std::string summary() const override {
        return "Add another editor's maps or definitions, or a palette, and save in place";
    }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return m_set.with({
            {"FILE", &m_file,
             "Maps (.map, .wad, .pk3, .tmx, .flr, .lvl, .txt), definitions (.wmc, MAPDATA, OBJDATA), "
             "or a palette (.pal, .gpl, an indexed picture or the mod's program)",
             true},
            {"--map", &m_map,
             "The slot for the first map. By default, the one that the file names, or else a free one"},
            {"--remap", &m_remap, "With a palette, change all the art so that it looks as it did"},
        });
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(Project project, m_set.open());
        const Path file = pathFromUtf8(m_file);
        std::vector<std::string> messages;
        if (isPaletteSource(file)) {
            WW_TRY(const NamedBlob source, readNamedFile(file));
            WW_TRY(const auto palettes, readPalettes(project, source));
            const Palette before = project.definitions().palette;
            WW_TRY(messages.emplace_back(), importPalette(project, palettes.front()));
            if (m_remap)
                WW_CHECK(remapArt(project, before));
            if (palettes.size() > 1)
                messages.push_back(fmt::format(
                    "It is the likeliest of {} tables in the program. The editor shows them all.", palettes.size()));
        } else if (isDefinitionsFile(file)) {
            WW_TRY(messages.emplace_back(), importDefinitions(project, file));
        } else {
            WW_CHECK(importMaps(project, file, messages));
        }
        WW_CHECK(project.save());
        for (const std::string& message : messages)
            printMessage(printable(message));
        return ExitStatus::Done;
    }

private:
    Result<> importMaps(Project& project, const Path& file, std::vector<std::string>& messages) const {
        std::optional<int> firstSlot;
        if (!m_map.empty()) {
            WW_TRY(firstSlot, parseSlot(project, m_map));
        }
        WW_TRY(const auto levels, readLevels(file, messages));
        const auto places = slotsForLevels(project.set(), levels, firstSlot);
        for (const int slot : places) {
            messages.push_back(fmt::format("{} map {} ({}).", project.set().findMap(slot) ? "Replaced" : "Added", slot,
                                           project.definitions().slotName(slot)));
        }
        return placeLevels(project, levels, places, messages);
    }

    SetArguments m_set;
    std::string m_file;
    std::string m_map;
    bool m_remap = false;
};

}  // namespace

std::unique_ptr<Command> makeImportCommand() {
    return std::make_unique<ImportCommand>();
}

}  // namespace ww::cli
