#include "session/job.hpp"

#include <algorithm>
#include <chrono>
#include <new>
#include <system_error>
#include <utility>

#include "render/text.hpp"

namespace mazestep {

bool JobBoard::isIdle() const {
    return std::ranges::none_of(jobs_, &Job::isRunning);
}

std::optional<JobStatus> JobBoard::status() const {
    std::optional<JobStatus> last;
    for (const Job* job : jobs_)
        if (JobStatus status = job->status(); job->isRunning() && !status.text.isEmpty())
            last = std::move(status);
    return last;
}

void JobBoard::stopAll() {
    for (Job* job : jobs_)
        if (!job->status().text.isEmpty()) job->stop();
}

Job::Job(JobBoard& board) : board_(board) {
    board_.jobs_.push_back(this);
}

Job::~Job() {
    drop();
    std::erase(board_.jobs_, this);
    const std::scoped_lock lock(mutex_);
    isQuitting_ = true;
    wake_.notify_all();
}

void Job::start(const QString& label, Work work) {
    drop();
    try {
        if (!thread_.joinable()) thread_ = std::jthread([this] { serve(); });
    } catch (const std::system_error&) {
        // The system has no room for another thread's stack.
        post(currentId_, [this] { emit board_.failed(describeError(std::bad_alloc())); });
        return;
    }
    stop_ = {};
    isRunning_ = true;
    {
        const std::scoped_lock lock(mutex_);
        next_ = Task{currentId_, stop_.get_token(), std::move(work)};
        status_ = {label, std::nullopt};
    }
    wake_.notify_all();
    emit board_.started();
}

void Job::waitBriefly() {
    if (!isRunning_) return;
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, std::chrono::milliseconds(10), [this] { return !mail_.empty(); });
}

void Job::drop() {
    stop();
    isRunning_ = false;
    const std::scoped_lock lock(mutex_);
    ++currentId_;
    next_.reset();
    mail_.clear();
}

JobStatus Job::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Job::serve() {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return next_ || isQuitting_; });
        const std::optional<Task> task = std::exchange(next_, std::nullopt);
        lock.unlock();
        if (!task) return;
        run(*task);
    }
}

void Job::run(const Task& task) {
    const Context context{task.stop, [&](Delivery delivery) { post(task.id, std::move(delivery)); },
                          [&](JobStatus status) {
                              const std::scoped_lock lock(mutex_);
                              if (task.id == currentId_) status_ = std::move(status);
                          }};
    Delivery finish;
    try {
        finish = task.work(context);
    } catch (const std::exception& error) {
        finish = [this, cause = describeError(error)] { emit board_.failed(cause); };
    }
    post(task.id, [this, finish = std::move(finish)] {
        isRunning_ = false;
        if (finish) finish();
    });
}

void Job::post(std::uint64_t id, Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    if (id != currentId_) return;
    mail_.push_back(std::move(delivery));
    QMetaObject::invokeMethod(this, &Job::deliver, Qt::QueuedConnection);
    wake_.notify_all();
}

/// Deliveries are taken one at a time, since one may drop the rest.
void Job::deliver() {
    while (true) {
        std::unique_lock lock(mutex_);
        if (mail_.empty()) return;
        const Delivery delivery = std::move(mail_.front());
        mail_.pop_front();
        lock.unlock();
        delivery();
    }
}

}  // namespace mazestep
