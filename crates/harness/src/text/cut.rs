//! The part of a text that is worth showing, in a form that is safe to print.

/// How much room a text gets in a report.
#[derive(Clone, Copy)]
pub struct Size {
    pub lines: usize,
    pub width: usize,
}

impl Size {
    pub const LINES: Self = Self { lines: 6, width: 190 };
    pub const SHORT: Self = Self { lines: 20, width: 160 };
    pub const FULL: Self = Self { lines: 100, width: 1000 };
}

/// At most `width` characters of `text`, with all that is not printable escaped.
pub fn printable(text: &str, width: usize) -> String {
    let mut escaped = Vec::new();
    for c in text.chars() {
        // Rust would escape these three too, but they print well as they are.
        if matches!(c, '"' | '\'' | '\\') {
            escaped.push(c);
        } else {
            escaped.extend(c.escape_debug());
        }
        if escaped.len() > width {
            return String::from_iter(&escaped[..width]) + "...";
        }
    }
    String::from_iter(escaped)
}

/// Up to 60 bytes of `line`, in quotes, starting 20 before the byte `column`.
pub fn excerpt(line: &[u8], column: usize) -> String {
    let start = column.saturating_sub(20);
    let end = line.len().min(start + 60);
    let shown = String::from_utf8_lossy(&line[start..end]);
    format!("{}{shown:?}{}", dots_if(start > 0), dots_if(end < line.len()))
}

/// About `width` bytes of one line, around the byte `column`, and whether any were left out.
pub fn line(text: &[u8], column: usize, width: usize) -> (String, bool) {
    let text = text.strip_suffix(b"\n").unwrap_or(text);
    let text = text.strip_suffix(b"\r").unwrap_or(text);
    let latest_start = text.len().saturating_sub(width);
    let start = column.saturating_sub(width / 2).min(latest_start);
    let end = text.len().min(start + width);
    // Escapes make a text longer, so they get as much room again.
    let shown = printable(&String::from_utf8_lossy(&text[start..end]), 2 * width);
    let is_cut = text.len() > width;
    (format!("{}{shown}{}", dots_if(start > 0), dots_if(end < text.len())), is_cut)
}

/// The lines of `text` around the byte `focus`, and whether any of it was left out.
pub fn window(text: &[u8], focus: usize, size: Size) -> (Vec<String>, bool) {
    let before = &text[..focus.min(text.len())];
    let focus_row = before.iter().filter(|&&byte| byte == b'\n').count();
    let focus_column = before.iter().rev().take_while(|&&byte| byte != b'\n').count();

    // A text that does not fit gets only about half of the room.
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    let total = lines.clone().count();
    let shown = if total <= size.lines { total } else { size.lines.min(size.lines / 2 + 1) };
    let lines_above = focus_row.saturating_sub(shown / 2).min(total - shown);
    let lines_below = total - shown - lines_above;

    let mut rows = Vec::new();
    let mut is_cut = shown < total;
    if lines_above > 0 {
        rows.push(more_lines(lines_above));
    }
    for (row, text) in lines.enumerate().skip(lines_above).take(shown) {
        let column = if row == focus_row { focus_column } else { 0 };
        let (part, is_long) = line(text, column, size.width);
        rows.push(part);
        is_cut |= is_long;
    }
    if lines_below > 0 {
        rows.push(more_lines(lines_below));
    }
    (rows, is_cut)
}

/// One row of a shortened stderr.
enum Row<'a> {
    Line(&'a str),
    /// So many lines are left out here.
    Gap(usize),
}

/// What a program said on stderr, and whether any was left out.
///
/// The message of a crash matters most, and it may stand between much debugging output and a long
/// backtrace. So we shorten the backtraces first, and cut the middle only if that is not enough.
pub fn stderr(text: &[u8], size: Size) -> (Vec<String>, bool) {
    let text = String::from_utf8_lossy(text).replace('\t', "    ");
    let lines: Vec<&str> = text.trim_end().trim_start_matches('\n').lines().collect();
    let mut rows: Vec<Row> = if lines.len() > size.lines {
        with_short_backtraces(&lines, size)
    } else {
        lines.into_iter().map(Row::Line).collect()
    };
    if rows.len() > size.lines {
        cut_the_middle(&mut rows, size);
    }

    let mut shown = Vec::new();
    let mut is_cut = false;
    for row in rows {
        match row {
            Row::Line(line) => {
                shown.push(both_ends(line, size.width));
                is_cut |= line.len() > size.width;
            }
            Row::Gap(count) => {
                shown.push(more_lines(count));
                is_cut = true;
            }
        }
    }
    (shown, is_cut)
}

