// Exits with 42 if standard input is a legal file of tilt boards, and otherwise with 43 and the cause.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <regex>
#include <string>

namespace {

int lineNumber = 0;

void require(bool holds, const char* rule) {
    if (holds) return;
    std::cerr << "line " << lineNumber << ": " << rule << '\n';
    std::exit(43);
}

std::string nextLine() {
    std::string line;
    ++lineNumber;
    require(std::getline(std::cin, line) && !std::cin.eof(), "a line that ends with LF is due here");
    require(line.size() <= 100, "the line is too long");
    return line;
}

/// Walls up the cell, and every free cell that is joined to it.
void wallUp(std::string& cells, int width, int at) {
    cells[at] = '#';
    for (const int next : {at - 1, at + 1, at - width, at + width})
        if (next >= 0 && next < static_cast<int>(cells.size()) && cells[next] == '.')
            wallUp(cells, width, next);
}

void readBoard(int height, int width) {
    std::string cells;
    for (int row = 0; row < height; ++row) {
        const std::string line = nextLine();
        require(static_cast<int>(line.size()) == width, "a row must have M cells");
        for (int column = 0; column < width; ++column) {
            if (row == 0 || row == height - 1 || column == 0 || column == width - 1)
                require(line[column] == '#' || line[column] == 'O', "a cell on the border must be # or O");
            else
                require(line[column] == '#' || line[column] == '.', "an inner cell must be # or .");
        }
        cells += line;
    }
    require(std::count(cells.begin(), cells.end(), 'O') == 1, "a board must have exactly one hole");
    require(cells.find('.') != std::string::npos, "a board must have a free cell");
    wallUp(cells, width, static_cast<int>(cells.find('O')));
    require(cells.find('.') == std::string::npos, "every free cell must be joined to the hole");
}

}  // namespace

int main() {
    const std::string count = nextLine();
    require(std::regex_match(count, std::regex("0|[1-9][0-9]{0,17}")), "T is due here");
    const std::regex header("([3-9]|10) ([3-9]|10)");
    for (long long left = std::stoll(count); left > 0; --left) {
        const std::string line = nextLine();
        std::smatch numbers;
        require(std::regex_match(line, numbers, header), "N M is due here, each from 3 to 10");
        readBoard(std::stoi(numbers[1]), std::stoi(numbers[2]));
    }
    require(std::cin.peek() == EOF, "the file must end here");
    return 42;
}
