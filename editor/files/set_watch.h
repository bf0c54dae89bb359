#pragma once

#include <QObject>

#include <memory>

class QLabel;
class QLockFile;

namespace ww {

class SetFiles;
class Workbench;

/// Notices what others do to the open set: another editor having it open, and another program changing its files.
class SetWatch : public QObject {
    Q_OBJECT

public:
    SetWatch(Workbench& workbench, SetFiles& files);
    ~SetWatch() override;

protected:
    /// Looks at the files whenever the user comes back to the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Whether another editor opened the set first and still has it.
    [[nodiscard]] bool isOpenElsewhere();
    void followProject();
    void offerReload();

    Workbench& m_workbench;
    SetFiles& m_files;
    QLabel* m_notice;
    std::unique_ptr<QLockFile> m_claim;
    QString m_claimPath;
    bool m_hasOffered = false;
};

void installSetWatch(Workbench& workbench, SetFiles& files);

}  // namespace ww
