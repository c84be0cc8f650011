//! Laps, and the ways in which one might try to cheat them.

use super::*;

const NARROW: &str = "#123#/#...#/#...#/#...#/#####";
const WIDE: &str = "########/#123####/########/###..###/###..###/########/#c######/########";
/// The columns and rows that lead from the line of the narrow ring round to it again.
const ROUND: [(i32, i32); 5] = [(4, 0), (4, 4), (0, 4), (0, 0), (1, 0)];
/// The same for the wide ring.
const WIDE_ROUND: [(i32, i32); 4] = [(6, 1), (6, 6), (1, 6), (1, 1)];

/// Carries the ball straight to the centre of each cell in turn, and returns the laps that are complete.
fn visit(roll: &mut Roll, cells: &[(i32, i32)]) -> usize {
    for &(column, row) in cells {
        let goal = Cell { column, row }.centre();
        let falls = roll.falls();
        while (goal - roll.ball.position).length() > fx!(10) && roll.falls() == falls && !roll.finished() {
            roll.ball.velocity = (goal - roll.ball.position).unit() * fx!(10);
            hold(roll, 1, "");
        }
    }
    roll.laps().len()
}

#[test]
fn three_laps_win_and_their_times_add_up_to_the_clock() {
    let mut roll = game_from(1, 0, NARROW);
    for lap in 1..=3 {
        assert_eq!(visit(&mut roll, &ROUND), lap);
        assert_eq!(roll.finished(), lap == 3);
    }
    assert_eq!(roll.laps().iter().map(|lap| lap.0).sum::<u32>(), roll.clock().0);
}

#[test]
fn a_ring_may_run_either_way_and_its_tiles_may_stand_in_a_column() {
    assert_eq!(visit(&mut game_from(3, 0, "#321#/#...#/#####"), &[(0, 0), (0, 2), (4, 2), (4, 0), (3, 0)]), 1);
    assert_eq!(visit(&mut game("1##/2.#/3##"), &[(0, 2), (2, 2), (2, 0), (0, 0)]), 1);
}

#[test]
fn rolling_to_and_fro_or_round_backward_is_no_lap() {
    let mut roll = game_from(1, 0, NARROW);
    assert_eq!(visit(&mut roll, &[(4, 0), (0, 0), (4, 0), (4, 4), (0, 4), (4, 4), (4, 0), (0, 0), (4, 0)]), 0);
    assert_eq!(visit(&mut roll, &[(0, 0), (0, 4), (4, 4), (4, 0), (0, 0), (3, 0)]), 0);
    assert_eq!(roll.falls(), 0);
}

#[test]
fn backing_over_the_line_for_a_run_up_costs_nothing_and_gains_nothing() {
    let mut roll = game_from(1, 0, NARROW);
    for laps in 0..2 {
        assert_eq!(visit(&mut roll, &[(0, 0), (0, 2), (0, 0), (3, 0)]), laps);
        assert_eq!(visit(&mut roll, &ROUND), laps + 1);
    }
}

#[test]
fn circling_the_lap_tiles_of_a_wide_ring_is_no_lap_nor_is_circling_a_pothole() {
    for rows in [WIDE.to_owned(), WIDE.replace("#123####", "#123#.##")] {
        let mut roll = game_from(1, 1, &rows);
        assert_eq!(visit(&mut roll, &[(4, 1), (4, 2), (6, 2), (6, 0), (0, 0), (0, 1), (1, 1)].repeat(3)), 0);
        assert_eq!(visit(&mut roll, &[(4, 1), (4, 2), (6, 2), (6, 6), (1, 6), (1, 1)]), 1);
        assert_eq!(roll.falls(), 0);
    }
}

#[test]
fn a_lap_that_misses_a_lap_tile_does_not_count_and_the_next_does() {
    let mut roll = game_from(1, 1, WIDE);
    assert_eq!(visit(&mut roll, &[(1, 0), (6, 0), (6, 6), (1, 6), (1, 1)]), 0);
    assert_eq!(visit(&mut roll, &WIDE_ROUND), 1);
}

#[test]
fn a_start_past_the_line_does_not_shorten_the_first_lap() {
    let mut roll = game_from(4, 4, NARROW);
    assert_eq!(visit(&mut roll, &ROUND[2..]), 0);
    assert_eq!(visit(&mut roll, &ROUND), 1);
}

#[test]
fn a_fall_is_no_short_cut_to_the_line() {
    let mut roll = game_from(1, 0, NARROW);
    assert_eq!(visit(&mut roll, &[(4, 0), (4, 4), (0, 4), (0, 1), (-1, 1), (3, 0)]), 0);
    assert_eq!(roll.falls(), 1);
    assert_eq!(visit(&mut roll, &ROUND), 1);
}

#[test]
fn a_checkpoint_keeps_the_lap_that_it_was_taken_in_and_gives_no_other() {
    let mut roll = game_from(1, 1, WIDE);
    assert_eq!(visit(&mut roll, &[(6, 1), (6, 6), (1, 6), (-1, 6), (1, 1)]), 1);
    assert_eq!(visit(&mut roll, &[(4, 1), (4, -1), (1, 1)]), 1);
    assert_eq!(roll.falls(), 2);
    assert_eq!(visit(&mut roll, &WIDE_ROUND), 2);

    let mut roll = game_from(1, 1, WIDE);
    assert_eq!(visit(&mut roll, &[(1, 6), (1, 1), (4, 1), (4, -1), (1, 1)]), 0, "taken by rolling backward");
}
