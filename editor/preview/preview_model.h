#pragma once

#include "editor/document/document.h"
#include "engine/render/scene.h"

#include <QObject>

namespace ww {

/// What the 3D preview shows: the current map as the game would set it up, and a camera for each map.
class PreviewModel : public QObject {
    Q_OBJECT

public:
    PreviewModel(Document& document, QObject* parent);

    /// Good until the document next changes.
    [[nodiscard]] Scene scene();

    /// At the player's start, until it is moved.
    [[nodiscard]] Camera camera();
    /// The camera passes through walls, but stays over the map.
    void setCamera(Camera camera);
    /// Distances are in tiles, and positive is forward or to the right.
    void moveCamera(double forward, double sideways, double degreesRight);
    /// Stands on a bare tile, and otherwise as near as it can to face the wall, door or object there.
    void lookAt(TilePos tile);
    void returnToStart();

    void setShowsFlats(bool shown);

signals:
    void changed();

private:
    [[nodiscard]] const GameState& level();

    Document& m_document;
    std::optional<GameState> m_level;
    std::map<MapId, Camera> m_cameras;
    bool m_showsFlats = false;
};

}  // namespace ww
