#include "editor/panels/brush_bar.h"

#include "editor/maptools/map_tools.h"
#include "editor/maptools/tool_options.h"
#include "editor/panels/swatches.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>
#include <QToolButton>

namespace ww {
namespace {

void addBrushRow(Workbench& bench, QGridLayout& layout, Qt::MouseButton button) {
    constexpr int kPictureSize = 20;
    const bool isLeft = button == Qt::LeftButton;
    auto* title = new QLabel(isLeft ? QObject::tr("Left") : QObject::tr("Right"));
    title->setForegroundRole(QPalette::PlaceholderText);
    auto* picture = new QLabel;
    auto* name = new ElidedLabel;
    name->setObjectName(isLeft ? "leftBrush" : "rightBrush");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const int row = isLeft ? 0 : 1;
    layout.addWidget(title, row, 0);
    layout.addWidget(picture, row, 1);
    layout.addWidget(name, row, 2);

    const auto update = [&bench, button, picture, name] {
        const Brush& brush = bench.drawing().brush(button);
        picture->setPixmap(swatchOf(bench, *picture, brush, kPictureSize));
        name->setText(toQString(brushTitle(bench.document(), brush)));
    };
    update();
    QObject::connect(&bench.drawing(), &DrawingState::brushChanged, name, update);
    QObject::connect(&bench.document(), &Document::assetsChanged, name, update);
    QObject::connect(&bench.mapView(), &MapView::lookChanged, name, update);
}

}  // namespace

QWidget* makeBrushBar(Workbench& bench, const MapTools& tools) {
    auto* bar = new QWidget;
    auto* layout = new QGridLayout(bar);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->setHorizontalSpacing(6);
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(2, 1);
    addBrushRow(bench, *layout, Qt::LeftButton);
    addBrushRow(bench, *layout, Qt::RightButton);
    layout->addWidget(actionButton(tools.swapButtons), 0, 3, 2, 1);
    return bar;
}

QWidget* makeRawBrushRow(Workbench& bench, const MapTools& tools) {
    auto* row = new QWidget;
    auto* plane = new QComboBox;
    plane->setObjectName("rawPlane");
    plane->setAccessibleName(QObject::tr("Plane"));
    auto* code = new QSpinBox;
    code->setObjectName("rawCode");
    code->setAccessibleName(QObject::tr("Code"));
    code->setPrefix(QObject::tr("Code "));
    code->setKeyboardTracking(false);
    auto* part = new QComboBox;
    part->setObjectName("rawPart");
    part->setAccessibleName(QObject::tr("Part of the code"));
    part->addItems({QObject::tr("Both bytes"), QObject::tr("Low byte"), QObject::tr("High byte")});
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(plane, 0, 0);
    layout->addWidget(part, 0, 1);
    layout->addWidget(code, 1, 0, 1, 2);

    const auto update = [&bench, plane, part, code] {
        const QSignalBlocker quiet(code);
        const Brush& brush = bench.drawing().brush(Qt::LeftButton);
        listPlanes(*plane, bench.document().currentMap());
        plane->setCurrentIndex(static_cast<int>(brush.plane));
        part->setCurrentIndex(static_cast<int>(brush.part));
        code->setRange(0, largestCodeIn(brush.part));
        code->setValue(brush.code);
    };
    const auto choose = [&bench, &tools, plane, part, code] {
        Brush brush{.plane = static_cast<Plane>(std::max(plane->currentIndex(), 0)),
                    .code = static_cast<Code>(code->value()),
                    .part = static_cast<CellPart>(part->currentIndex())};
        if (bench.drawing().brush(Qt::LeftButton).part == CellPart::Whole)
            brush.code = codeIn(brush.code, brush.part);
        tools.takeUpBrush(Qt::LeftButton, brush);
    };
    update();
    QObject::connect(&bench.drawing(), &DrawingState::brushChanged, row, update);
    QObject::connect(&bench.document(), &Document::shownMapChanged, row, update);
    QObject::connect(plane, &QComboBox::activated, row, choose);
    QObject::connect(part, &QComboBox::activated, row, choose);
    QObject::connect(code, &QSpinBox::valueChanged, row, choose);
    return row;
}

}  // namespace ww
