#pragma once

#include <QObject>
#include <QString>
#include <cstddef>
#include <deque>
#include <functional>
#include <vector>

#include "session/edit/redraws.hpp"
#include "session/job.hpp"

namespace mazestep {

class Session;

/// Applies redraws in the order in which they were asked for, each as one undo step. A small maze changes at
/// once, and a large one by a job.
class RedrawQueue : public QObject {
    Q_OBJECT

public:
    explicit RedrawQueue(Session& session);

    /// The redraw is for the current case. The label names its job in the status bar.
    void add(const QString& label, Redraw redraw);
    bool isBusy() const { return !waiting_.empty(); }
    /// Calls `then` once all redraws are done, and never if they are cancelled.
    void whenDone(const std::function<void()>& then);
    void cancel();

signals:
    void busyChanged();

private:
    struct Waiting {
        QString label;
        Redraw redraw;
        std::size_t index = 0;
    };

    void startFirst();
    void finishFirst(const Maze& before, const Maze& after);

    Session& session_;
    std::deque<Waiting> waiting_;
    std::vector<std::function<void()>> afterwards_;
    std::size_t caseCount_ = 0;
    Job job_;
};

}  // namespace mazestep
