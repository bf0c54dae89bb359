#include "editor/play/play_commands.h"
#include "editor/play/play_controller.h"
#include "editor/play/saving_runs.h"
#include "editor/workbench/workbench.h"
#include "engine/session/recording_files.h"

#include <QMenu>

namespace ww {
namespace {

/// Keeps the last run after it has stopped, so that it can still be saved.
class Recordings : public QObject {
public:
    Recordings(Workbench& workbench, PlayController& controller)
        : QObject(&workbench), m_workbench(workbench), m_controller(controller) {
        connect(&controller, &PlayController::stopping, this, &Recordings::keep);
    }

    void open() {
        const auto path = m_workbench.prompts().choosePath(
            {.title = tr("Watch a Recording"), .filter = tr("Recordings (*.txt *.dmo *.lmp);;All files (*)")});
        if (!path)
            return;
        if (auto recording = readRecording(*path))
            m_controller.watch(std::move(*recording));
        else
            m_workbench.prompts().showError(tr("The recording could not be read."), recording.error());
    }

    void save() {
        m_controller.setPaused(true);
        keep();
        if (!m_last)
            return m_workbench.prompts().showError(tr("The run cannot be saved."), m_last.error());
        saveRun(m_workbench, *m_last, m_isDemo);
    }

    void listDemos(QMenu& menu) {
        menu.clear();
        const Document& document = m_workbench.document();
        const auto& graphics = document.project().set().graphics;
        for (int index = 0; graphics && index < graphics->demoCount(); ++index) {
            if (const auto demo = graphics->demo(index)) {
                const QString level = QString::fromStdString(document.definitions().slotName(demo->slot));
                menu.addAction(tr("Demo %1: %2").arg(index).arg(level), this,
                               [this, demo] { m_controller.watch(recordingOf(*demo)); });
            }
        }
        if (menu.isEmpty())
            menu.addAction(tr("This set has no demos"))->setEnabled(false);
    }

private:
    void keep() {
        if (const Session* session = m_controller.session()) {
            m_last = session->run().recording();
            m_isDemo = session->recordsDemo();
        }
    }

    Workbench& m_workbench;
    PlayController& m_controller;
    Result<Recording> m_last = fail("nothing has been played yet");
    bool m_isDemo = false;
};

}  // namespace

void addRecordingCommands(Workbench& workbench, PlayController& controller) {
    auto* recordings = new Recordings(workbench, controller);
    Actions& actions = workbench.actions();
    const QString path = "Play/Recordings";
    actions.menu(path, 45);
    QMenu* demos = actions.menu(path + "/Watch a Demo", 10);
    QObject::connect(demos, &QMenu::aboutToShow, recordings, [recordings, demos] { recordings->listDemos(*demos); });
    actions.add({.id = "play.watch",
                 .text = PlayController::tr("&Watch a Recording…"),
                 .menu = path,
                 .group = 10,
                 .icon = "film",
                 .help = PlayController::tr("Play back an inputs file or a demo file.")},
                [recordings] { recordings->open(); });
    actions.add({.id = "play.record-demo",
                 .text = PlayController::tr("&Record a Demo"),
                 .menu = path,
                 .icon = "record-circle",
                 .help = PlayController::tr("Play this map as the game records its demos, to save the run as one.")},
                [&controller] { controller.recordDemo(); });
    actions.add({.id = "play.save-run",
                 .text = PlayController::tr("&Save the Run…"),
                 .menu = path,
                 .icon = "download",
                 .help = PlayController::tr("Save the latest life in the latest level as an inputs file or a demo.")},
                [recordings] { recordings->save(); });
}

}  // namespace ww
