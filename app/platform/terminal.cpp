#include "platform/terminal.hpp"

#include <system_error>

namespace mazestep {

void writeToErrors(std::string_view text) {
    try {
        NativeFile(StandardStream::Errors).write(text);
    } catch (const std::system_error&) {
        return;
    }
}

}  // namespace mazestep
