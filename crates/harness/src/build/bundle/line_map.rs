//! Turns a place in a bundle back into the user's own file and line.

/// Where each line of a bundled file came from.
#[derive(Clone, Default)]
pub struct Bundle {
    /// The name and the text of each file. The first is the main one, whose name the bundle has.
    pub user_files: Vec<(String, String)>,
    pub(super) places: Vec<Place>,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// An index into `user_files`.
    pub file: usize,
    pub line: usize,
}

impl Bundle {
    /// Rewrites each `main.rs:LINE` in a panic's message, a backtrace or the like.
    pub fn translate_places(&self, text: &str) -> String {
        let prefix = format!("{}:", self.user_files[0].0);
        // A backtrace writes the same path with a leading `./`, and on Windows with backslashes.
        let text = text.replace(&prefix.replace('/', "\\"), &prefix);
        let text = text.replace(&format!("./{prefix}"), &prefix);
        let text = text.replace(&format!(".\\{prefix}"), &prefix);

        let mut parts = text.split(&prefix);
        let mut translated = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (digits, rest) = split_digits(part);
            translated += &match self.place(digits) {
                Some(place) => format!("{}{rest}", self.describe(place)),
                None => format!("{prefix}{part}"),
            };
        }
        translated
    }

    /// As [`Bundle::translate_places`], and also rewrites the numbers in the margin of the code
    /// that rustc quotes:
    ///
    /// ```text
    ///   --> main.rs:57:5           --> fenwick.rs:9:5
    /// 57 |     oops()     becomes  9 |     oops()
    /// ```
    pub fn translate_diagnostics(&self, text: &str) -> String {
        let mut lines = Vec::new();
        // The user's file that is being quoted. It is `None` for the standard library.
        let mut quoted_file = None;
        for line in text.lines() {
            let content = line.trim_start();
            if let Some(heading) = content.strip_prefix("--> ").or(content.strip_prefix("::: ")) {
                quoted_file = self.place_in_heading(heading).map(|place| place.file);
            }
            let (digits, code) = split_digits(content);
            let is_quote = [" |", " +", " -", " ~"].iter().any(|bar| code.starts_with(bar));
            match self.place(digits) {
                Some(place) if is_quote && quoted_file.is_some() => {
                    let margin = line.len() - code.len();
                    // One quote may run on into what is another file to the user.
                    if quoted_file != Some(place.file) {
                        lines.push(format!("{:margin$}::: {}", "", self.describe(place)));
                        quoted_file = Some(place.file);
                    }
                    lines.push(format!("{:margin$}{code}", place.line));
                }
                _ => lines.push(self.translate_places(line)),
            }
        }
        lines.join("\n")
    }

    fn place_in_heading(&self, heading: &str) -> Option<Place> {
        let position = heading.strip_prefix(&self.user_files[0].0)?.strip_prefix(':')?;
        self.place(split_digits(position).0)
    }

    fn place(&self, line_in_bundle: &str) -> Option<Place> {
        let index = line_in_bundle.parse::<usize>().ok()?.checked_sub(1)?;
        self.places.get(index).copied()
    }

    fn describe(&self, place: Place) -> String {
        format!("{}:{}", self.user_files[place.file].0, place.line)
    }
}

/// The digits with which `text` starts, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}
