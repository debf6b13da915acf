use harness::Rng;

use super::*;

/// What a run prints, and its error if it has one.
type Outcome = (String, Option<String>);

fn outcome(run: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Outcome {
    let mut output = Vec::new();
    let error = run(&mut output).err().map(|cause| cause.to_string());
    (String::from_utf8(output).unwrap(), error)
}

fn of_file(text: &[u8]) -> Input<'_> {
    Input { text: Cow::Borrowed(text), at: 0, stream: None }
}

fn by_the_plain_path(text: &[u8]) -> Outcome {
    outcome(|out| {
        let input = &mut of_file(text);
        for pair in 1..=input.number("T")? {
            add_pair(input, pair, out)?;
        }
        input.expect_end()
    })
}

/// A pipe, which hands its text over in pieces of random sizes.
struct Pipe<'a> {
    rest: &'a [u8],
    rng: Rng,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = *self.rng.pick(&[1, 100, 4096, buffer.len()]);
        let size = self.rng.range(1..=most);
        self.rest.read(&mut buffer[..size])
    }
}

#[track_caller]
fn assert_agrees_with_the_plain_path(text: &[u8], seed: u64) {
    let expected = by_the_plain_path(text);
    let pipe = Pipe { rest: text, rng: Rng::new(seed) };
    for mut input in [of_file(text), Input::of_stream(pipe)] {
        let found = outcome(|out| solve(&mut input, out));
        assert_eq!(found.1, expected.1, "seed {seed}");
        assert!(found.0 == expected.0, "seed {seed}: the sums differ");
    }
}

/// A number of up to `most` digits. Many are nines or zeros, so that carries travel far.
fn number(rng: &mut Rng, most: usize) -> String {
    let alphabet: &[u8] = rng.pick::<&[u8]>(&[b"0123456789", b"9", b"09", b"45", b"0001"]);
    let mut digits = String::new();
    for _ in 0..rng.range(1..=most) {
        digits.push(char::from(*rng.pick(alphabet)));
    }
    digits
}

/// Legal pairs, without the T before them.
fn random_pairs(rng: &mut Rng, count: usize) -> String {
    let most = *rng.pick(&[1, 2, 9, 18, 18]);
    let (gap, line_end) = *rng.pick(&[(" ", "\n"), (" ", "\n"), (" ", "\r\n"), ("\t\0", " \n\n")]);
    let mut text = String::new();
    for _ in 0..count {
        text += &format!("{}{gap}{}{line_end}", number(rng, most), number(rng, most));
    }
    text
}

/// The sums of all the pairs in `text`, by the standard library.
fn sums_of(text: &str) -> String {
    let words = text.split(|letter| letter <= ' ').filter(|word| !word.is_empty());
    let numbers: Vec<u128> = words.map(|word| word.parse().unwrap()).collect();
    numbers.chunks(2).map(|pair| (pair[0] + pair[1]).to_string() + "\n").collect()
}

#[test]
fn adds_as_the_standard_library_does_across_batches_and_reads() {
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let count = *rng.pick(&[0, 1, 33, 100, 5000, 70_000]);
        let pairs = random_pairs(rng, count);
        let text = format!("{count}\n{pairs}");
        assert!(by_the_plain_path(text.as_bytes()) == (sums_of(&pairs), None), "seed {seed}");
        assert_agrees_with_the_plain_path(text.as_bytes(), seed);
    }
}

