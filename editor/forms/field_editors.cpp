#include "editor/forms/field_editors.h"

#include "editor/forms/picture_picker.h"
#include "editor/workbench/icons.h"
#include "editor/workbench/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace ww {
namespace {

/// Decides between an input and the window's shortcuts, and returns whether it has.
bool settleShortcut(QWidget& input, QKeyEvent& key) {
    auto* text = qobject_cast<QLineEdit*>(&input);
    text = text ? text : input.findChild<QLineEdit*>();
    if (!text)
        return false;
    // With nothing typed, undo and redo are the document's.
    if (!text->isModified())
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    // A command such as Save or Play must find what has been typed already made.
    const bool isModifier = key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_Alt;
    const bool isCommand = (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35) ||
                           (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) && !isModifier);
    static_cast<QObject&>(input).event(&key);
    if (isCommand && !key.isAccepted()) {
        input.clearFocus();
        input.setFocus();
    }
    return true;
}

class InputRow : public FieldEditor {
public:
    InputRow(Field field, Commit commit)
        : m_field(std::move(field)), m_commit(std::move(commit)), m_row(new QHBoxLayout(this)) {
        m_row->setContentsMargins({});
        m_row->setSpacing(4);
    }

protected:
    template <typename Input>
    Input* add(Input* input, int stretch = 1) {
        m_row->addWidget(input, stretch);
        input->setAccessibleName(toQString(m_field.label));
        input->setFocusPolicy(Qt::StrongFocus);
        input->installEventFilter(this);
        if (!focusProxy())
            setFocusProxy(input);
        return input;
    }

    QSpinBox* addSpinBox() {
        QSpinBox* box = add(new QSpinBox);
        box->setRange(m_field.least, m_field.most);
        box->setKeyboardTracking(false);
        box->setMinimumWidth(56);
        if (m_field.least < 0)
            box->setSpecialValueText(tr("None"));
        return box;
    }

    static void showNumber(QSpinBox& box, int number) {
        const QSignalBlocker quiet(box);
        box.setValue(number);
        box.findChild<QLineEdit*>()->setModified(false);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        // Scrolling the form must not change what passes under the pointer.
        if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
            event->ignore();
            return true;
        }
        return event->type() == QEvent::ShortcutOverride &&
               settleShortcut(*static_cast<QWidget*>(watched), *static_cast<QKeyEvent*>(event));
    }

    const Field m_field;
    const Commit m_commit;

private:
    QHBoxLayout* m_row;
};

class TextEditor final : public InputRow {
public:
    TextEditor(const Field& field, Commit commit) : InputRow(field, std::move(commit)), m_text(add(new QLineEdit)) {
        connect(m_text, &QLineEdit::editingFinished, this, [this] {
            if (m_text->isModified())
                m_commit(m_text->text().trimmed().toStdString());
        });
    }

    void showValue(const FieldValue& value, const std::vector<Choice>& /*choices*/) override {
        m_text->setText(toQString(std::get<std::string>(value)));
        m_text->setCursorPosition(0);
    }

private:
    QLineEdit* m_text;
};

class NumberEditor final : public InputRow {
public:
    NumberEditor(const Field& field, Commit commit) : InputRow(field, std::move(commit)), m_box(addSpinBox()) {
        connect(m_box, &QSpinBox::valueChanged, this, [this](int number) { m_commit(number); });
    }

    void showValue(const FieldValue& value, const std::vector<Choice>& /*choices*/) override {
        showNumber(*m_box, std::get<int>(value));
    }

private:
    QSpinBox* m_box;
};

class FlagEditor final : public InputRow {
public:
    FlagEditor(const Field& field, Commit commit) : InputRow(field, std::move(commit)), m_box(add(new QCheckBox)) {
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { m_commit(on); });
    }

    void showValue(const FieldValue& value, const std::vector<Choice>& /*choices*/) override {
        m_box->setChecked(std::get<bool>(value));
    }

private:
    QCheckBox* m_box;
};

class OneOfEditor final : public InputRow {
public:
    OneOfEditor(const Field& field, Commit commit) : InputRow(field, std::move(commit)), m_box(add(new QComboBox)) {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->setMinimumContentsLength(4);
        m_box->setMaxVisibleItems(20);
        connect(m_box, &QComboBox::activated, this, [this](int row) { m_commit(FieldValue(m_choices[row].value)); });
    }

    void showValue(const FieldValue& value, const std::vector<Choice>& choices) override {
        std::vector<Choice> offered = choices;
        if (std::ranges::count(offered, value, &Choice::value) == 0)
            offered.push_back({value, describeValue(m_field, value, {})});
        if (std::exchange(m_choices, offered) != offered) {
            m_box->clear();
            for (const Choice& choice : offered)
                m_box->addItem(toQString(choice.label));
        }
        m_box->setCurrentIndex(static_cast<int>(std::ranges::find(offered, value, &Choice::value) - offered.begin()));
    }

private:
    QComboBox* m_box;
    std::vector<Choice> m_choices;
};

