#include "editor/problems/budgets_panel.h"

#include "editor/problems/problem_overlays.h"
#include "editor/workbench/text.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QTableWidget>

namespace ww {
namespace {

void showMeter(QProgressBar& meter, int used, int limit) {
    constexpr double kNearlyFull = 0.9;
    const bool unlimited = limit == kUnlimited;
    meter.setRange(0, std::max(limit, 1));
    meter.setValue(std::min(used, limit));
    meter.setFormat(unlimited ? QObject::tr("%1, no limit").arg(used) : QObject::tr("%1 of %2").arg(used).arg(limit));
    QPalette colours = meter.parentWidget()->palette();
    if (used > kNearlyFull * limit)
        colours.setColor(QPalette::Highlight, colourOf(used > limit ? Severity::Error : Severity::Warning));
    meter.setPalette(colours);
}

/// The columns have room for four digits.
QString shortened(const QString& cell) {
    const int number = cell.toInt();
    return number > 9999 ? QString("%1k").arg((number + 500) / 1000) : cell;
}

}  // namespace

BudgetsPanel::BudgetsPanel(LiveCheck& check)
    : m_check(check),
      m_doors(new QProgressBar),
      m_statics(new QProgressBar),
      m_actors(new QProgressBar),
      m_table(new QTableWidget(0, kHardestSkill + 1)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 4, 4, 4);
    auto* layout = new QFormLayout;
    column->addLayout(layout);
    layout->setVerticalSpacing(3);
    m_doors->setObjectName("doors");
    m_statics->setObjectName("statics");
    m_actors->setObjectName("actors");
    layout->addRow(tr("Doors"), m_doors);
    layout->addRow(tr("Statics"), m_statics);
    layout->addRow(tr("Actors"), m_actors);

    m_table->setObjectName("skills");
    m_table->setHorizontalHeaderLabels({"0", "1", "2", "3"});
    m_table->setToolTip(tr("For each skill, from 0, the easiest."));
    m_table->horizontalHeader()->setMinimumSectionSize(1);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->addWidget(new QLabel(tr("By skill")));
    column->addWidget(m_table);
    column->addStretch();

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&check, &LiveCheck::reportChanged, this, &BudgetsPanel::refresh);
    refresh();
}

void BudgetsPanel::refresh() {
    const Totals& totals = m_check.shownSkill().totals;
    const Limits& limits = m_check.target().limits;
    showMeter(*m_doors, totals.doors, limits.doors);
    showMeter(*m_statics, totals.statics, limits.statics);
    showMeter(*m_actors, totals.actors, limits.actors);
    m_statics->setToolTip(tr("Enemies may drop %1 more.").arg(totals.drops));
    fillTable();
}

void BudgetsPanel::fillTable() {
    const auto& skills = m_check.report().skills;
    m_table->setRowCount(0);
    const auto addRow = [&](const QString& heading, const auto& cellOf) {
        const int row = m_table->rowCount();
        m_table->insertRow(row);
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(heading));
        for (int skill = 0; skill <= kHardestSkill; ++skill) {
            const QString full = cellOf(skills[skill]);
            auto* cell = new QTableWidgetItem(shortened(full));
            cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cell->setToolTip(full);
            m_table->setItem(row, skill, cell);
        }
    };
    const auto addTotal = [&](const QString& heading, int Totals::* field) {
        addRow(heading, [&](const SkillReport& skill) { return QString::number(skill.totals.*field); });
    };
    const auto addVerdict = [&](const QString& heading, Verdict Completion::* field) {
        addRow(heading, [&](const SkillReport& skill) {
            return skill.access ? toQString(nameOf(skill.completion.*field)) : QString();
        });
    };

    addTotal(tr("Enemies"), &Totals::kills);
    addTotal(tr("Hit points"), &Totals::hitPoints);
    addTotal(tr("Ammunition"), &Totals::ammo);
    addTotal(tr("Health"), &Totals::health);
    addTotal(tr("Score"), &Totals::score);
    for (const auto& present : skills.back().totals.enemies) {
        addRow(toQString(m_check.definitions().of(present.first).name), [&](const SkillReport& skill) {
            const auto count = skill.totals.enemies.find(present.first);
            return QString::number(count == skill.totals.enemies.end() ? 0 : count->second);
        });
    }
    addVerdict(tr("Exit"), &Completion::exit);
    addVerdict(tr("All kills"), &Completion::kills);
    addVerdict(tr("All treasure"), &Completion::treasure);
    addVerdict(tr("All secrets"), &Completion::secrets);
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() + m_table->verticalHeader()->length() +
                            2 * m_table->frameWidth());
}

}  // namespace ww
