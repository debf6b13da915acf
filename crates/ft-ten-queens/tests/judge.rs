//! The limits and hooks of ten queens. The exercise states no limits, so these are ours.

use harness::Problem;

#[allow(dead_code)] // Its `main`.
#[path = "../examples/ft-ten-queens-textbook.rs"]
mod textbook;

harness::judge!(Problem {
    validator: Some(validate),
    oracle: Some(|_| {
        let mut out = String::new();
        textbook::ft_ten_queens_puzzle(&mut out);
        out
    }),
    ..Problem::new(1.0, 128)
});

fn validate(input: &str) -> Result<(), String> {
    if !input.is_empty() {
        return Err("expected no input".into());
    }
    Ok(())
}
