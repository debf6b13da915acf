//! `import.sh` as the browser extension sees it.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::sandbox::{Background, Sandbox, PRINTS_OK};

pub struct Listener {
    pub script: Background,
    addresses: Vec<String>,
}

impl Listener {
    pub fn start(sandbox: &Sandbox, flags: &str) -> Self {
        let mut script =
            Background::start(&mut sandbox.command("import", &format!("--port 0 {flags}")));
        let report = script.until("Listening on ");
        let places = report.split_once("on ").unwrap().1.split_once(", until").unwrap().0;
        Self { script, addresses: places.split(" and ").map(String::from).collect() }
    }

    /// The status code of the reply.
    fn send(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(self.addresses.last().unwrap()).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply.split(' ').nth(1).unwrap().into()
    }

    pub fn post(&self, origin: &str, body: &str) -> String {
        let length = body.len();
        self.send(&format!(
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {length}\r\n\r\n{body}"
        ))
    }

    fn offer(&self, url: &str, name: &str, fields: &str) {
        let usual =
            r#""timeLimit":1500,"memoryLimit":64,"tests":[{"input":"1\u00a02\r\n","output":"ok"}]"#;
        let body = format!(r#"{{"url":"{url}","name":"{name}",{fields}{usual}}}"#);
        assert_eq!(self.post("moz-extension://id", &body), "200");
    }
}

#[test]
fn a_contest_arrives_whole_and_what_is_known_is_recognised() {
    let sandbox = Sandbox::with_lock_file("extension");
    sandbox.write("crates/mine.rs", &format!("// {{{{name}}}}\n{PRINTS_OK}"));
    sandbox.expect("new", "boj-1008-mine --template mine.rs", 0, &[]);
    assert_eq!(sandbox.read("crates/boj-1008-mine/src/main.rs"), sandbox.read("crates/mine.rs"));
    sandbox.write("judge-data/boj-1008-mine/sample-1.in", "mine");

    let mut listener = Listener::start(&sandbox, "--template mine.rs");
    let task = |index| format!("https://codeforces.com/contest/7/problem/{index}");
    listener.offer(&task("A"), "A. First", "");
    listener.offer(&task("B"), "B. Guess", r#""interactive":true,"timeLimit":null,"#);
    listener.offer(&task("C"), "C. Files", r#""input":{"type":"file","fileName":"c.in"},"#);
    listener.offer("https://codeforces.com/problemset/problem/7/A?locale=ru", "A. Первая", "");
    listener.offer("https://www.acmicpc.net/problem/1008", "A/B", "");
    for title in ["하나", "둘", "하나"] {
        listener.offer("https://judge.example/set/1", title, "");
    }
    listener.offer(r#"https://x.example/\"\n}}fn{{name}}"#, r#"../\u001b[2J$(x)"#, "");
    listener.script.interrupt();

    let report = listener.script.until("created x-");
    for part in [
        "created cf-7-a-first: 1 new case; 1.5 s, 64 MB; compares words\n",
        "created cf-7-b-guess: 0 new cases; 2 s (assumed)",
        "hooks/interactor",
        "its input is c.in",
        "cf-7-a-first exists: 0 new cases (1 skipped as known or repeated)\n",
        "boj-1008-mine exists: 1 new case\n    note: tests/judge.rs was not changed",
        "the source allows 1.5 s, allows 64 MB, compares as Baekjoon did",
    ] {
        assert!(report.contains(part), "no {part:?} in:\n{report}");
    }
    let names = "boj-1008-mine cf-7-a-first cf-7-b-guess cf-7-c-files judge-1 judge-1-2";
    assert_eq!(sandbox.list("judge-data")[..6].join(" "), names);
    assert_eq!(sandbox.read("judge-data/cf-7-a-first/sample-1.in"), "1 2\n");
    assert_eq!(sandbox.read("judge-data/boj-1008-mine/sample-1.in"), "mine");
    assert!(sandbox.read("crates/cf-7-a-first/README.md").contains(&task("A")));
    sandbox.expect("check", "7-a", 0, &["AC  sample-1", "/ 1.5 s", "/ 64 MB"]);
    sandbox.cargo("metadata --format-version=1");
}

#[test]
fn a_bad_request_is_refused_and_delays_no_other() {
    let sandbox = Sandbox::with_lock_file("requests");
    let mut listener = Listener::start(&sandbox, "");
    assert!(listener
        .addresses
        .iter()
        .all(|at| at.starts_with("127.0.0.1:") || at.starts_with("[::1]:")));
    let mut stalled = TcpStream::connect(&listener.addresses[0]).unwrap();
    stalled.write_all(b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{").unwrap();

    let good = r#"{"url":"https://cses.fi/problemset/task/1","name":"Page","tests":[]}"#;
    assert_eq!(listener.send("GET / HTTP/1.1\r\n\r\n"), "405");
    stalled.set_nonblocking(true).unwrap();
    assert!(stalled.read(&mut [0]).is_err(), "the stalled request was dealt with first");
    for origin in ["https://evil.example", "null", "http://a-extension"] {
        assert_eq!(listener.post(origin, good), "403");
    }
    for body in ["", "{", "[]", &"[".repeat(100_000), &good.replace("[]", "[1]")] {
        assert_eq!(listener.post("chrome-extension://id", body), "400");
    }
    assert_eq!(listener.send("POST / HTTP/1.1\r\nContent-Length: 16777217\r\n\r\n"), "413");
    listener.offer("https://open.kattis.com/problems/ads", "Ads", "");
    assert!(listener.script.until("created").contains("kattis-ads: 1 new case"));
    assert_eq!(sandbox.list("judge-data"), ["kattis-ads"]);
    assert!(sandbox.read("crates/kattis-ads/tests/judge.rs").contains("same_words_any_case"));

    let port = listener.addresses[0].rsplit(':').next().unwrap();
    sandbox.expect("import", &format!("--port {port}"), 2, &["cannot listen"]);
}
