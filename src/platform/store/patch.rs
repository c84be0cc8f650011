//! Makes a change to a TOML file as it was typed. Keys that the change does not touch stay, and so does every comment.

use toml::Table;
use toml_edit::visit::{self, Visit};
use toml_edit::{Array, Decor, DocumentMut, Item, RawString, TableLike, TomlError, Value};

/// The text `typed`, with all that differs between the texts `before` and `after` done to it.
pub fn patched(typed: &str, before: &str, after: &str) -> Result<String, TomlError> {
    let table = |text: &str| text.parse::<Table>().expect("what the game writes is TOML");
    let mut document: DocumentMut = typed.parse()?;
    let mut lost = Comments::of(&document);
    patch(document.as_table_mut(), &table(before), &table(after));

    for kept in Comments::of(&document) {
        if let Some(index) = lost.iter().position(|comment| *comment == kept) {
            lost.remove(index);
        }
    }
    // The comments of what was removed go to the end.
    let mut ending: String = lost.into_iter().map(|comment| comment + "\n").collect();
    ending += document.trailing().as_str().unwrap_or_default();
    document.set_trailing(ending);
    Ok(document.to_string())
}

fn patch(typed: &mut dyn TableLike, before: &Table, after: &Table) {
    for (key, was) in before {
        if !after.contains_key(key) {
            let key = spelling(typed, key);
            remove(typed, &key, was);
        }
    }
    for (key, now) in after {
        let was = before.get(key);
        if was == Some(now) {
            continue;
        }
        let key = spelling(typed, key);
        match now.as_table() {
            Some(now) => patch_inner(typed, &key, was.and_then(toml::Value::as_table), now),
            None => set(typed, &key, now),
        }
    }
}

/// Keys ignore letter case. Gives `key` as `typed` has it.
fn spelling(typed: &dyn TableLike, key: &str) -> String {
    let mut keys = typed.iter().map(|(own, _)| own);
    keys.find(|own| own.to_lowercase() == key.to_lowercase()).unwrap_or(key).to_owned()
}

/// Patches the table that is under `key`. One that the file lacks is written whole.
fn patch_inner(typed: &mut dyn TableLike, key: &str, mut before: Option<&Table>, after: &Table) {
    if !typed.get(key).is_some_and(Item::is_table_like) {
        let mut table = toml_edit::Table::new();
        table.set_implicit(!after.is_empty());
        typed.insert(key, Item::Table(table));
        before = None;
    }
    let inner = typed.get_mut(key).and_then(Item::as_table_like_mut).expect("the table is there now");
    patch(inner, before.unwrap_or(&Table::new()), after);
}

/// A table stays if it has gained keys that `was` knows nothing of.
fn remove(typed: &mut dyn TableLike, key: &str, was: &toml::Value) {
    if let (Some(inner), Some(was)) = (typed.get_mut(key).and_then(Item::as_table_like_mut), was.as_table()) {
        patch(inner, was, &Table::new());
        if !inner.is_empty() {
            return;
        }
    }
    typed.remove(key);
}

/// The new value has the space and the comment that the old one had round it.
fn set(typed: &mut dyn TableLike, key: &str, now: &toml::Value) {
    let mut value: Value = now.to_string().parse().expect("a printed value is TOML");
    if let Some(old) = typed.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        let tables = Item::Value(value).into_array_of_tables();
        typed.remove(key);
        typed.insert(key, tables.map_or_else(|plain| plain, Item::ArrayOfTables));
    }
}

/// Gathers the comments that belong to the keys, values and tables of a document.
struct Comments(Vec<String>);

impl Comments {
    fn of(document: &DocumentMut) -> Vec<String> {
        let mut comments = Self(Vec::new());
        comments.visit_document(document);
        comments.0
    }

    fn gather(&mut self, space: Option<&RawString>) {
        let lines = space.and_then(RawString::as_str).unwrap_or_default().lines();
        self.0.extend(lines.map(str::trim).filter(|line| line.starts_with('#')).map(str::to_owned));
    }

    fn gather_around(&mut self, decor: &Decor) {
        self.gather(decor.prefix());
        self.gather(decor.suffix());
    }
}

impl<'doc> Visit<'doc> for Comments {
    fn visit_table(&mut self, table: &'doc toml_edit::Table) {
        self.gather_around(table.decor());
        visit::visit_table(self, table);
    }

    fn visit_table_like(&mut self, table: &'doc dyn TableLike) {
        for key in table.iter().filter_map(|(name, _)| table.key(name)) {
            self.gather_around(key.leaf_decor());
        }
        visit::visit_table_like(self, table);
    }

    fn visit_array(&mut self, array: &'doc Array) {
        self.gather(Some(array.trailing()));
        visit::visit_array(self, array);
    }

    fn visit_value(&mut self, value: &'doc Value) {
        self.gather_around(value.decor());
        visit::visit_value(self, value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_changes_where_it_was_typed_however_its_table_is_written() {
        for typed in ["# Mine.\n[A]\nB  = 1 # low\nc = 5\n", "a = { b = 1, c = 5 }\n", "a.b = 1\na.c = 5\n"] {
            let text = patched(typed, "[a]\nb = 1\nc = 3", "[a]\nb = 2\nc = 3").unwrap();
            assert_eq!(text, typed.replace('1', "2"));
        }
    }

    #[test]
    fn what_is_removed_leaves_its_comments_and_the_keys_that_others_added() {
        let typed = "[keys]\n# Left hand.\nup = [\"#\"] # odd\ndown = [\"S\"]\n";
        let text = patched(typed, "[keys]\nup = [\"#\"]", "").unwrap();
        assert_eq!(text, "[keys]\ndown = [\"S\"]\n# Left hand.\n# odd\n");
    }

    #[test]
    fn tables_and_lists_of_tables_come_and_go() {
        let versions = [
            "a = 1",
            "a = 1\n[pads.\"My wheel\".steer]\naxis = 2\n[[list]]\nb = 1\n[list.inner]\nc = 2\n[[list]]\nb = 2",
            "a = 1\nlist = []\n[pads.other]",
            "a = 2\n[[list]]\nb = 3",
            "a = 2",
        ];
        let mut typed = "# Mine.\na = 1\n".to_owned();
        for pair in versions.windows(2) {
            typed = patched(&typed, pair[0], pair[1]).unwrap();
            assert_eq!(typed.parse::<Table>().unwrap(), pair[1].parse::<Table>().unwrap(), "{typed}");
        }
        assert_eq!(typed, "# Mine.\na = 2\n");
    }
}
