#pragma once

#include "tools/analysis/survey.h"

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
    [[nodiscard]] const Survey& get();

    /// Calls `refresh` soon after each change while `panel` is visible, and when it is shown having missed one.
    /// A stroke never waits for it. Call the result to ask for a refresh for any other reason.
    std::function<void()> follow(QWidget& panel, std::function<void()> refresh);

signals:
    void changed();

private:
    const Document& m_document;
    std::optional<Survey> m_survey;
};

}  // namespace ww
