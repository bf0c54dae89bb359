#include "editor/panels/code_rows.h"

#include "editor/maptools/tool_options.h"
#include "editor/panels/enemy_form.h"
#include "editor/workbench/workbench.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace ww {
namespace {

constexpr int kMixedCodes = -1;

struct CodeColumn {
    CellPart part = CellPart::Whole;
    const char* name = "";
    QString title;
    QString flatMeaning;
};

std::array<CodeColumn, 3> codeColumns() {
    return {{{CellPart::Whole, "planeCode", CodeRows::tr("Code"), {}},
             {CellPart::HighByte, "planeHighByte", CodeRows::tr("High"), CodeRows::tr("The ceiling's picture")},
             {CellPart::LowByte, "planeLowByte", CodeRows::tr("Low"), CodeRows::tr("The floor's picture")}}};
}

}  // namespace

CodeRows::CodeRows(Workbench& bench) : m_bench(bench), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(4);
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(1, 1);
    for (int place = 1; const CodeColumn& column : codeColumns()) {
        auto* title = new QLabel(column.title);
        title->setForegroundRole(QPalette::PlaceholderText);
        if (column.part != CellPart::Whole)
            title->setToolTip(tr("One byte of the code, which can be changed without the other"));
        m_grid->addWidget(title, 0, place++);
    }
}

void CodeRows::refresh() {
    const Map& map = m_bench.document().currentMap();
    const TileSelection& tiles = m_bench.drawing().selection();
    setVisible(!tiles.empty());
    if (tiles.empty())
        return;
    while (std::ssize(m_titles) < map.planeCount())
        addRow(static_cast<Plane>(m_titles.size()));
    for (const Field& field : m_fields) {
        const bool isThere = static_cast<int>(field.plane) < map.planeCount();
        m_titles[static_cast<std::size_t>(field.plane)]->setVisible(isThere);
        field.box->setVisible(isThere);
        if (!isThere)
            continue;
        const auto code = sharedBy(tiles, [&](TilePos pos) { return codeIn(map.at(field.plane, pos), field.part); });
        const QSignalBlocker quiet(field.box);
        field.box->setMinimum(code ? 0 : kMixedCodes);
        field.box->setSpecialValueText(code ? QString() : tr("Mixed"));
        field.box->setValue(code ? *code : kMixedCodes);
    }
}

void CodeRows::addRow(Plane plane) {
    const int row = static_cast<int>(plane) + 1;
    m_grid->addWidget(m_titles.emplace_back(new QLabel(planeTitle(plane))), row, 0);
    for (int place = 1; const CodeColumn& column : codeColumns()) {
        auto* box = new QSpinBox;
        box->setObjectName(column.name + QString::number(static_cast<int>(plane)));
        box->setAccessibleName(planeTitle(plane) + ", " + column.title);
        box->setToolTip(plane == Plane::Flats ? column.flatMeaning : QString());
        box->setMaximum(largestCodeIn(column.part));
        box->setKeyboardTracking(false);
        if (column.part != CellPart::Whole) {
            box->setButtonSymbols(QSpinBox::NoButtons);
            box->setFixedWidth(fontMetrics().horizontalAdvance(tr("Mixed")) + 10);
        }
        m_grid->addWidget(box, row, place++);
        m_fields.push_back({plane, column.part, box});
        connect(box, &QSpinBox::valueChanged, this,
                [this, plane, part = column.part](int code) { change(plane, part, code); });
    }
}

void CodeRows::change(Plane plane, CellPart part, int code) {
    if (code == kMixedCodes)
        return;
    Document& document = m_bench.document();
    const TileSelection& tiles = m_bench.drawing().selection();
    const Brush brush{.plane = plane, .code = static_cast<Code>(code), .part = part};
    document.apply(
        paintTiles(document.currentMap(), document.definitions(), brush, {tiles.begin(), tiles.end()}, Assistance::Raw),
        tr("Change code"));
}

}  // namespace ww
