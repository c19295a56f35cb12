// The JSON file of a draft. In version 1 it holds the cases too. In version 2 they are in a journal.
#pragma once

#include <QByteArray>
#include <functional>
#include <optional>

#include "session/document/draft.hpp"

namespace mazestep {

/// All of the draft but its kind and cases, in the newest version.
QByteArray encodeDraftHeader(const Draft& draft);

/// The result is empty if the draft is damaged, or of a later version.
std::optional<Draft> decodeDraft(const QByteArray& header, const std::function<QByteArray()>& readJournal);

}  // namespace mazestep
