#include "editor/areas/sound_panel.h"

#include "editor/areas/area_focus.h"
#include "editor/overlays/map_survey.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/hearing_drawing.h"

#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace ww {
namespace {

constexpr int kSummaryLines = 3;

QIcon iconOfSign(Sign sign) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawSign(painter, QRectF(picture.rect()).center(), 42, sign);
    return picture;
}

constexpr int kEnemyRole = Qt::UserRole;
constexpr int kBarHeight = 5;

/// Adds to a row a bar for the whole timeline, lit where the enemy would hear the shot.
class SpanBars final : public QStyledItemDelegate {
public:
    SpanBars(const std::vector<std::vector<TicSpan>>& spans, const MapSurvey& survey, QObject* parent)
        : QStyledItemDelegate(parent), m_spans(spans), m_survey(survey) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 2 * kBarHeight + 2);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const std::size_t enemy = index.data(kEnemyRole).toUInt();
        if (enemy >= m_spans.size() || m_spans[enemy].empty())
            return;
        const QRectF bar(option.rect.left() + 4, option.rect.bottom() - kBarHeight, option.rect.width() - 8,
                         kBarHeight);
        const auto part = [&](int begin, int end) {
            const double scale = bar.width() / kPreviewTics;
            return QRectF(bar.left() + begin * scale, bar.top(), std::max(1.0, (end - begin) * scale), bar.height());
        };
        painter->fillRect(bar, QColor(kMarkEdge));
        for (const TicSpan& span : m_spans[enemy])
            painter->fillRect(part(span.begin, span.end), QColor(kMarkCaution));
        painter->fillRect(part(m_survey.tics(), m_survey.tics()).adjusted(0, -1, 1, 1), QColor(kMarkChosen));
    }

private:
    const std::vector<std::vector<TicSpan>>& m_spans;
    const MapSurvey& m_survey;
};

}  // namespace

SoundPanel::SoundPanel(Workbench& workbench, AreaFocus& focus, const std::function<void(int)>& showMoment)
    : m_workbench(workbench), m_focus(focus), m_summary(new QLabel), m_enemies(new QListWidget) {
    m_summary->setObjectName("soundSummary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setMargin(4);
    // The list below should not jump about as the pointer moves.
    m_summary->setMinimumHeight(fontMetrics().lineSpacing() * kSummaryLines + 2 * m_summary->margin());
    m_enemies->setObjectName("soundEnemies");
    m_enemies->setWordWrap(true);
    m_enemies->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_enemies->setResizeMode(QListView::Adjust);
    m_enemies->setAlternatingRowColors(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_summary);
    layout->addWidget(m_enemies, 1);

    m_enemies->setItemDelegate(new SpanBars(m_spans, focus.survey(), this));
    connect(m_enemies, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        const std::vector<PlacedEnemy>& enemies = m_focus.survey().get().areas.enemies;
        if (const std::size_t enemy = item ? item->data(kEnemyRole).toUInt() : enemies.size(); enemy < enemies.size())
            m_workbench.goTo(m_workbench.document().currentId(), enemies[enemy].tile);
    });
    connect(m_enemies, &QListWidget::itemActivated, this, [this, showMoment](const QListWidgetItem* item) {
        const std::size_t enemy = item->data(kEnemyRole).toUInt();
        if (enemy >= m_spans.size() || m_spans[enemy].empty())
            return;
        const auto next = std::ranges::upper_bound(m_spans[enemy], m_focus.survey().tics(), {}, &TicSpan::begin);
        showMoment(next == m_spans[enemy].end() ? m_spans[enemy].front().begin : next->begin);
    });
    connect(&focus.survey(), &MapSurvey::changed, this, [this] {
        m_workbench.jobs().cancel("shotOverTime");
        m_studied.reset();
        m_spans.clear();
    });
    connect(&focus, &AreaFocus::shotChanged, this, focus.survey().follow(*this, [this] { refresh(); }));
}

void SoundPanel::studyOverTime() {
    const std::optional<Shot> shot = m_focus.hearing() ? m_focus.pinnedShot() : std::nullopt;
    if (std::exchange(m_studied, shot) == shot)
        return;
    m_spans.clear();
    m_workbench.jobs().cancel("shotOverTime");
    if (!shot)
        return;
    m_workbench.jobs().start(
        "shotOverTime", {}, this,
        [art = m_workbench.document().art(), survey = m_focus.survey().get(), shot](JobControl& job) {
            return whenShotIsHeard(art.definitions(), survey, *shot, kPreviewTics, [&job] { return job.cancelled(); });
        },
        [this](std::optional<std::vector<std::vector<TicSpan>>> spans) {
            m_spans = std::move(spans).value_or(m_spans);
            refresh();
        });
}

void SoundPanel::addRow(const QIcon& icon, std::size_t enemy, const std::string& text) {
    const PlacedEnemy& who = m_focus.survey().get().areas.enemies[enemy];
    (new QListWidgetItem(icon, toQString(describe(who) + " " + text), m_enemies))
        ->setData(kEnemyRole, static_cast<uint>(enemy));
}

void SoundPanel::refresh() {
    studyOverTime();
    const QSignalBlocker quiet(m_enemies);
    const int scrolled = m_enemies->verticalScrollBar()->value();
    m_enemies->clear();
    const Hearing* hearing = m_focus.hearing();
    if (!hearing) {
        m_summary->setText(tr("With the Sound Preview tool, point at the floor to see who hears a shot fired there."));
        return;
    }
    m_summary->setText(toQString(summarize(*hearing)));
    if (const std::vector<Chase>* chases = m_focus.chases()) {
        for (const Chase& chase : *chases)
            addRow(iconOfSign(Sign::Alert), chase.enemy, describe(chase));
        return;
    }

    const auto isHeardAtTimes = [&](std::size_t enemy) {
        return enemy < m_spans.size() && !m_spans[enemy].empty() && m_spans[enemy].front() != TicSpan{0, kPreviewTics};
    };
    // Those whose hearing depends on the moment come first, and keep their places as it changes.
    for (std::size_t enemy = 0; enemy < hearing->listeners.size(); ++enemy) {
        if (isHeardAtTimes(enemy))
            addRow(iconOfSign(signOf(hearing->listeners[enemy].reaction)), enemy,
                   "hears it at " + describeSpans(m_spans[enemy], kPreviewTics));
    }
    for (const Reaction reaction : {Reaction::Wakes, Reaction::Haunts, Reaction::SpotsShooter, Reaction::Deaf,
                                    Reaction::NoArea, Reaction::OutOfEarshot}) {
        const QIcon icon = iconOfSign(signOf(reaction));
        for (std::size_t enemy = 0; enemy < hearing->listeners.size(); ++enemy) {
            if (const Listener& listener = hearing->listeners[enemy];
                listener.reaction == reaction && !isHeardAtTimes(enemy))
                addRow(icon, enemy, explain(listener, *hearing, m_focus.survey().get().areas));
        }
    }
    m_enemies->verticalScrollBar()->setValue(scrolled);
}

}  // namespace ww
