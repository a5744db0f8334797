//! A Graphviz graph, with positions that `neato` keeps.

use std::{
    collections::HashSet,
    fmt::NumBuffer,
    io::{self, Write},
};
use wallhug_draw::Style;

use crate::entry::Entry;

pub(super) fn write(entry: &Entry, style: &Style, out: &mut impl Write) -> io::Result<()> {
    let (maze, layout) = (&entry.maze, entry.maze.layout());
    writeln!(out, "graph maze {{\n  node [shape=circle, fixedsize=true, width=0.6, fontsize=10]")?;
    let mut number = NumBuffer::new();
    // In hundredths of an inch, which `inputscale` undoes; whole numbers print much faster.
    writeln!(out, "  inputscale=100")?;
    let (mut line, bottom) = (String::new(), layout.extent().y);
    let mut pair = |line: &mut String, before, [x, y]: [u32; 2], after| {
        line.extend([before, "\"", x.format_into(&mut number), ","]);
        line.extend([y.format_into(&mut number), after]);
    };
    for at in maze.cells() {
        let center = layout.center(at);
        line.clear();
        pair(&mut line, "  ", at.into(), "\"");
        pair(&mut line, " [pos=", [center.x, bottom - center.y].map(|n| (n * 100.0) as u32), "!\"");
        out.write_all(line.as_bytes())?;
        if at == maze.start() {
            write!(out, ", shape=square, style=filled, fillcolor=\"{}\"", style.start)?;
        } else if maze.goals().binary_search(&at).is_ok() {
            write!(out, ", shape=diamond, style=filled, fillcolor=\"{}\"", style.goal)?;
        }
        out.write_all(b"]\n")?;
    }
    let moves = entry.route.iter().flat_map(|route| route.moves());
    let on_route: HashSet<_> = moves.map(|(a, b)| (a.min(b), a.max(b))).collect();
    let highlight = format!(" [color=\"{}\", penwidth=4]", style.route);
    for at in maze.cells() {
        for to in maze.exits(at).filter(|&to| to > at) {
            line.clear();
            pair(&mut line, "  ", at.into(), "\"");
            pair(&mut line, " -- ", to.into(), "\"");
            line.extend([if on_route.contains(&(at, to)) { &highlight } else { "" }, "\n"]);
            out.write_all(line.as_bytes())?;
        }
    }
    writeln!(out, "}}")
}
