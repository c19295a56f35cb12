#include "platform/terminal.hpp"

#include "platform/windows/calls.hpp"

namespace mazestep {

void prepareProcess() {
    // The window's program gets no console of its own, so --help and errors would go nowhere.
    if (handleOf(StandardStream::Errors) == nullptr) AttachConsole(ATTACH_PARENT_PROCESS);
}

bool isTerminal(StandardStream stream) {
    DWORD mode = 0;
    if (!GetConsoleMode(handleOf(stream), &mode)) return false;
    return stream == StandardStream::Input ||
           SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

}  // namespace mazestep
