//! Words that messages share.

/// A count and its noun: "1 stop", "3 stops".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
