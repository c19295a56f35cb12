#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Saves the document, and stands between unsaved work and whatever would replace it.
class SaveFlow {
public:
    using Then = std::function<void()>;

    explicit SaveFlow(const FlowContext& context) : context_(context), job_(context.session.jobs()) {}

    /// `then` runs only after a successful write.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// The user has chosen this path, and has agreed to replace what is there.
    void saveTo(const QString& path, const Then& then = {});
    /// Runs `then` once there is no unsaved work, or the user has let it go.
    void whenSafe(const Then& then);

    bool isWriting() const { return job_.isRunning(); }

private:
    struct Request {
        QString path;
        /// The document's own file is replaced only while it is missing or has the version `expected`.
        bool isOwnFile = false;
        std::optional<FileVersion> expected;
        Then then;
    };

    bool replacesMoves() const;
    void askToOverwrite(const Request& request, const QString& question, const QString& detail,
                        const Then& overwrite);
    void writeUnlessMovesAreLost(const Request& request);
    void write(const Request& request);
    void onConflict(Request request, const FileVersion& found);
    void onWritten(const Request& request, const FileVersion& version, const FileStamp& stamp,
                   std::uint64_t revision);

    FlowContext context_;
    Then afterWriting_;  ///< It holds what the user asked for while a write was under way.
    Job job_;
};

/// Takes what is being typed. If that fails or a maze is unfinished, this says why, and returns true.
bool reportUnfinished(const FlowContext& context);

/// Says that a file was left alone because we only read its format.
void reportOnlyRead(const FlowContext& context, const QString& path);

}  // namespace mazestep
