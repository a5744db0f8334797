//! A route through a picture that has no grid: round, hexagonal, hand-drawn or photographed.
//!
//! | Stage | File |
//! |---|---|
//! | Reduce the picture, and divide out its shadows | `light` |
//! | Measure its corridors | `corridor` |
//! | Set coloured marks aside | `signs` |
//! | Find the maze's ink, seal the outside, and find the openings | `outline` |
//! | Choose the ends | `ends` |
//! | Search along the middle of the corridors | `line` |
//! | Do those four at one threshold | `attempt` |
//! | Trust a route only where several thresholds agree | `agree` |
//! | Refuse a route that leaves along a black shadow | `shadow` |
//! | Choose between dark and light walls | this one |
//! | Draw the route | `paint` |

mod agree;
mod attempt;
mod corridor;
mod ends;
mod light;
mod line;
mod outline;
mod paint;
mod plane;
mod shadow;
mod signs;

use std::{io::Write, sync::Arc};

use png::PixelDimensions;
use wallhug_core::Position;
use wallhug_draw::Color;

pub use self::ends::Kind as EndKind;
use self::{
    attempt::Finding,
    light::{Channels, Hue, Print, Walls},
};
use crate::{error::Result, raster::Raster};

/// A picture is first reduced to no more pixels than this. A thin wall is then still a grey line.
const MOST_PIXELS: f32 = 1_700_000.0;
/// If its corridors then come out narrower than this, in pixels, it is reduced half as much.
const LEAST_CORRIDOR: f32 = 7.0;
/// However fine a maze is, no more pixels than this are searched.
const MOST_FINE_PIXELS: f32 = 20_000_000.0;
/// Wide corridors are narrowed to about so many pixels for the search, which is far quicker.
const WORKING_CORRIDOR: f32 = 11.0;
/// Ink fainter than this, out of 255, is the grain of the paper.
const FAINTEST: f32 = 12.0;
/// With less wall than this share, the walls are thin, and wall and floor cannot be the other way round.
const THIN_WALLS: f32 = 0.42;

/// A picture in which a route can be found without a grid.
#[derive(Clone)]
pub struct Photo {
    pub(crate) raster: Arc<Raster>,
    pub(crate) resolution: Option<PixelDimensions>,
}

/// A route through a [`Photo`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PixelRoute {
    /// A line along the middle of the corridors, from the start to the goal.
    pub line: Vec<[f32; 2]>,
    /// The usual width of a corridor.
    pub corridor: f32,
    /// What showed the start, and the goal.
    pub ends: [EndKind; 2],
    /// Whether the walls are lighter than the floor.
    pub has_light_walls: bool,
}

/// Why a [`Photo`] gives no route.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoRoute {
    /// It is a picture of something else.
    #[error("no maze was found in this picture")]
    NoMaze,
    /// Only the ends can say which is meant.
    #[error("the picture seems to hold more than one maze; crop it to one")]
    SeveralMazes,
    /// These places may be ends.
    #[error("neither two marks, nor two openings, nor an opening and a central room show the ends")]
    UnclearEnds(Vec<Position>),
    /// A wall may be real, or a smudge.
    #[error(
        "no route joins the ends, as far as the picture shows: there is none, or a corridor is too narrow or smudged"
    )]
    Blocked,
    /// The readings give different routes.
    #[error(
        "the route depends on a faint wall or a narrow gap; take a sharper picture, in even light"
    )]
    Unsure,
    /// An end that was given is not in the picture.
    #[error("pixel {0} is outside the picture, which is {1}x{2} pixels")]
    Outside(Position, u32, u32),
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Photo").field(&self.size()).finish()
    }
}

impl PixelRoute {
    /// Its length in pixels.
    pub fn length(&self) -> f32 {
        line::length(&self.line)
    }

    /// Its line in whole pixels, with a few points for each corridor width.
    pub fn pixels(&self) -> Vec<Position> {
        const POINTS_A_WIDTH: f32 = 4.0;
        let (mut pixels, mut last) = (Vec::new(), None);
        for (place, &point) in self.line.iter().enumerate() {
            if place + 1 == self.line.len()
                || last.is_none_or(|last| {
                    plane::distance(last, point) >= self.corridor / POINTS_A_WIDTH
                })
            {
                pixels.push(point.map(|it| it.round() as u32).into());
                last = Some(point);
            }
        }
        pixels.dedup();
        pixels
    }
}

impl Photo {
    /// The width and the height in pixels, upright.
    pub fn size(&self) -> (u32, u32) {
        self.raster.size()
    }

