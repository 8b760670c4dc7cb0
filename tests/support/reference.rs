//! The oracle: the three games, written straight from the rules and sharing no code with the crate.

pub fn numbers(text: &str) -> Vec<i32> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[derive(Clone)]
pub struct Yut {
    rolls: Vec<usize>,
    red: [usize; 41 + 100],
    pieces: Vec<usize>,
    turn: usize,
    pub total: u32,
    pub best: u32,
    pub calls: u32,
}

// A square on the ring is called by its number, and one on the cross by 100 + its number.
const FINISH: usize = 100;
const ROUTES: [&[usize]; 4] = [&[113, 116, 119, 125], &[122, 124, 125], &[128, 127, 126, 125], &[125, 130, 135, 40]];

impl Yut {
    pub fn new(text: &str, pieces: usize) -> Self {
        let mut red = [FINISH; 141];
        for square in (0..40).step_by(2) {
            red[square] = square + 2;
        }
        for pair in ROUTES.iter().flat_map(|route| route.windows(2)) {
            red[pair[0]] = pair[1];
        }
        let rolls = numbers(text).into_iter().map(|roll| roll as usize).collect();
        Self { rolls, red, pieces: vec![0; pieces], turn: 0, total: 0, best: 0, calls: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.turn == self.rolls.len() || self.pieces.iter().all(|&square| square == FINISH)
    }

    /// False, with nothing changed, if the move is illegal.
    pub fn play(&mut self, piece: usize) -> bool {
        let from = self.pieces[piece];
        if from == FINISH {
            return false;
        }
        let mut to = match from {
            10 => 113,
            20 => 122,
            30 => 128,
            _ => self.red[from],
        };
        for _ in 1..self.rolls[self.turn] {
            to = self.red[to];
        }
        if to != FINISH && self.pieces.contains(&to) {
            return false;
        }
        self.pieces[piece] = to;
        self.total += to as u32 % 100;
        self.turn += 1;
        true
    }

    pub fn search(&mut self) -> u32 {
        self.calls += 1;
        if self.is_over() {
            self.best = self.best.max(self.total);
            return self.best;
        }
        for piece in 0..self.pieces.len() {
            let before = (self.pieces[piece], self.total, self.turn);
            if self.play(piece) {
                self.search();
                (self.pieces[piece], self.total, self.turn) = before;
            }
        }
        self.best
    }
}

#[derive(Clone)]
pub struct Mafia {
    n: usize,
    guilt: Vec<i32>,
    effects: Vec<i32>,
    eunjin: usize,
    alive: Vec<bool>,
    living: usize,
    pub nights: u32,
    pub best: u32,
    pub calls: u32,
}

impl Mafia {
    pub fn new(text: &str) -> Self {
        let all = numbers(text);
        let n = all[0] as usize;
        let (guilt, effects) = (all[1..=n].to_vec(), all[n + 1..all.len() - 1].to_vec());
        let eunjin = all[all.len() - 1] as usize;
        Self { n, guilt, effects, eunjin, alive: vec![true; n], living: n, nights: 0, best: 0, calls: 0 }
    }

    pub fn is_over(&self) -> bool {
        !self.alive[self.eunjin] || self.living == 1
    }

    fn most_guilty(&self) -> usize {
        let mut top = self.eunjin;
        for player in 0..self.n {
            let ahead = self.guilt[player] > self.guilt[top] || self.guilt[player] == self.guilt[top] && player < top;
            if self.alive[player] && ahead {
                top = player;
            }
        }
        top
    }

    fn set_alive(&mut self, player: usize, alive: bool) {
        self.alive[player] = alive;
        self.living = if alive { self.living + 1 } else { self.living - 1 };
    }

    fn add_row(&mut self, victim: usize, sign: i32) {
        for (guilt, effect) in self.guilt.iter_mut().zip(&self.effects[victim * self.n..]) {
            *guilt += sign * effect;
        }
    }

    pub fn day_if_due(&mut self) {
        if self.living % 2 == 1 && !self.is_over() {
            self.set_alive(self.most_guilty(), false);
        }
    }

    /// False, with nothing changed, if the move is illegal.
    pub fn kill(&mut self, victim: usize) -> bool {
        if victim == self.eunjin || !self.alive[victim] {
            return false;
        }
        self.set_alive(victim, false);
        self.add_row(victim, 1);
        self.nights += 1;
        true
    }

    pub fn search(&mut self) -> u32 {
        self.calls += 1;
        if self.is_over() {
            self.best = self.best.max(self.nights);
        } else if self.living % 2 == 1 {
            let executed = self.most_guilty();
            self.set_alive(executed, false);
            self.search();
            self.set_alive(executed, true);
        } else {
            for victim in 0..self.n {
                if self.kill(victim) {
                    self.search();
                    self.nights -= 1;
                    self.add_row(victim, -1);
                    self.set_alive(victim, true);
                }
            }
        }
        self.best
    }
}

/// Whether the player to move wins, for every pile up to `pile`.
pub fn stones(pile: usize, moves: &[i64], last_stone_loses: bool) -> Vec<bool> {
    let mut wins = vec![last_stone_loses];
    for n in 1..=pile {
        wins.push(moves.iter().any(|&take| take as usize <= n && !wins[n - take as usize]));
    }
    wins
}
