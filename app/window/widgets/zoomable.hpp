#pragma once

namespace mazestep {

/// A view that the zoom commands act on while it has the focus.
class Zoomable {
public:
    virtual ~Zoomable() = default;

    virtual void zoomBy(double factor) = 0;
    virtual void fit() = 0;
};

}  // namespace mazestep
