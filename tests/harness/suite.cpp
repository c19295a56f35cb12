#include "harness/suite.hpp"

#include <iostream>
#include <map>

namespace mazestep {
namespace {

auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

}  // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(name, std::move(make)).second;
}

int runSuite(int argc, char** argv) {
    if (argc > 1 && suites().contains(argv[1]))
        return QTest::qExec(suites()[argv[1]]().get(), argc - 1, argv + 1);
    std::cerr << "Name a suite:\n";
    for (const auto& suite : suites()) std::cerr << "  " << suite.first << '\n';
    return 2;
}

}  // namespace mazestep
