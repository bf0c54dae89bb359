#include "tests/tools/check/checking.h"
#include "tools/check/rule.h"
#include "tools/edit/stamp.h"

#include <QFile>

#include <set>

namespace ww::test {
namespace {

Map turnedMap(Map map, const std::vector<Turn>& turns) {
    Stamp stamp{Grid<std::uint8_t>(map.width(), map.height(), 1),
                {{Plane::Walls, map.plane(Plane::Walls)}, {Plane::Objects, map.plane(Plane::Objects)}}};
    for (const Turn turn : turns)
        stamp = turnedStamp(stamp, wolfenstein(), turn);
    map.planes = {stamp.planes.at(Plane::Walls), stamp.planes.at(Plane::Objects)};
    return map;
}

/// Puts a switch in every wall of each cabin, so that it works however the map is turned.
Map withSwitchesAllRound(Map map) {
    const Map before = map;
    const Terrain terrain = readTerrain(wolfenstein(), levelAtStart(wolfenstein(), before));
    for (const TilePos pos : map.tiles().grown(-1)) {
        if (terrain.at(pos).wall || terrain.switchBeside(pos) == Direction::None)
            continue;
        for (const TilePos side : {pos + TilePos{0, 1}, pos - TilePos{0, 1}}) {
            if (terrain.at(side).wall)
                map.set(Plane::Walls, side, 21);
        }
    }
    return map;
}

QString rulesBroken(const MapReport& report) {
    QStringList rules;
    for (const QString& complaint : complaintsOf(report))
        rules << complaint.section(' ', 0, 0);
    return rules.join(' ');
}

}  // namespace

class FaultMapsTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryPlantedFaultAndNothingElse() {
        WW_NEED_DATA();
        const Project project = openFaults();
        const Checker checker = checkerFor(project);
        std::map<int, MapReport> reports;
        for (const int slot : project.set().usedSlots())
            reports[slot] = checker.check(*project.set().findMap(slot), slot);

        std::set<std::pair<int, QString>> planted;
        for (const QStringList& row : readTable("faults/expected.tsv")) {
            const bool present = row[3] == "present";
            const bool found = std::ranges::any_of(reports.at(row[0].toInt()).findings, [&](const Finding& finding) {
                return text(finding.rule) == row[2] &&
                       (row[4].isEmpty() ||
                        (finding.where && tileDistance(*finding.where, {row[4].toInt(), row[5].toInt()}) <= 1));
            });
            QVERIFY2(found == present, qPrintable(row.join(' ')));
            if (present)
                planted.emplace(row[0].toInt(), row[2]);
        }
        QVERIFY(planted.size() > 70);
        for (const auto& [slot, report] : reports) {
            for (const QString& complaint : complaintsOf(report))
                QVERIFY2(planted.contains({slot, complaint.section(' ', 0, 0)}),
                         qPrintable(QString::number(slot) + ' ' + complaint));
        }
    }

    void judgesTurnedAndMirroredFaultsAlike() {
        WW_NEED_DATA();
        // In these the game itself tells one direction from another: edges, ambush tiles, switches and the closing run.
        const std::set directional{5, 6, 18, 19, 32, 33, 34, 35, 45, 76, 77, 78};
        const Project project = openFaults();
        const Checker checker = checkerFor(project);
        for (const int slot : project.set().usedSlots()) {
            if (directional.contains(slot))
                continue;
            const Map map = withSwitchesAllRound(*project.set().findMap(slot));
            const QString expected = rulesBroken(checker.check(map, slot));
            for (const auto& turns :
                 {std::vector{Turn::Clockwise}, {Turn::MirrorEastWest}, {Turn::Clockwise, Turn::MirrorNorthSouth}}) {
                const QString found = rulesBroken(checker.check(turnedMap(map, turns), slot));
                QVERIFY2(found == expected, qPrintable(QString("%1: %2, not %3").arg(slot).arg(found, expected)));
            }
        }
    }

    void everyFixRemovesItsFinding() {
        WW_NEED_DATA();
        const Project project = openFaults();
        const Checker checker = checkerFor(project);
        std::set<std::string_view> mended;
        for (const int slot : project.set().usedSlots()) {
            const Map& map = *project.set().findMap(slot);
            for (const Finding& finding : checker.check(map, slot).findings) {
                for (const Fix& fix : finding.fixes) {
                    Map fixed = map;
                    fix.applyTo(fixed);
                    const bool remains = std::ranges::any_of(
                        checker.check(fixed, slot).findings,
                        [&](const Finding& left) { return left.rule == finding.rule && left.where == finding.where; });
                    QVERIFY2(!remains, qPrintable(QString::number(slot) + ' ' + text(fix.label)));
                    mended.insert(finding.rule);
                }
            }
        }
        QVERIFY2(mended.size() >= 36, qPrintable(QString::number(mended.size())));
    }

    void findsOnlyTheTruePatrolFaultsInTheShareware() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        const Checker checker = checkerFor(project);
        QStringList complaints;
        for (const int slot : project.set().usedSlots()) {
            const MapReport report = checker.check(*project.set().findMap(slot), slot);
            QCOMPARE(report.count(Severity::Error), 0);
            complaints << complaintsOf(report);
            for (const SkillReport& skill : report.skills)
                QVERIFY(skill.completion == (Completion{Verdict::Yes, Verdict::Yes, Verdict::Yes, Verdict::Yes}));
        }
        QCOMPARE(complaints.join("; "),
                 "patrol-dead-end 5,50; patrol-dead-end 49,10; patrol-blocked 22,54; patrol-dead-end 40,9");
    }

    void findsAFaultPlantedInABusyMap() {
        WW_NEED_DATA();
        const Project project = must(Project::open(dataPath("data/shareware")));
        const Checker checker = checkerFor(project);
        Map map = *project.set().findMap(1);
        std::ranges::replace(map.plane(Plane::Objects).cells(), Code{43}, Code{0});
        const MapReport report = checker.check(map, 1);
        QVERIFY2(rulesBroken(report).startsWith("exit-unreachable key-missing"), qPrintable(rulesBroken(report)));
        QVERIFY2(text(report.findings.front().message).contains("shut by the gold-key door"),
                 report.findings.front().message.c_str());
    }

    void theManualNamesEveryRuleWithItsSeverity() {
        QFile manual("docs/checker.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString page = QString::fromUtf8(manual.readAll());
        for (const Rule& rule : allRules())
            QVERIFY2(page.contains(QString("| `%1` | %2 |").arg(text(rule.id), text(nameOf(rule.severity)))),
                     qPrintable(text(rule.id)));
    }
};

WW_TEST(FaultMapsTest)

}  // namespace ww::test

#include "fault_maps_test.moc"
