#pragma once

#include "tools/analysis/progress.h"
#include "tools/analysis/sound_over_time.h"

#include <QObject>

#include <functional>

namespace ww {

class Document;
class Workbench;

/// The Survey of the map that is shown, made at most once after each change and only when somebody asks for it.
class MapSurvey : public QObject {
    Q_OBJECT

public:
    explicit MapSurvey(Workbench& workbench);

    /// The reference lasts until the map next changes.
    [[nodiscard]] const Survey& get() { return facts().survey(); }
    [[nodiscard]] const MapFacts& facts();

    /// The moment of the level that the patrol timeline is at, which is its start while that is closed.
    [[nodiscard]] int tics() const { return m_tics; }
    void setTics(int tics);
    [[nodiscard]] GameState levelNow();

    /// Calls `refresh` soon after each change while `panel` is visible, and when it is shown having missed one.
    /// A stroke never waits for it. Call the result to ask for a refresh for any other reason.
    std::function<void()> follow(QWidget& panel, std::function<void()> refresh);

signals:
    void changed();
    void ticsChanged();

private:
    const Document& m_document;
    std::optional<MapFacts> m_facts;
    std::optional<LevelClock> m_clock;
    int m_tics = 0;
};

}  // namespace ww
