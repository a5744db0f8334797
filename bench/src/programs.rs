//! The baselines that are whole programs. The bench runs itself as each of them.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, Write},
    process::{Command, Stdio},
};

use crate::{plain::Grid, process};

/// Says whether the words named a program.
pub fn run(words: &[String]) -> bool {
    let Some((name, rest)) = words.split_first() else { return false };
    let result = match (name.as_str(), rest) {
        ("--launch", [program, arguments @ ..]) => {
            process::launch(program, arguments);
            Ok(())
        }
        ("--solve-text", [file]) => solve_text(file),
        ("--solve-picture", [input, output]) => solve_picture(input, output),
        ("--decode", [file]) => image::open(file).map(drop).map_err(io::Error::other),
        ("--echo", [program, arguments @ ..]) => echo(program, arguments),
        ("--start", [count, program, arguments @ ..]) => {
            start(count.parse().expect("a number"), program, arguments)
        }
        ("--mouse", [count]) => mouse(count.parse().expect("a number")),
        _ => return false,
    };
    result.expect("the baseline works");
    true
}

/// Reads tile text that has a wall all round, and searches it.
fn solve_text(file: &str) -> io::Result<()> {
    let mut tiles = fs::read(file)?;
    let find =
        |symbol| tiles.iter().position(|&tile| tile == symbol).ok_or(io::ErrorKind::InvalidData);
    let (width, start, goal) = (find(b'\n')? + 1, find(b'S')?, find(b'E')?);
    tiles.iter_mut().for_each(|tile| *tile = u8::from(*tile == b'#'));
    writeln!(io::stdout(), "{}", Grid { tiles, width, start, goal }.bfs().len())
}

/// Solves a one-bit PNG from its top opening to its bottom one, and writes it with a red route.
fn solve_picture(input: &str, output: &str) -> io::Result<()> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(input)?)).read_info()?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let set_is_wall = reader.info().palette.as_ref().is_some_and(|palette| palette[0] > 127);
    let mut tiles = vec![1; width];
    while let Some(row) = reader.next_row()? {
        let row = row.data();
        tiles.extend(
            (0..width).map(|x| u8::from((row[x / 8] >> (7 - x % 8) & 1 == 1) == set_is_wall)),
        );
    }
    tiles.resize(tiles.len() + width, 1);
    let ends =
        tiles.iter().position(|&tile| tile == 0).zip(tiles.iter().rposition(|&tile| tile == 0));
    let (start, goal) = ends.ok_or(io::ErrorKind::InvalidData)?;
    let mut grid = Grid { tiles, width, start, goal };
    grid.bfs().into_iter().for_each(|tile| grid.tiles[tile as usize] = 2);
    let mut encoder =
        png::Encoder::new(BufWriter::new(File::create(output)?), width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&[255, 255, 255, 0, 0, 0, 255, 0, 0]);
    encoder.set_compression(png::Compression::Fastest);
    Ok(encoder.write_header()?.write_image_data(&grid.tiles[width..][..width * height])?)
}

/// Answers every line of a program with the same word.
fn echo(program: &str, arguments: &[String]) -> io::Result<()> {
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
    while stdout.read_until(b'\n', &mut line)? > 0 {
        stdin.write_all(b"ack\n")?;
        line.clear();
    }
    child.wait().map(drop)
}

/// Starts a program again and again, and takes its output.
fn start(count: usize, program: &str, arguments: &[String]) -> io::Result<()> {
    (0..count).try_for_each(|_| Command::new(program).args(arguments).output().map(drop))
}

/// Sends the usual mix of commands, and waits for each reply.
fn mouse(count: usize) -> io::Result<()> {
    let (mut stdin, mut stdout, mut reply) =
        (io::stdin().lock(), io::stdout().lock(), String::new());
    for command in
        ["wallRight\n", "turnRight\n", "wallFront\n", "moveForward\n"].iter().cycle().take(count)
    {
        stdout.write_all(command.as_bytes())?;
        reply.clear();
        stdin.read_line(&mut reply)?;
    }
    Ok(())
}
