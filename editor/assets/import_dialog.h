#pragma once

#include "tools/assets/importing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;
class QTreeWidget;

namespace ww {

class MatchingBar;
class PictureStrip;
class SentenceLabel;
class SongPanel;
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
    void showDithers(const Import& current);

    const Project& m_project;
    std::vector<ImportRequest> m_requests;
    std::vector<Import> m_imports;
    QTreeWidget* m_files;
    PictureStrip* m_pictures;
    PictureStrip* m_dithers;
    MatchingBar* m_matching;
    SongPanel* m_song;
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
