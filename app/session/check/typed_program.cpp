#include "session/check/typed_program.hpp"

#include <QDir>

#include "platform/failure.hpp"
#include "platform/file_stamp.hpp"
#include "platform/process.hpp"
#include "render/text.hpp"
#include "runner/folder_contents.hpp"
#include "runner/recipes.hpp"
#include "runner/split_command.hpp"

namespace mazestep {
namespace {

std::vector<std::string> commandNamedBy(const QString& text) {
    std::vector<std::string> words = splitCommand(nativePath(text));
    for (std::string& word : words)
        if (word.starts_with("~/")) word.replace(0, 1, nativePath(QDir::homePath()));
    return words;
}

}  // namespace

bool isSourceName(const QString& path) {
    return recipeFor(recipesOrBuiltIn(), nativePath(path)) != nullptr;
}

std::vector<std::string> classAt(const QString& path) {
    try {
        return isFolder(nativePath(path)) ? sourcesIn(nativePath(path)) : std::vector<std::string>();
    } catch (const Failure&) {
        return {};
    }
}

QString sourceNamedBy(const QString& text) {
    QString path = text.trimmed();
    if (!stampOf(nativePath(path)).isRegular()) {
        try {
            const std::vector<std::string> words = commandNamedBy(text);
            path = words.size() == 1 ? pathText(words.front()) : QString();
        } catch (const Failure&) {
            return {};
        }
    }
    return isSourceName(path) ? path : QString();
}

ProgramRequest programNamedBy(const QString& text) {
    // This throws for a folder with no source, which would otherwise be run as a command.
    if (const std::string path = nativePath(text); isFolder(path) && !findProgram(path)) sourcesIn(path);
    const QString source = sourceNamedBy(text);
    if (source.isEmpty()) return {.command = commandNamedBy(text)};
    return {.source = nativePath(source)};
}

}  // namespace mazestep
