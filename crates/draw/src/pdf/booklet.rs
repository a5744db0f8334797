//! Lays mazes out on numbered pages, with the answers at the back.

use wallhug_core::{Maze, Path};

use super::{
    cover,
    file::File,
    page::{Align, Area, Page},
    typesetter::{LEADING, SMALLEST, Typesetter},
};
use crate::{
    drawing::Drawing,
    error::{Error, Result},
    maze::PRINTED_WALL,
    paper::{Length, PerPage},
    style::{Color, Style},
};

/// Half an inch, which print shops and desk printers both accept. A card gets less.
const MARGIN: f64 = 36.0;
/// Between two mazes on a page.
const GAP: f64 = 16.0;
/// The sizes of a sheet's title, a book's running title, a maze's name and a page's number.
const TITLE: f64 = 20.0;
const RUNNING_TITLE: f64 = 9.0;
const NAME: f64 = 12.0;
const NUMBER: f64 = 9.0;
/// Print shops ask for lines of at least this width. A wall may grow to the second figure, in
/// cells, to reach it.
const THINNEST_LINE: f64 = 0.75;
const THICKEST_WALL: f64 = 0.25;
/// No maze is drawn in less than half an inch.
const LEAST_ROOM: f64 = 36.0;
/// A longer title would not fit on a page.
const MOST_LETTERS: usize = 300;

/// A maze, and what is printed with it.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// Its answer.
    pub route: Option<&'a Path>,
    /// Its level, if that is not empty.
    pub level: &'a str,
    /// Phrases to go under it. A line breaks only between them.
    pub small_print: &'a [String],
}

/// A PDF in the making.
pub struct Booklet {
    style: Style,
    file: File,
    typesetter: Typesetter,
    /// Whether it opens with a title page.
    is_book: bool,
    puzzles: u64,
    open: Option<OpenPage>,
    /// Each with its number.
    answers: Vec<(u64, Maze, Path)>,
}

/// A page that has room for more mazes.
struct OpenPage {
    page: Page,
    /// The places that are left, the last first.
    places: Vec<Area>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

impl Booklet {
    /// Begins a booklet of `count` mazes. It has a title page if it has an author, or a title and
    /// more than one page of puzzles.
    pub fn new(style: &Style, count: u64) -> Result<Self> {
        if [&style.title, &style.author]
            .into_iter()
            .flatten()
            .any(|it| it.chars().count() > MOST_LETTERS)
        {
            return Err(Error::Undrawable(format!(
                "a title or a name has at most {MOST_LETTERS} letters"
            )));
        }
        let mut style = style.clone();
        // The near black of a screen would take all four inks of a press.
        if style.wall == Style::default().wall {
            style.wall = Color([0; 3]);
        }
        let [columns, rows] = grid(&style, Part::Puzzles);
        let is_book =
            style.author.is_some() || (style.title.is_some() && count > u64::from(columns * rows));
        let typesetter = Typesetter::new(&style)?;
        let mut booklet = Self {
            style,
            file: File::new(),
            typesetter,
            is_book,
            puzzles: 0,
            open: None,
            answers: Vec::new(),
        };
        let area = booklet.printed_area()?;
        if is_book {
            let page = cover::page(&booklet.style, count, area, &mut booklet.typesetter)?;
            booklet.add_page(page);
        }
        Ok(booklet)
    }

    /// Adds a puzzle, and gives the distance from one of its cells to the next.
    pub fn push(&mut self, puzzle: Puzzle) -> Result<Length> {
        self.puzzles += 1;
        self.answers
            .extend(puzzle.route.map(|route| (self.puzzles, puzzle.maze.clone(), route.clone())));
        self.place(Part::Puzzles, self.puzzles, Puzzle { route: None, ..puzzle })
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.end_page();
        for (number, maze, route) in std::mem::take(&mut self.answers) {
            self.place(
                Part::Answers,
                number,
                Puzzle { maze: &maze, route: Some(&route), level: "", small_print: &[] },
            )?;
        }
        self.end_page();
        let (fonts, Style { title, author, .. }) =
            (self.typesetter.embed(&mut self.file)?, self.style);
        Ok(self.file.finish(&fonts, title.as_deref().unwrap_or("Mazes"), author.as_deref()))
    }

