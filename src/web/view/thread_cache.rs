//! A bounded cache for the small parts that most pages share: wordings, points, form controls.
//!
//! Each thread has its own, so none takes a lock. No key holds anything of a player's game
//! beyond the one small part.

use std::cell::RefCell;
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

const MOST_ENTRIES: usize = 4096;

pub(super) struct ThreadCache<K, V: ?Sized>(RefCell<FxHashMap<K, Rc<V>>>);

impl<K: Hash + Eq, V: ?Sized> ThreadCache<K, V> {
    pub(super) fn new() -> Self {
        Self(RefCell::default())
    }

    pub(super) fn get_or_make<E>(
        &self,
        key: K,
        make: impl FnOnce() -> Result<Rc<V>, E>,
    ) -> Result<Rc<V>, E> {
        if let Some(known) = self.0.borrow().get(&key) {
            return Ok(known.clone());
        }
        let made = make()?;
        let mut entries = self.0.borrow_mut();
        if entries.len() >= MOST_ENTRIES {
            entries.clear();
        }
        entries.insert(key, made.clone());
        Ok(made)
    }
}
