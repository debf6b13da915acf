//! A problem's name, from its address and its title.

use crate::import::escaped;
use crate::store::scaffold::{self, normalized, LONGEST_NAME};
use crate::store::{manifest, Workspace};
use crate::Result;

pub struct Naming {
    pub site: String,
    /// Tells this problem from every other. It is the site and the number, if the site's addresses
    /// are known. Otherwise two problems may share those, and it is `page`.
    pub identity: String,
    /// The address and the title.
    page: String,
    /// The site and the problem's number, such as `cf-17-c`.
    key: String,
    /// The key and the title.
    name: String,
    is_number_guessed: bool,
}

impl Naming {
    pub fn of(address: &str, title: &str) -> Self {
        let address = without_scheme_and_language(address);
        let (host, path) = address.split_once('/').unwrap_or((&address, ""));
        let (label, title_words) = split_title(title);
        let page = escaped(&format!("{address:.1000}#{title:.200}"));

        let known = known_number(&site_of(host), path, label);
        let is_number_guessed = known.is_none();
        let (site, number) = match known {
            Some((site, number)) => (site.to_owned(), slug(&number)),
            None => (site_of(host), slug(&guessed_number(path))),
        };
        let identity = if is_number_guessed { page.clone() } else { format!("{site}-{number}") };
        let key = shortened(&slug(&format!("{site} {number}")), LONGEST_NAME - 8);

        // A title may start with the number, or be nothing else, and the name says it only once.
        let words = slug(title_words);
        let mut words = words.strip_prefix(&format!("{number}-")).unwrap_or(&words);
        if words.replace('-', "") == number.replace('-', "") {
            words = "";
        }
        // This leaves room for a number at the end, should the name be taken.
        let name = shortened(&slug(&format!("{key} {words}")), LONGEST_NAME - 4);
        Self { site, identity, page, key, name, is_number_guessed }
    }

    /// The problem that this is, or else a name that is free.
    pub fn name_in(&self, workspace: &Workspace) -> Result<String> {
        let mut named_by_hand = Vec::new();
        for name in workspace.problems()? {
            match manifest::identity(&workspace.folders(&name)) {
                // It has `page` if it was imported before we knew its site's addresses.
                Some(identity) if identity == self.identity || identity == self.page => {
                    return Ok(name)
                }
                None if self.is_known_as(&name) => named_by_hand.push(name),
                _ => {}
            }
        }
        if let Some(name) = named_by_hand.into_iter().next() {
            return Ok(name);
        }
        for number in 1..1000 {
            let name =
                if number == 1 { self.name.clone() } else { format!("{}-{number}", self.name) };
            if scaffold::check_name(workspace, &name).is_ok() {
                return Ok(name);
            }
        }
        Err(format!("no name like {} is free", self.name))
    }

    /// Whether a user who called a problem `name` meant this one.
    fn is_known_as(&self, name: &str) -> bool {
        let mut spellings = vec![normalized(&self.key), normalized(&self.name)];
        // `cf-1702-c` may be written `cf-1702c`.
        if let Some((start, letter)) = self.key.rsplit_once('-') {
            if letter.starts_with(char::is_alphabetic) {
                spellings.push(normalized(start) + letter);
            }
        }
        // The user may add words of their own, but only after a number that is surely complete.
        // `kattis-ads-again` is not `kattis-ads`, and `qoj-1001-5678` is not `qoj-1001`.
        let has_digit = self.key[self.site.len()..].contains(|c: char| c.is_ascii_digit());
        let may_go_on = has_digit && !self.is_number_guessed;
        let name = normalized(name);
        let is_spelled = |spelling: &String| {
            name == *spelling || (may_go_on && name.starts_with(&format!("{spelling}_")))
        };
        spellings.iter().any(is_spelled)
    }
}

/// The language of a page is not part of its problem.
fn without_scheme_and_language(address: &str) -> String {
    let rest = address.split_once("://").map_or(address, |(_scheme, rest)| rest);
    let mut kept = String::new();
    for part in rest.split_inclusive(['?', '&']) {
        if !part.starts_with("lang=") && !part.starts_with("locale=") {
            kept += part;
        }
    }
    kept.trim_end_matches(['?', '&', '/']).into()
}

/// The last part of the host that is a name: `acm.hdu.edu.cn` is `hdu`.
fn site_of(host: &str) -> String {
    let generic = ["www", "com", "org", "net", "edu", "gov", "ac", "co", "github"];
    for part in host.rsplit('.').skip(1) {
        let part = slug(part);
        if part.starts_with(char::is_alphabetic) && !generic.contains(&part.as_str()) {
            return shortened(&part, 20);
        }
    }
    "site".into()
}

