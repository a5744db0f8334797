//! Times wallhug beside its peers, and prints a Markdown table.
//!
//! Without arguments it measures the targets; `wide` measures everything on every kind of maze.
//! Any other word keeps only the rows whose names contain it.

mod algorithms;
mod cells;
mod files;
mod jobs;
mod measure;
mod peers;
mod photo;
mod plain;
mod process;
mod programs;
mod routes;
mod table;
mod wide;

fn main() {
    let mut words: Vec<_> = std::env::args().skip(1).collect();
    if programs::run(&words) {
        return;
    }
    let is_wide = words.first().is_some_and(|word| word == "wide");
    words.drain(..usize::from(is_wide));
    let table = table::Table { filters: words, seed: rand::random() };
    let shell = process::Shell::new();
    table.heading();
    if is_wide {
        return wide::all(&table, &shell);
    }
    algorithms::targets(&table);
    files::targets(&table, &shell);
    photo::targets(&table, &shell);
    jobs::targets(&table, &shell);
}
