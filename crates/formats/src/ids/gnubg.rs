//! GNU Backgammon's IDs: bit strings, lowest bit first, in base 64. Its player 1 is White.

use base64::{
    Engine,
    alphabet::STANDARD,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use tawla_rules::{ByPlayer, Dice, Player};

use super::{Fields, IdError, cube};

const BASE64: GeneralPurpose = GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
const POSITION_BYTES: usize = 10;
const MATCH_BYTES: usize = 9;
/// The widths of a Match ID's fields, in the order that `read` and `write` list them.
const WIDTHS: [u32; 14] = [4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1];
const CENTRE: u32 = 3;
const PLAYING: u32 = 1;

/// `None` if nothing in `text` looks like a Position ID.
pub(super) fn read(text: &str) -> Option<Result<Fields, IdError>> {
    let words = || text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/".contains(c));
    let position = words().filter(|word| word.len() == 14).find_map(decode)?;
    let state = words().filter(|word| word.len() == 12).find_map(decode);
    // A Match ID that lost a character must not pass for a money game.
    let joined = text
        .split_whitespace()
        .filter_map(|word| word.split_once(':'))
        .any(|(left, right)| left.len() == 14 && !right.is_empty());
    Some(if joined && state.is_none() {
        Err(IdError::Malformed { field: "Match ID" })
    } else {
        fields(position, state)
    })
}

fn fields(mut position: u128, state: Option<u128>) -> Result<Fields, IdError> {
    let [
        exponent,
        owner,
        mover,
        crawford,
        _game,
        _turn,
        doubled,
        _resigned,
        first,
        second,
        length,
        black,
        white,
        no_jacoby,
    ] = match state {
        Some(mut bits) => WIDTHS.map(|width| {
            let field = bits as u32 & ((1 << width) - 1);
            bits >>= width;
            field
        }),
        None => [0, CENTRE, 1, 0, PLAYING, 1, 0, 0, 0, 0, 0, 0, 0, 1],
    };
    let player = |number| if number == 1 { Player::White } else { Player::Black };
    let mover = player(mover);

    // The side that is not on roll comes first: for each place, a 1 for each checker and then a 0.
    let mut board = ByPlayer::<[u8; 26]>::default();
    for side in [mover.other(), mover] {
        for count in &mut board[side][1..] {
            *count = position.trailing_ones() as u8;
            position >>= *count + 1;
        }
    }
    if position != 0 {
        return Err(IdError::Malformed { field: "board" });
    }
    let dice = match (first, second) {
        (0, 0) => None,
        _ => Some(Dice::new(first as u8, second as u8).map_err(|_| IdError::Malformed { field: "dice" })?),
    };
    Ok(Fields {
        board,
        mover,
        dice,
        doubled: doubled == 1,
        cube: cube(exponent, (owner < 2).then(|| player(owner)))?,
        score: ByPlayer { white, black },
        length,
        crawford: crawford == 1,
        jacoby: no_jacoby == 0,
    })
}

pub(super) fn write(fields: &Fields) -> Result<String, IdError> {
    let places = [fields.mover.other(), fields.mover].into_iter().flat_map(|side| &fields.board[side][1..]);
    let position = places.rev().fold(0, |bits: u128, &count| bits << (count + 1) | ((1 << count) - 1));

    let number = |player| u32::from(player == Player::White);
    let (first, second) = fields.dice.map_or((0, 0), |dice| (dice.0.get(), dice.1.get()));
    let values = [
        fields.cube.value.get().ilog2(),
        fields.cube.owner.map_or(CENTRE, number),
        number(fields.mover),
        fields.crawford.into(),
        PLAYING,
        number(if fields.doubled { fields.mover.other() } else { fields.mover }),
        fields.doubled.into(),
        0,
        first.into(),
        second.into(),
        fields.length,
        fields.score.black,
        fields.score.white,
        (!fields.jacoby).into(),
    ];
    let pack = |bits: u128, (value, width): (u32, u32)| {
        (value >> width == 0).then_some(bits << width | u128::from(value))
    };
    let state = values.into_iter().zip(WIDTHS).rev().try_fold(0, pack).ok_or(IdError::CannotHold)?;
    Ok(format!("{}:{}", encode(position, POSITION_BYTES), encode(state, MATCH_BYTES)))
}

fn decode(word: &str) -> Option<u128> {
    Some(BASE64.decode(word).ok()?.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
}

fn encode(bits: u128, bytes: usize) -> String {
    BASE64.encode(&bits.to_le_bytes()[..bytes])
}
