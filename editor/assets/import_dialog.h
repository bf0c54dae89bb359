#pragma once

#include "tools/assets/importing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QTreeWidget;

namespace ww {

class PictureStrip;

/// Shows what files will become, and what that will break, before they are imported.
class ImportDialog : public QDialog {
public:
    /// There must be a request, and the project must outlive the dialog.
    ImportDialog(const Project& project, std::vector<ImportRequest> requests, const QString& title, QWidget& parent);

    [[nodiscard]] ImportOptions options() const;
    [[nodiscard]] const std::vector<Import>& imports() const { return m_imports; }

private:
    void convert();
    void showCurrent();

    const Project& m_project;
    std::vector<ImportRequest> m_requests;
    std::vector<Import> m_imports;
    QTreeWidget* m_files;
    PictureStrip* m_pictures;
    QLabel* m_notes;
    QLabel* m_warnings;
    QCheckBox* m_darkTwin;
    QCheckBox* m_cornerIsClear;
    QComboBox* m_musicRate;
    QStringList m_countWarnings;
};

}  // namespace ww
