//! The stock checkers to which the layout of the lines matters.

use super::compare::first_difference;
use super::cut::excerpt;

type Result<T> = std::result::Result<T, String>;

/// A checker that compares as Baekjoon did. White space at the end of a line or of the output does
/// not count, and a line break may stand for one space. Any other difference in spacing is wrong.
pub fn baekjoon_default(_input: &str, expected: &str, output: &str) -> Result<()> {
    if as_one_line(expected) == as_one_line(output) {
        return Ok(());
    }
    Err(first_difference(expected.as_bytes(), output.as_bytes()).unwrap_or_default())
}

fn as_one_line(text: &str) -> String {
    let white_space = [' ', '\t', '\r', '\n'];
    let mut joined = String::with_capacity(text.len() + 1);
    for line in text.trim_end_matches(white_space).split('\n') {
        joined += line.trim_end_matches(white_space);
        joined.push(' ');
    }
    joined
}

/// A checker that compares the words of each line, as DMOJ and CMS do. Blank lines are ignored.
pub fn same_words_in_each_line(_input: &str, expected: &str, output: &str) -> Result<()> {
    let has_words = |line: &str| line.split_ascii_whitespace().next().is_some();
    let mut expected_lines = expected.lines().filter(|line| has_words(line));
    let mut output_lines = output.lines().filter(|line| has_words(line));
    let mut number = 0;
    loop {
        number += 1;
        match (expected_lines.next(), output_lines.next()) {
            (None, None) => return Ok(()),
            (Some(wanted), Some(found))
                if wanted.split_ascii_whitespace().eq(found.split_ascii_whitespace()) => {}
            (wanted, found) => {
                let [wanted, found] = [wanted, found].map(|line| match line {
                    Some(line) => excerpt(line.as_bytes(), 0),
                    None => "the end of the output".into(),
                });
                return Err(format!(
                    "the words of line {number} differ\nexpected {wanted}\nfound    {found}"
                ));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn baekjoon_takes_a_line_break_for_one_space_and_no_other_spacing() {
        for output in ["1 2\n3", "1 2 3", "1\n2\n3", "1 \t\r\n2  \n3\n\n "] {
            assert_eq!(baekjoon_default("", "1 2\n3\n", output), Ok(()), "{output:?}");
        }
        for output in
            ["", " 1 2\n3", "\n1 2\n3", "1  2\n3", "1\t2\n3", "1 2\n\n3", "12\n3", "1 2 3 4"]
        {
            assert!(baekjoon_default("", "1 2\n3\n", output).is_err(), "{output:?}");
        }
        let reason = baekjoon_default("", " *\n**", "*\n**").unwrap_err();
        assert!(reason.starts_with("line 1 differs"), "{reason}");
    }

    #[test]
    fn words_must_stay_in_their_lines() {
        assert_eq!(same_words_in_each_line("", "1 2\n3", "\n 1\t 2 \r\n\n3\n"), Ok(()));
        for output in ["1 2 3", "1\n2 3", "1 2", "1 2\n3\n4", "1 2\n4"] {
            assert!(same_words_in_each_line("", "1 2\n3", output).is_err(), "{output:?}");
        }
    }
}
