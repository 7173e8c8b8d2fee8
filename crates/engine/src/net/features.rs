//! Hand-made inputs: things that players count and that a small net is slow to learn from the bare
//! board. Each is measured for both sides, as if that side were on roll, in whole numbers.

pub mod facts;
mod primes;
mod rolls;
mod tempo;

use tawla_rules::{CHECKERS, Contact, Course, Point, PointSet, Position, Row, Side};

use self::{
    facts::Facts,
    rolls::{blockers, builders, cramp, escapes, threats},
};
use super::kernel::{Block, LANES};
use crate::race::{MEAN_ROLL, rolls_to_finish};

/// How many features there are.
pub const COUNT: usize = 6 * LANES;

const BOARD: u32 = PointSet::BOARD.bits();
const HOME: u32 = PointSet::HOME.bits();
const HEAD: u32 = 1 << 24;
const BAR: u32 = 1 << 25;
/// Points 19 to 24, where a checker enters.
const FAR_QUARTER: u32 = HOME << 18;

/// A position with what is counted once for the side on roll and for the other.
pub struct Surveys<'a> {
    position: &'a Position,
    me: Survey,
    opp: Survey,
}

impl Surveys<'_> {
    /// Counts for both sides.
    #[inline(always)]
    pub fn of(position: &Position) -> Surveys<'_> {
        Surveys { position, me: Survey::of(position), opp: Survey::of(&position.flipped()) }
    }

    /// The features of both sides, each between 0 and about 2,000.
    #[inline(always)]
    pub fn features(&self) -> [Block; COUNT / LANES] {
        let Surveys { position, me, opp } = self;
        let (mine, theirs) = (one_side(position, me, opp), one_side(position, opp, me));
        let rules = position.variant().description();
        let [my_last, their_last] = match rules.contact {
            Contact::Hit => [primes::of(me, opp), primes::of(opp, me)],
            Contact::Pin | Contact::Block => tempo::of(rules, me, opp),
        };
        [mine[0], theirs[0], mine[1], theirs[1], block(my_last), block(their_last)]
    }

    /// The facts of both sides.
    #[inline(always)]
    pub fn facts(&self) -> Facts {
        Facts::of(&self.me, &self.opp)
    }
}

/// What is counted once for each side. Sets of points are bitboards in that side's numbers.
struct Survey {
    side: Side,
    counts: [u8; 26],
    /// How many checkers it takes to hold a point.
    garrison: u32,
    occupied: u32,
    /// Without pinned checkers, or those that wait for a lone runner.
    movable: u32,
    /// The points that it holds against the other side.
    held: u32,
    /// Those with a checker more than it takes to hold them.
    spares: u32,
    /// The points where it may land.
    open: u32,
    /// Those that an opposing checker has yet to pass.
    in_the_way: u32,
    /// Those where it would hit or pin a lone checker.
    blots: u32,
    /// Those where it pins a checker.
    pins: u32,
    /// The other side's prime, in this side's numbers.
    against: Row,
    rearmost: u32,
    /// For each point, the pips that bring every checker behind it up to it. The first is the pip count.
    behind: [u16; 26],
    /// The pip count with what bearing off is likely to waste. It is exact for a side at home, and nearly so
    /// for one that was hit while bearing off.
    effective: f32,
}

impl Survey {
    #[inline(always)]
    fn of(position: &Position) -> Survey {
        let (rules, side) = (position.variant().description(), position.me());
        let counts = side.counts();
        let mut behind = [0; 26];
        let mut checkers = 0;
        for point in (0..25).rev() {
            checkers += u16::from(counts[point + 1]);
            behind[point] = behind[point + 1] + checkers;
        }
        let (occupied, made) = (side.occupied().bits(), side.made().bits());
        let pins = rules.course.across_all(position.opp().pinned()).bits();
        let spares = match rules.contact {
            Contact::Block => made,
            Contact::Hit | Contact::Pin => side.stacked().bits() | made & pins,
        };
        let wasted =
            2 * counts[1].saturating_sub(1) + counts[2].saturating_sub(1) + counts[3].saturating_sub(3);
        let effective = if side.off() > 0 || side.is_home() {
            rolls_to_finish(side) * MEAN_ROLL
        } else {
            (behind[0] + 7 + u16::from(wasted)).max(checkers * 7 / 2 + 1).into()
        };
        let open = BOARD & !position.closed().bits();
        Survey {
            side,
            counts,
            garrison: if rules.contact == Contact::Block { 1 } else { 2 },
            occupied,
            movable: position.movable().bits(),
            held: position.held().bits(),
            spares,
            open,
            blots: rules.course.across_all(position.opp().occupied()).bits() & open & !occupied,
            in_the_way: position.in_the_way().bits(),
            pins,
            against: position.flipped().prime(),
            rearmost: (occupied | 1).ilog2(),
            behind,
            effective,
        }
    }

    #[inline(always)]
    fn pips_behind(&self, point: u32) -> u32 {
        self.behind[point.min(25) as usize].into()
    }

