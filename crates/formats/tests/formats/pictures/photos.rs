//! Our own mazes as a camera would see them, and pictures of other things.

use image::{ImageFormat, Rgba, RgbaImage, imageops};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use wallhug_core::{Algorithm, Ends, Position, Recipe, Shape};
use wallhug_formats::{Color, Entry, Error, Format, ReadOptions, Style, Traced};

use super::{BLACK, WHITE, encode, with_doors};
use crate::support::*;

type Point = [f32; 2];

/// A way to take a picture.
#[derive(Clone, Copy, Debug)]
struct Camera {
    turn: f32,
    tilt: [f32; 2],
    blur: f32,
    shade: f32,
    quality: u8,
}

const STEADY: Camera = Camera { turn: 0.3, tilt: [0.05, -0.1], blur: 0.6, shade: 0.3, quality: 85 };

fn cameras() -> impl Strategy<Value = Camera> {
    (0.0..6.3_f32, [-0.2..0.2_f32, -0.2..0.2], 0.3..1.2_f32, 0.0..0.55_f32, 45..92_u8)
        .prop_map(|(turn, tilt, blur, shade, quality)| Camera { turn, tilt, blur, shade, quality })
}

impl Camera {
    fn side(page: &RgbaImage) -> f32 {
        1.6 * page.width().max(page.height()) as f32
    }

    /// The point of the page that a pixel of the photo shows.
    fn on_page(&self, page: &RgbaImage, pixel: Point) -> Point {
        let (side, (sin, cos)) = (Self::side(page), self.turn.sin_cos());
        let [x, y] = pixel.map(|it| it - side / 2.0);
        let depth = 1.0 + (self.tilt[0] * x + self.tilt[1] * y) / side;
        [
            (x * cos - y * sin) / depth + page.width() as f32 / 2.0,
            (x * sin + y * cos) / depth + page.height() as f32 / 2.0,
        ]
    }

    fn shoot(&self, page: &RgbaImage) -> Vec<u8> {
        let (side, paper) = (Self::side(page) as u32, *page.get_pixel(0, 0));
        let photo = RgbaImage::from_fn(side, side, |x, y| {
            let [across, down] = self.on_page(page, [x as f32, y as f32]);
            let color = imageops::interpolate_bilinear(page, across, down).unwrap_or(paper);
            let light = 1.0 - self.shade * (x + 2 * y) as f32 / (3 * side) as f32;
            let [red, green, blue] =
                [0, 1, 2].map(|part| (f32::from(color[part]) * 0.85 + 20.0) * light);
            Rgba([red as u8, green as u8, (0.9 * blue) as u8, 255])
        });
        encode(imageops::blur(&photo, self.blur), ImageFormat::Jpeg, self.quality)
    }
}

fn page(entry: &Entry, style: &Style) -> RgbaImage {
    image::load_from_memory(&written(entry, Format::Png, style)).unwrap().into_rgba8()
}

fn trace(bytes: &[u8], options: &ReadOptions) -> Result<Traced, Error> {
    match wallhug_formats::read(bytes, options).map(|reading| reading.entry.maze.to_string()) {
        Err(Error::NoGrid(_, photo)) => wallhug_formats::trace(photo, options),
        other => panic!("{other:?}"),
    }
}

const CELL: f32 = 24.0;

fn style() -> Style {
    Style { cell_size: Some(CELL as u32), wall_width: Some(3), ..Style::default() }
}

/// Whether a traced line covers the same ground as the solution that the writer draws.
fn is_true(entry: &Entry, camera: Camera, traced: &Traced) -> bool {
    let style = Style { route: Color([0, 0, 255]), ..style() };
    let solved = page(&entry.clone().solved(), &style);
    let drawn = solved.enumerate_pixels().filter(|(.., color)| color.0 == [0, 0, 255, 255]);
    let truth: Vec<_> = drawn.map(|(x, y, _)| [x as f32, y as f32]).step_by(5).collect();
    let line: Vec<_> = traced.route.line.iter().map(|&at| camera.on_page(&solved, at)).collect();
    let is_near = |a: &[Point], b: &[Point]| {
        a.iter().all(|a| b.iter().any(|b| (a[0] - b[0]).hypot(a[1] - b[1]) < 0.8 * CELL))
    };
    is_near(&truth, &line) && is_near(&line, &truth)
}

