//! Whatever a picture shows of its ends is read or asked about, and never passed over.

use image::{ImageFormat, Rgba, RgbaImage, imageops::FilterType};
use proptest::prelude::*;
use wallhug_core::{Direction, Door, Maze, Position, Recipe};
use wallhug_formats::{Doubt, EndSource, Error, Place, ReadOptions, Reading, Topic};

use super::{BLACK, WHITE, draw, encode, scaled, walls};
use crate::support::*;

const GREEN: Rgba<u8> = Rgba([0, 160, 0, 255]);
const RED: Rgba<u8> = Rgba([220, 0, 0, 255]);
const GREY: Rgba<u8> = Rgba([120, 120, 120, 255]);
const PALE: Rgba<u8> = Rgba([190, 190, 190, 255]);

/// A closed maze, two places for doors in it, and how its picture is drawn and saved.
#[derive(Clone, Debug)]
struct Case {
    maze: Maze,
    doors: [Door; 2],
    wall: u32,
    corridor: u32,
    scale: f64,
    format: ImageFormat,
}

fn cases() -> impl Strategy<Value = Case> {
    let doors = (0..4usize, 1..4usize, any::<[u32; 2]>());
    let sizes = prop::sample::select(&[(2, 18), (3, 21), (5, 25), (16, 16)]);
    let scales = prop_oneof![Just(1.0), 1.0..1.6];
    let formats = prop::sample::select(&[ImageFormat::Png, ImageFormat::Jpeg]);
    (5..11u32, 5..11u32, any::<u64>(), doors, sizes, scales, formats).prop_map(
        |(width, height, seed, (side, turn, places), (wall, corridor), scale, format)| {
            let door = |side: usize, place: u32| {
                let (x, y) = (1 + place % (width - 2), 1 + place % (height - 2));
                let at = [(x, 0), (width - 1, y), (x, height - 1), (0, y)][side].into();
                Door { at, side }
            };
            let doors = [door(side, places[0]), door((side + turn) % 4, places[1])];
            let maze = Recipe::new(width, height).seed(seed).generate().unwrap();
            Case { maze, doors, wall, corridor, scale, format }
        },
    )
}

impl Case {
    fn opened(mut self, doors: usize) -> Self {
        self.doors[..doors].iter().for_each(|&door| self.maze.add_door(door).unwrap());
        self
    }

    fn ends(&self) -> [Position; 2] {
        self.doors.map(|door| door.at)
    }

    fn margin(&self) -> u32 {
        2 * (self.wall + self.corridor) + 7
    }

    fn page(&self, [wall, floor, margin]: [Rgba<u8>; 3]) -> RgbaImage {
        let (maze, space) =
            (draw(&self.maze, self.wall, self.corridor, [wall, floor, floor]), self.margin());
        let mut page =
            RgbaImage::from_pixel(maze.width() + 2 * space, maze.height() + 2 * space, margin);
        image::imageops::replace(&mut page, &maze, space.into(), space.into());
        page
    }

    fn white_page(&self) -> RgbaImage {
        self.page([BLACK, WHITE, WHITE])
    }

    /// Paints a shape, which is given in corridors from the middle of a cell: toward a side of
    /// that cell, and across.
    fn paint(
        &self,
        page: &mut RgbaImage,
        from: Door,
        color: Rgba<u8>,
        shape: impl Fn(f64, f64) -> bool,
    ) {
        let offset = |pixel: u32, cell: u32| {
            let start = self.margin() + cell * (self.wall + self.corridor) + self.wall;
            (f64::from(pixel) + 0.5 - f64::from(start)) / f64::from(self.corridor) - 0.5
        };
        for (x, y, pixel) in page.enumerate_pixels_mut() {
            let (x, y) = (offset(x, from.at.x), offset(y, from.at.y));
            let (along, across) = [(-y, x), (x, y), (y, x), (-x, y)][from.side];
            if shape(along, across) {
                *pixel = color;
            }
        }
    }

