#include "editor/preview/view_editing.h"

#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/routes/upkeep.h"

namespace ww {
namespace {

CellPart surfaceOf(const Pointed& pointed) {
    return pointed.kind == Pointed::Kind::Ceiling ? kCeilingByte : kFloorByte;
}

bool isSurface(const Pointed& pointed) {
    return pointed.kind == Pointed::Kind::Floor || pointed.kind == Pointed::Kind::Ceiling;
}

void applyInView(Document& document, Edit edit, const QString& label) {
    clearStrayArrows(document.definitions(), document.currentMap(), edit);
    document.apply(edit, label);
}

}  // namespace

void paintPointed(Workbench& workbench, const Pointed& pointed, Qt::MouseButton button) {
    Document& document = workbench.document();
    const Definitions& game = document.definitions();
    Brush brush = workbench.drawing().brush(button);
    if (brush.paintsFlats() && isSurface(pointed))
        brush.part = surfaceOf(pointed);
    const TilePos tile = tileForFace(game, brush, pointed.tile, pointed.face);
    Edit edit = paintTiles(document.currentMap(), game, brush, {tile});
    faceAlongRoute(game, document.currentMap(), edit);
    applyInView(document, std::move(edit), QObject::tr("Paint in the 3D view"));
}

void pickPointed(Workbench& workbench, const Pointed& pointed, Qt::MouseButton button) {
    const Map& map = workbench.document().currentMap();
    const Definitions& game = workbench.document().definitions();
    Brush brush =
        brushAt(map, game, pointed.kind == Pointed::Kind::Sprite ? Plane::Objects : Plane::Walls, pointed.tile);
    if (isSurface(pointed) && map.planeCount() > static_cast<int>(Plane::Flats)) {
        const Brush flat = brushAt(map, game, Plane::Flats, pointed.tile, surfaceOf(pointed));
        if (flat.code != 0 || workbench.drawing().brush(button).paintsFlats())
            brush = flat;
    }
    workbench.drawing().setBrush(button, brush);
}

void deletePointed(Workbench& workbench, const Pointed& pointed) {
    Document& document = workbench.document();
    const Map& map = document.currentMap();
    const Plane plane = pointed.kind == Pointed::Kind::Wall ? topPlaneAt(map, pointed.tile) : Plane::Objects;
    if (plane == Plane::Walls && !map.tiles().grown(-1).contains(pointed.tile))
        workbench.showStatus(QObject::tr("That wall is the border of the map."));
    else
        applyInView(document, eraseTiles(map, document.definitions(), plane, {pointed.tile}),
                    QObject::tr("Delete in the 3D view"));
}

void selectPointed(Workbench& workbench, const Pointed& pointed, bool adds) {
    std::set<TilePos> selection = adds ? workbench.drawing().selection() : std::set<TilePos>();
    selection.insert(pointed.tile);
    workbench.drawing().setSelection(std::move(selection));
    workbench.goTo(workbench.document().currentId(), pointed.tile);
    workbench.showStatus(describePointed(workbench, pointed));
}

QString describePointed(const Workbench& workbench, const Pointed& pointed) {
    const Map& map = workbench.document().currentMap();
    const Definitions& game = workbench.document().definitions();
    std::string name = game.describeTile(map.at(Plane::Walls, pointed.tile));
    if (const Code object = map.at(Plane::Objects, pointed.tile); object != 0)
        name = (pointed.kind == Pointed::Kind::Sprite ? "" : name + ", ") + game.describeObject(object);
    return QString("%1,%2: ").arg(pointed.tile.x).arg(pointed.tile.y) + toQString(name);
}

}  // namespace ww
