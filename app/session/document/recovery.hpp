#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <memory>
#include <optional>

#include "session/document/draft_format.hpp"
#include "session/job.hpp"

namespace mazestep {

/// Keeps a copy of unsaved work on disk. Each window locks its own copy, so an unlocked one is from a crash.
class Recovery : public QObject {
public:
    Recovery(Document& document, JobBoard& jobs);

    /// The newest work that a crash left, which is then reserved for this window.
    std::optional<Draft> findOrphan();
    /// Makes that copy this window's own, so that the work is on disk at every moment.
    void adoptOrphan();
    void deleteOrphan();

    /// For work that the user chose not to save.
    void discard();

private:
    struct Copy {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    static std::optional<Copy> reserve(const QString& path);
    void onChange();
    void write();

    Document& document_;
    std::optional<Copy> own_;
    std::optional<Copy> orphan_;
    std::mutex disk_;  ///< keeps a late write from undoing discard()
    QTimer delay_;
    Job job_;
};

}  // namespace mazestep