/// The short name of a site whose addresses are known, and the problem's number there.
fn known_number(site: &str, path: &str, label: &str) -> Option<(&'static str, String)> {
    let path = path.split(['?', '#']).next()?;
    let parts: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
    // `codeforc.es` is a mirror.
    let site = if site == "codeforc" { "codeforces" } else { site };
    Some(match (site, &parts[..]) {
        ("acmicpc", ["problem", number]) => ("boj", number.to_string()),
        ("codeforces", ["problemsets", "acmsguru", .., number]) => ("cf", format!("sgu {number}")),
        ("codeforces", [.., contest, "problem", index] | ["problemset", _, contest, index]) => {
            ("cf", format!("{contest} {index}"))
        }
        ("codeforces", [.., contest, "problems"]) if !label.is_empty() => {
            ("cf", format!("{contest} {label}"))
        }
        ("atcoder", [.., "tasks", task]) => ("atcoder", task.to_string()),
        ("cses", [contest, "task", index]) if index.starts_with(char::is_alphabetic) => {
            ("cses", format!("{contest} {index}"))
        }
        ("cses", [_, "task", number]) => ("cses", number.to_string()),
        ("kattis", [.., "problems" | "challenge", name]) => ("kattis", name.to_string()),
        ("yosupo", ["problem", name]) => ("library-checker", name.to_string()),
        _ => return None,
    })
}

/// The last two parts of an address that look like numbers, or else its last part.
fn guessed_number(path: &str) -> String {
    let mut parts: Vec<&str> = path.split(['/', '?', '&', '=', '#']).collect();
    parts.retain(|part| !part.is_empty() && !part.contains('%'));
    let mut numbers = Vec::new();
    for (index, &part) in parts.iter().enumerate() {
        let is_mostly_digits = 2 * part.bytes().filter(u8::is_ascii_digit).count() >= part.len();
        let is_problem_letter = index + 1 == parts.len() && part.len() == 1;
        if is_mostly_digits || is_problem_letter {
            numbers.push(part);
        }
    }
    if numbers.is_empty() {
        return parts.last().copied().unwrap_or("problem").into();
    }
    numbers[numbers.len().saturating_sub(2)..].join(" ")
}

/// A leading label, as in `C1. Title` or `Problem A - Title`, and the rest.
fn split_title(title: &str) -> (&str, &str) {
    let rest = title.trim().trim_start_matches("Problem ").trim_start_matches('#');
    let (label, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(0));
    // AtCoder has called its eighth problems `Ex`.
    let is_label = label.chars().filter(char::is_ascii_alphabetic).count() <= 1 || label == "Ex";
    match [". ", " - ", ":"].iter().find_map(|mark| rest.strip_prefix(mark)) {
        Some(words) if is_label => (label, words),
        _ => ("", title),
    }
}

/// The ASCII letters and digits of `text`, in lower case, with `-` between their runs.
fn slug(text: &str) -> String {
    let text = text.replace(['\'', '’'], "").to_ascii_lowercase();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

fn shortened(slug: &str, most: usize) -> String {
    slug[..slug.len().min(most)].trim_end_matches('-').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_site_the_number_and_the_title() {
        for (address, title, name) in [
            ("www.acmicpc.net/problem/1008", "A/B", "boj-1008-a-b"),
            ("www.acmicpc.net/problem/2580", "스도쿠", "boj-2580"),
            (
                "codeforces.com/contest/17/problem/C1?locale=en",
                "C1. Bob's Train",
                "cf-17-c1-bobs-train",
            ),
            ("m1.codeforces.com/problemset/problem/17/C1", "C1. Train", "cf-17-c1-train"),
            ("codeforces.com/contest/17/problems", "B. Train", "cf-17-b-train"),
            ("atcoder.jp/contests/abc096/tasks/abc096_a", "A - Day", "atcoder-abc096-a-day"),
            ("codeforc.es/contest/17/problem/A", "A. Train", "cf-17-a-train"),
            ("cses.fi/problemset/task/1094/", "Increasing Array", "cses-1094-increasing-array"),
            (
                "open.kattis.com/contests/x/problems/twostones",
                "Problem A - Two Stones",
                "kattis-twostones",
            ),
            ("acm.hdu.edu.cn/show.php?pid=1001&cid=26", "Sum", "hdu-1001-26-sum"),
            ("x.org/show?id=CGL_1_A&lang=ja", "CGL 1 A Sum", "x-cgl-1-a-sum"),
            ("10.0.0.1:80", "../../x\n", "site-problem-x"),
        ] {
            assert_eq!(Naming::of(&format!("https://{address}"), title).name, name);
        }
        let long = "word ".repeat(100);
        assert!(Naming::of(&format!("https://{long}.com/{long}"), &long).name.len() <= 60);
    }

    #[test]
    fn a_name_given_by_hand_is_known_by_its_site_and_number() {
        let naming = Naming::of("https://codeforces.com/contest/17/problem/C", "C. Train");
        assert!(["cf-17-c", "cf-17c-mine", "CF_17_C_x"]
            .iter()
            .all(|name| naming.is_known_as(name)));
        assert!(!["cf-17-c1", "cf-170-c", "cf-17"].iter().any(|name| naming.is_known_as(name)));
        let naming = Naming::of("https://open.kattis.com/problems/ads", "Ads");
        assert!(naming.is_known_as("kattis-ads") && !naming.is_known_as("kattis-ads-again"));
    }

    #[test]
    fn a_guessed_number_is_never_a_prefix() {
        let naming = Naming::of("https://qoj.ac/problem/1001", "Sum");
        assert!(naming.is_known_as("qoj-1001") && naming.is_known_as("qoj-1001-sum"));
        assert!(!naming.is_known_as("qoj-1001-5678-x"));
    }
}
