//! Finds the key or the list item that a byte of a TOML file belongs to, and all the bytes that it is written in.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::world::names::folded;

/// A key with its value, or an item of a list: the smallest thing that can be taken out of a file.
pub struct TomlItem {
    /// In lower case. An item of a list has none.
    pub key: Option<String>,
    /// The list's key, for an item that stands under a header like `[[points]]`.
    header: Option<String>,
    /// From the start of its key to the end of its value and any comma. For a table under a header, just the header.
    pub bytes: Range<usize>,
    /// The bytes of all that it holds, which for a table under a header lie outside `bytes`.
    contents: Vec<Range<usize>>,
}

impl TomlItem {
    /// The innermost item that holds byte `offset` of `text`, which `root` was parsed from.
    pub fn at(root: Spanned<DeTable<'_>>, text: &str, offset: usize) -> Option<Self> {
        let root = Spanned::new(root.span(), DeValue::Table(root.into_inner()));
        let node = innermost(&root, offset)?;
        let mut contents = Vec::new();
        collect_contents(node.value, &mut contents);
        Some(Self {
            key: node.key.map(folded),
            header: node.header(text),
            bytes: with_comma(node.bytes, text),
            contents,
        })
    }

    /// Every byte that must go for the item to be gone.
    pub fn all_bytes(&self) -> impl Iterator<Item = Range<usize>> {
        self.contents.iter().chain([&self.bytes]).cloned()
    }

    /// Whether it is the key `name`, or an item under the header `[[name]]`.
    pub fn is_named(&self, name: &str) -> bool {
        self.key.as_ref().or(self.header.as_ref()).is_some_and(|own| own == name)
    }

    /// Whether `other` was a part of it. A fault of a whole list is placed at its first header, so an item under a
    /// header stands for all of the list.
    pub fn contained(&self, other: &Self) -> bool {
        let is_same_list = self.header.is_some() && self.header == other.header;
        is_same_list || self.bytes.contains(&other.bytes.start)
    }
}

/// A value in the parsed file.
struct Node<'a, 'text> {
    key: Option<&'a str>,
    /// From the start of the key to the end of the value.
    bytes: Range<usize>,
    value: &'a Spanned<DeValue<'text>>,
}

impl Node<'_, '_> {
    /// `points`, if this is a table that starts with `[[points]]`.
    fn header(&self, text: &str) -> Option<String> {
        if !self.value.get_ref().is_table() {
            return None;
        }
        let name = text[self.bytes.clone()].strip_prefix("[[")?.trim_end_matches(']');
        Some(folded(name.trim()))
    }
}

/// What a table or a list holds directly.
fn children<'a, 'text>(parent: &'a Spanned<DeValue<'text>>) -> Vec<Node<'a, 'text>> {
    let mut nodes = Vec::new();
    match parent.get_ref() {
        DeValue::Table(table) => {
            for (key, value) in table {
                // In a header, the key is inside the brackets that start its table.
                let start = key.span().start.min(value.span().start);
                nodes.push(Node { key: Some(key.get_ref().as_ref()), bytes: start..value.span().end, value });
            }
        }
        DeValue::Array(items) => {
            for value in items {
                nodes.push(Node { key: None, bytes: value.span(), value });
            }
        }
        _ => {}
    }
    nodes
}

fn innermost<'a, 'text>(parent: &'a Spanned<DeValue<'text>>, offset: usize) -> Option<Node<'a, 'text>> {
    for child in children(parent) {
        if let Some(inner) = innermost(child.value, offset) {
            return Some(inner);
        }
        if child.bytes.contains(&offset) {
            return Some(child);
        }
    }
    None
}

fn collect_contents(parent: &Spanned<DeValue<'_>>, contents: &mut Vec<Range<usize>>) {
    for child in children(parent) {
        contents.push(child.bytes);
        collect_contents(child.value, contents);
    }
}

/// `bytes`, carried on over the comma that follows them, if one does.
fn with_comma(bytes: Range<usize>, text: &str) -> Range<usize> {
    match text[bytes.end..].trim_start().strip_prefix(',') {
        Some(after_comma) => bytes.start..text.len() - after_comma.len(),
        None => bytes,
    }
}
