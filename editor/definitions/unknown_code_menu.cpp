#include "editor/definitions/unknown_code_menu.h"

#include "editor/workbench/workbench.h"
#include "tools/definitions/code_uses.h"

#include <QApplication>
#include <QMenu>
#include <QScopedValueRollback>

namespace ww {

UnknownCodeMenu::UnknownCodeMenu(Workbench& workbench, std::function<void(const std::optional<EntryKey>&)> explain)
    : QObject(&workbench), m_workbench(workbench), m_explain(std::move(explain)) {
    workbench.mapView().viewport()->installEventFilter(this);
}

bool UnknownCodeMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (m_isPassingOn ||
        (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease))
        return false;
    const auto& mouse = static_cast<const QMouseEvent&>(*event);
    const MapGeometry geometry = m_workbench.mapView().mapGeometry();
    const TilePos tile = geometry.tileAt(mouse.position());
    const bool isRightAlone = mouse.buttons() == Qt::RightButton;
    if (type == QEvent::MouseButtonPress) {
        const bool isHeld = isRightAlone && !mouse.modifiers() && !unknownCodesAt(tile).empty();
        m_heldPress = isHeld ? std::optional(mouse.position()) : std::nullopt;
        return isHeld;
    }
    if (!m_heldPress || (isRightAlone && tile == geometry.tileAt(*m_heldPress)))
        return false;
    const QPointF pressed = *std::exchange(m_heldPress, std::nullopt);
    if (isRightAlone)
        passOn(QEvent::MouseButtonPress, pressed);
    else if (type == QEvent::MouseButtonRelease)
        popUp(pressed);
    return false;
}

std::vector<EntryKey> UnknownCodeMenu::unknownCodesAt(TilePos tile) const {
    const Map& map = m_workbench.document().currentMap();
    const Definitions& game = m_workbench.document().definitions();
    std::vector<EntryKey> keys;
    if (!map.contains(tile))
        return keys;
    if (const Code code = map.at(Plane::Objects, tile); isUnknownCode(game, Plane::Objects, code))
        keys.push_back(keyOfCode(Plane::Objects, code));
    // A wall with a picture is plainly a wall, named or not.
    if (const Code code = map.at(Plane::Walls, tile);
        code != 0 && !game.tile(code).isDefined() && game.tile(code).page < 0)
        keys.push_back(keyOfCode(Plane::Walls, code));
    return keys;
}

void UnknownCodeMenu::passOn(QEvent::Type type, QPointF position) {
    const QScopedValueRollback passing(m_isPassingOn, true);
    QWidget* surface = m_workbench.mapView().viewport();
    QMouseEvent event(type, position, surface->mapToGlobal(position), Qt::RightButton,
                      type == QEvent::MouseButtonPress ? Qt::RightButton : Qt::NoButton, Qt::NoModifier);
    QApplication::sendEvent(surface, &event);
}

void UnknownCodeMenu::popUp(QPointF position) {
    MapView& view = m_workbench.mapView();
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const EntryKey& key : unknownCodesAt(view.mapGeometry().tileAt(position))) {
        const QString text =
            key.list == EntryList::Objects ? tr("Say What &Object %1 Is…") : tr("Say What &Tile %1 Is…");
        menu->addAction(text.arg(key.number), this, [this, key] { m_explain(key); });
    }
    menu->addAction(tr("&List Unknown Codes"), this, [this] { m_explain(std::nullopt); });
    menu->addSeparator();
    menu->addAction(tr("&Use the Right Button Here"), this, [this, position] {
        passOn(QEvent::MouseButtonPress, position);
        passOn(QEvent::MouseButtonRelease, position);
    });
    menu->popup(view.viewport()->mapToGlobal(position.toPoint()));
}

}  // namespace ww
