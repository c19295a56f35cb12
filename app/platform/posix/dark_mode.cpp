#include "platform/dark_mode.hpp"

namespace mazestep {

std::optional<bool> systemPrefersDark() {
    return std::nullopt;
}

}  // namespace mazestep
