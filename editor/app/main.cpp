#include "editor/app/main_window.h"
#include "editor/app/welcome.h"
#include "editor/files/recovery.h"
#include "editor/files/set_files.h"
#include "editor/workbench/text.h"
#include "formats/base/console.h"
#include "tools/bundled/starter_set.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>
#include <QTimer>

namespace {

bool asksOnlyForText(QCommandLineParser& parser, int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Qt's own options, such as -platform, are unknown until there is a display.
    parser.parse(QCoreApplication::arguments());
    if (!parser.isSet("help") && !parser.isSet("version"))
        return false;
    const QString answer = parser.isSet("help") ? parser.helpText()
                                                : QCoreApplication::applicationName() + " " +
                                                      QCoreApplication::applicationVersion() + "\n";
    QTextStream(stdout) << answer;
    return true;
}

/// Mouse look must hold the pointer, which Qt can do only through XWayland.
void preferXWayland() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        !qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "xcb;wayland");
}

}  // namespace

int main(int argc, char** argv) {
    using namespace ww;
    connectStandardStreams();
    describeApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription("A level editor for Wolfenstein 3D and Spear of Destiny.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("SET", "A folder of game data or of sources, any one data file, or a zip.", "[SET]");
    if (asksOnlyForText(parser, argc, argv))
        return 0;

    preferXWayland();
    const QApplication application(argc, argv);
    QApplication::setWindowIcon(themedIcon("wolfwright"));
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
        showWelcome(window.workbench(), window.features());
    window.show();
    QTimer::singleShot(0, &window, [&] {
        if (!window.features().recovery.offer() && needsQuestions)
            window.features().files.open(toPath(arguments.first()));
    });
    return QApplication::exec();
}
