#include "mazestep/message.hpp"

namespace mazestep {

std::string Message::text() const {
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < arguments.size()) {
            result += arguments[argument];
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

}  // namespace mazestep
