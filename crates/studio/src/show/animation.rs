//! A show as an animated GIF, for slides.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
    time::Duration,
};

use wallhug_core::{Point, Position, Spot, Unit};
use wallhug_draw::{
    Brush, Drawing, Error, Layer, Text, caption,
    gif::{self, Gif},
    palette,
};

use super::{notes::Notes, picture::wall_pixels, timeline::Show, view::View};
use crate::words::wrap;

/// Half a minute at the lesson's pace. A longer run is sampled evenly.
const MOST_FRAMES: u64 = 300;
const LEAST_FRAMES: u64 = 12;
/// The cells of all frames together, which keeps a large maze to a few seconds.
const MOST_CELLS_DRAWN: u64 = 1 << 23;
/// Time to read the explanation.
const LAST_FRAME: Duration = Duration::from_secs(4);
/// The longer side of a maze in pixels, alone and in a race, unless a size is asked for.
const BOARD: [f64; 2] = [600.0, 400.0];
const LARGEST_CELL: u32 = 64;
/// The letters in a line of words: a counter and a little more.
const LEAST_COLUMNS: u32 = 32;
/// The longest rule, wrapped to that width.
const RULE_LINES: usize = 4;
/// The pixel rows that are painted again together.
const BAND: u32 = 32;
/// Nothing that belongs to a cell reaches farther from its centre.
const REACH: f64 = 1.5;

/// The plan of a GIF: its size, and the steps that get a frame.
pub struct Animation<'a> {
    show: &'a mut Show,
    steps: Vec<u64>,
    /// Pixels a cell, and a letter's size.
    scale: f64,
    letter: u32,
    /// The pixels of one maze with its margin, and of one lane.
    board: [u32; 2],
    lane: [u32; 2],
    /// Where a lane's words begin, and the letters in a line.
    words: [u32; 2],
    columns: u32,
    lanes_a_row: u32,
}

/// What a lane showed in the last frame, so that only changes are drawn.
#[derive(Default)]
struct Shown {
    cells: Vec<u32>,
    lines: Vec<String>,
}

impl<'a> Animation<'a> {
    /// Plays the show through once, to learn its length. `cell_size` is in pixels.
    pub fn new(show: &'a mut Show, cell_size: Option<u32>) -> Result<Self, Error> {
        let (extent, count) = (show.maze.layout().extent(), show.lanes.len() as u32);
        let least = if show.maze.unit() == Unit::Cell { 2 } else { 1 };
        let fitting = (BOARD[usize::from(count > 1)] / extent.x.max(extent.y)) as u32;
        let scale = cell_size.unwrap_or(fitting.clamp(least, LARGEST_CELL));
        if scale < least {
            return Err(Error::Undrawable(format!("a cell needs at least {least} pixels")));
        }
        let maze = [extent.x, extent.y].map(|length| (length * f64::from(scale)).ceil() as u32);
        gif::check_size(maze)?;
        let letter = (maze[0].max(maze[1]) / 30).clamp(14, 48);
        let board = maze.map(|length| length + 2 * margin(scale.into(), letter));
        let letter_width = f64::from(letter) * Text::LETTER_WIDTH;
        // The words go beside one maze, and below those of a race.
        let (words, columns) = match count {
            1 => ([board[0], letter / 2], LEAST_COLUMNS),
            _ => {
                ([letter, board[1]], LEAST_COLUMNS.max((f64::from(maze[0]) / letter_width) as u32))
            }
        };
        let lanes_a_row = if count <= 3 { count } else { count.div_ceil(2) };
        let (scale, steps) = (scale.into(), frames(show));
        let mut this =
            Self { show, steps, scale, letter, board, lane: board, words, columns, lanes_a_row };
        let lines =
            this.show.lanes.iter().map(|lane| this.lines(this.show.notes(lane)).len()).max();
        let [width, height] = this.line_size();
        this.lane[0] = board[0].max(words[0] + width + letter);
        this.lane[1] = board[1].max(words[1] + height * lines.unwrap_or(0) as u32 + letter / 2);
        gif::check_size(this.size())?;
        Ok(this)
    }

    /// The number of frames.
    pub fn frames(&self) -> u64 {
        self.steps.len() as u64
    }

