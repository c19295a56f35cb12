// All that the search for evidence needs to know about one problem.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/evidence/source_tools.hpp"
#include "judge/random.hpp"
#include "mazestep/phrase.hpp"

namespace mazestep {

struct Answered;
class Survey;
struct TestOptions;

/// A plain property of a maze. The phrases follow the word "mazes", and say that the value is at least %1 or
/// at most %1. A side with no phrase is never reported.
struct Feature {
    std::uint64_t value = 0;
    std::optional<Phrase> atLeast;
    std::optional<Phrase> atMost;
    char letter = 0;  ///< It fills %2.
    bool isCount = false;
};

inline Feature trait(bool holds, Phrase present, std::optional<Phrase> absent = {}, char letter = 0) {
    return {.value = holds ? 1U : 0U, .atLeast = present, .atMost = absent, .letter = letter};
}

inline Feature amount(std::integral auto value, Phrase atLeast, std::optional<Phrase> atMost = {}) {
    return {
        .value = static_cast<std::uint64_t>(value), .atLeast = atLeast, .atMost = atMost, .isCount = true};
}

using AnswerTest = std::function<bool(const Answered&)>;

/// One way in which an answer can be wrong.
struct AnswerPattern {
    Message clause;  ///< It follows "In 9 of 10 wrong answers,".
    AnswerTest fits;
    /// The mistake that this shows, if every wrong answer fits.
    std::optional<Diagnosis> diagnosis;
    /// That mistake is a model of the whole program, so the right answers must fit too.
    bool predictsRightAnswers = false;
    /// It is reported if this share of the wrong answers fit, and there are too many of those for chance.
    double leastShare = 0.9;
    std::size_t leastAnswers = 5;
};

/// A pattern that is no coincidence even in a single answer.
inline AnswerPattern plainPattern(Message clause, AnswerTest fits, double leastShare) {
    return {
        .clause = std::move(clause), .fits = std::move(fits), .leastShare = leastShare, .leastAnswers = 1};
}

struct Examiner {
    /// Draws a judge-legal case that is no harder than `failure` in kind, so that a second mistake stays
    /// hidden.
    Maze (*surveyCase)(Random& random, const Maze& failure) = nullptr;
    /// Gives the same features, in the same order, for every judge-legal case.
    std::vector<Feature> (*features)(const Maze& maze) = nullptr;
    /// Cases that differ from this one in a way that only this problem has.
    std::vector<Maze> (*twins)(Random& random, const Maze& maze) = nullptr;
    /// The most specific patterns come first.
    std::vector<AnswerPattern> (*patterns)(const Survey& survey) = nullptr;
    /// Facts about all the answers together, or about the failure's own.
    std::vector<Fact> (*furtherFacts)(const Survey& survey) = nullptr;
    /// Tests the mistakes that no pattern shows by itself.
    std::optional<Diagnosis> (*diagnose)(Survey& survey) = nullptr;
    /// The mistake that a bad index shows, if any.
    std::optional<Diagnosis> (*diagnoseBadIndex)(const Survey& survey) = [](const Survey&) {
        return std::optional<Diagnosis>();
    };
    NextStep (*nextStep)(const Maze& maze, const std::string& given, const Trace& trace,
                         const TestOptions& options) = nullptr;
};

}  // namespace mazestep
