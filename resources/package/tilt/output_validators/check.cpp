// check INPUT ANSWER FEEDBACK_DIR < OUTPUT exits with 42 if the output is right, and with 43 if it is wrong.
// Any sequence of at most 10 tilts that drops every ball is right.
#include <fstream>
#include <iostream>
#include <string>

namespace {

/// The cells are the rows of the board, one after another.
bool drops(const std::string& cells, int width, int ball, const std::string& tilts) {
    for (const char tilt : tilts) {
        const int way = tilt == 'L' || tilt == 'U' ? -1 : 1;
        const int step = tilt == 'L' || tilt == 'R' ? way : way * width;
        while (cells[ball + step] == '.') ball += step;
        if (cells[ball + step] == 'O') return true;
    }
    return false;
}

/// Returns what is wrong with the sequence, or an empty string.
std::string faultOf(const std::string& cells, int width, const std::string& tilts) {
    if (tilts.find_first_not_of("LRUD") != std::string::npos) return "this is neither XHAE nor a sequence";
    if (tilts.size() > 10) return "the sequence has more than 10 tilts";
    for (int ball = 0; ball < static_cast<int>(cells.size()); ++ball)
        if (cells[ball] == '.' && !drops(cells, width, ball, tilts))
            return "the ball from row " + std::to_string(ball / width + 1) + ", column " +
                   std::to_string(ball % width + 1) + " does not drop";
    return "";
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream input(argv[1]);
    std::ifstream answers(argv[2]);
    std::ofstream message(std::string(argv[3]) + "/judgemessage.txt");
    long long count = 0;
    if (!(input >> count)) return 1;
    std::string given;
    for (long long number = 1; number <= count; ++number) {
        int height = 0;
        int width = 0;
        std::string cells;
        std::string right;
        input >> height >> width;
        for (std::string row; height > 0 && input >> row; --height) cells += row;
        if (!input || !(answers >> right)) return 1;

        std::string fault;
        if (!(std::cin >> given))
            fault = "the output ends before this answer";
        else if (given != "XHAE")
            fault = faultOf(cells, width, given);
        else if (right != "XHAE")
            fault = "XHAE is wrong, since " + right + " drops every ball";
        if (!fault.empty()) {
            message << "case " << number << ": " << fault << '\n';
            return 43;
        }
        if (right == "XHAE" && given != "XHAE") {
            message << "case " << number << ": the jury's XHAE is wrong, since " << given << " works\n";
            return 1;
        }
    }
    if (!(std::cin >> given)) return 42;
    message << "the output goes on after the last answer\n";
    return 43;
}
