// The JSON file of a draft. In version 2 the cases are in a journal:
//
//   {"version": 2, "path": "/mazes/a.txt", "name": "a.txt", "skipped_text": false, "format": 0,
//    "file_size": "25", "file_digest": "1234567890",
//    "read": {"moves": "7", "wall": "", "free": "", "hole": "", "accepts_no_robot": false}}
//
// `path` is percent-encoded. `format` is the number of a TextFormat, where 0 is the judge's. `read` holds the
// input options; `kind` and `moves` appear only if they were given. `file_size` and `file_digest` identify
// the content that the work is based on. The digest is the C++ library's string hash, so a build with another
// library asks before it saves.
//
// Version 1 holds the cases too, and `cells` is all the rows, joined. It does not record the file's content,
// so saving it over its file asks first.
//
//   {"version": 1, "kind": "robot", "path": "", "name": "Untitled", "skipped_text": false,
//    "cases": [{"height": 2, "width": 2, "moves": "16", "cells": ".#..", "robot": [2, 1, "W"]}]}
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
