# Calls solution(game_board, table) of the file that is its argument, and prints the result.

import contextlib
import math
import re
import runpy
import sys

text = sys.stdin.read()
cells = [int(digits) for digits in re.findall(r"[0-9]+", text)]
if "[" not in text:
    del cells[0]  # This form starts with n.
side = round(math.sqrt(len(cells) / 2))
rows = [cells[start : start + side] for start in range(0, len(cells), side)]

# Programmers does not judge what the solution prints, so that goes to stderr.
with contextlib.redirect_stdout(sys.stderr):
    names = runpy.run_path(sys.argv[1])
    if "solution" not in names:
        sys.exit("the file defines no function solution(game_board, table)")
    result = names["solution"](rows[:side], rows[side:])
print(result)
