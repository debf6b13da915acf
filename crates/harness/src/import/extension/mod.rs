//! Receives problems from the Competitive Companion browser extension.

mod http;
mod json;
mod naming;

use std::net::TcpListener;
use std::sync::mpsc;
use std::time::Duration;

use super::{add_problem, link_to, Checking, NewCase, ProblemData, Settings, Stream};
use crate::problem::StatedLimits;
use crate::process::{is_interrupted, Interrupts};
use crate::report::{self, say};
use crate::sites::{Comparison, Site};
use crate::store::Workspace;
use crate::{Limits, Result};
use json::Json;
use naming::Naming;

/// The extension sends to each of these.
const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];

/// Runs until Ctrl-C, which waits for every problem that has arrived.
pub fn listen(workspace: &Workspace, port: Option<u16>, settings: &Settings) -> Result<()> {
    let listeners = bind(port)?;
    let addresses: Vec<_> = listeners.iter().flat_map(TcpListener::local_addr).collect();
    let (sender, arrivals) = mpsc::channel();
    let _interrupts = Interrupts::hold();
    // The extension waits only half a second, so it is answered before any work is done.
    http::serve(listeners, move |body| {
        let arrival = read_request(body)?;
        sender.send(arrival).map_err(|_| "the import has ended".into())
    });
    let places: Vec<_> = addresses.iter().map(ToString::to_string).collect();
    say(&format!("Listening on {}, until Ctrl-C.", places.join(" and ")));
    say("On a problem's or a contest's page, click the green plus of Competitive Companion.");
    if addresses.iter().any(|address| !PORTS.contains(&address.port())) {
        say("First add this port to the custom ports in the extension's options.");
    }
    loop {
        match arrivals.recv_timeout(Duration::from_millis(100)) {
            Ok((naming, data)) => {
                let name = naming.name_in(workspace);
                if let Err(cause) =
                    name.and_then(|name| add_problem(workspace, &name, data, settings))
                {
                    report::error(&cause);
                }
            }
            Err(_) if is_interrupted() => return Ok(()),
            Err(_) => {}
        }
    }
}

fn bind(port: Option<u16>) -> Result<Vec<TcpListener>> {
    if let Some(port) = port {
        return http::listen(port)
            .map_err(|error| format!("cannot listen on port {port}: {error}"));
    }
    for port in PORTS {
        if let Ok(listeners) = http::listen(port) {
            return Ok(listeners);
        }
    }
    Err("each of the extension's ports is taken; choose another with --port".into())
}

fn read_request(body: &str) -> Result<(Naming, ProblemData)> {
    let json = Json::parse(body)?;
    let address = json.field("url").text().ok_or("it has no url")?;
    let title = json.field("name").text().ok_or("it has no name")?;
    let naming = Naming::of(address, title);
    let site = Site::of(&format!("{}-", naming.site));
    let mut data = ProblemData {
        origin: Some(naming.identity.clone()),
        link: link_to(address),
        identity: Some(naming.identity.clone()),
        limits: limits(&json),
        checking: Checking::Compares(site.comparison.unwrap_or(Comparison::Words)),
        cases: samples(&json)?,
        ..ProblemData::default()
    };

    if *json.field("interactive") == Json::Bool(true) {
        data.cases.clear();
        data.checking = Checking::Interactor;
        data.notes.push(
            "it is interactive, so its samples are dialogues and no cases. To judge it, write\n\
             an interactor such as hooks/interactor.py, and give that its inputs as NAME.in"
                .into(),
        );
    } else if data.cases.is_empty() {
        let note =
            "the page gave no sample; `scripts/import.sh`, given its name, takes a pasted one";
        data.notes.push(note.into());
    }
    for stream in Stream::BOTH {
        let (side, standard) = stream.names();
        if json.field(side).field("type").text().is_some_and(|kind| kind != standard) {
            data.note_named_file(
                stream,
                json.field(side).field("fileName").text().unwrap_or("a file"),
            );
        }
    }
    Ok((naming, data))
}

fn limits(json: &Json) -> StatedLimits {
    let mut limits = StatedLimits::default();
    if let Some(milliseconds) = json.field("timeLimit").number() {
        limits.time = Limits::time_from(milliseconds / 1e3);
    }
    match json.field("memoryLimit").number() {
        Some(megabytes) if megabytes > 0.0 => limits.megabytes = Some(megabytes.ceil() as u64),
        _ => {}
    }
    limits
}

fn samples(json: &Json) -> Result<Vec<NewCase>> {
    let Json::List(tests) = json.field("tests") else { return Err("it has no tests".into()) };
    let mut samples = Vec::new();
    for test in tests {
        match (test.field("input").text(), test.field("output").text()) {
            (Some(input), Some(output)) => samples.push(NewCase::sample(input, output)),
            _ => return Err("a test lacks its input or its output".into()),
        }
    }
    Ok(samples)
}
