#pragma once

#include "tools/definitions/code_uses.h"
#include "tools/definitions/definitions_file.h"

#include <QWidget>

class QLabel;
class QSlider;
class QTabWidget;

namespace ww {

class EntryPreview;
class FieldForm;
class PartsPane;
class UsesView;
class Workbench;

/// All about the selected entries: their form, states or steps, preview and uses.
class EntryPane : public QWidget {
public:
    /// `showEntry` is called when the user follows a use to another entry.
    EntryPane(Workbench& workbench, std::function<void(const EntryKey&)> showEntry);

    void showEntries(const DefinitionsFile& file, const CodeUses& uses, const std::vector<EntryKey>& keys);
    /// Brings the entry's own form to the front.
    FieldForm& shownForm();
    void finishEditing();

private:
    [[nodiscard]] QString originOf(const EntryKey& key) const;
    void showPreview();

    Workbench& m_workbench;
    std::optional<DefinitionsFile> m_file;
    std::optional<EntryKey> m_key;
    QLabel* m_title;
    QLabel* m_origin;
    QTabWidget* m_tabs;
    FieldForm* m_form;
    PartsPane* m_parts;
    EntryPreview* m_preview;
    QSlider* m_side;
    UsesView* m_uses;
    bool m_isShowing = false;
};

/// Such as "300" or "300–303".
[[nodiscard]] QString rangeOfCodes(const std::vector<Code>& codes);

}  // namespace ww
