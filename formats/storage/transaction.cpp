#include "formats/storage/transaction.h"

#include "formats/base/disk.h"
#include "formats/base/safe_name.h"
#include "formats/base/text.h"
#include "formats/storage/system.h"

#include <fmt/format.h>

#include <set>
#include <tuple>

namespace ww {
namespace {

constexpr std::string_view kJournalHeading = "wolfwright journal 1";
constexpr std::string_view kPutWord = "put ";
constexpr std::string_view kRemoveWord = "remove ";
constexpr std::string_view kFollowWord = "follow ";
constexpr std::string_view kGitIgnoreName = ".gitignore";

bool isPresent(const Path& path) {
    return isThere(path) || isLink(path);
}

/// Sources have folders of their own. A folder from elsewhere could hold a journal, which must not reach into .git.
bool isSavableName(std::string_view name) {
    return isSafeRelativePath(name) &&
           (isSafeFileName(name) || (!name.starts_with('.') && name.find("/.") == std::string_view::npos));
}

/// Fails if a link among its folders leads outside. The file itself may be any link.
Result<Path> placeOf(const Path& folder, const std::string& name) {
    const std::size_t slash = name.rfind('/');
    if (slash != std::string::npos)
        WW_CHECK(pathInside(folder, name.substr(0, slash)));
    return folder / pathFromUtf8(name);
}

std::set<Path> subfoldersOf(const Path& folder, const std::vector<std::string>& names) {
    std::set<Path> subfolders;
    for (const std::string& name : names) {
        if (!isSafeFileName(name))
            subfolders.insert((folder / pathFromUtf8(name)).parent_path());
    }
    return subfolders;
}

std::string formatJournal(const Journal& journal) {
    std::string text = fmt::format("{}\n", kJournalHeading);
    for (const auto& name : journal.removed)
        text += fmt::format("{}{}\n", kRemoveWord, name);
    for (const auto& name : journal.put)
        text += fmt::format("{}{}\n", kPutWord, name);
    for (const auto& name : journal.followed)
        text += fmt::format("{}{}\n", kFollowWord, name);
    return text;
}

}  // namespace

Result<Journal> parseJournal(std::string_view text, const std::string& fileName) {
    Journal journal;
    for (int number = 1; number == 1 || !text.empty(); ++number) {
        const auto end = text.find('\n');
        const std::string_view line = text.substr(0, end);
        std::vector<std::string>* names = line.starts_with(kPutWord)      ? &journal.put
                                          : line.starts_with(kRemoveWord) ? &journal.removed
                                          : line.starts_with(kFollowWord) ? &journal.followed
                                                                          : nullptr;
        const std::string_view name = line.substr(line.find(' ') + 1);
        const bool isValid = number == 1 ? line == kJournalHeading : names != nullptr && isSavableName(name);
        if (!isValid || end == std::string_view::npos)
            return failAtLine(fileName, number, 0, "this record of an interrupted save cannot be understood");
        if (names != nullptr)
            names->emplace_back(name);
        text.remove_prefix(end + 1);
    }
    return journal;
}

LockedFolder::LockedFolder(Path folder, const FileOperations& operations)
    : m_folder(std::move(folder)), m_operations(operations), m_lock(lockFolder(m_folder)) {
    // If this fails, files() works round it and commit() reports it.
    std::ignore = completePending(false);
}

Result<std::optional<Journal>> LockedFolder::readJournal() const {
    constexpr std::size_t kLongestJournal = 1 << 20;
    // A folder from elsewhere could hold links here, to have us move files from outside it.
    for (const Path& ours : {privateFolder(), stagingFolder()}) {
        if (isLink(ours))
            return fail(toUtf8(ours), "must be a folder, not a link");
    }
    if (!isPresent(journalFile()))
        return std::nullopt;
    WW_TRY(const Bytes text, readFile(journalFile(), kLongestJournal));
    return parseJournal(asText(text), toUtf8(journalFile()));
}

Result<std::map<std::string, Path>> LockedFolder::files() const {
    std::map<std::string, Path> found;
    std::vector<Path> entries;
    if (const std::error_code error = listFolder(m_folder, entries))
        return fail(toUtf8(m_folder), "cannot be read: " + error.message());
    for (const Path& entry : entries) {
        if (isFile(entry))
            found[toUtf8(entry.filename())] = entry;
    }

    WW_TRY(const auto pending, readJournal());
    const Journal journal = pending.value_or(Journal());
    for (const auto& name : journal.removed)
        found.erase(name);
    for (const auto& name : journal.put) {
        WW_TRY(const Path staged, placeOf(stagingFolder(), name));
        if (isPresent(staged))
            found[name] = staged;
    }
    return found;
}

Result<> LockedFolder::checkWritable(const std::vector<std::string>& names) const {
    WW_CHECK(m_operations.checkWritable(m_folder));
    for (const auto& name : names) {
        WW_TRY(const Path file, placeOf(m_folder, name));
        if (!isSavableName(name) || isFolder(file))
            return fail(toUtf8(file), "cannot be the name of a file here");
        WW_CHECK(m_operations.checkWritable(file));
    }
    return {};
}

Result<> LockedFolder::makePrivateFolder() const {
    if (isLink(privateFolder()))
        return fail(toUtf8(privateFolder()), "must be a folder, not a link");
    WW_CHECK(m_operations.makeFolder(privateFolder()));
    const Path ignore = privateFolder() / kGitIgnoreName;
    return isPresent(ignore) ? Result<>() : m_operations.replace(ignore, asBytes("*\n"));
}

Result<> LockedFolder::stage(const FileContents& put, const Journal& journal) const {
    WW_CHECK(makePrivateFolder());
    WW_CHECK(m_operations.remove(stagingFolder()));
    WW_CHECK(m_operations.makeFolder(stagingFolder()));
    const std::set<Path> subfolders = subfoldersOf(stagingFolder(), journal.put);
    for (const Path& subfolder : subfolders)
        WW_CHECK(m_operations.makeFolder(subfolder));
    for (const auto& [name, bytes] : put)
        WW_CHECK(m_operations.write(stagingFolder() / pathFromUtf8(name), bytes.view()));
    for (const Path& subfolder : subfolders)
        WW_CHECK(m_operations.sync(subfolder));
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
        WW_TRY(const Path staged, placeOf(stagingFolder(), name));
        WW_TRY(const Path file, placeOf(m_folder, name));
        if (!isPresent(staged))
            continue;
        if (!isPresent(file.parent_path()))
            WW_CHECK(m_operations.makeFolder(file.parent_path()));
        if (std::ranges::count(journal.followed, name) == 0) {
            WW_CHECK(m_operations.move(staged, file));
            continue;
        }
        // The target may be on another disk, where nothing can be moved.
        WW_TRY(const Bytes bytes, readFile(staged));
        WW_CHECK(m_operations.replace(realPath(file), bytes));
    }
    for (const auto& name : journal.removed) {
        WW_TRY(const Path file, placeOf(m_folder, name));
        // Where letter case does not count, a file that is renamed only in case has just been put here.
        const auto isThisFile = [&](const std::string& put) {
            return lowerCased(put) == lowerCased(name) && isSameFile(m_folder / pathFromUtf8(put), file);
        };
        if (isFile(file) && std::ranges::none_of(journal.put, isThisFile))
            WW_CHECK(m_operations.remove(file));
    }
    for (const Path& subfolder : subfoldersOf(m_folder, journal.put))
        WW_CHECK(m_operations.sync(subfolder));
    WW_CHECK(m_operations.sync(m_folder));
    WW_CHECK(m_operations.remove(journalFile()));
    // A journal that came back after a power cut would apply half of the next save.
    WW_CHECK(m_operations.sync(privateFolder()));
    tidy();
    return {};
}

