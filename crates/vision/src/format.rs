//! Tells pictures from other files. A text may begin with the same letters as a picture.

use image::ImageFormat::{self, Bmp, Gif, Jpeg, Png, Pnm, Tiff, WebP};

/// The format, if the bytes are a picture of a kind that opens.
pub(crate) fn of(bytes: &[u8]) -> Option<ImageFormat> {
    if matches!(bytes, [b'I', b'I', b'+', 0, 8, 0, ..] | [b'M', b'M', 0, b'+', 0, 8, ..]) {
        // BigTIFF, which the decoder knows but the guess below does not.
        return Some(Tiff);
    }
    let format = image::guess_format(bytes).ok()?;
    let is_picture = match format {
        Png | Jpeg | Tiff => true,
        // Each of these holds a zero, and no text does.
        Bmp | Gif | WebP => bytes.contains(&0),
        Pnm => is_netpbm(bytes).unwrap_or(false),
        _ => false,
    };
    is_picture.then_some(format)
}

/// Whether `P1` to `P7` begins a picture, whole or cut short, and is not the title of a text maze.
fn is_netpbm(bytes: &[u8]) -> Option<bool> {
    let (kind, mut rest) = (bytes[1], &bytes[2..]);
    if kind == b'7' {
        return Some(memchr::memmem::find(rest, b"\nENDHDR").is_some());
    }
    let width = number(&mut rest)?;
    let has_size_line = !ends_line(rest);
    let height = number(&mut rest)?;
    let brightest = if matches!(kind, b'1' | b'4') { 1 } else { number(&mut rest)? };
    let channels = if matches!(kind, b'3' | b'6') { 3 } else { 1 };
    let samples = width.saturating_mul(height).saturating_mul(channels);
    if kind >= b'4' {
        let length = match kind {
            b'4' => width.div_ceil(8).saturating_mul(height),
            _ => samples.saturating_mul(if brightest > 255 { 2 } else { 1 }),
        };
        let is_binary = || rest.contains(&0) || str::from_utf8(rest).is_err();
        return Some(rest.len() as u64 == length.saturating_add(1) || is_binary());
    }
    let mut count = 0;
    for word in rest.split(|&byte| byte == b'\n').flat_map(words) {
        if !word.iter().all(u8::is_ascii_digit) {
            return Some(false);
        }
        // The bits of a PBM need no space between them.
        count += if kind == b'1' { word.len() as u64 } else { 1 };
    }
    // Rows of 0 and 1 would pass for a header too, but not for one with lines of its own.
    Some(count > 0 && (count == samples || (has_size_line && ends_line(rest))))
}

/// Takes the next number of a header, after any space and comments.
fn number(rest: &mut &[u8]) -> Option<u64> {
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        *rest = rest[memchr::memchr2(b'\n', b'\r', rest)?..].trim_ascii_start();
    }
    let digits;
    (digits, *rest) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    str::from_utf8(digits).ok()?.parse().ok()
}

/// The words of a line, up to its comment.
fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = memchr::memchr(b'#', line).unwrap_or(line.len());
    line[..end].split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn ends_line(rest: &[u8]) -> bool {
    rest.split(|&byte| byte == b'\n').take(1).flat_map(words).next().is_none()
}
