#include "editor/areas/area_text.h"

#include <QObject>
#include <QStringList>

namespace ww {

QString describeArea(const Definitions& definitions, const AreaMap& found, int area) {
    const AreaContents& contents = found.areas[area];
    const Code code = definitions.floorCode(area).value_or(0);
    QStringList lines{QObject::tr("Area %1, floor code %2").arg(area).arg(code)};
    if (definitions.tile(code).isSecretExit)
        lines << QObject::tr("An elevator with this floor leads to the secret level.");
    if (contents.isFree())
        return (lines << QObject::tr("Free")).join('\n');

    const auto deaf = std::ranges::count_if(contents.enemies, [&](int enemy) { return found.enemies[enemy].deaf; });
    lines << QObject::tr("Tiles: %1. Doors: %2. Enemies: %3, of which %4 deaf.")
                 .arg(contents.tileCount)
                 .arg(contents.doors.size())
                 .arg(contents.enemies.size())
                 .arg(deaf);
    if (contents.isShared())
        lines << QObject::tr("%1 rooms share this code, so each hears the others.").arg(contents.rooms.size());
    return lines.join('\n');
}

}  // namespace ww
