//! The limits and hooks of this problem. The workspace's README shows how to add hooks.

use harness::Problem;

harness::judge!(Problem::new({{seconds}}, {{megabytes}}));
