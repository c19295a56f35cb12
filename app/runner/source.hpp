// A contestant's source, as it is copied for the compiler.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazestep {

struct SourceFile {
    std::string name;  ///< The path of the copy, within the build's folder.
    std::string text;
};

struct Source : SourceFile {
    /// The Python or Java files beside it that it names, directly or through one another.
    std::vector<SourceFile> modules;
    bool isJava = false;
    std::string mainClass;
    /// A judge saves Java as Main.java and runs Main, so it would refuse this source.
    bool isMisnamedJava = false;
    /// It is C or C++, and has the type `long`, whose width differs between systems.
    bool usesPlainLong = false;
};

/// Returns the extension as compilers know it: in lower case, but for the .C of C++.
std::string extensionOfSource(const std::string& path);
bool isCOrCpp(std::string_view extension);
bool isPython(std::string_view extension);

/// None of the files `otherPrograms` is taken as a module. Throws Failure.
Source readSource(const std::string& path, std::span<const std::string> otherPrograms);

}  // namespace mazestep