Result<> LockedFolder::completePending(bool mayFollowLinks) const {
    WW_TRY(const auto journal, readJournal());
    // A folder from elsewhere could hold a journal and links, so merely reading one writes nothing outside it.
    return journal && (mayFollowLinks || journal->followed.empty()) ? apply(*journal) : Result<>();
}

void LockedFolder::tidy() const {
    // What stays behind does no harm, and the next save removes it.
    const auto isGitIgnore = [](const Path& entry) { return entry.filename() == kGitIgnoreName; };
    if (m_operations.remove(stagingFolder()) && std::ranges::all_of(entriesOf(privateFolder()), isGitIgnore))
        std::ignore = m_operations.remove(privateFolder());
}

Result<std::vector<std::string>> LockedFolder::pendingLinks() const {
    WW_TRY(const auto journal, readJournal());
    return journal.value_or(Journal()).followed;
}

Result<> LockedFolder::commit(const FileContents& put, const std::vector<std::string>& removed,
                              const std::vector<std::string>& followed) const {
    WW_CHECK(completePending(true));
    Journal journal{.removed = removed, .followed = followed};
    for (const auto& [name, bytes] : put)
        journal.put.push_back(name);
    WW_CHECK(checkWritable(journal.put));
    WW_CHECK(checkWritable(removed));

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
