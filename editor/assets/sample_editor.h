#pragma once

#include "tools/assets/listing.h"
#include "tools/assets/sample_edits.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace ww {

class SampleView;
class Workbench;

/// Trims, fades and normalises a digitized sound, and makes its AdLib and speaker versions.
class SampleEditor : public QWidget {
public:
    explicit SampleEditor(Workbench& workbench);

    void showEntry(const AssetEntry& entry);

private:
    QPushButton* addEdit(const char* name, const QString& text, const QString& help,
                         std::function<Bytes(ByteView, SampleRange)> edit);
    void showSelection();
    void listEffects();
    void derive();

    Workbench& m_workbench;
    AssetPlace m_place;
    SampleView* m_view;
    QSpinBox* m_from;
    QSpinBox* m_to;
    QComboBox* m_effect;
    QPushButton* m_derive;
    std::vector<QPushButton*> m_needSelection;
};

}  // namespace ww
