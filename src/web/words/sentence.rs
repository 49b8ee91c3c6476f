//! A message and its arguments, not yet in any language.

use arrayvec::ArrayVec;

use crate::rules::{Point, PointSet, Round, Side};

pub(super) const MOST_ARGUMENTS: usize = 3;
/// How much of a visitor's own text a message quotes.
const QUOTE_LIMIT: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub(in crate::web) struct Message {
    pub(in crate::web) id: &'static str,
    pub(in crate::web) variables: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::web) struct Sentence {
    pub(super) message: &'static Message,
    pub(super) arguments: ArrayVec<Argument, MOST_ARGUMENTS>,
}

impl Sentence {
    #[inline]
    pub(in crate::web) fn new<const N: usize>(
        message: &'static Message,
        arguments: [Argument; N],
    ) -> Self {
        const { assert!(N <= MOST_ARGUMENTS) };
        Self { message, arguments: ArrayVec::from_iter(arguments) }
    }
}

/// `say!("id", variable = value)` makes a [`Sentence`].
macro_rules! say {
    ($id:literal $(, $variable:ident = $value:expr)* $(,)?) => {
        $crate::web::words::Sentence::new(
            &$crate::web::words::Message { id: $id, variables: &[$(stringify!($variable)),*] },
            [$($value.into()),*],
        )
    };
}
pub(in crate::web) use say;

/// A message may select on a number or a side. It can only insert the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::web) enum Argument {
    Number(u32),
    Side(Side),
    Points(PointSet),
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
    Point => |it| Self::Points(PointSet::of(it)),
    PointSet => Self::Points,
    String => |it: String| Self::Text(it.into()),
    &str => |it: &str| Self::Text(quote(it).into()),
}

/// A visitor's text, cut short and without the control characters that HTML forbids.
fn quote(text: &str) -> String {
    let visible = |it: char| if it.is_control() { ' ' } else { it };
    let ellipsis = text.chars().nth(QUOTE_LIMIT).map(|_| '…');
    text.chars().take(QUOTE_LIMIT).map(visible).chain(ellipsis).collect()
}

/// The name that messages, classes and JSON use.
pub(in crate::web) fn side_name(side: Side) -> &'static str {
    match side {
        Side::Goat => "goat",
        Side::Tiger => "tiger",
    }
}
