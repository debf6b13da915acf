//! The limits and hooks of ten queens. The exercise states no limits, so these are ours.

use harness::Problem;

mod textbook;

harness::judge!(Problem {
    validator: Some(|input| input.is_empty().then_some(()).ok_or("expected no input".into())),
    oracle: Some(|_| textbook::placements()),
    ..Problem::new(1.0, 128)
});
