//! A problem of the archive testcase-ac/testcase-ac, which keeps programs in place of most cases.
//!
//! Its generators make the inputs, and one of its reference solutions gives the answers. They are
//! built and run as hooks are, and then become the problem's hooks.

mod cases;
mod files;
mod programs;

use super::folder::Folder;
use super::limits;
use super::yaml::Yaml;
use crate::import::{check_not_interrupted, link_to, Checking, Content, NewCase, ProblemData};
use crate::judge::hooks::layout::SEED_PREFIX;
use crate::judge::hooks::{HookKind, HookLoader};
use crate::judge::Rules;
use crate::report::{self, count, first_few, say};
use crate::sites::Comparison;
use crate::store::lease::Scratch;
use crate::store::Folders;
use crate::text::lines::baekjoon_default;
use crate::{Limits, Problem, Result};
use cases::Cases;
use files::Files;
use programs::{Builder, Program};

/// With no input of this many bytes, a pass says little about the time limit.
const SMALL_INPUT: usize = 10_000;

/// The folder of the problem `name`, if `folder` holds all of the archive's problems.
pub fn problem_in_clone(folder: &Folder, name: &str) -> Result<Option<Folder>> {
    let mut ways_down = ["testcase/boj/", "boj/", ""].into_iter();
    let leads_to_problems =
        |way: &&str| folder.has(way) && folder.root.join(way).ends_with("testcase/boj");
    let Some(way_down) = ways_down.find(leads_to_problems) else { return Ok(None) };
    let number = name.strip_prefix("boj-").and_then(|rest| rest.split('-').next());
    let Some(number) = number.and_then(|digits| digits.parse::<u32>().ok()) else {
        return Err(format!(
            "{name} has no number to look for in the archive; use a name such as boj-1753, or give \
             the folder of one problem"
        ));
    };
    let path = format!("{way_down}{number}");
    if !folder.has(&path) {
        return Err(format!("the archive has no problem {number}: there is no {path} in it"));
    }
    folder.inner(&path).map(Some)
}

pub fn has_its_layout(folder: &Folder) -> Result<bool> {
    let metadata = Yaml::new(&folder.text("metadata.yaml")?);
    let its_keys = ["timeLimitMs", "memoryLimitMb", "isSpecialJudge", "outputOnly", "externalLink"];
    Ok(its_keys.iter().any(|key| metadata.find(key).is_some()))
}

pub fn read(folder: &Folder, problem: &Folders) -> Result<ProblemData> {
    let metadata = Yaml::new(&folder.text("metadata.yaml")?);
    let is_set = |key| metadata.text(key).is_some_and(|value| value.eq_ignore_ascii_case("true"));
    let mut data = read_metadata(&metadata)?;
    let mut files = Files::of(folder)?;
    if is_set("isSpecialJudge") && files.checker.is_none() {
        return Err("it has many right answers, and the archive has no checker for them".into());
    }
    if is_set("outputOnly") {
        let answer = files.fixed_cases.into_iter().find_map(|case| case.answer);
        let empty = NewCase { name: "empty".into(), input: Content::Text(String::new()), answer };
        files = Files {
            references: files.references,
            checker: files.checker,
            fixed_cases: vec![empty],
            ..Files::default()
        };
    }

    let place = report::printable(&crate::store::files::shown(&folder.root), 300);
    say(&format!("This import builds and runs the programs in {place}. Ctrl-C cancels it."));
    let scratch = Scratch::new(&problem.cache, "scratch")?;
    let limits = HookLoader::new(problem, data.limits.over(Limits::DEFAULT)).limits;
    let builder = Builder { folder, problem, scratch: &scratch.path, limits };
    Import { files, builder, data: &mut data }.run()?;
    data.notes.push(note_on_size(&data.cases)?);
    data.scratch = Some(scratch);
    Ok(data)
}

fn read_metadata(metadata: &Yaml) -> Result<ProblemData> {
    let mut data = ProblemData {
        link: metadata.text("externalLink").and_then(|address| link_to(&address)),
        checking: Checking::Compares(Comparison::Baekjoon),
        ..ProblemData::default()
    };
    // The archive writes 0 for a limit that it does not know.
    let stated = |key| metadata.text(key).filter(|value| value != "0");
    if let Some(milliseconds) = stated("timeLimitMs") {
        data.limits.time = Some(limits::time("timeLimitMs", &milliseconds, 1e3)?);
    }
    if let Some(megabytes) = stated("memoryLimitMb") {
        data.limits.megabytes = Some(limits::megabytes("memoryLimitMb", &megabytes, 1.0)?);
    }
    Ok(data)
}

struct Import<'a> {
    files: Files,
    builder: Builder<'a>,
    data: &'a mut ProblemData,
}

/// The programs that could be built. Only the first reference solution has been tried.
#[derive(Default)]
struct Programs {
    checker: Option<Program>,
    validator: Option<Program>,
    generators: Vec<Program>,
    first_reference: Option<Program>,
}