    /// Finds the route. An end that is not given is taken from the picture.
    pub fn route(
        &self,
        start: Option<Position>,
        goal: Option<Position>,
    ) -> Result<PixelRoute, NoRoute> {
        let (width, height) = self.size();
        if let Some(outside) =
            [start, goal].into_iter().flatten().find(|at| at.x >= width || at.y >= height)
        {
            return Err(NoRoute::Outside(outside, width, height));
        }
        let side = (width as f32 * height as f32 / MOST_PIXELS).sqrt().ceil() as usize;
        let channels = light::reduced(&self.raster, side);
        let read = |walls| self.read(&channels, side, walls, [start, goal]);
        let (dark, dark_share) = read(Walls::Dark);
        if dark.is_ok() && dark_share < THIN_WALLS {
            return dark;
        }
        let (light, light_share) = read(Walls::Light);
        match (dark, light) {
            (Ok(_), light) if light_share < THIN_WALLS => light,
            (Ok(_), Ok(_)) => Err(NoRoute::Unsure),
            (Ok(route), Err(_)) => Ok(route),
            (Err(_), Ok(route)) if dark_share >= THIN_WALLS => Ok(route),
            (Err(NoRoute::NoMaze), Err(_)) if let (Ok(route), ..THIN_WALLS) = read(Walls::Pen) => {
                Ok(route)
            }
            (_, light) if light_share < dark_share => light,
            (dark, _) => dark,
        }
    }

    /// The route if the walls are dark, or if they are light, and the share of the maze that is then wall.
    fn read(
        &self,
        channels: &Channels,
        side: usize,
        walls: Walls,
        given: [Option<Position>; 2],
    ) -> (Result<PixelRoute, NoRoute>, f32) {
        let print = Print::new(channels, walls);
        let threshold = print.threshold().max(FAINTEST);
        let ink =
            print.ink.map(|ink| f32::from(ink) > agree::USUAL.share * threshold).padded(1, false);
        let area = ink.values.len() as f32;
        let Some(corridor) = corridor::width(ink, &print.hues.padded(1, Hue::None)) else {
            return (Err(NoRoute::NoMaze), 1.0);
        };
        let finer = side.div_ceil(2);
        if corridor < LEAST_CORRIDOR
            && side > 1
            && area * (side as f32 / finer as f32).powi(2) < MOST_FINE_PIXELS
        {
            return self.read(&light::reduced(&self.raster, finer), finer, walls, given);
        }
        let pool = ((corridor / WORKING_CORRIDOR) as usize).max(1);
        // Pooling thickens each wall by nearly a pixel.
        let (scale, width) = ((side * pool) as f32, (corridor - (pool - 1) as f32) / pool as f32);
        let margin = outline::margin(width);
        let print = Print {
            ink: print.ink.pooled(pool).padded(margin, 0),
            hues: print.hues.pooled(pool).padded(margin, Hue::None),
        };
        let given = given.map(|end| {
            end.map(|at| [at.x, at.y].map(|it| (it as f32 + 0.5) / scale - 0.5 + margin as f32))
        });
        let (right, bottom) = self.size();
        let in_picture = |point: [f32; 2]| {
            let [x, y] = point.map(|it| (it - margin as f32 + 0.5) * scale - 0.5);
            [x.clamp(0.0, (right - 1) as f32), y.clamp(0.0, (bottom - 1) as f32)]
        };
        let (finding, ink_share) = agree::read(&print, threshold, width, given);
        let is_dark = |at: [f32; 2], paper: [f32; 2]| {
            let reduced = |at: [f32; 2]| at.map(|it| (it - margin as f32) * pool as f32);
            let (at, size) = (reduced(at), [channels[0].width, channels[0].height()]);
            (0..2).all(|axis| (0.0..size[axis] as f32).contains(&at[axis]))
                && f32::from(light::ink_at(channels, walls, at, reduced(paper))) > threshold
        };
        let route = match finding {
            Finding::Route(line, ends) if shadow::has_sharp_edge(&line, ends, width, is_dark) => {
                Err(NoRoute::Unsure)
            }
            Finding::Route(line, ends) => Ok(PixelRoute {
                line: line.into_iter().map(in_picture).collect(),
                corridor: corridor * side as f32,
                ends,
                has_light_walls: walls == Walls::Light,
            }),
            Finding::Unclear(ends) => Err(NoRoute::UnclearEnds(
                ends.iter()
                    .map(|end| in_picture(end.at).map(|it| it.round() as u32).into())
                    .collect(),
            )),
            Finding::NoMaze => Err(NoRoute::NoMaze),
            Finding::SeveralMazes => Err(NoRoute::SeveralMazes),
            Finding::NoRoute => Err(NoRoute::Blocked),
            Finding::Unsure => Err(NoRoute::Unsure),
        };
        (route, ink_share)
    }

    /// Writes the picture as a PNG, with a route drawn on it.
    pub fn write_with_route(
        &self,
        route: &PixelRoute,
        color: Color,
        out: impl Write,
    ) -> Result<()> {
        paint::write(self, route, color, out)
    }
}
