#pragma once

#include <memory>
#include <vector>

#include "session/coach.hpp"
#include "session/explainer.hpp"

namespace mazestep {

/// Every puzzle's directors. They live as long as the session, so that panels can refer to them.
class Directors {
public:
    explicit Directors(Session& session);

    Coach& coach(Kind kind) const { return *coaches_[static_cast<std::size_t>(kind)]; }
    Explainer& explainer(Kind kind) const { return *explainers_[static_cast<std::size_t>(kind)]; }
    /// The one in charge of the open document in the current mode.
    Director& active() const;
    std::vector<Director*> all() const;

private:
    Session& session_;
    std::vector<std::unique_ptr<Coach>> coaches_;
    std::vector<std::unique_ptr<Explainer>> explainers_;
};

}  // namespace mazestep
