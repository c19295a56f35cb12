#pragma once

#include <QWidget>

#include "render/notes.hpp"
#include "session/session.hpp"

namespace mazestep {

/// The notes of the current step: pseudocode, a diagram and values.
class NotesView : public QWidget {
public:
    NotesView(Session& session, const char* id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Notes notes() const;
    void refresh();

    Session& session_;
};

}  // namespace mazestep