#[test]
fn photos_of_every_shape_give_the_true_route_or_none() {
    const PHOTOS: usize = 60;
    let mut runner = TestRunner::new(seeded(1));
    let algorithms =
        prop::sample::select(&[Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Prim]);
    let cases = (6..13_u32, algorithms, any::<u64>(), any::<bool>(), cameras());
    let mut refused = Vec::new();
    for &shape in Shape::ALL.iter().cycle().take(PHOTOS) {
        let (side, algorithm, seed, is_dark, camera) =
            cases.new_tree(&mut runner).unwrap().current();
        let side = if shape == Shape::Circle { side * 2 / 3 } else { side };
        let recipe = Recipe::new(side, side)
            .shape(shape)
            .algorithm(algorithm)
            .seed(seed)
            .ends(Ends::Farthest);
        let (entry, mut style) = (entry(&recipe), style());
        if is_dark {
            (style.wall, style.background) = (Color([255; 3]), Color([32, 48, 64]));
        }
        match trace(&camera.shoot(&page(&entry, &style)), &ReadOptions::default()) {
            Ok(traced) => assert!(is_true(&entry, camera, &traced), "{recipe:?} {camera:?}"),
            Err(why) => refused.push(format!("{shape} {side} {is_dark} {camera:?}: {why}")),
        }
    }
    assert!(refused.len() <= PHOTOS / 20, "{refused:#?}");
}

#[test]
fn openings_are_ends_and_the_route_stays_inside() {
    let entry = Entry::from(with_doors(Recipe::new(9, 7).seed(3)));
    let unmarked = Style { start: Color([255; 3]), goal: Color([255; 3]), ..style() };
    let traced = trace(&STEADY.shoot(&page(&entry, &unmarked)), &ReadOptions::default()).unwrap();
    assert!(is_true(&entry, STEADY, &traced));
    assert_eq!(traced.read_as.start_from, wallhug_formats::EndSource::Gaps);
}

#[test]
fn green_is_the_start_however_the_page_is_turned() {
    let page = page(&entry(&Recipe::new(8, 8).shape(Shape::Hex).seed(5)), &style());
    for turn in [0.2, 1.9, 3.4, 5.0] {
        let camera = Camera { turn, ..STEADY };
        let line = trace(&camera.shoot(&page), &ReadOptions::default()).unwrap().route.line;
        let [x, y] = camera.on_page(&page, line[0]);
        assert_eq!(page.get_pixel(x as u32, y as u32).0[..3], Style::default().start.0);
    }
}

#[test]
fn each_choice_that_a_question_offers_gives_a_route_between_those_pixels() {
    let mut maze = with_doors(Recipe::new(9, 9).seed(8));
    maze.add_door(wallhug_core::Door { at: Position::new(0, 5), side: 3 }).unwrap();
    let unmarked = Style { start: Color([255; 3]), goal: Color([255; 3]), ..style() };
    let photo = STEADY.shoot(&page(&maze.into(), &unmarked));
    let Err(Error::Unclear(doubt)) = trace(&photo, &ReadOptions::default()) else { panic!() };
    assert_eq!(doubt.choices.len(), 2);
    for choice in doubt.choices {
        let pixels =
            trace(&photo, &choice.applied_to(&ReadOptions::default())).unwrap().route.pixels();
        for (found, given) in [(pixels[0], choice.start), (pixels[pixels.len() - 1], choice.goal)] {
            let given = given.unwrap();
            assert!(found.x.abs_diff(given.x) + found.y.abs_diff(given.y) < CELL as u32 / 2);
        }
    }
}

#[test]
fn a_faint_wall_is_never_crossed() {
    let entry = entry(&Recipe::new(9, 9).seed(2).algorithm(Algorithm::Backtracker));
    for grey in [90, 130, 160, 200] {
        let mut page = page(&entry, &style());
        let middle = page.width() / 3..2 * page.width() / 3;
        for (x, y, color) in page.enumerate_pixels_mut() {
            if middle.contains(&x) && middle.contains(&y) {
                color.0 = color.0.map(|part| part.max(grey));
            }
        }
        match trace(&STEADY.shoot(&page), &ReadOptions::default()) {
            Ok(traced) => assert!(is_true(&entry, STEADY, &traced), "{grey}"),
            Err(why) => assert!(grey > 90, "{why}"),
        }
    }
}

#[test]
fn squared_paper_gives_the_true_route_or_none() {
    let entry = Entry::from(with_doors(Recipe::new(9, 9).seed(4)));
    let (paper, pen) = (Color([255; 3]), Color([20, 20, 130]));
    let is_solved = |&tint: &[u8; 4]| {
        let mut page = page(&entry, &Style { start: paper, goal: paper, wall: pen, ..style() });
        for (x, y, color) in page.enumerate_pixels_mut() {
            if *color == WHITE && (x % 17 > 14 || y % 17 > 14) {
                *color = Rgba(tint);
            }
        }
        let traced = trace(&STEADY.shoot(&page), &ReadOptions::default());
        traced.inspect(|traced| assert!(is_true(&entry, STEADY, traced), "{tint:?}")).is_ok()
    };
    let tints =
        [[120, 160, 235, 255], [140, 180, 240, 255], [165, 195, 235, 255], [205, 220, 245, 255]];
    assert!(tints.into_iter().filter(is_solved).count() >= 2);
}

