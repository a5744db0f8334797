//! Lays out a board and the words beside it, in a window of any size.

use wallhug_studio::{show::Notes, words::wrap};

use super::board::Board;
use crate::terminal::{Area, Frame};

/// The words that go with a board.
pub struct Panel<'a> {
    pub notes: Notes,
    /// Lines of at most 29 columns. The last is kept when there is no room for all.
    pub keys: &'static [&'static str],
    pub replay: &'a str,
}

const WIDTH: usize = 29;
/// A message takes at least this many lines, so that the words below it hold still.
const MESSAGE_LINES: usize = 3;

impl Panel<'_> {
    pub fn draw(&self, mut board: Board, frame: &mut Frame) {
        let (whole, Notes { title, counters, message, has_ended, .. }) =
            (frame.area(), &self.notes);
        if whole.width < 16 || whole.height < 4 {
            return page(&["Needs a window of 16x4".into()], frame);
        }
        if whole.height >= 12 && whole.width > board.extent().0.min(30) + WIDTH {
            board.grow(whole.width - WIDTH - 1, whole.height);
            let width = board.extent().0.min(whole.width - WIDTH - 1);
            board.draw(Area { width, ..whole }, frame);
            let side = Area { left: width + 1, width: (whole.width - width - 1).min(48), ..whole };
            return frame.print(side, &self.beside(side), 1);
        }
        let mut lines = wrap(message, whole.width);
        let room = if *has_ended { whole.height - 1 } else { (whole.height / 6).clamp(1, 2) };
        fit(&mut lines, room, whole.width);
        lines.resize(if *has_ended { lines.len() } else { room }, String::new());
        let counter = counters.first().map_or("", String::as_str);
        let choices = [format!("{title}  {counter}  ? help  q quit"), format!("{counter}  ? help")];
        lines.extend(
            choices.into_iter().find(|line| line.len() <= whole.width).or(Some(counter.into())),
        );
        let height = whole.height - lines.len();
        board.draw(Area { height, ..whole }, frame);
        frame.print(Area { top: height, ..whole }, &lines, 0);
    }

    /// Gives up the gaps, most keys, the workings and the command, in that order, until the rest fits.
    fn beside(&self, area: Area) -> Vec<String> {
        let Notes { title, counters, workings, message, .. } = &self.notes;
        let mut message = wrap(message, area.width);
        message.resize(message.len().max(MESSAGE_LINES), String::new());
        let replay = wrap(&format!("Replay: {}", self.replay), area.width);
        let keys: Vec<_> = self.keys.iter().map(|&line| line.to_owned()).collect();
        let (head, last_key) =
            ([std::slice::from_ref(title), counters].concat(), &keys[keys.len() - 1..]);
        let mut all = vec![&*head, &message, workings, &keys, &replay];
        all.retain(|part| !part.is_empty());
        let layouts = [
            all.join(&String::new()),
            all.concat(),
            [&*head, &message, workings, last_key, &replay].concat(),
            [&*head, &message, last_key, &replay].concat(),
        ];
        layouts.into_iter().find(|lines| lines.len() <= area.height).unwrap_or_else(|| {
            fit(&mut message, area.height - head.len() - 1, area.width);
            [&*head, &message, last_key].concat()
        })
    }
}

/// Cuts lines to a height, and shows that there are more.
fn fit(lines: &mut Vec<String>, height: usize, width: usize) {
    if lines.len() > height {
        lines.truncate(height);
        if let Some(last) = lines.last_mut() {
            *last = last.chars().take(width.saturating_sub(3)).chain("...".chars()).collect();
        }
    }
}

/// Fills the window with text, and asks for a larger one if it does not fit.
pub fn page(paragraphs: &[String], frame: &mut Frame) {
    let area = frame.area();
    let fold = |line: &String| match line.len() <= area.width {
        true => vec![line.clone()],
        false => wrap(&line.split_whitespace().collect::<Vec<_>>().join(" "), area.width),
    };
    let mut lines: Vec<_> = paragraphs.iter().flat_map(fold).collect();
    if lines.len() > area.height && paragraphs.len() > 1 && area.height > 1 {
        lines[area.height - 1] = "(enlarge for more)".into();
    }
    frame.print(area, &lines, 0);
}
