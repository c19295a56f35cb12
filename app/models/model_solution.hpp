// The programs that Explain teaches. Their texts are in resources/solutions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/maze.hpp"

namespace mazestep {

enum class Language : std::uint8_t { Cpp, Java, Python };

struct LanguageNames {
    Language language;
    std::string_view id;  ///< As --language and the settings spell it.
    std::string_view title;
    std::string_view extension;
};

inline constexpr std::array<LanguageNames, 3> languages{{{Language::Cpp, "cpp", "C++", "cpp"},
                                                         {Language::Java, "java", "Java", "java"},
                                                         {Language::Python, "python", "Python", "py"}}};

constexpr const LanguageNames& namesOf(Language language) {
    return languages[static_cast<std::size_t>(language)];
}

std::optional<Language> languageNamed(std::string_view id);

struct ModelSolution {
    /// Judge-legal input from standard input, and the answers of `solve` to standard output.
    std::vector<std::string> lines;
    /// The same program with the heart of the algorithm left out.
    std::vector<std::string> starter;
    /// The lines that an explanation points at, by their names.
    std::map<std::string, std::size_t, std::less<>> anchors;
    /// The lines of the function that holds them.
    std::size_t firstOfHeart = 0;
    std::size_t endOfHeart = 0;
};

const ModelSolution& modelSolution(Kind kind, Language language);

/// Joins the lines, each with its line end.
std::string programText(const std::vector<std::string>& lines);

/// A moment in the run of a model solution: just after a line, or just before it if it leaves its loop or
/// function.
struct CodePoint {
    struct Value {
        std::string_view name;
        std::string text;
        bool isSize = false;  ///< The variable is a collection, and the text is its size.
    };
    std::string_view anchor;  ///< It is empty if the program never gets to this moment.
    std::vector<Value> values;
};

}  // namespace mazestep