class SomeOfEditor final : public InputRow {
public:
    SomeOfEditor(const Field& field, Commit commit)
        : InputRow(field, std::move(commit)), m_button(add(new QPushButton)) {
        auto* menu = new QMenu(this);
        m_button->setMenu(menu);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_button->setStyleSheet("QPushButton { text-align: left; padding: 3px 6px }");
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            for (const Choice& choice : m_choices) {
                QAction* item = menu->addAction(withoutMnemonics(toQString(choice.label)), this,
                                                [this, choice] { m_commit(withChoiceToggled(m_value, choice.value)); });
                item->setCheckable(true);
                item->setChecked(includesChoice(m_value, choice.value));
            }
        });
    }

    void showValue(const FieldValue& value, const std::vector<Choice>& choices) override {
        m_value = value;
        m_choices = choices;
        showSummary();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showSummary(); }

private:
    void showSummary() {
        const QString summary = toQString(describeValue(m_field, m_value, m_choices));
        m_button->setText(withoutMnemonics(fontMetrics().elidedText(summary, Qt::ElideRight, width() - 30)));
    }

    QPushButton* m_button;
    FieldValue m_value;
    std::vector<Choice> m_choices;
};

class BySkillEditor final : public InputRow {
public:
    BySkillEditor(const Field& field, Commit commit) : InputRow(field, std::move(commit)) {
        for (int skill = 0; skill <= kHardestSkill; ++skill) {
            QSpinBox* box = m_boxes.emplace_back(addSpinBox());
            box->setAccessibleName(tr("%1 on skill %2").arg(toQString(field.label)).arg(skill));
            box->setToolTip(tr("On skill %1").arg(skill));
            connect(box, &QSpinBox::valueChanged, this, [this] {
                std::vector<int> numbers(m_boxes.size());
                std::ranges::transform(m_boxes, numbers.begin(), &QSpinBox::value);
                m_commit(numbers);
            });
        }
    }

    void showValue(const FieldValue& value, const std::vector<Choice>& /*choices*/) override {
        for (std::size_t skill = 0; skill < m_boxes.size(); ++skill)
            showNumber(*m_boxes[skill], std::get<std::vector<int>>(value)[skill]);
    }

private:
    std::vector<QSpinBox*> m_boxes;
};

class PictureEditor final : public InputRow {
public:
    PictureEditor(const Field& field, const Document& document, Commit commit)
        : InputRow(field, std::move(commit)),
          m_document(document),
          m_box(addSpinBox()),
          m_button(add(new QToolButton, 0)) {
        m_button->setAccessibleName(tr("Choose: %1").arg(toQString(field.label)));
        m_button->setToolTip(tr("Choose from all of them"));
        m_button->setIconSize({18, 18});
        if (field.type != FieldType::Colour) {
            m_button->setText(tr("Choose…"));
            m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        connect(m_box, &QSpinBox::valueChanged, this, [this](int number) { m_commit(number); });
        connect(m_button, &QToolButton::clicked, this, [this] {
            // Another program's change may take this form away while the picker is up.
            const QPointer<QWidget> alive = this;
            if (const auto number = pickPicture(*window(), m_document, m_field.type, m_box->value()); number && alive)
                m_commit(*number);
        });
    }

    void showValue(const FieldValue& value, const std::vector<Choice>& /*choices*/) override {
        const int number = std::get<int>(value);
        showNumber(*m_box, number);
        m_button->setIcon(number < 0 ? themedIcon("images")
                                     : iconOfPicture(pictureOfNumber(m_document, m_field.type, number)));
    }

private:
    const Document& m_document;
    QSpinBox* m_box;
    QToolButton* m_button;
};

}  // namespace

FieldEditor* makeFieldEditor(const Field& field, const Document& document, FieldEditor::Commit commit) {
    switch (field.type) {
    case FieldType::Text: return new TextEditor(field, std::move(commit));
    case FieldType::Number: return new NumberEditor(field, std::move(commit));
    case FieldType::Flag: return new FlagEditor(field, std::move(commit));
    case FieldType::OneOf: return new OneOfEditor(field, std::move(commit));
    case FieldType::SomeOf: return new SomeOfEditor(field, std::move(commit));
    case FieldType::BySkill: return new BySkillEditor(field, std::move(commit));
    case FieldType::Sprite:
    case FieldType::WallPage:
    case FieldType::Colour: break;
    }
    return new PictureEditor(field, document, std::move(commit));
}

}  // namespace ww
