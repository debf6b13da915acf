//! The default comparison: line by line.

use super::cut::excerpt;

/// Says where `output` differs from `expected`, if it does.
pub fn first_difference(expected: &[u8], output: &[u8]) -> Option<String> {
    let difference = find_difference(expected, output)?;
    let show = |line: Option<&[u8]>| match line {
        Some(line) => excerpt(line, difference.column),
        None => "the end of the output".into(),
    };
    Some(format!(
        "line {} differs\nexpected {}\nfound    {}",
        difference.row + 1,
        show(difference.expected_line),
        show(difference.output_line)
    ))
}

/// `text` without what the comparison ignores.
pub fn tidy(text: &[u8]) -> Vec<u8> {
    let mut tidy = Vec::with_capacity(text.len() + 1);
    for line in lines(text) {
        tidy.extend_from_slice(line);
        tidy.push(b'\n');
    }
    tidy.pop();
    tidy
}

/// The byte of `expected`, and the byte of `output`, that a report should show. If the checker's
/// `message` names a word, as those of the stock checkers do, that is where the word starts.
/// Otherwise it is the first difference.
pub fn offsets_to_show(message: &str, expected: &[u8], output: &[u8]) -> [usize; 2] {
    if let Some(index) = word_named_by(message) {
        return [start_of_word(expected, index), start_of_word(output, index)];
    }
    let Some(Difference { row, column, .. }) = find_difference(expected, output) else {
        return [0, 0];
    };
    [start_of_line(expected, row) + column, start_of_line(output, row) + column]
}

/// Where two texts first differ. The row and the column count from 0, and the column is in bytes.
struct Difference<'a> {
    row: usize,
    column: usize,
    /// That line of each text, or `None` if the text has ended before it.
    expected_line: Option<&'a [u8]>,
    output_line: Option<&'a [u8]>,
}

fn find_difference<'a>(expected: &'a [u8], output: &'a [u8]) -> Option<Difference<'a>> {
    let mut expected_lines = lines(expected);
    let mut output_lines = lines(output);
    let mut row = 0;
    loop {
        let expected_line = expected_lines.next();
        let output_line = output_lines.next();
        if expected_line.is_none() && output_line.is_none() {
            return None;
        }
        if expected_line != output_line {
            let column =
                common_prefix(expected_line.unwrap_or_default(), output_line.unwrap_or_default());
            return Some(Difference { row, column, expected_line, output_line });
        }
        row += 1;
    }
}

/// How many bytes the two have in common at their start.
fn common_prefix(first: &[u8], second: &[u8]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

/// The lines of `text`, without line ends, trailing spaces, or blank lines at the end.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    trim_end(text).split_inclusive(|&byte| byte == b'\n').map(trim_end)
}

fn trim_end(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b' ' | b'\r' | b'\n'] = text {
        text = rest;
    }
    text
}

/// The index, from 0, of the word in a message such as `word 3: expected "1", found "2"`.
fn word_named_by(message: &str) -> Option<usize> {
    let number = message.strip_prefix("word ")?.split(':').next()?;
    number.parse::<usize>().ok()?.checked_sub(1)
}

/// The first byte of the word with this index, or the end of `text` if it has too few words.
fn start_of_word(text: &[u8], index: usize) -> usize {
    let mut words_passed = 0;
    let mut follows_space = true;
    for (at, byte) in text.iter().enumerate() {
        let is_space = byte.is_ascii_whitespace();
        if follows_space && !is_space {
            if words_passed == index {
                return at;
            }
            words_passed += 1;
        }
        follows_space = is_space;
    }
    text.len()
}

fn start_of_line(text: &[u8], row: usize) -> usize {
    let lines_before = text.split_inclusive(|&byte| byte == b'\n').take(row);
    lines_before.map(|line| line.len()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn difference(expected: &str, output: &str) -> Option<String> {
        first_difference(expected.as_bytes(), output.as_bytes())
    }

    #[test]
    fn line_ends_and_trailing_space_are_ignored() {
        for form in ["1 2\n3", "1 2\r\n3\r\n", "1 2  \n3 \n", "1 2\n3\n\n \n"] {
            assert_eq!(difference("1 2\n3\n", form), None, "{form:?}");
            assert_eq!(difference(form, "1 2\n3\n"), None, "{form:?}");
        }
        assert_eq!(difference("", "\n"), None);
    }

    #[test]
    fn nothing_else_is_ignored() {
        for form in [
            "",
            "1 2",
            "1 2 3",
            "1  2\n3",
            " 1 2\n3",
            "\n1 2\n3",
            "1 2\n\n3",
            "1 2\t\n3",
            "\u{feff}1 2\n3",
            "1 2\n3\n4",
            "1 2\n03",
            "1 2\n3\0",
        ] {
            assert!(difference("1 2\n3\n", form).is_some(), "{form:?}");
        }
    }

    #[test]
    fn a_difference_shows_its_line_and_its_surroundings() {
        assert_eq!(
            difference("a\nb\n", "a\n").unwrap(),
            "line 2 differs\nexpected \"b\"\nfound    the end of the output"
        );
        let long = |middle| format!("{0}{middle}{0}", "x".repeat(5000));
        let report = difference(&long("good"), &long("evil")).unwrap();
        assert!(
            report.contains("good") && report.contains("evil") && report.len() < 200,
            "{report}"
        );
    }
}
