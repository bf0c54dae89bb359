#pragma once

#include "formats/ecwolf/meaning.h"

#include <QScrollArea>

#include <functional>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace ww {

class BlockForm;
class Workbench;

/// Shows and edits all that UWMF says of the selected tiles: their sides, zone, tag, things and triggers.
class UwmfPanel final : public QScrollArea {
public:
    UwmfPanel(Workbench& workbench, const std::function<void()>& convert);

private:
    /// The meanings of a tile's two codes, and its tag.
    struct Cell {
        Meaning ground;
        Meaning object;
        Code tag = 0;

        /// Those of the ground come first.
        [[nodiscard]] std::vector<Fields> triggers() const;
    };
    /// A tile's things, or its triggers, of which one is in the form.
    struct BlockList {
        QComboBox* chooser = nullptr;
        QToolButton* remove = nullptr;
        BlockForm* form = nullptr;
    };

    QWidget* buildGround();
    QWidget* buildThings();
    QWidget* buildTriggers();
    QWidget* buildList(BlockList& list, const QString& title, const QString& name, const std::function<void()>& add);
    void setThing(const std::optional<Fields>& thing);
    void setTrigger(const std::optional<Fields>& trigger);
    /// As one undo step, for each selected tile.
    void change(const QString& label, const std::function<void(Cell&)>& how);

    [[nodiscard]] Cell cellAt(TilePos tile) const;
    void listNames();
    void refresh();
    static void showList(const BlockList& list, const std::vector<Fields>& blocks, const char* key);

    Workbench& m_workbench;
    QLabel* m_heading;
    QPushButton* m_convert;
    QWidget* m_forms;
    BlockForm* m_sides = nullptr;
    BlockForm* m_ground = nullptr;
    BlockList m_things;
    BlockList m_triggers;
};

}  // namespace ww
