//! The core keeps every export, all the data and all the state. It reaches deferred code only through tables, whose gaps
//! the rest fills when it is instantiated with the core's exports as its imports. So the bindings see one instance.

use std::collections::HashSet;
use std::error::Error;

use walrus::ir::{Call, Value, Visitor, dfs_in_order};
use walrus::passes::gc;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportedFunction, Module, ModuleConfig, ModuleFunctions, RefType, TableId,
};

const CORE: &str = "core";
const SLOTS: &str = "slots";

pub struct Halves {
    pub core: Module,
    pub rest: Module,
}

pub struct Deferred<'a> {
    /// How their names start.
    pub exports: &'a [&'a str],
    /// A function that is called by pointer could be called from anywhere, so it stays in the core unless it is in one.
    pub modules: &'a [&'a str],
}

pub fn split(wasm: &[u8], deferred: &Deferred) -> Result<Halves, Box<dyn Error>> {
    let parse = || ModuleConfig::new().generate_producers_section(false).generate_name_section(false).parse(wasm);
    let mut core = parse()?;
    let slots = deferred_exports(&core, deferred.exports)?;

    let mut trial = parse()?;
    let mut in_core: HashSet<_> =
        trial.funcs.iter().filter(|f| matches!(f.kind, FunctionKind::Import(_))).map(|f| f.id().index()).collect();
    take_pointers(&mut trial, deferred.modules)?;
    call_through_slots(&mut trial, &slots)?;
    gc::run(&mut trial);
    in_core.extend(trial.funcs.iter().map(|function| function.id().index()));

    let mut rest = parse()?;
    let pointers = take_pointers(&mut rest, deferred.modules)?;
    fill_slots(&mut rest, &slots)?;
    restore_pointers(&mut rest, pointers);
    borrow_from_core(&mut rest, &in_core);
    gc::run(&mut rest);

    lend_to_rest(&mut core, &rest);
    take_pointers(&mut core, deferred.modules)?;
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

/// An entry of the table that function pointers index.
struct Pointer {
    table: TableId,
    index: i32,
    function: FunctionId,
}

#[derive(Default)]
struct Callees(Vec<FunctionId>);

impl Visitor<'_> for Callees {
    fn visit_call(&mut self, call: &Call) {
        self.0.push(call.func);
    }
}

fn is_deferred(functions: &ModuleFunctions, id: FunctionId, modules: &[&str]) -> bool {
    let name = |id| functions.get(id).name.as_deref().unwrap_or_default();
    let is_inside = |id| modules.iter().any(|path| name(id).contains(path)) && !name(id).contains("drop_");
    let is_closure = |id| name(id).contains("{closure");
    let mut callees = Callees::default();
    if let FunctionKind::Local(function) = &functions.get(id).kind {
        dfs_in_order(&mut callees, function, function.entry_block());
    }
    // A closure may be so small that the optimiser has merged it with one of the core's, unless it calls what the core cannot.
    let calls_inside = callees.0.iter().any(|&callee| is_inside(callee) && !is_closure(callee));
    // A closure that is used as a plain pointer takes this name, and loses its module's.
    let is_pointer_to_closure = name(id).contains("FnOnce::call_once");
    if is_inside(id) { !is_closure(id) || calls_inside } else { is_pointer_to_closure && calls_inside }
}

/// Puts a trap in place of each pointer into these modules.
fn take_pointers(module: &mut Module, modules: &[&str]) -> Result<Vec<Pointer>, Box<dyn Error>> {
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);
    let mut taken = Vec::new();
    for segment in module.elements.iter_mut() {
        let (
            ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(first)) },
            ElementItems::Functions(entries),
        ) = (&segment.kind, &mut segment.items)
        else {
            continue;
        };
        for (index, entry) in (*first..).zip(entries) {
            if is_deferred(&module.funcs, *entry, modules) {
                taken.push(Pointer { table: *table, index, function: std::mem::replace(entry, trap) });
            }
        }
    }
    if taken.is_empty() {
        return Err("no function pointer leads into a deferred module: does the wasm have its names?".into());
    }
    Ok(taken)
}

fn restore_pointers(rest: &mut Module, pointers: Vec<Pointer>) {
    for Pointer { table, index, function } in pointers {
        let offset = ConstExpr::Value(Value::I32(index));
        let segment = rest.elements.add(ElementKind::Active { table, offset }, ElementItems::Functions(vec![function]));
        rest.tables.get_mut(table).elem_segments.insert(segment);
    }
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