    /// From the middle of a cell to the far side of its wall, in corridors.
    fn edge(&self) -> f64 {
        0.5 + f64::from(self.wall) / f64::from(self.corridor)
    }

    fn dot(&self, page: &mut RgbaImage, from: Door, out: f64, radius: f64, color: Rgba<u8>) {
        self.paint(page, from, color, |along, across| (along - out).hypot(across) <= radius);
    }

    /// An arrow into the first door and another out of the second, so far beyond the outer wall.
    fn arrows(&self, page: &mut RgbaImage, beyond: f64, color: Rgba<u8>) {
        for (door, is_inward) in self.doors.into_iter().zip([true, false]) {
            self.paint(page, door, color, |along, across| {
                let along = along - self.edge() - beyond;
                let from_tip = if is_inward { along } else { 1.0 - along };
                let width = if from_tip < 0.5 { 0.7 * from_tip } else { 0.07 };
                (0.0..1.0).contains(&from_tip) && across.abs() <= width
            });
        }
    }

    /// A row of boxes, which is what letters are to a reader that cannot spell.
    fn word(&self, page: &mut RgbaImage, door: Door, letters: u32) {
        self.paint(page, door, BLACK, |along, across| {
            let (up, on) = (along - self.edge() - 0.4, across / 0.45 + f64::from(letters) / 2.0);
            let is_hole = (0.15..0.35).contains(&up) && (0.25..0.5).contains(&on.fract());
            (0.0..0.5).contains(&up)
                && (0.0..letters.into()).contains(&on)
                && on.fract() < 0.75
                && !is_hole
        });
    }

    fn saved(&self, page: &RgbaImage) -> Vec<u8> {
        encode(scaled(page, self.scale, FilterType::Triangle), self.format, 85)
    }

    /// The ends that are read, once the walls have proved right.
    fn read(&self, page: &RgbaImage) -> [Position; 2] {
        self.ends_of(read(self.saved(page)))
    }

    fn ends_of(&self, reading: Reading) -> [Position; 2] {
        let maze = reading.entry.maze;
        assert_eq!(walls(&maze), walls(&self.maze));
        [maze.start(), maze.goals()[0]]
    }

    /// The ends that each choice leads to, when the picture asks.
    fn choices(&self, page: &RgbaImage) -> Vec<[Position; 2]> {
        let (bytes, options) = (self.saved(page), ReadOptions::default());
        let doubt = question(&bytes);
        assert!(
            doubt.topic == Topic::Ends && matches!(doubt.place, Some(Place::Pixel(_))),
            "{doubt}"
        );
        let readings =
            doubt.choices.iter().map(|it| wallhug_formats::read(&bytes, &it.applied_to(&options)));
        readings.map(|reading| self.ends_of(reading.unwrap())).collect()
    }
}

fn question(bytes: &[u8]) -> Doubt {
    match wallhug_formats::read(bytes, &ReadOptions::default()) {
        Err(Error::Unclear(doubt)) => *doubt,
        other => panic!("no question: {:?}", other.map(|reading| reading.entry.maze.to_string())),
    }
}

