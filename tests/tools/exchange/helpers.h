#pragma once

#include "formats/base/encoding.h"
#include "formats/base/text.h"
#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

namespace ww::test {

[[nodiscard]] inline NamedBlob textFile(std::string name, std::string_view content) {
    return {std::move(name), Blob(asBytes(content))};
}

[[nodiscard]] inline QString readText(const Path& path) {
    return text(asText(must(readFile(path))));
}

inline void writeText(const Path& path, const QString& content) {
    must(writeFile(path, asBytes(content.toStdString())));
}

/// Runs a command that has to succeed, and gives its standard error.
inline QString mustRun(const QStringList& arguments) {
    const ProgramRun run = runCli(arguments);
    if (run.status != 0)
        throw std::runtime_error(
            QString("%1 gave %2: %3").arg(arguments.front()).arg(run.status).arg(run.err).toStdString());
    return run.err;
}

/// The sample set, with wall 1 all along the top of each map.
[[nodiscard]] inline GameSet walledSet() {
    GameSet set = sampleSet();
    for (const int slot : set.usedSlots())
        std::fill_n(set.findMap(slot)->planes[0].cells().begin(), set.findMap(slot)->width(), 1);
    return set;
}

/// The same text as other editors and other people would save it.
[[nodiscard]] inline std::vector<std::string> spellingsOf(const QString& content, Encoding encoding = kUtf8) {
    const auto saved = [&](const QString& text) { return encoded(text.toStdString(), encoding).value(); };
    const auto replaced = [&](const char* from, const char* to) { return saved(QString(content).replace(from, to)); };
    return {replaced("\n", "\r\n"),
            replaced("\n", "\r"),
            replaced("\n", " \t\n\n  "),
            "\xEF\xBB\xBF" + content.toStdString(),
            "\xFF\xFE" + std::string(reinterpret_cast<const char*>(content.utf16()), 2 * content.size()),
            saved(content) + "\x1A",
            saved(content.trimmed())};
}

}  // namespace ww::test
