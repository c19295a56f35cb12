#pragma once

#include <any>
#include <memory>
#include <stop_token>
#include <utility>

#include "render/run.hpp"

namespace mazestep {

/// A run that has yet to be worked out. Plans are quick to make and to compare, and runs may not be.
class RunPlan {
public:
    /// A `Spec` is a value with == and with `std::shared_ptr<const Run> build(const std::stop_token&) const`.
    template <typename Spec>
    static RunPlan of(Spec spec) {
        RunPlan plan;
        plan.spec_ = std::move(spec);
        plan.build_ = [](const std::any& own, const std::stop_token& stop) -> std::shared_ptr<const Run> {
            return std::any_cast<const Spec&>(own).build(stop);
        };
        plan.equals_ = [](const std::any& own, const std::any& other) {
            const Spec* same = std::any_cast<Spec>(&other);
            return same != nullptr && *same == std::any_cast<const Spec&>(own);
        };
        return plan;
    }

    /// It may be called on any thread.
    std::shared_ptr<const Run> build(const std::stop_token& stop = {}) const { return build_(spec_, stop); }
    bool operator==(const RunPlan& other) const { return equals_(spec_, other.spec_); }

private:
    RunPlan() = default;

    std::any spec_;
    std::shared_ptr<const Run> (*build_)(const std::any&, const std::stop_token&) = nullptr;
    bool (*equals_)(const std::any&, const std::any&) = nullptr;
};

}  // namespace mazestep
