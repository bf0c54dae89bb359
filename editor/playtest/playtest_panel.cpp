#include "editor/playtest/playtest_panel.h"

#include "editor/playtest/charts.h"
#include "editor/playtest/heat_view.h"
#include "editor/playtest/tables.h"
#include "editor/workbench/elided_label.h"
#include "editor/workbench/workbench.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace ww {
namespace {

/// The editor keeps every run, so that it can be watched.
constexpr int kMostRunsInThePanel = 500;

/// A choice that is kept from one run of the editor to the next.
QComboBox* makeChoice(const QString& name, const QString& help, const QStringList& choices, int byDefault) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(help);
    box->setToolTip(help);
    box->addItems(choices);
    const QString key = "playtest/" + name;
    box->setCurrentIndex(std::clamp(QSettings().value(key, byDefault).toInt(), 0, box->count() - 1));
    QObject::connect(box, &QComboBox::activated, box, [key](int index) { QSettings().setValue(key, index); });
    return box;
}

QCheckBox* makeCheck(const QString& name, const QString& text, const QString& help) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(help);
    return box;
}

QWidget* sideBySide(Plot* left, Plot* right) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    return pair;
}

}  // namespace

PlaytestPanel::PlaytestPanel(Workbench& workbench, Playtests& tests)
    : m_workbench(workbench), m_tests(tests), m_heatView(new HeatView(workbench.mapView(), tests, &workbench)) {
    constexpr int kPauseAfterEditMs = 1200;
    constexpr int kProgressIntervalMs = 100;
    m_figures = makeResultTable("playtestFigures", {QString(), tr("Now"), tr("Before")});
    m_figures->setSelectionMode(QAbstractItemView::NoSelection);
    m_figures->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* results = new QHBoxLayout;
    results->addWidget(m_figures);
    results->addWidget(buildTabs(), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addLayout(buildControls());
    column->addLayout(results, 1);
    column->addLayout(buildStatusRow());

    m_progressTimer.setInterval(kProgressIntervalMs);
    m_editTimer.setInterval(kPauseAfterEditMs);
    m_editTimer.setSingleShot(true);
    connect(&m_progressTimer, &QTimer::timeout, this, &PlaytestPanel::showProgress);
    connect(&workbench.jobs(), &Jobs::runningChanged, &tests, [this] { showProgress(); });
    connect(&workbench.document(), &Document::shownMapChanged, this, [this] {
        if (m_followsEdits->isChecked() && isVisible())
            m_editTimer.start();
    });
    connect(&m_editTimer, &QTimer::timeout, this, [this] {
        if (m_workbench.document().isStroking())
            m_editTimer.start();
        else if (!m_tests.isUpToDate())
            runTest();
    });
    connect(&tests, &Playtests::changed, this, &PlaytestPanel::showResults);
    connect(&tests, &Playtests::gameToggled, this, &PlaytestPanel::showHeat);
    showResults();
    showProgress();
    // Room for every figure, with a column for before.
    m_figures->setFixedWidth(m_figures->columnWidth(0) + 2 * fontMetrics().horizontalAdvance(tr("Before") + "MM"));
    m_figures->setMinimumHeight(m_figures->header()->sizeHint().height() + 2 * m_figures->frameWidth() +
                                m_figures->topLevelItemCount() * m_figures->sizeHintForRow(0));
}

QLayout* PlaytestPanel::buildControls() {
    m_player = makeChoice("playtestPlayer", tr("How well the players play"),
                          {tr("Novice"), tr("Regular"), tr("Expert")}, static_cast<int>(PlaytestOptions{}.player));
    m_style = makeChoice("playtestStyle", tr("Rush heads for the exit. Clear seeks every kill and treasure."),
                         {tr("Rush"), tr("Clear")}, static_cast<int>(PlaytestOptions{}.style));
    m_scope = makeChoice("playtestScope", tr("Through an episode, winners carry their equipment on."),
                         {tr("This map"), tr("Episode")}, 0);
    m_runs = new QSpinBox;
    m_runs->setObjectName("playtestRuns");
    m_runs->setAccessibleName(tr("Runs"));
    m_runs->setRange(2, kMostRunsInThePanel);
    m_runs->setSingleStep(10);
    m_runs->setValue(PlaytestOptions{}.runs);
    m_runs->setSuffix(tr(" runs"));
    m_run = new QPushButton;
    m_run->setObjectName("playtestRun");
    connect(m_run, &QPushButton::clicked, this, [this] { m_tests.progress() ? m_tests.cancel() : runTest(); });
    m_followsEdits =
        makeCheck("playtestFollow", tr("After each edit"), tr("Test again whenever you pause in drawing."));

    QStringList heats;
    for (std::size_t heat = 0; heat < kHeatNames.size(); ++heat)
        heats << titleOf(static_cast<Heat>(heat));
    m_heat = makeChoice("playtestHeat", tr("The heat map"), heats << tr("No heat map"), 0);
    m_showsChange =
        makeCheck("playtestChange", tr("Change"), tr("Draw how the heat map differs from before your edit."));
    connect(m_heat, &QComboBox::currentIndexChanged, this, &PlaytestPanel::showHeat);
    connect(m_showsChange, &QCheckBox::toggled, this, &PlaytestPanel::showHeat);

    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_player, m_style, m_scope, m_runs, m_run, m_followsEdits})
        row->addWidget(widget);
    row->addStretch(1);
    row->addWidget(m_heat);
    row->addWidget(m_showsChange);
    return row;
}

