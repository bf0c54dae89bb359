#include "editor/maptools/tool_options.h"

#include "editor/workbench/workbench.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace ww {
namespace {

QWidget* controlRow(const QList<QWidget*>& controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* control : controls)
        layout->addWidget(control);
    return row;
}

}  // namespace

QWidget* brushSizeControl(DrawingOptions& options) {
    auto* size = new QSpinBox;
    size->setObjectName("brushSize");
    size->setAccessibleName(QObject::tr("Brush size"));
    size->setPrefix(QObject::tr("Size "));
    size->setRange(1, DrawingOptions::kLargestBrush);
    QObject::connect(size, &QSpinBox::valueChanged, &options, &DrawingOptions::setBrushSize);
    QObject::connect(&options, &DrawingOptions::changed, size,
                     [size, &options] { size->setValue(options.brushSize()); });
    return size;
}

QWidget* scatterControls(Workbench& bench, DrawingOptions& options) {
    auto* clear = new QToolButton;
    clear->setObjectName("clearMix");
    clear->setIcon(themedIcon("x-circle"));
    clear->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    clear->setToolTip(QObject::tr("Forget the mix, and scatter the variants of the button's wall again"));
    clear->hide();
    QObject::connect(clear, &QToolButton::clicked, &options, [&options] { options.setScatterMix({}); });
    QObject::connect(&bench.document(), &Document::projectReplaced, &options,
                     [&options] { options.setScatterMix({}); });
    QObject::connect(&options, &DrawingOptions::changed, clear, [clear, &options] {
        clear->setText(QObject::tr("Mix of %1").arg(options.scatterMix().size()));
        clear->setVisible(!options.scatterMix().empty());
    });
    return controlRow({brushSizeControl(options), clear});
}

QWidget* selectionControls(Workbench& bench, DrawingOptions& options, const QList<QAction*>& turns) {
    auto* planes = new QComboBox;
    planes->setObjectName("selectedPlane");
    planes->setToolTip(QObject::tr("The planes that are moved, turned, cut and copied"));
    planes->setFocusPolicy(Qt::TabFocus);
    planes->addItem(QObject::tr("All planes"));
    const auto update = [planes, &bench, &options] {
        listPlanes(*planes, bench.document().currentMap(), 1);
        const int row = options.selectedPlane() ? static_cast<int>(*options.selectedPlane()) + 1 : 0;
        planes->setCurrentIndex(row);
        if (row >= planes->count())
            options.setSelectedPlane(std::nullopt);
    };
    update();
    QObject::connect(&bench.document(), &Document::shownMapChanged, &options, update);
    QObject::connect(&options, &DrawingOptions::changed, planes, update);
    QObject::connect(planes, &QComboBox::activated, &options, [&options](int row) {
        options.setSelectedPlane(row == 0 ? std::nullopt : std::optional(static_cast<Plane>(row - 1)));
    });

    QList<QWidget*> controls{planes};
    for (QAction* turn : turns)
        controls.append(actionButton(turn));
    return controlRow(controls);
}

QString planeTitle(Plane plane) {
    if (plane > Plane::Objects)
        return QObject::tr("Plane %1").arg(static_cast<int>(plane));
    return plane == Plane::Walls ? QObject::tr("Walls") : QObject::tr("Objects");
}

void listPlanes(QComboBox& box, const Map& map, int leading) {
    while (box.count() > leading + map.planeCount())
        box.removeItem(box.count() - 1);
    while (box.count() < leading + map.planeCount())
        box.addItem(planeTitle(static_cast<Plane>(box.count() - leading)));
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(action);
    return button;
}

}  // namespace ww
