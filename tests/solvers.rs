//! The fast solvers against the oracle: answers, best lines and the value of every move.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use malpan::{Options, Play, Puzzle, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};
use support::{data, mafia, moves, options, reference, rolls, seeded};

fn analyse(play: &mut Play, moves: &[u8]) -> Value {
    data(play.analyse(moves, &mut |_| {}))
}

fn values(analysis: &Value) -> Vec<Option<u32>> {
    let choices = analysis["choices"].as_array().unwrap();
    choices.iter().map(|choice| choice["value"].as_u64().map(|value| value as u32)).collect()
}

/// Plays the game out with `picks` choosing among the legal moves, and holds every analysis on the
/// way against `plain`, which gives each move's value after a list of moves.
fn play_out(mut play: Play, picks: &[usize], plain: impl Fn(&[u8]) -> Vec<Option<u32>>) {
    let mut moves = Vec::new();
    let mut slip = None;
    for pick in picks.iter().cycle() {
        let analysis = analyse(&mut play, &moves);
        let expected = plain(&moves);
        assert_eq!(values(&analysis), expected);
        let legal: Vec<usize> = (0..expected.len()).filter(|&choice| expected[choice].is_some()).collect();
        if legal.is_empty() {
            assert_eq!(analysis["slip"]["at"], json!(slip));
            return;
        }
        let finish: Vec<u8> = serde_json::from_value(analysis["finish"].clone()).unwrap();
        let finished = analyse(&mut play, &[&moves[..], &finish].concat());
        assert_eq!((values(&finished).len(), &finished["value"]), (0, &json!(expected.iter().max())));

        let choice = legal[pick % legal.len()];
        if json!(expected[choice]) != analysis["best"] {
            slip = slip.or(Some(moves.len()));
        }
        moves.push(choice as u8);
    }
}

