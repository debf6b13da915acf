//! What the command lines have in common.

use std::fs;
use std::ops::RangeInclusive;
use std::slice;
use std::time::Duration;

use crate::judge::Comparison;
use crate::problem::StatedLimits;
use crate::store::files::cannot;
use crate::{Limits, Result};

/// A command line, read flag by flag. A flag's value follows it, after a space or `=`.
pub struct Arguments<'a> {
    /// The words so far that are neither flags nor their values.
    pub names: Vec<String>,
    rest: slice::Iter<'a, String>,
    flag: &'a str,
    joined_value: Option<&'a str>,
}

impl<'a> Arguments<'a> {
    pub fn new(words: &'a [String]) -> Self {
        Self { names: Vec::new(), rest: words.iter(), flag: "", joined_value: None }
    }

    /// Moves on to the next flag, and adds the words before it to `names`.
    pub fn next_flag(&mut self) -> Option<&'a str> {
        for word in self.rest.by_ref() {
            if !word.starts_with('-') {
                self.names.push(word.clone());
                continue;
            }
            (self.flag, self.joined_value) = match word.split_once('=') {
                Some((flag, value)) => (flag, Some(value)),
                None => (word.as_str(), None),
            };
            return Some(self.flag);
        }
        None
    }

    pub fn unknown(&self) -> String {
        format!("unknown option {:?}; see --help", self.flag)
    }

    pub fn value(&mut self) -> Result<&'a str> {
        let value = match self.joined_value {
            Some(value) => value,
            None => self.rest.next().map_or("", String::as_str),
        };
        if value.trim().is_empty() {
            return Err(format!("{} needs a value", self.flag));
        }
        Ok(value)
    }

    /// Reads a flag that takes no value.
    pub fn switch(&self) -> Result<bool> {
        if self.joined_value.is_some() {
            return Err(format!("{} takes no value", self.flag));
        }
        Ok(true)
    }

    pub fn value_once(&mut self, place: &mut Option<String>) -> Result<()> {
        if place.is_some() {
            return Err(format!("{} may be given only once", self.flag));
        }
        *place = Some(self.value()?.into());
        Ok(())
    }

    pub fn integer(&mut self, range: RangeInclusive<u64>) -> Result<u64> {
        let value = self.value()?;
        match value.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let (least, most) = range.into_inner();
                let end = if most == u64::MAX { "up".into() } else { format!("to {most}") };
                let flag = self.flag;
                Err(format!("{flag}: expected a whole number from {least} {end}, found {value:?}"))
            }
        }
    }

    pub fn comparison(&mut self) -> Result<Comparison> {
        let value = self.value()?;
        Comparison::parse(value).ok_or_else(|| {
            let choices = "words, any-case, none or a tolerance such as 1e-6";
            format!("{}: expected {choices}, found {value:?}", self.flag)
        })
    }

    /// Reads the value of `--time-limit` or `--memory-limit`. Any other flag is an error.
    pub fn limit(&mut self, limits: &mut StatedLimits) -> Result<()> {
        match self.flag {
            "--time-limit" => limits.time = Some(self.seconds()?),
            "--memory-limit" => limits.megabytes = Some(self.integer(1..=u64::MAX)?),
            _ => return Err(self.unknown()),
        }
        Ok(())
    }

    fn seconds(&mut self) -> Result<Duration> {
        let value = self.value()?;
        value.parse().ok().and_then(Limits::time_from).ok_or_else(|| {
            format!("{}: expected seconds from 0.001 to 86400, found {value:?}", self.flag)
        })
    }
}

pub fn one_name(names: &[String]) -> Result<&str> {
    match names {
        [name] => Ok(name),
        [] => Err("expected the name of one problem; see --help".into()),
        _ => Err(format!(
            "expected the name of one problem, found {names:?}; a value with spaces needs quotes"
        )),
    }
}

/// For a command that takes the current problem if none is named.
pub fn at_most_one_name(names: &[String]) -> Result<()> {
    if names.len() > 1 {
        one_name(names)?;
    }
    Ok(())
}

/// The flags that shape a new crate.
#[derive(Default)]
pub struct CrateFlags {
    pub limits: StatedLimits,
    template: Option<String>,
}

impl CrateFlags {
    /// Reads the value of one. Any other flag is an error.
    pub fn read(&mut self, flag: &str, arguments: &mut Arguments) -> Result<()> {
        match flag {
            "--template" => arguments.value_once(&mut self.template),
            _ => arguments.limit(&mut self.limits),
        }
    }

    /// The text of the user's own template, if there is one.
    pub fn template(&self) -> Result<Option<String>> {
        let Some(path) = &self.template else { return Ok(None) };
        Ok(Some(fs::read_to_string(path).map_err(cannot("read", path.as_ref()))?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_follows_a_space_or_an_equals_sign() {
        let words = ["--time-limit", "0.5", "sum", "--with=A=1"].map(String::from);
        let mut arguments = Arguments::new(&words);
        assert_eq!(arguments.next_flag(), Some("--time-limit"));
        assert_eq!(arguments.seconds(), Ok(Duration::from_millis(500)));
        assert_eq!((arguments.next_flag(), arguments.value()), (Some("--with"), Ok("A=1")));
        assert_eq!((arguments.next_flag(), arguments.names), (None, vec!["sum".into()]));
    }
}
