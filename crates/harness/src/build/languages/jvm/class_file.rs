//! Reads as much of a class file as tells whether it has a `main` (JVM specification, chapter 4).

const ACC_STATIC: usize = 0x8;

/// The kinds of `main`, the better first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MainMethod {
    /// `static void main(String[])`.
    Classic,
    /// Any other method of that name, some of which Java 25 can start.
    Other,
}

pub fn main_method(class_file: &[u8]) -> Option<MainMethod> {
    let mut reader = Reader { rest: class_file };
    reader.take(8)?; // The magic number and the version.
    let strings = reader.constant_pool()?;
    reader.take(6)?; // The class's flags, its name and its parent.
    let interface_count = reader.number(2)?;
    reader.take(2 * interface_count)?;
    let _fields = reader.members()?;

    let mut kinds = Vec::new();
    for method in reader.members()? {
        if *strings.get(method.name)? != b"main" {
            continue;
        }
        let takes_strings = *strings.get(method.descriptor)? == b"([Ljava/lang/String;)V";
        let is_static = method.flags & ACC_STATIC != 0;
        kinds.push(if is_static && takes_strings {
            MainMethod::Classic
        } else {
            MainMethod::Other
        });
    }
    kinds.into_iter().min()
}

/// A field or a method. Its name and its type are indices into the constant pool.
struct Member {
    flags: usize,
    name: usize,
    descriptor: usize,
}

struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        let bytes = self.rest.get(..length)?;
        self.rest = &self.rest[length..];
        Some(bytes)
    }

    /// A big-endian number of `length` bytes.
    fn number(&mut self, length: usize) -> Option<usize> {
        let mut number = 0;
        for &byte in self.take(length)? {
            number = number * 256 + usize::from(byte);
        }
        Some(number)
    }

    /// The constants by their indices, which start at 1. Those that are not strings are empty.
    fn constant_pool(&mut self) -> Option<Vec<&'a [u8]>> {
        let count = self.number(2)?;
        let mut strings: Vec<&[u8]> = vec![b""];
        while strings.len() < count {
            let tag = self.number(1)?;
            let length = match tag {
                1 => self.number(2)?,
                7 | 8 | 16 | 19 | 20 => 2,
                15 => 3,
                5 | 6 => 8,
                _ => 4,
            };
            let bytes = self.take(length)?;
            match tag {
                1 => strings.push(bytes),
                // A `long` or a `double` takes two indices.
                5 | 6 => strings.extend([b"".as_slice(); 2]),
                _ => strings.push(b""),
            }
        }
        Some(strings)
    }

    fn members(&mut self) -> Option<Vec<Member>> {
        let mut members = Vec::new();
        for _ in 0..self.number(2)? {
            let flags = self.number(2)?;
            members.push(Member { flags, name: self.number(2)?, descriptor: self.number(2)? });
            for _attribute in 0..self.number(2)? {
                self.take(2)?; // Its name.
                let length = self.number(4)?;
                self.take(length)?;
            }
        }
        Some(members)
    }
}
