// The files that testlib may ask a validator to write about a valid input.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/commands/judging_systems.hpp"
#include "judge/problem.hpp"

namespace mazestep {

class TestlibFiles {
public:
    /// Takes the word and its value if it is one of testlib's options for validators.
    bool takeOption(const std::string& word, SystemWords& words);

    /// Throws Failure if one of the files would replace the input.
    void write(const std::string& inputPath, std::string_view validText, const Problem& problem) const;

private:
    std::string overviewPath_;
    std::string markupPath_;
    std::string casePath_ = "stdout";
    std::uint64_t caseNumber_ = 0;
};

}  // namespace mazestep
