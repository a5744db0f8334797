//! Times wallhug beside its peers, and prints a Markdown table.

mod algorithms;
mod measure;
mod peers;
mod plain;
mod table;

fn main() {
    let table = table::Table { filters: std::env::args().skip(1).collect(), seed: rand::random() };
    table.heading();
    algorithms::targets(&table);
}
