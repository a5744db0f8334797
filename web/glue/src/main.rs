//! `wallhug-glue MODULE.wasm FOLDER` writes `engine.js`, its types and its module there.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let path = |place| std::env::args_os().nth(place).context("give a module and a folder");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(path(1)?).out_name("engine").web(true)?.typescript(true);
    bindgen.omit_default_module_path(false).remove_name_section(true).generate(path(2)?)
}
