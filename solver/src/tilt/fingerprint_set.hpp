#pragma once

#include <cstddef>

#include "tilt/budget.hpp"
#include "tilt/fingerprint.hpp"

namespace mazestep {

/// Remembers which sets of balls a breadth-first search has met, by 127 bits of each.
class FingerprintSet {
public:
    explicit FingerprintSet(Budget& budget) : budget_(budget), slots_(256, budget) {}

    void prefetch(Fingerprint key) const;
    /// Returns whether the key is new.
    bool insert(Fingerprint key);

private:
    Fingerprint& slotOf(Fingerprint key);

    Budget& budget_;
    Buffer<Fingerprint> slots_;
    std::size_t count_ = 0;
};

}  // namespace mazestep
