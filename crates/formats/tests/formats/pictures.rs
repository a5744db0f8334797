//! Pictures as other programs draw, scale and compress them.

mod ends;
mod files;
mod photos;

use std::io::Cursor;

use image::{
    DynamicImage, ImageFormat, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
};
use proptest::prelude::*;
use wallhug_core::{Door, Maze, Position, Recipe, Shape};
use wallhug_formats::{Color, EndSource, Format, Style};

use crate::support::*;

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn walls(maze: &Maze) -> String {
    maze.to_string().replace(['S', 'E'], " ")
}

/// A maze whose ends are two doors.
fn with_doors(recipe: Recipe) -> Maze {
    let mut maze = recipe.ends(wallhug_core::Ends::Corners).generate().unwrap();
    maze.add_door(Door { at: maze.start(), side: 0 }).unwrap();
    maze.add_door(Door { at: maze.goals()[0], side: 1 }).unwrap();
    maze
}

/// Draws without the writers' help. `colors` are for wall, floor and the route.
fn draw(maze: &Maze, wall: u32, corridor: u32, colors: [Rgba<u8>; 3]) -> RgbaImage {
    let route = maze.shortest_route();
    let (tiles, pitch) = (maze.tiles().unwrap().with_route(&route), wall + corridor);
    let tile = |pixel: u32| pixel / pitch * 2 + u32::from(pixel % pitch >= wall);
    RgbaImage::from_fn(maze.width() * pitch + wall, maze.height() * pitch + wall, |x, y| {
        let at = Position::new(tile(x), tile(y));
        colors
            [if !tiles.is_floor(at) { 0 } else { 1 + usize::from(tiles.route().unwrap().get(at)) }]
    })
}

fn encode(image: RgbaImage, format: ImageFormat, quality: u8) -> Vec<u8> {
    let (image, mut bytes) = (DynamicImage::from(image), Cursor::new(Vec::new()));
    match format {
        ImageFormat::Jpeg => {
            JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&image.to_rgb8())
        }
        _ => image.write_to(&mut bytes, format),
    }
    .unwrap();
    bytes.into_inner()
}

fn with_margin(image: &RgbaImage, margin: u32, color: Rgba<u8>) -> RgbaImage {
    let mut framed =
        RgbaImage::from_pixel(image.width() + 2 * margin, image.height() + 3 * margin, color);
    imageops::replace(&mut framed, image, margin.into(), margin.into());
    framed
}

fn scaled(image: &RgbaImage, scale: f64, filter: FilterType) -> RgbaImage {
    let size = |length: u32| (f64::from(length) * scale).round() as u32;
    imageops::resize(image, size(image.width()), size(image.height()), filter)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn our_picture_keeps_its_walls_when_scaled_framed_and_compressed(
        recipe in recipes(3..14),
        scale in 0.8..1.6,
        margin in 0..30u32,
        quality in 60..95u8,
        is_solved: bool,
    ) {
        let entry = if is_solved { entry(&recipe).solved() } else { entry(&recipe) };
        let style = Style { cell_size: Some(20), ..Style::default() };
        let image = image::load_from_memory(&written(&entry, Format::Png, &style)).unwrap().into_rgba8();
        let image = with_margin(&scaled(&image, scale, FilterType::Triangle), margin, WHITE);
        let options = wallhug_formats::ReadOptions { placement: recipe.placement.clone(), ..Default::default() };
        let back = wallhug_formats::read(&encode(image, ImageFormat::Jpeg, quality), &options).unwrap();
        prop_assert_eq!(walls(&back.entry.maze), walls(&entry.maze));
    }

    #[test]
    fn thin_and_thick_walls_read_at_any_scale_and_in_any_colour(
        recipe in recipes(4..14),
        (wall, corridor) in prop::sample::select(&[(1, 9), (2, 14), (4, 4), (3, 7)]),
        scale in 1.0..2.5,
        margin in 0..20u32,
        colors in prop::sample::select(&[
            [BLACK, WHITE, WHITE],
            [BLACK, WHITE, Rgba([255, 0, 0, 255])],
            [Rgba([20, 40, 160, 255]), Rgba([255, 250, 220, 255]), Rgba([255, 250, 220, 255])],
            [WHITE, BLACK, BLACK],
            [BLACK, Rgba([0; 4]), Rgba([0; 4])],
            [WHITE, Rgba([0; 4]), Rgba([0; 4])],
        ]),
        format in prop::sample::select(&[ImageFormat::Png, ImageFormat::Bmp]),
    ) {
        let maze = with_doors(recipe);
        let image = scaled(&draw(&maze, wall, corridor, colors), scale, FilterType::Nearest);
        let back = read(encode(with_margin(&image, margin, colors[1]), format, 0));
        prop_assert_eq!((back.entry.maze.to_string(), back.read_as.start_from), (maze.to_string(), EndSource::Gaps));
    }
}

#[test]
fn jpeg_noise_on_thin_walls_changes_nothing() {
    for seed in 0..10 {
        let maze = with_doors(Recipe::new(10, 10).seed(seed));
        let back = read(encode(draw(&maze, 2, 10, [BLACK, WHITE, WHITE]), ImageFormat::Jpeg, 60));
        assert_eq!(back.entry.maze.to_string(), maze.to_string());
    }
}

