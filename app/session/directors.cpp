#include "session/directors.hpp"

#include "session/session.hpp"

namespace mazestep {

Directors::Directors(Session& session) : session_(session) {
    for (const Puzzle* puzzle : puzzles()) coaches_.push_back(puzzle->makeCoach(session));
}

Director& Directors::active() const {
    return coach(session_.document().kind());
}

std::vector<Director*> Directors::all() const {
    std::vector<Director*> directors;
    directors.reserve(coaches_.size());
    for (const auto& coach : coaches_) directors.push_back(coach.get());
    return directors;
}

}  // namespace mazestep
