// check INPUT ANSWER FEEDBACK_DIR < OUTPUT exits with 42 if the output is right, and with 43 if it is wrong.
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream answers(argv[2]);
    if (!answers) return 1;
    std::ofstream message(std::string(argv[3]) + "/judgemessage.txt");
    std::string given;
    std::string right;
    // Each answer has three words. Unlike the format's default validator, this one minds the letter's case.
    for (long long words = 0; answers >> right; ++words) {
        if (std::cin >> given && given == right) continue;
        message << "case " << words / 3 + 1 << ": " << right << " is due, but the output "
                << (std::cin ? "has something else" : "ends") << '\n';
        return 43;
    }
    if (!(std::cin >> given)) return 42;
    message << "the output goes on after the last answer\n";
    return 43;
}
