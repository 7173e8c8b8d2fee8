use crate::{Point, Position, Steps};

impl Position {
    /// Legal `steps` from this position as players write them, such as `bar/22 24/18*/13` or `8/5(2)`.
    /// A star marks a hit or a pin. The text stops at a step that has no checker to move.
    pub fn notation(&self, steps: Steps) -> String {
        let mut position = *self;
        let mut struck = Vec::new();
        let mut journeys: Vec<Vec<Point>> = Vec::new();
        for &step in steps.iter() {
            if !position.me.occupied().contains(step.from) {
                break;
            }
            if position.strikes(step) {
                struck.push(step.to());
            }
            position.apply(step);
            match journeys.iter_mut().find(|journey| journey.last() == Some(&step.from)) {
                Some(journey) => {
                    if !struck.contains(&step.from) {
                        journey.pop();
                    }
                    journey.push(step.to());
                }
                None => journeys.push(vec![step.from, step.to()]),
            }
        }
        journeys.sort_by(|a, b| b.cmp(a));

        let mut parts = Vec::new();
        for alike in journeys.chunk_by(|a, b| a == b) {
            let mut part = alike[0][0].to_string();
            for point in &alike[0][1..] {
                part += &format!("/{point}");
                if struck.contains(point) {
                    struck.retain(|other| other != point);
                    part.push('*');
                }
            }
            if alike.len() > 1 {
                part += &format!("({})", alike.len());
            }
            parts.push(part);
        }
        parts.join(" ")
    }
}
