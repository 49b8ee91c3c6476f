//! The arrows and rings on a diagram, and the `arrows` field that holds them.

use std::fmt;

use crate::rules::{Point, Proposal};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{BadField, Fields, FromFields};
use crate::web::view::geometry;

const MOST_SHAPES: usize = 50;

/// Each shape's two ends. A ring's are the same point.
#[derive(Clone, Default, PartialEq)]
pub(in crate::web::pages) struct Drawing(Vec<[Point; 2]>);

impl FromFields for Drawing {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let shape = |word: &str| match word.parse() {
            Ok(Proposal { from, to }) => Ok([from.unwrap_or(to), to]),
            Err(_) => Err(say!("diagram-unreadable", text = word)),
        };
        let read = |text: &str| {
            let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
            Self::new(words.map(shape).collect::<Result<_, _>>()?)
        };
        Ok(fields.read("arrows", read)?.unwrap_or_default())
    }
}

impl Drawing {
    fn new(shapes: Vec<[Point; 2]>) -> Result<Self, Sentence> {
        let fits = shapes.len() <= MOST_SHAPES;
        fits.then_some(Self(shapes)).ok_or_else(|| say!("diagram-too-many", most = MOST_SHAPES))
    }

    /// With this shape added, or taken away if it is there.
    pub(in crate::web::pages) fn toggled(&self, shape: [Point; 2]) -> Result<Self, Sentence> {
        let others = self.0.iter().copied().filter(|&it| it != shape);
        Self::new(others.chain((!self.0.contains(&shape)).then_some(shape)).collect())
    }

    pub(in crate::web::pages) fn erase(&mut self, point: Point) {
        self.0.retain(|shape| !shape.contains(&point));
    }

    pub(in crate::web::pages) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// An SVG path to fill for each shape.
    pub(in crate::web::pages) fn paths(&self) -> impl Iterator<Item = String> {
        let path = |&[from, to]: &[Point; 2]| match from == to {
            true => geometry::ring(to),
            false => geometry::arrow(from, to),
        };
        self.0.iter().map(path)
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let word = |&[from, to]: &[Point; 2]| match from == to {
            true => to.to_string(),
            false => format!("{from}{to}"),
        };
        out.write_str(&Vec::from_iter(self.0.iter().map(word)).join(","))
    }
}
