#include "platform/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <tuple>

namespace mazestep {
namespace {

void onBusError(int /*signal*/) {
    constexpr std::string_view message = "mazestep: the input file was cut short while it was being read\n";
    std::ignore = write(STDERR_FILENO, message.data(), message.size());
    _exit(2);
}

}  // namespace

void prepareProcess() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGBUS, onBusError);
    // A shell starts a background command with SIGINT ignored, but `kill -INT` should still end it.
    std::signal(SIGINT, SIG_DFL);
    // The number of a closed stream would go to the next file opened. This stand-in still fails when used.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool isTerminal(StandardStream stream) {
    return isatty(static_cast<int>(stream)) != 0;
}

}  // namespace mazestep
