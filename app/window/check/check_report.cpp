#include "window/check/check_report.hpp"

#include <algorithm>

#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "session/answer_controller.hpp"
#include "session/check/typed_program.hpp"

namespace mazestep {
namespace {

QString usageText(double seconds, std::uint64_t bytes) {
    return secondsText(seconds) + ", " + mebibytesText(bytes);
}

/// The messages of the solver start in lower case and have no full stop, since the command line puts a
/// verdict before them.
QString sentenceOf(QString text) {
    if (!text.isEmpty()) text[0] = text[0].toUpper();
    return text.isEmpty() || text.endsWith('.') ? text : text + '.';
}

QString reasonLine(Session& session) {
    const Checker& checker = session.checker();
    const std::optional<JudgedRun>& failure = checker.result().check.testResult.failure;
    if (failure && (failure->run.end != ProgramRun::End::Finished || !failure->report.firstRejected()))
        return sentenceOf(toText(failure->reason()));
    if (session.hidesAnswers()) return {};
    const std::optional<JudgedRun>& judged = checker.judgedRun();
    if (!judged) return failure ? sentenceOf(toText(failure->reason())) : QString();
    const std::size_t index = session.caseIndex();
    return index < judged->report.cases.size() ? sentenceOf(toText(judged->report.cases[index].reason))
                                               : QString();
}

QString traceLine(const Trace& trace) {
    if (trace.empty()) return {};
    const std::optional<std::size_t> wrong = firstWrongIn(trace);
    if (!wrong)
        return fill(Text::tr("Your trace is right as far as it goes, which is step %1."), trace.back().step);
    return fill(Text::tr("Your trace first goes wrong at step %1: it has %2, and the robot is at %3."),
                trace[*wrong].step, trace[*wrong].given, trace[*wrong].right);
}

}  // namespace

QString verdictText(Verdict verdict) {
    switch (verdict) {
        case Verdict::Passed: return Text::tr("Accepted");
        case Verdict::WrongLayout: return Text::tr("Wrong layout");
        case Verdict::WrongAnswer: return Text::tr("Wrong answer");
        case Verdict::TimeOut: return Text::tr("Time-out");
        case Verdict::OverMemory: return Text::tr("Memory limit");
        case Verdict::Crash: return Text::tr("Crash");
    }
    return {};
}

QString factText(const Fact& fact) {
    return toText(fact.text([](const Message& message) { return toText(message).toStdString(); }));
}

QString secondsText(double seconds) {
    return fill(Text::tr("%1 s"), QString::number(seconds, 'f', 3));
}

QString mebibytesText(std::uint64_t bytes) {
    return QString::number(static_cast<double>(bytes) / (1 << 20), 'f', 1) + " MiB";
}

QString promptText(Session& session) {
    if (const ClassChecker& folder = session.classChecker(); folder.hasClass()) {
        if (folder.shownRow()) return toText(folder.results().rows[*folder.shownRow()].name);
        if (folder.isRunning() || folder.results().judgedCount() > 0)
            return Text::tr("Click a program to see its verdict and its failing maze.");
        return Text::tr(
            "Press Enter to compile and judge them all. They run with your own rights, in no sandbox.");
    }
    Checker& checker = session.checker();
    const QString source = sourceNamedBy(checker.options().program);
    if (checker.hasSourceChanged())
        return fill(Text::tr("%1 has changed since this run. Ctrl+R runs it again."), shownName(source));
    if (const Checker::Judgement& judgement = checker.judgement(); judgement.testCount > 0)
        return fill(Text::tr("%1: %2 tests of mazestep's own."), puzzleOf(*judgement.kind).words().name,
                    judgement.testCount);
    const Checker::Result& result = checker.result();
    if (checker.isRunning() || result.wasRun || result.check.judged || !result.notes.isEmpty()) return {};
    if (!source.isEmpty())
        return fill(Text::tr("Press Enter to compile %1 and judge it. It runs with your own rights."),
                    shownName(source));
    return Text::tr(
        "Drop a source file or a folder of them on the window, or type the command that runs your program. "
        "Then press Enter.");
}

QString limitsText(const Checker& checker) {
    const Checker::Judgement& judgement = checker.judgement();
    if (!judgement.kind) return {};
    const RunLimits& limits = judgement.limits;
    QStringList sentences{
        fill(limits.isByClock ? Text::tr("Limits: %1 s by this machine's clock, and %2.")
                              : Text::tr("Limits: %1 s of this machine's processor time, and %2."),
             QString::number(limits.seconds),
             limits.memoryMib == 0 ? Text::tr("any memory") : toText(limits.memoryMib) + "\u00A0MiB")};
    if (!judgement.language.isEmpty()) sentences.prepend(judgement.language + '.');
    if (const Checker::Result& result = checker.result(); result.wasRun && judgement.tests.empty())
        sentences << fill(
            Text::tr("A run took at most %1."),
            usageText(result.check.testResult.slowestSeconds, result.check.testResult.peakBytes));
    return sentences.join(' ');
}

QString checkReport(Session& session) {
    const Checker& checker = session.checker();
    const Checker::Result& result = checker.result();
    QStringList lines;
    if (const std::optional<JudgedRun>& judged = checker.judgedRun();
        judged && (judged->cases.size() > 1 || !checker.verdict()))
        lines << fill(Text::tr("Right: %1 of %2."),
                      std::ranges::count(judged->report.cases, Mark::Right, &CaseCheck::mark),
                      judged->cases.size());
    lines << reasonLine(session);
    if (!session.hidesAnswers()) lines << traceLine(checker.shownTrace());
    for (const QString& note : result.notes) lines << (result.compileLog ? note : sentenceOf(note));
    if (checker.isRunning()) lines << Text::tr("Working… Esc stops it.");
    lines.removeAll(QString());
    return lines.join('\n');
}

QString debugReport(Session& session) {
    constexpr std::size_t mostLines = 1000;
    const Checker& checker = session.checker();
    if (const JudgedRun* own = checker.shownRun(); own != nullptr && checker.judgedRun()) {
        const QString heading = fill(Text::tr("Case %1: %2"), session.caseIndex() + 1,
                                     markText(checker.judgedRun()->report.cases[session.caseIndex()].mark) +
                                         ", " + usageText(own->run.processorSeconds, own->run.peakBytes));
        if (!own->run.errors.empty() || checker.judgedRun()->run.errors.empty())
            return heading + '\n' + toText(printableLines(own->run.errors, mostLines));
    }
    const std::optional<JudgedRun>& whole =
        checker.judgedRun() ? checker.judgedRun() : checker.result().check.testResult.failure;
    if (!whole || whole->run.errors.empty()) return {};
    return Text::tr("Standard error of the whole run:") + '\n' +
           toText(printableLines(whole->run.errors, mostLines));
}

}  // namespace mazestep
