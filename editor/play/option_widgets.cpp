#include "editor/play/option_widgets.h"

#include "editor/play/play_controller.h"
#include "editor/workbench/actions.h"

#include <QActionGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QWidgetAction>

namespace ww {
namespace {

constexpr int kOptionsMenuGroup = 60;

QString menuPathOf(OptionGroup group) {
    const std::string_view name = kOptionGroupNames[static_cast<std::size_t>(group)];
    return group == OptionGroup::Game ? "Play" : "Play/" + QString::fromUtf8(name);
}

void chooseOption(const PlayOption& option, int choice, PlayController& controller) {
    PlaySettings settings = controller.settings();
    option.set(settings, choice);
    controller.setSettings(std::move(settings));
}

/// Calls `show` with the option's choice, or -1, now and after every change.
void followOption(const PlayOption& option, PlayController& controller, QObject* owner, std::function<void(int)> show) {
    const auto update = [&option, &controller, show = std::move(show)] {
        show(option.get(controller.settings()).value_or(-1));
    };
    update();
    QObject::connect(&controller, &PlayController::settingsChanged, owner, update);
}

QAction* addChoiceCommand(Actions& actions, const ActionSpec& spec, const PlayOption& option, int choice,
                          PlayController& controller) {
    QAction* action = actions.add(spec, [&option, &controller, choice] {
        const bool turnsOff = option.kind == PlayOption::Kind::Switch && option.get(controller.settings()) == choice;
        chooseOption(option, turnsOff ? 0 : choice, controller);
    });
    action->setCheckable(true);
    followOption(option, controller, action, [action, choice](int chosen) { action->setChecked(chosen == choice); });
    return action;
}

void addScale(QMenu& menu, const PlayOption& option, PlayController& controller) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(QString::fromStdString(option.id));
    slider->setAccessibleName(QString::fromStdString(option.label));
    slider->setMaximum(static_cast<int>(option.choices.size()) - 1);
    slider->setPageStep(2);
    slider->setFixedWidth(110);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(28, 3, 10, 3);
    layout->addWidget(new QLabel(slider->accessibleName()), 1);
    layout->addWidget(slider);
    row->setFocusProxy(slider);
    row->setFocusPolicy(Qt::TabFocus);
    auto* action = new QWidgetAction(&menu);
    action->setDefaultWidget(row);
    menu.addAction(action);

    followOption(option, controller, slider, [slider](int chosen) { slider->setValue(chosen); });
    QObject::connect(slider, &QSlider::valueChanged, &controller,
                     [&option, &controller](int choice) { chooseOption(option, choice, controller); });
}

}  // namespace

QMenu* optionMenu(Actions& actions, OptionGroup group) {
    return actions.menu(menuPathOf(group), kOptionsMenuGroup);
}

void addOptionCommands(Actions& actions, PlayController& controller) {
    for (const PlayOption& option : playOptions()) {
        QMenu* menu = optionMenu(actions, option.group);
        const ActionSpec spec{.id = "play." + QString::fromStdString(option.id),
                              .text = QString::fromStdString(option.label),
                              .menu = menuPathOf(option.group),
                              .group = kOptionsMenuGroup,
                              .help = QString::fromStdString(option.help)};
        if (option.kind == PlayOption::Kind::Switch) {
            addChoiceCommand(actions, spec, option, 1, controller);
        } else if (option.kind == PlayOption::Kind::Scale) {
            addScale(*menu, option, controller);
        } else {
            const QString path = spec.menu + '/' + spec.text;
            auto* choices = new QActionGroup(actions.menu(path, kOptionsMenuGroup));
            for (int choice = 0; choice < std::ssize(option.choices); ++choice) {
                const ActionSpec one{.id = spec.id + '.' + QString::fromStdString(option.choices[choice].id),
                                     .text = QString::fromStdString(option.choices[choice].label),
                                     .menu = path,
                                     .help = spec.help};
                choices->addAction(addChoiceCommand(actions, one, option, choice, controller));
            }
        }
    }
}

QComboBox* makeOptionBox(const PlayOption& option, PlayController& controller) {
    auto* box = new QComboBox;
    box->setObjectName(QString::fromStdString(option.id));
    box->setAccessibleName(QString::fromStdString(option.label));
    box->setToolTip(QString::fromStdString(option.label + ": " + option.help));
    box->setPlaceholderText(PlayController::tr("Custom"));
    // A click must leave the keys with the map or the game.
    box->setFocusPolicy(Qt::TabFocus);
    for (const PlayOption::Choice& choice : option.choices)
        box->addItem(QString::fromStdString(choice.label));
    followOption(option, controller, box, [box](int chosen) { box->setCurrentIndex(chosen); });
    QObject::connect(box, &QComboBox::activated, &controller,
                     [&option, &controller](int choice) { chooseOption(option, choice, controller); });
    return box;
}

}  // namespace ww
