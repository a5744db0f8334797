//! What a JPEG's header says and its decoder does not pass on.

/// The marker of the segment that holds JFIF's fields.
pub(crate) const JFIF: u8 = 0xe0;
/// The marker after which the pixels come.
const SCAN: u8 = 0xda;

/// The marker and the content of each segment before the pixels.
pub(crate) fn segments(bytes: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let mut rest = bytes.get(2..).unwrap_or_default();
    std::iter::from_fn(move || {
        let padding = rest.iter().take_while(|&&byte| byte == 0xff).count();
        let (&[marker, high, low], after) = rest[padding..].split_first_chunk()?;
        let length = usize::from(u16::from_be_bytes([high, low])).checked_sub(2)?;
        let content;
        (content, rest) = after.split_at_checked(length)?;
        (padding > 0 && marker != SCAN).then_some((marker, content))
    })
}

/// The name of the coding, if it is one of the rare ones that the standard allows.
pub(crate) fn rare_coding(bytes: &[u8]) -> Option<&'static str> {
    segments(bytes).find_map(|segment| match segment {
        (0xc9..=0xcb | 0xcd..=0xcf, _) => Some("arithmetic coding"),
        (0xc5..=0xc7 | 0xde, _) => Some("hierarchical coding"),
        (0xc3, _) => Some("lossless coding"),
        (0xf7, _) => Some("JPEG-LS coding"),
        (0xc1 | 0xc2, [12, ..]) => Some("12 bits a sample"),
        _ => None,
    })
}
