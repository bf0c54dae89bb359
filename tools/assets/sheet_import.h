// Cutting a sheet, and giving its cells to sprites or other assets.
#pragma once

#include "tools/assets/figures.h"
#include "tools/assets/importing.h"
#include "tools/pixels/sheet_cells.h"

namespace ww {

class Sheet {
public:
    /// For sprites, the key colour of a file with no transparency is cleared, or with `cornerIsClear` its corner's.
    [[nodiscard]] static Result<Sheet> read(const Path& path, Shelf shelf, bool cornerIsClear);

    /// By its gaps if there is no grid. Blank cells at the end are left out.
    [[nodiscard]] Result<> cut(const std::optional<SheetGrid>& grid);

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] const PngPicture& picture() const { return m_picture; }
    [[nodiscard]] const std::vector<TileRect>& cells() const { return m_cells; }
    /// The cells with anything in them.
    [[nodiscard]] std::vector<int> drawnCells() const;
    /// Figures that were cut by their gaps stand in the middle of squares of one size, so that they keep one scale.
    [[nodiscard]] PngPicture cell(int index, int artSize) const;

private:
    Path m_path;
    Shelf m_shelf = Shelf::Sprites;
    PngPicture m_picture;
    std::vector<TileRect> m_cells;
    int m_largestFigure = 0;  ///< 0 for a grid.
};

struct CellChoice {
    int cell = 0;
    bool isMirrored = false;

    bool operator==(const CellChoice&) const = default;
};

/// By the place of a picture among its figure's: the pose, and then the view.
using CellChoices = std::map<std::pair<int, int>, CellChoice>;

/// What a sheet has of each pose with eight views.
enum class DrawnViews : std::uint8_t {
    Eight,
    FiveTurningLeft,  ///< From the front to the back. The other three are mirrored.
    FiveTurningRight,
    Front,
};

/// Hands cells out in order, for as long as they last. With `downColumns`, the poses that have eight views are given a
/// view at a time.
[[nodiscard]] CellChoices chooseCells(const Figure& figure, const std::vector<int>& cells, DrawnViews views,
                                      bool downColumns = false);
/// The way of drawing that would take this many cells, or else the nearest.
[[nodiscard]] DrawnViews likeliestViews(const Figure& figure, int cellCount);

[[nodiscard]] std::vector<Import> importsForFigure(const Project& project, const Sheet& sheet, const Figure& figure,
                                                   const CellChoices& choices, const ImportOptions& options);
/// Each cell in turn replaces `first` and those after it, and a blank one leaves its number as it is. With no `first`,
/// they are added. Fails if the shelf runs out.
[[nodiscard]] Result<std::vector<Import>> importsInTurn(const Project& project, const Sheet& sheet, Shelf shelf,
                                                        std::optional<int> first, const ImportOptions& options);

}  // namespace ww
