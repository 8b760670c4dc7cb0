//! Mafia as it is misunderstood: the same plain search, under slightly wrong rules.

use rustc_hash::FxHashMap;

use super::rules::Position;
use super::solve::MafiaSolver;
use super::{Mafia, MafiaScene, Player};
use crate::check::{Mistake, PartingOf, Prediction};
use crate::search::{FrameOf, Game, Kind, Solver, members};

macro_rules! mistake {
    ($id:literal, [$($flaw:expr),+], $explanation:literal) => {
        Mistake {
            id: $id,
            explanation: $explanation,
            models: &[$(|mafia| predict(mafia, $flaw)),+],
            // Answers are small numbers, so a few agreements could be chance.
            evidence: 12,
            parting: |mafia| [$($flaw),+].into_iter().find_map(|flaw| parting(mafia, flaw)),
        }
    };
}

pub(super) const ALL: &[Mistake<Mafia>] = &[
    mistake!("one-based", [Flaw::OneBased], "1 is subtracted from Eunjin's number. Players are numbered from 0."),
    mistake!(
        "greedy",
        [Flaw::Greedy],
        "Eunjin always kills whoever raises her guilt least. What it does to the others matters too: try every victim."
    ),
    mistake!(
        "night-first",
        [Flaw::NightFirst],
        "The game always opens with a night. With an odd N it opens with a day."
    ),
    mistake!(
        "memo-alive-only",
        [Flaw::Memo(None), Flaw::Memo(Some(Time::Night)), Flaw::Memo(Some(Time::Day))],
        "A position is skipped if the same players were alive before. Guilt also depends on who died by night."
    ),
    mistake!(
        "day-changes-guilt",
        [Flaw::DayChangesGuilt],
        "R is applied after an execution. Guilt changes only by night."
    ),
    mistake!("tie-to-highest", [Flaw::TieToHighest], "A tie executes the highest number. It should be the lowest."),
];

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    /// The true rules, to compare with.
    None,
    OneBased,
    Greedy,
    NightFirst,
    /// Consulted at every call, or only at one time of day.
    Memo(Option<Time>),
    DayChangesGuilt,
    TieToHighest,
}

#[derive(Clone, Copy, PartialEq)]
enum Time {
    Night,
    Day,
}

/// A game from its start: the positions that it went through.
type History = Vec<Position>;

struct Flawed {
    mafia: Mafia,
    flaw: Flaw,
    best: History,
    /// How each set of living players was first reached.
    seen: FxHashMap<u32, History>,
}

impl Flawed {
    /// Searched to the end, unless the flaw leaves the game undefined.
    fn searched(mafia: &Mafia, flaw: Flaw) -> Option<Self> {
        let mut game = Self::new(mafia, flaw)?;
        game.search(&mut vec![mafia.start()]);
        Some(game)
    }

    fn new(mafia: &Mafia, flaw: Flaw) -> Option<Self> {
        let eunjin = mafia.eunjin.checked_sub((flaw == Flaw::OneBased).into())?;
        Some(Self { mafia: Mafia { eunjin, ..mafia.clone() }, flaw, best: Vec::new(), seen: FxHashMap::default() })
    }

    fn score(&self) -> Option<u32> {
        self.best.last().map(Position::nights)
    }

    fn time(&self, position: &Position) -> Time {
        let is_out_of_step = self.flaw == Flaw::NightFirst && self.mafia.players() % 2 == 1;
        if position.is_day() == is_out_of_step { Time::Night } else { Time::Day }
    }

    fn choices(&self, position: &Position) -> u32 {
        let citizens = self.mafia.citizens(position);
        let harm = |&victim: &Player| self.mafia.effects[usize::from(victim)][usize::from(self.mafia.eunjin)];
        let only = match (self.time(position), self.flaw) {
            (Time::Day, Flaw::TieToHighest) => members(position.alive).max_by_key(|&player| position.guilt_of(player)),
            (Time::Day, _) => Some(position.suspect()),
            (Time::Night, Flaw::Greedy) => members(citizens).min_by_key(harm),
            (Time::Night, _) => None,
        };
        only.map_or(citizens, |player| 1 << player)
    }

    fn after(&self, position: &Position, dead: Player) -> Position {
        let is_night = self.time(position) == Time::Night;
        let mut next = *position;
        next.alive &= !(1 << dead);
        next.killed_by_night |= u32::from(is_night) << dead;
        if is_night || self.flaw == Flaw::DayChangesGuilt {
            self.mafia.mourn(&mut next, dead);
        }
        next
    }

