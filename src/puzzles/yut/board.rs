//! The board: its squares, its arrows, and where a roll leads.

use serde::Serialize;
use tsify::Tsify;

/// A throw of the die, 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
pub(crate) struct Roll(pub(super) u8);

/// An index into [`SPOTS`]. Two squares that show the same number are still two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
pub(crate) struct Square(pub(super) u8);

/// A square as it is printed. The origin is the centre of the cross, and y runs downwards.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Spot {
    points: u8,
    red: Square,
    blue: Option<Square>,
    x: i16,
    y: i16,
}

const fn spot(points: u8, red: u8, x: i16, y: i16) -> Spot {
    Spot { points, red: Square(red), blue: None, x, y }
}

const fn corner(points: u8, red: u8, blue: u8, x: i16, y: i16) -> Spot {
    Spot { blue: Some(Square(blue)), ..spot(points, red, x, y) }
}

pub(super) const SQUARES: usize = 33;
pub(super) const MOST_POINTS: u32 = 40;

pub(super) static SPOTS: [Spot; SQUARES] = [
    // 0: the start, and down the left column.
    spot(0, 1, -400, -500),
    spot(2, 2, -400, -372),
    spot(4, 3, -400, -279),
    spot(6, 4, -400, -186),
    spot(8, 5, -400, -93),
    // 5: round the ring.
    corner(10, 6, 21, -400, 0),
    spot(12, 7, -374, 107),
    spot(14, 8, -307, 192),
    spot(16, 9, -216, 253),
    spot(18, 10, -111, 288),
    corner(20, 11, 24, 0, 300),
    spot(22, 12, 111, 288),
    spot(24, 13, 216, 253),
    spot(26, 14, 307, 192),
    spot(28, 15, 374, 107),
    corner(30, 16, 26, 400, 0),
    spot(32, 17, 374, -107),
    spot(34, 18, 307, -192),
    spot(36, 19, 216, -253),
    spot(38, 20, 111, -288),
    spot(40, 32, 0, -300),
    // 21: in from 10.
    spot(13, 22, -300, 0),
    spot(16, 23, -200, 0),
    spot(19, 29, -100, 0),
    // 24: in from 20.
    spot(22, 25, 0, 200),
    spot(24, 29, 0, 100),
    // 26: in from 30.
    spot(28, 27, 300, 0),
    spot(27, 28, 200, 0),
    spot(26, 29, 100, 0),
    // 29: up from the centre.
    spot(25, 30, 0, 0),
    spot(30, 31, 0, -100),
    spot(35, 20, 0, -200),
    // 32: the finish, which leads to itself.
    spot(0, 32, 0, -415),
];

/// `LANDINGS[square][hops]`, worked out from the arrows at compile time.
static LANDINGS: [[Square; 8]; SQUARES] = {
    let mut landings = [[Square::FINISH; 8]; SQUARES];
    let mut from = 0;
    while from < SQUARES {
        // Only the first hop of a move may take a blue arrow.
        let mut at = match SPOTS[from].blue {
            Some(blue) => blue,
            None => SPOTS[from].red,
        };
        let mut hops = 1;
        while hops <= 5 {
            landings[from][hops] = at;
            at = at.red();
            hops += 1;
        }
        from += 1;
    }
    landings
};

impl Square {
    pub const START: Self = Self(0);
    pub const OUTER_30: Self = Self(15);
    pub const FORTY: Self = Self(20);
    pub const INNER_30: Self = Self(30);
    pub const FINISH: Self = Self(32);
    /// The blue squares: 10, 20 and the outer 30.
    pub const CORNERS: [Self; 3] = [Self(5), Self(10), Self::OUTER_30];
    /// Where routes run together: 25, the inner 30, 35 and 40.
    pub const SHARED: [Self; 4] = [Self(29), Self::INNER_30, Self(31), Self::FORTY];

    /// From the start to the finish, both included.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..SQUARES as u8).map(Self)
    }

    /// The other square that shows the same number.
    pub fn twin(self) -> Option<Self> {
        Self::all().find(|&other| other != self && other.points() == self.points() && self.points() > 0)
    }

    /// Whether it is on the cross, as opposed to the ring.
    pub fn is_inner(self) -> bool {
        Self::FORTY < self && self < Self::FINISH
    }

    /// For a corner or a square of the arm that leads in from it, that corner.
    pub fn corner(self) -> Option<Self> {
        match self.0 {
            5 | 21..=23 => Some(Self::CORNERS[0]),
            10 | 24..=25 => Some(Self::CORNERS[1]),
            15 | 26..=28 => Some(Self::CORNERS[2]),
            _ => None,
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn points(self) -> u32 {
        SPOTS[self.index()].points.into()
    }

    pub const fn red(self) -> Self {
        SPOTS[self.0 as usize].red
    }

    pub fn blue(self) -> Option<Self> {
        SPOTS[self.index()].blue
    }

    pub fn after(self, roll: Roll) -> Self {
        LANDINGS[self.index()][usize::from(roll.0 & 7)]
    }

    /// Every square that the move touches, the landing last.
    pub fn route(self, roll: Roll) -> Vec<Self> {
        let mut route: Vec<Self> = (1..=roll.0).map(|hops| self.after(Roll(hops))).collect();
        route.dedup();
        route
    }
}
