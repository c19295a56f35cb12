#pragma once

#include <QObject>
#include <QString>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <vector>

namespace mazestep {

class Job;

struct JobStatus {
    QString text;
    std::optional<double> share;  ///< how much is done, if that is known
};

/// Knows all jobs, for the status bar and for Esc.
class JobBoard : public QObject {
    Q_OBJECT
public:
    bool isIdle() const;
    /// The status of a running job that has a label, if there is one.
    std::optional<JobStatus> status() const;
    /// Stops the jobs that have a label.
    void stopAll();

signals:
    void started();
    void failed(const QString& cause);

private:
    friend class Job;
    std::vector<Job*> jobs_;
};

/// One background task at a time. Starting another drops the one before, with all that it has yet to deliver.
class Job : public QObject {
public:
    /// Runs on the interface thread, and always from its event queue.
    using Delivery = std::function<void()>;

    struct Context {
        std::stop_token stop;
        std::function<void(Delivery)> post;
        std::function<void(JobStatus)> report;
    };
    /// Runs on the job's thread, so it must own what it reads. An exception becomes JobBoard::failed.
    using Work = std::function<Delivery(const Context&)>;

    explicit Job(JobBoard& board);
    ~Job() override;

    /// With an empty label it is neither shown nor stopped by Esc.
    void start(const QString& label, Work work);
    /// Waits a few milliseconds for a delivery to be queued. Quick work then arrives before the next repaint,
    /// and never flickers as pending.
    void waitBriefly();
    /// Asks the task to end early; what it delivers still arrives.
    void stop() { stop_.request_stop(); }
    void drop();

    bool isRunning() const { return isRunning_; }
    JobStatus status() const;

private:
    struct Task {
        std::uint64_t id;
        std::stop_token stop;
        Work work;
    };

    void serve();
    void run(const Task& task);
    void post(std::uint64_t id, Delivery delivery);
    void deliver();

    JobBoard& board_;
    std::stop_source stop_;
    bool isRunning_ = false;

    mutable std::mutex mutex_;
    /// It waits on no stop token, since the semaphore behind that can miss its wake-up in MinGW's GCC 12.
    std::condition_variable wake_;
    bool isQuitting_ = false;
    std::uint64_t currentId_ = 0;
    std::optional<Task> next_;
    std::deque<Delivery> mail_;
    JobStatus status_;

    std::jthread thread_;  ///< last, so that it ends before what it uses
};

}  // namespace mazestep
