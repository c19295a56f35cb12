#pragma once

#include <QObject>
#include <optional>

#include "judge/check.hpp"
#include "session/session.hpp"

namespace mazestep {

/// Judges the user's attempt, and works out the best way on from it.
class Coach : public QObject {
    Q_OBJECT
public:
    explicit Coach(Session& session);

    /// On the claimed answer, once known.
    const std::optional<CaseCheck>& verdict() const { return verdict_; }
    /// The fewest tilts after those played, once known.
    const std::optional<TiltSolution>& rest() const { return rest_; }

signals:
    void changed();

private:
    struct Question {
        Maze maze;
        std::string text;
        TiltLimits limits;
        friend bool operator==(const Question&, const Question&) = default;
    };

    void judgeClaim();
    void searchRest();

    Session& session_;
    std::optional<Question> judged_;
    std::optional<Question> searched_;
    std::optional<CaseCheck> verdict_;
    std::optional<TiltSolution> rest_;
    Job verdictJob_;
    Job restJob_;
};

}  // namespace mazestep
