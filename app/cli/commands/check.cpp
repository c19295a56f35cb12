#include "judge/check.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/options/solve_options.hpp"
#include "mazestep/printable.hpp"
#include "platform/input_file.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

/// How a judging system passes the files, and which exit codes it expects.
struct Protocol {
    std::string_view name;
    std::string_view usage;
    std::size_t leastFiles;
    std::size_t mostFiles;
    std::array<int, 4> codeByMark;
    int errorCode;
};

constexpr Protocol plainProtocol{"", "INPUT OUTPUT [ANSWER]", 2, 3, {0, 1, 1, 3}, 2};
constexpr Protocol testlibProtocol{"testlib", "INPUT OUTPUT ANSWER [REPORT]", 3, 4, {0, 1, 2, 3}, 3};
constexpr Protocol kattisProtocol{"kattis", "INPUT ANSWER FEEDBACK_DIR < OUTPUT", 3, 3, {42, 43, 43, 3}, 2};

struct CheckRequest {
    std::vector<std::string> files;
    const Protocol* protocol = &plainProtocol;
    bool shortest = false;
    SolveOptions options;
};

const Protocol* protocolArgument(const std::string& text) {
    for (const Protocol* protocol : {&testlibProtocol, &kattisProtocol})
        if (protocol->name == text) return protocol;
    throw Failure(fmt::format("'{}' is neither testlib nor kattis", printable(text, 40)));
}

std::string describeReport(const CheckReport& report) {
    constexpr std::size_t mostListed = 20;
    std::string text;
    std::size_t notRight = 0;
    for (std::size_t index = 0; index < report.cases.size(); ++index)
        if (report.cases[index].mark != Mark::Right && ++notRight <= mostListed)
            text += fmt::format("case {}: {}\n", index + 1, report.cases[index].reason.text());
    if (notRight > mostListed) text += fmt::format("and {} more cases\n", notRight - mostListed);
    if (report.surplus) text += report.surplus->text() + "\n";
    constexpr std::array verdicts{"accepted", "wrong answer", "malformed output", "not judged"};
    return text + fmt::format("{}: {} of {} right\n", verdicts[static_cast<std::size_t>(report.mark())],
                              report.cases.size() - notRight, report.cases.size());
}

int runCheck(const CheckRequest& request) {
    const Protocol& protocol = *request.protocol;
    const std::vector<std::string>& files = request.files;
    if (files.size() < protocol.leastFiles || files.size() > protocol.mostFiles)
        throw Failure(fmt::format("check takes {}", protocol.usage));
    const std::string outputPath = &protocol == &kattisProtocol ? "-" : files[1];
    if (files[0] == "-" && outputPath == "-") throw Failure("INPUT and OUTPUT cannot both be standard input");

    const MazeFile file = request.options.load(files[0]);
    CheckReport report;
    try {
        report = checkOutput(file.kind, file.cases, InputFile(outputPath, InputFile::Access::Map).bytes(),
                             {.limits = request.options.limits, .shortest = request.shortest});
    } catch (const InputTooLarge& failure) {
        report.surplus = failure.message();
    }

    const std::string text = describeReport(report);
    if (&protocol == &kattisProtocol)
        writeFile(files[2] + "/judgemessage.txt", text);
    else if (&protocol == &plainProtocol)
        writeFile("-", text);
    else
        writeFile(files.size() == 4 ? files[3] : "/dev/stderr", text);
    return protocol.codeByMark[static_cast<std::size_t>(report.mark())];
}

}  // namespace

Command checkCommand() {
    using Text = const std::string&;
    const auto request = std::make_shared<CheckRequest>();
    const auto takeFile = [request](Text text) { request->files.push_back(text); };
    Command command{
        "check",
        "Judge a program's output, and say what is wrong with it",
        R"(Files and exit codes:
  (default)  INPUT OUTPUT [ANSWER]               0 accepted, 1 rejected
  testlib    INPUT OUTPUT ANSWER [REPORT]        0 accepted, 1 wrong, 2 malformed, 3 own failure
  kattis     INPUT ANSWER FEEDBACK_DIR < OUTPUT  42 accepted, 43 rejected
ANSWER is never read.

Examples:
  ./my-solution < mazes.txt | mazestep-cli check mazes.txt -
  oj test -c ./my-solution --judge-command 'mazestep-cli check')",
        {{"--protocol", "testlib|kattis", "Use that system's arguments and exit codes",
          [request](Text text) { request->protocol = protocolArgument(text); }},
         {"INPUT", "", "The mazes", takeFile, Argument::Count::Required},
         {"OUTPUT", "", "What the program printed, or - for standard input", takeFile,
          Argument::Count::Required},
         {"ANSWER", "", "Accepted for judging systems that pass it", takeFile},
         {"REPORT", "", "Under testlib, where the verdict goes", takeFile},
         {"--shortest", "", "Accept only the shortest tilt sequences", raises(request->shortest)}},
        [request] { return runCheck(*request); },
        [request] { return request->protocol->errorCode; }};
    request->options.addTo(command.arguments);
    return command;
}

}  // namespace mazestep
