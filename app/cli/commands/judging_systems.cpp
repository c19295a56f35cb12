#include "cli/commands/judging_systems.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "mazestep/printable.hpp"
#include "platform/failure.hpp"

namespace mazestep {
namespace {

constexpr std::string_view protocolName = "--protocol";

JudgingSystem systemNamed(std::string_view name) {
    if (name == "testlib") return JudgingSystem::Testlib;
    return name == "kattis" ? JudgingSystem::Kattis : JudgingSystem::None;
}

}  // namespace

Argument protocolOption() {
    return {.names = std::string(protocolName),
            .valueName = "testlib|kattis",
            .help = "Take that system's arguments, and answer with its exit codes",
            .take = [](const std::string& text) {
                if (systemNamed(text) == JudgingSystem::None)
                    throw Failure(fmt::format("'{}' is neither testlib nor kattis", printable(text, 40)));
            }};
}

JudgingSystem systemNamedIn(const std::vector<std::string>& words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at] == protocolName && at + 1 < words.size()) return systemNamed(words[at + 1]);
        if (words[at].starts_with("--protocol="))
            return systemNamed(words[at].substr(protocolName.size() + 1));
    }
    return JudgingSystem::None;
}

SystemWords::SystemWords(std::vector<std::string> words, const std::vector<Argument>& ownOptions)
    : words_(std::move(words)), ownOptions_(ownOptions) {}

std::optional<std::string> SystemWords::next() {
    while (position_ < words_.size()) {
        const std::string& word = words_[position_++];
        const std::string name = word.substr(0, word.find('='));
        const auto option = std::ranges::find(ownOptions_, name, &Argument::names);
        if (!word.starts_with("--") || (option == ownOptions_.end() && word != "--help")) return word;
        isPastProtocol_ |= name == protocolName;
        own_.push_back(word);
        if (option != ownOptions_.end() && !option->valueName.empty() && name == word &&
            position_ < words_.size())
            own_.push_back(words_[position_++]);
    }
    return std::nullopt;
}

std::string SystemWords::valueOf(const std::string& option) {
    if (position_ == words_.size()) throw Failure(fmt::format("{} needs a value", printable(option, 40)));
    return words_[position_++];
}

std::string testlibXmlReport(std::string_view outcome, std::string_view text) {
    std::string xml =
        fmt::format(R"(<?xml version="1.0" encoding="utf-8"?><result outcome = "{}">)", outcome);
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (const char byte : text) {
        switch (byte) {
            case '&': xml += "&amp;"; break;
            case '<': xml += "&lt;"; break;
            case '>': xml += "&gt;"; break;
            case '"': xml += "&quot;"; break;
            default: xml += byte;
        }
    }
    return xml + "</result>\n";
}

}  // namespace mazestep
