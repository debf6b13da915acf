//! One input and its answer, in files that a program can be given.

use std::cell::RefCell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::Rules;
use crate::process::unique_name;
use crate::store::cases::Case;
use crate::store::files::{self, cannot};
use crate::text::{hash, without_bom};
use crate::Result;

/// The texts stay in files. In the judge's memory they would be inherited by each program that it
/// starts, and be counted as that program's.
pub struct TestCase {
    pub input: TextFile,
    pub answer: Option<TextFile>,
    /// Hashes of the outputs that the checker has accepted, and need not see again.
    accepted: RefCell<Vec<u64>>,
}

impl TestCase {
    pub fn from_judge_data(rules: &Rules, case: &Case) -> Result<Self> {
        let mut test = Self::without_answer(TextFile::saved(rules, &case.input)?);
        if let Some(path) = &case.answer {
            test.answer = Some(TextFile::saved(rules, path)?);
            rules.verify_checker_accepts_answer(&test)?;
        }
        Ok(test)
    }

    pub fn from_texts(rules: &Rules, input: &[u8], answer: Option<&[u8]>) -> Result<Self> {
        let mut test = Self::without_answer(TextFile::temporary(rules, without_bom(input))?);
        if let Some(answer) = answer {
            test.set_answer(rules, answer)?;
        }
        Ok(test)
    }

    pub fn set_answer(&mut self, rules: &Rules, answer: &[u8]) -> Result<()> {
        self.answer = Some(TextFile::temporary(rules, without_bom(answer))?);
        self.accepted.borrow_mut().clear();
        rules.verify_checker_accepts_answer(self)
    }

    pub(super) fn remember_accepted(&self, output: &[u8]) {
        self.accepted.borrow_mut().push(hash(output));
    }

    pub(super) fn has_been_accepted(&self, output: &[u8]) -> bool {
        self.accepted.borrow().contains(&hash(output))
    }

    fn without_answer(input: TextFile) -> Self {
        Self { input, answer: None, accepted: RefCell::default() }
    }
}

/// A file of the user's, or a temporary one that is removed when this is dropped.
pub struct TextFile {
    pub path: PathBuf,
    /// The user's own file, if the text is from one.
    pub origin: Option<PathBuf>,
}

impl TextFile {
    /// The file itself or, if it starts with a byte-order mark, a copy without that.
    fn saved(rules: &Rules, path: &Path) -> Result<Self> {
        let text = files::read_text(path)?;
        let origin = Some(path.into());
        if without_bom(&text).len() == text.len() {
            return Ok(Self { path: path.into(), origin });
        }
        let mut copy = Self::temporary(rules, without_bom(&text))?;
        copy.origin = origin;
        Ok(copy)
    }

    pub(super) fn temporary(rules: &Rules, text: &[u8]) -> Result<Self> {
        let file = Self::unwritten(rules);
        files::write(&file.path, text)?;
        Ok(file)
    }

    /// A temporary file for a program to create.
    pub fn unwritten(rules: &Rules) -> Self {
        Self { path: rules.scratch.path.join(unique_name("text")), origin: None }
    }

    pub fn open(&self) -> Result<File> {
        File::open(&self.path).map_err(cannot("read", &self.path))
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        files::read(&self.path)
    }
}

impl Drop for TextFile {
    fn drop(&mut self) {
        let is_users_own = self.origin.as_ref() == Some(&self.path);
        if !is_users_own {
            let _ = fs::remove_file(&self.path);
        }
    }
}
