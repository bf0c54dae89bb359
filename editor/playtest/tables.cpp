#include "editor/playtest/tables.h"

#include "editor/workbench/text.h"

#include <QHeaderView>
#include <QTreeWidget>

#include <numeric>

namespace ww {
namespace {

constexpr int kTileRole = Qt::UserRole;
constexpr int kRunRole = Qt::UserRole + 1;

QTreeWidgetItem& addPlacedRow(QTreeWidget& table, TilePos tile, const QString& what, const QStringList& rest) {
    auto* row = new QTreeWidgetItem(&table, QStringList{what, QString("%1,%2").arg(tile.x).arg(tile.y)} + rest);
    row->setData(0, kTileRole, QPoint(tile.x, tile.y));
    return *row;
}

void fitColumns(QTreeWidget& table) {
    constexpr int kGap = 14;
    for (int column = 0; column + 1 < table.columnCount(); ++column) {
        table.resizeColumnToContents(column);
        table.setColumnWidth(column, table.columnWidth(column) + kGap);
    }
}

QStringList figuresOf(const PlaytestSummary& summary) {
    const auto share = [&](int count) { return QString("%1%").arg(summary.percentOf(count)); };
    return {share(summary.won),
            share(summary.died),
            share(summary.stuck),
            share(summary.ranDry),
            toQString(minutesAndSeconds(summary.medianSeconds)),
            QString::number(summary.meanDamage),
            QString("%1%").arg(summary.meanPercent.kills),
            QString("%1%").arg(summary.meanPercent.treasures)};
}

}  // namespace

QTreeWidget* makeResultTable(const QString& name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setSectionsMovable(false);
    table->header()->setMinimumSectionSize(table->fontMetrics().horizontalAdvance("100%"));
    return table;
}

void fillFigures(QTreeWidget& table, const MapTests& tests) {
    table.clear();
    table.setColumnHidden(2, !tests.before);
    const QStringList names{QObject::tr("Won"),     QObject::tr("Died"),        QObject::tr("Stuck"),
                            QObject::tr("Ran dry"), QObject::tr("Median time"), QObject::tr("Damage a run"),
                            QObject::tr("Kills"),   QObject::tr("Treasure")};
    const QStringList now = tests.now ? figuresOf(tests.now->summary) : QStringList();
    const QStringList before = tests.before ? figuresOf(tests.before->summary) : QStringList();
    for (int row = 0; row < names.size(); ++row)
        new QTreeWidgetItem(&table, {names[row], now.value(row), before.value(row)});
    fitColumns(table);
}

void fillRuns(QTreeWidget& table, const TestedMap* test) {
    table.clear();
    if (test == nullptr)
        return;
    const std::vector<PlaytestRun>& runs = test->report.runs;
    std::vector<std::size_t> order(runs.size());
    std::iota(order.begin(), order.end(), 0);
    // Deaths come first, from the worst place down.
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const PlaytestRun& run = runs[index];
        const std::int64_t deaths = run.ending == Ending::Died ? test->report.deaths.valueOr(run.lastTile, 0) : 0;
        return std::tuple{run.ending == Ending::Won, -deaths, run.lastTile, run.tics};
    });
    for (const std::size_t index : order) {
        const PlaytestRun& run = runs[index];
        const QString ending = run.ending == Ending::Won     ? QObject::tr("Won")
                               : run.ending == Ending::Stuck ? QObject::tr("Stuck")
                               : run.killer
                                   ? QObject::tr("Killed: %1").arg(toQString(test->definitions->of(*run.killer).name))
                                   : QObject::tr("Killed");
        addPlacedRow(
            table, run.lastTile, ending,
            {toQString(minutesAndSeconds(run.tics / kTicsPerSecond)), QString::number(run.vitals.back().rounds)})
            .setData(0, kRunRole, static_cast<int>(index));
    }
    fitColumns(table);
}

void fillEnemies(QTreeWidget& table, const TestedMap* test) {
    table.clear();
    if (test == nullptr)
        return;
    for (const Culprit& culprit : test->report.culprits) {
        addPlacedRow(table, culprit.origin, toQString(test->definitions->of(culprit.kind).name),
                     {QString::number(culprit.kills),
                      QString::number(static_cast<double>(culprit.damage) / test->summary.runs, 'f', 1)});
    }
    fitColumns(table);
}

void fillUntaken(QTreeWidget& table, const TestedMap* test) {
    table.clear();
    if (test == nullptr)
        return;
    for (const PickupUse& pickup : untakenPickups(test->report)) {
        addPlacedRow(table, pickup.tile, toQString(test->definitions->object(pickup.code).name),
                     {pickup.seen == 0
                          ? QObject::tr("Never seen")
                          : QObject::tr("Seen in %1 of %2 runs, and left").arg(pickup.seen).arg(test->summary.runs)});
    }
    fitColumns(table);
}

TilePos tileOfRow(const QTreeWidgetItem& row) {
    const QPoint tile = row.data(0, kTileRole).toPoint();
    return {tile.x(), tile.y()};
}

std::size_t runOfRow(const QTreeWidgetItem& row) {
    return row.data(0, kRunRole).toUInt();
}

}  // namespace ww