    /// How many checkers stand on `point` or behind it. `point` must not be 0.
    #[inline(always)]
    fn checkers_from(&self, point: u32) -> u32 {
        self.pips_behind(point - 1) - self.pips_behind(point)
    }
}

/// How far `mine` is below `theirs`, against the spread of the dice over so long a race.
#[inline(always)]
fn lead(mine: u32, theirs: u32) -> u32 {
    exact_lead(mine as f32, theirs as f32)
}

#[inline(always)]
fn exact_lead(mine: f32, theirs: f32) -> u32 {
    ((theirs - mine).max(0.0) / (mine + theirs + 8.0).sqrt() * 400.0) as i32 as u32
}

/// The points that a checker on one of `from` could reach with one die.
#[inline(always)]
fn within_a_die(from: u32) -> u32 {
    let near = from >> 1 | from >> 2 | from >> 3;
    (near | near >> 3) & BOARD
}

#[inline(always)]
fn one_side(position: &Position, me: &Survey, opp: &Survey) -> [Block; 2] {
    let rules = position.variant().description();
    let (open, closed) = (me.open, BOARD & !me.open);
    let (pips, on_bar) = (me.pips_behind(0), me.side.count(Point::BAR));

    let ([shots, damage, double_shots], building) = match rules.contact {
        Contact::Block => (cramp(me.movable, open), blockers(me)),
        Contact::Hit | Contact::Pin => (threats(me.movable, on_bar, open, me.blots), builders(me)),
    };
    let last_meeting = match rules.course {
        Course::Opposed => 24u32.saturating_sub(opp.rearmost),
        Course::Parallel => 12,
    };
    let mut tightest = 36;
    for point in 16..=25 {
        tightest = tightest.min(escapes(closed, point));
    }
    let (mut mobility, mut dead_dice) = (0, 0);
    for die in 1..=6 {
        mobility += (me.movable >> die & open).count_ones();
        dead_dice += die * u32::from(me.movable >> die & open == 0);
    }
    let prime = u32::from(me.against.length).min(6);
    let anchors = me.held & (FAR_QUARTER | 1 << 18);
    let (shut_out, my_board) =
        ((closed & FAR_QUARTER).count_ones().pow(2), (me.held & HOME).count_ones().pow(2));
    // The pips that the checkers past the midfield can play before they are home.
    let timing = me.pips_behind(6) - me.pips_behind(16) - 10 * me.checkers_from(17);
    let [first_extra, second_extra] = match rules.contact {
        Contact::Pin => pin_stakes(me, opp),
        Contact::Hit | Contact::Block => {
            [(anchors.count_ones()).saturating_sub(1) * 512, (me.held & me.in_the_way).count_ones() * 96]
        }
    };
    let to_first_off =
        if opp.side.off() == 0 { opp.pips_behind(6) + 2 * opp.checkers_from(7) + 8 } else { 0 };
    let [making, covering, pointing, loose_hits, forced_blots, running] = building;

    let first = [
        shots,
        damage,
        double_shots,
        (36 - escapes(closed, me.rearmost)) * 32,
        (36 - tightest) * 32,
        shut_out * 32,
        pips * 6,
        lead(pips, opp.pips_behind(0)),
        me.pips_behind(last_meeting) * 8,
        me.rearmost * 40,
        25u32.saturating_sub(anchors.trailing_zeros()) * 160,
        timing * 16,
        me.pips_behind(6) * 8,
        mobility * 32,
        prime * prime * 32,
        (me.movable & !me.side.made().bits() & HOME).count_ones() * 384,
    ];
    let second = [
        making,
        covering,
        pointing,
        loose_hits,
        forced_blots,
        running,
        me.checkers_from(19) * (36 - tightest) * if rules.contact == Contact::Hit { 12 } else { 4 },
        u32::from(on_bar) * shut_out * 32,
        damage * my_board / 16,
        exact_lead(me.effective, (to_first_off + 16) as f32),
        (me.movable & !me.held & me.in_the_way).count_ones() * 256,
        exact_lead(me.effective, opp.effective + 4.0),
        first_extra,
        second_extra,
        dead_dice * 96,
        u32::from(me.side.off() > 0) * u32::from(CHECKERS - me.side.off()) * 64,
    ];
    [block(first), block(second)]
}

#[inline(always)]
fn block(features: [u32; LANES]) -> Block {
    let mut block = Block::default();
    for (lane, feature) in block.0.iter_mut().zip(features) {
        *lane = feature.min(8000) as i16;
    }
    block
}

/// How far from home my deepest pin holds a checker, and how many pips I can play before I must let it go.
#[inline(always)]
fn pin_stakes(me: &Survey, opp: &Survey) -> [u32; 2] {
    let Some(depth) = opp.side.pinned().highest().map(|point| u32::from(point.get())) else { return [0; 2] };
    let (pin, mut stuck) = (25 - depth, 0);
    for point in me.side.pinned() {
        stuck += u32::from(point.get()).saturating_sub(pin);
    }
    [depth * depth * 3, (me.pips_behind(pin) - stuck) * 8]
}