#[test]
fn a_pixel_a_tile_counts_in_tiles_and_never_goes_round_the_outside() {
    let maze = with_doors(Recipe::new(9, 7));
    let image = with_margin(&draw(&maze, 1, 1, [BLACK, WHITE, WHITE]), 3, WHITE);
    let back = read(encode(image, ImageFormat::Gif, 0)).entry.maze;
    assert_eq!(
        back.shortest_route().unwrap().steps(),
        2 * maze.shortest_route().unwrap().steps() + 2
    );
}

#[test]
fn green_is_the_start_wherever_it_is() {
    let mut maze = Recipe::new(6, 6).generate().unwrap();
    maze.set_start((4, 5)).unwrap();
    maze.set_goals([(1, 0)]).unwrap();
    let png = written(&maze.clone().into(), Format::Png, &Style::default());
    let back =
        read(encode(image::load_from_memory(&png).unwrap().into_rgba8(), ImageFormat::Bmp, 0));
    assert_eq!(
        (back.entry.maze.to_string(), back.read_as.start_from),
        (maze.to_string(), EndSource::Marks)
    );
}

#[test]
fn the_route_is_drawn_onto_the_picture_and_off_its_walls() {
    let original =
        with_margin(&draw(&with_doors(Recipe::new(8, 8)), 2, 10, [BLACK, WHITE, WHITE]), 7, WHITE);
    let reading = read(encode(original.clone(), ImageFormat::Bmp, 0));
    let (maze, mut png) = (&reading.entry.maze, Vec::new());
    let route = maze.shortest_route().unwrap();
    reading
        .picture
        .unwrap()
        .write_with_route(maze, Some(&route), Color([255, 0, 0]), &mut png)
        .unwrap();
    let drawn = image::load_from_memory(&png).unwrap().into_rgba8();
    let red = Rgba([255, 0, 0, 255]);
    assert!(
        original
            .pixels()
            .zip(drawn.pixels())
            .all(|(old, new)| old == new || (*old, *new) == (WHITE, red))
    );
    assert!(route.positions().all(|at| *drawn.get_pixel(14 + 12 * at.x, 14 + 12 * at.y) == red));
}

#[test]
fn other_shapes_and_noise_are_refused() {
    for shape in [Shape::Circle, Shape::Hex, Shape::Triangle] {
        let png = written(&entry(&Recipe::new(9, 9).shape(shape)), Format::Png, &Style::default());
        assert!(refusal(png).contains("no regular grid"), "{shape}");
    }
    let grey = |x: u32, y: u32| ((x * 7919 + y * y * 104_729 + x * y * 31) % 251) as u8;
    let noise = RgbaImage::from_fn(90, 90, |x, y| Rgba([grey(x, y), grey(x, y), grey(x, y), 255]));
    assert!(refusal(encode(noise, ImageFormat::Png, 0)).contains("no regular grid"));
}

#[test]
fn a_page_frame_a_rule_or_a_dark_route_changes_nothing() {
    let maze = with_doors(Recipe::new(10, 8));
    let page = with_margin(&draw(&maze, 2, 14, [BLACK, WHITE, WHITE]), 14, WHITE);
    let mut ruled = page.clone();
    (14..page.width() - 14).for_each(|x| (0..2).for_each(|y| ruled.put_pixel(x, y, BLACK)));
    let framed = [0, 5].map(|space| {
        with_margin(
            &imageops::crop_imm(
                &with_margin(&page, space, WHITE),
                0,
                0,
                190 + 2 * space,
                158 + 2 * space,
            )
            .to_image(),
            2,
            BLACK,
        )
    });
    let routed = [[0, 128, 0, 255], [0, 0, 128, 255]]
        .map(|route| draw(&maze, 2, 14, [BLACK, WHITE, Rgba(route)]));
    let framed = framed.map(|image| {
        with_margin(
            &imageops::crop_imm(&image, 0, 0, image.width(), image.height() - 2).to_image(),
            9,
            WHITE,
        )
    });
    for image in framed.into_iter().chain(routed).chain([ruled]) {
        assert_eq!(
            read(encode(image, ImageFormat::Png, 0)).entry.maze.to_string(),
            maze.to_string()
        );
    }
}

#[test]
fn blocks_that_form_no_cells_read_as_tiles_at_any_small_scale() {
    let maze = read("# #######\n#  #    #\n## # ## #\n#    #  #\n# ## # ##\n#  #    #\n###### ##")
        .entry
        .maze;
    for scale in 1..6 {
        let tile = |x: u32, y: u32| {
            if maze.contains((x / scale, y / scale).into()) { WHITE } else { BLACK }
        };
        let image = RgbaImage::from_fn(9 * scale, 7 * scale, tile);
        assert_eq!(
            read(encode(image, ImageFormat::Png, 0)).entry.maze.to_string(),
            maze.to_string(),
            "{scale}"
        );
    }
}
