#pragma once

#include <QObject>

#include "session/run_plan.hpp"

namespace mazestep {

class Session;

/// Decides which run is shown of the current case. The session calls it only while there is a case of its
/// puzzle.
class Director : public QObject {
public:
    explicit Director(Session& session) : session_(session) {}

    virtual RunPlan plan() const = 0;
    /// Names the building of a slow run in the status bar. Esc then stops it, and the run must still be
    /// valid.
    virtual QString jobLabel() const { return {}; }
    /// The user clicked a cell to learn more about it.
    virtual void inspect(Cell /*cell*/) {}
    /// Starts the work that the session's state now calls for.
    virtual void update() {}
    /// The maze or the limits have changed, so what was worked out no longer holds.
    virtual void forgetResults() {}
    /// Another case is about to be shown, so the user's choices no longer hold either.
    virtual void leaveCase() {}

protected:
    Session& session() const { return session_; }

private:
    Session& session_;
};

}  // namespace mazestep
