//! wasm-bindgen's command, at the version that `Cargo.lock` pins, so that nothing has to be installed.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [input, out_dir] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindings INPUT.wasm OUT_DIR".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(input).out_name("bindings").web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.generate(out_dir)?)
}
