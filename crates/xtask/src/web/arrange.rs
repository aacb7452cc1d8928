//! Sorting a module's functions by name, and then dropping the names.
//!
//! wasm-bindgen sorts them by size. By name, the copies of a generic function lie side by side, and
//! compress far better.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

pub fn by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut names) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported = imports
                    .into_imports()
                    .flatten()
                    .filter(|import| matches!(import.ty, TypeRef::Func(_)))
                    .count();
            }
            Payload::FunctionSection(functions) => {
                names = vec![""; imported + functions.count() as usize]
            }
            Payload::CustomSection(section)
                if let KnownCustom::Name(parts) = section.as_known() =>
            {
                let functions = parts.into_iter().flatten().filter_map(|part| {
                    if let Name::Function(all) = part { Some(all) } else { None }
                });
                functions.flatten().flatten().for_each(|it| names[it.index as usize] = it.name);
            }
            _ => {}
        }
    }
    let mut order = Vec::from_iter(0..names.len());
    // Without its hash, one copy of a function keeps its place by size among the others.
    order[imported..]
        .sort_by_key(|&old| names[old].rsplit_once("::h").map_or(names[old], |(name, _)| name));
    let mut new_indices = vec![0; order.len()];
    (0..).zip(&order).for_each(|(new, &old)| new_indices[old] = new);
    let bodies = order[imported..].iter().map(|old| old - imported).collect();

    let mut module = Module::new();
    Arrangement { new_indices, bodies }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Arrangement {
    new_indices: Vec<u32>,
    /// In their new order, where the functions that are not imported used to stand among themselves.
    bodies: Vec<usize>,
}

impl Reencode for Arrangement {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        self.bodies.iter().for_each(|&at| _ = functions.function(types[at]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        self.bodies
            .clone()
            .into_iter()
            .try_for_each(|at| self.parse_function_body(code, bodies[at].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}
