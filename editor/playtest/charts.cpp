#include "editor/playtest/charts.h"

#include "editor/workbench/text.h"

namespace ww {
namespace {

// Each can be read on a light ground and on a dark one.
constexpr QRgb kHealthColour = 0xe0533d;
constexpr QRgb kRoundsColour = 0x2f8fd8;
constexpr QRgb kDamageColour = 0xc98a12;
constexpr QRgb kBeforeColour = 0x8b9099;

Plot::Chart vitalsChart(const QString& title, QRgb colour, const MapTests& tests, std::int16_t Vitals::* figure) {
    Plot::Chart chart{.title = title, .labelOf = [](int second) { return toQString(minutesAndSeconds(second)); }};
    if (tests.before) {
        Plot::Line& line =
            chart.lines.emplace_back(Plot::Line{.name = Plot::tr("Before"), .colour = kBeforeColour, .isDashed = true});
        for (const Spread& spread : spreadOverTime(tests.before->report, figure))
            line.values.push_back(spread.median);
    }
    if (tests.now) {
        Plot::Line& line =
            chart.lines.emplace_back(Plot::Line{tests.before ? Plot::tr("Now") : Plot::tr("Median"), colour});
        for (const Spread& spread : spreadOverTime(tests.now->report, figure)) {
            line.values.push_back(spread.median);
            line.lows.push_back(spread.low);
            line.highs.push_back(spread.high);
        }
    }
    return chart;
}

Plot::Chart episodeChart(const QString& title, const std::vector<MapTests>& episode) {
    QStringList names;
    for (const MapTests& level : episode)
        names << toQString(level.now->definitions->slotName(level.now->options.slot));
    return {.title = title, .labelOf = [names](int level) { return names[level]; }, .hasDots = true};
}

template <typename Figure>
Plot::Line episodeLine(const QString& name, QRgb colour, const std::vector<MapTests>& episode, Figure figure) {
    Plot::Line line{name, colour};
    for (const MapTests& level : episode)
        line.values.push_back(figure(level));
    return line;
}

int percentDied(const TestedMap& test) {
    return test.summary.percentOf(test.summary.died);
}

}  // namespace

Plot::Chart healthChart(const MapTests& tests) {
    return vitalsChart(Plot::tr("Health"), kHealthColour, tests, &Vitals::health);
}

Plot::Chart ammunitionChart(const MapTests& tests) {
    return vitalsChart(Plot::tr("Ammunition"), kRoundsColour, tests, &Vitals::rounds);
}

Plot::Chart difficultyChart(const std::vector<MapTests>& episode) {
    Plot::Chart chart = episodeChart(Plot::tr("Difficulty"), episode);
    if (std::ranges::any_of(episode, [](const MapTests& level) { return level.before != nullptr; })) {
        chart.lines.push_back(episodeLine(Plot::tr("Before"), kBeforeColour, episode, [](const MapTests& level) {
            return percentDied(level.before ? *level.before : *level.now);
        }));
        chart.lines.back().isDashed = true;
    }
    chart.lines.push_back(episodeLine(Plot::tr("% died"), kHealthColour, episode,
                                      [](const MapTests& level) { return percentDied(*level.now); }));
    chart.lines.push_back(episodeLine(Plot::tr("Damage"), kDamageColour, episode,
                                      [](const MapTests& level) { return level.now->summary.meanDamage; }));
    return chart;
}

Plot::Chart equipmentChart(const std::vector<MapTests>& episode) {
    Plot::Chart chart = episodeChart(Plot::tr("On arrival"), episode);
    chart.lines = {episodeLine(Plot::tr("Health"), kHealthColour, episode,
                               [](const MapTests& level) { return level.now->summary.meanAtStart.health; }),
                   episodeLine(Plot::tr("Rounds"), kRoundsColour, episode,
                               [](const MapTests& level) { return level.now->summary.meanAtStart.rounds; })};
    return chart;
}

}  // namespace ww
