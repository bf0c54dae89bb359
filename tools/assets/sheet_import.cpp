#include "tools/assets/sheet_import.h"

#include "formats/base/text.h"
#include "tools/assets/fitting.h"
#include "tools/assets/listing.h"
#include "tools/project/project.h"

#include <fmt/format.h>

namespace ww {
namespace {

constexpr int kBackView = kActorSides / 2;

int cellsPerPose(DrawnViews views) {
    return views == DrawnViews::Eight ? kActorSides : views == DrawnViews::Front ? 1 : kBackView + 1;
}

/// Which of a pose's cells shows a view.
CellChoice drawnViewFor(int view, DrawnViews views) {
    if (views == DrawnViews::Eight || views == DrawnViews::Front)
        return {views == DrawnViews::Eight ? view : 0};
    const bool isSide = view % kBackView != 0;
    return {std::min(view, kActorSides - view), isSide && (view > kBackView) == (views == DrawnViews::FiveTurningLeft)};
}

int turningPoses(const Figure& figure) {
    return static_cast<int>(
        std::ranges::count(figure.poses, kActorSides, [](const Pose& pose) { return std::ssize(pose.sprites); }));
}

void mirrorPicture(PngPicture& picture) {
    for (std::ptrdiff_t row = 0; row < std::ssize(picture.pixels); row += picture.width) {
        std::reverse(picture.pixels.begin() + row, picture.pixels.begin() + row + picture.width);
        if (!picture.indices.empty())
            std::reverse(picture.indices.begin() + row, picture.indices.begin() + row + picture.width);
    }
}

/// The sheet as a whole has been keyed already, and a cell that is full is meant to be.
ImportOptions optionsForCells(ImportOptions options) {
    options.cornerIsClear = false;
    return options;
}

}  // namespace

Result<Sheet> Sheet::read(const Path& path, Shelf shelf, bool cornerIsClear) {
    WW_TRY(const NamedBlob file, readNamedFile(path));
    Sheet sheet;
    sheet.m_path = path;
    sheet.m_shelf = shelf;
    WW_TRY(sheet.m_picture, readPng(file.bytes.view(), file.name));
    if (shelf == Shelf::Sprites) {
        clearKeyColour(sheet.m_picture);
        if (cornerIsClear && std::ranges::all_of(sheet.m_picture.pixels, &PngPixel::isOpaque))
            clearCornerColour(sheet.m_picture);
    }
    return sheet;
}

Result<> Sheet::cut(const std::optional<SheetGrid>& grid) {
    auto cells = grid ? cellsOfGrid(m_picture, *grid) : cellsBetweenGaps(m_picture);
    m_cells = cells.value_or(std::vector<TileRect>());
    while (!m_cells.empty() && isBlank(m_picture, m_cells.back()))
        m_cells.pop_back();
    if (m_cells.empty())
        return fail(toUtf8(m_path.filename()), cells ? "every cell is blank" : cells.error().cause);
    m_largestFigure = 0;
    for (const TileRect& cell : m_cells)
        m_largestFigure = grid ? 0 : std::max({m_largestFigure, cell.width(), cell.height()});
    return {};
}

std::vector<int> Sheet::drawnCells() const {
    std::vector<int> drawn;
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        if (!isBlank(m_picture, m_cells[index]))
            drawn.push_back(index);
    }
    return drawn;
}

PngPicture Sheet::cell(int index, int artSize) const {
    const TileRect& part = m_cells[index];
    const int side = std::max(m_largestFigure, artSize);
    return m_shelf == Shelf::Sprites && m_largestFigure > 0 ? cellPicture(m_picture, part, side, side)
                                                            : cellPicture(m_picture, part, part.width(), part.height());
}

CellChoices chooseCells(const Figure& figure, const std::vector<int>& cells, DrawnViews views, bool downColumns) {
    const int turning = turningPoses(figure);
    CellChoices choices;
    int next = downColumns ? turning * cellsPerPose(views) : 0;
    int column = 0;
    for (int pose = 0; pose < std::ssize(figure.poses); ++pose) {
        const auto count = static_cast<int>(figure.poses[pose].sprites.size());
        const bool turns = count == kActorSides;
        for (int view = 0; view < count; ++view) {
            const CellChoice drawn = turns ? drawnViewFor(view, views) : CellChoice{view};
            const int at = turns && downColumns ? drawn.cell * turning + column : next + drawn.cell;
            if (at < std::ssize(cells))
                choices[{pose, view}] = {cells[at], drawn.isMirrored};
        }
        column += turns ? 1 : 0;
        next += !turns ? count : downColumns ? 0 : cellsPerPose(views);
    }
    return choices;
}

DrawnViews likeliestViews(const Figure& figure, int cellCount) {
    const int turning = turningPoses(figure);
    const auto others = std::ssize(figure.sprites()) - turning * kActorSides;
    const auto misfit = [&](DrawnViews views) {
        // A sheet may have the walk alone, or only some of it.
        const int each = cellsPerPose(views);
        const bool isWholePoses = each > 1 && cellCount % each == 0 && cellCount <= turning * each;
        const auto gap = std::abs(turning * each + others - cellCount);
        return std::tuple(gap != 0, !isWholePoses, gap);
    };
    return std::ranges::min({DrawnViews::Eight, DrawnViews::FiveTurningLeft, DrawnViews::Front}, {}, misfit);
}

std::vector<Import> importsForFigure(const Project& project, const Sheet& sheet, const Figure& figure,
                                     const CellChoices& choices, const ImportOptions& options) {
    std::vector<Import> imports;
    for (const auto& [slot, choice] : choices) {
        PngPicture picture = sheet.cell(choice.cell, formatAt(project, {}).artSize);
        if (choice.isMirrored)
            mirrorPicture(picture);
        const ImportRequest request{sheet.path(), Shelf::Sprites, figure.poses[slot.first].sprites[slot.second]};
        imports.push_back(prepareImport(project, request, picture, optionsForCells(options)));
    }
    return imports;
}

Result<std::vector<Import>> importsInTurn(const Project& project, const Sheet& sheet, Shelf shelf,
                                          std::optional<int> first, const ImportOptions& options) {
    ImportOptions forCells = optionsForCells(options);
    // The twin of a page is the next cell's.
    forCells.darkTwin = options.darkTwin && !first;
    std::vector<Import> imports;
    for (const int cell : sheet.drawnCells()) {
        const auto number = first ? std::optional(*first + cell) : std::nullopt;
        if (number && !assetAt(project.set(), {shelf, *number}))
            return fail(toUtf8(sheet.path().filename()),
                        fmt::format("has {}, and there is no {} for cell {}", counted(sheet.cells().size(), "cell"),
                                    describe({shelf, *number}), cell + 1));
        imports.push_back(prepareImport(project, {sheet.path(), shelf, number},
                                        sheet.cell(cell, formatAt(project, {}).artSize), forCells));
    }
    return imports;
}

}  // namespace ww
