#include "tests/tools/rooms/planned.h"
#include "tools/bundled/starter_set.h"
#include "tools/check/checker.h"
#include "tools/project/target.h"
#include "tools/rooms/corridor.h"
#include "tools/rooms/partition.h"
#include "tools/rooms/room_moves.h"

#include <random>

using namespace ww;
using namespace ww::test;

/// Random changes to real levels, judged by the checker.
class RoomPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheStarterLevelsSound() { tryChanges(starterProject(), 120); }

    void keepsTheSharewareLevelsSound() {
        WW_NEED_DATA();
        tryChanges(must(Project::open(dataPath("data/shareware"))), 60);
    }

private:
    struct Change {
        QString name;
        Result<RoomPlan> plan;
    };

    static Change anyChange(const Map& map, const Definitions& game, std::mt19937& random) {
        const Ground ground{map, game};
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const auto anyTile = [&](auto test) {
            for (;;) {
                if (const TilePos tile{below(map.width()), below(map.height())}; test(tile))
                    return tile;
            }
        };
        const TilePos floor = anyTile([&](TilePos tile) { return ground.isOpen(tile); });
        const TilePos wall = anyTile([&](TilePos tile) { return !gripsAt(ground, tile).empty(); });
        const TilePos offset{below(7) - 3, below(7) - 3};
        const auto named = [&](const char* what, TilePos tile) {
            return QString("%1 %2,%3 by %4,%5").arg(what).arg(tile.x).arg(tile.y).arg(offset.x).arg(offset.y);
        };
        switch (below(6)) {
        case 0: return {named("move", floor), moveRoom(map, game, floor, offset)};
        case 1:
        case 2: return {named("resize", wall), resizeRoom(map, game, gripsAt(ground, wall).back(), offset)};
        case 3:
            return {named("corridor", floor),
                    digCorridor(map, game, lineTiles(floor, floor + offset + offset + offset))};
        case 4: return {named("split", floor), splitRoom(map, game, floor)};
        default: return {named("join", wall), joinRooms(map, game, wall)};
        }
    }

    /// Those about the fabric of the level. Routes are mended apart, and what stands where is the mapper's affair.
    static std::map<std::string_view, int> faultsOfFabric(const MapReport& report) {
        std::map<std::string_view, int> counts;
        for (const Finding& finding : report.findings) {
            for (const std::string_view family : {"border", "door-", "floor-", "start-", "ambush-no", "object-in"})
                counts[finding.rule] += finding.severity != Severity::Note && finding.rule.starts_with(family) ? 1 : 0;
        }
        return counts;
    }

    static std::multiset<Code> objectsOf(const Map& map, const TileSelection& except) {
        std::multiset<Code> objects;
        for (const TilePos tile : map.tiles()) {
            if (map.at(Plane::Objects, tile) != 0 && !except.contains(tile))
                objects.insert(map.at(Plane::Objects, tile));
        }
        return objects;
    }

    static void tryChanges(const Project& project, int perMap) {
        const Checker checker(project, must(findTarget(project)));
        std::mt19937 random(1992);
        QStringList failures;
        int made = 0;
        for (const int slot : project.set().usedSlots()) {
            const Map& map = *project.set().findMap(slot);
            auto known = faultsOfFabric(checker.check(map, slot));
            for (int count = 0; count < perMap; ++count) {
                const auto [name, plan] = anyChange(map, project.definitions(), random);
                if (!plan)
                    continue;
                ++made;
                const Map changed = carriedOut(map, plan);
                const QString what = QString("Slot %1, %2: ").arg(slot).arg(name);
                const std::multiset<Code> left = objectsOf(changed, {});
                if (!std::ranges::includes(left, objectsOf(map, plan->overwritten)))
                    failures << what + "an object is lost unmarked";
                if (!std::ranges::includes(objectsOf(map, {}), left))
                    failures << what + "an object has appeared";
                for (const auto& [rule, found] : faultsOfFabric(checker.check(changed, slot))) {
                    if (found > known[rule] && rule != "door-limit")
                        failures << what + text(rule);
                }
            }
        }
        QVERIFY2(failures.isEmpty(), qPrintable(QString::number(made) + " made\n" + failures.mid(0, 15).join('\n') +
                                                QString("\n%1").arg(failures.size())));
        QVERIFY(made * 3 > perMap * std::ssize(project.set().usedSlots()));
    }
};

WW_TEST(RoomPropertyTest)
#include "room_property_test.moc"
