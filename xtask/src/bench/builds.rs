//! What a build costs.

use super::contender::{CUDA_BINDINGS, Contender, DRIVER, FOUR_LIBRARIES, Mode, Profile};
use super::meters::{self, Usage};
use super::samples::{Samples, alternate};
use super::table::Row;
use super::{Bench, Benchmark};
use crate::locate::catalog::Library;
use crate::{setup, shell};
use Contender::{Bare, Cudarc, Ours, OursDefault, Peer, WithLibc};
use Mode::{Linked, LinkedToWheels, Loaded};
use anyhow::Result;
use std::process::Command;
use std::sync::LazyLock;

const RUNS: usize = 5;
const PEAK_MIB: f64 = 400.0;
const CUDARC_HAS: &[&str] = &[
    "driver",
    "runtime",
    "cublas",
    "cublaslt",
    "cusolver",
    "cusparse",
    "cusolvermg",
    "nvrtc",
    "cufft",
    "curand",
    "cufile",
    "cupti",
    "nvtx",
    "nccl",
    "cudnn",
    "cutensor",
];
pub static EVERY_LIBRARY: LazyLock<Vec<&str>> =
    LazyLock::new(|| Library::ALL.iter().map(|library| library.name()).collect());

const SINGE_NPP: Contender = Peer("singe-npp-sys", "0.1.0-alpha.8");
const SINGE_NVML: Contender = Peer("singe-nvml-sys", "0.1.0-alpha.7");
const NVML_WRAPPER: Contender = Peer("nvml-wrapper-sys", "0.10.0");

/// What Cargo is asked to do, from nothing.
#[derive(Clone, Copy)]
struct Job {
    verb: &'static str,
    program: &'static str,
    profile: Profile,
}

const DEBUG: Job = Job { verb: "build", program: "ten_calls", profile: Profile::Debug };
const RELEASE: Job = Job { profile: Profile::Release, ..DEBUG };
/// For the crates and libraries that have none of those calls.
const NO_CALL: Job = Job { program: "no_call", ..DEBUG };

type Pair = [Contender<'static>; 2];

fn beside_cudarc(mode: Mode, libraries: &'static [&'static str]) -> Pair {
    [Ours(mode, libraries), Cudarc(mode, libraries)]
}

pub fn benchmarks() -> Vec<Benchmark> {
    let (loaded, linked) =
        (beside_cudarc(Loaded, FOUR_LIBRARIES), beside_cudarc(Linked, FOUR_LIBRARIES));
    let common = beside_cudarc(Loaded, CUDARC_HAS);
    let all = [Ours(Loaded, &EVERY_LIBRARY), common[1]];
    let (check, doc) = (Job { verb: "check", ..DEBUG }, Job { verb: "doc", ..DEBUG });
    let default = [OursDefault, CUDA_BINDINGS];
    let generated = Job { program: "one_call", ..DEBUG };
    // Each with the greatest share of the peer's time that it should take.
    let whole_builds = [
        ("loaded/debug", loaded, DEBUG, Some(0.25)),
        ("loaded/release", loaded, RELEASE, Some(0.17)),
        ("linked/debug", linked, DEBUG, Some(1.0)),
        ("linked/release", linked, RELEASE, Some(1.0)),
        ("default/debug", default, generated, Some(0.9)),
        ("default/release", default, Job { profile: Profile::Release, ..generated }, Some(1.25)),
        ("common/debug", common, DEBUG, Some(0.25)),
        ("common/release", common, RELEASE, Some(0.25)),
        ("all", all, DEBUG, None),
        ("check/loaded", loaded, check, None),
        ("check/all", all, check, None),
        ("doc/loaded", loaded, doc, None),
        ("doc/all", all, doc, None),
    ];
    let additions = [
        ("driver", beside_cudarc(Loaded, DRIVER), DEBUG, 0.25),
        ("loaded", loaded, DEBUG, 0.125),
        ("linked", linked, DEBUG, 0.5),
        ("linked-to-wheels", [Ours(LinkedToWheels, FOUR_LIBRARIES), linked[1]], DEBUG, 0.5),
        ("npp/loaded", [Ours(Loaded, &["npp"]), SINGE_NPP], NO_CALL, 0.5),
        ("npp/linked", [Ours(Linked, &["npp"]), SINGE_NPP], NO_CALL, 0.5),
        ("nvml/singe", [Ours(Loaded, &["nvml"]), SINGE_NVML], NO_CALL, 0.5),
        ("nvml/wrapper", [Ours(Loaded, &["nvml"]), NVML_WRAPPER], NO_CALL, 0.5),
    ];
    let mut benchmarks = Vec::new();
    for (name, pair, job, limit) in whole_builds {
        let measure = move |bench: &Bench| whole(bench, pair, job, limit);
        benchmarks.push(Benchmark::new(format!("builds/{name}"), measure));
    }
    for (name, pair, job, limit) in additions {
        let measure = move |bench: &Bench| added(bench, pair, job, limit);
        benchmarks.push(Benchmark::new(format!("builds/added/{name}"), measure));
    }
    benchmarks.push(Benchmark::new("builds/growth".into(), growth));
    benchmarks.push(Benchmark::new("builds/unchanged".into(), unchanged));
    benchmarks
}

struct Cost {
    cpu_seconds: Samples,
    peak_mib: Samples,
}

