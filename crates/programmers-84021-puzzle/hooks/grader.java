// Calls Solution.solution(game_board, table), and prints the result.

import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;

class Grader {
    public static void main(String[] arguments) throws IOException {
        String text = new String(System.in.readAllBytes());
        if (!text.contains("[")) {
            text = text.replaceFirst("[0-9]+", ""); // This form starts with n.
        }
        String cells = text.replaceAll("[^01]", "");
        int side = (int) Math.sqrt(cells.length() / 2);
        int[][] rows = new int[2 * side][side];
        for (int cell = 0; cell < cells.length(); cell++) {
            rows[cell / side][cell % side] = cells.charAt(cell) - '0';
        }
        int[][] gameBoard = Arrays.copyOfRange(rows, 0, side);
        int[][] table = Arrays.copyOfRange(rows, side, 2 * side);

        // Programmers does not judge what the solution prints, so that goes to stderr.
        PrintStream out = System.out;
        System.setOut(System.err);
        out.println(new Solution().solution(gameBoard, table));
    }
}
