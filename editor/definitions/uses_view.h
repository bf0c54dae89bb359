#pragma once

#include "editor/definitions/entry_pictures.h"
#include "tools/definitions/code_uses.h"

#include <QTreeWidget>

namespace ww {

class Workbench;

[[nodiscard]] CodeUses codeUsesOf(const Document& document);

/// Where an entry is used: the maps that have its codes, and the entries that name it. A click goes there, and each
/// further click on a map to the next place in it.
class UsesView : public QTreeWidget {
public:
    UsesView(Workbench& workbench, std::function<void(const EntryKey&)> showEntry);

    /// With no key, it is empty.
    void showUses(const DefinitionsFile& file, const CodeUses& uses, const std::optional<EntryKey>& key);
    /// The map around the first place, in the current map if that has any.
    [[nodiscard]] std::optional<PreviewFrame> firstPlace() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::vector<TilePos> placesIn(const Map& map) const;
    void follow(int row);

    Workbench& m_workbench;
    std::function<void(const EntryKey&)> m_showEntry;
    Plane m_plane = Plane::Objects;
    std::vector<Code> m_codes;
    std::vector<int> m_slots;       ///< Of the first rows.
    std::vector<EntryKey> m_users;  ///< Of the rest.
    std::map<int, std::size_t> m_visits;
};

}  // namespace ww
