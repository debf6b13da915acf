// Calls solution(game_board, table), and prints the result.
//
// The solution's file stands above this one, with its macros. That is why `main` returns `signed`,
// which `#define int long long` leaves alone, and why no name here is short.

#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

// <unistd.h> would also declare names that the solution may have taken, such as `link`.
extern "C" signed dup2(signed, signed);

signed main() {
    std::string input_text;
    std::getline(std::cin, input_text, '\0');
    if (input_text.find('[') == std::string::npos) {
        // This form starts with n.
        const char *all_digits = "0123456789";
        auto start_of_n = input_text.find_first_of(all_digits);
        input_text.erase(0, input_text.find_first_not_of(all_digits, start_of_n));
    }
    std::vector<int> all_cells;
    for (char next_character : input_text) {
        if (next_character == '0' || next_character == '1') {
            all_cells.push_back(next_character - '0');
        }
    }
    std::size_t grid_side = 1;
    while (2 * grid_side * grid_side < all_cells.size()) {
        grid_side++;
    }
    std::vector<std::vector<int>> both_grids[2];
    for (std::size_t row_index = 0; row_index < 2 * grid_side; row_index++) {
        auto row_start = all_cells.begin() + row_index * grid_side;
        both_grids[row_index / grid_side].emplace_back(row_start, row_start + grid_side);
    }

    // Programmers does not judge what the solution prints, so that goes to stderr.
    const signed stdout_number = 1, stderr_number = 2, unused_number = 100;
    dup2(stdout_number, unused_number);
    dup2(stderr_number, stdout_number);
    std::FILE *judged_output = fdopen(unused_number, "w");
    long long filled_cells = solution(both_grids[0], both_grids[1]);
    std::fprintf(judged_output, "%lld\n", filled_cells);
}
