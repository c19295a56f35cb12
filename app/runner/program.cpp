#include "runner/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <thread>
#include <utility>

#include "judge/guarantees.hpp"
#include "judge/problem.hpp"
#include "mazestep/phrase.hpp"
#include "platform/input_file.hpp"
#include "platform/paths.hpp"
#include "runner/program_files.hpp"
#include "runner/run_outcome.hpp"
#include "runner/source_tools.hpp"

namespace mazestep {
namespace {

constexpr std::size_t floodBytes = std::size_t{8} << 20;

/// The stack is a little smaller than the memory limit, so that endless recursion shows as what it is.
std::uint64_t stackBytesFor(std::uint64_t memoryMib) {
    return std::clamp<std::uint64_t>((memoryMib > 0 ? memoryMib : 512) / 8 * 7, 64, 1024) << 20;
}

ProcessLimits timeLimitsFor(const RunLimits& limits) {
    if (limits.isByClock) return {.wallSeconds = limits.seconds};
    // The clock ends only a program that sleeps or blocks. One that gets a tenth of a busy processor is safe.
    return {.wallSeconds = limits.seconds + std::clamp(limits.seconds, 0.25, 1.0),
            .processorSeconds = limits.seconds,
            .wallPerProcessorSecond = 10};
}

bool needsMoreThan32Bits(const TestResult& result) {
    return result.hasFailingInput() &&
           std::ranges::any_of(result.failure->cases, [](const Maze& maze) { return maze.moves >> 31 != 0; });
}

std::vector<Message> cautionsAboutIllegalCase(const TestResult& result) {
    if (!result.hasFailingInput()) return {};
    const std::vector<Maze>& cases = result.failure->cases;
    for (std::size_t index = 0; index < cases.size(); ++index)
        if (const std::optional<BrokenGuarantee> broken = brokenGuarantee(*result.kind, cases[index]))
            return {Phrase::tr("the judge never gives a case like case %1, so a right program may fail on it")
                        .with(index + 1),
                    broken->cause};
    return {};
}

Message noRecipeFor(const std::string& path, const std::vector<Recipe>& recipes) {
    std::string known;
    for (const Recipe& recipe : recipes) known += (known.empty() ? "" : " ") + recipe.extensions.front();
    return Phrase::tr("no recipe compiles %1; there are recipes for %2, and you can add one to %3")
        .with(displayName(path), displayName(known), displayName(recipesPath()));
}

std::uint64_t largestMemoryMib(const LimitChoice& limits) {
    std::uint64_t largest = 0;
    for (const Kind kind : allKinds) largest = std::max(largest, limits.limitsFor(kind).memoryMib);
    return largest;
}

OwnFile ownFileAt(const std::string& path) {
    const std::string name = fromPath(toPath(path).filename());
    return {name, name, std::string(InputFile(path, InputFile::Access::Copy).bytes())};
}

std::vector<OwnFile> filesOfSource(const std::string& path, const Source& source) {
    std::vector<OwnFile> files{{source.name, fromPath(toPath(path).filename()), source.text}};
    for (const SourceFile& module : source.modules) {
        const std::string name = fromPath(toPath(module.name).filename());
        files.push_back({name, name, module.text});
    }
    for (const std::string& header : ownHeadersOf(path)) files.push_back(ownFileAt(header));
    return files;
}

/// An interpreter's command names its script.
std::vector<OwnFile> filesOfCommand(const std::vector<std::string>& command) {
    const std::vector<Recipe> recipes = recipesOrBuiltIn();
    for (const std::string& word : command)
        if (recipeFor(recipes, word) != nullptr && stampOf(word).isRegular()) return {ownFileAt(word)};
    return {};
}

std::string firstFileIn(const std::string& folder) {
    std::error_code error;
    const std::filesystem::directory_iterator entry(toPath(folder), error);
    return entry == end(entry) ? "" : fromPath(entry->path().filename());
}

}  // namespace

std::string ProgramRequest::name() const {
    return source.empty() ? fmt::format("{}", fmt::join(command, " ")) : source;
}

Program::Program(const ProgramRequest& request, std::stop_token stop)
    : request_(request),
      stop_(std::move(stop)),
      limits_{commandAllowance, request.timeoutSeconds, request.memoryMib} {
    if (request.source.empty()) {
        files_ = filesOfCommand(request.command);
        return;
    }
    const std::vector<Recipe> recipes = loadRecipes();
    const Recipe* recipe = recipeFor(recipes, request.source);
    if (recipe == nullptr) throw Failure(noRecipeFor(request.source, recipes));
    limits_.allowance = recipe->allowance;
    extraMemoryMib_ = recipe->extraMemoryMib;
    source_ = readSource(request.source, request.otherPrograms);
    files_ = filesOfSource(request.source, source_);
    // The problem is not known yet, so a compiler that asks for the memory limit gets the largest.
    CompileOptions options{
        .sanitize = request.sanitize, .memoryMib = largestMemoryMib(limits_), .stop = stop_};
    compiled_ = compileSource(request.source, source_, *recipe, options);
    options.sanitize = true;
    if (isCOrCpp(extensionOfSource(request.source)) && std::ranges::count(recipe->compile, "{sanitize}") > 0)
        sanitized_.emplace(*recipe,
                           [path = request.source, source = source_, options](const Recipe& changed) {
                               return compileSource(path, source, changed, options);
                           });
    folder_.emplace();
}

ProgramRunner Program::runner() const {
    return std::bind_front(&Program::run, this);
}

TestOptions Program::testOptions() const {
    TestOptions options{
        .limits = limits_,
        .tools = toolsFor(files_, compiled_.log,
                          sanitized_ ? std::bind_front(&Program::runSanitized, this) : SanitizedRunner()),
        .check = {.stop = stop_},
        .hasSpareCore = std::thread::hardware_concurrency() > 1};
    if (sanitized_) options.tools.prepare = [this] { sanitized_->start(); };
    return options;
}

std::vector<Message> Program::cautionsAbout(const TestResult& result) const {
    std::vector<Message> cautions = cautionsAboutIllegalCase(result);
    if (std::optional<Message> hint = shellHint(); hint && result.failsOnEverything)
        cautions.push_back(std::move(*hint));
    if (source_.isMisnamedJava)
        cautions.push_back(
            Phrase::tr("A judge would refuse this source: it runs only a class Main, in no package, and no "
                       "other class may be public."));
    if (isWindows && source_.usesPlainLong && needsMoreThan32Bits(result))
        cautions.push_back(
            Phrase::tr("The source uses the type long, which has 32 bits on Windows but had 64 on the judge, "
                       "and this L needs more than 32. With long long it works on both."));
    return cautions;
}

std::optional<Message> Program::shellHint() const {
    constexpr std::array<std::string_view, 8> operators{"<", ">", ">>", "2>", "|", "&&", "||", ";"};
    const std::vector<std::string>& words = request_.command;
    const bool isOneLine = words.size() == 1 && words.front().find_first_of(" <>|;&") != std::string::npos &&
                           !findProgram(words.front());
    if (!isOneLine && std::ranges::find_first_of(words, operators) == words.end()) return std::nullopt;
    return Phrase::tr(
        "No shell reads the command. Give the program and its arguments as separate words, with no "
        "redirection, or start with sh -c.");
}

ProcessRequest Program::processFor(std::vector<std::string> command, const std::string& input,
                                   const RunLimits& limits, bool isSanitized) const {
    ProcessRequest process{.command = std::move(command),
                           .folder = folder_ ? folder_->path() : "",
                           .input = input,
                           .limits = timeLimitsFor(limits),
                           .ownStop = limits.stop};
    process.limits.stackBytes = stackBytesFor(limits.memoryMib);
    process.limits.outputBytes = floodBytes + input.size();
    std::uint64_t memoryMib = limits.memoryMib + extraMemoryMib_;
    if (isSanitized) {
        // No judge minds a leak, and the sanitizers' own memory is not the program's fault.
        process.environment = {{"ASAN_OPTIONS", "detect_leaks=0:print_legend=0:quarantine_size_mb=16"}};
        memoryMib = 2 * memoryMib + 64;
    }
    if (limits.memoryMib > 0) process.limits.memoryBytes = memoryMib << 20;
    return process;
}

std::optional<SanitizedRun> Program::runSanitized(const std::string& input, double seconds) const {
    const std::optional<SanitizedBuild::Result>& build = sanitized_->result();
    if (!build) return std::nullopt;
    const RunLimits limits{.seconds = seconds, .memoryMib = largestMemoryMib(limits_)};
    ProcessRequest process = processFor(build->compiled.command(limits.memoryMib), input, limits, true);
    // An endless recursion must reach the end of the stack within the time.
    process.limits.stackBytes = std::uint64_t{64} << 20;
    // Each report is to have a stack, and all new memory is to be filled like the variables.
    process.environment.front().second += ":handle_abort=1:max_malloc_fill_size=16777216";
    process.environment.emplace_back("UBSAN_OPTIONS", "print_stacktrace=1");
    return {{outcomeOf(runProcess(process, stop_), limits), build->isFilled}};
}

ProgramRun Program::run(const std::string& input, const RunLimits& limits) const {
    const ProcessRequest process =
        processFor(folder_ ? compiled_.command(limits.memoryMib) : request_.command, input, limits,
                   folder_ && request_.sanitize);
    try {
        ProcessResult result = runProcess(process, stop_);
        const bool hasReadInput = result.hasReadInput;
        ProgramRun run = outcomeOf(std::move(result), limits);
        run.ignoredInput = !hasReadInput && !mayReadUnseen(files_);
        if (folder_ && run.output.empty()) run.writtenFile = firstFileIn(folder_->path());
        return run;
    } catch (const Failure& failure) {
        std::optional<Message> hint = shellHint();
        if (!hint && recipeFor(recipesOrBuiltIn(), process.command.front()) != nullptr)
            hint = Phrase::tr("If it is a source file, give it with --source.");
        if (!hint) throw;
        throw Failure(failure.what() + (". " + hint->text()));
    }
}

}  // namespace mazestep
