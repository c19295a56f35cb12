#include "runner/java_source.hpp"

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

namespace mazestep {
namespace {

bool isInJavaName(char character) {
    const auto byte = static_cast<unsigned char>(character);
    return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '_' || byte == '$';
}

/// The length of the comment or literal at the start of the text, or 0.
std::size_t skippedLength(std::string_view text) {
    const auto through = [&](std::string_view end) {
        return std::min(text.find(end, 2), text.size() - end.size()) + end.size();
    };
    if (text.starts_with("//")) return through("\n");
    if (text.starts_with("/*")) return through("*/");
    if (text.front() != '"' && text.front() != '\'') return 0;
    const std::string_view quote = text.substr(0, text.starts_with(R"(""")") ? 3 : 1);
    std::size_t at = quote.size();
    while (at < text.size() && !text.substr(at).starts_with(quote)) at += text[at] == '\\' ? 2 : 1;
    return std::min(at + quote.size(), text.size());
}

/// Names and single punctuation marks, without comments and literals.
std::vector<std::string_view> javaTokens(std::string_view source) {
    std::vector<std::string_view> tokens;
    while (!source.empty()) {
        std::size_t length = skippedLength(source);
        if (length == 0) {
            length =
                std::max<std::size_t>(std::ranges::find_if_not(source, isInJavaName) - source.begin(), 1);
            if (std::isspace(static_cast<unsigned char>(source.front())) == 0)
                tokens.push_back(source.substr(0, length));
        }
        source.remove_prefix(length);
    }
    return tokens;
}

class JavaOutline {
public:
    JavaNames read(const std::vector<std::string_view>& tokens) && {
        for (std::size_t at = 1; at < tokens.size(); ++at) take(tokens[at - 1], tokens[at]);
        if (!package_.empty() && !names_.mainClass.empty()) names_.mainClass.insert(0, package_ + '.');
        return std::move(names_);
    }

private:
    void take(std::string_view previous, std::string_view token) {
        isInPackageName_ = (isInPackageName_ || previous == "package") && token != ";";
        isPublic_ = isPublic_ || (blocks_.empty() && previous == "public");
        const bool declaresType =
            previous == "class" || previous == "interface" || previous == "enum" || previous == "record";
        if (isInPackageName_) {
            package_ += token;
        } else if (declaresType && isInJavaName(token.front()) && nextClass_.empty()) {
            nextClass_ = blocks_.empty() ? std::string(token) : blocks_.back() + '$' + std::string(token);
            if (isPublic_ && blocks_.empty() && names_.publicClass.empty()) names_.publicClass = token;
        } else if (token == "{") {
            blocks_.push_back(std::exchange(nextClass_, ""));
        } else if (token == "}" && !blocks_.empty()) {
            blocks_.pop_back();
        } else if (token == ";") {
            nextClass_.clear();
        } else if (previous == "void" && token == "main" && !blocks_.empty()) {
            const std::string& owner = blocks_.back();
            if (names_.mainClass.empty() || owner == names_.publicClass ||
                (owner == "Main" && names_.mainClass != names_.publicClass))
                names_.mainClass = owner;
        }
    }

    JavaNames names_;
    std::string package_;
    bool isInPackageName_ = false;
    bool isPublic_ = false;
    std::string nextClass_;
    std::vector<std::string> blocks_;  ///< The class of each open brace, or nothing if it is not a class's.
};

}  // namespace

JavaNames javaNamesIn(std::string_view source) {
    return JavaOutline().read(javaTokens(source));
}

}  // namespace mazestep
