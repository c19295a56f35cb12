#include "platform/failure.hpp"

namespace mazestep {

std::string causeOf(const std::system_error& error) {
    // The portable condition has the same words on every system.
    return error.code().default_error_condition().message();
}

}  // namespace mazestep
