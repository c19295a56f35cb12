#include "platform/posix/descendants.hpp"

#include <unistd.h>

#if defined(__linux__)
#include <sys/prctl.h>
#elif defined(__APPLE__)
#include <libproc.h>
#include <mach/mach_time.h>
#endif

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace mazestep {

#if defined(__linux__)

void adoptOrphans() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

std::vector<pid_t> childrenOf(pid_t parent) {
    std::vector<pid_t> children;
    std::error_code error;
    std::filesystem::directory_iterator thread("/proc/" + std::to_string(parent) + "/task", error);
    for (; !error && thread != std::filesystem::directory_iterator(); thread.increment(error)) {
        std::ifstream list(thread->path() / "children");
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

namespace {

DescendantsSample sampleOf(pid_t process) {
    const std::string folder = "/proc/" + std::to_string(process);
    DescendantsSample sample;
    std::ifstream status(folder + "/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmRSS:")) sample.memoryBytes = std::stoull(line.substr(6)) * 1024;
        if (line.starts_with("VmStk:")) sample.stackBytes = std::stoull(line.substr(6)) * 1024;
    }

    // Field 2 is a name in brackets. Fields 14 to 17 are its own times, and those of its ended children.
    std::ifstream stat(folder + "/stat");
    std::string line;
    std::getline(stat, line, '\0');
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    std::string field;
    for (int number = 3; number <= 17 && fields >> field; ++number)
        if (number >= 14)
            sample.processorSeconds += std::stod(field) / static_cast<double>(sysconf(_SC_CLK_TCK));
    return sample;
}

}  // namespace

#elif defined(__APPLE__)

void adoptOrphans() {}

std::vector<pid_t> childrenOf(pid_t parent) {
    std::vector<pid_t> children(1024);
    const int count =
        proc_listchildpids(parent, children.data(), static_cast<int>(children.size() * sizeof(pid_t)));
    children.resize(static_cast<std::size_t>(std::max(count, 0)));
    return children;
}

namespace {

DescendantsSample sampleOf(pid_t process) {
    proc_taskinfo task{};
    mach_timebase_info_data_t tick{};
    if (proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) <= 0 || mach_timebase_info(&tick) != 0)
        return {};
    const auto ticks = static_cast<double>(task.pti_total_user + task.pti_total_system);
    return {.processorSeconds = ticks * tick.numer / tick.denom / 1e9, .memoryBytes = task.pti_resident_size};
}

}  // namespace

#else

void adoptOrphans() {}

std::vector<pid_t> childrenOf(pid_t /*parent*/) {
    return {};
}

namespace {

DescendantsSample sampleOf(pid_t /*process*/) {
    return {};
}

}  // namespace

#endif

DescendantsSample sampleDescendants() {
    DescendantsSample total;
    for (std::vector<pid_t> pending = childrenOf(getpid()); !pending.empty();) {
        const pid_t process = pending.back();
        pending.pop_back();
        const DescendantsSample sample = sampleOf(process);
        total.processorSeconds += sample.processorSeconds;
        total.memoryBytes += sample.memoryBytes;
        total.stackBytes = std::max(total.stackBytes, sample.stackBytes);
        for (const pid_t child : childrenOf(process)) pending.push_back(child);
    }
    return total;
}

}  // namespace mazestep
