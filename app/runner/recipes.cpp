#include "runner/recipes.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "platform/folders.hpp"
#include "platform/input_file.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "runner/source.hpp"
#include "runner/split_command.hpp"

namespace mazestep {
namespace {

using RecipeTable = nlohmann::ordered_json;

/// Without StackReservedPages=0, Java needs three times its stack in memory to report an overflow.
constexpr std::string_view javaMachine =
    "java -Xss512m -Xmx{memory}m -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 "
    "-XX:+UseSerialGC -XX:NewRatio=8 -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 {sanitize} ";

/// The user's entry for one of these is merged over it, field by field.
RecipeTable mainRecipes() {
    // Windows fixes a program's stack when it is linked.
    const std::string linking = isWindows ? " -static -Wl,--stack,268435456" : "";
    const std::string common =
        " -O2 -Wall -Wno-sign-compare -Wno-unused -Wunused-value -Wno-misleading-indentation -DONLINE_JUDGE "
        "-DBOJ {sanitize} -iquote {origin} {source} -o {program}" +
        linking;
    // A recent Linux may load a position-independent program just where GCC 12's sanitizers keep their heap.
    const std::string checks = isWindows
                                   ? "-g -fsanitize=undefined -fsanitize-undefined-trap-on-error"
                                   : "-g -fsanitize=address,undefined -fno-sanitize-recover=all -no-pie";
    const std::string python = pythonCommand();
    return {{"C",
             {{"extensions", ".c"},
              {"compile", "gcc -std=gnu11" + common + " -lm"},
              {"run", "{program}"},
              {"sanitize", checks},
              {"package", isWindows ? "MinGW-w64" : "gcc"},
              {"limits", "c"}}},
            {"C++",
             {{"extensions", ".cpp .cc .cxx .c++ .C"},
              {"compile", "g++ -std=gnu++20" + common + (isWindows ? "" : " -pthread")},
              {"run", "{program}"},
              {"sanitize", checks + " -D_GLIBCXX_ASSERTIONS"},
              {"package", isWindows ? "MinGW-w64" : "g++"},
              {"limits", "c"}}},
            {"Python",
             {{"extensions", ".py"},
              {"compile", python + " -m py_compile {source}"},
              {"run", python + " {source}"},
              {"package", isWindows ? "Python 3" : "python3"},
              {"limits", "python"}}},
            {"Java",
             {{"extensions", ".java"},
              {"compile", "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp . -d . {source}"},
              {"run", std::string(javaMachine) + "-cp {folder} {class}"},
              {"sanitize", "-ea"},
              {"package", isWindows ? "OpenJDK" : "default-jdk"},
              {"limits", "java"},
              {"extra_memory", 384}}}};
}

/// Users may have written a recipe of their own under one of these names, so a whole entry replaces it.
RecipeTable furtherRecipes() {
    // Node.js trusts this size, and on Windows its real stack is far smaller.
    const std::string nodeStack = isWindows ? "" : "--stack-size=60000 ";
    return {{"PyPy",
             {{"extensions", ".pypy"},
              {"compile", "pypy3 -m py_compile {source}"},
              {"run", "pypy3 {source}"},
              {"package", "pypy3"},
              {"limits", "pypy"}}},
            {"Rust",
             {{"extensions", ".rs"},
              {"compile", "rustc --edition 2021 -O --crate-name main {source} -o {program}"},
              {"run", "{program}"},
              {"package", "rustc"}}},
            {"Node.js",
             {{"extensions", ".js"},
              {"compile", "node --check {source}"},
              {"run", "node " + nodeStack + "{source}"},
              {"package", "nodejs"}}},
            {"Go",
             {{"extensions", ".go"},
              {"compile", "go build -o {program} {source}"},
              {"run", "{program}"},
              {"package", isWindows ? "Go" : "golang-go"}}},
            {"Kotlin",
             {{"extensions", ".kt"},
              {"compile", std::string(isWindows ? "kotlinc.bat" : "kotlinc") +
                              " {source} -include-runtime -d program.jar"},
              {"run", std::string(javaMachine) + "-jar {folder}/program.jar"},
              {"sanitize", "-ea"},
              {"package", "kotlin"},
              {"limits", "java"},
              {"extra_memory", 384}}}};
}

RecipeTable builtInRecipes() {
    RecipeTable table = mainRecipes();
    table.update(furtherRecipes());
    return table;
}

LanguageAllowance allowanceNamed(const std::string& name, const std::string& language) {
    if (name == "c") return {};
    if (name == "java") return javaAllowance;
    if (name == "python") return pythonAllowance;
    if (name == "pypy") return pypyAllowance;
    throw Failure(Phrase::tr("the limits of the recipe %1 must be c, java, python or pypy")
                      .with(printable(language, 40)));
}

Recipe recipeFrom(const std::string& language, const RecipeTable& fields) {
    constexpr std::array known{"extensions", "compile", "run",         "sanitize",
                               "package",    "limits",  "extra_memory"};
    const auto words = [&](const char* key) { return splitCommand(fields.value(key, "")); };
    Recipe recipe{.language = language,
                  .extensions = words("extensions"),
                  .compile = words("compile"),
                  .run = words("run"),
                  .sanitize = words("sanitize"),
                  .package = fields.value("package", ""),
                  .extraMemoryMib = fields.value("extra_memory", 0U),
                  .allowance = allowanceNamed(fields.value("limits", "python"), language)};
    for (const auto& field : fields.items())
        if (std::ranges::find(known, field.key()) == known.end())
            throw Failure(Phrase::tr("the recipe %1 has an unknown field '%2'")
                              .with(printable(language, 40), printable(field.key(), 40)));
    if (recipe.extensions.empty() || recipe.run.empty())
        throw Failure(
            Phrase::tr("the recipe %1 needs the fields extensions and run").with(printable(language, 40)));
    return recipe;
}

}  // namespace

std::string pythonCommand() {
    if (!isWindows) return "python3";
    // The Store's Python and conda's come without the launcher.
    return findProgram("py") || !findProgram("python") ? "py -3" : "python";
}

std::string recipesPath() {
    return fromPath(toPath(settingsFolder()) / "recipes.json");
}

std::string builtInRecipesText() {
    return builtInRecipes().dump(2) + '\n';
}

std::vector<Recipe> recipesWith(std::string_view changes) {
    try {
        RecipeTable own = RecipeTable::object();
        if (changes.find_first_not_of(" \t\r\n") != std::string_view::npos)
            own = RecipeTable::parse(changes, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
        RecipeTable table = builtInRecipes();
        const RecipeTable further = furtherRecipes();
        for (const auto& entry : own.items())
            if (further.contains(entry.key()) && entry.value().contains("extensions") &&
                entry.value().contains("run"))
                table.erase(entry.key());
        table.update(own, /*merge_objects=*/true);
        std::vector<Recipe> recipes;
        for (const auto& entry : table.items()) recipes.push_back(recipeFrom(entry.key(), entry.value()));
        return recipes;
    } catch (const RecipeTable::exception& error) {
        const std::string_view cause = error.what();
        throw Failure(Phrase::tr("the recipes are not valid: %1")
                          .with(printable(cause.substr(cause.find(' ') + 1), 300)));
    }
}

std::vector<Recipe> loadRecipes() {
    const std::string path = recipesPath();
    if (!stampOf(path).exists()) return recipesWith("");
    const InputFile file(path, InputFile::Access::Copy);
    try {
        return recipesWith(file.bytes());
    } catch (const Failure& failure) {
        throw Failure(displayName(path) + ": " + failure.what());
    }
}

std::vector<Recipe> recipesOrBuiltIn() {
    try {
        return loadRecipes();
    } catch (const Failure&) {
        return recipesWith("");
    }
}

const Recipe* recipeFor(const std::vector<Recipe>& recipes, const std::string& path) {
    for (const std::string& extension : {fromPath(toPath(path).extension()), extensionOfSource(path)})
        for (std::size_t index = recipes.size(); index-- > 0;)
            if (std::ranges::count(recipes[index].extensions, extension) > 0) return &recipes[index];
    return nullptr;
}

}  // namespace mazestep
