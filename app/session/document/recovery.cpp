#include "session/document/recovery.hpp"

#include <new>
#include <utility>

#include "render/text.hpp"
#include "session/document/draft_store.hpp"

namespace mazestep {
namespace {

constexpr int copyDelayMilliseconds = 250;
constexpr int copyRetryMilliseconds = 1500;

}  // namespace

Recovery::Recovery(Document& document, JobBoard& jobs)
    : document_(document), jobs_(jobs), searchJob_(jobs), writeJob_(jobs) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document_, &Document::opened, this, &Recovery::onChange);
    connect(&document_, &Document::edited, this, &Recovery::onChange);
    connect(&document_, &Document::statusChanged, this, &Recovery::onChange);
}

void Recovery::findOrphan(const std::function<void(const std::optional<Draft>&)>& take) {
    std::vector<std::shared_ptr<DraftStore>> stores = DraftStore::orphans();
    if (stores.empty()) {
        take(std::nullopt);
        return;
    }
    // The work gives up the stores, so that the locks of those not chosen are free before `take` runs.
    searchJob_.start(Text::tr("Looking for unsaved work"),
                     [this, take, stores = std::move(stores)](const Job::Context&) mutable -> Job::Delivery {
                         try {
                             for (const std::shared_ptr<DraftStore>& store : std::exchange(stores, {}))
                                 if (std::optional<Draft> draft = store->read())
                                     return [this, take, store, draft = std::move(draft)] {
                                         orphan_ = store;
                                         take(draft);
                                     };
                         } catch (const std::bad_alloc&) {
                             return [this, take] {
                                 take(std::nullopt);
                                 emit jobs_.failed(
                                     Text::tr("There is too little memory to restore your unsaved work. It "
                                              "is kept for the next start."));
                             };
                         }
                         return [take] { take(std::nullopt); };
                     });
}

void Recovery::adoptOrphan() {
    discard();
    own_ = std::exchange(orphan_, nullptr);
}

void Recovery::deleteOrphan() {
    if (orphan_) orphan_->discard();
    orphan_.reset();
}

void Recovery::discard() {
    delay_.stop();
    if (own_) own_->discard();
    own_.reset();
}

void Recovery::onChange() {
    // The timer is not restarted, so that steady editing is still copied.
    if (!delay_.isActive()) delay_.start(copyDelayMilliseconds);
    if (own_ && !document_.isModified()) discard();
}

void Recovery::write() {
    if (!document_.isModified()) return;
    // A write is never dropped for a newer one, or a large document under steady editing would get none.
    if (writeJob_.isRunning()) {
        delay_.start(copyDelayMilliseconds);
        return;
    }
    if (!own_) own_ = std::make_shared<DraftStore>();
    writeJob_.start({},
                    [this, store = own_, draft = Draft{document_.contents(), document_.origin()}](
                        const Job::Context&) mutable -> Job::Delivery {
                        QString failure;
                        try {
                            std::exchange(store, nullptr)->write(draft);
                        } catch (const std::exception& error) {
                            failure = describeError(error);
                        }
                        return [this, failure] { onWritten(failure); };
                    });
}

void Recovery::onWritten(const QString& failure) {
    const bool wasFailing = std::exchange(isFailing_, !failure.isEmpty());
    if (!isFailing_ || !own_) return;
    delay_.start(copyRetryMilliseconds);
    if (!wasFailing)
        emit jobs_.failed(
            fill(Text::tr("No recovery copy could be written, so save your work soon: %1"), failure));
}

}  // namespace mazestep
