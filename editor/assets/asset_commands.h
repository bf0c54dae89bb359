#pragma once

#include "tools/assets/importing.h"

#include <QObject>

#include <functional>

class QWidget;

namespace ww {

class Workbench;

/// What the user can do with assets of any shelf. Each asks what it needs to, and makes at most one undo step.
/// Those that return a place give the one to show next.
class AssetCommands : public QObject {
public:
    /// Dialogs appear over `window`.
    AssetCommands(Workbench& workbench, QWidget& window) : m_workbench(workbench), m_window(window) {}

    void replace(AssetPlace place);
    void rename(AssetPlace place, const std::string& name);
    void link(AssetPlace place);
    void unlink(AssetPlace place);
    std::optional<AssetPlace> add(Shelf shelf);
    std::optional<AssetPlace> duplicate(AssetPlace place);
    std::optional<AssetPlace> move(AssetPlace place);
    std::optional<AssetPlace> importFolder(std::span<const Shelf> shelves, Shelf current);
    /// For dropped files and folders. One file replaces `onto`, if there is such a place and it takes the file.
    std::optional<AssetPlace> importDropped(const std::vector<Path>& paths, std::span<const Shelf> shelves,
                                            Shelf current, std::optional<AssetPlace> onto);
    /// The places must be of one shelf.
    void remove(const std::vector<AssetPlace>& places);
    /// One goes to a file, and several to a folder.
    void exportSome(const std::vector<AssetPlace>& places);
    void exportAll(std::span<const Shelf> shelves);

private:
    std::optional<Path> chooseSource(Shelf shelf, const QString& title);
    std::optional<Path> chooseFolder(const QString& title);
    std::optional<AssetPlace> runImport(const QString& label, const std::vector<ImportRequest>& requests,
                                        bool linked = false);
    std::optional<AssetPlace> importFiles(const std::vector<Path>& paths, std::span<const Shelf> shelves,
                                          Shelf current);
    void exportToFolder(std::vector<AssetPlace> places);
    void write(const std::vector<std::pair<AssetPlace, Path>>& files, const Path& destination);
    bool change(const QString& label, const std::function<Result<>(Project&)>& edit);

    Workbench& m_workbench;
    QWidget& m_window;
    Path m_lastFolder;
};

}  // namespace ww