impl Import<'_> {
    fn run(mut self) -> Result<()> {
        let mut programs = self.build()?;
        if let Some(validator) = &programs.validator {
            if let Some(sample) = cases::refused_sample(validator, &self.files.fixed_cases)? {
                self.note(&format!("{} refuses {sample}, and was left out", validator.name))?;
                programs.validator = None;
            }
        }
        let cases = self.make_inputs(&programs.generators, programs.validator.as_ref())?;
        let rules = self.rules(programs.checker.as_ref())?;
        self.take_answers(&cases, programs.first_reference, &rules)?;

        if let Some(validator) = programs.validator {
            self.data.hooks.push(validator.hook);
        }
        if let Some(checker) = programs.checker {
            self.data.add_hook(checker.hook);
        }
        Ok(())
    }

    fn build(&mut self) -> Result<Programs> {
        let files = &self.files;
        let mut wanted: Vec<(HookKind, &str)> = Vec::new();
        wanted.extend(files.checker.as_deref().map(|name| (HookKind::Checker, name)));
        wanted.extend(files.references.first().map(|name| (HookKind::Oracle, name.as_str())));
        wanted.extend(files.validator.as_deref().map(|name| (HookKind::Validator, name)));
        for name in
            files.generators.iter().chain(files.single_generators.iter().map(|(name, _)| name))
        {
            wanted.push((HookKind::Generator, name));
        }
        say(&format!("  building {}", count(wanted.len(), "program")));

        let mut programs = Programs::default();
        for (&(kind, _), built) in wanted.iter().zip(self.builder.build_all(&wanted)?) {
            match (kind, built) {
                (HookKind::Checker, built) => programs.checker = Some(built?),
                (_, Err(cause)) => self.data.notes.push(cause),
                (HookKind::Oracle, Ok(program)) => programs.first_reference = Some(program),
                (HookKind::Validator, Ok(program)) => programs.validator = Some(program),
                (_, Ok(program)) => programs.generators.push(program),
            }
        }
        Ok(programs)
    }

    /// Also takes the first generator that works as the problem's.
    fn make_inputs<'a>(
        &mut self,
        generators: &[Program],
        validator: Option<&'a Program>,
    ) -> Result<Cases<'a>> {
        let mut cases = Cases::new(validator, self.builder.scratch.into());
        for case in std::mem::take(&mut self.files.fixed_cases) {
            cases.add(case)?;
        }
        let mut seed_generator = None;
        for generator in generators {
            say(&format!("  making inputs with {}", report::printable(&generator.name, 100)));
            let single =
                self.files.single_generators.iter().find(|(name, _)| *name == generator.name);
            let illegal_before = cases.illegal.len();
            let made = match single {
                Some((_, answer)) => cases.add_single(generator, answer.clone()),
                None => cases.add_generated(generator),
            };
            let takes_seeds = single.is_none();
            match made {
                Err(cause) => self.note(&cause)?,
                // A stress test would stop at an illegal input.
                Ok(()) if takes_seeds && cases.illegal.len() == illegal_before => {
                    seed_generator.get_or_insert(generator);
                }
                Ok(()) => {}
            }
        }
        if !cases.illegal.is_empty() {
            self.note(&format!(
                "left out, as its validator refuses them: {}",
                first_few(&cases.illegal)
            ))?;
        }
        if let Some(generator) = seed_generator {
            let mut hook = generator.hook.clone();
            hook.files[0].0.insert_str(0, SEED_PREFIX);
            self.data.hooks.push(hook);
        }
        Ok(cases)
    }

    /// The rules by which the problem will be judged.
    fn rules(&self, checker: Option<&Program>) -> Result<Rules> {
        let problem = Problem { checker: Some(baekjoon_default), ..Problem::new(1.0, 1) };
        let home = match checker {
            Some(checker) => checker.home.clone(),
            None => self.builder.home("no checker"),
        };
        Rules::load(&problem, &home, self.data.limits.over(Limits::DEFAULT), None)
    }

    /// Takes the cases with their answers, and the reference solution that gave them as the oracle.
    fn take_answers(
        &mut self,
        cases: &Cases,
        mut first: Option<Program>,
        rules: &Rules,
    ) -> Result<()> {
        for (index, name) in self.files.references.clone().iter().enumerate() {
            let reference = match first.take() {
                Some(reference) => Ok(reference),
                // Why the first could not be built has been noted.
                None if index == 0 => continue,
                None => self.builder.build(HookKind::Oracle, name),
            };
            let answered = reference.and_then(|reference| {
                let inputs = count(cases.list.len(), "input");
                say(&format!("  answering {inputs} with {}", report::printable(name, 100)));
                Ok((cases.answered_by(&reference, rules)?, reference.hook))
            });
            match answered {
                Ok((cases, oracle)) => {
                    self.data.cases = cases;
                    self.data.hooks.push(oracle);
                    break;
                }
                Err(cause) => self.note(&cause)?,
            }
        }
        if !self.data.cases.is_empty() {
            return Ok(());
        }

        self.data.cases = cases.list.clone();
        self.data.cases.retain(|case| case.answer.is_some());
        if self.data.cases.is_empty() {
            let mut cause = "it has no case with an answer, and none could be made".to_owned();
            if self.files.references.is_empty() {
                cause += ": it has no reference solution";
            }
            for note in &self.data.notes {
                cause += &format!("\n  {note}");
            }
            return Err(cause);
        }
        self.note(&format!(
            "no reference solution serves, so it has no oracle, and {} with no answer were left out",
            count(cases.list.len() - self.data.cases.len(), "input")
        ))
    }

    /// Notes why a program was of no use. After Ctrl-C every program fails, and that is no reason.
    fn note(&mut self, cause: &str) -> Result<()> {
        check_not_interrupted()?;
        self.data.notes.push(cause.lines().next().unwrap_or_default().into());
        Ok(())
    }
}

fn note_on_size(cases: &[NewCase]) -> Result<String> {
    let mut largest = 0;
    for case in cases {
        largest = largest.max(case.input.read()?.len());
    }
    let mut note =
        format!("these are not Baekjoon's own tests; their largest input has {largest} bytes");
    if largest < SMALL_INPUT {
        note += ",\nso a pass on them says little about the time limit";
    }
    Ok(note)
}
