//! The solver without I/O: the parser, `Board::apply` and the formatter.
//!
//! The submissions consist of these files, so they use only `core`, never allocate, and compile in
//! every edition. A judge may have an old rustc, so they are limited to Rust 1.75, while the rest
//! of the crate uses newer features.
//!
//! The inlining attributes, here and in the pipeline's hooks, keep a plain puzzle in registers and
//! move other code off the hot path. They save 30% on short puzzles.

#[allow(dead_code)] // Only the submissions call it.
pub mod answers;
pub mod board;
pub mod fast_path;
pub mod format;
pub mod line;
pub mod moves;
pub mod parser;
pub mod row;
pub mod scan;
pub mod text;
