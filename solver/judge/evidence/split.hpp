// The feature, or the pair of features, that best separates a survey's wrong answers from its right ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "judge/evidence/survey.hpp"

namespace mazestep {

/// A bound on one feature.
struct Condition {
    std::size_t feature = 0;
    bool isAtLeast = true;
    std::uint64_t bound = 0;

    bool holdsFor(std::span<const Feature> features) const {
        return isAtLeast ? features[feature].value >= bound : features[feature].value <= bound;
    }
    friend bool operator==(const Condition&, const Condition&) = default;
};

/// A case lies inside a split if all of its conditions hold.
using Split = std::vector<Condition>;

bool isInside(const Split& split, std::span<const Feature> features);

/// Returns at most two conditions, none of them among `refuted`, inside which lie the failure and nearly all
/// wrong answers. It returns none if chance could explain the best.
Split bestSplit(const Survey& survey, std::span<const Condition> refuted);

}  // namespace mazestep