#[test]
fn damaged_inputs_end_as_on_the_plain_path() {
    let odd_words = "+ - 0 \u{feff} 18446744073709551615 9999999999999999999 x 1.5 é";
    for seed in 0..4000 {
        let rng = &mut Rng::new(seed);
        let count = if seed % 100 == 0 { 20_000 } else { rng.range(30..=200) };
        let stated = *rng.pick(&[count, count, count, count - 1, count + 1, count / 2]);
        let mut text = format!("{stated}\n{}", random_pairs(rng, count)).into_bytes();
        for _ in 0..rng.range(0..=2) {
            let at = rng.range(0..text.len());
            let run = rng.range(1..=140);
            let inserted = match rng.range(0..=3) {
                0 => vec![rng.range(0..=255) as u8],
                1 => vec![*rng.pick(b" \n09"); run],
                2 => rng.pick(&Vec::from_iter(odd_words.split(' '))).as_bytes().to_vec(),
                _ => Vec::new(),
            };
            text.splice(at..at + rng.range(0..=1), inserted);
        }
        assert_agrees_with_the_plain_path(&text, seed);
    }
}

/// `middle` is one pair. Lines of nine bytes push it through every place in a block. It is tried
/// at the end of the input, near it, and far from it.
fn try_at_every_alignment(middle: &[u8]) {
    for shift in 0..64 {
        let before = "123 4567\n".repeat(40 + shift);
        for after in [0, 1, 20] {
            let head = format!("{}\n{before}", 40 + shift + 1 + after);
            let text = [head.as_bytes(), middle, "\n89 1".repeat(after).as_bytes()].concat();
            assert_agrees_with_the_plain_path(&text, shift as u64);
        }
    }
}

#[test]
fn every_byte_is_judged_at_every_alignment() {
    for byte in 0..=255 {
        try_at_every_alignment(&[b'1', byte, b'2']);
        try_at_every_alignment(&[b'1', b' ', b'2', byte]);
    }
}

#[test]
fn every_byte_is_judged_among_single_digits() {
    for byte in 0..=255 {
        for place in 0..4 {
            let mut text = format!("100\n{}", "7 5\n".repeat(100)).into_bytes();
            text[4 * 70 + place] = byte;
            assert_agrees_with_the_plain_path(&text, 0);
        }
    }
}

#[test]
fn long_words_and_wide_gaps_are_judged_at_every_alignment() {
    for length in (1..=34).chain([63, 64, 65, 130]) {
        let (nines, zeros) = ("9".repeat(length), "0".repeat(length));
        for pair in [
            format!("{nines} 1"),
            format!("{nines} {nines}"),
            format!("1 1{zeros}"),
            format!("{zeros}7 {zeros}"),
            format!("1{}2", " ".repeat(length)),
        ] {
            try_at_every_alignment(pair.as_bytes());
        }
    }
    for b in [0, 1] {
        try_at_every_alignment(format!("{} {b}", u64::MAX).as_bytes());
    }
}

/// The other tests would also pass if the fast path declined everything.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_vector_code_takes_usual_pairs_and_carries_from_any_column_to_any_other() {
    if !avx2::is_available() {
        return;
    }
    let mut pairs = "1000000000000000000 1000000000000000000\r\n0 0\n".to_string();
    for high in 1..=18 {
        for low in 0..high {
            let (nines, one) = (10_u64.pow(high) - 10_u64.pow(low), 10_u64.pow(low));
            pairs += &format!("{nines} {one}\n{} {nines}\n", one - 1);
        }
    }
    // Only whole blocks are scanned, so more pairs follow.
    let text = format!("{}\n{pairs}{}", "9".repeat(MARGIN), "1 2\n".repeat(16));
    let mut room = vec![0; text.len()];
    let batch = avx2::add_batch(text.as_bytes(), &mut room).unwrap();
    assert!(batch.length >= pairs.len());
    let sums = sums_of(&text[MARGIN..MARGIN + batch.length]);
    assert_eq!(str::from_utf8(batch.sums).unwrap(), sums);
    assert_eq!(batch.pairs, sums.lines().count() as u64);
}

#[test]
fn a_stream_is_not_kept() {
    let pairs = "123456789 987654321\n".repeat(200_000);
    let text = format!("200000\n{pairs}{}", " ".repeat(1 << 22));
    let mut input = Input::of_stream(text.as_bytes());
    solve(&mut input, &mut io::sink()).unwrap();
    assert!(input.text.to_mut().capacity() <= 4 * READ_SIZE);
}
