//! Opens a picture file, once its size is known to be safe, and says why if it cannot.

use std::{fmt::Display, io::Cursor};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, metadata::Orientation,
};
use png::PixelDimensions;
use wallhug_draw::check_pixels;

use crate::{
    error::{Error, Result},
    jpeg, resolution,
};

/// Deflate packs 1,032 bytes into one, and a byte holds up to 8 pixels.
const DEFLATE_PIXELS_PER_BYTE: u64 = 8400;
/// GIF packs 4,096 pixels into 12 bits. JPEG and BMP pack less.
const LZW_PIXELS_PER_BYTE: u64 = 2800;
/// A PBM has a bit a pixel.
const NETPBM_PIXELS_PER_BYTE: u64 = 8;
/// WebP and TIFF can pack a blank of any size into a few bytes. However short such a file is, it
/// may unpack to this many: 10,000 pixels square with transparency, or A3 at 1,200 dpi in grey.
const ALWAYS_UNPACKED: u64 = 400_000_000;

/// The bytes of a picture whose size has been checked.
#[derive(Clone, Copy)]
pub(crate) struct File<'a> {
    pub bytes: &'a [u8],
    pub format: ImageFormat,
}

pub(crate) type PngReader<'a> = png::Reader<Cursor<&'a [u8]>>;

impl<'a> File<'a> {
    /// Refuses a size past the limit, or past what so few bytes could hold.
    pub fn open(bytes: &'a [u8], format: ImageFormat) -> Result<Self> {
        let file = Self { bytes, format };
        let (width, height) = match format {
            ImageFormat::Png => {
                png::Decoder::new(Cursor::new(bytes)).read_header_info().map_err(broken)?.size()
            }
            _ => file.decoder()?.dimensions(),
        };
        check_pixels(width.into(), height.into()).map_err(Error::Unreadable)?;
        let most_per_byte = match format {
            ImageFormat::Png => DEFLATE_PIXELS_PER_BYTE,
            ImageFormat::Pnm => NETPBM_PIXELS_PER_BYTE,
            ImageFormat::WebP | ImageFormat::Tiff => {
                if file.decoder()?.total_bytes() > file.most_unpacked() {
                    return Err(Error::Unreadable(format!(
                        "{width}x{height} pixels are too many to unpack from {} bytes; scale the \
                         picture down, or save it as a PNG",
                        bytes.len()
                    )));
                }
                return Ok(file);
            }
            _ => LZW_PIXELS_PER_BYTE,
        };
        if u64::from(width) * u64::from(height) > bytes.len() as u64 * most_per_byte {
            return Err(Error::Unreadable(format!(
                "the header claims {width}x{height} pixels, more than {} bytes can hold",
                bytes.len()
            )));
        }
        Ok(file)
    }

    /// The pixels, turned upright.
    pub fn decode(self) -> Result<DynamicImage> {
        let mut decoder = self.decoder()?;
        let orientation = decoder.orientation().map_err(|error| self.explain(error))?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(|error| self.explain(error))?;
        image.apply_orientation(orientation);
        Ok(image)
    }

    /// The resolution of the upright picture.
    pub fn resolution(self) -> Option<PixelDimensions> {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let stored = resolution::of(self.bytes, self.format)?;
        let is_on_its_side = || {
            let orientation = self.decoder().ok().and_then(|mut it| it.orientation().ok());
            matches!(orientation, Some(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH))
        };
        let turned = PixelDimensions { xppu: stored.yppu, yppu: stored.xppu, ..stored };
        Some(if stored.xppu != stored.yppu && is_on_its_side() { turned } else { stored })
    }

    /// A PNG's rows as they are stored, if that is how they show: in order, opaque and upright.
    pub fn png_rows(self) -> Option<PngReader<'a>> {
        let limits = png::Limits { bytes: wallhug_core::MAX_CELLS as usize };
        let decoder = png::Decoder::new_with_limits(Cursor::new(self.bytes), limits);
        let reader = decoder.read_info().ok()?;
        let info = reader.info();
        let orientation = info.exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);
        let is_upright = orientation.is_none_or(|turn| turn == Orientation::NoTransforms);
        (is_upright && !info.interlaced && info.trns.is_none()).then_some(reader)
    }

    fn most_unpacked(self) -> u64 {
        ALWAYS_UNPACKED.max(self.bytes.len() as u64 * DEFLATE_PIXELS_PER_BYTE)
    }

    fn decoder(self) -> Result<impl ImageDecoder> {
        let mut reader = ImageReader::with_format(Cursor::new(self.bytes), self.format);
        let mut limits = Limits::no_limits();
        // A TIFF's tags and strips have sizes of their own, and its decoder needs working room.
        limits.max_alloc = (self.format == ImageFormat::Tiff).then(|| 2 * self.most_unpacked());
        reader.limits(limits);
        reader.into_decoder().map_err(|error| self.explain(error))
    }

    fn explain(self, error: ImageError) -> Error {
        let coding = (self.format == ImageFormat::Jpeg).then(|| jpeg::rare_coding(self.bytes));
        let what = match (coding.flatten(), error) {
            (Some(coding), _) => format!("a JPEG with {coding}"),
            (None, ImageError::Unsupported(_)) => {
                format!("this kind of {}", format!("{:?}", self.format).to_uppercase())
            }
            (None, error) => return broken(error),
        };
        Error::Unreadable(format!("{what} is not supported; save the picture as a PNG"))
    }
}

pub(crate) fn next_row<'a>(reader: &'a mut PngReader) -> Result<&'a [u8]> {
    Ok(reader.next_row().map_err(broken)?.ok_or_else(|| broken("rows are missing"))?.data())
}

fn broken(error: impl Display) -> Error {
    Error::Unreadable(format!("the picture is damaged or cut short: {error}"))
}
