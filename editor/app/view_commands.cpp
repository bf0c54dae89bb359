#include "editor/app/view_commands.h"

#include "editor/workbench/workbench.h"
#include "engine/rules/skill_names.h"
#include "tools/edit/whole_map.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMainWindow>
#include <QPainter>
#include <QRegularExpression>

namespace ww {
namespace {

struct GridLines final : Overlay {
    static constexpr int kTilesPerBlock = 8;

    bool shown = false;

    [[nodiscard]] OverlayLevel level() const override { return OverlayLevel::Floor; }

    void paint(const MapCanvas& canvas) override {
        if (!shown || canvas.geometry.tileSize < kLeastTileForDetail)
            return;
        const QRectF area = canvas.geometry.rectOf(canvas.visible);
        const double thickness = 1 / canvas.painter.device()->devicePixelRatio();
        const auto shade = [](int line) { return QColor(0, 0, 0, line % kTilesPerBlock == 0 ? 110 : 50); };
        for (int x = canvas.visible.first.x; x <= canvas.visible.last.x; ++x) {
            const double left = canvas.geometry.rectOf(TilePos{x, 0}).left();
            canvas.painter.fillRect(QRectF(left, area.top(), thickness, area.height()), shade(x));
        }
        for (int y = canvas.visible.first.y; y <= canvas.visible.last.y; ++y) {
            const double top = canvas.geometry.rectOf(TilePos{0, y}).top();
            canvas.painter.fillRect(QRectF(area.left(), top, area.width(), thickness), shade(y));
        }
    }
};

void askForTile(Workbench& workbench) {
    const Map& map = workbench.document().currentMap();
    const QString range = QObject::tr("0,0 to %1,%2").arg(map.width() - 1).arg(map.height() - 1);
    const QString answer =
        QInputDialog::getText(&workbench.window(), QObject::tr("Go to Tile"), QObject::tr("Tile, from %1:").arg(range));
    const auto match = QRegularExpression(R"(^\s*(\d{1,5})[\s,]+(\d{1,5})\s*$)").match(answer);
    const TilePos tile{match.captured(1).toInt(), match.captured(2).toInt()};
    if (match.hasMatch() && workbench.document().currentMap().contains(tile))
        workbench.goTo(workbench.document().currentId(), tile);
    else if (!answer.isEmpty())
        workbench.showStatus(QObject::tr("There is no tile \"%1\". Tiles run from %2.").arg(answer, range));
}

void fitRooms(Workbench& workbench) {
    const Document& document = workbench.document();
    workbench.mapView().fitMap(boundsOfRooms(document.currentMap(), document.definitions()).grown(1));
}

void addZoomCommands(Workbench& workbench) {
    Actions& actions = workbench.actions();
    MapView& view = workbench.mapView();
    actions.add({.id = "view.zoomIn",
                 .text = QObject::tr("Zoom &In"),
                 .menu = "View",
                 .group = 10,
                 .icon = "zoom-in",
                 .shortcut = "Ctrl++; Ctrl+=",
                 .help = QObject::tr("The wheel zooms at the pointer.")},
                [&view] { view.zoomBy(1); });
    actions.add({.id = "view.zoomOut",
                 .text = QObject::tr("Zoom O&ut"),
                 .menu = "View",
                 .group = 10,
                 .icon = "zoom-out",
                 .shortcut = "Ctrl+-",
                 .help = QObject::tr("The wheel zooms at the pointer.")},
                [&view] { view.zoomBy(-1); });
    actions.add({.id = "view.fit",
                 .text = QObject::tr("&Fit Map"),
                 .menu = "View",
                 .group = 10,
                 .icon = "arrows-fullscreen",
                 .shortcut = "Ctrl+0",
                 .toolbar = Toolbar::View,
                 .help = QObject::tr("Show the whole map. Drag with the middle button or Space to pan.")},
                [&view] { view.fitMap(); });
    actions.add({.id = "view.fitRooms",
                 .text = QObject::tr("Fit &Rooms"),
                 .menu = "View",
                 .group = 10,
                 .icon = "fullscreen",
                 .shortcut = "Ctrl+9",
                 .toolbar = Toolbar::View,
                 .help = QObject::tr("Show what has been built, without the solid wall around it.")},
                [&workbench] { fitRooms(workbench); });
    actions.add({.id = "view.goTo",
                 .text = QObject::tr("Go to &Tile…"),
                 .menu = "View",
                 .group = 10,
                 .icon = "geo-alt",
                 .shortcut = "Ctrl+G"},
                [&workbench] { askForTile(workbench); });
}

void addLookCommands(Workbench& workbench) {
    MapView& view = workbench.mapView();
    workbench.actions().addSetting(
        {.id = "view.symbols",
         .text = QObject::tr("S&ymbols"),
         .menu = "View",
         .group = 15,
         .icon = "suit-diamond",
         .shortcut = "Ctrl+T",
         .toolbar = Toolbar::View,
         .help = QObject::tr("Show flat colours and signs instead of the set's textures and sprites.")},
        false, [&view](bool symbols) { view.setLook(symbols ? MapLook::Symbols : MapLook::Textures); });

    const auto grid = std::make_shared<GridLines>();
    view.addOverlay(grid);
    workbench.actions().addSetting({.id = "view.grid",
                                    .text = QObject::tr("&Grid"),
                                    .menu = "View",
                                    .group = 15,
                                    .icon = "grid-3x3",
                                    .shortcut = "Ctrl+'",
                                    .toolbar = Toolbar::View},
                                   true, [&view, grid](bool shown) {
                                       grid->shown = shown;
                                       view.redraw();
                                   });
}

void addSkillCommands(Workbench& workbench) {
    Document& document = workbench.document();
    auto* group = new QActionGroup(&workbench);
    for (int skill = 0; skill <= kHardestSkill; ++skill) {
        const ActionSpec spec{
            .id = QString("view.skill%1").arg(skill),
            .text = QString(kSkillNames[skill]).replace(QString::number(skill), QString("&%1").arg(skill)),
            .menu = "View/S&kill",
            .group = 15,
            .shortcut = QString("Alt+%1").arg(skill + 1),
            .help = QObject::tr("Show and play the map with the enemies of this skill.")};
        group->addAction(workbench.actions().addToggle(spec, skill == document.skill(), [&document, skill](bool on) {
            if (on)
                document.setSkill(skill);
        }));
    }
    QObject::connect(&document, &Document::skillChanged, group,
                     [&document, group] { group->actions().at(document.skill())->setChecked(true); });
}

}  // namespace

void installViewCommands(Workbench& workbench) {
    addZoomCommands(workbench);
    addLookCommands(workbench);
    addSkillCommands(workbench);
}

}  // namespace ww
