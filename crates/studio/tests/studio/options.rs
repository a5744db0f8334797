//! Options by name.

use wallhug_core::Position;
use wallhug_formats::ReadOptions;
use wallhug_studio::options::Options;

#[test]
fn a_pixel_is_a_pixel_however_its_unit_is_typed() {
    for text in ["120,45px", "120,45PX", "120px,45px"] {
        let mut options = ReadOptions::default();
        assert_eq!(options.set("start", text), Ok(true));
        assert_eq!(options.start_pixel, Some(Position::new(120, 45)), "{text}");
        assert_eq!(options.placement.start, None);
    }
    assert!(ReadOptions::default().set("goal", "120px").is_err());
}
