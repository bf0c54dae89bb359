#pragma once

#include "tools/assets/effect_instrument.h"

#include <QWidget>

#include <functional>

namespace ww {

/// The two operators of an AdLib effect, side by side.
class InstrumentEditor : public QWidget {
public:
    /// Called with the changed effect, and what was changed, at each movement of a control.
    using Changed = std::function<void(const Asset& effect, const QString& what)>;

    explicit InstrumentEditor(Changed changed);

    void showEffect(const Asset& effect);

private:
    QWidget* makeControl(FmOperator which, const InstrumentSetting& setting);

    Changed m_changed;
    Asset m_effect;
    std::vector<std::function<void()>> m_refreshers;
};

}  // namespace ww
