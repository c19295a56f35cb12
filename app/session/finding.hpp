#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <utility>

#include "session/session.hpp"

namespace mazestep {

/// The answer to one question at a time, worked out in the background. The session is refreshed when it
/// arrives.
template <typename Question, typename Result>
class Finding {
public:
    explicit Finding(Session& session) : session_(session), job_(session.jobs()) {}

    /// Does nothing if this is the question that was asked last. `work` must own what it reads.
    void ask(const Question& question, const QString& label,
             std::function<Result(const std::stop_token&)> work) {
        if (question_ == std::make_optional(question)) return;
        forget();
        question_ = std::make_optional(question);
        job_.start(label, [this, work = std::move(work)](const Job::Context& context) {
            Result result = work(context.stop);
            return [this, result = std::move(result), stopped = context.stop.stop_requested()] {
                result_.emplace(result);
                wasStopped_ = stopped;
                session_.refresh(Change::Direction);
            };
        });
        if (!session_.playback().isPlaying()) job_.waitBriefly();
    }

    /// Absent until it has arrived.
    const std::optional<Result>& result() const { return result_; }
    bool wasStopped() const { return wasStopped_; }

    void forget() {
        job_.drop();
        question_.reset();
        result_.reset();
        wasStopped_ = false;
    }
    /// Keeps only a result that is whole.
    void abandon() {
        if (!result_ || wasStopped_) forget();
    }

private:
    Session& session_;
    std::optional<Question> question_;
    std::optional<Result> result_;
    bool wasStopped_ = false;
    Job job_;
};

}  // namespace mazestep
