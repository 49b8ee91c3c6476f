//! Links as text: the short code, and long links as mail and chat programs leave them.
