//! Words a maze's recipe as the options of the command that make it again.

use wallhug_core::StoredRecipe;
use wallhug_formats::Origin;

/// Each option with its value. `mask` is the path of the mask's file, and `quote` makes a word safe
/// for a shell.
pub fn options(origin: &Origin, mask: Option<&str>, quote: fn(&str) -> String) -> Vec<String> {
    fn option(name: &str, value: Option<impl std::fmt::Display>) -> Option<String> {
        value.map(|value| format!("--{name} {value}"))
    }
    let StoredRecipe {
        seed,
        index,
        size,
        algorithm,
        shape,
        braid,
        mix,
        weave,
        text,
        font,
        difficulty,
        contest,
        field,
        density,
        rooms,
        corridor,
        doors,
        moves,
        ends,
        start,
        goals,
        facing,
        ..
    } = origin.options();
    let options = [
        option("size", Some(size)),
        option("field", field).or(option("algorithm", Some(algorithm))),
        option("seed", Some(seed)),
        option("index", (index > 0).then_some(index)),
        option("shape", shape),
        option("braid", braid),
        option("mix", mix),
        option("weave", weave),
        text.map(|text| {
            format!("--text{}{}", if text.starts_with('-') { "=" } else { " " }, quote(&text))
        }),
        option("font", font.as_deref().map(quote)),
        option("mask", mask.map(quote)),
        option("difficulty", difficulty),
        contest.then(|| "--contest".into()),
        option("density", density),
        option("rooms", rooms),
        option("corridor", corridor),
        doors.then(|| "--doors".into()),
        option("moves", moves),
        option("ends", ends),
        option("facing", facing),
        option("start", start),
    ];
    let goals = goals.into_iter().map(|goal| option("goal", Some(goal)));
    options.into_iter().chain(goals).flatten().collect()
}

/// The options as a file keeps them: quoted for a POSIX shell, whatever system wrote the file.
pub fn for_file(origin: &Origin) -> Vec<String> {
    let quote = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
    options(origin, origin.options().mask.as_deref(), quote)
}
