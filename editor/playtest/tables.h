// What the panel's tables show.
#pragma once

#include "editor/playtest/playtests.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace ww {

[[nodiscard]] QTreeWidget* makeResultTable(const QString& name, const QStringList& headings);

void fillFigures(QTreeWidget& table, const MapTests& tests);
// `test` may be null, which empties the table.
void fillRuns(QTreeWidget& table, const TestedMap* test);
void fillEnemies(QTreeWidget& table, const TestedMap* test);
void fillUntaken(QTreeWidget& table, const TestedMap* test);

/// Of a row of any table but the figures.
[[nodiscard]] TilePos tileOfRow(const QTreeWidgetItem& row);
[[nodiscard]] std::size_t runOfRow(const QTreeWidgetItem& row);

}  // namespace ww
