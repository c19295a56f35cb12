#pragma once

#include "session/document/recovery.hpp"
#include "window/flows/answer_flow.hpp"
#include "window/flows/case_text_flow.hpp"
#include "window/flows/open_flow.hpp"
#include "window/flows/picture_flow.hpp"
#include "window/generate/generate_flow.hpp"
#include "window/modes/modes.hpp"

namespace mazestep {

/// All of a window but its widgets, which can thus be rebuilt in another language with nothing lost.
struct Workbench {
    explicit Workbench(QWidget* window) : context{window, session, settings, notices, watch} {}

    Settings settings;
    Notices notices;
    Session session;
    Modes modes{session};
    FileWatch watch;
    Recovery recovery{session.document(), session.jobs()};
    FlowContext context;
    SaveFlow saving{context};
    OpenFlow opening{context, saving, recovery};
    GenerateFlow generating{context, opening};
    CaseTextFlow caseText{context};
    AnswerFlow answering{context};
    PictureFlow picturing{context};
};

}  // namespace mazestep
