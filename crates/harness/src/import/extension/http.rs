//! A server on loopback that takes one `POST` from each connection.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crate::{report, Result};

const LARGEST_HEAD: u64 = 16 << 10;
const LARGEST_BODY: usize = 16 << 20;
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(10);

/// Listens on `port` of 127.0.0.1 and, if the system has it, of ::1: `localhost` may mean either.
pub fn listen(port: u16) -> io::Result<Vec<TcpListener>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
        Ok(second) => Ok(vec![first, second]),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        Err(_) => Ok(vec![first]),
    }
}

/// Is given the body of each request, and may refuse it.
type Handler = dyn Fn(&str) -> Result<()> + Send + Sync;

/// Each request gets a thread of its own, so that none delays another.
pub fn serve(
    listeners: Vec<TcpListener>,
    handler: impl Fn(&str) -> Result<()> + Send + Sync + 'static,
) {
    let handler: Arc<Handler> = Arc::new(handler);
    for listener in listeners {
        let handler = Arc::clone(&handler);
        thread::spawn(move || loop {
            if accept_one(&listener, Arc::clone(&handler)).is_err() {
                // We are out of descriptors or threads, until stalled requests are dropped.
                thread::sleep(Duration::from_millis(50));
            }
        });
    }
}

fn accept_one(listener: &TcpListener, handler: Arc<Handler>) -> io::Result<()> {
    let (stream, _) = listener.accept()?;
    thread::Builder::new().spawn(move || answer(&stream, &*handler))?;
    Ok(())
}

struct Refusal {
    status: &'static str,
    cause: String,
}

fn refuse<T>(status: &'static str, cause: &str) -> std::result::Result<T, Refusal> {
    Err(Refusal { status, cause: cause.into() })
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self { status: "400 Bad Request", cause }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::WouldBlock | ErrorKind::TimedOut => {
                Self { status: "408 Request Timeout", cause: "it stalled".into() }
            }
            _ => error.to_string().into(),
        }
    }
}

fn answer(mut stream: &TcpStream, handler: &Handler) {
    let mut reader =
        BufReader::new(Timed { stream, deadline: Instant::now() + TIME_FOR_A_REQUEST });
    // A browser may open a connection and never use it.
    if reader.fill_buf().unwrap_or_default().is_empty() {
        return;
    }
    let status = match body(&mut reader).and_then(|body| Ok(handler(&body)?)) {
        Ok(()) => "200 OK",
        Err(Refusal { status, cause }) => {
            report::error(&format!("refused a request: {cause}"));
            status
        }
    };
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
    // Closing on unread bytes would reset the connection, and the reply with it.
    let _ = io::copy(&mut reader, &mut io::sink());
}

fn body(reader: &mut impl BufRead) -> std::result::Result<String, Refusal> {
    let mut head = reader.take(LARGEST_HEAD).lines();
    let mut line = || head.next().unwrap_or(Err(io::Error::other("its head has no end")));
    if !line()?.starts_with("POST ") {
        return refuse("405 Method Not Allowed", "it is no POST");
    }
    let mut length = None;
    while let Some((name, value)) = line()?.to_ascii_lowercase().split_once(':') {
        match name.trim() {
            "origin" if !is_extension(value) => {
                return refuse("403 Forbidden", "a web page sent it")
            }
            "content-length" => length = value.trim().parse::<usize>().ok(),
            _ => {}
        }
    }
    let mut body = match length {
        Some(length @ ..=LARGEST_BODY) => vec![0; length],
        Some(_) => return refuse("413 Content Too Large", "it is over 16 MiB"),
        None => return refuse("411 Length Required", "it gives no length"),
    };
    reader.read_exact(&mut body)?;
    Ok(String::from_utf8(body).map_err(|_| "it is not UTF-8".to_owned())?)
}

/// Any web page can post to loopback, but its browser then says where the request came from. An
/// extension's origin is like `moz-extension://…`.
fn is_extension(origin: &str) -> bool {
    origin.split(':').next().is_some_and(|scheme| scheme.ends_with("-extension"))
}

/// A stream that fails at `deadline`, however steadily it trickles.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        if time_left.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(time_left))?;
        self.stream.read(buffer)
    }
}
