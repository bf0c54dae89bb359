#pragma once

#include "editor/document/document.h"

#include <QUndoCommand>

namespace ww {

/// Each is the maps by slot.
[[nodiscard]] SlotMoves movesBetween(const std::vector<MapId>& before, const std::vector<MapId>& after);

class Document::EditCommand final : public QUndoCommand {
public:
    using Edits = std::vector<std::pair<MapId, Edit>>;

    /// A stroke is in the map already when its command is pushed.
    EditCommand(Document& document, Edits edits, const QString& label, bool applied = false)
        : QUndoCommand(label), m_document(document), m_edits(std::move(edits)), m_applied(applied) {}

    void redo() override;
    void undo() override;

private:
    void announce();

    Document& m_document;
    Edits m_edits;
    bool m_applied;
    bool m_everUndone = false;
};

/// Any other change. It is undone and redone as a merge, which leaves alone whatever has come in from the disk since,
/// and wherever the mod has been saved to.
class Document::ProjectCommand final : public QUndoCommand {
public:
    ProjectCommand(Document& document, Project changed, std::vector<MapId> order, MapId subject, const QString& label,
                   bool joinsLast);

    void redo() override;
    void undo() override { change(m_after, m_before); }
    [[nodiscard]] int id() const override { return m_joinsLast ? 1 : -1; }
    bool mergeWith(const QUndoCommand* later) override;

private:
    struct Side {
        Project project;  ///< Without its maps, most of which a step leaves alone.
        MapVariant variant;
        std::vector<MapId> order;
        std::map<MapId, Map> maps;  ///< Those that the other side lacks, or has otherwise.
    };

    static Side sideOf(Project project, std::vector<MapId> order, const Project& other,
                       const std::vector<MapId>& otherOrder);
    void change(const Side& from, const Side& to);

    Document& m_document;
    Side m_before;
    Side m_after;
    std::optional<Project> m_first;  ///< What the document is to become when this is pushed.
    MapId m_subject;
    bool m_joinsLast;
};

}  // namespace ww
