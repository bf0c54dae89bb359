#include "tests/tools/check/checking.h"

#include <QFile>

namespace ww::test {

Project projectAround(const Map& map) {
    GameSet set;
    set.release.shareware = false;
    set.maps.emplace().maps = {map, map};
    return Project::untitled(std::move(set));
}

Checker checkerFor(const Project& project, std::string_view target) {
    return {project, must(findTarget(project, target))};
}

Project openFaults() {
    return must(Project::open(dataPath("faults"), {.base = dataPath("data/shareware")}));
}

QStringList complaintsOf(const MapReport& report) {
    QStringList complaints;
    for (const Finding& finding : report.findings) {
        if (finding.severity == Severity::Note || finding.silenced || finding.rule == "next-map-missing" ||
            finding.rule == "episode-endless")
            continue;
        complaints << text(finding.rule) +
                          (finding.where ? QString(" %1,%2").arg(finding.where->x).arg(finding.where->y) : "");
    }
    return complaints;
}

QString complaintsAbout(const Map& map, std::string_view target) {
    return complaintsOf(checkerFor(projectAround(map), target).check(map, 0)).join("; ");
}

std::vector<QStringList> readTable(std::string_view dataFile) {
    QFile file(pathText(dataPath(dataFile)));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw std::runtime_error("Cannot read " + std::string(dataFile));
    std::vector<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1))
        rows.push_back(line.split('\t'));
    return rows;
}

}  // namespace ww::test
