#include "editor/sheets/cutting_bar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace ww {
namespace {

/// A grid suits a sheet that is made of whole cells, unless its lines would run through figures that gaps part.
bool suitsGrid(const PngPicture& sheet, const SheetGrid& grid) {
    const auto figures = cellsBetweenGaps(sheet).value_or(std::vector<TileRect>());
    const auto isCrossed = [&](const TileRect& figure) {
        return figure.first.x / grid.width != figure.last.x / grid.width ||
               figure.first.y / grid.height != figure.last.y / grid.height;
    };
    const bool isWhole = sheet.width % grid.width == 0 && sheet.height % grid.height == 0;
    return figures.size() < 2 || (isWhole && std::ranges::count_if(figures, isCrossed) * 2 < std::ssize(figures));
}

}  // namespace

CuttingBar::CuttingBar(const PngPicture& sheet, const SheetGrid& usual, const std::function<void()>& changed)
    : m_method(new QComboBox) {
    m_method->setObjectName("method");
    m_method->setAccessibleName(tr("How to cut it"));
    m_method->addItems({tr("Cut by a grid"), tr("Cut by its gaps")});
    m_method->setCurrentIndex(suitsGrid(sheet, usual) ? 0 : 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_method);
    const std::array boxes{std::tuple("cellWidth", tr("Width: "), usual.width),
                           std::tuple("cellHeight", tr("Height: "), usual.height),
                           std::tuple("margin", tr("Margin: "), 0), std::tuple("spacing", tr("Spacing: "), 0)};
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const auto& [name, prefix, value] = boxes[index];
        QSpinBox* box = m_sizes[index] = new QSpinBox;
        box->setObjectName(name);
        box->setPrefix(prefix);
        box->setRange(std::min(value, 1), kMaxPngSize);
        box->setValue(value);
        box->setKeyboardTracking(false);
        box->setEnabled(m_method->currentIndex() == 0);
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, changed);
        connect(m_method, &QComboBox::currentIndexChanged, box, [box](int method) { box->setEnabled(method == 0); });
    }
    row->addStretch();
    connect(m_method, &QComboBox::currentIndexChanged, this, changed);
}

std::optional<SheetGrid> CuttingBar::grid() const {
    if (m_method->currentIndex() != 0)
        return std::nullopt;
    return SheetGrid{m_sizes[0]->value(), m_sizes[1]->value(), m_sizes[2]->value(), m_sizes[3]->value()};
}

}  // namespace ww
