#pragma once

#include "engine/rules/definitions.h"

#include <QColor>

class QPainter;

namespace ww {

// The signs that stand for codes. Each is drawn in the square from 0,0 to 1,1.

constexpr QRgb kFloorColour = 0xff3a3e45;
constexpr QRgb kUnknownColour = 0xff8e2f7c;

/// The colour of a code of the wall plane that has no art.
[[nodiscard]] QColor plainColour(Code code, const TileDef& tile);
/// The colour of a door's key, or of the door if it needs none.
[[nodiscard]] QColor doorColour(const TileDef& door);

void drawObjectSymbol(QPainter& painter, const Cast& cast, const ObjectDef& object);
/// For tiles too small for detail, on which scenery and pickups are only dots.
void drawDistantSymbol(QPainter& painter, const Cast& cast, const ObjectDef& object);
/// The mark of a pushwall, in any box.
void drawSecretFrame(QPainter& painter, const QRectF& box, int groundAlpha);
/// What a sprite does not show: which way an enemy faces, whether it patrols, and from which skill it appears.
void drawEnemyMarks(QPainter& painter, const Cast& cast, const ObjectDef& enemy);
/// Light text with a dark edge, as large as fits `box`.
void drawFittedText(QPainter& painter, const QRectF& box, const QString& text);

}  // namespace ww