fn clean_builds(bench: &Bench, contenders: &[Contender], job: Job) -> Result<Vec<Cost>> {
    if contenders.contains(&OursDefault) {
        setup::ensure_libclang()?;
    }
    let packages = contenders.iter().map(|&contender| bench.workshop.package(contender));
    let packages = packages.collect::<Result<Vec<_>>>()?;
    let usages = alternate(&packages, bench.options.runs_or(RUNS), |package| {
        let target = tempfile::tempdir_in(&bench.workshop.folder)?;
        meters::usage(&mut package.command(job.verb, job.program, job.profile, target.path()))
    })?;
    let cost = |usages: &Vec<Usage>| Cost {
        cpu_seconds: Samples::new(usages.iter().map(|usage| usage.cpu_seconds)),
        peak_mib: Samples::new(usages.iter().map(|usage| usage.peak_mib)),
    };
    Ok(usages.iter().map(cost).collect())
}

fn whole(bench: &Bench, pair: Pair, job: Job, limit: Option<f64>) -> Result<Vec<Row>> {
    let costs = clean_builds(bench, &bench.entered(&pair), job)?;
    let row = |measure: &str, unit, of: fn(&Cost) -> &Samples| {
        let figures = costs.iter().map(|cost| (of(cost).median(), of(cost).show(unit)));
        Row::beside_peer(measure, pair[1].name(), figures)
    };
    let mut rows = vec![row("CPU time", "s", |cost| &cost.cpu_seconds).with_ratio_at_most(limit)];
    if pair[0] == Ours(Loaded, FOUR_LIBRARIES) && job.verb == "build" {
        rows.push(Row {
            target: format!("at most {PEAK_MIB} MiB"),
            holds: Some(costs[0].peak_mib.median() <= PEAK_MIB),
            ..row("peak memory", "MiB", |cost| &cost.peak_mib)
        });
    }
    Ok(rows)
}

/// What the crate adds to a build that has `libc` anyway.
fn added(bench: &Bench, pair: Pair, job: Job, limit: f64) -> Result<Vec<Row>> {
    let contenders = bench.entered(&[WithLibc(&Bare), WithLibc(&pair[0]), WithLibc(&pair[1])]);
    let costs = clean_builds(bench, &contenders, job)?;
    let figures = costs[1..].iter().map(|Cost { cpu_seconds, .. }| {
        let more = cpu_seconds.median() - costs[0].cpu_seconds.median();
        (more, format!("{more:.2} s of {}", cpu_seconds.show("s")))
    });
    let row = Row::beside_peer("CPU time added", pair[1].name(), figures);
    Ok(vec![row.with_ratio_at_most(Some(limit))])
}

/// Ever more of the catalog. The ratio is of the time for each function, to that in the set before.
fn growth(bench: &Bench) -> Result<Vec<Row>> {
    let all = &*EVERY_LIBRARY;
    // Each adds about a thousand functions: a smaller step would be lost in the noise.
    let sets = [1, 3, 6, all.len()].map(|count| &all[..count]);
    let counter = bench.workshop.program(Ours(Loaded, all), "count_functions", Profile::Debug)?;
    let costs = clean_builds(bench, &sets.map(|set| Ours(Loaded, set)), NO_CALL)?;
    let (mut rows, mut before) = (Vec::new(), None);
    for (set, Cost { cpu_seconds, .. }) in sets.iter().zip(costs) {
        let functions: f64 = shell::output(Command::new(&counter).args(*set))?.trim().parse()?;
        let seconds = cpu_seconds.median();
        let mut row = Row {
            measure: format!("CPU time, {} of {} libraries", set.len(), all.len()),
            ours: format!("{} for {functions} functions", cpu_seconds.show("s")),
            ..Row::default()
        };
        if let Some((fewer, shorter)) = before.replace((functions, seconds)) {
            let added = 1e3 * (seconds - shorter) / (functions - fewer);
            row.beside = vec![format!("the set before: {added:+.2} ms for each function added")];
            row.ratio = Some((seconds / functions) / (shorter / fewer));
            row.target = "time per function does not grow".into();
            row.holds = row.ratio.map(|ratio| ratio <= 1.0);
        }
        rows.push(row);
    }
    Ok(rows)
}

fn unchanged(bench: &Bench) -> Result<Vec<Row>> {
    setup::ensure_libclang()?;
    let kinds = [
        ("loaded", Ours(Loaded, DRIVER)),
        ("linked", Ours(Linked, FOUR_LIBRARIES)),
        ("default features", OursDefault),
    ];
    let mut rows = Vec::new();
    for (kind, contender) in kinds {
        let package = bench.workshop.package(contender)?;
        let mut build =
            package.command("build", "one_call", Profile::Debug, &package.kept_target());
        meters::usage(build.arg("--verbose"))?;
        let second = meters::usage(&mut build)?;
        let is_run = |line: &&str| line.trim_start().starts_with("Running `");
        let commands = second.stderr.lines().filter(is_run).count();
        rows.push(Row {
            measure: format!("build scripts and compilers run again, {kind}"),
            ours: format!("{commands}, in {:.2} s of CPU time", second.cpu_seconds),
            target: "none".into(),
            holds: Some(commands == 0),
            ..Row::default()
        });
    }
    Ok(rows)
}
