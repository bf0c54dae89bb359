#pragma once

#include "editor/document/document.h"
#include "tools/analysis/sprite_load.h"
#include "tools/check/checker.h"

#include <QTimer>

namespace ww {

class Workbench;

/// Keeps a report on the current map up to date, off the UI thread, and acts on its findings.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    explicit LiveCheck(Workbench& workbench);

    /// The latest on the current map, which may be an edit or two behind. Empty until there is one.
    [[nodiscard]] const MapReport& report() const { return m_result.report; }
    [[nodiscard]] const Definitions& definitions() const { return m_document.definitions(); }
    [[nodiscard]] const SkillReport& shownSkill() const;
    [[nodiscard]] bool isUpToDate() const { return m_upToDate; }
    [[nodiscard]] const Target& target();

    /// For the shown skill. Empty unless it is wanted, as it costs more than the check.
    [[nodiscard]] const Grid<SpriteLoad>& spriteLoad() const { return m_result.spriteLoad; }
    void setSpriteLoadWanted(bool wanted);

    /// The finding that the map points out.
    [[nodiscard]] const std::optional<Finding>& selected() const { return m_selected; }
    void select(std::optional<Finding> finding);

    // Each of these is one step on the undo stack.
    void applyFix(const Fix& fix);
    void applySafeFixes();
    void silence(const Finding& finding, bool wholeRule);
    void unsilence(const Finding& finding);
    void setTarget(const std::string& id);

signals:
    void reportChanged();
    void selectionChanged();

private:
    struct Outcome {
        MapReport report;
        Grid<SpriteLoad> spriteLoad;
    };

    [[nodiscard]] const std::shared_ptr<const Checker>& checker();
    void schedule();
    void start();
    void show(Outcome outcome);
    void changeSettings(const QString& label, const std::function<void(ProjectSettings&)>& change);

    Workbench& m_workbench;
    Document& m_document;
    std::shared_ptr<const Checker> m_checker;
    Outcome m_result;
    std::optional<Finding> m_selected;
    QTimer m_delay;
    bool m_upToDate = false;
    bool m_spriteLoadWanted = false;
};

}  // namespace ww
