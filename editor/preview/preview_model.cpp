#include "editor/preview/preview_model.h"

#include "engine/sim/simulation.h"
#include "tools/analysis/survey.h"

#include <QtMath>

namespace ww {

PreviewModel::PreviewModel(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::shownMapChanged, this, [this] {
        m_level.reset();
        emit changed();
    });
}

const GameState& PreviewModel::level() {
    if (!m_level)
        m_level = levelAtStart(m_document.playedDefinitions(), m_document.currentMap(), m_document.skill(),
                               m_document.currentSlot());
    return *m_level;
}

Scene PreviewModel::scene() {
    const Map& map = m_document.currentMap();
    return {
        .art = m_document.art(), .state = level(), .flats = m_showsFlats ? flatsOf(map) : nullptr, .showWeapon = false};
}

Camera PreviewModel::camera() {
    const auto moved = m_cameras.find(m_document.currentId());
    Camera camera = moved != m_cameras.end() ? moved->second : playerCamera(scene());
    constexpr double kMargin = 0.01;
    camera.x = std::clamp(camera.x, kMargin, m_document.currentMap().width() - kMargin);
    camera.y = std::clamp(camera.y, kMargin, m_document.currentMap().height() - kMargin);
    return camera;
}

void PreviewModel::setCamera(Camera camera) {
    m_cameras[m_document.currentId()] = camera;
    emit changed();
}

void PreviewModel::moveCamera(double forward, double sideways, double degreesRight) {
    const Camera from = camera();
    const double cos = qCos(qDegreesToRadians(from.degrees));
    const double sin = qSin(qDegreesToRadians(from.degrees));
    setCamera({from.x + forward * cos + sideways * sin, from.y - forward * sin + sideways * cos,
               from.degrees - degreesRight});
}

void PreviewModel::lookAt(TilePos tile) {
    constexpr int kViewingDistance = 2;
    const auto isOpen = [this](TilePos pos) {
        return level().walls.valueOr(pos, {WallCell::Kind::Wall}).kind == WallCell::Kind::Empty;
    };
    Camera best{tile.x + 0.5, tile.y + 0.5, camera().degrees};
    const bool isBare = isOpen(tile) && m_document.currentMap().at(Plane::Objects, tile) == 0;
    int furthest = 0;
    for (const Direction side : kCardinalDirections) {
        TilePos stand = tile;
        for (int distance = 1; !isBare && distance <= kViewingDistance && isOpen(stand + stepOf(side)); ++distance) {
            stand = stand + stepOf(side);
            if (distance > furthest)
                std::tie(furthest, best) =
                    std::pair(distance, Camera{stand.x + 0.5, stand.y + 0.5, 1.0 * degreesOf(reverseOf(side))});
        }
    }
    setCamera(best);
}

void PreviewModel::returnToStart() {
    m_cameras.erase(m_document.currentId());
    emit changed();
}

void PreviewModel::setShowsFlats(bool shown) {
    m_showsFlats = shown;
    emit changed();
}

}  // namespace ww
