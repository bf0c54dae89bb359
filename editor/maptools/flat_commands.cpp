#include "editor/maptools/flat_commands.h"

#include "editor/maptools/drawing_options.h"
#include "editor/workbench/workbench.h"

namespace ww {
namespace {

constexpr int kFlatViewGroup = 16;

void turnFlatBrushes(DrawingState& drawing, CellPart surface) {
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
        if (Brush brush = drawing.brush(button); brush.paintsFlats()) {
            brush.part = surface;
            drawing.setBrush(button, brush);
        }
    }
}

}  // namespace

void addFlatCommands(Workbench& bench, DrawingOptions& options) {
    QAction* shown = bench.actions().addSetting(
        {.id = "view.flats",
         .text = QObject::tr("Floor and Ceiling &Pictures"),
         .menu = "View",
         .group = kFlatViewGroup,
         .help = QObject::tr("Shows the pictures that the third plane gives to floors or ceilings on the map.")},
        true, [](bool) {});
    QAction* ceilings = bench.actions().addToggle(
        {.id = "view.ceilings",
         .text = QObject::tr("&Ceilings Instead of Floors"),
         .menu = "View",
         .group = kFlatViewGroup,
         .shortcut = "U",
         .help = QObject::tr("Looks up: the map shows the ceilings' pictures, and the palette's flats paint them.")},
        false, [&options](bool up) { options.setSurface(up ? kCeilingByte : kFloorByte); });

    DrawingState& drawing = bench.drawing();
    const auto show = [&bench, &drawing, &options, shown] {
        // Nobody should paint what they cannot see.
        const bool isPainting =
            drawing.brush(Qt::LeftButton).paintsFlats() || drawing.brush(Qt::RightButton).paintsFlats();
        bench.mapView().setFlats(shown->isChecked() || isPainting ? std::optional(options.surface()) : std::nullopt);
    };
    show();
    QObject::connect(shown, &QAction::toggled, &options, show);
    QObject::connect(&options, &DrawingOptions::changed, ceilings, [&drawing, &options, ceilings, show] {
        ceilings->setChecked(options.surface() == kCeilingByte);
        turnFlatBrushes(drawing, options.surface());
        show();
    });
    QObject::connect(&drawing, &DrawingState::brushChanged, &options,
                     [&drawing, &options, show](Qt::MouseButton button) {
                         if (drawing.brush(button).paintsFlats())
                             options.setSurface(drawing.brush(button).part);
                         show();
                     });
}

}  // namespace ww
