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

#include <limits>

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
        picture->setPixmap(swatchOf(bench, *picture, brush.plane, brush.code, kPictureSize));
        name->setText(toQString(describeBrush(bench.document().definitions(), brush)));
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
    code->setRange(0, std::numeric_limits<Code>::max());
    code->setKeyboardTracking(false);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(plane, 1);
    layout->addWidget(code, 1);

    const auto update = [&bench, plane, code] {
        const QSignalBlocker quiet(code);
        listPlanes(*plane, bench.document().currentMap());
        plane->setCurrentIndex(static_cast<int>(bench.drawing().brush(Qt::LeftButton).plane));
        code->setValue(bench.drawing().brush(Qt::LeftButton).code);
    };
    const auto choose = [&tools, plane, code] {
        tools.takeUpBrush(Qt::LeftButton,
                          {static_cast<Plane>(std::max(plane->currentIndex(), 0)), static_cast<Code>(code->value())});
    };
    update();
    QObject::connect(&bench.drawing(), &DrawingState::brushChanged, row, update);
    QObject::connect(&bench.document(), &Document::shownMapChanged, row, update);
    QObject::connect(plane, &QComboBox::activated, row, choose);
    QObject::connect(code, &QSpinBox::valueChanged, row, choose);
    return row;
}

}  // namespace ww
