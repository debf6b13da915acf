//! Temporary files for a program's input and output.

use std::env;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Result;

/// `input`, in a file to run a program on.
pub fn input_file(input: &[u8]) -> Result<File> {
    let mut file = nameless_file()?;
    file.write_all(input).map_err(cannot_write)?;
    file.rewind().map_err(cannot_write)?;
    Ok(file)
}

/// A file that is removed while it is open. So it is gone once closed, however the judge ends.
pub fn nameless_file() -> Result<File> {
    loop {
        let path = env::temp_dir().join(unique_name("harness"));
        match File::options().read(true).write(true).create_new(true).open(&path) {
            Ok(file) => {
                fs::remove_file(path).map_err(cannot_write)?;
                return Ok(file);
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            Err(error) => return Err(cannot_write(error)),
        }
    }
}

pub fn cannot_write(error: io::Error) -> String {
    format!("cannot write in the temporary folder {} (TMPDIR): {error}", env::temp_dir().display())
}

/// A name that no other running process or thread is given.
pub fn unique_name(prefix: &str) -> String {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    format!("{prefix}-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}
