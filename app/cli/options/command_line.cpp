#include "cli/options/command_line.hpp"

#include <fmt/core.h>
#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <new>

#include "cli/options/console.hpp"
#include "mazestep/input.hpp"
#include "mazestep/printable.hpp"
#include "platform/failure.hpp"
#include "platform/output_file.hpp"
#include "platform/signals.hpp"

namespace mazestep {
namespace {

void declare(CLI::App& parser, const Command& command) {
    parser.footer(command.footer);
    for (const Argument& argument : command.arguments) {
        const auto take = [&argument](const std::string& text) {
            try {
                argument.take(text);
            } catch (const Failure& failure) {
                throw Failure(fmt::format("{}: {}", argument.names, failure.what()));
            }
        };
        const bool isFlag = argument.valueName.empty() && argument.names.starts_with('-');
        CLI::Option* option = isFlag ? parser.add_flag(argument.names)->description(argument.help)
                                     : parser.add_option(argument.names)->description(argument.help);
        option->each(take)
            ->type_name(argument.valueName)
            ->required(argument.count != Argument::Count::Optional);
    }
}

/// How many of the words are for the parser.
int parsedWords(const std::vector<Command>& subcommands, std::span<const char* const> words) {
    const auto dashes = std::ranges::find(words, std::string_view("--"));
    for (const Command& command : subcommands)
        if (command.takeAfterDashes && words.size() > 1 && command.name == words[1])
            return static_cast<int>(dashes - words.begin());
    return static_cast<int>(words.size());
}

}  // namespace

int runCommandLine(const Command& program, const std::vector<Command>& subcommands, int argc,
                   const char* const* argv) {
    installSignalHandlers();
    CLI::App parser(program.summary, program.name);
    parser.set_version_flag("--version", fmt::format("{} {}", program.name, programVersion()));
    declare(parser, program);
    parser.require_subcommand(0, 1);
    for (const Command& command : subcommands)
        declare(*parser.add_subcommand(command.name, command.summary), command);
    const auto chosen = [&] {
        for (const Command& command : subcommands)
            if (parser.got_subcommand(command.name)) return &command;
        return &program;
    };

    try {
        try {
            const int parsed = parsedWords(subcommands, {argv, argv + argc});
            parser.parse(parsed, argv);
            for (int index = parsed + 1; index < argc; ++index) chosen()->takeAfterDashes(argv[index]);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            parser.exit(request, text);
            writeFile("-", text.str());
            return codeOf(ExitCode::Done);
        }
        return chosen()->run();
    } catch (const CLI::ParseError& error) {
        const std::string subcommand = chosen() == &program ? "" : " " + chosen()->name;
        printNote(fmt::format("{}: {}\nTry '{}{} --help'.", program.name, printable(error.what()),
                              program.name, subcommand));
    } catch (const ReportedFailure& failure) {
        printNote(failure.what());
    } catch (const std::bad_alloc&) {
        printNote(program.name + ": out of memory");
    } catch (const std::exception& error) {
        printNote(fmt::format("{}: {}", program.name, error.what()));
    }
    return chosen()->errorCode();
}

const char* programVersion() {
    return MAZESTEP_VERSION;
}

std::function<void(const std::string&)> into(std::string& target) {
    return [&target](const std::string& text) { target = text; };
}

std::function<void(const std::string&)> raises(bool& flag) {
    return [&flag](const std::string&) { flag = true; };
}

std::uint64_t countArgument(const std::string& text, std::uint64_t least, std::uint64_t most) {
    const std::optional<std::uint64_t> count = parseCount(text);
    if (count && *count >= least && *count <= most) return *count;
    throw Failure(fmt::format("'{}' is not a whole number from {} to {}", printable(text, 40), least, most));
}

double secondsArgument(const std::string& text) {
    double seconds = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
    if (error == std::errc() && end == text.data() + text.size() && seconds > 0 && std::isfinite(seconds))
        return seconds;
    throw Failure(fmt::format("'{}' is not a number of seconds above 0", printable(text, 40)));
}

}  // namespace mazestep
