//! Times the simulation alone. An element is a second of play, so elements a second is the speed against real time.

use criterion::{BatchSize, Criterion, Throughput};
use rasterway::math::Ticks;
use rasterway::{Simulation, Stage};

/// From go, so that the crowded start is part of it.
const RACE_SECONDS: u32 = 30;
const LINE_BALL_SECONDS: u32 = 3;

fn play_until(simulation: &mut Simulation, clock: Ticks) {
    while simulation.clock() < clock {
        let before = simulation.clock();
        let controls = simulation.autopilot();
        simulation.step(controls);
        assert!(before == Ticks(0) || simulation.clock() > before, "play ended early, so the figure would flatter");
    }
}

fn time(criterion: &mut Criterion, name: &str, mut simulation: Simulation, seconds: u32) {
    play_until(&mut simulation, Ticks(1));
    let end = Ticks(1 + seconds * Ticks::PER_SECOND as u32);
    let mut group = criterion.benchmark_group("simulation");
    group.throughput(Throughput::Elements(seconds.into()));
    group.sample_size(20);
    group.bench_function(name, |timer| {
        timer.iter_batched_ref(|| simulation.clone(), |simulation| play_until(simulation, end), BatchSize::LargeInput);
    });
}

/// A long, gentle slope under the ball, scribbled 100 times over with 100 short, uneven segments each time.
fn scribbled_level() -> Stage {
    let walls: Vec<String> = (0..100).map(scribble).collect();
    let walls = walls.join(",\n");
    let level = format!("format = 1\nkind = \"draw\"\nexit = {{ x = 20, y = 340, radius = 5 }}\nwalls = [{walls}]\n");
    let file = tempfile::NamedTempFile::with_suffix(".toml").expect("a temporary file can be made");
    std::fs::write(&file, level).expect("a temporary file can be written");
    Stage::load(&file).expect("the level is sound")
}

/// One of that level's walls, as TOML.
fn scribble(number: i32) -> String {
    let mut points = Vec::new();
    for step in 0..=100 {
        let x = 6 * step + number % 6;
        let y = 80 + step + number / 4 + (step + number) % 2;
        points.push(format!("[{x}, {y}]"));
    }
    format!("[{}]", points.join(", "))
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let track = Stage::load("riviera").expect("it is built in");
    for cars in [1, 20, 64] {
        let race = Simulation::with_rivals(&track, cars - 1).expect("the cars are built in");
        time(&mut criterion, &format!("race of {cars}"), race, RACE_SECONDS);
    }
    let level = Simulation::new(&scribbled_level()).expect("the level needs nothing else");
    time(&mut criterion, "draw with 10,000 segments", level, LINE_BALL_SECONDS);
    criterion.final_summary();
}
