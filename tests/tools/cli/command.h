#pragma once

#include "tests/support/sets/sample_set.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ww::test {

/// A folder in which commands are run on sets of the test's own.
class CommandBench {
public:
    void add(const std::string& name, const GameSet& set) const { writeSetFiles(set, m_folder / name); }
    [[nodiscard]] Path path(std::string_view name) const { return m_folder / name; }

    /// Runs a line in which @name stands for that file or set.
    [[nodiscard]] ProgramRun run(const QString& line) const {
        QStringList words = line.split(' ', Qt::SkipEmptyParts);
        for (QString& word : words) {
            if (word.startsWith('@'))
                word = pathText(path(word.mid(1).toStdString()));
        }
        return runCli(words);
    }

    /// One member of the line's JSON output, with ' for ".
    [[nodiscard]] QString member(const QString& line, const QString& name) const {
        const QJsonValue value = QJsonDocument::fromJson(run(line + " --json").out.toUtf8())[name];
        return QString(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact)).replace('"', '\'');
    }

private:
    Scratch m_folder;
};

[[nodiscard]] inline GameSet setOfOneMap(Map map) {
    GameSet set;
    set.maps.emplace().set(0, std::move(map));
    return set;
}

}  // namespace ww::test
