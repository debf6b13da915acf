// Makes the calls that its arguments name, each with a count, and prints what they return.
fn solve(input: &mut Input, out: &mut Output) {
    for argument in std::env::args().skip(1) {
        let (call, count) = argument.split_once('*').unwrap();
        for _ in 0..count.parse().unwrap() {
            match call {
                "i8" => out.line(input.read::<i8>()),
                "i16" => out.line(input.read::<i16>()),
                "i32" => out.line(input.read::<i32>()),
                "i64" => out.line(input.read::<i64>()),
                "i128" => out.line(input.read::<i128>()),
                "isize" => out.line(input.read::<isize>()),
                "u8" => out.line(input.read::<u8>()),
                "u16" => out.line(input.read::<u16>()),
                "u32" => out.line(input.read::<u32>()),
                "u64" => out.line(input.read::<u64>()),
                "u128" => out.line(input.read::<u128>()),
                "usize" => out.line(input.read::<usize>()),
                "f32" => out.line(input.read::<f32>()),
                "f64" => out.line(input.read::<f64>()),
                "char" => out.line(input.read::<char>()),
                "String" => out.line(input.read::<String>()),
                "chars" => writeln!(out, "{:?}", input.read::<Vec<char>>()),
                "bytes" => out.bytes(&input.read::<Vec<u8>>()),
                "index" => out.line(input.index()),
                "array" => out.row(input.read::<[i32; 5]>()),
                "tuples" => writeln!(out, "{:?}", input.read::<((i64, i64), (i64, f64, String), i64, i64)>()),
                "unfinished line" => write!(out, "{} ", input.read::<u32>()),
                "row" => out.row(&input.vec::<i64>(3)),
                "row of words" => out.row(input.vec::<String>(2)),
                "empty row" => out.row(input.vec::<String>(0)),
                "endless vec" => out.row(input.vec::<i64>(usize::MAX)),
                "line" => writeln!(out, "{:?}", input.line()),
                "is_done" => out.line(if input.is_done() { "done" } else { "more" }),
                "count lines" => count_lines(input, out),
                "stdin line" => write!(out, "{}", line_of_stdin()),
                "in a module" => own_module::echo(input, out),
                "flush" => out.flush(),
                _ => panic!("there is no call {call}"),
            }
        }
    }
}

fn count_lines(input: &mut Input, out: &mut Output) {
    let mut count = 0;
    while !input.is_done() {
        input.line();
        count += 1;
    }
    out.line(count);
}

fn line_of_stdin() -> String {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line
}

mod own_module {
    use crate::{Input, Output};

    pub fn echo(input: &mut Input, out: &mut Output) {
        out.line(input.read::<i16>()); // "in a module"
    }
}

// A solution may lend both to a thread with a large stack.
#[allow(dead_code)]
fn lend<'a>(input: &'a mut Input, out: &'a mut Output) -> impl Send + 'a {
    (input, out)
}
