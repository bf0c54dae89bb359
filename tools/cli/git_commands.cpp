// The drivers that git calls for sources, and the command that tells git of them.
#include "formats/exchange/text_map.h"
#include "tools/cli/commands.h"
#include "tools/cli/map_changes.h"
#include "tools/cli/output.h"
#include "tools/sources/git.h"

#include <fmt/format.h>

#include <QCoreApplication>
#include <QProcess>

namespace ww::cli {
namespace {

class GitSetupCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "git-setup"; }
    [[nodiscard]] std::string summary() const override {
        return "Make git compare and merge a folder of sources cell by cell";
    }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"DIR", &m_folder, "A folder of sources inside a git repository", true}};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        const Path folder = pathFromUtf8(m_folder);
        if (!sourcesIn(folder))
            return fail(m_folder, "holds no sources; make them with unpack");
        int count = 1;
        std::string program = "wolfwright-cli";
        char* words = program.data();
        std::optional<QCoreApplication> application;
        if (QCoreApplication::instance() == nullptr)
            application.emplace(count, &words);
        // Git hands the command to a shell, after replacing what follows a per cent sign in a merge driver's.
        const QString self = "'" + QCoreApplication::applicationFilePath().replace("'", "'\\''") + "'";
        WW_CHECK(configure("diff", "command", self + " git-diff --"));
        WW_CHECK(configure("merge", "name", "Wolfwright's sources"));
        WW_CHECK(configure("merge", "driver", QString(self).replace("%", "%%") + " git-merge -- %O %A %B %P"));

        const Path attributes = folder / kGitAttributesName;
        const Bytes before = readFile(attributes).value_or(Bytes());
        if (const std::string wanted = withGitAttributes(asText(before)); wanted != asText(before))
            WW_CHECK(WriteGate().write(attributes, asBytes(wanted)));
        printMessage("git diff and git merge now use Wolfwright here. Run this once in each clone.");
        return ExitStatus::Done;
    }

private:
    [[nodiscard]] Result<> configure(std::string_view section, std::string_view key, const QString& value) const {
        QProcess git;
        git.start("git", {"-C", QString::fromStdString(m_folder), "config", "--local",
                          QString::fromStdString(fmt::format("{}.{}.{}", section, kGitDriver, key)), value});
        if (!git.waitForFinished())
            return fail("git could not be run: " + git.errorString().toStdString());
        if (git.exitCode() != 0)
            return fail(m_folder, "git says: " + git.readAllStandardError().trimmed().toStdString());
        return {};
    }

    std::string m_folder;
};

class GitDiffCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "git-diff"; }
    [[nodiscard]] std::string summary() const override {
        return "List the cells in which a text map changed; git calls this";
    }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"WORDS", &m_words, "The path, then the file, hash and mode of each side, as git gives them", true}};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        constexpr std::size_t kUsualWords = 7;
        const std::string path = printable(m_words.front());
        if (m_words.size() < kUsualWords) {
            fmt::print("{}: has a conflict from a merge\n", path);
            return ExitStatus::Done;
        }
        const auto before = projectOf(m_words[1]);
        const auto after = projectOf(m_words[4]);
        // To fail would stop git from showing the other files.
        if (!before || !after) {
            fmt::print("{}: cannot be read as a map: {}\n", path, printable((before ? after : before).error().cause));
            return ExitStatus::Done;
        }
        const std::vector<MapChange> changes = compareContent(before->content(), after->content()).maps;
        const std::string renamed = m_words.size() > kUsualWords ? " -> " + printable(m_words[kUsualWords]) : "";
        fmt::print("{}{}: {}\n", path, renamed,
                   changes.empty() ? "only its comments or layout changed" : nameOf(changes.front().change));
        for (const MapChange& change : changes)
            printMapDetails(*before, *after, change);
        return ExitStatus::Done;
    }

private:
    /// One map, under the definitions of the sources that it is part of.
    [[nodiscard]] Result<Project> projectOf(const std::string& file) const {
        const Path sources = absolutePath(pathFromUtf8(m_words.front())).parent_path().parent_path();
        ModContent content{.set = {.maps = MapSet()}};
        if (file != "/dev/null") {
            WW_TRY(Map map, readNamedFile(pathFromUtf8(file)).and_then(parseTextMap));
            content.set.maps->set(0, std::move(map));
        }
        const std::string extension = sourcesIn(sources).value_or(SetLocation{.extension = "WL6"}).extension;
        WW_TRY(Project project, Project::untitled(std::move(content), extension));
        // Codes are still listed by number if these cannot be read.
        std::ignore =
            project.setDefinitionsJson(std::string(asText(readFile(sources / kDefinitionsFileName).value_or(Bytes()))));
        return project;
    }

    std::vector<std::string> m_words;
};

class GitMergeCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "git-merge"; }
    [[nodiscard]] std::string summary() const override { return "Merge one file of the sources; git calls this"; }
    [[nodiscard]] std::vector<Argument> arguments() override {
        return {{"BASE", &m_ancestor, "The file that both started from", true},
                {"OURS", &m_ours, "Our file, which gets the result", true},
                {"THEIRS", &m_theirs, "Their file", true},
                {"PATH", &m_path, "Its name in the repository", true}};
    }

    [[nodiscard]] Result<ExitStatus> run() override {
        WW_TRY(const NamedBlob ancestor, readNamedFile(pathFromUtf8(m_ancestor)));
        WW_TRY(const NamedBlob ours, readNamedFile(pathFromUtf8(m_ours)));
        WW_TRY(const NamedBlob theirs, readNamedFile(pathFromUtf8(m_theirs)));
        WW_TRY(const MergedFile merged, mergeSourceFile(m_path, ancestor.bytes, ours.bytes, theirs.bytes));
        WriteGate gate;
        gate.addInput(pathFromUtf8(m_ancestor));
        gate.addInput(pathFromUtf8(m_theirs));
        WW_CHECK(gate.writeScratch(pathFromUtf8(m_ours), asBytes(merged.text)));
        for (const std::string& conflict : merged.conflicts)
            fmt::print("conflict: {}: {}\n", printable(m_path), printable(conflict));
        return merged.conflicts.empty() ? ExitStatus::Done : ExitStatus::No;
    }

private:
    std::string m_ancestor;
    std::string m_ours;
    std::string m_theirs;
    std::string m_path;
};

}  // namespace

std::unique_ptr<Command> makeGitSetupCommand() {
    return std::make_unique<GitSetupCommand>();
}

std::unique_ptr<Command> makeGitDiffCommand() {
    return std::make_unique<GitDiffCommand>();
}

std::unique_ptr<Command> makeGitMergeCommand() {
    return std::make_unique<GitMergeCommand>();
}

}  // namespace ww::cli
