#include "session/directors.hpp"

#include "session/session.hpp"

namespace mazestep {

Directors::Directors(Session& session) : session_(session) {
    for (const Puzzle* puzzle : puzzles()) {
        coaches_.push_back(puzzle->makeCoach(session));
        explainers_.push_back(puzzle->makeExplainer(session));
    }
}

Director& Directors::active() const {
    const Kind kind = session_.document().kind();
    if (session_.mode() == Mode::Explain) return explainer(kind);
    return coach(kind);
}

std::vector<Director*> Directors::all() const {
    std::vector<Director*> directors;
    directors.reserve(coaches_.size() + explainers_.size());
    for (const auto& coach : coaches_) directors.push_back(coach.get());
    for (const auto& explainer : explainers_) directors.push_back(explainer.get());
    return directors;
}

}  // namespace mazestep
