#pragma once

#include "formats/base/files.h"
#include "formats/base/result.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>
#include <stdexcept>

namespace ww::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create);
void noteSkip();

/// A file or folder of the real test data, such as "data/shareware". See WW_NEED_DATA.
[[nodiscard]] Path dataPath(std::string_view relative = {});
[[nodiscard]] bool hasData();

#ifdef Q_OS_WIN
constexpr bool kIsWindows = true;
#else
constexpr bool kIsWindows = false;
#endif
constexpr const char* kNoLinks = "Only administrators may make symbolic links on Windows";
constexpr const char* kNoListening = "On Windows, SDL lets nobody read the file that it is recording to";
constexpr const char* kNoGifReader = "Our Qt for Windows has no GIF reader to check ours against";

[[nodiscard]] QString text(std::string_view utf8);
[[nodiscard]] QString pathText(const Path& path);

/// Writes a file as any other program would.
[[nodiscard]] Result<> writeFile(const Path& path, ByteView bytes);

/// Changes the letter case of a file's name, which Wine does not do in one step.
void respell(const Path& file, const char* name);

/// A folder that is removed with this object.
class Scratch {
public:
    [[nodiscard]] Path path() const { return m_folder.path().toStdU16String(); }
    [[nodiscard]] Path operator/(std::string_view name) const { return path() / pathFromUtf8(name); }
    /// A writable copy of a folder's files, in a subfolder of the same name.
    [[nodiscard]] Path copyOf(const Path& folder) const;

private:
    QTemporaryDir m_folder;
};

/// The value of a Result that the test relies on. An error fails the test and shows its message.
template <typename T>
T must(Result<T> result) {
    if (!result)
        throw std::runtime_error(result.error().describe());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The message of a failed Result, or "no error".
template <typename T>
[[nodiscard]] QString errorOf(const Result<T>& result) {
    return result ? QStringLiteral("no error") : text(result.error().describe());
}

struct ProgramRun {
    int status = -1;  ///< -1 if it crashed or hung.
    QString out;
    QString err;
};

/// Runs wolfwright-cli with no display. The test's folder must name it under PROGRAMS.
[[nodiscard]] ProgramRun runCli(const QStringList& arguments);

}  // namespace ww::test

/// Registers a test class. Write it at the start of a line, where the build looks for it.
#define WW_TEST(Class) \
    const bool k##Class##Registered = ::ww::test::registerTest(#Class, [] { return std::make_unique<Class>(); });

/// Skips the test, in a way that CTest reports. The build gives a function that says this a CTest test of its own.
#define WW_SKIP(reason)         \
    do {                        \
        ::ww::test::noteSkip(); \
        QSKIP(reason);          \
    } while (false)

/// Skips the test when the real game data is missing. The build gathers the functions of a class that say this into
/// the CTest test Class/data.
#define WW_NEED_DATA()                                                           \
    do {                                                                         \
        if (!::ww::test::hasData())                                              \
            WW_SKIP("Set WOLFWRIGHT_TEST_DATA to the folder of real game data"); \
    } while (false)
