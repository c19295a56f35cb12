// What a program does with cases so easy that any attempt at the problem answers them.
#pragma once

#include <optional>

#include "judge/diagnosis.hpp"
#include "judge/tester.hpp"

namespace mazestep {

/// A failure that no maze is to blame for.
struct GeneralFailure {
    Trial example;
    Diagnosis diagnosis;
};

/// Gives nothing as soon as the program answers an easy case.
std::optional<GeneralFailure> failureOnEverything(Tester& tester);

/// The problem whose answers the program prints. If it prints neither's, this is how it fails instead.
/// After a stop both are empty.
struct Detection {
    std::optional<Kind> kind;
    std::optional<GeneralFailure> failure;
};
Detection detectKind(const ProgramRunner& runProgram, const TestOptions& options);

}  // namespace mazestep
