#include "window/workbench.hpp"

#include "render/text.hpp"
#include "window/application.hpp"

namespace mazestep {

Workbench::Workbench(QWidget* window) : context{window, session, settings, notices, watch} {
    if (const auto* application = qobject_cast<Application*>(QApplication::instance()))
        QObject::connect(application, &Application::ranOutOfMemory, &notices, [this] {
            emit notices.error(Text::tr("There is too little memory for that. Your work is kept."));
        });
}

}  // namespace mazestep
