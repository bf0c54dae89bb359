#include "tools/content/content.h"
#include "formats/exchange/palette_file.h"
#include "formats/gameset/data_files.h"
#include "tools/definitions/listed_codes.h"

namespace ww {

std::optional<Palette> coloursOfPaletteFile(const ModContent& content) {
    const auto palette = decodePaletteFile(content.paletteFile);
    return palette ? std::optional(asOnVga(*palette)) : std::nullopt;
}

Result<> applyDefinitionsOf(const ModContent& content, Definitions& definitions) {
    if (const auto lists = parseWmc(content.wmc))
        applyCodeLists(definitions, *lists);
    definitions.palette = coloursOfPaletteFile(content).value_or(definitions.palette);
    if (content.definitionsJson.empty())
        return {};
    return definitions.applyJson(content.definitionsJson, std::string(kDefinitionsFileName));
}

Result<> moveSlotData(ModContent& content, const SlotMoves& moves) {
    WW_TRY(content.definitionsJson, withLevelsMoved(content.definitionsJson, moves));
    std::vector<SilencedFinding> silenced;
    for (SilencedFinding finding : content.settings.silenced) {
        const auto move = finding.slot ? moves.find(*finding.slot) : moves.end();
        const auto arrivesHere = [&](const auto& other) { return finding.slot && other.second == finding.slot; };
        if (move == moves.end() ? std::ranges::any_of(moves, arrivesHere) : !move->second)
            continue;
        finding.slot = move == moves.end() ? finding.slot : move->second;
        silenced.push_back(std::move(finding));
    }
    content.settings.silenced = std::move(silenced);
    if (content.ecWolf) {
        std::map<int, LevelHome>& homes = content.ecWolf->homes;
        std::map<int, LevelHome> moved;
        for (const auto& [from, to] : moves) {
            if (const auto home = homes.extract(from); home && to)
                moved[*to] = home.mapped();
        }
        moved.merge(homes);
        homes = std::move(moved);
    }
    return {};
}

void shiftSilences(ProjectSettings& settings, int slot, TilePos offset, const TileRect& tiles) {
    for (SilencedFinding& finding : settings.silenced) {
        if (finding.slot == slot && finding.place)
            finding.place = *finding.place + offset;
    }
    std::erase_if(settings.silenced, [&](const SilencedFinding& finding) {
        return finding.slot == slot && finding.place && !tiles.contains(*finding.place);
    });
}

bool isSamePath(const ModContent& a, const std::string& inA, const ModContent& b, const std::string& inB) {
    return inA == inB || movedPath(inA, a.folder, {}) == movedPath(inB, b.folder, {});
}

}  // namespace ww
