//! Concatenates the engine's modules into one Rust file.

macro_rules! engine_files {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../engine/", $name, ".rs")))),*]
    };
}

const MODULES: &[(&str, &str)] = &engine_files!(
    "mod" "answers" "board" "fast_path" "format" "line" "moves" "parser" "row" "scan" "text"
);

/// Builds the submission for judges that accept Rust.
pub fn build_submission() -> String {
    inline_modules(include_str!("judge.rs"))
}

/// Replaces each module declaration in `source` with the module's content. Tab indentation and
/// unindented module bodies keep the result within a judge's size limit.
fn inline_modules(source: &str) -> String {
    let mut text = String::new();
    for line in source.lines().filter(|line| !line.starts_with("#[path")) {
        let file = match line {
            "mod engine;" => Some("mod"),
            _ => line.strip_circumfix("pub mod ", ';'),
        };
        match MODULES.iter().find(|&&(name, _)| Some(name) == file) {
            Some((_, body)) => {
                text +=
                    &format!("{} {{\n{}}}\n\n", line.trim_end_matches(';'), inline_modules(body));
            }
            None => {
                let code = line.trim_start_matches("    ");
                text.extend([&"\t".repeat((line.len() - code.len()) / 4), code, "\n"]);
            }
        }
    }
    text
}
