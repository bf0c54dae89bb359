#include "editor/problems/problems_panel.h"

#include "editor/problems/problem_overlays.h"
#include "editor/workbench/text.h"
#include "editor/workbench/workbench.h"
#include "formats/base/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace ww {
namespace {

/// Keeps the list quick to refill, and one rule from burying the others.
constexpr int kMostRowsOfRule = 40;

QString verdictLine(const SkillReport& skill) {
    if (!skill.access || !skill.access->terrain.start)
        return {};
    std::map<Verdict, QStringList> goals;
    goals[skill.completion.exit] << QObject::tr("exit");
    goals[skill.completion.kills] << QObject::tr("all kills");
    goals[skill.completion.treasure] << QObject::tr("all treasure");
    goals[skill.completion.secrets] << QObject::tr("all secrets");
    QStringList parts;
    if (goals.contains(Verdict::No))
        parts << QObject::tr("Out of reach: %1.").arg(goals[Verdict::No].join(", "));
    if (goals.contains(Verdict::Undecided))
        parts << QObject::tr("Undecided: %1.").arg(goals[Verdict::Undecided].join(", "));
    return parts.isEmpty() ? QObject::tr("The exit and 100% are within reach.") : parts.join(' ');
}

/// Makes a row tall enough for its whole message, which a tree does not do by itself.
class WrappedMessage final : public QStyledItemDelegate {
public:
    explicit WrappedMessage(QTreeWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int kPadding = 12;
        const QRect room(0, 0, std::max(m_list->columnWidth(index.column()) - kPadding, 10 * kPadding), 0);
        return option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).size() + QSize(0, 4);
    }

private:
    QTreeWidget* m_list;
};

}  // namespace

QString summaryOf(const MapReport& report) {
    QStringList parts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        if (const int count = report.count(severity); count > 0)
            parts << toQString(counted(count, nameOf(severity)));
    }
    return parts.isEmpty() ? QObject::tr("No problems") : parts.join(", ");
}

QIcon iconOf(Severity severity) {
    if (severity == Severity::Note)
        return themedIcon("info-circle-fill", colourOf(severity));
    return severity == Severity::Error ? themedIcon("exclamation-diamond-fill", colourOf(severity))
                                       : themedIcon("exclamation-triangle-fill", colourOf(severity));
}

ProblemsPanel::ProblemsPanel(Workbench& workbench, LiveCheck& check, QList<QAction*> commands)
    : m_workbench(workbench),
      m_check(check),
      m_commands(std::move(commands)),
      m_list(new QTreeWidget),
      m_summary(new QLabel),
      m_targets(new QComboBox),
      m_showNotes(new QCheckBox(tr("Notes"))),
      m_showSilenced(new QCheckBox(tr("Silenced"))) {
    buildList();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    layout->addLayout(buildControls());
    layout->addWidget(m_list);
    connect(&check, &LiveCheck::reportChanged, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::buildList() {
    m_list->setObjectName("findings");
    m_list->setHeaderLabels({tr("Where"), tr("Problem"), tr("Fix"), tr("Rule")});
    m_list->setRootIsDecorated(false);
    m_list->setWordWrap(true);
    m_list->setItemDelegateForColumn(Message, new WrappedMessage(m_list));
    m_list->setAlternatingRowColors(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Message, QHeaderView::Stretch);
    // Rows wrap, so their heights follow the column's width.
    connect(m_list->header(), &QHeaderView::sectionResized, m_list, &QTreeWidget::doItemsLayout, Qt::QueuedConnection);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) { choose(item); });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        choose(item);
        if (const Finding* finding = findingOf(item); finding && column == FixLabel && !finding->fixes.empty())
            m_check.applyFix(Fix(finding->fixes.front()));
    });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(m_list->viewport()->mapToGlobal(point));
    });
}

QLayout* ProblemsPanel::buildControls() {
    m_summary->setObjectName("verdicts");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_showNotes->setObjectName("showNotes");
    m_showNotes->setToolTip(tr("Also list what may well be deliberate."));
    m_showSilenced->setObjectName("showSilenced");
    for (const QCheckBox* filter : {m_showNotes, m_showSilenced})
        connect(filter, &QCheckBox::toggled, this, &ProblemsPanel::refresh);

    m_targets->setObjectName("target");
    m_targets->setToolTip(tr("The engine that the mod is made for, which sets the limits."));
    for (const Target& target : allTargets(m_workbench.document().definitions()))
        m_targets->addItem(toQString(target.name), toQString(target.id));
    connect(m_targets, &QComboBox::activated, this,
            [this] { m_check.setTarget(m_targets->currentData().toString().toStdString()); });
    auto* targetLabel = new QLabel(tr("Target:"));
    targetLabel->setBuddy(m_targets);

    auto* more = new QToolButton;
    more->setObjectName("findingMenu");
    more->setText(tr("Fix or Silence"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });

    auto* controls = new QHBoxLayout;
    controls->setSpacing(8);
    controls->addWidget(m_summary, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_showNotes, m_showSilenced, more, targetLabel, m_targets})
        controls->addWidget(part);
    return controls;
}

