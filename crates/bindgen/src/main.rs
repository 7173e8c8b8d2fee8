//! `tawla-bindgen MODULE.wasm FOLDER` does what `wasm-bindgen --target web` does. That tool must be
//! the very version that the module was built with, and this way Cargo.lock sees to it.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else { bail!("usage: tawla-bindgen MODULE.wasm FOLDER") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
