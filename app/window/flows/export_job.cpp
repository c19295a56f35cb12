#include "window/flows/export_job.hpp"

#include <utility>

#include "platform/output_file.hpp"
#include "render/text.hpp"

namespace mazestep {

void startExport(const FlowContext& flow, Job& job, const QString& path, Encode encode) {
    job.start(fill(Text::tr("Exporting %1"), shownName(path)),
              [&notices = flow.notices, path, source = flow.session.document().origin().path,
               encode = std::move(encode)](const Job::Context& context) {
                  refuseToOverwrite(nativePath(source), nativePath(path));
                  const std::optional<std::string> bytes = encode(context);
                  if (bytes) writeFile(nativePath(path), *bytes);
                  return [&notices, path, wasWritten = bytes.has_value()] {
                      emit notices.done(wasWritten ? fill(Text::tr("Exported %1"), shownName(path))
                                                   : Text::tr("Stopped."));
                  };
              });
    job.waitBriefly();
}

}  // namespace mazestep