QLayout* PlaytestPanel::buildStatusRow() {
    m_status = new ElidedLabel;
    m_status->setObjectName("playtestStatus");
    m_progress = new QProgressBar;
    m_progress->setObjectName("playtestProgress");
    m_progress->setFixedHeight(fontMetrics().height());
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 3);
    row->addWidget(m_progress, 1);
    return row;
}

QWidget* PlaytestPanel::buildTabs() {
    m_runList = makeResultTable("playtestRunList", {tr("Click to watch"), tr("At"), tr("After"), tr("Rounds left")});
    m_enemies =
        makeResultTable("playtestEnemies", {tr("Enemy"), tr("Placed at"), tr("Players killed"), tr("Damage a run")});
    m_untaken = makeResultTable("playtestUntaken", {tr("Pickup"), tr("At"), tr("Why nobody took it")});
    // A click and the Enter key do the same. Some styles signal both for one click.
    const auto onChoice = [this](QTreeWidget* table, auto act) {
        connect(table, &QTreeWidget::itemClicked, this, act);
        connect(table, &QTreeWidget::itemActivated, this, [act](QTreeWidgetItem* row) {
            if (QGuiApplication::mouseButtons() == Qt::NoButton)
                act(row);
        });
    };
    onChoice(m_runList, [this](QTreeWidgetItem* row) { m_tests.watch(runOfRow(*row)); });
    for (QTreeWidget* table : {m_enemies, m_untaken}) {
        connect(table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
            if (row != nullptr)
                m_workbench.goTo(m_workbench.document().currentId(), tileOfRow(*row));
        });
    }

    m_health = new Plot("playtestHealth");
    m_ammunition = new Plot("playtestAmmunition");
    m_difficulty = new Plot("playtestDifficulty");
    m_equipment = new Plot("playtestEquipment");
    for (Plot* plot : {m_difficulty, m_equipment}) {
        connect(plot, &Plot::pointClicked, this, [this](int level) {
            if (const MapId id = m_tests.episode()[level].now->id; m_workbench.document().contains(id))
                m_workbench.goTo(id);
        });
    }
    m_tabs = new QTabWidget;
    m_tabs->setObjectName("playtestTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_runList, tr("Runs"));
    m_tabs->addTab(sideBySide(m_health, m_ammunition), tr("Along the Way"));
    m_tabs->addTab(m_enemies, tr("Deadliest Enemies"));
    m_tabs->addTab(m_untaken, tr("Untaken Pickups"));
    m_tabs->addTab(sideBySide(m_difficulty, m_equipment), tr("Episode"));
    return m_tabs;
}

