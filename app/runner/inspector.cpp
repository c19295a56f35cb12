#include "runner/inspector.hpp"

#include <algorithm>
#include <initializer_list>

#include "judge/source_text.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/process.hpp"
#include "runner/run_outcome.hpp"

namespace mazestep {
namespace {

using Fault = Inspection::Fault;

/// A hang would use up whatever it is given, and a report comes early in the run.
double secondsAfter(const ProgramRun& run) {
    return run.end == ProgramRun::End::TimedOut ? 0.3 : 1;
}

Fault faultNamedBy(std::string_view message) {
    if (containsAny(message, {"No such file", "FileNotFound", "NoSuchFile", "ENOENT"}))
        return Fault::MissingFile;
    const bool isIndex =
        containsAny(message, {"out of bounds", "out of range", "OutOfBounds", "buffer-overflow", "size()"});
    return isIndex && !containsAny(message, {"ndex -"}) ? Fault::BadIndex : Fault::Other;
}

/// Returns what follows the marker, up to one of the end marks.
std::string_view textAfter(std::string_view text, std::string_view marker, const char* ends = "\r\n") {
    const std::size_t at = text.rfind(marker);
    text = at == std::string_view::npos ? "" : text.substr(at + marker.size());
    return text.substr(0, text.find_first_of(ends));
}

Inspection tracebackIn(const ProgramRun& run, const std::vector<OwnFile>& files) {
    const bool hasDied = run.end == ProgramRun::End::Crashed || run.end == ProgramRun::End::OverMemory;
    const std::optional<OwnLine> line = hasDied ? ownLineIn(run.errors, files) : std::nullopt;
    if (!line) return {};
    std::string_view message = runtimeMessageIn(run.errors);
    if (message.starts_with("Exception in thread")) message = textAfter(message, "\" ");
    if (message.starts_with("SUMMARY")) message = textAfter(message, "Sanitizer: ", " ");
    const Phrase phrase = message.empty() ? Phrase::tr("It stops at line %1 of %2: %3")
                                          : Phrase::tr("It stops with %4, at line %1 of %2: %3");
    return {.facts = {{phrase.with(line->number, line->file, line->text, printable(message, 160))}},
            .fault = faultNamedBy(message)};
}

/// A build with sanitizers also stops for a recursion that its larger frames make too deep.
Inspection sanitizerReportIn(const ProgramRun& run, const std::vector<OwnFile>& files) {
    if (run.end != ProgramRun::End::Crashed || run.overflowedStack) return {};
    const std::string_view undefined = textAfter(run.errors, ": runtime error: ");
    const std::string_view address = textAfter(run.errors, "SUMMARY: AddressSanitizer: ", " \r\n");
    const std::string_view assertion =
        run.errors.find("std::") == std::string::npos ? "" : textAfter(run.errors, "Assertion '");
    // MinGW's checks trap, and say nothing.
    if (isWindows && assertion.empty() && run.cause.text().find("ILLEGAL_INSTRUCTION") != std::string::npos)
        return {.facts = {{Phrase::tr(
                    "Built with checks for undefined behaviour, it is stopped by one on this input.")}},
                .fault = Fault::Other,
                .isUndefined = true};
    if (undefined.empty() && assertion.empty() && (address.empty() || address == "ABRT"))
        return tracebackIn(run, files);

    const std::string_view message = !undefined.empty()   ? undefined
                                     : !assertion.empty() ? assertion
                                                          : address;
    const Message what = message.data() == assertion.data()
                             ? Phrase::tr("the standard library's check %1 fails")
                                   .with(printable(assertion.substr(0, assertion.rfind('\'')), 160))
                             : Message{"%1", {printable(message, 160)}};
    const std::optional<OwnLine> line = ownLineIn(run.errors, files);
    // A report with no line of the user's may be the sanitizer's own failure to start.
    if (!line && assertion.empty()) return {};
    const Message fact = line ? Phrase::tr("The sanitizers stop it (%4), at line %1 of %2: %3")
                                    .with(line->number, line->file, line->text)
                              : Phrase::tr("The sanitizers stop it (%1).");
    return {.facts = {{fact, {what}}}, .fault = faultNamedBy(message), .isUndefined = true};
}

bool endsAlike(const ProgramRun& left, const ProgramRun& right) {
    return left.end == right.end && (left.end != ProgramRun::End::Finished || left.output == right.output);
}

/// Returns the sign, if any, that the failure comes from the bytes in a variable that was never set.
std::optional<Message> signOfUnsetVariable(const SanitizedRunner& runSanitized, const std::string& input,
                                           const ProgramRun& run, const ProgramRun& filled, bool wasStopped) {
    // These are GCC's bytes for a variable and ours for new memory, as a report would show them.
    if (wasStopped && containsAny(filled.errors, {"value 254", "value 190", "-1684301", "-10947955",
                                                  "fefefefe", "bebebebe"}))
        return Phrase::tr("It uses the value of an uninitialised variable or array.");
    // Such a build is some tens of times slower, and its calls take more stack.
    const bool isTooSlow = filled.end == ProgramRun::End::TimedOut && run.processorSeconds > 0.01;
    if (wasStopped || isTooSlow || run.overflowedStack || filled.overflowedStack ||
        filled.end == ProgramRun::End::OverMemory || run.end == ProgramRun::End::OverMemory ||
        endsAlike(filled, run))
        return std::nullopt;
    // A program may also be random, and the sanitizers may have failed to start.
    if (const std::optional<SanitizedRun> again = runSanitized(input, secondsAfter(run));
        !again || !endsAlike(again->run, filled) ||
        (filled.end != ProgramRun::End::Finished && !filled.errors.empty()))
        return std::nullopt;
    return Phrase::tr(
        "It does something else on this input when it is built with no optimisation and its uninitialised "
        "variables are filled.");
}

}  // namespace

Inspection Inspector::operator()(const std::string& input, const ProgramRun& run) const {
    using Weight = CompilerWarning::Weight;
    const std::optional<SanitizedRun> checked =
        runSanitized ? runSanitized(input, secondsAfter(run)) : std::nullopt;
    Inspection inspection = checked ? sanitizerReportIn(checked->run, files) : Inspection{};
    if (inspection.facts.empty()) inspection = tracebackIn(run, files);
    if (inspection.facts.empty() && run.overflowedStack && checked)
        inspection = tracebackIn(checked->run, files);

    const bool isFilled = checked && checked->isFilled;
    if (std::optional<Message> sign =
            isFilled ? signOfUnsetVariable(runSanitized, input, run, checked->run, inspection.isUndefined)
                     : std::nullopt) {
        inspection.facts.insert(inspection.facts.begin(), {std::move(*sign)});
        inspection.fault = Fault::UnsetVariable;
        inspection.isUndefined = true;
    } else if (inspection.isUndefined) {
        inspection.recursOn = [this, line = ownLineIn(checked->run.errors, files)](const std::string& other) {
            const std::optional<SanitizedRun> again = runSanitized(other, 1);
            return again && sanitizerReportIn(again->run, files).isUndefined &&
                   ownLineIn(again->run.errors, files) == line;
        };
    }

    constexpr std::size_t mostToolFacts = 3;
    const bool isAllSet = isFilled && inspection.fault != Fault::UnsetVariable;
    for (const CompilerWarning& warning : warnings) {
        inspection.hasBugWarning |= warning.weight == Weight::Bug;
        if (inspection.facts.size() < mostToolFacts && (warning.weight != Weight::MaybeUnset || !isAllSet))
            inspection.facts.push_back(warning.fact);
    }
    return inspection;
}

}  // namespace mazestep
