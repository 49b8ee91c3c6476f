//! A bounded cache for the small parts that most pages share: wordings and points.
//! `docs/performance.md` has what each use of it is worth.
//!
//! Each thread has its own, so none takes a lock. No key holds anything of a player's game
//! beyond the one small part.

use std::cell::RefCell;
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

const MOST_ENTRIES: usize = 4096;

pub(super) struct ThreadCache<K, V: ?Sized>(RefCell<FxHashMap<K, Rc<V>>>);

impl<K, V: ?Sized> Default for ThreadCache<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq + Clone, V: ?Sized> ThreadCache<K, V> {
    pub(super) fn get_or_make(&self, key: &K, make: impl FnOnce() -> Rc<V>) -> Rc<V> {
        if let Some(known) = self.0.borrow().get(key) {
            return known.clone();
        }
        let made = make();
        let mut entries = self.0.borrow_mut();
        if entries.len() >= MOST_ENTRIES {
            entries.clear();
        }
        entries.insert(key.clone(), made.clone());
        made
    }
}