    /// The width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        let rows = (self.show.lanes.len() as u32).div_ceil(self.lanes_a_row);
        [self.lane[0].saturating_mul(self.lanes_a_row), self.lane[1] * rows]
    }

    /// Writes the file with a frame every `tick`, and leaves the show at its end.
    pub fn write(
        self,
        tick: Duration,
        out: impl Write,
        mut on_frame: impl FnMut(),
    ) -> Result<(), Error> {
        let mut gif = Gif::new(out, self.size())?;
        let mut shown: Vec<_> = self.show.lanes.iter().map(|_| Shown::default()).collect();
        for &step in &self.steps {
            self.show.seek(step);
            for (place, (lane, shown)) in (0..).zip(self.show.lanes.iter().zip(&mut shown)) {
                let corner = [
                    place % self.lanes_a_row * self.lane[0],
                    place / self.lanes_a_row * self.lane[1],
                ];
                self.paint_maze(&self.show.view(lane), &mut shown.cells, corner, &mut gif);
                self.paint_words(self.show.notes(lane), &mut shown.lines, corner, &mut gif);
            }
            gif.end_frame(if self.show.is_at_end() { LAST_FRAME.max(tick) } else { tick })?;
            on_frame();
        }
        gif.finish()
    }

    fn paint_maze(
        &self,
        view: &View,
        shown: &mut Vec<u32>,
        corner: [u32; 2],
        gif: &mut Gif<impl Write>,
    ) {
        let layout = view.maze.layout();
        // A wall of an odd thickness is sharp when its middle is that of a pixel.
        let margin =
            f64::from(margin(self.scale, self.letter)) + wall_pixels(self.scale) % 2.0 / 2.0;
        let pixel = |length: f64, axis: usize| {
            ((length * self.scale + margin) as u32).min(self.board[axis])
        };
        let mut bands = vec![(u32::MAX, 0); self.board[1].div_ceil(BAND) as usize];
        shown.resize(layout.cell_count() as usize, 0);
        let row = |y| (0..layout.row_len(y)).map(move |x| Position::new(x, y));
        for (at, shown) in (0..layout.height()).flat_map(row).zip(shown) {
            let look = fingerprint(view, at);
            if std::mem::replace(shown, look) != look {
                let Point { x, y } = layout.center(at);
                let rows = pixel(y - REACH, 1) / BAND..pixel(y + REACH, 1).div_ceil(BAND);
                for (left, right) in &mut bands[rows.start as usize..rows.end as usize] {
                    (*left, *right) =
                        (pixel(x - REACH, 0).min(*left), pixel(x + REACH, 0).max(*right));
                }
            }
        }
        let point = |x: u32, y: u32| {
            Point::new((f64::from(x) - margin) / self.scale, (f64::from(y) - margin) / self.scale)
        };
        for (top, (left, right)) in
            (0..).step_by(BAND as usize).zip(bands).filter(|(_, (left, right))| left < right)
        {
            let (mut drawing, labels) = view.draw(
                point(left, top),
                point(right, self.board[1].min(top + BAND)),
                self.scale,
            );
            for Text { text, left, size, color } in labels {
                let mut layer = Layer::new(color, Brush::Fill);
                caption::add(&mut layer, &text, left, size);
                drawing.layers.push(layer);
            }
            gif.paint(&drawing, [corner[0] + left, corner[1] + top]);
        }
    }

    fn paint_words(
        &self,
        notes: Notes,
        shown: &mut Vec<String>,
        corner: [u32; 2],
        gif: &mut Gif<impl Write>,
    ) {
        const TITLE: u8 = 25;
        const TEXT: u8 = 236;
        let ([width, height], mut lines) = (self.line_size(), self.lines(notes));
        lines.resize(((self.lane[1] - self.words[1]) / height) as usize, String::new());
        for (row, line) in
            (0..).zip(&lines).filter(|&(row, line)| shown.get(row as usize) != Some(line))
        {
            let size = Point::new(width.into(), height.into());
            let mut drawing = Drawing::new(size, 0.0, 1.0, palette::color(palette::WHITE));
            let mut layer =
                Layer::new(palette::color(if row == 0 { TITLE } else { TEXT }), Brush::Fill);
            caption::add(&mut layer, line, Point::new(0.0, size.y / 2.0), self.letter.into());
            drawing.layers.push(layer);
            gif.paint(
                &drawing,
                [corner[0] + self.words[0], corner[1] + self.words[1] + row * height],
            );
        }
        *shown = lines;
    }

    fn line_size(&self) -> [u32; 2] {
        [
            (f64::from(self.columns * self.letter) * Text::LETTER_WIDTH).ceil() as u32,
            self.letter * 7 / 5,
        ]
    }

    fn lines(&self, Notes { title, counters, workings, message, .. }: Notes) -> Vec<String> {
        let mut message = wrap(&message, self.columns as usize);
        message.resize(message.len().max(RULE_LINES), String::new());
        match self.show.lanes.len() {
            1 => [[vec![title], counters].concat(), message, workings].join(&String::new()),
            _ => [vec![title, counters[..counters.len().min(2)].join(", ")], message].concat(),
        }
    }
}

fn margin(scale: f64, letter: u32) -> u32 {
    letter.max(wall_pixels(scale) as u32 * 2)
}

/// The steps that get a frame. The carving and the run each have their share, however long the other is.
fn frames(show: &mut Show) -> Vec<u64> {
    show.seek(u64::MAX);
    let (built, length) = (show.build_length().unwrap_or(0), show.step());
    let cells = show.maze.layout().cell_count() * show.lanes.len() as u64;
    let share = (MOST_CELLS_DRAWN / cells).clamp(LEAST_FRAMES, MOST_FRAMES) >> u32::from(built > 0);
    let spread =
        |from: u64, to: u64| (from..to).step_by((to - from).div_ceil(share).max(1) as usize);
    spread(0, built).chain(spread(built, length)).chain([length]).collect()
}

/// A number that changes with anything that is drawn in a cell or on its sides, and is never 0.
fn fingerprint(view: &View, at: Position) -> u32 {
    let (layout, mut hasher) = (view.maze.layout(), DefaultHasher::new());
    (view.role(Spot::Cell(at)), view.label(at)).hash(&mut hasher);
    let edges = (0..layout.sides()).map(|side| layout.edge(at, side));
    for edge in edges.filter(|edge| view.maze.unit() == Unit::Cell && edge.cell() == at) {
        view.role(edge).hash(&mut hasher);
    }
    if let Some((spot, heading)) = view.walker.filter(|(spot, _)| spot.cell() == at) {
        (spot, heading.to_bits(), view.hand).hash(&mut hasher);
    }
    hasher.finish() as u32 | 1
}
