//! The pages: form in, view model out.
