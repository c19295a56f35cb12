#include "session/document/recovery.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "platform/output_file.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mazestep/recovery"};
}

}  // namespace

Recovery::Recovery(Document& document, JobBoard& jobs) : document_(document), job_(jobs) {
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document_, &Document::edited, this, &Recovery::onChange);
    connect(&document_, &Document::statusChanged, this, &Recovery::onChange);
}

std::optional<Recovery::Copy> Recovery::reserve(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);  // stale only once its process is gone
    if (!lock->tryLock()) return std::nullopt;
    return Copy{path, std::move(lock)};
}

std::optional<Draft> Recovery::findOrphan() {
    for (const QFileInfo& entry : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        orphan_ = reserve(entry.filePath());
        QFile file(entry.filePath());
        if (!orphan_ || !file.open(QFile::ReadOnly)) continue;
        if (std::optional<Draft> draft = decodeDraft(file.readAll())) return draft;
    }
    orphan_.reset();
    return std::nullopt;
}

void Recovery::adoptOrphan() {
    discard();
    own_ = std::exchange(orphan_, std::nullopt);
}

void Recovery::deleteOrphan() {
    if (orphan_) QFile::remove(orphan_->path);
    orphan_.reset();
}

void Recovery::discard() {
    delay_.stop();
    job_.drop();
    const std::scoped_lock lock(disk_);
    if (own_) QFile::remove(own_->path);
    own_.reset();
}

void Recovery::onChange() {
    // Not restarted, so that steady editing is still copied.
    if (!delay_.isActive()) delay_.start();
    if (own_ && !document_.isModified()) discard();
}

void Recovery::write() {
    if (!document_.isModified()) return;
    const QString path =
        own_ ? own_->path : recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
    if (!own_ && recoveryFolder().mkpath(".")) own_ = reserve(path);
    const Draft draft{
        {document_.kind(), document_.cases(), std::vector<Message>(document_.hasSkippedText() ? 1 : 0)},
        document_.origin()};
    job_.start({}, [this, draft, path](const Job::Context& context) {
        const QByteArray bytes = encodeDraft(draft);
        const std::scoped_lock lock(disk_);
        if (!context.stop.stop_requested())
            writeFile(nativePath(path), {bytes.data(), static_cast<std::size_t>(bytes.size())});
        return Job::Delivery();
    });
}

}  // namespace mazestep
