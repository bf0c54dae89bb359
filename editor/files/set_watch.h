#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

class QLabel;
class QLockFile;

namespace ww {

class Workbench;

/// Notices what others do to the open set: another editor having it open, and another program changing its files.
class SetWatch : public QObject {
    Q_OBJECT

public:
    explicit SetWatch(Workbench& workbench);
    ~SetWatch() override;

    /// Whether another editor opened the set first and still has it.
    [[nodiscard]] bool isOpenElsewhere();
    /// The names of the files that are no longer as they were read or saved.
    [[nodiscard]] QStringList changedFiles() const;

protected:
    /// Looks at the files whenever the user comes back to the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followProject();
    void offerReload();

    Workbench& m_workbench;
    QLabel* m_notice;
    std::unique_ptr<QLockFile> m_claim;
    QString m_claimPath;
    bool m_hasOffered = false;
};

void installSetWatch(Workbench& workbench);

}  // namespace ww
