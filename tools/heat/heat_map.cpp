#include "tools/heat/heat_map.h"

#include <QLineF>
#include <QObject>

namespace ww {
namespace {

// Both ramps grow steadily lighter, so they can be read without telling hues apart.
constexpr std::array<QRgb, 4> kWarmRamp{0x48227a, 0xc03a5c, 0xfb8d20, 0xfcf36a};
constexpr std::array<QRgb, 4> kRisingRamp{0x7a3a1c, 0xc8571f, 0xfb8d20, 0xffd9a0};
constexpr std::array<QRgb, 4> kFallingRamp{0x1d4478, 0x2a72c0, 0x56b4e9, 0xc4ecff};

QColor alongRamp(const std::array<QRgb, 4>& ramp, double fraction) {
    const double place = std::clamp(fraction, 0.0, 1.0) * (ramp.size() - 1);
    const std::size_t step = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(ramp[step]), channel(ramp[step + 1]), place - static_cast<double>(step)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

double meanAt(Heat heat, const PlaytestReport& report, TilePos tile) {
    const std::array sums{&report.deaths, &report.damage, &report.tics, &report.dryTics};
    const int unit = heat == Heat::Time || heat == Heat::Dry ? kTicsPerSecond : 1;
    return static_cast<double>((*sums[static_cast<std::size_t>(heat)])[tile]) / unit /
           static_cast<double>(std::max<std::size_t>(1, report.runs.size()));
}

double heatMarkSize(const MapGeometry& geometry) {
    return std::clamp(geometry.tileSize * 0.9, 15.0, 30.0);
}

}  // namespace

QString titleOf(Heat heat) {
    const std::array titles{QObject::tr("Deaths"), QObject::tr("Damage taken"), QObject::tr("Time spent"),
                            QObject::tr("Out of ammunition")};
    return titles[static_cast<std::size_t>(heat)];
}

HeatMap::HeatMap(Heat heat, const PlaytestReport& report, const PlaytestReport* before)
    : m_heat(heat),
      m_isChange(before != nullptr),
      m_runs(static_cast<int>(report.runs.size())),
      m_values(report.tics.width(), report.tics.height()) {
    std::vector<double> sizes;
    for (const TilePos tile : m_values.tiles()) {
        double value = meanAt(heat, report, tile) - (m_isChange ? meanAt(heat, *before, tile) : 0);
        if (heat == Heat::Deaths)
            value = std::round(value * m_runs);
        m_values[tile] = value;
        if (value != 0)
            sizes.push_back(std::abs(value));
        if (value != 0 && heat == Heat::Deaths)
            m_marks.push_back({tile, static_cast<int>(value)});
    }
    // A few doorways would otherwise leave all else cold.
    std::ranges::sort(sizes);
    m_hottest = sizes.empty() ? 0 : heat == Heat::Deaths ? sizes.back() : sizes[sizes.size() * 49 / 50];

    std::map<TilePos, int> stuck;
    for (const PlaytestRun& run : report.runs) {
        if (run.ending == Ending::Stuck && heat == Heat::Deaths && !m_isChange)
            ++stuck[run.lastTile];
    }
    for (const auto& [tile, count] : stuck)
        m_marks.push_back({tile, count, true});
    std::ranges::stable_sort(m_marks, {}, [](const Mark& mark) { return std::abs(mark.count); });
}

QColor HeatMap::colourOf(double value) const {
    const auto& ramp = !m_isChange ? kWarmRamp : value > 0 ? kRisingRamp : kFallingRamp;
    return alongRamp(ramp, std::sqrt(std::abs(value) / m_hottest));
}

void HeatMap::paintTiles(const MapCanvas& canvas) const {
    constexpr QRgb kColdFloor = 0x1c1e24;
    constexpr int kWallVeilAlpha = 90;
    if (canvas.map.tiles() != m_values.tiles())
        return;
    for (const TilePos tile : canvas.visible.clippedTo(m_values.tiles())) {
        const TileKind kind = canvas.definitions.tile(canvas.map.at(Plane::Walls, tile)).kind;
        const QColor cold = kind == TileKind::Wall || kind == TileKind::Door
                                ? withAlpha(QColor(kMarkIdle), kWallVeilAlpha)
                                : QColor(kColdFloor);
        canvas.painter.fillRect(canvas.geometry.rectOf(tile), m_values[tile] != 0 ? colourOf(m_values[tile]) : cold);
    }
}

void HeatMap::paintMarks(const MapCanvas& canvas) const {
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : m_marks) {
        const QString count = QString::asprintf(m_isChange ? "%+d" : "%d", mark.count);
        if (canvas.map.tiles() == m_values.tiles() && isNearView(canvas, mark.tile))
            drawPlate(canvas.painter, canvas.geometry.centreOf(mark.tile), heatMarkSize(canvas.geometry),
                      mark.isStuck ? count + '?' : count, mark.isStuck ? QColor(kMarkIdle) : colourOf(mark.count));
    }
}

std::optional<TilePos> HeatMap::markAt(const MapGeometry& geometry, QPointF point) const {
    std::optional<TilePos> nearest;
    double least = heatMarkSize(geometry) * 0.6;
    for (const Mark& mark : m_marks) {
        if (const double distance = QLineF(point, geometry.centreOf(mark.tile)).length(); distance <= least) {
            nearest = mark.tile;
            least = distance;
        }
    }
    return nearest;
}

QString HeatMap::describe(double value) const {
    const double size = std::abs(value);
    const QString sign = !m_isChange ? QString() : value > 0 ? QString("+") : QString(QChar(0x2212));
    if (m_heat == Heat::Deaths)
        return QObject::tr("%1 of %2 runs").arg(sign + QString::number(size)).arg(m_runs);
    const QString number = sign + QString::number(size, 'f', size < 0.095 ? 3 : size < 0.95 ? 2 : 1);
    return (m_heat == Heat::Damage ? QObject::tr("%1 points a run") : QObject::tr("%1 s a run")).arg(number);
}

Legend HeatMap::legend() const {
    Legend legend{m_isChange ? QObject::tr("%1: change").arg(titleOf(m_heat)) : titleOf(m_heat), {}};
    const auto add = [&](const QString& text, const QColor& colour) {
        if (std::ranges::count(legend.entries, text, &LegendEntry::text) == 0)
            legend.entries.push_back({text, [colour](QPainter& painter, const QRectF& box) {
                                          painter.fillRect(box.adjusted(2, 2, -2, -2), colour);
                                      }});
    };
    for (const double fraction : m_isChange ? std::vector{1.0, 0.2, -0.2, -1.0} : std::vector{1.0, 0.45, 0.1}) {
        double value = m_hottest * fraction;
        if (m_heat == Heat::Deaths)
            value = std::copysign(std::ceil(std::abs(value)), value);
        if (value != 0)
            add(describe(value), colourOf(value));
    }
    if (m_hottest == 0)
        add(QObject::tr("None"), Qt::transparent);
    if (std::ranges::any_of(m_marks, &Mark::isStuck))
        add(QObject::tr("Stuck"), QColor(kMarkIdle));
    return legend;
}

}  // namespace ww