#[test]
fn marks_that_a_wall_parts_are_still_the_ends() {
    let mut maze = Recipe::new(9, 9).seed(4).generate().unwrap();
    let route: Vec<_> = maze.shortest_route().unwrap().positions().collect();
    maze.close(route[8], route[9]).unwrap();
    let why =
        trace(&STEADY.shoot(&page(&maze.into(), &style())), &ReadOptions::default()).unwrap_err();
    assert!(why.to_string().contains("no route joins the ends"), "{why}");
}

#[test]
fn other_things_are_no_maze() {
    type Pattern = fn(u32, u32) -> bool;
    let patterns: [(&str, Pattern); 4] = [
        ("chessboard", |x, y| (x / 50 + y / 50) % 2 == 0 || x.min(y) < 3 || x.max(y) > 396),
        ("squared paper", |x, y| x % 36 < 3 || y % 36 < 3),
        ("letters", |x, y| x % 14 < 9 && y % 24 < 14 && (x % 14 < 2 || (x / 14 + y) % 6 < 2)),
        ("hills", |x, y| y as f32 > 200.0 + 60.0 * (x as f32 / 45.0).sin()),
    ];
    for (name, is_ink) in patterns {
        let page = RgbaImage::from_fn(400, 400, |x, y| if is_ink(x, y) { BLACK } else { WHITE });
        let photo = STEADY.shoot(&super::with_margin(&page, 10, WHITE));
        let why = trace(&photo, &ReadOptions::default()).map(|_| name).unwrap_err().to_string();
        assert!(why.contains("no maze"), "{name}: {why}");
    }
}

#[test]
fn decoded_pixels_are_traced_and_drawn_on_at_their_own_size() {
    let page = page(&entry(&Recipe::new(5, 5).shape(Shape::Circle).seed(1)), &style());
    let options = ReadOptions::default();
    let Err(Error::NoGrid(_, photo)) =
        wallhug_formats::read_pixels(page.width(), page.height(), &page, &options)
    else {
        panic!()
    };
    let (Traced { photo, route, .. }, mut bytes) =
        (wallhug_formats::trace(photo, &options).unwrap(), Vec::new());
    photo.write_with_route(&route, Color([0, 0, 255]), &mut bytes).unwrap();
    let drawn = image::load_from_memory(&bytes).unwrap().into_rgba8();
    assert_eq!(drawn.dimensions(), page.dimensions());
    assert!(route.pixels().iter().all(|at| drawn.get_pixel(at.x, at.y).0 == [0, 0, 255, 255]));
    let wall = Style::default().wall.0;
    assert!(page.pixels().zip(drawn.pixels()).all(|(was, is)| was.0[..3] != wall || was == is));
}

#[test]
fn the_edge_of_a_black_shadow_is_no_corridor() {
    let mut maze = Recipe::new(9, 14).seed(3).generate().unwrap();
    maze.set_goals([(8, 5)]).unwrap();
    maze.open_doors();
    let unmarked = Style { start: Color([255; 3]), goal: Color([255; 3]), ..style() };
    let clean = super::with_margin(&page(&maze.into(), &unmarked), 100, WHITE);
    let (camera, options) = (Camera { shade: 0.0, ..STEADY }, ReadOptions::default());
    let length =
        |page: &_| trace(&camera.shoot(page), &options).map(|traced| traced.route.length());
    let truth = length(&clean).unwrap();
    let wall = clean.enumerate_pixels().filter(|it| it.2[0] < 128).map(|it| it.0).max().unwrap();
    // The gap to the wall, the width of the soft edge, and that of the whole shadow.
    let shadows =
        [(-6.0, 48.0, 50), (2.0, 48.0, 50), (15.0, 1.0, 100), (30.0, 1.0, 100), (20.0, 8.0, 100)];
    for (gap, soft, width) in shadows {
        let mut page = clean.clone();
        // It touches the wall above the exit, and leaves it below.
        for (x, y, color) in page.enumerate_pixels_mut().filter(|it| it.0 < wall + width) {
            let edge = wall as f32 + ((y as f32 - 230.0) / 2.0).clamp(-30.0, gap);
            let light = 1.0 - ((x as f32 - edge) / soft).clamp(0.0, 1.0);
            color.0[..3].iter_mut().for_each(|part| *part = (f32::from(*part) * light) as u8);
        }
        let is_right = length(&page).map_or(true, |length| (length - truth).abs() < 2.0 * CELL);
        assert!(is_right, "{gap} {soft}");
    }
}

#[test]
fn decoded_pixels_refuse_a_wall_symbol_as_a_file_does() {
    let page = page(&entry(&Recipe::new(5, 5).seed(1)), &style());
    let options = ReadOptions { wall: Some("0".into()), ..ReadOptions::default() };
    let why =
        wallhug_formats::read_pixels(page.width(), page.height(), &page, &options).unwrap_err();
    assert!(why.to_string().contains("a wall symbol is for"), "{why}");
}
