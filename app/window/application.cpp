#include "window/application.hpp"

#include <new>

namespace mazestep {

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
