//! The search, its evaluation, and the skills.
