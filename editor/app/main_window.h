#pragma once

#include "editor/app/features.h"
#include "editor/workbench/workbench.h"

#include <QMainWindow>

namespace ww {

/// The editor's window: a document, a workbench, and the features plugged into it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With no `prompts`, the user is asked in dialogs.
    explicit MainWindow(Project project, Prompts* prompts = nullptr);

    [[nodiscard]] Workbench& workbench() { return m_workbench; }
    [[nodiscard]] const Features& features() const { return m_features; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void restoreLayout();

    Document m_document;
    DialogPrompts m_dialogs;
    Workbench m_workbench;
    Features m_features;
    QAction* m_hidePanels = nullptr;
};

/// Names the application, which decides where its settings are kept. Call it before making a window.
void describeApplication();

}  // namespace ww
