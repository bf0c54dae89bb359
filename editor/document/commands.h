#pragma once

#include "editor/document/document.h"

#include <QUndoCommand>

namespace ww {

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

// Each of the commands below holds the state that the document lacks, so undoing and redoing are the same swap.

class Document::ReplaceCommand final : public QUndoCommand {
public:
    ReplaceCommand(Document& document, MapId id, Map map, const QString& label)
        : QUndoCommand(label), m_document(document), m_id(id), m_map(std::move(map)) {}

    void redo() override;
    void undo() override { redo(); }

private:
    Document& m_document;
    MapId m_id;
    Map m_map;
};

/// Gives the slots other maps. Silenced findings go with their map.
class Document::ArrangeCommand final : public QUndoCommand {
public:
    /// `added` is the map of `subject`, if that is new.
    ArrangeCommand(Document& document, std::vector<MapId> order, MapId subject, std::optional<Map> added,
                   const QString& label);

    void redo() override;
    void undo() override { redo(); }

private:
    struct Shelved {
        Map map;
        std::vector<SilencedFinding> silenced;
    };

    Document& m_document;
    std::vector<MapId> m_order;
    MapId m_subject;
    std::map<MapId, Shelved> m_shelf;
};

/// Swaps what can be edited, and leaves alone what a save changes: the project's location and base game.
class Document::ProjectCommand final : public QUndoCommand {
public:
    ProjectCommand(Document& document, Project changed, Changes changes, const QString& label);

    void redo() override;
    void undo() override { redo(); }

private:
    Document& m_document;
    Changes m_changes;
    GameSet m_set;
    std::vector<MapId> m_order;
    ProjectSettings m_settings;
    std::string m_definitionsJson;
};

}  // namespace ww
