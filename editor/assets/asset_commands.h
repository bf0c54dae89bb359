#pragma once

#include "editor/workbench/actions.h"
#include "tools/assets/importing.h"

namespace ww {

class Workbench;

[[nodiscard]] QStringList toQStrings(const std::vector<std::string>& sentences);

/// What the user can do with assets of any shelf. Each asks what it needs to, and makes at most one undo step.
/// Those that return a place give the one to show next.
class AssetCommands : public QObject {
public:
    /// Dialogs appear over `window`.
    AssetCommands(Workbench& workbench, QWidget& window) : m_workbench(workbench), m_window(window) {}

    void replace(AssetPlace place);
    void link(AssetPlace place);
    void unlink(AssetPlace place);
    std::optional<AssetPlace> add(Shelf shelf);
    std::optional<AssetPlace> importFolder(std::span<const Shelf> shelves, Shelf current);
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
    void exportToFolder(std::vector<AssetPlace> places);
    void write(const std::vector<std::pair<AssetPlace, Path>>& files, const Path& destination);
    bool change(const QString& label, const std::function<Result<>(Project&)>& edit);

    Workbench& m_workbench;
    QWidget& m_window;
    Path m_lastFolder;
};

}  // namespace ww
