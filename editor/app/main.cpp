#include "editor/app/main_window.h"
#include "editor/files/recovery.h"
#include "editor/files/set_files.h"
#include "editor/start/welcome.h"
#include "editor/workbench/text.h"
#include "tools/bundled/starter_set.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

int main(int argc, char** argv) {
    using namespace ww;
    const QApplication application(argc, argv);
    describeApplication();
    QApplication::setWindowIcon(themedIcon("wolfwright"));

    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor for Wolfenstein 3D and Spear of Destiny.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("SET", "A folder of game data, any one data file in it, or a zip.", "[SET]");
    parser.process(application);
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() > 1)
        parser.showHelp(2);

    // A set that opens with no questions is there for the first paint. Any other waits for the window.
    std::optional<Project> project;
    if (!arguments.isEmpty()) {
        if (auto opened = Project::open(toPath(arguments.first())); opened && !opened->set().usedSlots().empty())
            project = std::move(*opened);
    }
    const bool needsQuestions = !arguments.isEmpty() && !project;

    MainWindow window(project ? std::move(*project) : starterProject());
    if (arguments.isEmpty())
        showWelcome(window.workbench());
    window.show();
    QTimer::singleShot(0, &window, [&] {
        Workbench& workbench = window.workbench();
        if (!workbench.feature<Recovery>()->offer() && needsQuestions)
            workbench.feature<SetFiles>()->open(toPath(arguments.first()));
    });
    return QApplication::exec();
}
