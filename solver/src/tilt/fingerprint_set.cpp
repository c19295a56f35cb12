#include "tilt/fingerprint_set.hpp"

#include <hwy/cache_control.h>

#include <utility>

namespace mazestep {

void FingerprintSet::prefetch(Fingerprint key) const {
    hwy::Prefetch(&slots_[key.first & (slots_.size() - 1)]);
}

bool FingerprintSet::insert(Fingerprint key) {
    key.second |= 1;  // Zero marks an empty slot.
    if (std::exchange(slotOf(key), key) == key) return false;
    if (++count_ * 4 > slots_.size() * 3) {
        const Buffer<Fingerprint> old = std::exchange(slots_, {2 * slots_.size(), budget_});
        Pacer pacer(budget_);
        for (const Fingerprint& kept : old.span()) {
            pacer.spend(1);
            if (kept.second != 0) slotOf(kept) = kept;
        }
    }
    return true;
}

Fingerprint& FingerprintSet::slotOf(Fingerprint key) {
    for (std::size_t at = key.first;; ++at) {
        Fingerprint& slot = slots_[at & (slots_.size() - 1)];
        if (slot.second == 0 || slot == key) return slot;
    }
}

}  // namespace mazestep
