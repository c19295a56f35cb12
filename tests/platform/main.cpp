#include "harness/suite.hpp"

int main(int argc, char** argv) {
    return mazestep::runSuite(argc, argv);
}