void ProblemsPanel::fillMenu(QMenu& menu) {
    menu.clear();
    if (const auto& selected = m_check.selected()) {
        const Finding finding = *selected;
        for (const Fix& fix : finding.fixes)
            menu.addAction(withoutMnemonics(toQString(fix.label)), this, [this, fix] { m_check.applyFix(fix); });
        menu.addSeparator();
        if (finding.silenced) {
            menu.addAction(tr("&Report This Again"), this, [this, finding] { m_check.unsilence(finding); });
        } else {
            menu.addAction(tr("&Silence This Finding"), this, [this, finding] { m_check.silence(finding, false); });
            menu.addAction(tr("Silence This &Rule on This Map"), this,
                           [this, finding] { m_check.silence(finding, true); });
        }
        menu.addSeparator();
    }
    menu.addActions(m_commands);
}

void ProblemsPanel::refresh() {
    const MapReport& report = m_check.report();
    m_summary->setText(verdictLine(m_check.shownSkill()));
    m_summary->setToolTip(m_summary->text());
    m_targets->setCurrentIndex(m_targets->findData(toQString(m_check.target().id)));
    m_showNotes->setText(tr("Notes (%1)").arg(report.count(Severity::Note)));
    m_showSilenced->setText(tr("Silenced (%1)").arg(std::ranges::count_if(report.findings, &Finding::silenced)));

    std::vector<Finding> listed;
    std::size_t unlisted = 0;
    std::map<std::string_view, int> rows;
    for (const Finding& finding : report.findings) {
        if (finding.silenced ? !m_showSilenced->isChecked()
                             : finding.severity == Severity::Note && !m_showNotes->isChecked())
            continue;
        if (++rows[finding.rule] <= kMostRowsOfRule)
            listed.push_back(finding);
        else
            ++unlisted;
    }
    if (listed == m_listed && unlisted == m_unlisted && !listed.empty())
        return;
    m_listed = std::move(listed);
    m_unlisted = unlisted;
    fillList();
}

void ProblemsPanel::fillList() {
    const QSignalBlocker blocker(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    QFont link = font();
    link.setUnderline(true);
    for (const Finding& finding : m_listed) {
        const QString place = finding.where ? QString("%1,%2").arg(finding.where->x).arg(finding.where->y) : tr("Map");
        const QString fix = finding.fixes.empty() ? QString() : toQString(finding.fixes.front().label);
        auto* item = new QTreeWidgetItem(m_list, {place, toQString(finding.message), fix, toQString(finding.rule)});
        item->setIcon(Where, finding.silenced ? themedIcon("bell-slash") : iconOf(finding.severity));
        item->setFont(FixLabel, link);
        item->setForeground(FixLabel, palette().link());
        item->setForeground(RuleId, palette().placeholderText());
        if (m_check.selected() == finding)
            m_list->setCurrentItem(item);
    }
    const QString remark = m_unlisted > 0         ? tr("%1 more like these are marked on the map.").arg(m_unlisted)
                           : !m_listed.empty()    ? QString()
                           : m_check.isUpToDate() ? tr("No errors or warnings on this map.")
                                                  : tr("Checking…");
    if (!remark.isEmpty())
        (new QTreeWidgetItem(m_list, {QString(), remark}))->setFlags(Qt::NoItemFlags);
    m_list->verticalScrollBar()->setValue(scrolled);
}

const Finding* ProblemsPanel::findingOf(const QTreeWidgetItem* item) const {
    const int row = item != nullptr ? m_list->indexFromItem(item).row() : -1;
    return row >= 0 && row < std::ssize(m_listed) ? &m_listed[row] : nullptr;
}

void ProblemsPanel::choose(const QTreeWidgetItem* item) {
    const Finding* finding = findingOf(item);
    m_check.select(finding != nullptr ? std::optional(*finding) : std::nullopt);
    if (finding != nullptr && finding->where)
        m_workbench.goTo(m_workbench.document().currentId(), finding->where);
}

void ProblemsPanel::goToNext() {
    if (m_listed.empty())
        return;
    QTreeWidgetItem* next =
        m_list->topLevelItem((m_list->currentIndex().row() + 1) % static_cast<int>(m_listed.size()));
    m_list->setCurrentItem(next);
    choose(next);
}

}  // namespace ww
