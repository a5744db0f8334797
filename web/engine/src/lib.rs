//! wallhug for JavaScript. Options come in as a list of names and values in turn, and reports go
//! out as JSON. `web/src/engine/types.ts` and `web/lib/index.ts` give their types.

#[cfg(not(only_squares))]
mod design;
mod failure;
#[cfg(feature = "full")]
mod files;
#[cfg(not(feature = "full"))]
mod lesson;
#[cfg(feature = "full")]
mod maze;
mod painter;
mod request;
