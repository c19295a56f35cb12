#include "platform/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"

namespace mazestep {
namespace {

[[noreturn]] void failToStart(const std::string& program, int error) {
    const std::string name = printable(program);
    const bool exists = access(program.c_str(), F_OK) == 0;
    if (error == ENOENT && exists && program.find('/') == std::string::npos)
        throw Failure(
            Phrase::tr("cannot start %1: it is not on the PATH; write ./%1 for the file here").with(name));
    if (error == ENOENT && exists)
        throw Failure(Phrase::tr("cannot start %1: the interpreter on its #! line is missing").with(name));
    if (error == ENOEXEC || (error == EACCES && exists))
        throw Failure(
            Phrase::tr("cannot start %1: %2; compile it, make it executable or name its interpreter first")
                .with(name, std::strerror(error)));
    throw Failure(Phrase::tr("cannot start %1: %2").with(name, std::strerror(error)));
}

/// Returns the child's end.
Descriptor connect(Descriptor& ours, bool weWrite, const std::string& program) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) failToStart(program, errno);
    ours = Descriptor(ends[weWrite ? 1 : 0]);
    fcntl(ours.number(), F_SETFL, O_NONBLOCK);
    return Descriptor(ends[weWrite ? 0 : 1]);
}

std::vector<pid_t> ownChildren() {
    std::vector<pid_t> children;
    std::error_code error;
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", error)) {
        std::ifstream list(thread.path() / "children");
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

int killAndReap(pid_t id) {
    kill(id, SIGKILL);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command) : olderChildren_(ownChildren()) {
    const std::string& program = command.at(0);
    const std::array theirs{connect(input, true, program), connect(output, false, program),
                            connect(errors, false, program)};
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& argument : command) arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);

    // Descendants that leave the process group become our children once orphaned, so finish() finds them.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (std::size_t stream = 0; stream < theirs.size(); ++stream)
        posix_spawn_file_actions_adddup2(&actions, theirs[stream].number(), static_cast<int>(stream));
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int error = posix_spawnp(&id_, program.c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) failToStart(program, error);
}

bool ChildProcess::hasExited() const {
    siginfo_t info{};
    // Left unreaped, its id cannot go to another process before its group is killed.
    return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

int ChildProcess::finish() {
    if (id_ == 0) return status_;
    kill(-id_, SIGKILL);
    status_ = killAndReap(std::exchange(id_, 0));
    for (bool found = true; std::exchange(found, false);) {
        for (const pid_t child : ownChildren()) {
            if (std::ranges::find(olderChildren_, child) != olderChildren_.end()) continue;
            killAndReap(child);
            found = true;
        }
    }
    return status_;
}

}  // namespace mazestep
