// The lesson's walker: it keeps its right hand on the wall, and prints its moves.
//
//   g++ -O2 -o walker examples/walker.cpp
//   wallhug judge --count 100 --protocol board --expect right-hand -- ./walker

#include <iostream>
#include <string>
#include <vector>

// Up, right, down and left. The next one is a turn to the right.
const int DX[] = {0, 1, 0, -1};
const int DY[] = {-1, 0, 1, 0};
const char LETTERS[] = "URDL";

int main() {
    int rows = 0, columns = 0, x = 0, y = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (int row = 0; row < rows; row++) {
        std::cin >> board[row];
        if (auto column = board[row].find('S'); column != std::string::npos) {
            x = static_cast<int>(column);
            y = row;
        }
    }
    auto is_open = [&](int way) {
        int to_x = x + DX[way], to_y = y + DY[way];
        bool is_inside = to_x >= 0 && to_x < columns && to_y >= 0 && to_y < rows;
        return is_inside && board[to_y][to_x] != '#';
    };

    int facing = 0;
    // With more turns than there are places and headings, the walker goes round in a circle.
    for (long turns = 0; board[y][x] != 'E'; turns++) {
        if (turns > 4L * rows * columns) {
            std::cout << "\nnone\n";
            return 0;
        }
        if (int right = (facing + 1) % 4; is_open(right)) {
            facing = right;
        } else if (!is_open(facing)) {
            facing = (facing + 3) % 4;
            continue;
        }
        x += DX[facing];
        y += DY[facing];
        std::cout << LETTERS[facing];
    }
    std::cout << '\n';
}
