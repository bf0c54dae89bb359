#include "formats/base/text.h"
#include "formats/base/text_file.h"
#include "tools/assets/sheet_import.h"
#include "tools/cli/asset_verbs.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww::cli {
namespace {

Result<ImportOptions> importOptionsOf(const AssetFlags& flags) {
    ImportOptions options{!flags.noTwin, !flags.keepCorner, flags.keepSize, flags.rate, {ditherNamed(flags.dither)}};
    WW_TRY(options.matching.reserved, parseColourSet(flags.reserved));
    for (const std::string& channels : flags.muted)
        WW_CHECK(muteParts(options.arranging, channels));
    for (const std::string& choice : flags.parts)
        WW_CHECK(reassignPart(options.arranging, choice));
    if (flags.seconds < 0)
        return fail("--seconds cannot be negative");
    options.arranging.skipsOpeningRest = flags.skipRest;
    options.arranging.mostSeconds = flags.seconds;
    return options;
}

Result<Sheet> readCutSheet(const Path& path, Shelf shelf, const std::string& cutting, const ImportOptions& options) {
    std::optional<SheetGrid> grid;
    if (const std::string size = lowerCased(cutting); size != "gaps") {
        const std::size_t cross = size.find('x');
        const auto width = numberIn<std::uint16_t>(size.substr(0, cross));
        const auto height = numberIn<std::uint16_t>(size.substr(cross + 1));
        if (cross == std::string::npos || !width || !height)
            return fail(
                fmt::format("--sheet takes a size such as 64x64, or \"gaps\", and not {}", quotedExcerpt(cutting)));
        grid = {*width, *height};
    }
    if (shelf > Shelf::Pictures)
        return fail("--sheet is for walls, sprites, pictures and actors");
    WW_TRY(Sheet sheet, Sheet::read(path, shelf, options.cornerIsClear));
    WW_CHECK(sheet.cut(grid));
    const PngPicture& picture = sheet.picture();
    if (grid && (picture.width % grid->width != 0 || picture.height % grid->height != 0))
        return fail(toUtf8(path.filename()), fmt::format("its {}x{} pixels cannot be cut into whole cells of {}x{}",
                                                         picture.width, picture.height, grid->width, grid->height));
    return sheet;
}

void listLostNotes(AssetCall& call, const ImportedSong& song) {
    constexpr int kMostListed = 20;
    int count = 0;
    for (const SongNote& note : song.notes) {
        if (note.fate == SongNote::Fate::Dropped && ++count <= kMostListed)
            call.messages.push_back("Dropped: " + describe(note));
    }
    if (count > kMostListed)
        call.messages.push_back(fmt::format("Dropped: {} more", count - kMostListed));
}

/// One bad file stops them all.
Result<> applyAllImports(AssetCall& call, std::vector<Import> imports) {
    for (auto& [request, converted, song] : imports) {
        if (!converted)
            return Failure(converted.error());
        // An exported wall that comes back as it was leaves its twin alone.
        if (converted->unchanged)
            converted->twin.reset();
        if (imports.size() == 1)
            std::ranges::copy(converted->notes, std::back_inserter(call.messages));
        call.warn(converted->warnings);
        if (song)
            listLostNotes(call, *song);
    }
    WW_TRY(const std::vector<AssetPlace> places, applyImports(call.project, imports));
    const std::string_view done = imports.size() > 1               ? "Imported"
                                  : imports.front().request.number ? "Replaced"
                                                                   : "Added";
    if (places.empty())
        call.messages.emplace_back("The set has the same already.");
    else if (places.size() == 1)
        call.messages.push_back(fmt::format("{} {}.", done, describe(places.front())));
    else
        call.messages.push_back(fmt::format("{} {}, from {} to {}.", done,
                                            counted(places.size(), infoOf(places.front().shelf).noun),
                                            places.front().number, places.back().number));
    return {};
}

Result<> importOneFile(AssetCall& call, const AssetFlags& flags, std::optional<int> number) {
    WW_TRY(const ImportOptions options, importOptionsOf(flags));
    const Path path = pathFromUtf8(call.words.back());
    if (flags.sheet.empty())
        return applyAllImports(call, {prepareImport(call.project, {path, *call.shelf, number}, options)});
    WW_TRY(const Sheet sheet, readCutSheet(path, *call.shelf, flags.sheet, options));
    WW_TRY(std::vector<Import> imports, importsInTurn(call.project, sheet, *call.shelf, number, options));
    return applyAllImports(call, std::move(imports));
}

Result<> replaceFigure(AssetCall& call, const AssetFlags& flags) {
    WW_TRY(const ImportOptions options, importOptionsOf(flags));
    WW_TRY(Figure figure, findFigure(call.project, call.words.front()));
    const int side = call.project.set().swap->artSize;
    const std::string cutting = flags.sheet.empty() ? fmt::format("{0}x{0}", side) : flags.sheet;
    WW_TRY(const Sheet sheet, readCutSheet(pathFromUtf8(call.words.back()), Shelf::Sprites, cutting, options));
    if (!flags.copyName.empty()) {
        WW_TRY(figure, copyFigure(call.project, figure, flags.copyName));
    }
    const std::vector<int> cells = sheet.drawnCells();
    const std::map<std::string, DrawnViews> named{{"8", DrawnViews::Eight},
                                                  {"5", DrawnViews::FiveTurningLeft},
                                                  {"5-right", DrawnViews::FiveTurningRight},
                                                  {"1", DrawnViews::Front}};
    const CellChoices choices = chooseCells(
        figure, cells,
        flags.views.empty() ? likeliestViews(figure, static_cast<int>(cells.size())) : named.at(flags.views));
    const auto isLast = [&](const auto& choice) { return choice.second.cell == cells.back(); };
    if (std::ranges::none_of(choices, isLast))
        return fail(toUtf8(sheet.path().filename()), fmt::format("has {}, which is more than \"{}\" has pictures for",
                                                                 counted(cells.size(), "cell"), figure.name));
    if (choices.size() < figure.sprites().size())
        call.warn(
            {fmt::format("The sheet gives only {} of its {} pictures.", choices.size(), figure.sprites().size())});
    return applyAllImports(call, importsForFigure(call.project, sheet, figure, choices, options));
}

}  // namespace

Result<> replaceFromFile(AssetCall& call, const AssetFlags& flags) {
    if (!call.shelf)
        return replaceFigure(call, flags);
    WW_TRY(const AssetPlace place, call.place());
    return importOneFile(call, flags, place.number);
}

Result<> addFromFile(AssetCall& call, const AssetFlags& flags) {
    return importOneFile(call, flags, std::nullopt);
}

Result<> importFromFolder(AssetCall& call, const AssetFlags& flags) {
    WW_TRY(const ImportOptions options, importOptionsOf(flags));
    const Shelf shelf = *call.shelf;
    const auto requests =
        requestsForFiles(call.project.set(), {pathFromUtf8(call.words.front())}, std::span(&shelf, 1), shelf);
    if (requests.empty())
        return fail(call.words.front(), fmt::format("is not a folder with files for {}s", infoOf(shelf).noun));
    return applyAllImports(call, prepareImports(call.project, requests, options));
}

}  // namespace ww::cli