    fn place(&mut self, part: Part, number: u64, puzzle: Puzzle) -> Result<Length> {
        let mut open = self.open.take().map_or_else(|| self.begin_page(part), Ok)?;
        let place = open.places.pop().expect("a full page is ended");
        let size = (place.width / 16.0).clamp(SMALLEST + 1.0, NAME);
        let small_print = self.typesetter.wrap(puzzle.small_print, SMALLEST, place.width)?;
        let (heading, footing) = (size * 1.6, SMALLEST * LEADING * small_print.len() as f64 + 2.0);
        let room = check_room(place.without(heading, footing))?;

        let draw = |wall| Drawing::printed(puzzle.maze, puzzle.route, &self.style, wall);
        let mut drawing = draw(PRINTED_WALL)?;
        let cell = room.scale_of(&drawing);
        // A weave's and a corridor's lines are a little thinner than the wall that is asked for.
        let least_wall = 1.4 * THINNEST_LINE / cell;
        if least_wall > PRINTED_WALL {
            drawing = draw(least_wall.min(THICKEST_WALL))?;
        }
        // Answers hang from their names, which so stay in line.
        let height = if part == Part::Answers {
            room.scale_of(&drawing) * drawing.size.y
        } else {
            room.height
        };
        open.page.draw(drawing, Area { height, ..room });
        let (name, level) = (
            self.typesetter.line(&format!("Maze {number}"), size)?,
            self.typesetter.line(puzzle.level, size)?,
        );
        let has_room = name.width + size + level.width <= place.width;
        open.page.write(
            [name],
            place,
            if part == Part::Answers { Align::Middle } else { Align::Left },
        );
        open.page.write(has_room.then_some(level), place, Align::Right);
        open.page.write(
            small_print,
            place.without(place.height - footing + 2.0, 0.0),
            Align::Middle,
        );
        if self.open.insert(open).places.is_empty() {
            self.end_page();
        }
        Ok(Length(cell))
    }

    fn begin_page(&mut self, part: Part) -> Result<OpenPage> {
        let (mut page, mut area) = (Page::default(), self.printed_area()?);
        let number = self.typesetter.line(&(self.file.page_count() + 1).to_string(), NUMBER)?;
        page.write([number], area.without(area.height - NUMBER * LEADING, 0.0), Align::Middle);
        area = area.without(0.0, 2.0 * NUMBER);
        let (title, size) = match (self.style.title.as_deref(), part) {
            (Some(title), Part::Puzzles) => {
                (title.into(), if self.is_book { RUNNING_TITLE } else { TITLE })
            }
            (Some(title), Part::Answers) if !self.is_book => (format!("{title}: answers"), TITLE),
            (_, Part::Answers) => ("Answers".into(), TITLE),
            (None, Part::Puzzles) => (String::new(), TITLE),
        };
        let lines = self.typesetter.fit(&title, size, area.width, 1)?;
        if !lines.is_empty() {
            area = area.without(page.write(lines, area, Align::Middle) + GAP / 2.0, 0.0);
        }
        let [columns, rows] = grid(&self.style, part);
        let (pitch, drop) =
            ((area.width + GAP) / f64::from(columns), (area.height + GAP) / f64::from(rows));
        let place = |index: u32| Area {
            left: area.left + pitch * f64::from(index % columns),
            top: area.top + drop * f64::from(index / columns),
            width: pitch - GAP,
            height: drop - GAP,
        };
        Ok(OpenPage { page, places: (0..columns * rows).rev().map(place).collect() })
    }

    /// The next page within its margins. An odd page lies on the right, and is bound on its left.
    fn printed_area(&self) -> Result<Area> {
        let ([width, height], Length(gutter)) = (self.style.paper.points(), self.style.gutter);
        let margin = MARGIN.min(width.min(height) / 10.0);
        let left = margin + if self.file.page_count().is_multiple_of(2) { gutter } else { 0.0 };
        check_room(Area {
            left,
            top: margin,
            width: width - 2.0 * margin - gutter,
            height: height - 2.0 * margin,
        })
    }

    fn end_page(&mut self) {
        if let Some(open) = self.open.take() {
            self.add_page(open.page);
        }
    }

    fn add_page(&mut self, page: Page) {
        page.add_to(&mut self.file, self.style.paper.points());
    }
}

/// The columns and rows of mazes on a page.
fn grid(style: &Style, part: Part) -> [u32; 2] {
    /// On a page that is narrower than this, in points, there are no more answers than puzzles.
    const POCKET: f64 = 300.0;
    let [puzzles, answers] = match style.per_page {
        PerPage::One => [[1, 1], [2, 2]],
        PerPage::Two => [[1, 2], [2, 3]],
        PerPage::Four => [[2, 2], [3, 3]],
        PerPage::Six => [[2, 3], [3, 4]],
    };
    let [width, height] = style.paper.points();
    let [columns, rows] =
        if part == Part::Answers && width.min(height) >= POCKET { answers } else { puzzles };
    if width > height { [rows, columns] } else { [columns, rows] }
}

fn check_room(area: Area) -> Result<Area> {
    if area.width >= LEAST_ROOM && area.height >= LEAST_ROOM {
        return Ok(area);
    }
    let advice = "use larger paper, or less gutter, text or mazes on a page";
    Err(Error::Undrawable(format!("no room is left for a maze; {advice}")))
}
