// Calls Solution().solution(game_board, table), and prints the result.

fun main() {
    var text = System.`in`.bufferedReader().readText()
    if ('[' !in text) {
        text = text.replaceFirst(Regex("[0-9]+"), "") // This form starts with n.
    }
    val cells = text.filter { it in "01" }
    val side = kotlin.math.sqrt(cells.length / 2.0).toInt()
    val rows = Array(2 * side) { row -> IntArray(side) { cells[row * side + it] - '0' } }
    val gameBoard = rows.copyOfRange(0, side)
    val table = rows.copyOfRange(side, 2 * side)

    // Programmers does not judge what the solution prints, so that goes to stderr.
    val out = System.out
    System.setOut(System.err)
    out.println(Solution().solution(gameBoard, table))
}
