#pragma once

#include <memory>
#include <vector>

#include "window/modes/board_mode.hpp"

namespace mazestep {

/// Every mode, in the order of Mode.
class Modes {
public:
    explicit Modes(Session& session);

    const std::vector<std::unique_ptr<BoardMode>>& all() const { return modes_; }
    BoardMode& current() const { return *modes_[static_cast<std::size_t>(session_.mode())]; }

private:
    Session& session_;
    std::vector<std::unique_ptr<BoardMode>> modes_;
};

}  // namespace mazestep
