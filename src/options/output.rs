//! Where mazes are written, and how they look.

use std::path::PathBuf;

use clap::Args;
use wallhug_formats::{Background, Color, Format, Length, Look, Paper, PerPage, Style};
use wallhug_studio::options::formats_for;

use super::names;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// The file to write, whole or not at all; {} in its name stands for the index
    #[arg(short, long, value_name = "FILE", group = "lettered")]
    pub output: Option<PathBuf>,
    /// The format [default: by the extension of -o, else text]
    #[arg(long, value_parser = names!(Format), group = "lettered")]
    pub format: Option<Format>,
    /// Pixels from one cell to the next, or across a tmj tile [default: 40, less in a large maze; 16 in tmj]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=4096))]
    pub cell_size: Option<u32>,
    /// Pixels across a wall [default: an eighth of a cell]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..=2048))]
    wall_width: Option<u32>,
    /// The colour of the walls, as #rrggbb or a name
    #[arg(long, value_name = "COLOR")]
    wall_color: Option<Color>,
    /// The colour of the floor and the margin, or transparent
    #[arg(long, value_name = "COLOR")]
    background: Option<Background>,
    /// Lines for the walls, or rounded paths [default: walls]
    #[arg(long, value_parser = names!(Look))]
    look: Option<Look>,
    /// The colour of the route
    #[arg(long, value_name = "COLOR")]
    route_color: Option<Color>,
    /// The colour of the start
    #[arg(long, value_name = "COLOR")]
    start_color: Option<Color>,
    /// The colour of the goals
    #[arg(long, value_name = "COLOR")]
    goal_color: Option<Color>,
    /// The heading of each page of a PDF, in any script, or the title of an SVG
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// The name on the title page of a PDF
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// The paper of a PDF: a4, a5, letter, or a size such as 6x9in or 148x210mm [default: a4]
    #[arg(long)]
    paper: Option<Paper>,
    /// More margin on the side of each page that is bound, such as 0.5in
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Leave out the command under each maze of a PDF
    #[arg(long)]
    no_recipe: bool,
    /// Mazes on each page of a PDF [default: 1]
    #[arg(long, value_name = "N", value_parser = names!(PerPage))]
    per_page: Option<PerPage>,
}

impl OutputOptions {
    pub fn style(&self) -> Style {
        let default = Style::default();
        Style {
            cell_size: self.cell_size,
            wall_width: self.wall_width,
            background: self.background.and_then(|it| it.0).unwrap_or(default.background),
            is_transparent: self.background == Some(Background(None)),
            look: self.look.unwrap_or_default(),
            author: self.author.clone(),
            font: None,
            gutter: self.gutter.unwrap_or_default(),
            has_recipes: !self.no_recipe,
            wall: self.wall_color.unwrap_or(default.wall),
            route: self.route_color.unwrap_or(default.route),
            start: self.start_color.unwrap_or(default.start),
            goal: self.goal_color.unwrap_or(default.goal),
            title: self.title.clone(),
            paper: self.paper.unwrap_or(default.paper),
            per_page: self.per_page.unwrap_or(default.per_page),
        }
    }

    /// The options of the style that were given, each with the formats that it applies to.
    pub fn given(&self) -> Vec<(&'static str, &'static [Format])> {
        let options = [
            (self.cell_size.is_some(), "--cell-size"),
            (self.wall_width.is_some(), "--wall-width"),
            (self.wall_color.is_some(), "--wall-color"),
            (self.background.is_some(), "--background"),
            (self.route_color.is_some(), "--route-color"),
            (self.start_color.is_some(), "--start-color"),
            (self.goal_color.is_some(), "--goal-color"),
            (self.title.is_some(), "--title"),
            (self.look.is_some(), "--look"),
            (self.author.is_some(), "--author"),
            (self.gutter.is_some(), "--gutter"),
            (self.no_recipe, "--no-recipe"),
            (self.paper.is_some(), "--paper"),
            (self.per_page.is_some(), "--per-page"),
        ];
        let given = options.into_iter().filter(|&(is_given, _)| is_given);
        given.map(|(_, name)| (name, formats_for(name, &self.style()))).collect()
    }
}