fn sorted(mut ends: [Position; 2]) -> [Position; 2] {
    ends.sort();
    ends
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn arrows_give_the_direction_even_where_they_hide_the_openings(
        case in cases(),
        beyond in prop::sample::select(&[-0.6, -0.3, 0.2, 0.5]),
        color in prop::sample::select(&[BLACK, GREY, RED]),
    ) {
        let case = case.opened(2);
        let mut page = case.white_page();
        case.arrows(&mut page, beyond, color);
        let reading = read(case.saved(&page));
        prop_assert_eq!([reading.read_as.start_from, reading.read_as.goals_from], [EndSource::Gaps; 2]);
        prop_assert_eq!(case.ends_of(reading), case.ends());
    }

    #[test]
    fn a_green_dot_outside_an_opening_is_the_start(case in cases(), radius in 0.2..0.45, beyond in 0.5..1.0) {
        let case = case.opened(2);
        let mut page = case.white_page();
        for (door, color) in case.doors.into_iter().zip([GREEN, RED]) {
            case.dot(&mut page, door, case.edge() + beyond, radius, color);
        }
        prop_assert_eq!(case.read(&page), case.ends());
    }

    #[test]
    fn arrows_and_dots_outside_a_closed_maze_are_asked_about(case in cases(), has_arrows: bool) {
        let mut page = case.white_page();
        match has_arrows {
            true => case.arrows(&mut page, 0.2, BLACK),
            false => case.doors.iter().for_each(|&door| case.dot(&mut page, door, case.edge() + 0.6, 0.3, GREY)),
        }
        prop_assert!(case.choices(&page).contains(&case.ends()));
    }

    #[test]
    fn one_word_over_the_middle_is_a_title_but_two_may_name_the_ends(case in cases(), letters in 3..6u32) {
        let (width, height) = (case.maze.width() | 1, case.maze.height());
        let case = Case { maze: Recipe::new(width, height).generate().unwrap(), ..case };
        let (top, bottom) = (Position::new(width / 2, 0), Position::new(1, height - 1));
        let mut page = case.white_page();
        case.word(&mut page, Door { at: top, side: Direction::Up as usize }, letters);
        prop_assert_eq!(case.read(&page), [(0, 0).into(), (width - 1, height - 1).into()]);
        case.word(&mut page, Door { at: bottom, side: Direction::Down as usize }, letters);
        prop_assert!(case.choices(&page).contains(&[top, bottom]));
    }

    #[test]
    fn a_single_opening_is_the_start_and_the_goal_is_asked_unless_a_dot_marks_it(case in cases()) {
        let case = case.opened(1);
        let (mut page, [start, _]) = (case.white_page(), case.ends());
        let choices = case.choices(&page);
        prop_assert!(!choices.is_empty() && choices.iter().all(|&[from, to]| from == start && to != start));
        let goal = Position::new(2, 2);
        case.dot(&mut page, Door { at: goal, side: 0 }, 0.0, 0.3, BLACK);
        prop_assert_eq!(case.read(&page), [start, goal]);
        let read_as = read(case.saved(&page)).read_as;
        prop_assert_eq!([read_as.start_from, read_as.goals_from], [EndSource::Gaps, EndSource::Marks]);
    }

    #[test]
    fn a_single_opening_is_the_goal_of_a_start_that_is_given_elsewhere(case in cases()) {
        let case = case.opened(1);
        let (page, [opening, _]) = (case.white_page(), case.ends());
        let from = |start| {
            let mut options = ReadOptions::default();
            options.placement.start = Some(start);
            wallhug_formats::read_pixels(page.width(), page.height(), &page, &options)
        };
        let reading = from(Position::new(2, 2)).unwrap();
        prop_assert_eq!(reading.read_as.goals_from, EndSource::Gaps);
        prop_assert_eq!(case.ends_of(reading), [Position::new(2, 2), opening]);
        prop_assert!(matches!(from(opening), Err(Error::Unclear(_))));
    }

    #[test]
    fn two_black_or_grey_dots_are_the_ends(
        case in cases(),
        radius in 0.2..0.42,
        color in prop::sample::select(&[BLACK, GREY, PALE]),
    ) {
        let mut page = case.white_page();
        case.doors.iter().for_each(|&door| case.dot(&mut page, door, 0.0, radius, color));
        prop_assert_eq!(sorted(case.read(&page)), sorted(case.ends()));
    }

    #[test]
    fn marks_that_differ_are_offered_in_both_orders(case in cases()) {
        let (mut page, [a, b]) = (case.white_page(), case.ends());
        case.dot(&mut page, case.doors[0], 0.0, 0.3, BLACK);
        case.paint(&mut page, case.doors[1], BLACK, |x, y| x.hypot(y) < 0.35 && x.abs().min(y.abs()) < 0.07);
        let choices = case.choices(&page);
        prop_assert!(choices.contains(&[a, b]) && choices.contains(&[b, a]));
    }

    #[test]
    fn openings_show_where_white_walls_merge_with_a_white_margin(case in cases()) {
        let case = case.opened(2);
        prop_assert_eq!(sorted(case.read(&case.page([WHITE, BLACK, WHITE]))), sorted(case.ends()));
    }

    #[test]
    fn neighbouring_openings_with_a_wall_between_them_are_two(mut case in cases()) {
        let is_walled = |&x: &u32| !case.maze.is_open((x, 0).into(), Direction::Right as usize);
        let x = (0..case.maze.width() - 1).find(is_walled);
        prop_assume!(x.is_some());
        case.doors = [0, 1].map(|next| Door { at: (x.unwrap() + next, 0).into(), side: 0 });
        let case = case.opened(2);
        prop_assert_eq!(case.read(&case.white_page()), case.ends());
    }

    #[test]
    fn three_openings_are_asked_about_in_light_and_in_dark(case in cases(), is_dark: bool) {
        let mut case = case.opened(2);
        let side = (0..4).find(|&side| case.doors.iter().all(|door| door.side != side)).unwrap();
        let at = [(2, 0), (case.maze.width() - 1, 2), (2, case.maze.height() - 1), (0, 2)][side];
        case.maze.add_door(Door { at: at.into(), side }).unwrap();
        let page = case.page(if is_dark { [WHITE, BLACK, BLACK] } else { [BLACK, WHITE, WHITE] });
        let is_door = |at: &Position| case.maze.doors().iter().any(|door| door.at == *at);
        prop_assert!(case.choices(&page).as_flattened().iter().all(is_door));
    }
}

