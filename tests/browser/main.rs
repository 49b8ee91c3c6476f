//! The pages in real browsers. Every test here is ignored, since each needs one.

#![allow(clippy::unwrap_used)]

mod accessibility;
mod driver;
mod old_browsers;
mod playing;
mod practising;
mod printing;
mod proxy;
mod small_screens;
mod studying;
#[path = "../support/mod.rs"]
mod support;
mod text_browsers;
