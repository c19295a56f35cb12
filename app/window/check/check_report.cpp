#include "window/check/check_report.hpp"

#include <algorithm>

#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "session/coach.hpp"

namespace mazestep {

QString checkReport(const Checker& checker, bool hidesAnswers) {
    constexpr std::size_t mostListed = 100;
    const std::optional<Trial>& trial = checker.trial();
    if (!trial) return checker.isRunning() ? Text::tr("Working… Esc stops it.") : checker.note();

    const std::vector<CaseCheck>& cases = trial->report.cases;
    QStringList lines;
    if (trial->verdict == Verdict::TimeOut) lines << fill(Text::tr("Time-out: %1"), trial->reason());
    if (trial->verdict == Verdict::Crash) lines << fill(Text::tr("Crash: %1"), trial->reason());
    if (trial->run.end == ProgramRun::End::Flooded) lines << toText(trial->reason());
    lines << fill(Text::tr("Right: %1 of %2."), std::ranges::count(cases, Mark::Right, &CaseCheck::mark),
                  cases.size()) +
                 " " + checker.note();
    for (std::size_t index = 0, listed = 0; index < cases.size() && listed < mostListed; ++index) {
        if (cases[index].mark == Mark::Right) continue;
        lines << fill(Text::tr("Case %1: %2"), index + 1,
                      hidesAnswers ? markText(cases[index].mark) : toText(cases[index].reason));
        if (++listed == mostListed) lines << "…";
    }
    if (const std::optional<Message>& surplus = trial->report.surplus) lines << toText(*surplus);
    if (!trial->run.errors.empty())
        lines << "" << Text::tr("Standard error:") << toText(printableLines(trial->run.errors, mostListed));
    return lines.join('\n');
}

}  // namespace mazestep
