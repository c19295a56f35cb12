#include "platform/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <string_view>
#include <tuple>

namespace mazestep {
namespace {

std::atomic<int> deferrals = 0;
std::atomic<int> pendingSignal = 0;

void dieOf(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void onInterrupt(int signal) {
    pendingSignal = signal;
    if (deferrals == 0) dieOf(signal);
}

void onBusError(int /*signal*/) {
    constexpr std::string_view message = "mazestep: the input file was cut short while it was being read\n";
    std::ignore = write(STDERR_FILENO, message.data(), message.size());
    _exit(2);
}

}  // namespace

void installSignalHandlers() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGBUS, onBusError);
    std::signal(SIGCHLD, SIG_DFL);  // if inherited as ignored, children could not be waited for
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, onInterrupt) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);  // nohup
}

DeferredInterrupts::DeferredInterrupts() {
    ++deferrals;
}

DeferredInterrupts::~DeferredInterrupts() {
    if (--deferrals == 0 && isPending()) dieOf(pendingSignal);
}

bool DeferredInterrupts::isPending() {
    return pendingSignal != 0;
}

}  // namespace mazestep
