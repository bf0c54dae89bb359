#include "editor/play/play_pane.h"

#include "editor/play/game_view.h"
#include "editor/play/option_widgets.h"
#include "editor/play/play_commands.h"
#include "editor/play/play_controller.h"
#include "editor/play/timeline_bar.h"
#include "editor/workbench/workbench.h"
#include "tools/paint/marks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace ww {
namespace {

QLabel* plainWrappedLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QToolButton* menuButton(QMenu* menu, const QIcon& icon) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setToolTip(plainLabel(menu->title()));
    button->setAccessibleName(button->toolTip());
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QString faultsText(const std::vector<Fault>& faults) {
    constexpr qsizetype kMostShown = 3;
    QStringList lines;
    for (const Fault& fault : faults)
        lines << QString::fromStdString(fault.describe());
    if (const qsizetype more = lines.size() - kMostShown; more > 1) {
        lines.resize(kMostShown);
        lines << PlayPane::tr("And %1 more.").arg(more);
    }
    return lines.join('\n');
}

}  // namespace

PlayPane::PlayPane(Workbench& workbench, PlayController& controller, const PlayCommands& commands)
    : m_workbench(workbench),
      m_controller(controller),
      m_content(new QWidget),
      m_view(new GameView(controller)),
      m_timeline(new TimelineBar(controller)),
      m_notice(plainWrappedLabel("playNotice")),
      m_faultText(plainWrappedLabel("faultText")),
      m_toolbar(buildToolbar(commands)),
      m_faultBar(buildFaultBar()) {
    m_notice->setContentsMargins(6, 0, 6, 4);
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_toolbar);
    column->addWidget(m_view, 1);
    column->addWidget(m_faultBar);
    column->addWidget(m_timeline);
    column->addWidget(m_notice);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->addWidget(m_content);

    // So that their shortcuts work in the full-screen window too.
    for (const Actions::Entry& entry : workbench.actions().entries()) {
        if (entry.spec.id.startsWith("play."))
            m_content->addAction(entry.action);
    }
    m_content->installEventFilter(this);
    connect(&controller, &PlayController::changed, this, &PlayPane::follow);
}

void PlayPane::setFullScreen(bool fullScreen) {
    if (fullScreen == m_content->isWindow())
        return;
    // Moving the view takes its focus, which pauses.
    const bool wasRunning = m_controller.session() && !m_controller.session()->isPaused();
    m_content->setWindowState(Qt::WindowNoState);
    m_content->setWindowFlag(Qt::Window, fullScreen);
    if (fullScreen) {
        m_content->setScreen(screen());
        m_content->setGeometry(screen()->geometry());
        m_content->showFullScreen();
    } else {
        m_content->show();
    }
    m_content->window()->activateWindow();
    m_view->engage();
    m_controller.setPaused(!wasRunning);
}

bool PlayPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    event->ignore();
    QMetaObject::invokeMethod(&m_controller, &PlayController::stop, Qt::QueuedConnection);
    return true;
}

QToolBar* PlayPane::buildToolbar(const PlayCommands& commands) {
    Actions& actions = m_workbench.actions();
    auto* bar = new QToolBar;
    bar->setObjectName("playToolbar");
    bar->setIconSize({16, 16});
    bar->addActions(commands.transport);
    bar->addWidget(menuButton(actions.menu("Play/Speed"), themedIcon("speedometer2")));
    bar->addAction(commands.takeOver);
    bar->addSeparator();
    bar->addActions(commands.aids);
    bar->addSeparator();
    bar->addWidget(menuButton(optionMenu(actions, OptionGroup::Quirks), themedIcon("toggles")));
    bar->addWidget(menuButton(optionMenu(actions, OptionGroup::Sound), themedIcon("volume-up")));
    bar->addWidget(menuButton(optionMenu(actions, OptionGroup::Picture), themedIcon("aspect-ratio")));
    bar->addActions(commands.arrangement);
    return bar;
}

QWidget* PlayPane::buildFaultBar() {
    auto* bar = new QWidget;
    bar->setObjectName("faultBar");
    auto* sign = new QLabel;
    sign->setPixmap(themedIcon("exclamation-triangle-fill", QColor(kMarkAlarm)).pixmap(24));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    const auto addButton = [&](const QString& text, std::function<void()> run) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, std::move(run));
        buttons->addWidget(button);
        return button;
    };
    m_playOn = addButton(tr("Play On"), [this] { m_controller.setPaused(false); });
    addButton(tr("Stop and Show Me"), [this] {
        const Session& session = *m_controller.session();
        const MapId map = m_controller.mapOf(session.state().slot);
        const auto placed =
            std::ranges::find_if(session.faults(), [](const Fault& fault) { return fault.where.has_value(); });
        const auto where = placed == session.faults().end() ? std::nullopt : placed->where;
        m_controller.stop();
        if (m_workbench.document().contains(map))
            m_workbench.goTo(map, where);
    });
    auto* grid = new QGridLayout(bar);
    grid->addWidget(sign, 0, 0, Qt::AlignTop);
    grid->addWidget(m_faultText, 0, 1);
    grid->addLayout(buttons, 1, 1);
    grid->setColumnStretch(1, 1);
    return bar;
}

void PlayPane::follow() {
    const Session& session = *m_controller.session();
    const QString faults = faultsText(session.faults());
    const bool pausedOnFault = session.isPaused() && !faults.isEmpty();
    m_faultText->setText(faults);
    m_faultBar->setVisible(pausedOnFault);
    m_playOn->setVisible(session.canGoOn());
    m_notice->setText(QStringList{pausedOnFault ? QString() : faults, m_controller.silence()}.join('\n').trimmed());

    const bool bare = m_content->isWindow() && !session.isPaused() && !session.sequence().isOver();
    m_toolbar->setHidden(bare);
    m_timeline->setHidden(bare);
    m_notice->setHidden(bare || m_notice->text().isEmpty());
}

}  // namespace ww