void PlaytestPanel::runTest() {
    m_runs->interpretText();
    m_tests.start({.player = static_cast<PlayerKind>(m_player->currentIndex()),
                   .style = static_cast<PlayStyle>(m_style->currentIndex()),
                   .runs = m_runs->value()},
                  m_scope->currentIndex() == 1);
}

void PlaytestPanel::showEvent(QShowEvent* /*event*/) {
    showHeat();
}

void PlaytestPanel::hideEvent(QHideEvent* /*event*/) {
    if (m_heatView)
        m_heatView->show(std::nullopt, false);
}

void PlaytestPanel::showResults() {
    const MapTests tests = m_tests.ofCurrentMap();
    // Emptying a table moves its current row, which is not the user's doing.
    const std::array blockers{QSignalBlocker(m_enemies), QSignalBlocker(m_untaken)};
    fillFigures(*m_figures, tests);
    fillRuns(*m_runList, tests.now.get());
    fillEnemies(*m_enemies, tests.now.get());
    fillUntaken(*m_untaken, tests.now.get());
    m_health->setChart(healthChart(tests));
    m_ammunition->setChart(ammunitionChart(tests));
    m_difficulty->setChart(difficultyChart(m_tests.episode()));
    m_equipment->setChart(equipmentChart(m_tests.episode()));

    const int episodeTab = m_tabs->count() - 1;
    const bool isFirstEpisode = !m_tests.episode().empty() && !m_tabs->isTabEnabled(episodeTab);
    m_tabs->setTabEnabled(episodeTab, !m_tests.episode().empty());
    if (isFirstEpisode)
        m_tabs->setCurrentIndex(episodeTab);
    m_showsChange->setEnabled(tests.before != nullptr);
    m_status->setText(describeResults());
    showHeat();
}

void PlaytestPanel::showHeat() {
    if (!m_heatView)
        return;
    const bool isWanted = isVisible() && m_heat->currentIndex() < std::ssize(kHeatNames);
    m_heatView->show(isWanted ? std::optional(static_cast<Heat>(m_heat->currentIndex())) : std::nullopt,
                     m_showsChange->isChecked());
}

void PlaytestPanel::showProgress() {
    const auto progress = m_tests.progress();
    m_progress->setVisible(progress.has_value());
    m_progress->setValue(qRound(100 * progress.value_or(0)));
    m_run->setText(progress ? tr("Cancel") : tr("Run"));
    m_run->setIcon(themedIcon(progress ? "x-lg" : "play-fill"));
    if (progress)
        m_progressTimer.start();
    else
        m_progressTimer.stop();
}

QString PlaytestPanel::describeResults() const {
    const auto [now, before] = m_tests.ofCurrentMap();
    if (!now)
        return tr("This map has not been tested. The players are simulated, and have not been compared with people.");
    const QString test = tr("%1 runs on skill %2: %3, %4, %5.")
                             .arg(now->summary.runs)
                             .arg(now->options.skill)
                             .arg(m_player->itemText(static_cast<int>(now->options.player)).toLower(),
                                  m_style->itemText(static_cast<int>(now->options.style)).toLower(),
                                  now->carriesOn ? tr("with equipment carried on") : tr("from a new game"));
    if (!m_tests.isUpToDate())
        return tr("The map has changed since this test. Run it again to compare.");
    if (!before)
        return test;
    if (!winRatesDiffer(now->summary, before->summary))
        return test + ' ' + tr("Any change in wins since the edit could be chance.");
    const bool isEasier = now->summary.percentOf(now->summary.won) > before->summary.percentOf(before->summary.won);
    return test + ' ' + (isEasier ? tr("The edit made it easier.") : tr("The edit made it harder."));
}

}  // namespace ww
