#include "judge/trial.hpp"

#include <cmath>
#include <cstring>
#include <utility>

#include "mazestep/phrase.hpp"

namespace mazestep {

Message Trial::reason() const {
    using End = ProgramRun::End;
    if (run.end == End::Flooded) return Phrase::tr("the program was stopped because it floods its output");
    if (run.end == End::TimedOut)
        return Phrase::tr("the program was still running after %1 ms")
            .with(std::lround(run.seconds * 10) * 100);
    if (run.end == End::Signalled)
        return Phrase::tr("the program was killed by signal %1 (%2)").with(run.code, strsignal(run.code));
    if (run.code != 0) return Phrase::tr("the program ended with exit status %1").with(run.code);
    if (const std::optional<std::size_t> index = report.firstRejected()) return report.cases[*index].reason;
    return report.surplus.value_or(Message{});
}

Trial judgeRun(Kind kind, std::vector<Maze> cases, ProgramRun run, const CheckOptions& options) {
    using End = ProgramRun::End;
    Trial trial{Verdict::Passed, std::move(cases), std::move(run), {}};
    if (trial.run.end == End::Stopped) return trial;
    trial.report = checkOutput(kind, trial.cases, trial.run.output, options);
    if (options.stop.stop_requested()) return trial;
    const Mark mark = trial.report.mark();
    if (trial.run.end == End::TimedOut)
        trial.verdict = Verdict::TimeOut;
    else if (trial.run.end == End::Signalled || (trial.run.end == End::Exited && trial.run.code != 0))
        trial.verdict = Verdict::Crash;
    else if (trial.run.end == End::Flooded || mark == Mark::Wrong || mark == Mark::Malformed)
        trial.verdict = Verdict::WrongAnswer;
    return trial;
}

}  // namespace mazestep