    fn search(&mut self, history: &mut History) {
        let position = history[history.len() - 1];
        if self.mafia.is_over(&position) {
            if Some(position.nights()) > self.score() {
                self.best.clone_from(history);
            }
            return;
        }
        if matches!(self.flaw, Flaw::Memo(time) if time.is_none_or(|time| time == self.time(&position))) {
            if self.seen.contains_key(&position.alive) {
                return;
            }
            self.seen.insert(position.alive, history.clone());
        }
        for dead in members(self.choices(&position)) {
            // No flaw allows more than N / 2 nights, so stopping there changes no result.
            if self.score() == Some(self.mafia.ceiling()) {
                return;
            }
            history.push(self.after(&position, dead));
            self.search(history);
            history.pop();
        }
    }

    /// Goes on from `history`, killing `victims` in order for as long as they can be killed.
    fn follow(&self, mut history: History, victims: &[Player]) -> History {
        let mut victims = victims.iter().copied();
        while let Some(position) = history.last().filter(|position| !self.mafia.is_over(position)) {
            let mut choices = members(self.choices(position));
            let dead = match self.time(position) {
                Time::Day => choices.next(),
                Time::Night => victims.next().filter(|&victim| choices.any(|choice| choice == victim)),
            };
            let Some(dead) = dead else { break };
            history.push(self.after(position, dead));
        }
        history
    }

    fn frame(&self, history: &[Position]) -> FrameOf<MafiaScene> {
        let (kind, dead) = match history {
            [.., before, after] => {
                let kind = if after.nights() > before.nights() { Kind::Move } else { Kind::Forced };
                (kind, members(before.alive ^ after.alive).next())
            }
            _ => (Kind::Start, None),
        };
        let scene = MafiaScene::of_history(&self.mafia, history, kind, dead);
        FrameOf::of_game(history.len() - 1, kind, history[history.len() - 1].nights(), scene)
    }
}

fn predict(mafia: &Mafia, flaw: Flaw) -> Prediction {
    let score = Flawed::searched(mafia, flaw).and_then(|game| game.score());
    score.map_or(Prediction::Anything, |score| Prediction::Prints(score.to_string()))
}

fn parting(mafia: &Mafia, flaw: Flaw) -> Option<PartingOf<MafiaScene>> {
    let (right, wrong) = (Flawed::new(mafia, Flaw::None)?, Flawed::searched(mafia, flaw)?);
    let mut solver = MafiaSolver::new(mafia);
    let mut solve = |position: &Position| solver.best(mafia, position, &mut |_| {});
    let best = solve(&mafia.start());
    let start = || vec![mafia.start()];
    let both = |truth: &[Position], mistaken: &[Position]| {
        Some(PartingOf { truth: right.frame(truth), mistaken: wrong.frame(mistaken) })
    };
    match flaw {
        _ if wrong.score() == Some(best.score) => None,
        Flaw::OneBased => both(&start(), &start()),
        // The first greedy kill that gives something away, beside the kill that would not have.
        Flaw::Greedy => {
            let slip = wrong.best.iter().position(|position| solve(position).score < best.score)?;
            let better = right.follow(wrong.best[..slip].to_vec(), &solve(&wrong.best[slip - 1]).moves);
            both(&better[..=slip], &wrong.best[..=slip])
        }
        // The first position of the best line that the memo takes for another.
        Flaw::Memo(_) => {
            let line = right.follow(start(), &best.moves);
            line.iter().enumerate().find_map(|(at, position)| {
                let other = wrong.seen.get(&position.alive)?;
                (other[at].killed_by_night != position.killed_by_night).then(|| both(&line[..=at], other))?
            })
        }
        // The higher-scoring of the two best lines cannot go the same way under the other's rules.
        _ => {
            let killed = |pair: &[Position]| members(pair[0].killed_by_night ^ pair[1].killed_by_night).next();
            let overrates = wrong.score() > Some(best.score);
            let victims = if overrates { wrong.best.windows(2).filter_map(killed).collect() } else { best.moves };
            let (truth, mistaken) = (right.follow(start(), &victims), wrong.follow(start(), &victims));
            let at = truth.iter().zip(&mistaken).position(|(a, b)| a != b)?;
            both(&truth[..=at], &mistaken[..=at])
        }
    }
}
