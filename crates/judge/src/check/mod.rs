//! Grades an answer by the rules of its maze.

mod answer;
mod drawing;
mod find;
mod hints;
mod replay;
mod search;
mod tokens;
mod trace;
mod unwrap;
mod walk;

use wallhug_core::{Cost, Hand, Maze, Path, Position, Shape, named_enum};

pub use self::answer::Order;
use self::{
    answer::{Answer, position, target},
    search::{Found, search},
    walk::{Rule, Walk, place},
};
use crate::{
    cause::{self, Cause, cause, steps},
    verdict::Outcome,
};

named_enum! {
    /// What an answer must be, besides a route.
    #[derive(Default)]
    pub enum Expect {
        /// Nothing more.
        #[default]
        Any = "any",
        /// As short as can be, or as cheap where moves differ in cost.
        Shortest = "shortest",
        /// Every move of the right-hand rule.
        RightHand = "right-hand",
        /// Every move of the left-hand rule.
        LeftHand = "left-hand",
    }
}

/// Grades answers: letters, words, positions, the maze with a route drawn in, or `none`.
///
/// ```
/// use wallhug_core::Recipe;
/// use wallhug_judge::{Checker, Outcome};
///
/// let maze = Recipe::new(3, 1).generate()?;
/// assert_eq!(Checker::default().check(&maze, "I would go right, right.").outcome, Outcome::Solved);
/// let checked = Checker::default().check(&maze, "RD");
/// assert_eq!(checked.cause.unwrap().text, "move 2, from 1,0, leaves the maze");
/// # Ok::<(), wallhug_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Checker {
    /// What the route must be.
    pub expect: Expect,
    /// How to read positions. Without it, the reading that gets further counts.
    pub order: Option<Order>,
    /// The symbol that the maze's floor was shown with, if that is known. It is no route.
    pub floor: Option<char>,
    /// The most moves. Without it, only the length of the text is limited.
    pub max_moves: Option<u64>,
}

/// The grade of an answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The verdict.
    pub outcome: Outcome,
    /// The moves of the answer, if it has any to count.
    pub steps: Option<u64>,
    /// The moves of a shortest route.
    pub shortest: Option<u64>,
    /// Where moves differ in cost: what a legal answer costs, and what a cheapest route does.
    pub cost: Option<Cost>,
    /// See [`Checked::cost`].
    pub cheapest: Option<Cost>,
    /// The first wrong move, counted from 1.
    pub step: Option<u64>,
    /// Where that move leads.
    pub wrong_turn: Option<Position>,
    /// Why it is wrong, if it is.
    pub cause: Option<Cause>,
    /// How its positions were read, if it lists positions.
    pub order: Option<Order>,
    /// The line of the text on which the answer begins, counted from 1.
    pub line: Option<usize>,
    /// The answer up to its first wrong move.
    pub path: Path,
}

impl Checker {
    /// The bytes of an answer that are read. One that is longer counts as endless.
    pub fn longest_answer(&self, maze: &Maze) -> u64 {
        /// Room for a model's reasoning or a program's chatter.
        const OTHER_TEXT: u64 = 4 << 20;
        /// A wall follower passes a place up to four times, and a position may take a whole line.
        const BYTES_A_MOVE: u64 = 32;
        const MOVES_A_PLACE: u64 = 4;
        let moves = MOVES_A_PLACE * maze.layout().cell_count();
        match self.max_moves {
            Some(most) => most.saturating_mul(BYTES_A_MOVE).saturating_add(OTHER_TEXT),
            None => moves * BYTES_A_MOVE + MOVES_A_PLACE * OTHER_TEXT,
        }
    }

    /// Whether the start of a text lists more moves than are allowed already.
    #[cfg(feature = "runner")]
    pub(crate) fn is_past_limit(&self, start: &[u8]) -> bool {
        // Positions may name the start, and each place again for each turn.
        const POSITIONS_A_MOVE: u64 = 4;
        let listed = find::find(&String::from_utf8_lossy(start))
            .map_or(0, |listed| listed.answer.len() as u64);
        self.max_moves
            .is_some_and(|most| listed > most.saturating_add(1).saturating_mul(POSITIONS_A_MOVE))
    }

