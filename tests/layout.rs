//! The shape of the source: imports go only downward, and one name means one type.

#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path below the crate's root.
type Module = Vec<String>;

/// In these folders each listed module may import only later ones. Elsewhere any order will do,
/// as long as there is one.
const ORDERS: &[(&str, &str)] = &[
    ("", "cli workshop host web api study game engine solution notation rules cpu cancel"),
    ("web", "middleware pages view request i18n"),
    ("study", "course puzzle coach tactics"),
    ("engine", "matches analysis skills search eval"),
    ("solution", "probe solver file codec index"),
];

/// Every module but the tests, with its code split into words and marks. The library and the
/// binary count as one tree.
fn sources() -> BTreeMap<Module, Vec<String>> {
    fn walk(folder: &Path, parent: &Module, found: &mut BTreeMap<Module, Vec<String>>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let mut module = parent.clone();
            module.extend((!["mod", "lib", "main"].contains(&name.as_str())).then(|| name.clone()));
            if ["tests", "fixtures"].contains(&name.as_str()) {
            } else if path.is_dir() {
                walk(&path, &module, found);
            } else if path.extension().is_some_and(|it| it == "rs") {
                found.entry(module).or_default().extend(tokens(&fs::read_to_string(path).unwrap()));
            }
        }
    }
    let mut found = BTreeMap::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut found);
    found
}

fn tokens(source: &str) -> Vec<String> {
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code = Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join(" ");
    let is_word = |it: char| it.is_alphanumeric() || it == '_';
    let letters = Vec::from_iter(code.chars());
    let runs = letters.chunk_by(|&a, &b| (is_word(a) && is_word(b)) || (a, b) == (':', ':'));
    runs.map(String::from_iter).filter(|token| token != " ").collect()
}

/// The paths that a use tree or a plain path at the start of `tokens` names.
fn expand(mut path: Module, tokens: &mut &[String], paths: &mut Vec<Module>) {
    while let Some(token) = tokens.split_off_first() {
        if token == "{" {
            while tokens[0] != "}" {
                expand(path.clone(), tokens, paths);
                *tokens = &tokens[tokens.iter().position(|it| it == "," || it == "}").unwrap()..];
                *tokens = &tokens[usize::from(tokens[0] == ",")..];
            }
            tokens.split_off_first();
            return;
        }
        match token.as_str() {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name.to_owned()),
        }
        if tokens.first().is_none_or(|next| next != "::") {
            return paths.push(path);
        }
        tokens.split_off_first();
    }
}

/// The crate's own paths in a module, each with whether it is only passed on by `pub use`.
fn paths(module: &Module, sources: &BTreeMap<Module, Vec<String>>) -> Vec<(Module, bool)> {
    let (tokens, mut found) = (&sources[module], Vec::new());
    for (at, [before, first, next]) in tokens.array_windows().enumerate() {
        let is_child = sources.contains_key(&[&module[..], std::slice::from_ref(first)].concat());
        if next == "::"
            && !["::", "in", "$"].contains(&before.as_str())
            && (is_child || ["crate", "super", "self"].contains(&first.as_str()))
        {
            let is_public = before == "use" && at > 0 && [")", "pub"].contains(&&*tokens[at - 1]);
            let mut paths = Vec::new();
            expand(module.clone(), &mut &tokens[at + 1..], &mut paths);
            let is_used = |path: &Module| {
                tokens.iter().filter(|&token| Some(token) == path.last()).count() > 1
            };
            found
                .extend(paths.into_iter().map(|path| (path.clone(), is_public && !is_used(&path))));
        }
    }
    found
}

/// Each importing module with each module that defines what it imports.
fn imports() -> BTreeSet<(Module, Module)> {
    let sources = sources();
    let paths = BTreeMap::from_iter(sources.keys().map(|it| (it.clone(), paths(it, &sources))));
    let mut edges = BTreeSet::new();
    for (module, named) in &paths {
        for (path, _) in named.iter().filter(|(_, is_passed_on)| !is_passed_on) {
            let mut path = path;
            let home = loop {
                let depth = (0..=path.len()).rfind(|&it| paths.contains_key(&path[..it])).unwrap();
                let is_source = |(source, _): &&(Module, bool)| {
                    source.last() == path.get(depth)
                        && source.len() > depth + 1
                        && source[..depth] == path[..depth]
                        && source != path
                };
                match paths[&path[..depth]].iter().find(is_source) {
                    Some((source, _)) => path = source,
                    None => break path[..depth].to_vec(),
                }
            };
            edges.insert((module.clone(), home));
        }
    }
    edges
}

/// By folder, which of its entries import which. `mod` is the folder's own file.
fn graphs() -> BTreeMap<String, BTreeSet<(String, String)>> {
    let mut graphs = BTreeMap::<_, BTreeSet<_>>::new();
    for (from, to) in imports().into_iter().filter(|(from, to)| from != to) {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let entry = |module: &Module| module.get(shared).cloned().unwrap_or("mod".into());
        graphs.entry(from[..shared].join("/")).or_default().insert((entry(&from), entry(&to)));
    }
    graphs
}

#[test]
fn no_folder_has_an_import_cycle() {
    let mut graphs = graphs();
    assert!(graphs["rules"].contains(&("setup".into(), "position".into())), "imports are seen");
    for edges in graphs.values_mut() {
        // An edge on a cycle has another before it and another after it.
        for _ in 0..edges.len() {
            let all = edges.clone();
            edges.retain(|(from, to)| {
                all.iter().any(|it| it.1 == *from) && all.iter().any(|it| it.0 == *to)
            });
        }
    }
    graphs.retain(|_, edges| !edges.is_empty());
    assert!(graphs.is_empty(), "cycles: {graphs:?}");
}

#[test]
fn layers_import_only_those_below() {
    let (graphs, mut faults) = (graphs(), Vec::new());
    for &(folder, order) in ORDERS {
        let rank = |name: &str| order.split(' ').position(|it| it == name);
        let edges = &graphs[folder];
        let is_absent = |name: &&str| edges.iter().all(|(from, to)| from != name && to != name);
        faults.extend(order.split(' ').filter(is_absent).map(|it| format!("no {folder}/{it}")));
        let upward = edges.iter().filter(|(from, to)| rank(to).is_some() && rank(from) > rank(to));
        faults.extend(upward.map(|(from, to)| format!("{folder}/{from} imports {to}")));
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn one_name_means_one_type() {
    let mut homes = BTreeMap::<_, Vec<_>>::new();
    // The documented types take the names of those that they wrap.
    for (module, tokens) in sources().into_iter().filter(|(it, _)| !it.starts_with(&["api".into()]))
    {
        for [keyword, name] in tokens.array_windows() {
            let is_associated = ["Err", "Error", "Item", "Output", "Rejection", "Target"];
            if ["struct", "enum", "trait", "type"].contains(&keyword.as_str())
                && name.starts_with(char::is_uppercase)
                && !is_associated.contains(&name.as_str())
            {
                homes.entry(name.clone()).or_default().push(module.join("::"));
            }
        }
    }
    assert!(homes.contains_key("Position"), "types are seen");
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:?}");
}
