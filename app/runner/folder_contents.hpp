// Folders of programs and of tests.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/test_set.hpp"
#include "mazestep/message.hpp"

namespace mazestep {

bool isFolder(const std::string& path);

/// Returns the sources directly in the folder, in the order of their names. Throws Failure if there is none.
std::vector<std::string> sourcesIn(const std::string& folder);

/// Why an input is not judge-legal.
struct TestFault {
    std::string place;  ///< The file, with a line and a column or with a case. It is safe to show.
    Message cause;
    /// The mazes are legal and only the layout is not, so the test is used in the judge's format.
    bool isMended = false;
};

struct TestFolder {
    std::optional<Kind> kind;
    std::vector<TestFile> tests;
    std::vector<std::string> paths;  ///< Of each test.
    std::vector<TestFault> faults;

    /// A right program may fail on a test that the judge would never give, so no verdict may rest on one.
    bool isUsable() const;
};

/// Reads the *.in files under the folder. The first one decides the kind, unless that is given.
/// Throws Failure if there is none, or if one cannot be opened.
TestFolder readTestFolder(const std::string& folder, std::optional<Kind> kind);

}  // namespace mazestep
