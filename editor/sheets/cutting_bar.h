#pragma once

#include "tools/assets/sheet_import.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QSpinBox;

namespace ww {

/// Chooses between a sheet's gaps and a grid. It starts with whichever suits the sheet.
class CuttingBar : public QWidget {
public:
    CuttingBar(const PngPicture& sheet, const SheetGrid& usual, const std::function<void()>& changed);

    /// Empty to cut by the gaps.
    [[nodiscard]] std::optional<SheetGrid> grid() const;

private:
    QComboBox* m_method;
    std::array<QSpinBox*, 4> m_sizes{};
};

}  // namespace ww
