#pragma once

#include "runner/class_results.hpp"

namespace mazestep {

/// Prints the verdicts on several programs in their order, each as soon as those before it are known.
class ClassReport {
public:
    ClassReport(std::span<const ProgramRequest> programs, const ClassOptions& options, bool isJson);

    void add(std::size_t index, const JudgedProgram& judged);
    /// Prints the verdicts that a stop has held back, and the summary.
    void finish();
    const ClassResults& results() const { return results_; }

private:
    void printRow(std::size_t index) const;
    std::string tableLine(const ClassResults::Cells& cells) const;

    std::span<const ProgramRequest> programs_;
    const ClassOptions& options_;
    bool isJson_;
    ClassResults results_;
    std::array<std::size_t, std::tuple_size_v<ClassResults::Cells>> widths_{};
    std::size_t printed_ = 0;
};

}  // namespace mazestep
