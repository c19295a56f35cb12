#include "window/application.hpp"

#include <QThread>
#include <QThreadPool>
#include <algorithm>
#include <new>

namespace mazestep {

Application::Application(int& count, char** arguments) : QApplication(count, arguments) {
    // Qt converts large images on this pool, and waits for ever if there is no memory to start a thread. So
    // the threads start now and stay. Each is kept busy for a moment, so that the next task needs a new one.
    constexpr int mostThreads = 4;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::min(pool->maxThreadCount(), mostThreads));
    pool->setExpiryTimeout(-1);
    for (int thread = 0; thread < pool->maxThreadCount(); ++thread) pool->start([] { QThread::msleep(20); });
}

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        // The signal is queued, since the failed event may have been a repaint that is still under way.
        QMetaObject::invokeMethod(this, &Application::ranOutOfMemory, Qt::QueuedConnection);
        return true;
    }
}

}  // namespace mazestep
