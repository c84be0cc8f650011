//! Numbers, as programs and people in any country write them.

/// No coordinate is larger, and sums of squares of such numbers are far from overflowing.
pub const LARGEST: f64 = 1e12;

/// With a point or a comma before its decimals, and perhaps with its thousands set apart.
pub fn decimal(text: &str) -> Option<f64> {
    let text = text.trim();
    let number = text.parse().ok().or_else(|| respelled(text)?.parse().ok());
    number.filter(|number: &f64| number.abs() <= LARGEST)
}

/// Of "1.234,5" and "1,234.5", the later mark is the decimal one.
fn respelled(text: &str) -> Option<String> {
    let text = text.replace('−', "-");
    let (whole, decimals) = text.rsplit_once(['.', ',']).unwrap_or((&text, ""));
    let mut groups = whole.split(['.', ',', '\'', '’', ' ', '\u{a0}', '\u{202f}']);
    let leading = groups.next()?.to_owned();
    let digits = groups.try_fold(leading, |digits, group| (group.len() == 3).then(|| digits + group))?;
    Some(if whole == text { digits } else { format!("{digits}.{decimals}") })
}

/// A [`decimal`], a measure such as `12 m`, or an angle such as `45.5°N` or `W 7°25'38"`.
pub fn measure(text: &str) -> Option<f64> {
    let text = text.trim();
    decimal(text.strip_suffix('m').unwrap_or(text)).or_else(|| angle(text))
}

fn angle(text: &str) -> Option<f64> {
    const HEMISPHERES: [char; 4] = ['N', 'E', 'S', 'W'];
    // The last is what is left of a degree sign in an old encoding.
    const MARKS: [char; 8] = ['°', 'º', '\'', '′', '"', '″', ' ', '\u{fffd}'];
    let figures = text.trim_matches(HEMISPHERES).trim();
    if figures.len() == text.len() && !text.contains(['°', 'º', '\u{fffd}']) {
        return None;
    }
    let parts = figures.split(MARKS).filter(|part| !part.is_empty());
    let parts: Vec<f64> = parts.map(decimal).collect::<Option<_>>()?;
    let degrees: f64 = parts.iter().zip([1.0, 60.0, 3600.0]).map(|(part, in_a_degree)| part.abs() / in_a_degree).sum();
    let is_negative = text.contains(['S', 'W']) || figures.starts_with(['-', '−']);
    (1..=3).contains(&parts.len()).then_some(if is_negative { -degrees } else { degrees })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_number_has_its_value() {
        for text in ["-1234.5", " -1234,5 ", "-1,234.5", "-1.234,5", "−1'234.5", "-1.2345E3", "-1234.5 m"] {
            assert_eq!(measure(text), Some(-1234.5), "{text}");
        }
        for text in ["-7.5°", "7.5W", "S 7,5", "7°30'S", "W 7° 29′ 60″"] {
            assert!((measure(text).unwrap() + 7.5).abs() < 1e-12, "{text}");
        }
    }

    #[test]
    fn words_dates_and_what_is_not_finite_are_no_numbers() {
        for text in ["", "N", "m", "NaN", "inf", "1e300", "12.03.2024", "2024-03-12", "10:30", "1 2", "1,2,3"] {
            assert_eq!(measure(text), None, "{text}");
        }
    }
}
