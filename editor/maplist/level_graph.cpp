#include "editor/maplist/level_graph.h"

#include "editor/maplist/fixed_levels.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"
#include "tools/check/ways_on.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <ranges>

namespace ww {
namespace {

constexpr int kGraphMargin = 6;
constexpr int kBoxGap = 12;
constexpr int kLaneWidth = 9;
/// Any further arrows share the outermost, which leaves the boxes room for their names.
constexpr int kMostLanes = 8;
const QColor kSecretInk(170, 100, 220);
const QColor kEmptySlotInk(220, 70, 60);

}  // namespace

LevelGraph::LevelGraph(Document& document) : m_document(document) {
    setAccessibleName(tr("Order of levels"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);
    widget()->setBackgroundRole(QPalette::Base);
    for (const auto changed : {&Document::mapListChanged, &Document::definitionsChanged, &Document::strokingChanged})
        connect(&document, changed, this, &LevelGraph::refresh);
    connect(&document, &Document::mapChanged, this, &LevelGraph::refresh);
    connect(&document, &Document::currentMapChanged, this, &LevelGraph::showCurrent);
}

void LevelGraph::showEvent(QShowEvent* /*event*/) {
    refresh();
    showCurrent();
}

void LevelGraph::refresh() {
    if (!isVisible() || m_document.isStroking())
        return;
    const Definitions game = withLevelsOfTarget(m_document.project());
    std::map<int, Box> boxes;
    m_ways.clear();
    for (const MapId id : m_document.mapIds()) {
        const int slot = m_document.slotOf(id);
        const LevelDef& level = game.level(slot);
        WaysOn ways = waysOnFrom(game, m_document.map(id), slot);
        boxes[slot] = {slot, toQString(level.name.empty() ? m_document.map(id).name : level.name), false, ways.ends};
        // What the mod has stated shows before its exit is drawn.
        for (const auto stated : {level.next, level.secretNext}) {
            if (stated && stated != kEndOfGame)
                ways.next.insert(*stated);
        }
        for (const int to : ways.next) {
            m_ways.push_back({slot, to, to == game.nextSlot(slot, true) && to != game.nextSlot(slot, false)});
            boxes.try_emplace(to, Box{to, tr("empty"), true});
        }
    }
    m_boxes.clear();
    std::ranges::copy(std::views::values(boxes), std::back_inserter(m_boxes));
    chooseLanes();
    widget()->setMinimumHeight(boxOf(m_boxes.back().slot).bottom() + kGraphMargin);
    widget()->update();
}

/// The shortest go innermost, so that arrows nest where they can.
void LevelGraph::chooseLanes() {
    const auto lengthOf = [this](const Way& way) { return std::abs(rowOf(way.to) - rowOf(way.from)); };
    std::ranges::stable_sort(m_ways, {}, lengthOf);
    m_lanes = 0;
    for (Way& way : m_ways) {
        if (rowOf(way.to) == rowOf(way.from) + 1)
            continue;
        int lane = 1;
        const auto isInTheWay = [&](const Way& other) {
            return other.lane == lane && std::min(other.from, other.to) <= std::max(way.from, way.to) &&
                   std::min(way.from, way.to) <= std::max(other.from, other.to);
        };
        while (lane < kMostLanes && std::ranges::any_of(m_ways, isInTheWay))
            ++lane;
        way.lane = lane;
        m_lanes = std::max(m_lanes, lane);
    }
}

void LevelGraph::showCurrent() {
    ensureVisible(0, boxOf(m_document.currentSlot()).center().y());
    widget()->update();
}

int LevelGraph::rowOf(int slot) const {
    return static_cast<int>(std::ranges::lower_bound(m_boxes, slot, {}, &Box::slot) - m_boxes.begin());
}

QRect LevelGraph::boxOf(int slot) const {
    if (!std::ranges::binary_search(m_boxes, slot, {}, &Box::slot))
        return {};
    const int height = fontMetrics().height() + 8;
    const int lanes = m_lanes == 0 ? 0 : (m_lanes + 1) * kLaneWidth;
    return {kGraphMargin, kGraphMargin + rowOf(slot) * (height + kBoxGap), widget()->width() - 2 * kGraphMargin - lanes,
            height};
}

QString LevelGraph::describe(const Box& box) const {
    const Definitions& game = m_document.definitions();
    QStringList lines{toQString(game.slotName(box.slot)) + ": " + box.name};
    for (const Way& way : m_ways) {
        if (way.from == box.slot)
            lines << (way.isSecret ? tr("Leads secretly to %1") : tr("Leads to %1"))
                         .arg(toQString(game.slotName(way.to)));
    }
    if (box.ends)
        lines << tr("Ends the episode");
    if (lines.size() == 1 && !box.isEmpty)
        lines << tr("Has no exit that the definitions know");
    return lines.join('\n');
}

bool LevelGraph::eventFilter(QObject* watched, QEvent* event) {
    const auto boxAt = [this](QPoint point) {
        return std::ranges::find_if(m_boxes, [&](const Box& box) { return boxOf(box.slot).contains(point); });
    };
    if (watched == widget() && event->type() == QEvent::Paint) {
        QPainter painter(widget());
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Way& way : m_ways)
            paintWay(painter, way);
        for (const Box& box : m_boxes)
            paintBox(painter, box);
    } else if (watched == widget() && event->type() == QEvent::MouseButtonPress) {
        if (const auto box = boxAt(static_cast<QMouseEvent*>(event)->pos()); box != m_boxes.end() && !box->isEmpty)
            m_document.setCurrent(m_document.mapAt(box->slot));
    } else if (watched == widget() && event->type() == QEvent::ToolTip) {
        const auto box = boxAt(static_cast<QHelpEvent*>(event)->pos());
        widget()->setToolTip(box == m_boxes.end() ? QString() : plainTooltip(describe(*box)));
    }
    return QScrollArea::eventFilter(watched, event);
}

void LevelGraph::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const std::vector<MapId> ids = m_document.mapIds();
    const auto index = std::ranges::find(ids, m_document.currentId()) - ids.begin() + step;
    if (step == 0)
        QScrollArea::keyPressEvent(event);
    else if (index >= 0 && index < std::ssize(ids))
        m_document.setCurrent(ids[index]);
}