    /// Grades the answer in a text, which may hold other lines too.
    pub fn check(&self, maze: &Maze, text: impl AsRef<[u8]>) -> Checked {
        let (bytes, longest) = (text.as_ref(), self.longest_answer(maze));
        let is_endless = bytes.len() as u64 > longest;
        let (text, ..) =
            encoding_rs::UTF_8.decode(if is_endless { &bytes[..longest as usize] } else { bytes });
        self.check_text(maze, &text, is_endless)
    }

    /// The same for a text that is decoded already, and of a bounded length.
    pub fn check_str(&self, maze: &Maze, text: &str) -> Checked {
        self.check_text(maze, text, false)
    }

    /// `is_endless` says that the text is only the start of one that has not ended.
    pub(crate) fn check_text(&self, maze: &Maze, text: &str, is_endless: bool) -> Checked {
        let hand = match self.expect {
            Expect::RightHand => Some(Hand::Right),
            Expect::LeftHand => Some(Hand::Left),
            Expect::Any | Expect::Shortest => None,
        };
        let rule = hand.map(|hand| Rule::new(maze, hand));
        let best = maze.shortest_route();
        let mut checked = Checked {
            outcome: Outcome::Solved,
            steps: None,
            shortest: best.as_ref().map(Path::steps),
            cost: None,
            cheapest: best.filter(|_| maze.weighs_moves()).map(|route| maze.cost_of(&route)),
            step: None,
            wrong_turn: None,
            cause: None,
            order: None,
            line: None,
            path: maze.path_through([]).expect("no move is no wrong move"),
        };
        // What was cut off may end in half a number.
        let text = if is_endless {
            text.rfind(['\n', ' ']).map_or(text, |end| &text[..end])
        } else {
            text
        };
        let text = &*unwrap::unwrapped(text);
        let fault = match search(maze, text, self.floor, rule.as_ref()) {
            Ok(Found { answer: Answer::Moves(_), .. })
                if maze.layout().shape() != Shape::Square =>
            {
                let shape = maze.layout().shape();
                Some((
                    Outcome::Error,
                    cause!("directions need square cells; in a {shape} maze, list positions"),
                ))
            }
            Ok(Found { answer: Answer::NoRoute, line, .. }) if !is_endless => {
                (checked.outcome, checked.line) = (Outcome::Unreachable, Some(line));
                let before: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
                // Python prints this after a route, when it is told to print what a printing function gives.
                if text[before..].trim() == "None"
                    && checked.shortest.is_some()
                    && answer_length(&text[..before]) > Some(0)
                {
                    return self.check_text(maze, &text[..before], false);
                }
                let cause = self.gave_up(maze, &text[..before], rule.as_ref(), &mut checked);
                cause.map(|cause| (Outcome::Unsolved, cause))
            }
            Ok(Found { answer, line, is_drawn }) => {
                let order = if is_drawn { Some(Order::Xy) } else { self.order };
                let fault = Self { order, ..*self }.follow(
                    maze,
                    &answer,
                    rule.as_ref(),
                    is_endless,
                    &mut checked,
                );
                (checked.line, checked.order) = (Some(line), checked.order.filter(|_| !is_drawn));
                fault
            }
            Err(_) if checked.shortest == Some(0) && text.trim().is_empty() => {
                checked.steps = Some(0);
                None
            }
            Err(cause) => Some((Outcome::Error, cause)),
        };
        if let Some((outcome, mut cause)) = fault {
            let is_stuck = rule.is_some_and(|rule| !rule.arrives) && checked.shortest.is_some();
            if outcome == Outcome::Unsolved && is_stuck {
                cause.add("the rule itself never arrives in this maze");
            }
            (checked.outcome, checked.cause) = (outcome, Some(cause));
        }
        checked
    }

    /// Why `none` is wrong, if it is. A walker may have printed its moves in the text before it.
    fn gave_up(
        &self,
        maze: &Maze,
        before: &str,
        rule: Option<&Rule>,
        checked: &mut Checked,
    ) -> Option<Cause> {
        let mut cause = cause!("it says none, but a route of {} exists", steps(checked.shortest?));
        if let Ok(Found { answer, is_drawn: false, .. }) = search(maze, before, self.floor, None)
            && let Some((Outcome::Illegal | Outcome::Strayed, wrong)) =
                self.follow(maze, &answer, rule, false, checked)
        {
            cause.add(format_args!("before that, {wrong}"));
        }
        (checked.steps, checked.step) = (None, None);
        Some(cause)
    }

