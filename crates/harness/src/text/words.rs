//! The stock checkers, which compare word by word.

use super::cut::excerpt;

type Result<T> = std::result::Result<T, String>;

/// A checker that ignores how words are spaced and split into lines.
///
/// ```
/// # use harness::Problem;
/// let problem = Problem { checker: Some(harness::same_words), ..Problem::new(2.0, 256) };
/// assert!(problem.checker.unwrap()("", "1 2", "1\n2").is_ok());
/// ```
pub fn same_words(_input: &str, expected: &str, output: &str) -> Result<()> {
    Words::default().compare(expected, output)
}

/// As [`same_words`], and ignores the case of ASCII letters too.
pub fn same_words_any_case(_input: &str, expected: &str, output: &str) -> Result<()> {
    Words { ignores_case: true, ..Words::default() }.compare(expected, output)
}

/// The body of a checker that compares word by word. An expected number may be missed by
/// `tolerance`, absolutely or relative to its size; any other word must be equal.
pub fn floats_within(tolerance: f64, expected: &str, output: &str) -> Result<()> {
    let tolerance = Some(tolerance);
    Words { absolute: tolerance, relative: tolerance, ..Words::default() }.compare(expected, output)
}

/// The body of a checker that compares as Kattis's default validator does with these `flags`,
/// such as `"case_sensitive float_absolute_tolerance 1e-6"`. Panics on an unknown flag.
pub fn kattis_default(flags: &str, expected: &str, output: &str) -> Result<()> {
    let words = Words::from_kattis_flags(flags).unwrap_or_else(|cause| panic!("{cause}"));
    words.compare(expected, output)
}

