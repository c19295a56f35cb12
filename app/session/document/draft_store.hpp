#pragma once

#include <QByteArray>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/file_lock.hpp"
#include "session/document/draft.hpp"

namespace mazestep {

/// The files of one draft: NAME.json, NAME.journal, and a lock that is held while this object lives.
/// One thread at a time may read or write. Any thread may discard.
class DraftStore {
public:
    /// A store under a new name. It touches no file before the first write.
    DraftStore();
    DraftStore(std::string stem, std::unique_ptr<FileLock> lock);
    DraftStore(const DraftStore&) = delete;
    DraftStore& operator=(const DraftStore&) = delete;
    ~DraftStore();

    /// The drafts that no running window holds, newest first. This also clears away what kills left
    /// unfinished.
    static std::vector<std::shared_ptr<DraftStore>> orphans();

    /// The result is empty if the draft cannot be read.
    std::optional<Draft> read() const;
    /// Returns once the draft is on the disk. Throws Failure, and then leaves the last draft as it was.
    void write(const Draft& draft);
    /// The draft is no longer offered, and its files go with this object. This never waits for a write.
    void discard();

private:
    void writeCases(const MazeFile& file);

    std::string stem_;
    std::unique_ptr<FileLock> lock_;
    std::atomic<bool> isDiscarded_ = false;

    // What the files hold, if this object wrote them.
    QByteArray header_;
    MazeFile written_;
    std::uint64_t journalBytes_ = 0;
    std::uint64_t firstRecordBytes_ = 0;
    int records_ = 0;
};

}  // namespace mazestep
