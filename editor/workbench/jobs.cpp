#include "editor/workbench/jobs.h"

#include <QPointer>

#include <algorithm>

namespace ww {

Jobs::~Jobs() {
    for (const Job& job : m_running)
        job.control->cancel();
    m_pool.waitForDone();
}

void Jobs::cancel(const QString& id) {
    if (!forget(id))
        return;
    emit runningChanged();
    emit cancelled(id);
}

bool Jobs::isRunning(const QString& id) const {
    return std::ranges::find(m_running, id, &Job::id) != m_running.end();
}

void Jobs::launch(const QString& id, const QString& title, QObject* owner, Task task) {
    forget(id);
    const auto control = std::make_shared<JobControl>();
    m_running.push_back({id, title, control});
    // Long jobs must not keep the short ones that follow each edit waiting.
    m_pool.setMaxThreadCount(std::max(m_pool.maxThreadCount(), static_cast<int>(m_running.size()) + 1));
    m_pool.start([this, control, owner = QPointer(owner), task = std::move(task)] {
        if (control->cancelled())
            return;
        const auto deliver = [this, control, owner, finish = task(*control)] {
            const auto job = std::ranges::find(m_running, control, &Job::control);
            if (job == m_running.end())
                return;
            m_running.erase(job);
            if (owner && !control->cancelled())
                finish();
            emit runningChanged();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
    emit runningChanged();
}

bool Jobs::forget(const QString& id) {
    const auto job = std::ranges::find(m_running, id, &Job::id);
    if (job == m_running.end())
        return false;
    job->control->cancel();
    m_running.erase(job);
    return true;
}

}  // namespace ww
