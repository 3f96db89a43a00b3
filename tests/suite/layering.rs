//! The layout that `docs/design.md` describes: each part uses only those before it, and no files
//! import each other, directly or round a longer loop.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use itertools::Itertools;
use syn::visit::Visit;
use syn::{Item, UseTree};

use crate::support::*;

/// A module's path below the crate root. Every module has a file of its own.
type Module = Vec<String>;

#[derive(Default)]
struct Source {
    /// What each name that a `use` brings in stands for.
    imports: BTreeMap<String, Vec<String>>,
    /// Every path that the file uses. A re-export alone is no use.
    paths: Vec<Vec<String>>,
}

impl Source {
    fn import(&mut self, tree: &UseTree, mut path: Vec<String>, is_used: bool) {
        let (last, name) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.import(&tree.tree, path, is_used);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.import(tree, path.clone(), is_used));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(tree) => (&tree.ident, None),
            UseTree::Rename(tree) => (&tree.ident, Some(tree.rename.to_string())),
        };
        let own = if last == "self" { path[path.len() - 1].clone() } else { last.to_string() };
        path.push(last.to_string());
        self.paths.extend(is_used.then(|| path.clone()));
        self.imports.insert(name.unwrap_or(own), path);
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => {}
            Item::Use(item) => {
                self.import(&item.tree, Vec::new(), matches!(item.vis, syn::Visibility::Inherited))
            }
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

fn read(folder: &Path, module: Module, sources: &mut BTreeMap<Module, Source>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let own = [&module[..], &[stem.into()]].concat();
        if path.ends_with("src/bin") {
            continue;
        } else if path.is_dir() {
            read(&path, own, sources);
        } else if path.extension().unwrap() == "rs" && stem != "tests" {
            let key = if ["lib", "main", "mod"].contains(&stem) { module.clone() } else { own };
            sources.entry(key).or_default().visit_file(&syn::parse_file(&text_of(&path)).unwrap());
        }
    }
}

/// The module that defines what `path` names in `module`, or `None` for another crate's item.
fn resolve(
    sources: &BTreeMap<Module, Source>,
    module: &[String],
    path: &[String],
) -> Option<Module> {
    let Some((first, rest)) = path.split_first() else { return Some(module.into()) };
    let child = [module, std::slice::from_ref(first)].concat();
    match (first.as_str(), sources[module].imports.get(first)) {
        ("crate", _) => resolve(sources, &[], rest),
        ("self", _) => resolve(sources, module, rest),
        ("super", _) => resolve(sources, &module[..module.len() - 1], rest),
        // A function may be re-exported under the name of a module.
        (_, import) if sources.contains_key(&child) && (import.is_none() || !rest.is_empty()) => {
            resolve(sources, &child, rest)
        }
        (_, Some(import)) if import == std::slice::from_ref(first) => None,
        (_, Some(import)) => resolve(sources, module, &[import, rest].concat()),
        _ => Some(module.into()),
    }
}

/// For each module, the others that it uses.
fn uses(root: &str) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    read(&project(root), Vec::new(), &mut sources);
    let used = |(module, source): (&Module, &Source)| {
        // A lone word that is not imported is the file's own, even if a module has that name.
        let paths =
            source.paths.iter().filter(|p| p.len() > 1 || source.imports.contains_key(&p[0]));
        let targets = paths.filter_map(|path| resolve(&sources, module, path));
        (module.clone(), targets.filter(|target| target != module).collect())
    };
    sources.iter().map(used).collect()
}

#[test]
fn each_part_uses_only_those_before_it() {
    let page = text_of(project("docs/design.md"));
    let table = page.split("## Layout").nth(1).unwrap().split("\n## ").next().unwrap();
    let names = table.lines().filter_map(|row| row.strip_prefix("| `")?.split(['/', '.']).next());
    let order = names.collect_vec();
    let rank =
        |module: &Module| order.iter().position(|name| *name == module[0]).expect(&module[0]);
    let uses = uses("src");
    assert!(uses[&vec!["solve".into(), "query".into()]].contains(&vec!["deadline".into()]));
    let pairs = uses.iter().flat_map(|(user, used)| used.iter().map(move |used| (user, used)));
    let upward = pairs.filter(|(user, used)| !user.is_empty() && rank(used) > rank(user));
    assert_eq!(upward.collect_vec(), []);
}

#[test]
fn solving_knows_no_format_but_the_comments_of_a_cnf() {
    let is_solving =
        |user: &Module| user.first().is_some_and(|part| ["solve", "explain"].contains(&&**part));
    let used =
        uses("src").into_iter().filter(|(user, _)| is_solving(user)).flat_map(|(_, used)| used);
    let formats = used.map(|module| module.join("/")).filter(|path| path.starts_with("format"));
    assert_eq!(formats.unique().collect_vec(), ["format/cnf_comments"]);
}

#[test]
fn no_files_import_each_other() {
    assert_no_loops("src");
    assert_no_loops("src/bin/str8ts-sat");
}

fn assert_no_loops(root: &str) {
    let mut edges = BTreeSet::new();
    for (user, used) in uses(root) {
        edges.extend(used.iter().map(|used| (user.join("/"), used.join("/"))));
    }
    // What is left once no edge starts or ends a path is the loops.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let count = edges.len();
        edges.retain(|(from, to)| used.contains(from) && users.contains(to));
        if edges.len() == count {
            break;
        }
    }
    assert_eq!(edges, BTreeSet::new());
}