void LevelGraph::paintWay(QPainter& painter, const Way& way) const {
    const QRectF from = boxOf(way.from);
    const QRectF to = boxOf(way.to);
    const bool isOfCurrent = way.from == m_document.currentSlot();
    const QColor ink =
        way.isSecret ? kSecretInk : palette().color(isOfCurrent ? QPalette::Text : QPalette::PlaceholderText);
    QPainterPath line;
    QPolygonF head;
    if (way.lane == 0) {
        const QPointF tip(to.center().x(), to.top());
        line.moveTo(tip.x(), from.bottom());
        line.lineTo(tip - QPointF(0, 5));
        head << tip << tip + QPointF(-4, -6) << tip + QPointF(4, -6);
    } else {
        // Arrows leave below the middle of a box and arrive above it, so that the two never overlap.
        const QPointF tip(to.right(), to.center().y() - 4);
        const double x = to.right() + 4 + way.lane * kLaneWidth;
        line.moveTo(from.right(), from.center().y() + 4);
        line.lineTo(x, from.center().y() + 4);
        line.lineTo(x, tip.y());
        line.lineTo(tip + QPointF(5, 0));
        head << tip << tip + QPointF(6, -4) << tip + QPointF(6, 4);
    }
    painter.strokePath(line, QPen(ink, isOfCurrent ? 2 : 1.3, way.isSecret ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                                  Qt::RoundJoin));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(head);
}

void LevelGraph::paintBox(QPainter& painter, const Box& box) const {
    const bool isCurrent = box.slot == m_document.currentSlot();
    const QRect rect = boxOf(box.slot);
    painter.setPen(box.isEmpty ? QPen(kEmptySlotInk, 1, Qt::DashLine) : QPen(palette().color(QPalette::Mid)));
    painter.setBrush(box.isEmpty ? QBrush() : isCurrent ? palette().highlight() : palette().window());
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QColor ink =
        box.isEmpty ? kEmptySlotInk : palette().color(isCurrent ? QPalette::HighlightedText : QPalette::Text);
    QRect room = rect.adjusted(6, 0, box.ends ? -22 : -4, 0);
    const QString slot = toQString(m_document.definitions().slotName(box.slot));
    QFont bold = font();
    bold.setBold(true);
    painter.setPen(ink);
    painter.setFont(bold);
    painter.drawText(room, Qt::AlignVCenter, slot);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(slot) + 6);
    painter.setFont(font());
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(box.name, Qt::ElideRight, room.width()));
    if (box.ends)
        themedIcon("flag-fill", ink).paint(&painter, QRect(rect.right() - 18, rect.center().y() - 6, 13, 13));
}

}  // namespace ww
