#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>

namespace ww {

/// A job's link to the window. Safe to use from any thread.
class JobControl {
public:
    /// For handing to the Qt-free layers.
    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }
    [[nodiscard]] bool cancelled() const { return m_stop.stop_requested(); }
    void cancel() { m_stop.request_stop(); }

    /// From 0 to 1. Until a job reports, its bar only shows that it is busy.
    void report(double fraction) { m_progress = fraction; }
    [[nodiscard]] double progress() const { return m_progress; }

private:
    std::stop_source m_stop;
    std::atomic<double> m_progress = -1;
};

/// Runs work off the UI thread. The work must own all that it reads: capture copies and shared pointers.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Job {
        QString id;
        QString title;
        std::shared_ptr<JobControl> control;
    };

    Jobs() = default;
    /// Cancels every job and waits for it.
    ~Jobs() override;

    /// Calls `work(JobControl&)` on another thread, and then `done(result)` on this one, unless the job was cancelled
    /// or `owner` has gone. An earlier job with the same id is stale, and is cancelled. A job with a title shows
    /// its progress and a Cancel button in the status bar.
    template <typename Work, typename Done>
    void start(const QString& id, const QString& title, QObject* owner, Work work, Done done) {
        using Value = std::invoke_result_t<Work&, JobControl&>;
        launch(id, title, owner, [work = std::move(work), done = std::move(done)](JobControl& control) mutable {
            auto value = std::make_shared<Value>(work(control));
            return std::function<void()>([value, done]() mutable { done(std::move(*value)); });
        });
    }

    void cancel(const QString& id);
    [[nodiscard]] bool isRunning(const QString& id) const;
    /// Those whose results are still wanted, oldest first.
    [[nodiscard]] const std::vector<Job>& running() const { return m_running; }

signals:
    void runningChanged();
    void cancelled(const QString& id);

private:
    /// Does the work, and returns what is left to do on the UI thread.
    using Task = std::function<std::function<void()>(JobControl&)>;

    void launch(const QString& id, const QString& title, QObject* owner, Task task);
    bool forget(const QString& id);

    std::vector<Job> m_running;
    QThreadPool m_pool;
};

}  // namespace ww
