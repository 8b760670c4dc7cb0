//! A learner's yut program with its tables in reach, to be mistyped. It shares no code with the crate.

/// A square on the ring is called by its number, and one on the cross by 100 + its number.
pub const FINISH: usize = 100;
const ROUTES: [&[usize]; 4] = [&[113, 116, 119, 125], &[122, 124, 125], &[128, 127, 126, 125], &[125, 130, 135, 40]];

pub fn squares() -> Vec<usize> {
    (0..=40).step_by(2).chain([113, 116, 119, 122, 124, 128, 127, 126, 125, 130, 135]).collect()
}

#[derive(Clone)]
pub struct Program {
    pub red: [usize; 136],
    pub points: [u32; 136],
    /// (square, roll, landing)
    pub typos: Vec<(usize, usize, usize)>,
    pub never_blocks: Option<usize>,
    pub merged: Option<[usize; 2]>,
    pub finished_passes: bool,
    pub blocked_passes: bool,
}

impl Program {
    pub fn right() -> Self {
        let mut red = [FINISH; 136];
        (0..40).step_by(2).for_each(|square| red[square] = square + 2);
        ROUTES.iter().flat_map(|route| route.windows(2)).for_each(|pair| red[pair[0]] = pair[1]);
        let points = std::array::from_fn(|square| square as u32 % 100);
        Self {
            red,
            points,
            typos: vec![],
            never_blocks: None,
            merged: None,
            finished_passes: false,
            blocked_passes: false,
        }
    }

    pub fn landing(&self, from: usize, roll: usize) -> usize {
        let first = match from {
            10 => 113,
            20 => 122,
            30 => 128,
            _ => self.red[from],
        };
        let typo = self.typos.iter().find(|typo| (typo.0, typo.1) == (from, roll));
        typo.map_or_else(|| (1..roll).fold(first, |at, _| self.red[at]), |typo| typo.2)
    }

    pub fn run(&self, input: &str) -> u32 {
        let rolls: Vec<usize> = input.split_whitespace().map(|roll| roll.parse().unwrap()).collect();
        let mut best = 0;
        self.search(&rolls, [0; 4], 0, &mut best);
        best
    }

    fn search(&self, rolls: &[usize], pieces: [usize; 4], total: u32, best: &mut u32) {
        let Some((&roll, later)) = rolls.split_first() else { return *best = total.max(*best) };
        if total + 50 * rolls.len() as u32 <= *best {
            return;
        }
        for (piece, &from) in pieces.iter().enumerate() {
            if pieces[..piece].contains(&from) || from == FINISH && !self.finished_passes {
                continue;
            }
            let to = self.landing(from, roll);
            let is_same =
                |other: usize| other == to || self.merged.is_some_and(|m| m == [to, other] || m == [other, to]);
            let is_taken = (0..4).any(|other| other != piece && is_same(pieces[other]));
            if !is_taken || to == FINISH || to == 0 || Some(to) == self.never_blocks {
                let mut next = pieces;
                next[piece] = to;
                self.search(later, next, total + self.points[to], best);
            } else if self.blocked_passes {
                self.search(later, pieces, total, best);
            }
        }
    }
}
