#pragma once

#include "editor/definitions/entry_table.h"
#include "editor/forms/field_form.h"
#include "tests/editor/play/play_driver.h"

#include <QLabel>

namespace ww::test {

/// Works one form by mouse and keys.
class FormDriver {
public:
    explicit FormDriver(QWidget& form) : m_form(form) {}

    /// Throws unless the form shows the field.
    template <typename Widget>
    [[nodiscard]] Widget& input(const QString& key) const {
        return EditorDriver::child<Widget>(editorOf(key));
    }
    [[nodiscard]] bool shows(const QString& key) const;
    /// Types over a text or number, and presses Enter. `box` counts the numbers of a field that has several.
    void type(const QString& key, const QString& words, int box = 0) const;
    /// Picks from a drop-down list, or ticks an item of a menu.
    void pick(const QString& key, const QString& label) const;
    void toggle(const QString& key) const;
    void reset(const QString& key) const;
    [[nodiscard]] bool isBold(const QString& key) const;
    [[nodiscard]] QString mistake() const { return EditorDriver::child<QLabel>(m_form, "mistake").text(); }

private:
    [[nodiscard]] QWidget& editorOf(const QString& key) const;

    QWidget& m_form;
};

/// The editor and its definitions window.
class DefinitionsDriver : public PlayDriver {
public:
    /// On the starter game's art, with these maps and this definitions file.
    explicit DefinitionsDriver(const std::string& json = {}, std::vector<Map> maps = {twoRooms()});
    explicit DefinitionsDriver(Project project) : PlayDriver(std::move(project)) {}

    /// The window with this object name, which must be showing. It is given the keyboard.
    [[nodiscard]] static QWidget& shownWindow(const QString& name = "definitions");
    /// Presses Ctrl+D in the main window if need be, clicks a list, and searches it.
    void open(const QString& list, const QString& search = {});
    template <typename Widget>
    [[nodiscard]] static Widget& part(const QString& name = {}) {
        return child<Widget>(shownWindow(), name);
    }
    [[nodiscard]] static FormDriver form() { return FormDriver(part<FieldForm>("entryForm")); }
    /// Clicks the tab of states or steps, and a row of it.
    FormDriver openPart(const QString& name);
    /// Presses Ctrl+N, and gives a name.
    void addLikeThis(const QString& name);
    void giveName(const std::function<void()>& open, const QString& name);
    /// Clicks a button of the toolbar.
    static void command(const QString& id);

    [[nodiscard]] const Definitions& rules() { return document().definitions(); }
    [[nodiscard]] QString json() { return text(document().project().definitionsJson()); }
    [[nodiscard]] int steps() { return document().undoStack().index(); }
    template <typename Info>
    [[nodiscard]] const Info& info(const EntryKey& key) {
        if (!isDefined(rules(), key))
            throw std::runtime_error("There is no entry " + key.id);
        return Subject{rules(), key}.as<Info>();
    }
    [[nodiscard]] const ActorInfo& actor(const std::string& id) { return info<ActorInfo>({EntryList::Actors, id}); }
};

/// The rows that are showing, each as its cells with bars between.
[[nodiscard]] QStringList rowsOf(const QTreeWidget& table);
/// Clicks the first row that starts with these words.
void clickRow(QTreeWidget& table, const QString& start, Qt::KeyboardModifiers modifiers = {});
void clickMenuItem(const QString& label);
/// As EditorDriver::screenshot, for any window.
void photograph(QWidget& window, const QString& name);

}  // namespace ww::test
