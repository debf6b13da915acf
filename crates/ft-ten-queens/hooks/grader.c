// Calls the function, which prints the placements, and checks the count that it returns.

#include <stdio.h>

// The published number of ways to place ten queens (OEIS A000170).
#define PLACEMENTS 724

int ft_ten_queens_puzzle(void);

int main(void) {
    int count = ft_ten_queens_puzzle();
    if (count != PLACEMENTS) {
        // This line is one too many, so the verdict is WA, and the report shows the reason.
        printf("the function returned %d, and not %d\n", count, PLACEMENTS);
    }
    return 0;
}
