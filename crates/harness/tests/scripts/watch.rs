//! `--watch` and `--copy`.

use std::fs;

use crate::sandbox::{expect, Background, Sandbox, PLAIN_JUDGE, PRINTS_OK};

#[test]
fn each_save_is_judged_and_only_a_passing_source_is_copied() {
    let sandbox = Sandbox::new("watch");
    sandbox.problem("p", "oops", PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.case("p/b", "", "ok");
    sandbox.script("bin/pbcopy", "cat >> clipboard");
    let mut command = sandbox.command("check", "p --watch --copy");
    let mut watch = Background::start(command.env("PATH", sandbox.path()));
    assert!(watch.until("watching").contains("CE "));

    sandbox.save("crates/p/src/main.rs", PRINTS_OK);
    assert!(watch
        .until("watching")
        .contains("copied p (src/main.rs) to the clipboard, with pbcopy"));
    sandbox.save("judge-data/p/a.out", "no");
    assert!(watch.until("watching").contains("0 of 2 cases passed; 1 not run"));
    fs::create_dir(sandbox.0.join("crates/p/hooks")).unwrap();
    sandbox.save("crates/p/hooks/checker.txt", "");
    assert!(watch.until("watching").contains("could not be checked"));
    assert_eq!(sandbox.read("crates/clipboard"), PRINTS_OK);
    drop(watch);

    fs::remove_dir_all(sandbox.0.join("crates/p/hooks")).unwrap();
    sandbox.case("p/a", "", "ok");
    let edits_itself = r#"fn main() { std::fs::write("mine.rs", "").unwrap(); println!("ok") }"#;
    sandbox.write("crates/mine.rs", edits_itself);
    let mut command = sandbox.command("check", "p --copy --with mine.rs");
    expect(command.env("PATH", sandbox.path()), 2, &["AC ", "was not copied"]);

    // Stand-ins for every tool, so that the real clipboard is left alone.
    for tool in ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe", "tmux"] {
        sandbox.script(&format!("bin/{tool}"), "exit 1");
    }
    let mut command = sandbox.command("check", "p --copy");
    command.env("PATH", sandbox.path()).env_remove("TMUX");
    expect(&mut command, 2, &["AC ", "no clipboard"]);
    sandbox
        .script("bin/tmux", "if [ $1 = show-options ]; then echo $SETTING; else cat > buffer; fi");
    command.env("TMUX", "a session");
    expect(command.env("SETTING", "off"), 2, &["set-clipboard is off"]);
    expect(command.env("SETTING", "external"), 0, &["copied p", "tmux may not pass it on"]);
    assert_eq!(sandbox.read("crates/buffer"), PRINTS_OK);
    sandbox.expect("check", "p --copy --with 'echo ok'", 2, &["needs a source file"]);
}

#[test]
fn an_interactive_problem_without_an_interactor_is_compiled_and_copied_on_request() {
    let sandbox = Sandbox::new("no interactor");
    sandbox.problem("p", "oops", PLAIN_JUDGE);
    sandbox.script("bin/pbcopy", "cat > clipboard");
    sandbox.expect("check", "p --copy", 2, &["hooks/interactor", "--compare none"]);
    let mut copy = sandbox.command("check", "p --copy --compare none");
    expect(copy.env("PATH", sandbox.path()), 1, &["CE "]);
    assert!(!sandbox.0.join("crates/clipboard").exists());

    sandbox.write("crates/p/src/main.rs", PRINTS_OK);
    expect(&mut copy, 0, &["nothing was run", "copied p", "0 of 1 problems passed"]);
    assert_eq!(sandbox.read("crates/clipboard"), PRINTS_OK);
}