fn check_yut(text: &str, pieces: usize, picks: &[usize]) {
    let options = options(json!({ "pieces": pieces }));
    let after = |moves: &[u8]| {
        let mut game = reference::Yut::new(text, pieces);
        assert!(moves.iter().all(|&piece| game.play(piece.into())));
        game
    };
    let solution = solve(Puzzle::Yut, text, &options).unwrap();
    assert_eq!(solution.answer, after(&[]).search().to_string());
    let end = after(&solution.line);
    assert_eq!((end.is_over(), end.total.to_string()), (true, solution.answer));

    play_out(Play::new(Puzzle::Yut, text, &options).unwrap(), picks, |moves| {
        let game = after(moves);
        let value = |(piece, mut game): (usize, reference::Yut)| game.play(piece).then(|| game.search());
        vec![game.clone(); if game.is_over() { 0 } else { pieces }].into_iter().enumerate().map(value).collect()
    });
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn short_yut(text in rolls(1..=10), pieces in 1..=4_usize, picks in vec(0..12_usize, 10)) {
        check_yut(&text, pieces, &picks);
    }

    #[test]
    fn long_yut(text in rolls(15..=20), pieces in 1..=2_usize, picks in vec(0..12_usize, 10)) {
        check_yut(&text, pieces, &picks);
    }

    #[test]
    fn stones(pile in 1..20_000_usize, moves in moves(), last_stone_loses: bool) {
        let options = options(json!({ "moves": moves, "lastStoneLoses": last_stone_loses }));
        let wins = reference::stones(pile, &moves, last_stone_loses);
        let solution = solve(Puzzle::Stones, &pile.to_string(), &options).unwrap();
        prop_assert_eq!(&solution.answer, if wins[pile] { "SK" } else { "CY" });
        prop_assert_eq!(&solution.answer, &malpan::plain(Puzzle::Stones, &pile.to_string(), &options).unwrap().answer);

        let mut line = solution.line;
        if let Some(repeat) = solution.repeat {
            line.splice(repeat.to..repeat.to, line[repeat.from..repeat.to].repeat(repeat.times.parse().unwrap()));
        }
        let mut left = pile;
        for take in line {
            prop_assert!(moves.contains(&take.into()));
            let next = left - usize::from(take);
            prop_assert_ne!(wins[left], wins[next], "the winner threw the game away");
            left = next;
        }
        prop_assert!((left as i64) < moves[0]);

        let expected: Vec<_> = moves.iter().map(|&take| Some((!wins[pile.checked_sub(take as usize)?]).into())).collect();
        let analysis = analyse(&mut Play::new(Puzzle::Stones, &pile.to_string(), &options).unwrap(), &[]);
        prop_assert_eq!(values(&analysis), if (pile as i64) < moves[0] { Vec::new() } else { expected });
    }

    #[test]
    fn either_side_can_finish_a_huge_game_of_stones(
        pile in 1..=1_000_000_000_000_000_000_u64, moves in moves(), last_stone_loses: bool, second: bool,
    ) {
        let options = options(json!({ "moves": moves, "lastStoneLoses": last_stone_loses, "playSecond": second }));
        let winner = solve(Puzzle::Stones, &pile.to_string(), &options).unwrap().answer;
        let frames = Play::new(Puzzle::Stones, &pile.to_string(), &options).unwrap().best_line(&mut |_| {});
        let end = data(frames.last());
        prop_assert_eq!(&end["kind"], "end");
        prop_assert_eq!(end["score"] == 1, (winner == "CY") == second);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_mafia(text in mafia(1..=12), picks in vec(0..100_usize, 6)) {
        let after = |victims: &[u8]| {
            let mut game = reference::Mafia::new(&text);
            game.day_if_due();
            for &victim in victims {
                assert!(game.kill(victim.into()));
                game.day_if_due();
            }
            game
        };
        let solution = solve(Puzzle::Mafia, &text, &Options::default()).unwrap();
        prop_assert_eq!(&solution.answer, &after(&[]).search().to_string());
        let end = after(&solution.line);
        prop_assert_eq!((end.is_over(), end.nights.to_string()), (true, solution.answer));

        play_out(Play::new(Puzzle::Mafia, &text, &Options::default()).unwrap(), &picks, |victims| {
            let game = after(victims);
            let players = if game.is_over() { 0 } else { reference::numbers(&text)[0] as usize };
            let value = |(victim, mut game): (usize, reference::Mafia)| game.kill(victim).then(|| game.search());
            vec![game; players].into_iter().enumerate().map(value).collect()
        });
    }
}

#[test]
fn moves_are_kept_up_to_the_first_illegal_one() {
    let mut play = Play::new(Puzzle::Yut, "1 1 1", &Options::default()).unwrap();
    assert_eq!(analyse(&mut play, &[0, 1, 0])["moves"], json!([0]));
    assert_eq!(analyse(&mut play, &[0, 0, 200])["moves"], json!([0, 0]));
}

#[test]
fn a_plain_search_that_would_never_end_is_refused() {
    let crowd = format!("19 {}0", "1 ".repeat(19 * 20));
    for (puzzle, text) in [(Puzzle::Yut, "111111111111111"), (Puzzle::Mafia, &crowd), (Puzzle::Stones, "10^12")] {
        assert_eq!(data(malpan::plain(puzzle, text, &Options::default()).unwrap_err())["cause"]["code"], "outOfRange");
    }
}

/// Progress is reported every few thousand positions, so silence means a small search.
#[test]
fn victims_that_eunjin_cannot_outlive_promise_her_nothing() {
    let case = &serde_json::from_str::<Value>(include_str!("cases/slow.json")).unwrap()[1];
    let mut play = Play::new(Puzzle::Mafia, case["input"].as_str().unwrap(), &Options::default()).unwrap();
    let line = play.best_line(&mut |_| panic!("the search is large"));
    assert_eq!(data(line.last())["score"].to_string(), case["answer"]);
}
