//! The TypeScript types of all calls, made from the Rust ones. A test holds
//! `web/src/engine/protocol.ts` to them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::process::{Command, Stdio};

use str8ts_sat::Language;
use ts_rs::{Config, TS, TypeVisitor};

use crate::call::Answer;

const HEADER: &str = "\
// What `web/engine` takes and gives. Do not edit: `npm run types` writes it from the Rust types.
";

#[derive(Default)]
pub struct Protocol {
    config: Config,
    visited: HashSet<TypeId>,
    /// Each type's declaration, by its name.
    types: BTreeMap<String, String>,
    /// The members of the interface `Calls`.
    calls: String,
}

impl TypeVisitor for Protocol {
    /// Declares a type, if it has a name, and all that it refers to.
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let (docs, declaration) = (T::docs().unwrap_or_default(), T::decl(&self.config));
            self.types.insert(T::ident(&self.config), format!("{docs}export {declaration}\n"));
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

impl Protocol {
    pub fn add_call<R: TS + 'static, A: TS + 'static>(
        &mut self,
        name: &str,
        _: fn(R, Language) -> Answer<A>,
    ) {
        self.visit::<R>();
        self.visit::<A>();
        let (request, answer) = (R::name(&self.config), A::name(&self.config));
        self.calls += &format!("  {name}: {{ request: {request}; answer: {answer} }};\n");
    }
}

fn formatted(typescript: &str) -> String {
    let mut prettier = Command::new("node");
    prettier.args(["../node_modules/prettier/bin/prettier.cjs", "--stdin-filepath", "protocol.ts"]);
    let mut child = prettier.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(typescript.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "Prettier failed");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Node and Prettier: `npm run test:types` runs it"]
fn the_apps_types_are_those_of_the_engine() {
    let mut protocol = Protocol::default();
    crate::declare_calls(&mut protocol);
    let types = Vec::from_iter(protocol.types.into_values()).join("\n");
    let text = format!("{HEADER}\nexport interface Calls {{\n{}}}\n\n{types}", protocol.calls);
    expect_test::expect_file!["../../src/engine/protocol.ts"].assert_eq(&formatted(&text));
}
