#include "harness/model_program.hpp"

namespace mazestep {

TestResult ModelProgram::stress(std::uint64_t seed) {
    return stressProgram([this](const std::string& input, const RunLimits&) { return run(input); },
                         {.kind = kind_, .seed = seed, .test = options});
}

ProgramRun ModelProgram::run(const std::string& input) {
    ++runs;
    ProgramRun finished{.seconds = 0.005};
    try {
        const MazeFile file = readMazes(input);
        if (file.kind != kind_) return {.end = ProgramRun::End::Crashed};
        for (const Maze& maze : file.cases)
            finished.output += answer_(maze, rightAnswer(kind_, maze, {})) + '\n';
    } catch (const InputError&) {
        finished.end = ProgramRun::End::Crashed;
    }
    return finished;
}

std::string factsOf(const TestResult& result) {
    std::string lines;
    for (const Fact& fact : result.evidence.facts) lines += fact.text() + '\n';
    return lines;
}

}  // namespace mazestep
