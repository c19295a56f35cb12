#include "runner/class_judge.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "judge/judge.hpp"

namespace mazestep {
namespace {

JudgedProgram judgeOne(const ProgramRequest& request, const ClassOptions& options) {
    try {
        const Program program(request, options.stop);
        JudgeOptions judging{
            .kind = options.kind, .ownTests = options.ownTests, .test = program.testOptions()};
        judging.test.check.shortest = options.shortest;
        judging.test.hasSpareCore = false;  // The other programs have them.
        JudgedProgram judged{.language = program.language(),
                             .limits = program.limits(),
                             .result = judgeProgram(program.runner(), judging)};
        judged.cautions = program.cautionsAbout(judged.result);
        return judged;
    } catch (const CompileError& error) {
        return {.error = error};
    } catch (const Failure& failure) {
        return {.error = CompileError(failure.message())};
    }
}

unsigned workersFor(std::span<const ProgramRequest> programs) {
    // A limit by the clock would count the time that a program loses to its neighbours.
    if (programs.empty() || programs.front().timeoutSeconds) return 1;
    // Each may take a gigabyte of memory.
    return std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
}

}  // namespace

std::vector<ProgramRequest> requestsFor(const std::vector<std::string>& sources,
                                        const ProgramRequest& model) {
    std::vector<ProgramRequest> requests(sources.size(), model);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        requests[index].source = sources[index];
        requests[index].otherPrograms = sources;
    }
    return requests;
}

void judgeClass(std::span<const ProgramRequest> programs, const ClassOptions& options) {
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    const auto work = [&] {
        for (std::size_t index = next++; index < programs.size() && !options.stop.stop_requested();
             index = next++) {
            const JudgedProgram judged = judgeOne(programs[index], options);
            if (options.stop.stop_requested() && !judged.result.failure) return;
            const std::scoped_lock lock(reporting);
            options.onJudged(index, judged);
        }
    };
    std::vector<std::future<void>> workers(workersFor(programs));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
}

}  // namespace mazestep
