//! The two front doors, an HTTP listener and CGI. Both call the same router.