    /// Fills in how far a route gets, and gives its fault.
    fn follow(
        &self,
        maze: &Maze,
        answer: &Answer,
        rule: Option<&Rule>,
        is_endless: bool,
        checked: &mut Checked,
    ) -> Option<(Outcome, Cause)> {
        let has_order = matches!(answer, Answer::Positions(_));
        let most =
            self.max_moves.map_or(usize::MAX, |most| usize::try_from(most).unwrap_or(usize::MAX));
        let walk = |order| (Walk::new(maze, rule, answer.targets(maze, order).take(most)), order);
        let (mut best, mut order) = walk(self.order.filter(|_| has_order).unwrap_or(Order::Xy));
        if has_order && self.order.is_none() && !best.arrives(maze) {
            let (other, _) = walk(Order::Yx);
            if other.arrives(maze) || other.moves > best.moves {
                (best, order) = (other, Order::Yx);
            }
        }
        let targets = || answer.targets(maze, order);
        let length = if best.wrong.is_none() && best.moves < most as u64 {
            best.moves
        } else {
            targets().count() as u64
        };
        let right = targets().take(best.moves as usize).map(position);
        checked.path = maze.path_through(right).expect("these moves were checked");
        (checked.steps, checked.order) =
            ((!is_endless).then_some(length), has_order.then_some(order));
        checked.cost =
            (maze.weighs_moves() && best.wrong.is_none()).then(|| maze.cost_of(&checked.path));
        checked.step = best.wrong.map(|_| best.moves + 1);
        checked.wrong_turn = best.wrong.map(position);

        let (outcome, mut cause) = match (best.fault(maze, rule, order), checked.shortest) {
            (Some(fault), _) => fault,
            (None, _) if is_endless || length > best.moves => {
                return Some((Outcome::Unsolved, endless(checked)));
            }
            (None, _)
                if best.arrives(maze)
                    && let Some((cost, least)) = checked.cost.zip(checked.cheapest) =>
            {
                return (self.expect == Expect::Shortest && cost > least).then(|| {
                    (Outcome::Longer, cause!("arrives at a cost of {cost}, and {least} would do"))
                });
            }
            (None, Some(shortest)) if best.arrives(maze) => {
                return (self.expect == Expect::Shortest && length > shortest).then(|| {
                    (
                        Outcome::Longer,
                        cause!("arrives in {}, and {shortest} would do", steps(length)),
                    )
                });
            }
            (None, _) => (Outcome::Unsolved, ended(maze, &checked.path, best.at, order)),
        };
        let hint = match rule.filter(|_| outcome == Outcome::Strayed) {
            Some(rule) => hints::for_rule(maze, rule, answer, order),
            None => hints::for_route(maze, answer).map(Into::into),
        };
        hint.into_iter().for_each(|hint| cause.add(hint));
        Some((outcome, cause))
    }
}

/// How many moves or positions the answer in a text lists, if it has one. `none` lists 0.
pub fn answer_length(text: &str) -> Option<usize> {
    let answer = find::find(&unwrap::unwrapped(text))?.answer;
    Some(if answer == Answer::NoRoute { 0 } else { answer.len() })
}

fn endless(Checked { path, shortest, .. }: &Checked) -> Cause {
    let skipped = (path.steps() as usize).saturating_sub(cause::TRAIL);
    let trail: Vec<_> = path.positions().skip(skipped).collect();
    match (cause::circuit(trail.into_iter()), shortest) {
        (_, None) => {
            cause!("it does not stop; no route exists, so it must notice that and say none")
        }
        (Some(length), _) => cause!("it does not stop, and repeats a circuit of {length} moves"),
        (None, _) => cause!("it has not stopped after {}", steps(path.steps())),
    }
}

/// For an answer whose moves are all right, and which ends away from the goal.
fn ended(maze: &Maze, path: &Path, end: Position, order: Order) -> Cause {
    let (at, length) = (place(target(end), order), steps(path.steps()));
    if let Some(step) = path.positions().position(|at| maze.goals().binary_search(&at).is_ok()) {
        return cause!("it reaches the goal with move {step}, but goes on and ends at {at}");
    }
    let mut rest = maze.clone();
    rest.set_start(end).expect("the moves stay in the maze");
    match rest.shortest_route() {
        Some(route) => {
            cause!("it stops at {at} after {length}, {} short of the goal", steps(route.steps()))
        }
        None => cause!("it stops at {at}; no route exists, so the answer is none"),
    }
}