/// Keeps only the first and the last few frames of each backtrace. Every runtime indents the frames
/// of a crash and not its message, so a backtrace is a run of indented lines.
fn with_short_backtraces<'a>(mut lines: &[&'a str], size: Size) -> Vec<Row<'a>> {
    let first_frames = size.lines / 3;
    let last_frames = size.lines / 8 + 1;
    let mut rows = Vec::new();
    while !lines.is_empty() {
        // The next run is a whole backtrace, or else one other line.
        let frames = lines.iter().take_while(|line| line.starts_with(' ')).count();
        let (mut run, rest) = lines.split_at(frames.max(1));
        // A gap takes a row itself, so it must stand for at least two.
        let skipped = frames.saturating_sub(first_frames + last_frames);
        if skipped >= 2 {
            rows.extend(run[..first_frames].iter().copied().map(Row::Line));
            rows.push(Row::Gap(skipped));
            run = &run[first_frames + skipped..];
        }
        rows.extend(run.iter().copied().map(Row::Line));
        lines = rest;
    }
    rows
}

/// Leaves exactly `size.lines` rows: a few from the start, one gap, and the rest from the end.
fn cut_the_middle(rows: &mut Vec<Row>, size: Size) {
    let first_rows = size.lines / 8 + 1;
    let last_rows = size.lines - first_rows - 1;
    let mut skipped = 0;
    for row in rows.drain(first_rows..rows.len() - last_rows) {
        skipped += match row {
            Row::Line(_) => 1,
            Row::Gap(count) => count,
        };
    }
    rows.insert(first_rows, Row::Gap(skipped));
}

/// The last three lines of stderr that are neither frames nor advice on backtraces.
pub fn last_words(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    let mut messages = Vec::new();
    for line in text.lines().rev() {
        let is_frame_or_blank = line.is_empty() || line.starts_with(char::is_whitespace);
        if is_frame_or_blank || line.contains("RUST_BACKTRACE") || line == "stack backtrace:" {
            continue;
        }
        messages.push(both_ends(line, Size::LINES.width));
        if messages.len() == 3 {
            break;
        }
    }
    messages.reverse();
    messages.join("\n")
}

/// A message may follow other output on its line, so a long line keeps its end as well as its
/// start.
fn both_ends(text: &str, width: usize) -> String {
    if text.len() <= width {
        return printable(text, 2 * width);
    }
    let (start, _) = line(text.as_bytes(), 0, width / 2);
    let (end, _) = line(text.as_bytes(), text.len(), width / 2);
    // Each part marks its own cut with dots, and once is enough.
    start + end.trim_start_matches("...")
}

fn more_lines(count: usize) -> String {
    if count == 1 {
        return "... 1 more line".into();
    }
    format!("... {count} more lines")
}

fn dots_if(is_cut: bool) -> &'static str {
    if is_cut {
        "..."
    } else {
        ""
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_text_is_whole_and_a_long_one_is_cut_around_its_focus() {
        assert_eq!(
            window(b"a\r\n\nb", 9, Size::SHORT),
            (vec!["a".into(), "".into(), "b".into()], false)
        );
        assert_eq!(window(b"", 0, Size::SHORT), (vec![], false));
        let text: String = (0..1000).map(|number| number.to_string() + "\n").collect();
        let (rows, is_cut) = window(text.as_bytes(), text.find("500").unwrap(), Size::SHORT);
        assert!(is_cut && rows.len() == 13, "{rows:?}");
        assert_eq!(
            [&rows[0], &rows[6], &rows[12]],
            ["... 495 more lines", "500", "... 494 more lines"]
        );
        let (rows, is_cut) = window(text.replace('\n', " ").as_bytes(), 2000, Size::SHORT);
        assert!(is_cut && rows[0].contains(" 527 ") && rows[0].len() < 170, "{rows:?}");
    }

    #[test]
    fn a_crash_keeps_its_message_between_noise_and_frames() {
        let text = format!("{}Boom\n{}", "noise\n".repeat(500), "\tat frame\n".repeat(1024));
        for size in [Size::LINES, Size::SHORT, Size::FULL] {
            let (rows, is_cut) = stderr(text.as_bytes(), size);
            assert!(is_cut && rows.len() <= size.lines, "{rows:?}");
            assert_eq!(rows.contains(&"Boom".into()), size.lines > 6, "{rows:?}");
        }
        assert_eq!(last_words(text.as_bytes()), "noise\nnoise\nBoom");
    }
}
