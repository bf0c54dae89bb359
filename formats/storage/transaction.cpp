#include "formats/storage/transaction.h"

#include "formats/base/safe_name.h"
#include "formats/storage/system.h"

#include <fmt/format.h>

#include <tuple>

namespace ww {
namespace {

constexpr std::string_view kJournalHeading = "wolfwright journal 1";
constexpr std::string_view kPutWord = "put ";
constexpr std::string_view kRemoveWord = "remove ";

bool isPresent(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(std::filesystem::symlink_status(path, error));
}

std::string formatJournal(const Journal& journal) {
    std::string text = fmt::format("{}\n", kJournalHeading);
    for (const auto& name : journal.removed)
        text += fmt::format("{}{}\n", kRemoveWord, name);
    for (const auto& name : journal.put)
        text += fmt::format("{}{}\n", kPutWord, name);
    return text;
}

}  // namespace

Result<Journal> parseJournal(std::string_view text, const std::string& fileName) {
    Journal journal;
    for (int number = 1; number == 1 || !text.empty(); ++number) {
        const auto end = text.find('\n');
        const std::string_view line = text.substr(0, end);
        const bool isPut = line.starts_with(kPutWord);
        const std::string_view name = line.substr(line.find(' ') + 1);
        const bool isValid =
            number == 1 ? line == kJournalHeading : (isPut || line.starts_with(kRemoveWord)) && isSafeFileName(name);
        if (!isValid || end == std::string_view::npos)
            return failAtLine(fileName, number, 0, "this record of an interrupted save cannot be understood");
        if (number > 1)
            (isPut ? journal.put : journal.removed).emplace_back(name);
        text.remove_prefix(end + 1);
    }
    return journal;
}

LockedFolder::LockedFolder(Path folder, const FileOperations& operations)
    : m_folder(std::move(folder)), m_operations(operations), m_lock(lockFolder(m_folder)) {
    // If this fails, files() works round it and commit() reports it.
    std::ignore = completePending();
}

Result<std::optional<Journal>> LockedFolder::readJournal() const {
    constexpr std::size_t kLongestJournal = 1 << 20;
    // A folder from elsewhere could hold links here, to have us move files from outside it.
    for (const Path& ours : {privateFolder(), stagingFolder()}) {
        if (std::error_code error; std::filesystem::is_symlink(ours, error))
            return fail(toUtf8(ours), "must be a folder, not a link");
    }
    if (!isPresent(journalFile()))
        return std::nullopt;
    WW_TRY(const Bytes text, readFile(journalFile(), kLongestJournal));
    return parseJournal(asText(text), toUtf8(journalFile()));
}

Result<std::map<std::string, Path>> LockedFolder::files() const {
    std::map<std::string, Path> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(m_folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code unreadable; entry->is_regular_file(unreadable))
            found[toUtf8(entry->path().filename())] = entry->path();
    }
    if (error)
        return fail(toUtf8(m_folder), "cannot be read: " + error.message());

    WW_TRY(const auto pending, readJournal());
    const Journal journal = pending.value_or(Journal());
    for (const auto& name : journal.removed)
        found.erase(name);
    for (const auto& name : journal.put) {
        if (const Path staged = stagingFolder() / pathFromUtf8(name); isPresent(staged))
            found[name] = staged;
    }
    return found;
}

Result<> LockedFolder::checkWritable(const FileContents& put, const std::vector<std::string>& removed) const {
    WW_CHECK(m_operations.checkWritable(m_folder));
    std::vector<std::string> names = removed;
    for (const auto& [name, bytes] : put)
        names.push_back(name);
    for (const auto& name : names) {
        const Path file = m_folder / pathFromUtf8(name);
        if (std::error_code error; !isSafeFileName(name) || std::filesystem::is_directory(file, error))
            return fail(toUtf8(file), "cannot be the name of a file here");
        WW_CHECK(m_operations.checkWritable(file));
    }
    return {};
}

Result<> LockedFolder::stage(const FileContents& put, const Journal& journal) const {
    WW_CHECK(m_operations.remove(stagingFolder()));
    WW_CHECK(m_operations.makeFolder(stagingFolder()));
    for (const auto& [name, bytes] : put)
        WW_CHECK(m_operations.write(stagingFolder() / pathFromUtf8(name), bytes.view()));
    const Path draft = stagingFolder() / ".journal";
    WW_CHECK(m_operations.write(draft, asBytes(formatJournal(journal))));
    WW_CHECK(m_operations.sync(stagingFolder()));
    WW_CHECK(m_operations.sync(m_folder));
    // The save happens here, in one step.
    return m_operations.move(draft, journalFile());
}

Result<> LockedFolder::apply(const Journal& journal) const {
    WW_CHECK(m_operations.sync(privateFolder()));
    for (const auto& name : journal.put) {
        if (const Path staged = stagingFolder() / pathFromUtf8(name); isPresent(staged))
            WW_CHECK(m_operations.move(staged, m_folder / pathFromUtf8(name)));
    }
    for (const auto& name : journal.removed) {
        const Path file = m_folder / pathFromUtf8(name);
        if (std::error_code error; std::filesystem::is_regular_file(file, error))
            WW_CHECK(m_operations.remove(file));
    }
    WW_CHECK(m_operations.sync(m_folder));
    WW_CHECK(m_operations.remove(journalFile()));
    // A journal that came back after a power cut would apply half of the next save.
    WW_CHECK(m_operations.sync(privateFolder()));
    tidy();
    return {};
}

Result<> LockedFolder::completePending() const {
    WW_TRY(const auto journal, readJournal());
    return journal ? apply(*journal) : Result<>();
}

void LockedFolder::tidy() const {
    // What stays behind does no harm, and the next save removes it.
    std::error_code error;
    if (m_operations.remove(stagingFolder()) && std::filesystem::is_empty(privateFolder(), error))
        std::ignore = m_operations.remove(privateFolder());
}

Result<> LockedFolder::commit(const FileContents& put, const std::vector<std::string>& removed) const {
    WW_CHECK(completePending());
    WW_CHECK(checkWritable(put, removed));
    Journal journal{.removed = removed};
    for (const auto& [name, bytes] : put)
        journal.put.push_back(name);

    if (auto staged = stage(put, journal); !staged) {
        tidy();
        return staged;
    }
    auto applied = apply(journal);
    if (!applied)
        applied.error().cause += "; the save is recorded, and opening the set will complete it";
    return applied;
}

}  // namespace ww
