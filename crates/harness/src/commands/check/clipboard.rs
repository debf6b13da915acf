//! Puts text on the clipboard.

use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use crate::{process, report, Result};

/// Each of these fails at once where its desktop is not running.
const TOOLS: [&str; 5] =
    ["pbcopy", "wl-copy", "xclip -selection clipboard", "xsel --clipboard --input", "clip.exe"];
const TMUX: &str = "tmux load-buffer -w -";

/// Returns where the text went, as far as we know, to follow the word "to".
pub fn copy(text: &[u8]) -> Result<String> {
    for tool in TOOLS {
        if feed(tool, text).unwrap_or(false) {
            return Ok(format!("the clipboard, with {tool}"));
        }
    }
    // By default tmux does not pass a program's escape sequence on, so it is asked to send its own.
    if env::var_os("TMUX").is_some() {
        if tmux_keeps_to_itself() {
            return Err("nothing was copied, since tmux's set-clipboard is off; \
                        `tmux set -s set-clipboard on` changes that"
                .into());
        }
        if feed(TMUX, text).unwrap_or(false) {
            return Ok("tmux's buffer; tmux may not pass it on to the terminal's clipboard".into());
        }
    }
    send_escape_sequence(text)?;
    Ok("the terminal, with an escape sequence (OSC 52) that not every terminal obeys".into())
}

/// With this setting, tmux reports success and tells the terminal nothing.
fn tmux_keeps_to_itself() -> bool {
    let reply = Command::new("tmux").args(["show-options", "-sv", "set-clipboard"]).output();
    reply.is_ok_and(|reply| reply.stdout.starts_with(b"off"))
}

/// Gives `text` to a tool on its stdin. Returns whether the tool succeeded.
fn feed(tool: &str, text: &[u8]) -> io::Result<bool> {
    let words: Vec<&str> = tool.split(' ').collect();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // Some stay behind to serve the clipboard, and must outlive the Ctrl-C that ends a watch.
    process::detach(&mut command);
    let mut child = command.spawn()?;
    let mut bytes = text.to_vec();
    if tool == "clip.exe" {
        // It would take UTF-8 for the local code page.
        bytes = String::from_utf8_lossy(text).encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    let written = child.stdin.take().expect("stdin is piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}

fn send_escape_sequence(text: &[u8]) -> Result<()> {
    let mut terminal: Box<dyn Write> = if report::understands_escapes(&io::stdout()) {
        Box::new(io::stdout())
    } else if report::understands_escapes(&io::stderr()) {
        Box::new(io::stderr())
    } else {
        return Err("there is no clipboard: none of pbcopy, wl-copy, xclip, xsel and clip.exe \
                    works here, and this is not a terminal"
            .into());
    };
    let sent = write!(terminal, "\x1b]52;c;{}\x07", base64(text)).and_then(|()| terminal.flush());
    sent.map_err(|error| format!("cannot write to the terminal: {error}"))
}

/// Each three bytes become four digits of six bits. A last, shorter group is padded with `=`.
fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let mut bits = 0;
        for (index, &byte) in group.iter().enumerate() {
            bits |= usize::from(byte) << (16 - 8 * index);
        }
        for index in 0..4 {
            let digit = (bits >> (18 - 6 * index)) % 64;
            text.push(if index <= group.len() { DIGITS[digit].into() } else { '=' });
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn base64_matches_the_examples_of_rfc_4648() {
        let encoded = ["", "f", "fo", "foo", "foobar"].map(|text| super::base64(text.as_bytes()));
        assert_eq!(encoded, ["", "Zg==", "Zm8=", "Zm9v", "Zm9vYmFy"]);
    }
}
