#include "runner/source.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "judge/source_text.hpp"
#include "platform/input_file.hpp"
#include "platform/output_file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "runner/code_tokens.hpp"
#include "runner/java_source.hpp"

namespace mazestep {
namespace {

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// Python takes its encoding from a comment in the first two lines.
bool declaresEncoding(std::string_view text) {
    for (int number = 0; number < 2; ++number) {
        std::string_view line = takeLfLine(text);
        line.remove_prefix(std::min(line.find_first_not_of(" \t\f"), line.size()));
        if (line.starts_with('#') && (line.find("coding:") != std::string_view::npos ||
                                      line.find("coding=") != std::string_view::npos))
            return true;
    }
    return false;
}

std::string textOfSource(const std::string& path, std::string_view extension) {
    const InputFile file(path, InputFile::Access::Copy);
    if (isPython(extension) && declaresEncoding(file.bytes())) return std::string(file.bytes());
    // Other compilers take any bytes, and there a replacement would change the length of a string.
    return sourceText(file.bytes(),
                      isPython(extension) || isAmong(extension, {".java", ".kt", ".rs", ".go"}));
}

bool hasPlainLong(std::string_view text) {
    const std::vector<std::string_view> tokens = codeTokens(text);
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at)
        if (tokens[at] == "long" && tokens[at - 1] != "long" && !isAmong(tokens[at + 1], {"long", "double"}))
            return true;
    return false;
}

/// Collects a source's modules. It may take a file that is never loaded, which does no harm.
class ModuleFinder {
public:
    ModuleFinder(const std::string& path, bool isJava, std::span<const std::string> otherPrograms)
        : folder_(toPath(absolutePath(path)).parent_path()),
          isJava_(isJava),
          extension_(isJava ? ".java" : ".py"),
          programs_(otherPrograms.begin(), otherPrograms.end()) {
        programs_.push_back(path);
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder_, error); !error && entry != end(entry);
             entry.increment(error))
            neighbours_.insert(fromPath(entry->path().filename()));
    }

    std::vector<SourceFile> find(const std::string& text) && {
        scan(text);
        // The list grows while it is scanned.
        for (std::size_t scanned = 0; scanned != modules_.size();)
            scan(std::string(modules_[scanned++].text));
        return std::move(modules_);
    }

private:
    /// Java names a class of its own package anywhere. All else is named on a line with "import".
    void scan(std::string_view text) {
        while (!text.empty()) {
            const std::vector<std::string_view> tokens = codeTokens(takeLfLine(text));
            const bool imports = std::ranges::count(tokens, "import") > 0;
            for (const std::string_view token : tokens) {
                const std::string name(token);
                if ((imports || isJava_) && neighbours_.contains(name + extension_))
                    addFile(toPath(name + extension_));
                if (imports && neighbours_.contains(name)) addPackage(toPath(name));
            }
        }
    }

    void addFile(const std::filesystem::path& name) {
        const std::string path = fromPath(folder_ / name);
        if (!seen_.insert(name).second || !stampOf(path).isRegular()) return;
        if (std::ranges::any_of(programs_,
                                [&](const std::string& program) { return isSameFile(program, path); }))
            return;
        SourceFile file{fromPath(name), textOfSource(path, extension_)};
        if (isJava_) {
            // javac looks for a class in the folder that its package names.
            std::string package = javaNamesIn(file.text).package;
            std::ranges::replace(package, '.', '/');
            const bool isPlain =
                std::ranges::all_of(package, [](char byte) { return isInName(byte) || byte == '/'; });
            if (isPlain && !package.starts_with('/')) file.name = fromPath(toPath(package) / name.filename());
        }
        modules_.push_back(std::move(file));
    }

    void addPackage(const std::filesystem::path& name) {
        constexpr int mostEntries = 1000;
        if (!seen_.insert(name).second) return;
        std::error_code error;
        std::filesystem::recursive_directory_iterator entry(folder_ / name, error);
        for (int count = 0; !error && entry != end(entry) && count < mostEntries;
             entry.increment(error), ++count)
            if (fromPath(entry->path().extension()) == extension_)
                addFile(entry->path().lexically_relative(folder_));
    }

    std::filesystem::path folder_;
    bool isJava_;
    std::string extension_;
    std::vector<std::string> programs_;
    /// Names are looked up here, since Windows would also find Grid.java for a variable called grid.
    std::set<std::string> neighbours_;
    std::set<std::filesystem::path> seen_;
    std::vector<SourceFile> modules_;
};

}  // namespace

std::string extensionOfSource(const std::string& path) {
    std::string extension = fromPath(toPath(path).extension());
    if (extension != ".C")
        for (char& letter : extension)
            letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

bool isCOrCpp(std::string_view extension) {
    return isAmong(extension, {".c", ".cpp", ".cc", ".cxx", ".c++", ".C"});
}

bool isPython(std::string_view extension) {
    return isAmong(extension, {".py", ".pypy"});
}

Source readSource(const std::string& path, std::span<const std::string> otherPrograms) {
    std::string stem = fromPath(toPath(path).stem());
    const std::string extension = extensionOfSource(path);
    // A compiler would take such a name for an option.
    if (stem.starts_with('-') || stem.starts_with('@')) stem.front() = '_';
    // MinGW and Java take their arguments in the system's code page, which may lack these letters. Kotlin's
    // compiler is a batch file there, which would read signs in a name as commands.
    const auto isBeyondAscii = [](char byte) { return static_cast<unsigned char>(byte) > 127; };
    if (isWindows && (extension == ".kt" || std::ranges::any_of(stem, isBeyondAscii))) stem = "solution";

    Source source{{.text = textOfSource(path, extension)}};
    source.isJava = extension == ".java";
    const JavaNames java = source.isJava ? javaNamesIn(source.text) : JavaNames{};
    source.name = (java.publicClass.empty() ? stem : java.publicClass) + extension;
    source.mainClass = java.mainClass.empty() ? stem : java.mainClass;
    source.isMisnamedJava =
        source.isJava && (source.mainClass != "Main" || !isAmong(java.publicClass, {"", "Main"}));
    source.usesPlainLong = isCOrCpp(extension) && hasPlainLong(source.text);
    if (source.isJava || isPython(extension))
        source.modules = ModuleFinder(path, source.isJava, otherPrograms).find(source.text);
    return source;
}

}  // namespace mazestep
