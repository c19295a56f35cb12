#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "runner/class_judge.hpp"

namespace mazestep {

/// The verdicts on several programs, as they come in.
struct ClassResults {
    struct Row {
        std::string name;  ///< Safe to show. It has no folder if all the programs share one.
        std::optional<JudgedProgram> judged;
    };
    /// A test, and the names of the programs that fail it.
    struct Catch {
        std::string test;
        std::vector<std::string> programs;
    };
    using Cells = std::array<std::string, 7>;

    ClassResults() = default;
    explicit ClassResults(std::span<const ProgramRequest> programs);

    std::vector<Row> rows;

    std::size_t judgedCount() const;
    std::vector<std::string> acceptedNames() const;
    /// Returns every test that has run. It is the whole truth only for the user's own tests, which all run.
    std::vector<Catch> catches() const;

    static Cells headings();
    static bool isNumber(std::size_t column) { return column == 4 || column == 5; }
    static Cells cellsOf(const Row& row);
    /// Returns the table, with two more columns, as Excel and other spreadsheets read it.
    std::string csv() const;
};

/// Returns the one sentence that says most about a program, if there is any.
std::optional<Fact> remarkOn(const JudgedProgram& judged);

}  // namespace mazestep
