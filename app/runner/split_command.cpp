#include "runner/split_command.hpp"

#include "mazestep/phrase.hpp"
#include "platform/failure.hpp"
#include "platform/process.hpp"

namespace mazestep {

std::vector<std::string> splitCommand(std::string_view line) {
    constexpr char noQuote = 0;
    std::vector<std::string> words;
    bool isInWord = false;
    char quote = noQuote;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char character = line[at];
        if (quote == noQuote && (character == ' ' || character == '\t')) {
            isInWord = false;
            continue;
        }
        if (!isInWord) words.emplace_back();
        isInWord = true;
        const std::string_view escapable = quote == noQuote ? " '\"" : "\"";
        const bool isEscape = !isWindows && character == '\\' && quote != '\'' &&
                              line.find_first_of(escapable, at + 1) == at + 1;
        if (isEscape)
            words.back() += line[++at];
        else if (quote == noQuote && (character == '"' || character == '\''))
            quote = character;
        else if (quote != noQuote && character == quote)
            quote = noQuote;
        else
            words.back() += character;
    }
    if (quote != noQuote)
        throw Failure(
            Phrase::tr("the command opens a %1 quote and never closes it").with(std::string(1, quote)));
    return words;
}

}  // namespace mazestep
