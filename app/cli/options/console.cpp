#include "cli/options/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "platform/input_file.hpp"

namespace mazestep {
namespace {

/// There is nowhere to report a failure of standard error itself.
void printRaw(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

constexpr std::string_view eraseLine = "\r\x1B[K";

}  // namespace

void printNote(std::string_view text) {
    printRaw(text);
    printRaw("\n");
}

std::string pointAtFault(const InputFault& fault) {
    if (fault.excerpt.empty()) return "";
    return fmt::format("  {}\n  {:>{}}", fault.excerpt, "^", fault.excerptColumn);
}

std::string describeFault(const std::string& path, const InputFault& fault) {
    std::string text =
        fmt::format("{}:{}:{}: {}", displayName(path), fault.line, fault.column, fault.cause.text());
    if (fault.problem == InputProblem::KindNeeded) text += "; give --kind robot or --kind tilt";
    if (fault.problem == InputProblem::MovesNeeded) text += "; give --moves L";
    return fault.excerpt.empty() ? text : text + "\n" + pointAtFault(fault);
}

void StatusLine::show(std::string_view text) {
    const auto now = std::chrono::steady_clock::now();
    if (now < quietUntil_ || isatty(STDERR_FILENO) == 0) return;
    quietUntil_ = now + std::chrono::milliseconds(30);
    printRaw(std::string(eraseLine).append(text));
    isShown_ = true;
}

void StatusLine::clear() {
    if (std::exchange(isShown_, false)) printRaw(eraseLine);
}

}  // namespace mazestep
