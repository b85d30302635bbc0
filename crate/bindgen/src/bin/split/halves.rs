//! The core keeps every export, all the data and all the state. A deferred export calls through a table, which the rest
//! fills when it is instantiated with the core's exports as its imports. So the bindings see one instance.

use std::collections::HashSet;
use std::error::Error;

use walrus::ir::Value;
use walrus::passes::gc;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportedFunction, Module, ModuleConfig, RefType,
};

const CORE: &str = "core";
const SLOTS: &str = "slots";

pub struct Halves {
    pub core: Module,
    pub rest: Module,
}

pub fn split(wasm: &[u8], deferred: &[&str]) -> Result<Halves, Box<dyn Error>> {
    let parse = || ModuleConfig::new().generate_producers_section(false).parse(wasm);
    let mut core = parse()?;
    let slots = deferred_exports(&core, deferred)?;

    let mut trial = parse()?;
    let mut in_core: HashSet<_> =
        trial.funcs.iter().filter(|f| matches!(f.kind, FunctionKind::Import(_))).map(|f| f.id().index()).collect();
    call_through_slots(&mut trial, &slots)?;
    gc::run(&mut trial);
    in_core.extend(trial.funcs.iter().map(|function| function.id().index()));

    let mut rest = parse()?;
    fill_slots(&mut rest, &slots)?;
    borrow_from_core(&mut rest, &in_core);
    gc::run(&mut rest);

    lend_to_rest(&mut core, &rest);
    call_through_slots(&mut core, &slots)?;
    gc::run(&mut core);
    Ok(Halves { core, rest })
}

fn deferred_exports(module: &Module, starts: &[&str]) -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    for start in starts {
        let before = names.len();
        names.extend(module.exports.iter().map(|export| export.name.clone()).filter(|name| name.starts_with(start)));
        if names.len() == before {
            return Err(format!("no export's name starts with {start}"));
        }
    }
    Ok(names)
}

/// Each parse gives an item the same index, so both halves arrive at the same name for it.
fn shared_name(item: impl Into<ExportItem>) -> String {
    match item.into() {
        ExportItem::Function(id) => format!("f{}", id.index()),
        ExportItem::Global(id) => format!("g{}", id.index()),
        ExportItem::Memory(id) => format!("m{}", id.index()),
        ExportItem::Table(id) => format!("t{}", id.index()),
        ExportItem::Tag(id) => format!("e{}", id.index()),
    }
}

fn call_through_slots(core: &mut Module, slots: &[String]) -> Result<(), Box<dyn Error>> {
    let table = core.tables.add_local(false, slots.len() as u64, None, RefType::FUNCREF);
    core.exports.add(SLOTS, table);
    for (slot, name) in (0..).zip(slots) {
        let signature = core.funcs.get(core.exports.get_func(name)?).ty();
        let ty = core.types.get(signature).clone();
        let arguments: Vec<_> = ty.params().iter().map(|&param| core.locals.add(param)).collect();
        let mut forward = FunctionBuilder::new(&mut core.types, ty.params(), ty.results());
        for &argument in &arguments {
            forward.func_body().local_get(argument);
        }
        forward.func_body().i32_const(slot).call_indirect(signature, table);
        core.exports.remove(name)?;
        core.exports.add(name, forward.finish(arguments, &mut core.funcs));
    }
    Ok(())
}

/// Filling them is all that the rest does by itself: the core has already set up the memory and the other tables.
fn fill_slots(rest: &mut Module, slots: &[String]) -> Result<(), Box<dyn Error>> {
    let functions = slots.iter().map(|name| rest.exports.get_func(name)).collect::<Result<Vec<FunctionId>, _>>()?;
    rest.exports = Default::default();
    rest.imports = Default::default();
    rest.elements = Default::default();
    rest.data = Default::default();
    rest.start = None;
    rest.tables.iter_mut().for_each(|table| table.elem_segments.clear());
    rest.memories.iter_mut().for_each(|memory| memory.data_segments.clear());
    let (table, _) = rest.add_import_table(CORE, SLOTS, false, slots.len() as u64, None, RefType::FUNCREF);
    let offset = ConstExpr::Value(Value::I32(0));
    rest.elements.add(ElementKind::Active { table, offset }, ElementItems::Functions(functions));
    Ok(())
}

fn borrow_from_core(rest: &mut Module, functions: &HashSet<usize>) {
    let Module { imports, funcs, globals, memories, tables, .. } = rest;
    for function in funcs.iter_mut().filter(|function| functions.contains(&function.id().index())) {
        let import = imports.add(CORE, &shared_name(function.id()), function.id());
        function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
    }
    for id in globals.iter().map(|global| global.id()).collect::<Vec<_>>() {
        globals.get_mut(id).kind = GlobalKind::Import(imports.add(CORE, &shared_name(id), id));
    }
    for memory in memories.iter_mut() {
        memory.import = Some(imports.add(CORE, &shared_name(memory.id()), memory.id()));
    }
    for table in tables.iter_mut().filter(|table| table.import.is_none()) {
        table.import = Some(imports.add(CORE, &shared_name(table.id()), table.id()));
    }
}

fn lend_to_rest(core: &mut Module, rest: &Module) {
    let wanted: HashSet<_> = rest.imports.iter().map(|import| &import.name).collect();
    let functions = core.funcs.iter().map(|function| ExportItem::from(function.id()));
    let items = functions
        .chain(core.globals.iter().map(|global| global.id().into()))
        .chain(core.memories.iter().map(|memory| memory.id().into()))
        .chain(core.tables.iter().map(|table| table.id().into()));
    for item in items.filter(|&item| wanted.contains(&shared_name(item))) {
        core.exports.add(&shared_name(item), item);
    }
}
