//! eXtreme Gammon's ID: `board:cube:owner:turn:dice:score:score:flags:length:largest cube`.

use tawla_rules::{ByPlayer, Dice, Player};

use super::{Fields, IdError, cube};

/// `None` if nothing in `text` looks like an XGID.
pub(super) fn read(text: &str) -> Option<Result<Fields, IdError>> {
    let labelled = text.to_ascii_uppercase().find("XGID=").map(|at| text[at + 5..].trim_start());
    let mut words =
        labelled.unwrap_or(text).split(|c: char| !c.is_ascii_alphanumeric() && !":-+".contains(c));
    Some(fields(words.find(|word| labelled.is_some() || word.find(':') == Some(26))?))
}

fn fields(id: &str) -> Result<Fields, IdError> {
    let mut parts = id.split(':');
    let mut next = |field| {
        parts.next().map(|part| (part, IdError::Malformed { field })).ok_or(IdError::Malformed { field })
    };
    let number = |(part, error): (&str, IdError)| part.parse::<u32>().map_err(|_| error);
    let side = |(part, error): (&str, IdError)| match part.parse::<i8>() {
        Ok(1) => Ok(Some(Player::White)),
        Ok(0) => Ok(None),
        Ok(-1) => Ok(Some(Player::Black)),
        _ => Err(error),
    };

    let board = next("board").and_then(|(part, error)| board(part).ok_or(error))?;
    let cube = cube(number(next("cube")?)?, side(next("cube owner")?)?)?;
    let mover = side(next("turn")?)?.ok_or(IdError::Malformed { field: "turn" })?;
    let (dice, error) = next("dice")?;
    let (dice, doubled) = match dice.as_bytes() {
        b"00" | b"0" | b"" => (None, false),
        b"D" | b"DD" => (None, true),
        b"B" | b"R" => return Err(IdError::Beaver),
        &[first, second] => {
            (Some(Dice::new(first.wrapping_sub(b'0'), second.wrapping_sub(b'0')).map_err(|_| error)?), false)
        }
        _ => return Err(error),
    };
    let score = ByPlayer { white: number(next("score")?)?, black: number(next("score")?)? };
    // The lowest flag is Crawford in a match and Jacoby in money play.
    let flag = number(next("Crawford or Jacoby flag")?)? & 1 == 1;
    let length = number(next("match length")?)?;
    Ok(Fields { board, mover, dice, doubled, cube, score, length, crawford: flag, jacoby: flag })
}

/// 26 places in White's numbers, with Black's bar first. Capitals count White's checkers.
fn board(text: &str) -> Option<ByPlayer<[u8; 26]>> {
    let mut board = ByPlayer::<[u8; 26]>::default();
    for (place, &letter) in <&[u8; 26]>::try_from(text.as_bytes()).ok()?.iter().enumerate() {
        match letter {
            b'-' => {}
            b'A'..=b'P' if place > 0 => board.white[place] = letter - b'A' + 1,
            b'a'..=b'p' if place < 25 => board.black[25 - place] = letter - b'a' + 1,
            _ => return None,
        }
    }
    Some(board)
}

pub(super) fn write(fields: &Fields) -> String {
    let letter = |place: usize| match (fields.board.white[place], fields.board.black[25 - place]) {
        (count @ 1.., _) if place > 0 => char::from(b'A' + count - 1),
        (_, count @ 1..) if place < 25 => char::from(b'a' + count - 1),
        _ => '-',
    };
    let sign = |player| if player == Player::White { 1 } else { -1 };
    let dice = match fields.dice {
        Some(dice) => format!("{}{}", dice.0, dice.1),
        None => if fields.doubled { "D" } else { "00" }.to_owned(),
    };
    format!(
        "XGID={}:{}:{}:{}:{dice}:{}:{}:{}:{}:10",
        (0..26).map(letter).collect::<String>(),
        fields.cube.value.get().ilog2(),
        fields.cube.owner.map_or(0, sign),
        sign(fields.mover),
        fields.score.white,
        fields.score.black,
        u8::from(fields.crawford || fields.jacoby),
        fields.length,
    )
}
