//! A message and its arguments, not yet in any language.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use crate::rules::{Point, PointSet, Round, Side};

/// How much of a visitor's own text a message quotes.
const QUOTE_LIMIT: usize = 60;
pub(super) const GAP: char = '\u{1}';

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::web) struct Sentence {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

impl Sentence {
    /// For an id that is data. Otherwise use [`say!`], whose ids a test checks.
    pub(in crate::web) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    #[must_use]
    pub(in crate::web) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

/// `say!("id", variable = value)` makes a [`Sentence`].
macro_rules! say {
    ($id:literal $(, $variable:ident = $value:expr)* $(,)?) => {
        $crate::web::i18n::Sentence::new($id)$(.with(stringify!($variable), $value))*
    };
}
pub(in crate::web) use say;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::web) enum Argument {
    Number(u32),
    Side(Side),
    Point(Point),
    Points(PointSet),
    /// Written as [`GAP`], to be filled in afterwards.
    Gap,
    Text(Box<str>),
}

macro_rules! argument_from {
    ($($source:ty => $convert:expr),* $(,)?) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

argument_from! {
    u8 => |it: u8| Self::Number(it.into()),
    u16 => |it: u16| Self::Number(it.into()),
    Round => |it: Round| Self::Number(it.number().into()),
    u32 => Self::Number,
    usize => |it: usize| Self::Number(it.try_into().unwrap_or(u32::MAX)),
    Side => Self::Side,
    Point => Self::Point,
    PointSet => Self::Points,
    String => |it: String| Self::Text(it.into()),
    &str => |it: &str| Self::Text(quote(it).into()),
}

pub(super) fn list(points: PointSet) -> String {
    Vec::from_iter(points.map(Point::name)).join(", ")
}

/// A visitor's text, cut short and without the control characters that HTML forbids.
fn quote(text: &str) -> String {
    let visible = |it: char| if it.is_control() { ' ' } else { it };
    let ellipsis = text.chars().nth(QUOTE_LIMIT).map(|_| '…');
    text.chars().take(QUOTE_LIMIT).map(visible).chain(ellipsis).collect()
}

impl Argument {
    pub(super) fn points(&self) -> Option<PointSet> {
        if let Self::Points(points) = self { Some(*points) } else { None }
    }

    pub(super) fn to_fluent(&self) -> FluentValue<'_> {
        match self {
            Self::Number(number) => number.into(),
            Self::Side(side) => side.name().into(),
            Self::Point(point) => point.name().into(),
            Self::Gap => GAP.to_string().into(),
            Self::Points(points) => list(*points).into(),
            Self::Text(text) => (&**text).into(),
        }
    }
}
