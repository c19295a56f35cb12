#pragma once

#include <optional>

#include "export/formats.hpp"
#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Sends pictures to a file or to the clipboard.
class PictureFlow : public QObject {
public:
    explicit PictureFlow(const FlowContext& context);

    void exportPicture(PictureFormat format);
    void copyPicture();

private:
    std::optional<Subject> subject() const;

    FlowContext context_;
    Job pictureJob_;
    Job clipboardJob_;
};

}  // namespace mazestep
