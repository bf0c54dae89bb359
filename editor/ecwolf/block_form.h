#pragma once

#include "formats/ecwolf/fields.h"

#include <QWidget>

#include <functional>

class QFormLayout;

namespace ww {

/// A form for the fields of one block of UWMF. Each editor is named after its key. Fields that it has no row for stay.
class BlockForm final : public QWidget {
public:
    /// `edited` is told of each change that the user makes.
    explicit BlockForm(std::function<void(const Fields&)> edited);

    /// One of some names, or any other that is typed. `picture` may give each an icon.
    void addName(const QString& label, const std::string& key, std::function<QIcon(const QString&)> picture = {});
    void addNumber(const QString& label, const std::string& key, double least, double most, double usual = 0,
                   int decimals = 0);
    /// Several check boxes in a row, each with its key and its text.
    void addFlags(const QString& label, const std::vector<std::pair<std::string, QString>>& flags, bool usual = false);

    void setNames(const std::string& key, const QStringList& names);
    /// A row with no label is hidden.
    void relabel(const std::string& key, const QString& label);
    void showFields(Fields fields);

private:
    void set(const std::string& key, const std::string& literal);

    std::function<void(const Fields&)> m_edited;
    QFormLayout* m_form;
    Fields m_fields;
    std::vector<std::function<void()>> m_refreshers;
    bool m_isShowing = false;
};

}  // namespace ww