/// How two texts are compared word by word. By default their words must be equal.
#[derive(Default)]
pub struct Words {
    ignores_case: bool,
    /// Whether the white space between the words must be equal too.
    pub is_space_sensitive: bool,
    /// How far a number may be from the expected one: as a distance, and as a share of its size.
    /// If there are both, either will do.
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Words {
    /// The comparison that Kattis's default validator makes with these flags.
    pub fn from_kattis_flags(flags: &str) -> Result<Self> {
        let mut words = Self { ignores_case: true, ..Self::default() };
        let mut flags = flags.split_whitespace();
        while let Some(flag) = flags.next() {
            match flag {
                "case_sensitive" => words.ignores_case = false,
                "space_change_sensitive" => words.is_space_sensitive = true,
                "float_absolute_tolerance" => words.absolute = Some(tolerance(flag, flags.next())?),
                "float_relative_tolerance" => words.relative = Some(tolerance(flag, flags.next())?),
                "float_tolerance" => {
                    words.absolute = Some(tolerance(flag, flags.next())?);
                    words.relative = words.absolute;
                }
                _ => return Err(format!("Kattis's default validator has no flag {flag:?}")),
            }
        }
        Ok(words)
    }

    fn compare(&self, expected: &str, output: &str) -> Result<()> {
        let mut expected_words = expected.split_ascii_whitespace();
        let mut output_words = output.split_ascii_whitespace();
        for position in 1_u64.. {
            match (expected_words.next(), output_words.next()) {
                (None, None) => break,
                (Some(wanted), Some(found)) if self.accepts(wanted, found) => {}
                (wanted, found) => return Err(self.mismatch(position, wanted, found)),
            }
        }
        if self.is_space_sensitive && !gaps(expected).eq(gaps(output)) {
            return Err("the words are right, but their spacing differs".into());
        }
        Ok(())
    }

    fn accepts(&self, wanted: &str, found: &str) -> bool {
        if wanted == found || (self.ignores_case && wanted.eq_ignore_ascii_case(found)) {
            return true;
        }
        let (Some(wanted), Some(found)) = (number(wanted), number(found)) else { return false };
        self.absolute.is_some_and(|distance| is_within(distance, wanted, found))
            || self.relative.is_some_and(|share| is_within(share * wanted.abs(), wanted, found))
    }

    /// The message for a wrong word, where `None` is the end of a text. `compare::offsets_to_show`
    /// reads the position back from it.
    fn mismatch(&self, position: u64, wanted: Option<&str>, found: Option<&str>) -> String {
        let show = |word: Option<&str>| match word {
            Some(word) => excerpt(word.as_bytes(), 0),
            None => "the end of the output".into(),
        };
        let wants_a_number = wanted.and_then(number).is_some();
        let within = match self.absolute.or(self.relative) {
            Some(tolerance) if wants_a_number => format!(" within {tolerance:e}"),
            _ => String::new(),
        };
        format!("word {position}: expected {}{within}, found {}", show(wanted), show(found))
    }
}

/// Reads the `value` that follows a `flag`.
fn tolerance(flag: &str, value: Option<&str>) -> Result<f64> {
    match value.and_then(number) {
        Some(tolerance) if tolerance >= 0.0 => Ok(tolerance),
        _ => Err(format!("{flag} needs a number")),
    }
}

/// The value of a word, if it is a finite number.
fn number(word: &str) -> Option<f64> {
    match word.parse::<f64>() {
        Ok(value) if value.is_finite() => Some(value),
        _ => None,
    }
}

fn is_within(tolerance: f64, wanted: f64, found: f64) -> bool {
    // Decimals are rounded as they are read, so an error of exactly the tolerance can look a little
    // larger. We allow for that, but by no more than the tolerance itself, so that 0 stays exact.
    let rounding = 2.0 * f64::EPSILON * wanted.abs().max(found.abs());
    (wanted - found).abs() <= tolerance + rounding.min(tolerance)
}

/// The white space before the first word, even if there is none, and then every other run of it.
fn gaps(text: &str) -> impl Iterator<Item = &str> {
    // Splitting at each character of a word also yields the empty pieces between those characters.
    let mut pieces = text.split(|c: char| !c.is_ascii_whitespace());
    let leading = pieces.next();
    leading.into_iter().chain(pieces.filter(|piece| !piece.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn words_may_be_spaced_in_any_way_and_cased_on_request() {
        assert_eq!(same_words("", "Yes 1\n2", " Yes\t1 2"), Ok(()));
        assert_eq!(same_words_any_case("", "Yes 1\n2", "YES 1 2"), Ok(()));
        assert!(same_words("", "Yes", "YES").is_err());
        for output in ["Yes", "Yes 1.0", "Yes 01", "Yes 1 2", "Yes1"] {
            assert!(same_words_any_case("", "Yes 1", output).is_err(), "{output}");
        }
    }

    #[test]
    fn floats_may_be_off_by_the_tolerance_and_no_more() {
        for output in ["yes 0.5009 2001.9", "yes\n5e-1 2000"] {
            assert_eq!(floats_within(1e-3, "yes 0.5 2000", output), Ok(()));
        }
        for output in [
            "no 0.5 2000",
            "yes 0.502 2000",
            "yes 0.5 2003",
            "yes NaN 2000",
            "yes 0.5 inf",
            "yes 0.5",
            "yes 0.5 2000 1",
        ] {
            assert!(floats_within(1e-3, "yes 0.5 2000", output).is_err(), "{output}");
        }
        assert!(floats_within(0.0, "9007199254740990", "9007199254740991").is_err());
    }

    #[test]
    fn an_error_of_exactly_the_tolerance_passes() {
        // Numbers are counted in exact units of 1e-12, and the tolerance is 1e-6.
        let text = |units: usize| format!("{units}e-12");
        let mut rng = Rng::new(1);
        for _ in 0..2000 {
            for largest in [1_000_000, 1_000_000_000] {
                let millionths = rng.range(2..=largest);
                let wanted = millionths * 1_000_000;
                // Below 1 the absolute tolerance is the greater, and above 1 the relative one.
                let most = millionths.max(1_000_000);
                let passes = |found| floats_within(1e-6, &text(wanted), &text(found)).is_ok();
                assert!(passes(wanted + most) && passes(wanted - most), "{wanted}");
                assert!(!passes(wanted + most + 2) && !passes(wanted - most - 2), "{wanted}");
            }
        }
    }

    #[test]
    fn each_kattis_flag_has_its_own_effect() {
        for (flags, output, is_right) in [
            ("", "OK\n100  0.1", true),
            ("", "ok 100.0 0.1", false),
            ("case_sensitive", "OK 100 0.1", false),
            ("space_change_sensitive", "OK 100 0.1", true),
            ("space_change_sensitive", " ok 100 0.1", false),
            ("space_change_sensitive", "ok 100\n0.1", false),
            ("float_absolute_tolerance 0.01", "OK 100 0.11", true),
            ("float_absolute_tolerance 0.01", "ok 101 0.1", false),
            ("float_relative_tolerance 0.01", "ok 101 0.1", true),
            ("float_relative_tolerance 0.01", "ok 100 0.11", false),
            ("float_tolerance 0.01", "ok 101 0.11", true),
        ] {
            let verdict = kattis_default(flags, "ok 100 0.1", output);
            assert_eq!(verdict.is_ok(), is_right, "{flags}: {output}");
        }
        assert!(["float_tolerance", "lenient"]
            .iter()
            .all(|f| Words::from_kattis_flags(f).is_err()));
    }
}
