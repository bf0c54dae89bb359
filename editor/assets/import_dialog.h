#pragma once

#include "tools/assets/importing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;
class QTreeWidget;

namespace ww {

class PictureStrip;
class SentenceLabel;
class SoundPlayer;
class Workbench;

/// Shows what files will become, and what that will break, before they are imported.
class ImportDialog : public QDialog {
public:
    /// There must be a request.
    ImportDialog(Workbench& workbench, std::vector<ImportRequest> requests, const QString& title, QWidget& parent);

    [[nodiscard]] ImportOptions options() const;
    [[nodiscard]] const std::vector<Import>& imports() const { return m_imports; }

private:
    void buildLayout();
    void convert();
    void showCurrent();

    const Project& m_project;
    std::vector<ImportRequest> m_requests;
    std::vector<Import> m_imports;
    QTreeWidget* m_files;
    PictureStrip* m_pictures;
    SoundPlayer* m_player;
    SentenceLabel* m_notes;
    SentenceLabel* m_warnings;
    QCheckBox* m_darkTwin;
    QCheckBox* m_cornerIsClear;
    QCheckBox* m_scale;
    QComboBox* m_musicRate;
    QPushButton* m_accept = nullptr;
    QStringList m_countWarnings;
};

}  // namespace ww
