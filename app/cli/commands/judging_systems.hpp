// How testlib and the Kattis problem package format call a checker or a validator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/options/command_line.hpp"

namespace mazestep {

enum class JudgingSystem : std::uint8_t { None, Testlib, Kattis };

/// The --protocol option. Its value is read by systemNamedIn(), before the other words are parsed.
Argument protocolOption();

JudgingSystem systemNamedIn(const std::vector<std::string>& words);

/// A system adds words of its own to the command that it was given, and the parser must not see them.
class SystemWords {
public:
    SystemWords(std::vector<std::string> words, const std::vector<Argument>& ownOptions);

    /// The next word that is none of the command's own options.
    std::optional<std::string> next();
    /// The word after an option of the system. Throws Failure if there is none.
    std::string valueOf(const std::string& option);
    /// Hands a word to the parser after all.
    void giveBack(std::string word) { own_.push_back(std::move(word)); }
    bool isPastProtocol() const { return isPastProtocol_; }

    /// The words for the parser.
    const std::vector<std::string>& own() const { return own_; }

private:
    std::vector<std::string> words_;
    const std::vector<Argument>& ownOptions_;
    std::size_t position_ = 0;
    std::vector<std::string> own_;
    bool isPastProtocol_ = false;
};

/// Whether testlib passes this option, with a value, to checkers and validators alike.
inline bool isTestlibLabel(std::string_view word) {
    return word == "--testset" || word == "--group";
}

/// The report that testlib writes under -appes.
std::string testlibXmlReport(std::string_view outcome, std::string_view text);

}  // namespace mazestep
