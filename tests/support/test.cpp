#include "tests/support/test.h"

#include "formats/base/disk.h"

#include <QApplication>
#include <QMetaMethod>
#include <QProcess>
#include <QSaveFile>
#include <QStandardPaths>

#include <cstdio>
#include <map>

namespace ww::test {
namespace {

auto& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

bool anySkipped = false;

/// Turns "--except a b", which ends the arguments, into the names of the class's other functions.
QStringList withExceptionsLeftOut(QStringList arguments, const QMetaObject& type) {
    const qsizetype option = arguments.indexOf("--except");
    if (option < 0)
        return arguments;
    const QStringList unwanted =
        arguments.mid(option + 1) + QStringList{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    arguments.resize(option);
    for (int index = type.methodOffset(); index < type.methodCount(); ++index) {
        const QMetaMethod method = type.method(index);
        const QString name = method.name();
        if (method.methodType() == QMetaMethod::Slot && method.access() == QMetaMethod::Private &&
            method.parameterCount() == 0 && !name.endsWith("_data") && !unwanted.contains(name))
            arguments << name;
    }
    return arguments;
}

int statusAfterSkipping() {
    constexpr int kSkipped = 77;  // As tests/list_tests.cmake tells CTest.
    if (!hasData() || qEnvironmentVariableIsEmpty("CI"))
        return kSkipped;
    std::fprintf(stderr, "Under CI, and with the real data at hand, a skip is a failure.\n");
    return 1;
}

}  // namespace

void noteSkip() {
    anySkipped = true;
}

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create) {
    return registeredTests().emplace(name, std::move(create)).second;
}

Path dataPath(std::string_view relative) {
    const Path root = qEnvironmentVariable("WOLFWRIGHT_TEST_DATA", "../shared").toStdU16String();
    return absolutePath(root / pathFromUtf8(relative));
}

bool hasData() {
    return std::filesystem::is_directory(dataPath("data/shareware"));
}

QString text(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

Result<> writeFile(const Path& path, ByteView bytes) {
    QSaveFile file(pathText(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(asText(bytes).data(), std::ssize(bytes)) < 0 || !file.commit())
        return fail(toUtf8(path), file.errorString().toStdString());
    return {};
}

void respell(const Path& file, const char* name) {
    const Path aside = file.parent_path() / "aside";
    std::filesystem::rename(file, aside);
    std::filesystem::rename(aside, file.parent_path() / name);
}

QString pathText(const Path& path) {
    return text(toUtf8(path));
}

Path Scratch::copyOf(const Path& folder) const {
    Path copy = path() / folder.filename();
    std::filesystem::create_directories(copy);
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.is_regular_file())
            must(writeFile(copy / entry.path().filename(), must(readFile(entry.path()))));
    }
    return copy;
}

ProgramRun runCli(const QStringList& arguments) {
    constexpr int kPatienceMs = 300'000;
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/wolfwright-cli", arguments);
    const bool exited = process.waitForFinished(kPatienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

}  // namespace ww::test

/// Usage: test_folder [Class [Qt Test's arguments] [--except function...]]. With no class, runs them all.
/// The status is 1 if anything failed, else 77 if anything was skipped, else 0.
int main(int argc, char** argv) {
    // Tests touch neither the user's screen and speakers nor their settings.
    const QTemporaryDir home;
    for (const char* name :
         {"WOLFWRIGHT_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("WOLFWRIGHT_TEST_PLATFORM", "offscreen").toLocal8Bit());
#ifdef Q_OS_WIN
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", QStandardPaths::writableLocation(QStandardPaths::FontsLocation).toLocal8Bit());
#endif
    qputenv("SDL_AUDIODRIVER", "dummy");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1992");

    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    const auto& tests = ww::test::registeredTests();
    if (!wanted.isEmpty() && !tests.contains(wanted)) {
        std::fprintf(stderr, "There is no test class %s.\n", qPrintable(wanted));
        return 2;
    }

    int failures = 0;
    for (const auto& [name, create] : tests) {
        if (!wanted.isEmpty() && name != wanted)
            continue;
        try {
            const auto test = create();
            failures += QTest::qExec(test.get(), ww::test::withExceptionsLeftOut(arguments, *test->metaObject()));
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s stopped: %s\n", qPrintable(name), error.what());
            return 1;
        }
    }
    if (failures > 0)
        return 1;
    return ww::test::anySkipped ? ww::test::statusAfterSkipping() : 0;
}