#[test]
fn the_route_starts_past_a_corner_that_is_cut_out_of_the_outline() {
    let art = [
        "    #############",
        "    #     #     #",
        "    # ### # ### #",
        "      #   #   # #",
        "####### ##### # #",
        "#       #     # #",
        "# ####### ##### #",
        "#         #     #",
        "############### #",
    ];
    // Walls are 2 pixels thick, and corridors 14.
    let tile = |pixel: u32| (pixel / 16 * 2 + u32::from(pixel % 16 >= 2)) as usize;
    let pixel = |x, y| if art[tile(y)].as_bytes()[tile(x)] == b'#' { BLACK } else { WHITE };
    let maze = read(encode(RgbaImage::from_fn(130, 66, pixel), ImageFormat::Png, 0)).entry.maze;
    assert_eq!((maze.start(), maze.goals()), ((2, 1).into(), &[(7, 3).into()][..]));
}

#[test]
fn two_grey_pixels_are_no_walls_in_a_picture_of_a_pixel_a_tile() {
    let maze = Recipe::new(9, 7).generate().unwrap();
    let mut image = draw(&maze, 1, 1, [BLACK, WHITE, WHITE]);
    let plain = read(encode(image.clone(), ImageFormat::Png, 0));
    assert_eq!(plain.read_as.start_from, EndSource::Corners);
    image.put_pixel(5, 3, GREY);
    image.put_pixel(11, 9, GREY);
    let choice = &question(&encode(image, ImageFormat::Png, 0)).choices[0];
    assert_eq!((choice.start, choice.goal), (Some((5, 3).into()), Some((11, 9).into())));
}

#[test]
fn jpeg_noise_in_narrow_corridors_marks_nothing() {
    for (seed, (wall, corridor)) in
        (0..24).zip([(1, 1), (3, 3), (1, 4), (5, 5)].into_iter().cycle())
    {
        let maze = Recipe::new(20, 16).seed(seed).generate().unwrap();
        let image = draw(&maze, wall, corridor, [BLACK, WHITE, WHITE]);
        let reading = read(encode(image, ImageFormat::Jpeg, 75 + seed as u8));
        assert_eq!(reading.read_as.start_from, EndSource::Corners);
    }
}
